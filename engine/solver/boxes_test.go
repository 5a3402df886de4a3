package solver

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rockfall/engine"
	"rockfall/engine/internal/warehouse"
	"rockfall/engine/sokoban"
)

// withSolver runs a test on a solver that is ready to search a game.
func withSolver(game engine.Game, test func(*boxSolver, warehouse.Puzzle)) {
	puzzle := warehouse.NewFloor(game.Grid()).Puzzle(game.Grid())
	test(newBoxSolver(newBudget(context.Background(), Options{}), puzzle), puzzle)
}

// In the solver, whichever search ends first hides the others, so each is tried alone.
func TestEverySearchAgreesWithBreadthFirstSearch(t *testing.T) {
	searches := map[string]func(*boxSolver){
		"features": func(s *boxSolver) { s.restartFeatureSearch(randomStrategy(s.random), math.MaxInt32) },
		"pushing": func(s *boxSolver) {
			s.pushing.begin(newPatterns(s.forward, s.random))
			s.advance(s.pushing, s.pulling, math.MaxInt32)
		},
		"pulling": func(s *boxSolver) {
			patterns := newPatterns(s.forward, s.random)
			s.pushing.begin(patterns)
			s.pulling.begin(patterns)
			s.advance(s.pulling, s.pushing, math.MaxInt32)
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		game, seed := randomGame(t), rapid.Uint64().Draw(t, "strategy")
		want := canWin(game)
		for name, search := range searches {
			end, decided := game.Clone(), false
			withSolver(game, func(s *boxSolver, puzzle warehouse.Puzzle) {
				*s.random = *newRandom(seed)
				search(s)
				for _, m := range s.pathToMoves(puzzle, s.path) {
					end.Step(m, nil)
				}
				decided = s.over
			})
			if won := end.State().Status == engine.Won; !decided || won != want {
				t.Fatalf("%s: won is %v, want %v, in\n%s", name, won, want, picture(game))
			}
		}
	})
}

func TestLostPositionsAreLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, lost := randomGame(t), false
		withSolver(game, func(s *boxSolver, puzzle warehouse.Puzzle) {
			l := newLayout(s.board)
			l.load(s.backward.target, puzzle.Player)
			lost = s.forward.isLost(l)
		})
		if lost && canWin(game) {
			t.Fatalf("this is called lost:\n%s", picture(game))
		}
	})
}

func TestEachDeadlockTestFindsItsKind(t *testing.T) {
	for want, rows := range map[string][]string{
		"jam":      {" $$.. ", "  @   "},
		"walls":    {".**   ", "### $ ", "###  @"},
		"matching": {" $ $. ", "  .   ", "  @   "},
		"corral":   {"#  $  .", "##$    ", "   @.  ", "       "},
	} {
		level, err := sokoban.NewLevel(rows)
		if err != nil {
			t.Fatal(err)
		}
		got := "nothing"
		withSolver(level.Start(0, 1), func(s *boxSolver, puzzle warehouse.Puzzle) {
			l := newLayout(s.board)
			l.load(s.backward.target, puzzle.Player)
			switch c := s.forward; {
			case c.hasFrozenBox(l):
				got = "jam"
			case !c.frozenWalls.canMatch(l):
				got = "walls"
			case !c.matching.solve(l.list):
				got = "matching"
			case c.corrals.isLost(l):
				got = "corral"
			}
		})
		if got != want {
			t.Errorf("%q: found %s, want %s", rows, got, want)
		}
	}
}

// cheapest tries every way to give boxes their targets.
func cheapest(m *matching, boxes []cell, taken int) int32 {
	if len(boxes) == 0 {
		return 0
	}
	least := int32(far)
	for t, distance := range m.distance[boxes[0]] {
		if taken>>t&1 == 0 && distance != noWay {
			least = min(least, int32(distance)+cheapest(m, boxes[1:], taken|1<<t))
		}
	}
	return least
}

func TestMatchingStaysCheapestAsBoxesMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, random := randomGame(t), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "moves"), 0))
		withSolver(game, func(s *boxSolver, puzzle warehouse.Puzzle) {
			m, boxes := s.forward.matching, slices.Clone(puzzle.Boxes)
			for range 50 {
				want := cheapest(m, boxes, 0)
				if ok := m.solve(boxes); ok != (want < far) || ok && m.bound != want {
					t.Errorf("boxes %v: %v with bound %d, want %d, in\n%s", boxes, ok, m.bound, want, picture(game))
				}
				if to := cell(1 + random.IntN(s.Len()-1)); !slices.Contains(boxes, to) {
					boxes[random.IntN(len(boxes))] = to
				}
			}
		})
	})
}

func TestPlanFillsADeadEndFromTheBack(t *testing.T) {
	level, err := sokoban.NewLevel([]string{"###     ", "... $$$ ", "###    @"})
	if err != nil {
		t.Fatal(err)
	}
	var columns []int
	withSolver(level.Start(0, 1), func(s *boxSolver, _ warehouse.Puzzle) {
		stages := s.makePlan(strategy{planned: true, share: 60}, 1<<20).stages
		for i := 1; i < len(stages); i++ {
			_, added := stages[i-1].placed.lacks(stages[i].placed)
			columns = append(columns, s.Points[added].X)
		}
	})
	if !slices.Equal(columns, []int{0, 1, 2}) {
		t.Errorf("goals are filled in columns %v", columns)
	}
}
