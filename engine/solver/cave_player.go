package solver

import (
	"math/rand/v2"
	"slices"

	"rockfall/engine"
)

// undoDepth is how many steps a player can take back to escape a death.
const undoDepth = 16

// A timeline is a game and the moves that led to it.
type timeline struct {
	game  engine.Game
	moves []engine.Move
}

func (t *timeline) copyFrom(b *budget, from *timeline) {
	if cap(t.moves) < len(from.moves) {
		t.moves = alloc[engine.Move](b, 2*len(from.moves))
	}
	t.game.CopyFrom(from.game)
	t.moves = append(t.moves[:0], from.moves...)
}

// A cavePlayer plays a cave by the real rules. It steps no faster than a held
// stick does, so a person can play its moves.
type cavePlayer struct {
	timeline
	*caveMap
	random    *rand.Rand
	width     int32
	restraint int           // collect takes up to the needed gems, halved so many times, in one go
	state     engine.State  // of the game
	win       []engine.Move // once the game has been won

	undo   [undoDepth]undoStep
	visits []uint8 // by cell, in the present travel
	avoid  []int32 // cells to go round if possible
}

// An undoStep is a game to go back to, and the steps already tried from it.
type undoStep struct {
	game  engine.Game
	ticks int
	tried uint8 // a bit for each side, and one for waiting
}

func (p *cavePlayer) here() int32 { return int32(p.state.Player.Y)*p.width + int32(p.state.Player.X) }

func (p *cavePlayer) isAlive() bool { return p.state.Status == engine.Playing && !p.state.Killed }

// look returns the terrain of a cell as it is now.
func (p *cavePlayer) look(c int32) terrain {
	grid := p.grid(p.game)
	return terrains[grid.Tiles[grid.Cells[c]].Look]
}

func toward(side int) engine.Move { return (engine.Up + engine.Dir(side)).Move() }

// play makes a move, and then waits as long as a held stick would before the
// next. It reports whether the player is alive.
func (p *cavePlayer) play(m engine.Move) bool {
	for left := p.game.Pace().Repeat; ; m = 0 {
		wait := p.game.Pace().Wait
		p.game.Step(m, nil)
		p.moves = grow(p.budget, p.moves, m)
		p.budget.count(16 + len(p.terrain)>>2)
		if left -= wait; left <= 0 || wait <= 0 {
			break
		}
	}
	if p.state = p.game.State(); p.state.Status == engine.Won && p.win == nil {
		p.win = slices.Clone(p.moves)
	}
	return p.isAlive()
}

// step moves to one side. Against a rock it keeps pushing, since a push may take several tries.
// A box takes a turn to push and another to follow.
func (p *cavePlayer) step(side int) bool {
	const pushTries = 12
	from := p.here()
	if p.look(p.next[from][side])&isBox != 0 && !p.play(toward(side)|engine.Fire) {
		return false
	}
	for try := 0; p.play(toward(side)); try++ {
		rock := p.next[from][side]
		if try == pushTries || p.here() != from || side < leftOf || p.look(rock)&isRock == 0 || p.look(p.next[rock][side])&isEmpty == 0 {
			return true
		}
	}
	return false
}

// goTo travels to a cell, and reports whether it arrived.
func (p *cavePlayer) goTo(target int32) bool {
	return p.look(target)&walkable != 0 && p.travel(target, 0, func() bool { return p.here() == target })
}

// wait stays about where it is for so many ticks, dodging if need be. It reports whether it lasted.
func (p *cavePlayer) wait(turns int) bool {
	end := p.state.Tick + turns
	return p.travel(p.here(), turns, func() bool { return p.state.Tick >= end })
}

