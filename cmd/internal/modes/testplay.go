package modes

import (
	"context"

	"rockfall/cmd/internal/play"
	"rockfall/cmd/internal/ui"
	"rockfall/hal"
	"rockfall/levels"
	"rockfall/render/scene"
)

// testPlay is the editor's test of a level, outside any run or save.
type testPlay struct {
	*play.App
	level *levels.Level
	won   func(levels.Solution)
	tried bool
}

// Test plays a level over the editor. It calls won at the moment of a win, so
// that switching off during the banner loses nothing.
func Test(app *play.App, level *levels.Level, won func(levels.Solution)) {
	app.Begin(&testPlay{App: app, level: level, won: won})
}

func (t *testPlay) Next(ctx context.Context) (play.Try, error) {
	try := newTry(ctx, t.App, t.level, t.Saves.Settings().Difficulty)
	try.StartLeaves = true
	if !t.tried {
		try.Opening = ui.Name(hal.Start) + " goes back to the editor"
	}
	t.tried = true
	return try, nil
}

func (t *testPlay) End()                              {}
func (t *testPlay) Update(*play.Screen)               {}
func (t *testPlay) Save(*play.Screen)                 {}
func (t *testPlay) ShowWin(*play.Screen)              { t.Stack.Pop() }
func (t *testPlay) Failure(*play.Screen) play.Failure { return play.Failure{} }
func (t *testPlay) Lost(*play.Screen)                 {}

func (t *testPlay) Won(s *play.Screen) bool {
	t.won(s.Win().Solution())
	return false
}

func (t *testPlay) Gauges(gauges []scene.Gauge, _ *play.Screen) []scene.Gauge { return gauges }

func (t *testPlay) Choices(*play.Screen) []ui.Choice {
	return t.Stack.Closing(ui.Action("Back to the editor", t.Stack.Pop))
}
