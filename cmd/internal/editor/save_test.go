package editor

import (
	"strings"
	"testing"
	"time"

	"rockfall/cmd/internal/saves"
)

func TestAWinIsStoredUntilTheMapChanges(t *testing.T) {
	u := newUser(t).open("P.X/...")
	u.use("Save")
	u.moves = "drur"
	u.tap("s")
	u.wantNotice("Won")
	u.wantOwn(1, "solution: drur\n")

	u.moves = "rr"
	u.use("Test")
	u.moves = "drru"
	u.tap("s")
	u.wantOwn(1, "solution: rr\n")

	u.tap("da")
	if strings.Contains(u.draft(), "solution") {
		t.Errorf("the solution outlived the map in %q", u.draft())
	}
	u.use("Undo")
	u.tap("b")
	u.use("Save")
	u.wantOwn(1, "solution: rr\n")
}

func TestTheSolverTries(t *testing.T) {
	for start, want := range map[string]string{
		"rules: sokoban/@$ .":    "Won",
		"P.D/.#./..X":            "Won",
		"rules: classic/#P.DX#":  "Won",
		"rules: sokoban/$@./   ": "This level cannot be won",
		"P#X":                    "Th",
	} {
		u := newUser(t).open(start)
		u.use("Auto")
		u.wantNotice(want)
		u.use("Save")
		if got := u.ownLevels()[0].Wins(); got != (want == "Won") {
			t.Errorf("%s: stored a win: %v", start, got)
		}
	}
}

func TestTheSolverCanBeCancelled(t *testing.T) {
	u := newUser(t).open("rules: classic/size: 40x22/P.O.O.O.O/.O.O.O.O###/......B.#X#/.O.O.O.O###")
	c := u.env.Stack.Top().(*canvas)
	u.env.Stack.Jobs.Virtual = false
	c.solve(c.doc.openedLevel)
	u.env.Stack.Update(time.Second)
	u.tap("b")
	if u.env.Stack.Top() != c || u.draft() != "" || strings.Contains(u.scene().Notice, "gave up") {
		t.Errorf("the top screen is %T, the draft %q, and the notice %q", u.env.Stack.Top(), u.draft(), u.scene().Notice)
	}
}

func TestACopyKeepsAClassicCavesProperties(t *testing.T) {
	u := newUser(t).open("rules: classic/author: Ann/time: 50 40 30 20 10/AmoebaTime: 7/size: 6x4/draw: Point 1 1 INBOX")
	u.tap("ra")
	u.use("Save")
	u.wantOwn(1, "author: Ann\n", "time: 50 40 30 20 10\n", "AmoebaTime: 7\n", "#P#..#\n")
}

func TestAFaultyLevelCanBeMended(t *testing.T) {
	u := newUser(t).open("PPX")
	u.tap("rrs")
	u.wantNotice("More than one player; paint Tuck")
	u.tap("a")
	u.use("Save")
	u.wantOwn(1, "P#X\n")
}

func TestUnsavedWorkSurvivesAPowerCut(t *testing.T) {
	u := newUser(t).open("name: First/P..X")
	u.use("Save")
	u.tap("r(rr") // no longer playable, and A is still down
	u.wait(autosaveEvery)
	u.cutPower()

	u.openHome()
	u.choose("Unsaved")
	u.wantMap("P###")
	u.use("Quit")
	u.tap("b")
	u.use("Gem")
	u.tap("ra")
	u.use("Save")
	u.wantOwn(1, "PD##\n")
	if u.draft() != "" {
		t.Errorf("after saving the draft is %q", u.draft())
	}
}

func TestAHalfTypedNameSurvivesSwitchingOff(t *testing.T) {
	u := newUser(t).open("P..X")
	u.use("More")
	u.choose("Name", "H", "i")
	u.switchOff()
	if got := u.draftsNow(); !strings.Contains(got, "name: Hi\n") {
		t.Errorf("the drafts are %q", got)
	}
}

func TestOpeningAnotherLevelAsksAboutTheDraft(t *testing.T) {
	for choice, want := range map[string]struct {
		shown string
		saved int
	}{
		"Go on with it":     {"P#X", 0},
		"Save it first":     {"PD", 1},
		"Discard it":        {"PD", 0},
		"Keep it for later": {"PD", 0},
	} {
		u := newUser(t).open("P.X")
		u.tap("ra")
		u.cutPower()
		u.open("PD").choose(choice)
		u.wantMap(want.shown)
		u.wantOwn(want.saved)
		if kept := u.draft() != ""; kept != (choice == "Go on with it" || choice == "Keep it for later") {
			t.Errorf("%s left the draft %q", choice, u.draft())
		}
	}
}

func TestAnUnreadableDraftIsNotDropped(t *testing.T) {
	u := newUser(t)
	u.env.Drafts.ReplaceDraft(nil, []byte("???"))
	u.open("PD").tap("a")
	u.tap("ra")
	if !strings.HasSuffix(u.draft(), "P#\n???") {
		t.Errorf("the drafts are %q", u.draft())
	}
}