// travel heads for a cell until done is true, and reports whether it came true.
// It is a depth-first search that takes back the steps that lead to a death. It
// gives up after some tries that bring it no closer, and so many extra. Those
// are not wasted: they often dig a way round, or bring down what is in the way.
func (p *cavePlayer) travel(target int32, extra int, done func() bool) bool {
	if !p.isAlive() || done() {
		return p.isAlive()
	}
	const (
		margin        = 4 // measured beyond the player, for dodging
		leastPatience = 24
	)
	p.read(p.game)
	p.markDetours()
	here := p.here()
	p.measure(target, true, isLoose, func(c int32) bool { return p.distance[c]-margin > p.distance[here] })
	if p.distance[here] == unreached {
		return false
	}
	clear(p.visits)
	depth, oldest := 0, 0
	p.remember(depth)
	patience, closest := extra+leastPatience+p.upTo(6), p.distance[here]
	for stalled := 0; stalled < patience; stalled++ {
		if d := p.distance[p.here()]; d < closest {
			closest, stalled = d, 0
		}
		side, ok := p.choose(&p.undo[depth%undoDepth], extra > 0)
		switch {
		case !ok && depth == oldest:
			return false
		case !ok:
			depth = max(oldest, depth-1-p.random.IntN(3))
			p.takeBack(depth)
		case side == nowhere && !p.play(0), side != nowhere && !p.step(side):
			p.takeBack(depth)
		case done():
			return true
		default:
			depth++
			oldest = max(oldest, depth-undoDepth+1)
			p.remember(depth)
		}
	}
	return false
}

// markDetours turns the cells that a travel should go round into obstacles. Now
// and then those include all that hold up a rock, which might fall in the way.
func (p *cavePlayer) markDetours() {
	for _, c := range p.avoid {
		p.terrain[c] |= isLoose
	}
	if p.random.IntN(4) > 0 {
		return
	}
	for c, t := range p.terrain {
		if t&isRock != 0 && p.terrain[p.next[c][below]] == isSoil {
			p.terrain[p.next[c][below]] |= isLoose
		}
	}
	p.budget.count(len(p.terrain) >> 3)
}

// canStand reports whether the player would survive so many turns without moving.
func (p *cavePlayer) canStand(turns int) bool {
	p.remember(0)
	defer p.takeBack(0)
	for turns > 0 && p.play(0) {
		turns--
	}
	return turns == 0
}

func (p *cavePlayer) remember(depth int) {
	u := &p.undo[depth%undoDepth]
	u.game.CopyFrom(p.game)
	u.ticks, u.tried = len(p.moves), 0
}

func (p *cavePlayer) takeBack(depth int) {
	u := &p.undo[depth%undoDepth]
	p.game.CopyFrom(u.game)
	p.moves, p.state = p.moves[:u.ticks], p.game.State()
}

// choose returns the best side that has not been tried, or nowhere to wait.
// Cells count as further away beside a creature, and, unless the player is
// patient, the more often they have been entered.
func (p *cavePlayer) choose(u *undoStep, patient bool) (best int, ok bool) {
	grid, here := p.grid(p.game), p.here()
	look := func(c int32) terrain { return terrains[grid.Tiles[grid.Cells[c]].Look] }
	least, cell, noise := int64(0), here, p.random.Uint32()
	for side := range nowhere + 1 {
		to := here
		if side != nowhere {
			to = p.next[here][side]
			t := look(to)
			pushable := t.yields(side) && look(p.next[to][side])&isEmpty != 0
			if t&isCreature != 0 || t&walkable == 0 && !pushable && p.terrain[to]&isSoil == 0 {
				continue
			}
		}
		cost := 4*int64(p.distance[to]) + int64(noise>>(2*side)&3)
		if !patient {
			cost += 7 * int64(p.visits[to])
		}
		for _, n := range &p.next[to] {
			if look(n)&isCreature != 0 {
				cost += 8
			}
		}
		if u.tried>>side&1 == 0 && (!ok || cost < least) {
			best, least, cell, ok = side, cost, to, true
		}
	}
	u.tried |= 1 << best
	p.visits[cell]++
	return best, ok
}
