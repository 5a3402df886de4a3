package solver

import "math/rand/v2"

// A strategy is a set of choices that steer a search. None suits every level,
// and one that suits a level tends to solve it quickly or not at all, so many
// short searches in different strategies beat one long one.
type strategy struct {
	// Scheduling.
	bestTurns     int  // of every four turns, how many go to the best cell
	keepsBestCell bool // a node stays in the best cell on its path

	// What a move weighs on top of 1, unless it is advised.
	notBestOfBox int // its box has a better move
	splitting    int // it cuts the floor into more areas
	worsening    int // it worsens the score, distance aside
	unpacking    int // it undoes a step of the plan

	ignored score // features that count for nothing

	// Planning.
	planned        bool
	share, parking int // see unpacker
}

func randomStrategy(r *rand.Rand) strategy {
	s := strategy{
		bestTurns: pick(r, 1, 2, 2, 3), keepsBestCell: r.IntN(2) == 0,
		notBestOfBox: pick(r, 0, 1, 2), splitting: pick(r, 0, 1, 2), worsening: pick(r, 0, 1, 2), unpacking: pick(r, 0, 1),
		planned: r.IntN(5) > 0, share: pick(r, 1, 30, 60, 90), parking: pick(r, 0, 1, 2),
	}
	for _, f := range [...]feature{outOfPlan, doorways, hotspots, distance} {
		if r.IntN(4) == 0 {
			s.ignored |= f.mask()
		}
	}
	return s
}

func pick(r *rand.Rand, choices ...int) int { return choices[r.IntN(len(choices))] }
