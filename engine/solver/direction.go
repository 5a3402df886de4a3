package solver

import "rockfall/engine/internal/warehouse"

// A direction is pushing from the start to the goals, or
// pulling from the goals to the start. It knows which positions are lost.
type direction struct {
	board
	motion   warehouse.Motion
	targets  []cell
	target   set
	live     []warehouse.Sides
	mover    *warehouse.Mover
	roots    []position
	opposite *direction

	matching    *matching
	frozenWalls *frozenCheck
	corrals     *corralCheck
	pi          *piFinder

	// What hasFrozenBox last found: the frozen boxes, as a list and as flags by cell.
	frozen  []cell
	blocked []bool
}

func newDirection(s board, mover *warehouse.Mover, motion warehouse.Motion, targets []cell) *direction {
	c := &direction{
		board: s, motion: motion, targets: targets, target: s.newSet(targets...), mover: mover,
		live:    s.Live(motion, targets),
		blocked: alloc[bool](s.budget, s.Len()),
	}
	s.budget.count(10 * s.Len())
	c.matching = newMatching(c)
	c.frozenWalls, c.corrals, c.pi = newFrozenCheck(c), newCorralCheck(c), newPIFinder(c)
	return c
}

func (c *direction) setArea(blocked []bool, from cell) {
	c.budget.count(2 * c.mover.SetArea(blocked, from))
}

func (c *direction) destinations(m warehouse.Motion, live []warehouse.Sides, sides warehouse.Sides, starts ...cell) []warehouse.Destination {
	dests := c.mover.Destinations(m, live, sides, starts...)
	c.budget.count(8 * len(dests))
	return dests
}

// isLost reports whether a position is proved to have no solution.
func (c *direction) isLost(l *layout) bool {
	return c.hasFrozenBox(l) || !c.frozenWalls.canMatch(l) || !c.matching.solve(l.list) || c.corrals.isLost(l)
}

// isPassable reports whether a box could be on a cell between the start and the goals.
func (c *direction) isPassable(at cell) bool { return c.live[at] != 0 && c.opposite.live[at] != 0 }

// hasFrozenBox reports whether a box is frozen off a target.
func (c *direction) hasFrozenBox(l *layout) bool {
	copy(c.blocked, l.blocked)
	c.frozen = c.Freeze(c.motion, c.live, c.blocked, append(c.frozen[:0], l.list...))
	for _, box := range c.frozen {
		if !c.target.has(box) {
			return true
		}
	}
	return false
}

// movable returns a set that holds every box worth moving, and whether a
// corral narrowed it.
func (c *direction) movable(l *layout) (set, bool) {
	if c.motion == warehouse.Pull {
		return l.boxes(), false
	}
	return c.pi.find(l)
}

// addRoot adds a position to start from.
func (c *direction) addRoot(boxes set, player cell) position {
	root := c.newPosition()
	copy(root, boxes)
	root.setPlayer(player)
	c.roots = append(c.roots, root)
	return root
}
