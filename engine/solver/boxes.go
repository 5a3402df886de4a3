package solver

import (
	"math/rand/v2"
	"slices"

	"rockfall/engine"
	"rockfall/engine/internal/warehouse"
)

const (
	// The work of the first restart of the feature search, and how much more each has than the last.
	firstRestart  = 1 << 18
	restartGrowth = 1 << 18
	// firstNoveltyRound is each novelty search's work before its first restart. Each round is a fifth longer.
	firstNoveltyRound = 1 << 22
	// noveltyTurn is short, so that each direction soon profits from the other's patterns.
	noveltyTurn = 1 << 16
	// scratchBytes covers, for each cell, the buffers that are not claimed one by one.
	scratchBytes = 384
)

// A boxSolver runs three searches in turn on one Sokoban position.
type boxSolver struct {
	board
	forward, backward *direction
	random            *rand.Rand

	features         *featureSearch
	packer           *packer
	unpacker         *unpacker
	pushing, pulling *noveltySearch

	// path leads from a forward root to the goals, once over is set. It stays
	// nil if there is no way.
	path []position
	over bool
}

// solveBoxes returns moves that win a puzzle with at least one push, or ErrUnsolvable.
func solveBoxes(b *budget, puzzle warehouse.Puzzle) ([]engine.Move, error) {
	s := newBoxSolver(b, puzzle)
	if s.run(); s.path == nil {
		return nil, ErrUnsolvable
	}
	return s.pathToMoves(puzzle, s.path), nil
}

func newBoxSolver(b *budget, puzzle warehouse.Puzzle) *boxSolver {
	b.claim(int64(puzzle.Len()) * scratchBytes)
	s := &boxSolver{board: board{puzzle.Floor, b}, random: rand.New(rand.NewPCG(0, 0))}
	mover := warehouse.NewMover(s.Floor)
	s.forward = newDirection(s.board, mover, warehouse.Push, s.Goals)
	s.backward = newDirection(s.board, mover, warehouse.Pull, puzzle.Boxes)
	s.forward.opposite, s.backward.opposite = s.backward, s.forward
	s.findRoots(puzzle)
	s.features, s.packer = newFeatureSearch(s.board), newPacker(s.forward)
	s.pushing, s.pulling = newNoveltySearch(s.forward, s.random), newNoveltySearch(s.backward, s.random)
	for _, root := range s.backward.roots { // for the feature search to meet
		s.pulling.add(root, none)
	}
	return s
}

// findRoots gives each direction its first positions. The player may end in any
// area. If every box starts on a goal, a win needs a push first, so the roots
// are the positions after one.
func (s *boxSolver) findRoots(puzzle warehouse.Puzzle) {
	l := newLayout(s.board)
	l.load(s.forward.target, warehouse.Wall)
	for _, area := range l.areas {
		s.backward.addRoot(s.forward.target, area[0])
	}
	if !slices.Equal(s.forward.target, s.backward.target) {
		s.forward.addRoot(s.backward.target, puzzle.Player)
		return
	}
	l.load(s.backward.target, puzzle.Player)
	for _, box := range l.list {
		for side := range warehouse.Side(4) {
			if to, stand := s.Shift(warehouse.Push, box, side); l.reaches(stand) && !l.blocked[to] {
				root := s.forward.addRoot(l.boxes(), box)
				root.boxes().flip(box)
				root.boxes().flip(to)
			}
		}
	}
}

// run gives the searches ever longer turns, until the puzzle is decided.
func (s *boxSolver) run() {
	if s.placeInAnyOrder(); s.over {
		return
	}
	patterns := newPatterns(s.forward, s.random)
	var roundWork, roundLeft int64 // of each novelty search
	for work := int64(firstRestart); !s.over; work += restartGrowth {
		s.restartFeatureSearch(randomStrategy(s.random), work)
		for range work / noveltyTurn {
			if roundLeft -= noveltyTurn; roundLeft < 0 {
				roundWork = max(firstNoveltyRound, roundWork+roundWork/5)
				roundLeft = roundWork
				s.pushing.begin(patterns)
				s.pulling.begin(patterns)
			}
			s.advance(s.pushing, s.pulling, noveltyTurn)
			s.advance(s.pulling, s.pushing, noveltyTurn)
		}
	}
}

// placeInAnyOrder searches without a plan for as long as that makes progress,
// which is all that an easy level needs, however large.
func (s *boxSolver) placeInAnyOrder() {
	s.features.begin(s.forward, s.packer.follow(anyOrder(s.forward)), strategy{bestTurns: 1, keepsBestCell: true})
	for last := worstScore; !s.over && s.features.bestScore < last; {
		last = s.features.bestScore
		s.advance(s.features, s.pulling, 64*int64(s.Len())*int64(len(s.Goals)))
	}
}

func (s *boxSolver) restartFeatureSearch(how strategy, work int64) {
	s.features.begin(s.forward, s.packer.follow(s.makePlan(how, work/4)), how)
	s.advance(s.features, s.pulling, work)
}

// makePlan unpacks as many boxes as it can with so much work.
func (s *boxSolver) makePlan(how strategy, work int64) *plan {
	if !how.planned {
		return anyOrder(s.forward)
	}
	if s.unpacker == nil {
		s.unpacker = newUnpacker(s.backward, s.forward.target)
	}
	s.unpacker.share, s.unpacker.parking = int32(how.share), how.parking
	planner := s.features
	ignored := how.ignored & (distance.mask() | hotspots.mask())
	planner.begin(s.backward, s.unpacker, strategy{bestTurns: how.bestTurns, keepsBestCell: how.keepsBestCell, ignored: ignored})
	if planner.best == none {
		return anyOrder(s.forward)
	}
	boxesLeft := func() bool { return planner.bestScore.upTo(stepsLeft) > 0 }
	for end, more := s.budget.work+work, true; more && boxesLeft() && s.budget.work < end; {
		_, more = planner.step()
	}
	return newPlan(s.forward, planner.path(planner.best))
}

// A stepper is a search of either kind.
type stepper interface {
	// step tries one move. It returns the position that it added, or none, and
	// whether there was a move left to try.
	step() (added int32, ok bool)
	position(id int32) position
	path(id int32) []position
}

// advance runs a search for so much work, or until it runs out of moves or meets the opposite one.
func (s *boxSolver) advance(search stepper, opposite *noveltySearch, work int64) {
	for end := s.budget.work + work; !s.over && s.budget.work < end; {
		id, more := search.step()
		s.over = !more
		if id == none {
			continue
		}
		p, forward := search.position(id), opposite == s.pulling
		if forward {
			s.budget.reached(p.boxes().shared(s.forward.target), len(s.Goals))
		}
		if met := opposite.positions.find(p); met != none {
			s.path, s.over = search.path(id), true
			slices.Reverse(s.path)
			s.path = append(s.path, opposite.path(met)[1:]...)
			if !forward {
				slices.Reverse(s.path)
			}
		}
	}
}
