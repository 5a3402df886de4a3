package solver

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

const (
	// maxSteps is the most steps that a pattern counts for.
	maxSteps = 12
	// A grade is a cost without its lowest gradeBits, so that a tiny saving does not make a push novel.
	gradeBits = 6
	// noveltyBonus is taken off a push's cost for each pattern that makes it novel.
	noveltyBonus = 20
)

// noveltyWeights are the prices that add up to the cost of a position.
type noveltyWeights struct {
	push    int // for each push of the matching bound
	opening int // for each opening around a box, since boxes with many cut up the floor
	step    int // for each two steps between a pattern and a root of the opposite direction
	unmet   int // for each pattern that the opposite direction has not met, which may be a deadlock
	visit   int // for each four counted visits to an unmet pattern, so that one which lingers is cleared
}

// randomNoveltyWeights halves or doubles the usual weights, or anything between.
func randomNoveltyWeights(r *rand.Rand) noveltyWeights {
	about := func(usual int) int { return usual * pick(r, 2, 3, 4, 6, 8) / 4 }
	return noveltyWeights{push: about(14), opening: about(20), step: about(3), unmet: about(16), visit: about(6)}
}

// rate returns the cost of s.here, and counts a visit to each of its patterns.
func (s *noveltySearch) rate() int {
	l, cost := s.here, s.weights.push*int(s.matching.bound)
	copy(s.before, s.patterns.empty)
	copy(l.marks, l.blocked)
	for _, box := range l.list {
		s.patterns.flip(s.before, box)
		l.marks[box] = false
		cost += s.weights.opening * openings(s.Floor, l.marks, box)
	}
	// Visits are counted by chance, half as often after every two, so the count grows logarithmically.
	limit := uint8(2 * bits.TrailingZeros32(s.random.Uint32()))
	for _, number := range s.before {
		both := &s.patterns.records[number]
		cost += s.patternCost(both)
		own := &both[s.motion]
		own.steps = max(own.steps, 1) // only a root has patterns that no push has made
		if own.visits < limit {
			own.visits++
		}
	}
	copy(s.after, s.before)
	s.budget.count(len(s.before))
	return cost
}

func (s *noveltySearch) patternCost(both *[2]record) int {
	w := &s.weights
	if steps := both[s.motion.Reverse()].steps; steps > 0 {
		return w.step * int(steps) >> 1
	}
	return w.step*maxSteps>>1 + w.unmet + w.visit*int(both[s.motion].visits)>>2
}

// ratePush turns the cost of s.here into that after a push, by what the one box
// changes. It records the patterns that the push makes.
func (s *noveltySearch) ratePush(cost int, from, to cell) (after int, novel bool) {
	s.budget.count(32)
	blocked := s.here.blocked
	blocked[from] = false
	cost += s.weights.opening * (openings(s.Floor, blocked, to) - openings(s.Floor, blocked, from))
	blocked[from] = true
	cost += s.weights.push*int(s.matching.worth(to)-s.matching.worth(from)) + s.changePatterns(from, to)

	grade := uint16(math.MaxUint16 - min(max(cost, 0)>>gradeBits, math.MaxUint16))
	for _, own := range s.changed {
		if own.grade < grade {
			own.grade, cost, novel = grade, cost-noveltyBonus, true
		}
	}
	return cost, novel
}

// changePatterns lists the patterns that a push makes in s.changed, and returns how much more they cost.
func (s *noveltySearch) changePatterns(from, to cell) (cost int) {
	s.patterns.flip(s.after, from)
	s.patterns.flip(s.after, to)
	s.changed = s.changed[:0]
	for _, c := range [...]cell{from, to} {
		for _, w := range s.patterns.windows[c] {
			before, after := s.before[w.window], s.after[w.window]
			if before == after { // the window holds both cells, and is done
				continue
			}
			s.after[w.window] = before
			was, now := &s.patterns.records[before], &s.patterns.records[after]
			cost += s.patternCost(now) - s.patternCost(was)
			own := &now[s.motion]
			if steps := min(was[s.motion].steps+1, maxSteps); own.steps == 0 || steps < own.steps {
				own.steps = steps
			}
			s.changed = append(s.changed, own)
		}
	}
	return cost
}
