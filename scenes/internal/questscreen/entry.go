// Package questscreen holds the screens of adventures, the campaign included:
// exploring, dice fights, endings, saved games, and the hand-over to duels and arenas.
//
// Every button sends a line of text to [game.Quest], just as typing does, and the
// scenes then show what the rules report. None of them decides anything.
package questscreen

import (
	"cmp"
	"io/fs"

	"trifuse/game"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
)

// Open shows the Adventure menu.
func Open(st *stage.Stage) { st.Push(newShelfScene(st)) }

// OpenCampaign starts or resumes the campaign.
func OpenCampaign(st *stage.Stage) { Continue(st, game.Campaign) }

// Continue resumes an adventure, or starts it if there is nothing to resume.
func Continue(st *stage.Stage, id string) {
	if err := open(st, id, resuming(st)); err != nil {
		showLoadError(st, err)
	}
}

// Quick plays the adventure in a folder or zip, or with no path the campaign.
// A seed that was asked for outranks an unfinished game with another.
func Quick(st *stage.Stage, path string) error {
	options := resuming(st)
	options.Seeded = st.Seeded()
	return open(st, path, options)
}

func open(st *stage.Stage, id string, options game.QuestOptions) error {
	q, err := game.OpenQuest(st.Profile, cmp.Or(id, game.Campaign), options)
	if err == nil {
		begin(st, q)
	}
	return err
}

// QuickCampaign plays the campaign, skipping menus.
func QuickCampaign(st *stage.Stage) error { return Quick(st, game.Campaign) }

// QuickFight starts the fight with the Cave Goblin.
func QuickFight(st *stage.Stage) error {
	q, err := game.OpenGoblinFight(st.Profile, int64(st.Seed()))
	if err == nil {
		begin(st, q)
	}
	return err
}

// OpenDropped plays an adventure that was dropped on the window: a folder, a zip or Lua files.
func OpenDropped(st *stage.Stage, files fs.FS) error {
	q, err := game.OpenDroppedQuest(st.Profile, files, resuming(st))
	if err == nil {
		begin(st, q)
	}
	return err
}

func resuming(st *stage.Stage) game.QuestOptions {
	return game.QuestOptions{Seed: int64(st.Seed()), Resume: true, Autosave: true}
}

func showLoadError(st *stage.Stage, err error) { menus.Problem(st, "That did not open", err) }
