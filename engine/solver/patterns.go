package solver

import (
	"math/rand/v2"
	"slices"

	"rockfall/engine/internal/warehouse"
)

const (
	windowCells = 13
	tableBytes  = 8 << windowCells // two records for each pattern of a window
	// maxTables is how many windows have a table of patterns to themselves. Any more share.
	maxTables = 192
)

// patterns records which arrangements of boxes each direction has met in each
// window, which is the few cells nearest to one cell. Parts of a level that do not
// depend on one another multiply its positions, but only add to its patterns.
type patterns struct {
	windows [][]windowBit // by cell: the windows that it is in
	empty   []uint32      // by window: the number of its pattern with no boxes
	records [][2]record   // by number, and then by motion
}

// A windowBit is the bit that a box on some cell flips in the number of a window's pattern.
type windowBit struct{ window, bit uint32 }

// A record is what one direction knows about a pattern.
type record struct {
	grade  uint16 // of the cheapest position to have it in this round; more is better
	steps  uint8  // 1 more than the fewest changes that made it from a root's pattern, or 0 if it has not been met
	visits uint8  // grows with the logarithm of how many visited positions had it
}

// newPatterns gives a window to each cell that a box can pass on its way to a goal.
func newPatterns(d *direction, random *rand.Rand) *patterns {
	p := &patterns{windows: alloc[[]windowBit](d.budget, d.Len())}
	tables := int(min(maxTables, 1+d.budget.free()/4/tableBytes))
	var near []cell
	for centre := cell(1); int(centre) < d.Len(); centre++ {
		if !d.isPassable(centre) {
			continue
		}
		near = window(d, append(near[:0], centre))
		for i, c := range near {
			p.windows[c] = grow(d.budget, p.windows[c], windowBit{uint32(len(p.empty)), 1 << i})
		}
		// Windows that share a table number its patterns differently, or all would agree when empty.
		p.empty = grow(d.budget, p.empty, uint32(len(p.empty)%tables)<<windowCells|random.Uint32N(1<<windowCells))
	}
	p.records = alloc[[2]record](d.budget, min(tables, len(p.empty))<<windowCells)
	return p
}

// window takes a list that holds one cell, and returns the passable cells nearest to that.
func window(d *direction, near []cell) []cell {
	for i := 0; i < len(near) && len(near) < 3*windowCells; i++ {
		for _, n := range &d.Next[near[i]] {
			if n != warehouse.Wall && !slices.Contains(near, n) {
				near = append(near, n)
			}
		}
	}
	d.budget.count(8 * len(near))
	near = slices.DeleteFunc(near, func(c cell) bool { return !d.isPassable(c) })
	return near[:min(len(near), windowCells)]
}

// flip adds a box to the pattern numbers of a position, or takes it away.
func (p *patterns) flip(numbers []uint32, box cell) {
	for _, w := range p.windows[box] {
		numbers[w.window] ^= w.bit
	}
}
