package solver

import (
	"math"
	"slices"

	"rockfall/engine/internal/warehouse"
)

const (
	noWay = math.MaxUint16
	far   = 1 << 30
	// lowestPrice bounds how far prices drift before they are started afresh.
	lowestPrice = -1 << 20
)

// A matching gives each box a target of its own, with the fewest pushes in all
// if no box were in another's way. That is a lower bound, and a position with
// no matching is lost. It uses the Hungarian method, and keeps its answer, so
// that only the boxes that moved since the last position need a new target.
type matching struct {
	budget   *budget
	distance [][]uint16 // by cell, then target
	owner    []cell     // by target: the box that has it, or Wall
	price    []int32    // by target: the dual variable
	bound    int32
	worths   []int32 // by cell, at the present prices, or 0 if not yet known

	// Scratch.
	unmatched []bool  // by cell
	cost      []int32 // by target
	via       []int32
	order     []int32
}

func newMatching(c *direction) *matching {
	n := len(c.targets)
	m := &matching{
		budget: c.budget, distance: alloc[[]uint16](c.budget, c.Len()), unmatched: alloc[bool](c.budget, c.Len()),
		worths: alloc[int32](c.budget, c.Len()),
		owner:  make([]cell, n), price: make([]int32, n), cost: make([]int32, n), via: make([]int32, n), order: make([]int32, n),
	}
	unknown := slices.Repeat([]uint16{noWay}, n)
	for i := range m.distance {
		m.distance[i] = append(alloc[uint16](c.budget, n)[:0], unknown...)
	}
	c.setArea(c.Blocked(), 1)
	for t, target := range c.targets {
		for _, dest := range slices.Backward(c.destinations(c.motion.Reverse(), nil, warehouse.AllSides, target)) {
			m.distance[dest.Box][t] = uint16(min(dest.Shifts, noWay-1))
		}
		m.distance[target][t] = 0
	}
	return m
}

// solve matches the boxes and sets the bound. It reports whether it could.
func (m *matching) solve(boxes []cell) bool {
	if slices.Min(m.price) < lowestPrice {
		clear(m.price)
		clear(m.owner)
	}
	clear(m.unmatched)
	clear(m.worths)
	for _, box := range boxes {
		m.unmatched[box] = true
	}
	for t, box := range m.owner {
		if !m.unmatched[box] {
			m.owner[t] = warehouse.Wall
		}
		m.unmatched[box] = false
	}
	for _, box := range boxes {
		if m.unmatched[box] && !m.augment(box) {
			return false
		}
	}
	m.bound = 0
	for t, box := range m.owner {
		if box != warehouse.Wall {
			m.bound += int32(m.distance[box][t])
		}
	}
	return true
}

// augment gives a box a target along the cheapest chain of exchanges.
func (m *matching) augment(newcomer cell) bool {
	for t := range m.order {
		m.cost[t], m.order[t] = far, int32(t)
	}
	box, from, base := newcomer, int32(none), int32(0)
	for done := range m.order {
		distance, nearest := m.distance[box], done
		for i := done; i < len(m.order); i++ {
			t := m.order[i]
			if cost := base + int32(distance[t]) - m.price[t]; distance[t] != noWay && cost < m.cost[t] {
				m.cost[t], m.via[t] = cost, from
			}
			if least := m.cost[m.order[nearest]]; m.cost[t] < least || m.cost[t] == least && m.owner[t] == warehouse.Wall {
				nearest = i
			}
		}
		m.budget.count(1 + len(m.order)>>2)
		m.order[done], m.order[nearest] = m.order[nearest], m.order[done]
		from = m.order[done]
		if m.cost[from] == far {
			break
		}
		box = m.owner[from]
		if box == warehouse.Wall {
			m.exchange(newcomer, from, m.order[:done])
			return true
		}
		base = m.cost[from] - int32(m.distance[box][from]) + m.price[from]
	}
	return false
}

// exchange passes the boxes along the chain that ends at a free target.
func (m *matching) exchange(newcomer cell, end int32, settled []int32) {
	for _, t := range settled {
		m.price[t] += m.cost[t] - m.cost[end]
	}
	for ; m.via[end] != none; end = m.via[end] {
		m.owner[end] = m.owner[m.via[end]]
	}
	m.owner[end] = newcomer
}

// worth values a box on c at the present prices. Moving a box changes the
// bound by at least the change in its worth.
func (m *matching) worth(c cell) int32 {
	if m.worths[c] != 0 {
		return m.worths[c]
	}
	least := int32(far)
	for t, distance := range m.distance[c] {
		if distance != noWay {
			least = min(least, int32(distance)-m.price[t])
		}
	}
	m.worths[c] = least
	return least
}
