package solver

import (
	"math/rand/v2"
	"testing"
)

// searchOf returns a search that is ready to play a goal from the start of a classic cave.
func searchOf(t *testing.T, cave string, seed uint64) *caveSearch {
	t.Helper()
	s := newCaveSearch(newBudget(t.Context(), Options{}), start(t, "rules: classic\n"+cave))
	s.random = rand.New(rand.NewPCG(seed, 0))
	s.resume(&s.start)
	return s
}

func (s *caveSearch) cellAt(x, y int32) int32 { return y*s.width + x }

func TestTheWayToAHiddenExitIsKnown(t *testing.T) {
	s := searchOf(t, `
########
#P.....#
#......#
#####H##`, 0)
	if s.collect(); s.win == nil {
		t.Errorf("the player stopped at %v", s.state.Player)
	}
}

func TestABoxInTheWayIsPushed(t *testing.T) {
	s := searchOf(t, `
#####
#P###
#x###
#  X#
# ###
#####`, 0)
	if s.collect(); s.win == nil {
		t.Errorf("the player stopped at %v", s.state.Player)
	}
}

func TestAClockMakesUpForLostTime(t *testing.T) {
	s := searchOf(t, `time: 20
#######
#P.cDX#
#######`, 0)
	before := s.timeUsed()
	if !s.take(s.cellAt(3, 1)) || s.timeUsed() >= before {
		t.Errorf("the time used went from %d s to %d s", before, s.timeUsed())
	}
}

func TestOnlyARockThatCanGetThereIsChosen(t *testing.T) {
	s := searchOf(t, `
############
#P.........#
#.......O..#
#.O#.......#
#..O=......#
#....O#....#
#...nX.....#
############`, 0)
	for range 20 {
		if got := s.rockAbove(s.cellAt(5, 4)); got != s.cellAt(8, 2) {
			t.Fatalf("chose the cell %d,%d", got%s.width, got/s.width)
		}
	}
}

// The bat passes under the shaft, so a rock that is let go only then comes too late.
// Most tries give up before it comes, and a few hit it by luck.
func TestARockIsLetGoBeforeTheCreatureComes(t *testing.T) {
	hits := 0
	for seed := range uint64(200) {
		s := searchOf(t, `
##############################################
###################################O##########
##################################.P.#########
################################### ##########
################################### ##########
################################### ##########
################################### ##########
################################### ##########
#B                                          X#
##############################################`, seed)
		s.awaitCreature(s.here())
		s.step(leftOf)
		s.wait(10)
		if s.read(s.game); s.present&isGem != 0 {
			hits++
		}
	}
	if hits < 12 {
		t.Errorf("the bat was hit %d times in 200", hits)
	}
}

func TestSomeTravelsLeaveRocksWhereTheyLie(t *testing.T) {
	for seed := range uint64(20) {
		s := searchOf(t, `
#########
#..OOO..#
#P.....X#
#.......#
#########`, seed)
		if s.goTo(s.cellAt(6, 2)) && s.look(s.cellAt(4, 2)) == isSoil {
			return
		}
	}
	t.Error("every travel dug under the rocks")
}

func TestAnItemIsTakenBetweenTwoGems(t *testing.T) {
	for seed := range uint64(20) {
		s := searchOf(t, `
##########
#PD....DX#
###c######
##########`, seed)
		if s.collect(); s.state.Gems == 2 && s.look(s.cellAt(3, 2)) != isItem && s.state.Player.X > 5 {
			return
		}
	}
	t.Error("the clock was always passed by")
}

func TestAGameIsKeptIfThePlayerCanDodge(t *testing.T) {
	s := searchOf(t, `
#######
#.O...#
#P....#
#.....#
#....X#
#######`, 0)
	s.step(rightOf)
	s.step(below)
	if s.canStand(2) {
		t.Fatal("the rock does not fall on the player")
	}
	s.checkpoints[s.stage()] = s.checkpoints[s.stage()][:0] // it begins full of blanks
	if s.keep(s.rate()); len(s.checkpoints[s.stage()]) != 1 {
		t.Error("the game was not kept")
	}
}

func TestSomeRoundsTellGamesApartByTheirRocks(t *testing.T) {
	s := searchOf(t, `
########
#PO   X#
########`, 0)
	s.weights = caveWeights{regionBits: 3, byRocks: true}
	before := s.rate().kind
	if s.step(rightOf); s.rate().kind == before {
		t.Error("a push made no difference")
	}
}
