package cardscreen

import (
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/table"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// A round's end is shown for curtainTicks, and a last hasty pick cannot skip it.
const curtainTicks, unskippableTicks = 100, 40

// duelTerms is what a duel needs of whoever opens it.
type duelTerms struct {
	rounds int    // How many the run has, if it is part of one.
	about  string // Shown while paused.
	stake  string // What giving up costs. With none, the player is not asked twice.
	// done is called, with the duel on top, once the round's end has been shown.
	done func()
}

// duelScene plays one round.
type duelScene struct {
	duelTerms

	stage   *stage.Stage
	duel    *game.Duel
	table   *table.Table
	menu    *ui.Menu
	curtain int // Ticks since the round ended.
}

func newDuelScene(st *stage.Stage, duel *game.Duel, terms duelTerms) *duelScene {
	s := &duelScene{duelTerms: terms, stage: st, duel: duel, menu: ui.NewMenu(st)}
	s.table = table.New(st, duel.Round(), table.Setting{Round: duel.Stage().Round, Rounds: terms.rounds, Foe: duel.Foe()})
	s.menu.QuietFocus = true
	s.menu.OnBack = func() { _ = duel.Do(cards.Command{Action: cards.Clear}) } // Refused only once the round is over.
	st.Announce(st.Screen.Format("Find sets. The target is %d. ", duel.Round().View().Target) + "Against " + duel.Round().Enemy().Name + ".")
	return s
}

// ready holds a duel that has just been shown: paused if it is in mid-round,
// or else for a countdown.
func (s *duelScene) ready() {
	if s.duel.Round().Ticks() > 0 {
		s.stage.Pause()
	} else if s.Info().Pace == stage.RealTime {
		s.stage.Countdown()
	}
}

func (s *duelScene) Info() stage.Info {
	info := stage.Info{Name: "cards", Music: sound.CardsTheme, Pace: stage.RealTime}
	if round := s.duel.Round(); round.Over() {
		info.Pace = stage.Still
	} else if round.View().Untimed {
		info.Pace = stage.Turns
	}
	return info
}

func (s *duelScene) Layout(screen gfx.Screen) {
	s.table.Layout(screen)
	first, all := s.table.Controls(table.Hands{Do: s.duel.Do, ShowEnemy: s.showEnemy, ShowWeapons: s.showWeapons})
	if s.menu.Focused() == nil {
		s.menu.Focus(first)
	}
	s.menu.Set(all...)
}

func (s *duelScene) Update() {
	round, in := s.duel.Round(), s.stage.Input
	if round.Over() {
		skipped := s.curtain > unskippableTicks && (in.Pressed(input.Confirm) || in.Pressed(input.Back) || in.Pointer.Released)
		if s.curtain++; s.curtain > curtainTicks || skipped {
			s.done()
			return
		}
	} else {
		s.menu.Update()
		if !s.stage.Paused() && s.stage.Step() {
			s.duel.Tick()
		}
	}
	s.table.Update(round.TakeEvents())
}

func (s *duelScene) Draw(c *gfx.Canvas) {
	s.table.Draw(c)
	s.menu.Draw(c)
}

// Save implements [stage.Saver].
func (s *duelScene) Save() { s.duel.Save() }

// PauseMenu implements [stage.Pausable].
func (s *duelScene) PauseMenu() stage.Scene {
	return menus.Pause(s.stage, s.about, guide(),
		menus.Choice{Label: "Weapons", Icon: "crossed-swords", Stays: true, Do: s.showWeapons},
		menus.Choice{Label: "Give up", Icon: "flying-flag", Tone: look.Red, Do: s.giveUp})
}

func (s *duelScene) giveUp() {
	concede := func() {
		_ = s.duel.Do(cards.Command{Action: cards.Concede}) // A round that can be paused is still on.
		s.stage.Sound.Play(sound.Defeat)
		s.done()
	}
	if s.stake == "" {
		concede()
		return
	}
	menus.Confirm(s.stage, "Give up?", s.stake, "Give up", concede)
}

func (s *duelScene) showEnemy() {
	round := s.duel.Round()
	enemy := round.Enemy()
	s.stage.Push(enemySheet(s.stage, &enemy, dossier(&enemy, s.duel.Foe(), round.View().FreeHints)))
}

func (s *duelScene) showWeapons() {
	round := s.duel.Round()
	view := round.View()
	player := cards.Player{Character: round.Character(), Weapons: view.Weapons, Graces: view.Graces, Hints: view.Hints, Coins: view.Coins}
	s.stage.Push(weaponSheet(s.stage, player, view.Chances, view.Level))
}
