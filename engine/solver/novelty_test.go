package solver

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rockfall/engine"
	"rockfall/engine/internal/warehouse"
	"rockfall/engine/sokoban"
)

// crowdedRoom makes a room of pillars with a goal on every other free square
// of its middle, and pulls the boxes about at random.
func crowdedRoom(t testing.TB, seed uint64) engine.Game {
	const size = 13
	random := newRandom(seed)
	b := &testBoard{
		bounds: image.Rect(0, 0, size, size),
		walls:  map[image.Point]bool{}, goals: map[image.Point]bool{}, boxes: map[image.Point]bool{},
	}
	for y := 1; y < size-1; y++ {
		for x := 1; x < size-1; x++ {
			switch p := image.Pt(x, y); {
			case (x+y)%2 == 1:
			case random.IntN(4) == 0:
				b.walls[p] = true
			default:
				b.goals[p], b.boxes[p] = true, true
			}
		}
	}
	for range 3000 {
		b.pull(randomDir(random).Delta(), random.IntN(4) == 0)
	}
	level, err := sokoban.NewLevel(b.rows())
	if err != nil {
		t.Fatal(err)
	}
	return level.Start(0, 1)
}

// Without each other's patterns to steer by, they meet in one room of the eight.
func TestNoveltySearchesMeetInMostCrowdedRooms(t *testing.T) {
	const nodes = 10_000
	met := 0
	for seed := range uint64(8) {
		withSolver(crowdedRoom(t, seed), func(s *boxSolver, _ warehouse.Puzzle) {
			patterns := newPatterns(s.forward, s.random)
			s.pushing.begin(patterns)
			s.pulling.begin(patterns)
			for !s.over && s.budget.progress.Nodes < nodes {
				s.advance(s.pushing, s.pulling, noveltyTurn)
				s.advance(s.pulling, s.pushing, noveltyTurn)
			}
			if s.path != nil {
				met++
			}
		})
	}
	if met < 6 {
		t.Errorf("%d of 8 rooms are solved in %d nodes", met, nodes)
	}
}

// A proof needs every position, the stale ones too.
func TestNoveltySearchLeavesNothingOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		withSolver(randomGame(t), func(s *boxSolver, _ warehouse.Puzzle) {
			s.pulling.begin(newPatterns(s.forward, s.random))
			for more := true; more; {
				_, more = s.pulling.step()
			}
			l := newLayout(s.board)
			for id := range s.pulling.positions.count {
				p := s.pulling.position(id)
				if l.load(p.boxes(), p.player()); s.backward.isLost(l) {
					continue
				}
				for _, next := range pulls(s, l) {
					if s.pulling.positions.find(next) == none {
						t.Fatalf("%v leads to %v, which was not visited", p, next)
					}
				}
			}
		})
	})
}

// pulls returns the positions that one pull leads to, dead squares aside.
func pulls(s *boxSolver, l *layout) (positions []position) {
	for _, box := range l.list {
		for side := range warehouse.Side(4) {
			if to, end := s.Shift(warehouse.Pull, box, side); l.reaches(to) && l.reaches(end) && s.backward.live[to].Has(side) {
				next, boxes := newLayout(s.board), slices.Clone(l.boxes())
				boxes.flip(box)
				boxes.flip(to)
				next.load(boxes, end)
				positions = append(positions, next.position)
			}
		}
	}
	return positions
}
