package classic

import (
	"image"

	"rockfall/engine"
)

// A direction is also the form of a creature that faces that way.
type direction uint8

// The directions, clockwise.
const (
	left direction = iota
	up
	right
	down
)

// Turns, to add to a direction.
const (
	turnRight direction = 1
	turnBack  direction = 2
	turnLeft  direction = 3
)

func (d direction) turn(by direction) direction { return (d + by) & 3 }

func (d direction) opposite() direction { return d.turn(turnBack) }

// sides returns what counts as left, and then right, for a thing that falls this way.
func (d direction) sides() [2]direction { return [...]direction{d.turn(turnRight), d.turn(turnLeft)} }

func (d direction) isVertical() bool { return d&1 == 1 }

// links are a cell's neighbours, by direction.
type links [4]uint16

// link works out every cell's neighbours. Caves have no edge, and those with a
// gap in their border depend on it. With lineShift, leaving on the right
// enters the next row, as it did in the memory of the first machines.
func link(size image.Point, lineShift bool) []links {
	w, n := size.X, size.X*size.Y
	all := make([]links, n)
	ring := func(at int) uint16 {
		switch {
		case at < 0:
			at += n
		case at >= n:
			at -= n
		}
		return uint16(at)
	}
	for at := range all {
		all[at] = links{left: ring(at - 1), up: ring(at - w), right: ring(at + 1), down: ring(at + w)}
	}
	for first := 0; first < n && !lineShift; first += w {
		last := first + w - 1
		all[first][left], all[last][right] = uint16(last), uint16(first)
	}
	return all
}

func (g *game) next(at int, d direction) int { return int(g.links[at][d&3]) }

func (g *game) beside(at int, d direction) element { return g.cells[g.next(at, d)] }

func (g *game) isEmpty(at int) bool { return is(g.cells[at], empty) }

// put writes a cell, marked if the element can be. Lava swallows whatever is
// put on it.
func (g *game) put(at int, e element) {
	if g.cells[at] != lava {
		g.cells[at] = traitOf(e).marked
		g.unswept[uint(at)/blockSize] = true
		g.frame.teleportersFull = false
	}
}

// move empties one cell and puts e in another.
func (g *game) move(from, to int, e element) {
	g.put(to, e)
	g.put(from, space)
	g.report(engine.Moved, from, to)
}

// tryMove moves a thing to a neighbour if that is empty, and reports whether it was.
func (g *game) tryMove(from int, d direction, e element) bool {
	to := g.next(from, d)
	if !g.isEmpty(to) {
		return false
	}
	g.move(from, to, e)
	return true
}

// touches reports whether any of the four cells around one matches.
func (g *game) touches(at int, matches func(element) bool) bool {
	for _, cell := range &g.links[at] {
		if matches(g.cells[cell]) {
			return true
		}
	}
	return false
}

// scan visits the cells in reading order. An element that cannot carry the
// mark acts again if it is put ahead of the scan, and caves depend on it.
func (g *game) scan() {
	cells, start := g.cells, 0
	if !g.scanBorder {
		cells, start = cells[:len(cells)-g.size.X], g.size.X
	}
	for at := uint(start); at < uint(len(cells)); at++ {
		e := cells[at]
		t := traitOf(e)
		if t.rule == nil {
			continue
		}
		g.frame.work += int(t.work)
		// Most of what could move lies on dirt or has no room to roll, and this spares it the calls.
		if pull := g.switched.gravity; t.rests && !is(g.beside(int(at), pull), empty) {
			if !is(g.beside(int(at), pull), round) || !is(g.beside(int(at), pull.turn(turnLeft)), empty) && !is(g.beside(int(at), pull.turn(turnRight)), empty) {
				continue
			}
		}
		t.rule(g, int(at), e)
		cells[at] = traitOf(cells[at]).plain
	}
}

// A rule is what an element does when the scan visits it, in the cell at.
type rule func(g *game, at int, e element)

// skip is the rule of a marked cell, which has already acted in this frame.
func (*game) skip(int, element) {}
