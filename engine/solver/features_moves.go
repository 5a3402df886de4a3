package solver

import (
	"cmp"
	"slices"

	"rockfall/engine/internal/warehouse"
)

// advisorTries is how many lost moves an advisor passes over.
const advisorTries = 4

// generate lists the moves from s.here in s.candidates, ranked by score alone.
// It reports whether a corral narrowed the choice.
func (s *featureSearch) generate() (forced bool) {
	movable, forced := s.guide.movable(s.here)
	s.candidates = s.candidates[:0]
	for _, box := range s.here.list {
		if movable.has(box) {
			s.generateFor(box)
		}
	}
	return forced
}

func (s *featureSearch) generateFor(box cell) {
	l := s.here
	var (
		sides  warehouse.Sides
		beside [4]cell
	)
	lowest, apart, mobile := box, len(l.areas), false
	for side := range warehouse.Side(4) {
		n := s.Next[box][side]
		if l.blocked[n] {
			continue
		}
		if !slices.Contains(beside[:side], l.area[n]) {
			apart--
		}
		beside[side], lowest = l.area[n], min(lowest, l.area[n])
		if l.reaches(n) {
			to, needs := s.Shift(s.motion, box, side)
			sides, mobile = sides|1<<side, mobile || !l.blocked[to] && !l.blocked[needs] && s.live[to].Has(side)
		}
	}
	if !mobile {
		return
	}
	l.blocked[box] = false
	s.setArea(l.blocked, lowest)
	l.blocked[box] = true
	dests := s.destinations(s.motion, s.live, sides, box)

	first := len(s.candidates)
	s.candidates = s.guide.offer(s.candidates, box, dests, apart)
	own, leader := s.candidates[first:], 0
	for i := range own {
		own[i].rank &^= rank(s.strategy.ignored)
		if own[i].rank < own[leader].rank {
			leader = i
		}
	}
	if len(own) > 0 {
		own[leader].bestOfBox = true
	}
}

// advise stores the moves that add no weight: for each feature the best move
// that improves it, and the best of all if a corral forces the player's hand.
func (s *featureSearch) advise(now score, weight int, forced bool) {
	advised := make([]move, 0, 8)
	for _, f := range [...]feature{outOfPlan, stepsLeft, areas, doorways, hotspots} {
		// A lesser feature is not worth improving at the cost of a greater one.
		limit := worstScore
		if f.shift < areas.shift {
			limit = now
		}
		if now&f.mask() != 0 {
			advised = s.adviseBest(advised, criterion{f.mask(), now&f.mask() - 1, limit})
		}
	}
	if forced {
		advised = s.adviseBest(advised, criterion{limit: worstScore})
	}
	slices.SortFunc(advised, func(a, b move) int { return cmp.Compare(a.rank, b.rank) })
	for _, m := range advised {
		m.rank = newRank(weight, m.rank.score())
		s.moves.add(s.budget, m)
	}
}

// A criterion is what an advisor asks of a score: that the masked part be at most
// one value, and the whole at most another.
type criterion struct{ mask, part, limit score }

func (w criterion) metBy(m *move) bool {
	return score(m.rank)&w.mask <= w.part && score(m.rank) <= w.limit
}

// adviseBest moves the best candidate that meets a criterion and is not lost to advised,
// unless a move there meets it better already.
func (s *featureSearch) adviseBest(advised []move, w criterion) []move {
	for i := range advised {
		if w.metBy(&advised[i]) {
			w.limit = max(score(advised[i].rank), 1) - 1
		}
	}
	for range advisorTries {
		best := none
		for i := range s.candidates {
			if m := &s.candidates[i]; w.metBy(m) && (best == none || m.rank < s.candidates[best].rank) {
				best = i
			}
		}
		if best == none {
			break
		}
		m := s.take(best)
		if s.isKnown(s.here.position, m) {
			break
		}
		s.there.load(s.child.boxes(), m.player)
		m.checked = !s.guide.isLost(s.there)
		if m.checked {
			return append(advised, m)
		}
	}
	return advised
}

// take removes a candidate.
func (s *featureSearch) take(i int) move {
	m, last := s.candidates[i], len(s.candidates)-1
	s.candidates[i] = s.candidates[last]
	s.candidates = s.candidates[:last]
	return m
}

// weigh gives each candidate the weight of its path.
func (s *featureSearch) weigh(now score, base int) {
	for i := range s.candidates {
		m := &s.candidates[i]
		weight, after := base+1, m.rank.score()
		if !m.bestOfBox {
			weight += s.strategy.notBestOfBox
		}
		if after&areas.mask() > now&areas.mask() {
			weight += s.strategy.splitting
		}
		if after.upTo(hotspots) > now.upTo(hotspots) {
			weight += s.strategy.worsening
		}
		if after&stepsLeft.mask() > now&stepsLeft.mask() {
			weight += s.strategy.unpacking
		}
		m.rank = newRank(weight, after)
	}
}

// keepBest stores the best few candidates that lead somewhere new.
func (s *featureSearch) keepBest(count int) {
	if count > firstBatch { // the best are known by now, and sifting them out first is quicker
		s.candidates = slices.DeleteFunc(s.candidates, func(m move) bool { return s.isKnown(s.here.position, m) })
	}
	for count > 0 && len(s.candidates) > 0 {
		best := 0
		for i := range s.candidates {
			if s.candidates[i].rank < s.candidates[best].rank {
				best = i
			}
		}
		if m := s.take(best); !s.isKnown(s.here.position, m) {
			s.moves.add(s.budget, m)
			count--
		}
	}
}
