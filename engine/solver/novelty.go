package solver

import (
	"math/rand/v2"

	"rockfall/engine/internal/warehouse"
)

// The rank of a queued push packs, from the highest bit down: whether it is
// stale, its cost, the age of its position (newest first), and the box and side to push.
const (
	stale     = 1 << 63
	costShift = 40
	ageShift  = 20
	fieldMask = 1<<ageShift - 1
)

// A noveltySearch takes one push or pull at a time, the cheapest of those that are novel.
// A push is novel if it makes a pattern that no position about as cheap has had
// in this round. So when one corner of a level is lost, the search does not try
// every way to play the other corners before it goes back.
//
// Stale pushes wait until no novel one is left. Every push is played in the
// end, so a search that runs out of them has seen all that it could reach.
type noveltySearch struct {
	*direction
	tree
	patterns *patterns
	random   *rand.Rand
	weights  noveltyWeights
	queue    warehouse.Queue

	// Scratch.
	here          *layout
	child         position
	before, after []uint32  // by window: the number of its pattern, before and after a push
	changed       []*record // by a push
}

func newNoveltySearch(d *direction, random *rand.Rand) *noveltySearch {
	return &noveltySearch{direction: d, random: random, tree: newTree(d.board), here: newLayout(d.board), child: d.newPosition()}
}

// begin starts a round from the roots, with new weights. Of earlier rounds it
// remembers only which patterns they met.
func (s *noveltySearch) begin(p *patterns) {
	if s.patterns == nil {
		s.patterns, s.before, s.after = p, alloc[uint32](s.budget, len(p.empty)), alloc[uint32](s.budget, len(p.empty))
	}
	s.weights, s.queue = randomNoveltyWeights(s.random), s.queue[:0]
	s.reset()
	for i := range p.records {
		own := &p.records[i][s.motion]
		own.grade, own.visits = 0, 0
	}
	s.budget.count(len(p.records) >> 3)
	for _, root := range s.roots {
		s.here.load(root.boxes(), root.player())
		s.visit(none)
	}
}

func (s *noveltySearch) step() (added int32, ok bool) {
	if len(s.queue) == 0 {
		return none, false
	}
	push := s.queue[0].Rank & fieldMask
	id, box, side := s.queue.Pop(), cell(push>>2), warehouse.Side(push&3)
	copy(s.child, s.position(id))
	if box == warehouse.Wall {
		s.here.load(s.child.boxes(), s.child.player())
		s.matching.solve(s.here.list)
		s.expand(id, true)
		return none, true
	}
	to, _ := s.Shift(s.motion, box, side)
	s.child.boxes().flip(box)
	s.child.boxes().flip(to)
	s.here.load(s.child.boxes(), s.Next[to][side])
	return s.visit(id), true
}

// visit adds the position in s.here. It returns its number, or none if it is known.
func (s *noveltySearch) visit(parent int32) int32 {
	id := s.add(s.here.position, parent)
	if id != none && !s.isLost(s.here) {
		s.expand(id, false)
	}
	return id
}

// expand queues the novel pushes from s.here, or all of them. Most stale pushes
// are never played, so at first one entry with no box stands for them.
func (s *noveltySearch) expand(id int32, all bool) {
	queue := func(cost int, flags uint64) {
		enqueue(s.budget, &s.queue, uint64(min(max(cost, 0), 1<<23-1))<<costShift|uint64(^id&fieldMask)<<ageShift|flags, id)
	}
	l, cost := s.here, s.rate()
	if !all {
		queue(cost, stale)
	}
	movable, _ := s.movable(l)
	for _, box := range l.list {
		if !movable.has(box) {
			continue
		}
		for side := range warehouse.Side(4) {
			to, needs := s.Shift(s.motion, box, side)
			if !l.reaches(needs) || l.blocked[to] || !s.live[to].Has(side) {
				continue
			}
			push := uint64(box)<<2 | uint64(side)
			if after, novel := s.ratePush(cost, box, to); novel {
				queue(after, push)
			} else if all {
				queue(after, push|stale)
			}
		}
	}
}