func TestTheDraftsOfTwoCopiesAreBothOffered(t *testing.T) {
	a, b := newUser(t), newUser(t)
	first, second := saves.Open(a.data), saves.Open(a.data)
	a.env.Drafts, b.env.Drafts = first, second
	a.open("name: Same/P...X").tap("ra")
	a.switchOff()
	first.Close()
	// On its way, B's draft is for a while the same as A's.
	b.open("name: Same/P...X").tap("ra")
	b.wait(autosaveEvery)
	b.tap("ra")
	b.switchOff()
	second.Close()

	third := saves.Open(a.data)
	defer third.Close()
	a.env.Drafts = third
	a.openHome()
	a.tap("da")
	a.wantMap("P#..X")
	a.use("Save", "Quit")
	a.choose("Unsaved")
	a.wantMap("P##.X")
}

func TestLevelsOfOneNameHaveTheirPictures(t *testing.T) {
	u := withFile(t, mark+"name: Twin\nP.X\n\n---\nname: Twin\nPDX\n")
	u.choose("Delete a level")
	for _, want := range []string{"P.X", "PDX"} {
		if got := strings.Join(u.scene().Panel.Map.Rows(), "/"); got != want {
			t.Errorf("the picture is %q, want %q", got, want)
		}
		u.tap("d")
	}
}

func TestLeaving(t *testing.T) {
	for choice, saved := range map[string]int{"Save": 1, "Keep for later": 0, "Discard": 0} {
		u := newUser(t).open("P.X")
		u.tap("ra")
		u.use("Quit")
		u.choose(choice)
		u.wantOwn(saved)
		if kept := u.draft() != ""; u.env.Stack.Top() != u.title || kept != (choice == "Keep for later") {
			t.Errorf("%s left %T on top, and the draft %q", choice, u.env.Stack.Top(), u.draft())
		}
	}
}

func TestOwnLevelsAreEditedInPlaceAndCopiesAreNot(t *testing.T) {
	u := newUser(t)
	u.openHome()
	for range 2 {
		u.choose("New level", "Arcade cave")
		u.use("Save")
		u.use("Quit")
	}
	u.choose("My levels", "My cave")
	u.tap("ra")
	u.use("Save")
	u.use("Quit")
	u.wantOwn(2, "name: My cave\n", "name: My cave 2\n", "#P#.")

	u.choose("Copy a level", "My cave")
	u.use("Save")
	u.wantOwn(3, "name: My cave 3\n")
}

func TestADraftNeverReplacesADifferentLevel(t *testing.T) {
	u := newUser(t).open("P.X")
	u.use("Save")
	u.tap("ra")
	draft := u.env.Drafts

	u = newUser(t).open("PD")
	u.use("Save")
	u.env.Drafts = draft
	u.cutPower()
	u.openHome()
	u.choose("Unsaved")
	u.use("Save")
	u.wantOwn(2, "PD\n", "P#X\n")
}

// withTwoLevels saves two levels that play alike, and leaves a change to the
// second unsaved.
func withTwoLevels(t *testing.T) *user {
	u := newUser(t)
	u.openHome()
	u.choose("New level", "Arcade cave")
	u.use("Save", "Quit")
	u.choose("New level", "Arcade cave")
	u.use("Save")
	u.tap("a")
	u.use("Quit")
	u.choose("Keep for later")
	return u
}

func TestDeletingAsksAndCanBeTakenBack(t *testing.T) {
	u := withTwoLevels(t)
	u.choose("Delete a level", "My cave")
	u.tap("a")
	u.wantOwn(2)
	u.choose("My cave", "Delete it")
	u.wantOwn(1, "name: My cave 2\n")

	u.choose("Deleted levels", "My cave", "Bring it back")
	u.wantOwn(2, "name: My cave\n")
}

func TestTheDraftFollowsItsLevelThroughADeletion(t *testing.T) {
	for deleted, left := range map[string]int{"My cave": 1, "My cave 2": 2} {
		u := withTwoLevels(t)
		u.choose("Delete a level", deleted, "Delete it", "Unsaved")
		u.use("Save")
		u.wantOwn(left, "name: My cave 2\n", "#P#.")
	}
}

func TestAWinSaysWhetherItIsSaved(t *testing.T) {
	u := newUser(t).open("PX")
	u.moves = "r"
	u.tap("s")
	u.wantNotice("Won! Save the level")
	u.use("Save", "Test")
	u.wantNotice("Won! The solution is saved")
}

func TestASavedLevelStillNeedsAllItsGems(t *testing.T) {
	for _, start := range []string{"rules: classic/P.X", "rules: classic/PDX", "P.X", "PDX"} {
		u := newUser(t).open(start)
		u.use("Save", "Quit")
		u.openHome()
		u.choose("My levels", "Level 1")
		u.use("More")
		u.reach("Gems needed")
		if p := u.scene().Panel; p.Items[p.Selected].Value != "all" {
			t.Errorf("%s needs %s gems", start, p.Items[p.Selected].Value)
		}
	}
}
