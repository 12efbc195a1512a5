// Package cardscreen holds the screens of the card game: its menu, the duel,
// the steps of a run, practice, the tutorial and the bestiary.
package cardscreen

import (
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Open shows the mode's own menu.
func Open(st *stage.Stage) { st.Push(newMenuScene(st)) }

// Continue resumes the saved run or practice above the mode's menu, paused if
// it is in mid-round.
func Continue(st *stage.Stage) {
	Open(st)
	if last, _ := st.Profile.LastPlayed(); last.Practice {
		showPractice(st)
	} else {
		resumeRun(st)
	}
}

// Quick starts a run against its first enemy, skipping menus and tutorials. A
// saved run that has won a round is kept, and the new one is then not saved.
func Quick(st *stage.Stage) error {
	profile := st.Profile
	if saved, ok := game.ResumeCards(profile); ok && len(saved.View().Fights) > 0 {
		profile = game.MemoryProfile()
		st.Toast("Your saved run is kept, so this one will not be saved.")
	}
	run, err := game.StartCards(profile, cards.RunOptions{Seed: st.Seed(), Difficulty: cards.Medium})
	if err != nil {
		return err
	}
	if err := run.Do(cards.RunCommand{Move: cards.Choose}); err != nil {
		return err
	}
	st.Push(runFlow{st, run}.scene())
	return nil
}

// Encounter plays a duel of an adventure above the top scene, paused if it is
// in mid-round. Stake says what giving up costs. Once the player has seen the
// result, the duel's scenes are gone and done is called.
func Encounter(st *stage.Stage, duel *game.Duel, stake string, done func()) {
	playSingle(st, duel, stake, ui.Button("Continue", "", look.Primary, func() {
		st.Pop()
		done()
	}))
}

// playSingle plays a duel outside a run, and puts its result, with some buttons, in its place.
func playSingle(st *stage.Stage, duel *game.Duel, stake string, buttons ...*ui.Control) {
	scene := newDuelScene(st, duel, duelTerms{stake: stake, done: func() {
		st.Replace(resultSheet(st, duel.Round().Result(), new(duel.Round().Enemy()), nil, buttons...))
	}})
	st.Push(scene)
	if duel.Round().Ticks() > 0 || !offerTutorial(st) {
		scene.ready()
	}
}
