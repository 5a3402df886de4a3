package solver

import (
	"slices"

	"rockfall/engine"
)

// A goal is a short piece of play with a purpose. It picks its details at
// random, and may well fail. When it begins, the map has been measured from the
// player. The commonest goal is collect; otherGoals lists the rest, as often as
// each should come up.
var otherGoals = [...]func(*cavePlayer){
	(*cavePlayer).dropRock, (*cavePlayer).dropRock, (*cavePlayer).dropRock, (*cavePlayer).dropRock, (*cavePlayer).dropRock,
	(*cavePlayer).fidget, (*cavePlayer).fidget, (*cavePlayer).fidget,
	(*cavePlayer).approach, (*cavePlayer).approach, (*cavePlayer).approach,
	(*cavePlayer).wander, (*cavePlayer).wander, (*cavePlayer).digRow, (*cavePlayer).linger,
}

// pick returns one of the nearest so many cells of a kind, or none.
func (p *cavePlayer) pick(kind terrain, nearest int) int32 {
	chosen := int32(none)
	for seen, i := 0, 1; p.present&kind != 0 && i < len(p.order) && seen < nearest; i++ {
		if c := p.order[i]; p.terrain[c]&kind != 0 {
			if seen++; p.random.IntN(seen) == 0 {
				chosen = c
			}
		}
	}
	return chosen
}

// upTo returns a number from 1 to 1<<bits, of which small ones are the likelier.
func (p *cavePlayer) upTo(bits int) int { return 1 + p.random.IntN(1<<p.random.IntN(bits+1)) }

// pickAny returns a cell of one of the kinds, or none. The nearer are the likelier.
func (p *cavePlayer) pickAny(kinds ...terrain) int32 {
	kinds = slices.DeleteFunc(kinds, func(t terrain) bool { return p.present&t == 0 })
	if len(kinds) == 0 {
		return none
	}
	return p.pick(kinds[p.random.IntN(len(kinds))], p.upTo(6))
}

// collect takes a few gems or items, or makes for the exit once that is open.
func (p *cavePlayer) collect() {
	wanted := isGem
	if p.state.Gems >= p.state.Needed {
		wanted = isExit
	}
	target := p.pickAny(wanted)
	if item := p.pickAny(isItem); item != none && (target == none || p.distance[target] > obstacleCost || p.random.IntN(4) == 0) {
		target = item
	}
	for more := p.random.IntN(1 + p.state.Needed>>p.restraint); target != none && p.take(target) && more > 0 && p.state.Gems < p.state.Needed; more-- {
		target = none
		p.read(p.game)
		p.measure(p.here(), false, 0, func(c int32) bool {
			if p.terrain[c] == isGem || p.terrain[c] == isItem {
				target = c
			}
			return target != none
		})
	}
}

// take goes to a cell, or next to it to take what is there without moving.
func (p *cavePlayer) take(target int32) bool {
	gems, reach := p.state.Gems, p.random.IntN(4) == 0 || p.terrain[target]&isLoose != 0
	side := none
	arrived := p.travel(target, 0, func() bool {
		for s, n := range &p.next[p.here()] {
			if n == target && reach {
				side = s
			}
		}
		return side != none || p.here() == target || p.state.Gems > gems && p.state.Gems <= p.state.Needed
	})
	if side != none && p.look(target)&(isGem|isSoil) != 0 {
		return p.play(toward(side) | engine.Fire)
	}
	return arrived && (side == none || p.play(toward(side)))
}

// dropRock pushes a rock over a creature, a sieve, a geode or the moss, digs a
// shaft up to it, and steps aside.
func (p *cavePlayer) dropRock() {
	aim := p.pickAny(isBat, isBat, isSieve, isSieve, hidesGem, isCreature, isMoss, isRock)
	if aim == none {
		aim = p.here()
	}
	rock := p.rockAbove(aim)
	if rock == none || p.random.IntN(8) == 0 {
		rock = p.pickAny(isRock) // it may come a part of the way
	}
	if rock == none {
		return
	}
	offset := aim%p.width - rock%p.width
	if aim < rock || p.random.IntN(8) == 0 {
		offset = p.random.Int32N(2) * (p.random.Int32N(5) - 2)
	}
	if rock = p.pushRock(rock, offset, aim); rock == none {
		return
	}
	if under := p.next[rock][below]; p.look(under)&isEmpty == 0 && p.digShaft(rock, aim) && p.goTo(under) {
		p.awaitCreature(under)
		side := leftOf + p.random.IntN(2)
		if p.look(p.next[under][side])&walkable == 0 {
			side ^= 1
		}
		if p.step(side) && p.random.IntN(2) == 0 {
			p.step(p.random.IntN(4))
		}
	}
	p.wait(3 + p.upTo(4))
}

// rockAbove returns a rock that could be pushed along its row and dropped on a
// cell, or none. The nearer are the likelier.
func (p *cavePlayer) rockAbove(aim int32) int32 {
	rock, least := int32(none), int32(unreached)
	for top, height := aim-p.width, int32(1); top >= 0 && p.present&isRock != 0; top, height = top-p.width, height+1 {
		for side := leftOf; side <= rightOf; side++ {
			c, pushes, stand := top, int32(0), p.next[top][below]
			for pushes < p.width/2 && p.terrain[c]&walkable != 0 && (c == top || p.terrain[p.next[c][below]] != isEmpty) {
				c, pushes = p.next[c][side], pushes+1
				stand = p.next[c][side]
			}
			p.budget.count(int(pushes))
			cost := (2 + 2*pushes + max(height, 6-2*height)) * (4 + p.random.Int32N(12))
			if p.terrain[c]&isRock != 0 && p.terrain[stand]&walkable != 0 && p.distance[stand] < obstacleCost && cost < least {
				rock, least = c, cost
			}
		}
		if p.terrain[top]&walkable == 0 {
			break
		}
	}
	return rock
}

