package arenascreen

import (
	"fmt"

	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
)

// matchRound is a round of the lobby's game: a match, or a solo climb.
type matchRound struct {
	*playScene

	mode *game.Arena
}

// playRound opens the game's current round, above the lobby.
func playRound(st *stage.Stage, mode *game.Arena) { newRound(st, mode).open() }

func newRound(st *stage.Stage, mode *game.Arena) matchRound {
	setup := mode.Playing()
	r := matchRound{newPlay(st, mode.Bout(), roundTitle(mode), setup), mode}
	r.results = r.soloResults
	if !setup.Solo() {
		r.score, r.results = mode.Match(), r.scoreboard
		if setup.Rules == arena.Classic && setup.Map == "" {
			r.briefing = fmt.Sprintf("Level %d · %s", mode.Level(), r.briefing)
		}
	}
	r.quit = menus.Choice{Label: "End game", Icon: "flying-flag", Stays: true, Do: func() {
		menus.Confirm(st, "End the game?", "Its score is thrown away, and you go back to the lobby.", "End game", func() {
			mode.Abandon()
			st.Leave(r.playScene)
		})
	}}
	return r
}

// unfinished reports whether there is a game to go back to.
func unfinished(mode *game.Arena) bool { return mode.Bout() != nil && !mode.Match().Over }

func roundTitle(mode *game.Arena) string {
	switch setup, played := mode.Playing(), mode.Match().Played; {
	case setup.Solo() && setup.Map != "":
		return "Solo"
	case setup.Solo():
		return fmt.Sprintf("Level %d", mode.Level())
	case mode.Bout().Decided():
		return fmt.Sprintf("Round %d", played)
	default:
		return fmt.Sprintf("Round %d", played+1)
	}
}

func (r matchRound) scoreboard() *sheet {
	r.score = r.mode.Match()
	s := r.matchResults(r.bout.Outcome())
	if r.score.Over {
		return r.offer(s, "Rematch", "cycle")
	}
	return r.offer(s, "Next round", "play-button")
}

func (r matchRound) soloResults() *sheet {
	outcome, level := r.bout.Outcome(), r.mode.Level()
	s, won := r.goalResults(outcome), outcome.State == arena.Won
	climbing := r.mode.Playing().Map == ""
	if climbing && won {
		s.rows = append(s.rows, ladderRow(level))
	} else if climbing {
		s.rows = append(s.rows, ladderRow(level-1))
	}
	switch {
	case !won:
		return r.offer(s, "Try again", "cycle")
	case !r.mode.Match().Over:
		return r.offer(s, "Next level", "play-button")
	case climbing:
		s.title, s.cue, s.confetti = "The garden is clear!", sound.Victory, sprite.Crown
	}
	return r.offer(s, "Play again", "cycle")
}

// offer finishes a sheet of results with any record, a way on and a way back.
func (r matchRound) offer(s *sheet, label, icon string) *sheet {
	st := r.stage
	if r.mode.NewRecord() {
		s.caption, s.hue = "A new record!", look.GoldHue
		st.Sound.Play(sound.Unlock)
	}
	s.button(label, icon, func() {
		st.Leave(r.playScene)
		if err := r.mode.Next(); err != nil {
			menus.Problem(st, "That did not start", err)
			return
		}
		next := newRound(st, r.mode)
		next.steering.grip, next.steering.inUse = r.steering.grip, r.steering.inUse
		next.open()
	})
	s.button("Lobby", "return-arrow", func() {
		if r.mode.Match().Over {
			r.mode.Abandon()
		}
		st.Leave(r.playScene)
	})
	return s
}
