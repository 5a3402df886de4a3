package modes_test

import (
	"context"
	"fmt"
	"image"
	"testing"
	"time"

	"rockfall/cmd/internal/modes"
	"rockfall/cmd/internal/play"
	"rockfall/cmd/internal/saves"
	"rockfall/cmd/internal/ui"
	"rockfall/engine"
	"rockfall/hal"
	"rockfall/levels"
	"rockfall/render/scene"
)

// A lane is a toy rule set with no clock: walk right to its end.
type lane struct{ length, at int }

func (l lane) Rules() engine.Rules                   { return "lane" }
func (l lane) Size() image.Point                     { return image.Pt(l.length, 1) }
func (l lane) Hash() string                          { return fmt.Sprintf("%032x", l.length) }
func (l lane) Start(uint32, int) engine.Game         { return &l }
func (l lane) Pace() engine.Pace                     { return engine.Pace{} }
func (l lane) Clone() engine.Game                    { return &l }
func (l *lane) CopyFrom(src engine.Game)             { *l = *src.(*lane) }
func (l *lane) Step(m engine.Move, _ *engine.Events) { l.at = max(l.at+m.Dir().Delta().X, 0) }

func (l lane) State() engine.State {
	state := engine.State{Player: image.Pt(l.at, 0), Moves: l.at}
	if l.at == l.length-1 {
		state.Status = engine.Won
	}
	return state
}

func (l lane) Grid() engine.Grid {
	cells := make([]engine.Tile, l.length)
	cells[l.at] = 1
	return engine.Grid{Size: l.Size(), Cells: cells, Tiles: []engine.TileInfo{{Look: engine.LookFloor}, {Look: engine.LookHeroOnFloor}}}
}

type laneStyle struct{}

func (laneStyle) Traits() play.Traits                       { return play.Traits{Name: "Lanes", Whole: true} }
func (laneStyle) Controls(s *play.Screen) play.Controls     { return laneControls{s} }
func (laneStyle) Result(w saves.Win) string                 { return fmt.Sprint(w.Steps, " paces") }
func (laneStyle) Par(levels.Par) string                     { return "" }
func (laneStyle) Lead(_, _ saves.Win) string                { return "" }
func (laneStyle) Lesson(*levels.Level) string               { return "" }
func (laneStyle) Help(func(hal.Button) string) []scene.Item { return []scene.Item{{Label: "Pace"}} }

func (laneStyle) Gauges(gauges []scene.Gauge, state engine.State, _ levels.Par) []scene.Gauge {
	return append(gauges, scene.Gauge{Icon: scene.IconMoves, Value: state.Moves})
}

type laneControls struct{ screen *play.Screen }

func (c laneControls) Update(dt time.Duration)   { c.screen.Stage.Hold(dt) }
func (laneControls) LetGo()                      {}
func (laneControls) Waiting() bool               { return false }
func (laneControls) Describe(*scene.Scene)       {}
func (laneControls) Choices() (_, _ []ui.Choice) { return nil, nil }

func (c laneControls) Handle(in ui.Input) {
	if stage := c.screen.Stage; in.Pressed(hal.B) {
		stage.Rewind(len(stage.Moves()) - 1)
	} else if in.Step() != engine.Still {
		stage.Step(in.Step().Move())
	}
}

// ladder is a toy mode: lanes that grow longer, up to four cells.
type ladder struct {
	*play.App
	game saves.Game
}

func (l *ladder) Next(context.Context) (play.Try, error) {
	if l.game.Depth > 4 {
		return play.Try{}, play.ErrEnd
	}
	level := &levels.Level{Name: "Rung", Rules: "lane", Play: lane{length: l.game.Depth}}
	return play.Try{Level: level, From: l.game.Position}, nil
}

func (l *ladder) Save(s *play.Screen) {
	l.game.Position = s.Position()
	l.game.ID = l.Saves.SaveGame(l.game)
}

func (l *ladder) Won(*play.Screen) bool {
	l.game.Depth, l.game.Position = l.game.Depth+1, saves.Position{}
	return false
}

func (l *ladder) End()                              { l.Stack.Notify("The top!") }
func (l *ladder) Update(*play.Screen)               {}
func (l *ladder) ShowWin(s *play.Screen)            { s.PlayNext() }
func (l *ladder) Failure(*play.Screen) play.Failure { return play.Failure{} }
func (l *ladder) Lost(*play.Screen)                 {}
func (l *ladder) Choices(*play.Screen) []ui.Choice  { return []ui.Choice{ui.Action("Look down", nil)} }

func (l *ladder) Gauges(gauges []scene.Gauge, _ *play.Screen) []scene.Gauge {
	return append(gauges, scene.Gauge{Icon: scene.IconDepth, Value: l.game.Depth})
}

func TestARuleSetAndAModeAreAddedThroughTheTablesAlone(t *testing.T) {
	data := t.TempDir()
	switchOn := func() *rig {
		r := atTitle(t, data, meadow)
		r.Styles["lane"] = laneStyle{}
		r.Resumers["ladder"] = func(_ context.Context, e *play.App, game *saves.Game) (play.Mode, error) {
			return &ladder{e, *game}, nil
		}
		return r
	}
	r := switchOn()
	r.Begin(&ladder{r.App, saves.Game{Mode: "ladder", Depth: 3}})
	r.tap(hal.Right, hal.Right)
	r.wait(2 * time.Second)
	r.tap(hal.Right, hal.Right, hal.B, hal.Start)
	want(r, "the mode's choice is in pause", r.offers("Look down"), true)
	r.shutDown()

	r = switchOn()
	defer r.shutDown()
	r.choose("Continue")
	want(r, "the style's gauge and the mode's", [2]int{r.gauge(scene.IconMoves), r.gauge(scene.IconDepth)}, [2]int{1, 4})
	r.tap(hal.Right, hal.Right)
	r.wait(2 * time.Second)
	r.says("The top!")

	// The modes that there are play the new rules too.
	var won levels.Solution
	modes.Test(r.App, &levels.Level{Rules: "lane", Play: lane{length: 2}}, func(s levels.Solution) { won = s })
	r.tap(hal.Right)
	want(r, "the editor's solution, while the banner still shows", engine.FormatMoves(won.Moves), "r")
	r.tap(hal.A)
	r.choose("Settings")
	r.choose("Controls")
	r.says("Pace")
}
