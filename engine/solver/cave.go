package solver

import (
	"math/rand/v2"
	"slices"

	"rockfall/engine"
)

const (
	// stages is how many shares of the needed gems have checkpoints of their own.
	stages      = 16
	maxPerStage = 24
	// firstRound is the work of the first round. Each has half as much again as the last.
	firstRound = 8 << 20
	// maxMisses is how many goals may bring nothing before the search goes back to a checkpoint.
	maxMisses = 4
	// gameOverhead and cellBytes are generous guesses at the size of a game.
	gameOverhead = 6 << 10
	cellBytes    = 8
	kindBits     = 12
)

// A checkpoint is a game that the search may play on from.
type checkpoint struct {
	timeline
	rating
}

// A caveSearch plays a cave from checkpoints, a few goals at a time, and keeps
// the most promising games as new checkpoints. Games are compared only with
// those that have about as many gems, so one that got its gems by spoiling the
// cave cannot push out the rest. A round ends by forgetting them all, and the
// next has other weights. The search can show that a cave can be won, but never
// that it cannot.
type caveSearch struct {
	cavePlayer
	start       timeline
	checkpoints [stages + 1][]checkpoint
	tries       [1 << kindBits]uint16 // how often a checkpoint of each kind has been played from
	weights     caveWeights
	spare       timeline // scratch
	moss        []int32  // scratch
}

// caveWeights steer a round. No one choice suits every cave.
type caveWeights struct {
	time       int  // the cost of 16 seconds
	try        int  // the cost of playing from a checkpoint
	bat        int  // the gems that a bat counts for
	regionBits int  // games whose players are in one square of 1<<regionBits cells are alike
	collect    int  // the percentage of goals that collect, while there is something to
	blocked    int  // the more, the less a gem is worth for each obstacle in the way to it
	byRocks    bool // games are alike only if their rocks are in the same cells
	focus      int  // the more, the more often the search plays from its last stages
}

// solveCave returns moves that win a cave. It runs until it finds some or the budget ends it.
func solveCave(b *budget, game engine.Game) []engine.Move {
	s := newCaveSearch(b, game)
	needed, r := s.state.Needed, s.random
	clock := max(s.state.SecondsLeft, 40)
	s.findOpening()
	for work := int64(firstRound); s.win == nil; work += work / 2 {
		s.weights = caveWeights{
			time: 16 * gemWorth * (4 + needed) / clock >> r.IntN(5), try: 10 << r.IntN(5), bat: 3 + r.IntN(4), blocked: 1 + r.IntN(3),
			regionBits: 2 + r.IntN(2), collect: 40 + r.IntN(40), focus: 3 + r.IntN(3), byRocks: r.IntN(2) == 0,
		}
		s.restraint = 2 + r.IntN(3)
		clear(s.tries[:])
		for i := range s.checkpoints {
			s.checkpoints[i] = s.checkpoints[i][:0]
		}
		for end := b.work + work; s.win == nil && b.work < end; {
			s.explore()
		}
	}
	return s.win
}

// newCaveSearch also waits for the player to appear.
func newCaveSearch(b *budget, game engine.Game) *caveSearch {
	s := &caveSearch{start: timeline{game: game}}
	s.caveMap, s.random = newCaveMap(b, game.Grid()), rand.New(rand.NewPCG(0, 0))
	s.width, s.visits, s.game = int32(game.Grid().Size.X), alloc[uint8](b, len(s.terrain)), s.newGame()
	for i := range s.undo {
		s.undo[i].game = s.newGame()
	}
	perStage := min(max(b.free()*3/4/s.gameBytes()/(stages+1), 1), maxPerStage)
	for i := range s.checkpoints {
		s.checkpoints[i] = alloc[checkpoint](b, int(perStage))
	}
	for s.state = game.State(); s.state.Hatching && s.isAlive(); {
		s.play(0)
	}
	s.start = timeline{s.game, s.moves}
	s.timeline, s.spare = timeline{game: s.newGame()}, timeline{game: s.newGame()}
	return s
}

func (s *caveSearch) gameBytes() int64 { return gameOverhead + cellBytes*int64(len(s.terrain)) }

func (s *caveSearch) newGame() engine.Game {
	s.budget.claim(s.gameBytes())
	return s.start.game.Clone()
}

// resume plays on from a game, and rates it.
func (s *caveSearch) resume(from *timeline) rating {
	s.copyFrom(s.budget, from)
	s.state = s.game.State()
	return s.rate()
}

