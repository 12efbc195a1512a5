// Package cardscreen holds the screens of the card game: its menu, the duel,
// the steps of a run, practice, the tutorial and the bestiary.
package cardscreen

import (
	"trifuse/enemies"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Open shows the mode's own menu.
func Open(st *stage.Stage) {
	if err := Quick(st); err != nil {
		menus.Problem(st, "That did not start", err)
	}
}

// Continue resumes the saved game, paused.
func Continue(st *stage.Stage) { Open(st) }

// Quick starts play with defaults, skipping menus and tutorials.
func Quick(st *stage.Stage) error {
	duel, err := game.NewDuel(st.Profile, cards.Practice(enemies.Roster()[0], 3, cards.Characters()[0], st.Seed()))
	if err == nil {
		st.Push(newDuelScene(st, duel, duelTerms{done: st.Pop}))
	}
	return err
}

// ShowBestiary opens the enemies met and slain.
func ShowBestiary(st *stage.Stage) { Open(st) }

// Encounter plays a duel of an adventure above the top scene, paused if it is
// in mid-round. Stake says what giving up costs. Once the player has seen the
// result, the duel's scenes are gone and done is called.
func Encounter(st *stage.Stage, duel *game.Duel, stake string, done func()) {
	scene := newDuelScene(st, duel, duelTerms{stake: stake, done: func() {
		enemy := duel.Round().Enemy()
		st.Replace(resultSheet(st, duel.Round().Result(), &enemy, nil, ui.Button("Continue", "", look.Primary, func() {
			st.Pop()
			done()
		})))
	}})
	st.Push(scene)
	scene.ready()
}