// pushRock clears a rock's row and pushes it by up to so many cells, as far as
// the first hole. It returns where the rock is then, or none if that failed.
func (p *cavePlayer) pushRock(rock, offset, aim int32) int32 {
	side, end := leftOf, rock
	if offset > 0 {
		side = rightOf
	}
	defer func() { p.avoid = p.avoid[:0] }()
	for n := abs(offset); n > 0 && p.terrain[p.next[end][side]]&walkable != 0 && p.terrain[p.next[end][below]] != isEmpty; n-- {
		p.avoid, end = append(p.avoid, p.next[end][below]), p.next[end][side] // its floor must stay
	}
	// With the shaft dug first, the rock drops at the last push.
	if end != rock && p.random.IntN(3) > 0 && (!p.digShaft(end, aim) || !p.goTo(end)) {
		return none
	}
	for c := end; c != rock; c = p.next[c][side^1] {
		if p.look(c)&(isSoil|isGem) != 0 && !p.goTo(c) {
			return none
		}
	}
	if end != rock && !p.goTo(p.next[rock][side^1]) {
		return none
	}
	for ; rock != end; rock = p.next[rock][side] {
		if p.next[rock][side] == end {
			p.awaitCreature(end)
		}
		if !p.step(side) || p.here() != rock {
			return none
		}
	}
	return rock
}

// digShaft clears the column under a cell from the bottom up, to about the
// depth of another. Under a sieve it also makes room for the gem.
func (p *cavePlayer) digShaft(top, aim int32) bool {
	depth := aim/p.width - top/p.width
	if depth <= 0 || p.random.IntN(8) == 0 {
		depth = p.random.Int32N(6)
	}
	bottom, c := top, p.next[top][below]
	for ; depth > 0 && p.terrain[c]&walkable != 0; depth-- {
		if p.terrain[c]&(isSoil|isGem) != 0 {
			bottom = c
		}
		c = p.next[c][below]
	}
	if under := p.next[c][below]; p.terrain[c]&isSieve != 0 && p.terrain[under]&(isSoil|isGem) != 0 && !p.goTo(under) {
		return false
	}
	switch over := p.next[bottom][above]; {
	case bottom == top:
		return true
	case over != top && p.random.IntN(2) == 0: // a creature below gets no closer than a cell
		return p.goTo(over) && p.play(toward(below)|engine.Fire)
	}
	return p.goTo(bottom)
}

// awaitCreature waits a while for a creature to come into the shaft under a
// cell, and then takes back about the turns that a rock needs to fall that far.
func (p *cavePlayer) awaitCreature(top int32) {
	for turn := range p.upTo(7) - 1 {
		c, depth := p.next[top][below], 0
		for ; depth < undoDepth-4 && p.look(c)&isEmpty != 0; depth++ {
			c = p.next[c][below]
		}
		if depth == 0 || p.present&isCreature == 0 {
			return
		}
		p.remember(turn)
		if p.look(c)&isCreature != 0 || !p.play(0) {
			p.takeBack(max(turn-depth-p.random.IntN(4), 0))
			return
		}
	}
}

// digRow digs along the row under a sieve or some rocks.
func (p *cavePlayer) digRow() {
	c := p.pickAny(isSieve, isRock)
	if c == none {
		return
	}
	for c = p.next[c][below]; p.terrain[c]&isEmpty != 0 && p.random.IntN(8) > 0; {
		c = p.next[c][below]
	}
	side, ok := leftOf+p.random.IntN(2), p.goTo(c)
	for n := 1 + p.random.IntN(20); ok && n > 0 && p.look(p.next[p.here()][side])&(walkable|isRock) != 0; n-- {
		ok = p.step(side)
	}
}

// approach digs through to a creature or the moss, to let it out or lead it somewhere.
func (p *cavePlayer) approach() {
	c := p.pickAny(isBat, isCreature, isMoss)
	if c == none {
		return
	}
	p.measure(c, true, 0, func(n int32) bool {
		c = n
		return p.terrain[n]&isSoil != 0 && p.random.IntN(3) == 0
	})
	if p.take(c) && p.random.IntN(2) == 0 {
		p.read(p.game)
		p.measure(p.here(), false, 0, nil)
		p.wander()
	}
}

// linger gives creatures, moss and falling rocks some time.
func (p *cavePlayer) linger() { p.wait(2 * p.upTo(7)) }

// fidget makes a few random moves, which finds the tricks that no other goal knows.
func (p *cavePlayer) fidget() {
	for n := 1 + p.random.IntN(6); n > 0 && p.isAlive(); n-- {
		if side := p.random.IntN(4); p.random.IntN(4) == 0 {
			p.play(toward(side) | engine.Fire)
		} else {
			p.step(side)
		}
	}
}

// wander goes to any cell, the nearer the likelier.
func (p *cavePlayer) wander() {
	p.goTo(p.order[p.random.IntN(1+p.random.IntN(len(p.order)))])
}

func abs(n int32) int32 { return max(n, -n) }