// findOpening tries for a direct way to one gem, so that a hint has something to show at once.
func (s *caveSearch) findOpening() {
	for try := 0; try < 16 && s.budget.progress.Opening == nil; try++ {
		s.resume(&s.start)
		if gem := s.pick(isGem, 1+try/2); gem != none && s.take(gem) {
			s.offerOpening(s.rate())
		}
	}
}

// offerOpening reports the moves so far, if they are the first to win a gem
// and leave the player time to think and room to move.
func (s *caveSearch) offerOpening(r rating) {
	const safeTurns, leastRoom = 8, 10
	if p := &s.budget.progress; p.Opening == nil && s.state.Gems > s.start.game.State().Gems && r.room >= leastRoom && s.canStand(safeTurns) {
		p.Opening = slices.Clone(s.moves)
		s.budget.nextCheck = 0
	}
}

// explore plays goals from a checkpoint, for as long as they improve the game.
func (s *caveSearch) explore() {
	last := s.resume(s.chooseStart())
	for misses := 0; misses < maxMisses; {
		tick, work, chance := s.state.Tick, s.budget.work, s.weights.collect
		if !last.canCollect {
			chance /= 8
		}
		if s.random.IntN(100) < chance {
			s.collect()
		} else {
			otherGoals[s.random.IntN(len(otherGoals))](&s.cavePlayer)
		}
		if !s.isAlive() {
			return
		}
		if s.budget.work == work {
			continue // the goal found nothing to do, and left the map as it was
		}
		now := s.rate()
		if s.state.Tick > tick {
			s.keep(now)
			s.offerOpening(now)
		}
		if now.worth < last.worth-gemWorth && now.room < last.room/2 {
			return // the player is shut in
		}
		if now.worth <= last.worth {
			misses++
		}
		last = now
	}
}

// chooseStart picks a stage, the later the likelier, and returns its most promising checkpoint.
func (s *caveSearch) chooseStart() *timeline {
	top := stages
	for top >= 0 && len(s.checkpoints[top]) == 0 {
		top--
	}
	if top < 0 || s.random.IntN(20) == 0 {
		return &s.start
	}
	stage := top - s.random.IntN(1+top>>s.random.IntN(s.weights.focus))
	for len(s.checkpoints[stage]) == 0 {
		stage++
	}
	best := &s.checkpoints[stage][0]
	for i := range s.checkpoints[stage] {
		if c := &s.checkpoints[stage][i]; s.promise(c.rating) > s.promise(best.rating) {
			best = c
		}
	}
	s.tries[best.kind>>(32-kindBits)]++
	best.worth -= 2 * s.weights.try
	return &best.timeline
}

// promise is a game's worth, less for each time that one like it has been tried.
func (s *caveSearch) promise(r rating) int {
	return r.worth - s.weights.try*int(s.tries[r.kind>>(32-kindBits)])
}

// keep makes the game a checkpoint, in place of a worse one of its kind, or
// else of the worst in a stage that is full.
func (s *caveSearch) keep(r rating) {
	stage := &s.checkpoints[s.stage()]
	slot := slices.IndexFunc(*stage, func(c checkpoint) bool { return c.kind == r.kind })
	if slot < 0 && len(*stage) == cap(*stage) {
		slot = 0
		for i := range *stage {
			if s.promise((*stage)[i].rating) < s.promise((*stage)[slot].rating) {
				slot = i
			}
		}
	}
	if slot >= 0 && s.promise((*stage)[slot].rating) >= s.promise(r) || !s.canStand(2) && !s.canDodge() {
		return
	}
	if slot < 0 {
		slot, *stage = len(*stage), (*stage)[:len(*stage)+1]
	}
	c := &(*stage)[slot]
	if c.game == nil {
		c.game = s.newGame()
	}
	c.copyFrom(s.budget, &s.timeline)
	c.rating = r
	s.budget.reached(min(s.state.Gems, s.state.Needed), s.state.Needed)
}

// canDodge reports whether the player could survive a few turns by moving. It
// leaves the game and the map as they were.
func (s *caveSearch) canDodge() bool {
	s.spare.copyFrom(s.budget, &s.timeline)
	ok := s.wait(6)
	s.resume(&s.spare)
	return ok
}

func (s *caveSearch) stage() int {
	return stages * min(s.state.Gems, s.state.Needed) / max(s.state.Needed, 1)
}
