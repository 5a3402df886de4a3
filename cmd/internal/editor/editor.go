// Package editor is the level editor: screens that make a level of any rule
// set with the stick and two buttons, or a mouse, and save it to the player's
// own pack.
//
// A document is the level being made, with its undo history and its autosaved
// draft. The canvas shows it and paints on it; most other screens are dialogs
// over the canvas. All that differs between rule sets is in the table ruleSets.
// Whatever reads a file, or builds or plays a level, is a job, and works on a
// copy of the draft.
package editor

import (
	"rockfall/cmd/internal/library/own"
	"rockfall/cmd/internal/ui"
	"rockfall/levels"
	"rockfall/render/scene"
)

// Env is what the editor needs of the game around it.
type Env struct {
	Stack  *ui.Stack
	Own    *own.Store
	Drafts Drafts
	// ChooseLevel lets the player pick any level. It leaves its screens open.
	ChooseLevel func(title string, chosen func(*levels.Level))
	// Tint gives the colours that a level is played in.
	Tint func(*levels.Level) scene.Tint
	// Test plays a level over the editor. It calls won at the moment of a win.
	Test func(l *levels.Level, won func(levels.Solution))
}

// Drafts keeps the text of unsaved levels through a power cut. It never waits for the disk.
type Drafts interface {
	// Drafts returns them all, the latest first.
	Drafts() [][]byte
	// ReplaceDraft forgets one draft and keeps another. Either may be nil.
	ReplaceDraft(old, text []byte)
}

// Open starts the editor on a copy of a level. With nil it offers a new level,
// the player's own levels, a copy of any other, and unsaved work.
func Open(env Env, from *levels.Level) {
	if from == nil {
		env.Stack.Push(&home{Menu: env.Stack.Menu(scene.Page, "Editor"), env: env})
		return
	}
	env.editCopy(env.Stack.Top(), from)
}
