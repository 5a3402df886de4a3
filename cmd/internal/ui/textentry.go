package ui

import (
	"strings"
	"unicode/utf8"

	"rockfall/hal"
	"rockfall/render/scene"
)

const (
	keyColumns = 10
	// keyCharacters and the four command keys fill five rows.
	keyCharacters = "abcdefghijklmnopqrstuvwxyz-'.,1234567890!?&+()"

	// A search ignores case and punctuation, so it has fewer keys to cross.
	searchColumns    = 8
	searchCharacters = "abcdefghijklmnopqrstuvwxyz0123456789"
)

// A TextEntry takes a line of text from an on-screen keyboard or a real one.
type TextEntry struct {
	Menu
	changed   func(text string) // set only for a search
	original  string
	maxLength int
	done      func(text string)
	capitals  bool // for the next letter
	closed    bool // by the player
	untouched bool // the first key replaces the original text
}

// AskText opens a text entry. It closes and calls done when the player has
// finished, and asks before it drops anything that was typed.
func (s *Stack) AskText(title, text string, maxLength int, done func(text string)) *TextEntry {
	t := &TextEntry{Menu: s.Menu(scene.Page, title), original: text, maxLength: maxLength, done: done, capitals: true, untouched: true}
	t.Columns, t.Entry, t.Back = keyColumns, scene.Entry{Shown: true, Text: text}, t.back
	t.Hints = []scene.Hint{s.Hint(hal.B, "Erase"), s.Hint(hal.Start, "Done")}
	t.setKeys()
	s.Push(t)
	return t
}

// AskSearch opens a text entry for words to search for. It calls changed after every key.
func (s *Stack) AskSearch(title, text string, changed, done func(text string)) *TextEntry {
	const maxLength = 40
	t := s.AskText(title, text, maxLength, done)
	t.Columns, t.changed = searchColumns, changed
	t.setKeys()
	return t
}

// Handle implements [Screen].
func (t *TextEntry) Handle(in Input) {
	switch {
	case in.Pressed(hal.Start):
		t.finish()
	case in.Kind == Repeat && in.Button == hal.B:
		t.erase()
	default:
		t.Menu.Handle(in)
	}
}

// Type implements [Typist].
func (t *TextEntry) Type(key rune) {
	switch key {
	case hal.KeyErase:
		t.erase()
	case hal.KeyEnter:
		t.finish()
	case hal.KeyEscape:
		t.cancel()
	default:
		t.write(string(key))
	}
}

func (t *TextEntry) setKeys() {
	characters := keyCharacters
	if t.changed != nil {
		characters = searchCharacters
	} else if t.capitals {
		characters = strings.ToUpper(characters)
	}
	var keys []Choice
	for _, c := range strings.Split(characters, "") {
		keys = append(keys, Action(c, func() { t.write(c) }))
	}
	space := Action("␣", func() { t.write(" ") })
	if t.changed != nil {
		t.SetChoices(append(keys, space)...)
		return
	}
	t.SetChoices(append(keys,
		Action("Aa", func() {
			t.capitals = !t.capitals
			t.setKeys()
		}),
		space,
		Action("⌫", t.erase),
		Action("OK", t.finish))...)
}

func (t *TextEntry) write(c string) {
	if t.untouched && c != " " {
		t.Entry.Text = ""
	}
	if utf8.RuneCountInString(t.Entry.Text) < t.maxLength {
		t.setText(t.Entry.Text + c)
	}
}

func (t *TextEntry) erase() {
	_, width := utf8.DecodeLastRuneInString(t.Entry.Text)
	t.setText(t.Entry.Text[:len(t.Entry.Text)-width])
}

func (t *TextEntry) setText(text string) {
	t.Entry.Text, t.untouched, t.capitals = text, false, text == ""
	t.setKeys()
	if t.changed != nil {
		t.changed(text)
	}
}

// back erases a character, or leaves if there is none. With a keyboard, B can
// only be a click on the hint for Esc.
func (t *TextEntry) back() {
	if t.Entry.Text == "" || t.stack.KeyboardInUse {
		t.cancel()
	} else {
		t.erase()
	}
}

// cancel asks first if text would be lost. A search is not worth keeping.
func (t *TextEntry) cancel() {
	if t.Entry.Text == "" || t.Entry.Text == t.original || t.changed != nil {
		t.close()
		return
	}
	t.stack.Ask(t.Title, "Keep \""+t.Entry.Text+"\"?", Action("Keep it", t.finish), Action("Discard it", t.close))
}

func (t *TextEntry) close() {
	t.closed = true
	t.stack.Pop()
}

// Leave implements [Leaver]. What was typed is kept if the console shuts down first.
func (t *TextEntry) Leave() {
	if !t.closed && t.changed == nil {
		t.done(strings.TrimSpace(t.Entry.Text))
	}
}

func (t *TextEntry) finish() {
	t.close()
	t.done(strings.TrimSpace(t.Entry.Text))
}
