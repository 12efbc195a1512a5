// Package arenascreen holds the screens of the bomber arena: the lobby, a
// round in play or being watched, and its results.
//
// A field draws a round and sounds its events. A playScene adds steering to
// one, and a spectacle a replay or bots. Results are sheets laid over it.
package arenascreen

import (
	"trifuse/game"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
)

// lessonMark is how the profile remembers that the controls have been taught.
const lessonMark = "arena.lesson"

// Open shows the lobby.
func Open(st *stage.Stage) { openLobby(st) }

// Continue resumes the saved game, paused. With none it shows the lobby.
func Continue(st *stage.Stage) {
	if mode := openLobby(st).mode; mode.Bout() != nil {
		playRound(st, mode)
	}
}

// Quick starts the default match, with no lobby and no countdown. An unfinished
// game that has got past its first round is kept, and the new one is then not saved.
func Quick(st *stage.Stage) error {
	mode := openLobby(st).mode
	if unfinished(mode) && mode.Match().Played > 0 {
		mode = game.OpenArena(game.MemoryProfile())
		st.Toast("Your unfinished game is kept, so this one will not be saved.")
	}
	if err := mode.Start(game.DefaultArenaSetup(), st.Seed()); err != nil {
		return err
	}
	for bout := mode.Bout(); bout.Countdown() > 0; {
		bout.Tick(nil)
	}
	playRound(st, mode)
	return nil
}

// OpenMap keeps a player's map file, and opens the lobby with it chosen.
func OpenMap(st *stage.Stage, file string, data []byte) error {
	mode := game.OpenArena(st.Profile)
	added, err := mode.AddMap(file, data)
	if err != nil {
		return err
	}
	l := newLobby(st, mode)
	l.setup.Map = added.ID
	l.changed()
	st.Push(l)
	st.Toast("The map “" + added.Name + "” is now in your list.")
	return nil
}

// Encounter plays one round for a story, and teaches the controls the first
// time. A round that is already under way opens paused. Once the player has
// seen the result, it takes its scenes away and calls done.
func Encounter(st *stage.Stage, bout *game.Bout, done func()) {
	p := newPlay(st, bout, bout.Title(), game.ArenaSetup{})
	p.quit = menus.Choice{Label: "Give up", Icon: "flying-flag", Stays: true, Do: func() {
		menus.Confirm(st, "Give up?", "It counts as losing this arena.", "Give up", func() {
			bout.GiveUp()
			st.Pop()
		})
	}}
	p.results = func() *sheet {
		results := p.goalResults(bout.Outcome())
		results.button("Continue", "play-button", func() {
			st.Leave(p)
			done()
		})
		return results
	}
	p.open()
	if bout.View().Tick() == 0 && !bout.Decided() && !st.Profile.Seen(lessonMark) {
		lesson := p.lesson()
		lesson.button("Ready", "play-button", func() {
			st.Profile.MarkSeen(lessonMark)
			st.Pop()
		})
		lesson.open()
	}
}
