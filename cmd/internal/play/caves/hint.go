package caves

import (
	"context"
	"fmt"
	"slices"
	"time"

	"rockfall/cmd/internal/play"
	"rockfall/cmd/internal/stage"
	"rockfall/cmd/internal/ui"
	"rockfall/engine"
	"rockfall/engine/solver"
)

const (
	// hintLength is how much of the way ahead the ghost shows.
	hintLength = 5 * time.Second
	// The player waits for a search of quickSeconds on a Pi Zero, which leaves room
	// for crowded caves, where it takes longer. If that finds no win, searches of
	// longSeconds each go on beside the game.
	quickSeconds = 3
	longSeconds  = 30
)

// lookBacks are how far before the present those searches begin, in turn.
var lookBacks = []time.Duration{0, 5 * time.Second, 20 * time.Second, time.Hour}

// hint shows a way to win from the present position. Failing that it offers a rewind, or a way to a gem.
func (c *controls) hint() {
	s := c.screen
	s.ConfirmHelp("Hint", "A hint", func() { s.WhenSettled(c.findWay) })
}

func (c *controls) findWay() {
	s := c.screen
	s.Search.Cancel()
	if c.way == nil && s.FitsTry() {
		c.way = s.Solution.Moves
	}
	played, game := slices.Clone(c.stage.Moves()), c.stage.Game().Clone()
	if len(c.way) > 0 && c.movesOnWay() == len(played) {
		c.showWay(c.way[len(played):], "This way wins.")
		return
	}
	var win, toGem []engine.Move
	s.Stack.Await("Thinking", func(ctx context.Context) error {
		limits := play.SearchLimits(ctx, quickSeconds)
		report := limits.Progress
		limits.Progress = func(p solver.Progress) {
			toGem = p.Opening
			report(p)
		}
		win, _ = solver.Solve(ctx, game, limits) // whatever the cause, there is then no win to show
		return ctx.Err()
	}, func() {
		if win != nil {
			c.keepWay(slices.Concat(played, win))
			c.showWay(win, "This way wins.")
			return
		}
		c.searchOn(played)
		c.offerLess(toGem)
	})
}

// offerLess follows a search that found no win. It offers a way to the next gem, and a rewind to a position that can be won, if either is known.
func (c *controls) offerLess(toGem []engine.Move) {
	var choices []ui.Choice
	if toGem != nil {
		choices = append(choices, ui.Action("Show the next gem", func() { c.showWay(toGem, "A safe way to a gem.") }))
	}
	text := "No win was found from here yet. The search goes on as you play."
	if len(c.way) > 0 {
		n := c.movesOnWay()
		back := time.Duration(len(c.stage.Moves())-n) * c.stage.Wait()
		text = "No win was found from here, but one is known from earlier."
		choices = append(choices, ui.Action(fmt.Sprintf("Rewind %.0f s", max(back.Seconds(), 1)), func() {
			c.screen.Rewound, c.waiting = true, true
			c.stage.Rewind(n)
			c.screen.WhenSettled(c.findWay)
		}))
	} else if toGem != nil {
		choices[0].Do()
		return
	}
	c.screen.Dialog("Hint", text, append(choices, ui.Action("Play on", nil)))
}

// searchOn looks for a win in the background, from the present position and
// then from earlier ones, but from none before where a win is already known.
func (c *controls) searchOn(played []engine.Move) {
	s, tick, known := c.screen, c.stage.Wait(), -1
	if len(c.way) > 0 {
		known = c.movesOnWay()
	}
	var way []engine.Move
	s.Search = s.Stack.Jobs.Start(func(ctx context.Context) error {
		tried := -1
		for _, back := range lookBacks {
			n := max(len(played)-int(back/tick), 0)
			if n <= known || n == tried || ctx.Err() != nil {
				break
			}
			game := s.Level.Play.Start(s.From.Seed, s.From.Difficulty)
			for _, m := range played[:n] {
				game.Step(m, nil)
			}
			if win, err := solver.Solve(ctx, game, play.SearchLimits(ctx, longSeconds)); err == nil {
				way = slices.Concat(played[:n], win)
				break
			}
			tried = n
		}
		return ctx.Err()
	}, func(error) {
		if way != nil {
			c.keepWay(way)
			s.Stack.Reply("A way to win was found. Ask for a hint.")
		}
	})
}

func (c *controls) keepWay(way []engine.Move) {
	c.way = way
	c.screen.KeepSolution(way)
}

// movesOnWay returns how many of the moves played are those of the known win.
func (c *controls) movesOnWay() (n int) {
	for played := c.stage.Moves(); n < min(len(played), len(c.way)) && played[n] == c.way[n]; {
		n++
	}
	return n
}

// showWay stops the clock, and has a ghost show the first seconds of moves from the present position.
func (c *controls) showWay(moves []engine.Move, caption string) {
	game := c.stage.Game().Clone()
	// The ghost is seen before each move, so it needs one more to arrive.
	moves = append(slices.Clone(moves[:min(len(moves), int(hintLength/c.stage.Wait()))]), 0)
	ui.AwaitResult(c.screen.Stack, "Thinking", func(ctx context.Context) (stage.Ghost, error) {
		return stage.NewGhost(ctx, game, moves), nil
	}, func(ghost stage.Ghost) {
		c.screen.Helped, c.waiting, c.caption = true, true, caption+" "+goOnAdvice
		c.screen.StartClock()
		c.stage.ShowHint(ghost)
	})
}
