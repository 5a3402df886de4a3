package solver

import "rockfall/engine/internal/warehouse"

// maxPairedCells is the largest floor whose pairs of cells are studied.
const maxPairedCells = 800

// bottlenecks knows where a box is in the way.
type bottlenecks struct {
	doorways set
	// bars lists, for a box on each cell, the cells from which no other box can
	// then get to a target. barredBy is its transpose. Both are nil on a large floor.
	bars, barredBy []set
}

func newBottlenecks(c *direction) *bottlenecks {
	t, walls := &bottlenecks{doorways: c.newSet()}, c.Blocked()
	for i := cell(1); int(i) < c.Len(); i++ {
		if openings(c.Floor, walls, i) > 1 && !c.target.has(i) {
			t.doorways.add(i)
		}
	}
	if c.Len() <= maxPairedCells {
		t.findBars(c)
	}
	return t
}

// openings counts the parts into which a box on c cuts the free cells close around it.
func openings(f *warehouse.Floor, blocked []bool, c cell) (count int) {
	clockwise := [...]warehouse.Side{0, 3, 1, 2, 0}
	for i, side := range clockwise[:4] {
		n, turn := f.Next[c][side], clockwise[i+1]
		if !blocked[n] && (blocked[f.Next[n][turn]] || blocked[f.Next[c][turn]]) {
			count++
		}
	}
	return count
}

func (t *bottlenecks) findBars(c *direction) {
	t.bars, t.barredBy = alloc[set](c.budget, c.Len()), alloc[set](c.budget, c.Len())
	for i := range c.Len() {
		t.bars[i], t.barredBy[i] = c.newSet(), c.newSet()
	}
	blocked, reaches, covered := c.Blocked(), c.newSet(), c.newSet()
	for wall := cell(1); int(wall) < c.Len(); wall++ {
		if c.live[wall] == 0 || c.target.has(wall) {
			continue
		}
		blocked[wall] = true
		copy(reaches, c.target)
		clear(covered) // the wall may part the targets
		for _, target := range c.targets {
			if covered.has(target) {
				continue
			}
			c.setArea(blocked, target)
			for _, dest := range c.destinations(c.motion.Reverse(), nil, warehouse.AllSides, c.targets...) {
				reaches.add(dest.Box)
			}
			for _, other := range c.targets {
				if c.mover.Covers(other) {
					covered.add(other)
				}
			}
		}
		blocked[wall] = false
		for from := cell(1); int(from) < c.Len(); from++ {
			if from != wall && c.live[from] != 0 && !reaches.has(from) {
				t.bars[wall].add(from)
				t.barredBy[from].add(wall)
			}
		}
	}
}

// add counts one more box, on c, among the loose ones.
func (t *bottlenecks) add(sum obstacles, c cell, loose set) obstacles {
	if t.doorways.has(c) {
		sum.doorways++
	}
	if t.bars != nil {
		sum.hotspots += loose.shared(t.bars[c]) + loose.shared(t.barredBy[c])
	}
	return sum
}
