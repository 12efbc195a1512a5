package cardscreen

import (
	"fmt"
	"time"

	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const lossOfRun = "The run ends here, and cannot be continued."

// runFlow leads through a run. It has one scene on the stage at a time: that
// of the run's phase.
type runFlow struct {
	stage *stage.Stage
	run   *game.Cards
}

// startRun starts a run, in the place of the top scene if replacing is set. It
// asks first if that would end a saved run.
func startRun(st *stage.Stage, options cards.RunOptions, replacing bool) {
	start := func() {
		run, err := game.StartCards(st.Profile, options)
		if err != nil {
			menus.Problem(st, "That did not start", err)
			return
		}
		if replacing {
			st.Pop()
		}
		runFlow{st, run}.enter(st.Push)
		offerTutorial(st)
	}
	saved, ok := game.ResumeCards(st.Profile)
	if !ok {
		start()
		return
	}
	menus.Confirm(st, "Start afresh?", fmt.Sprintf("Your saved run, in round %d, will end.", saved.View().Round), "Start afresh", func() {
		saved.End()
		start()
	})
}

// playDaily goes on with a day's run if that is the saved one, and otherwise starts it.
func playDaily(st *stage.Stage, day time.Time) {
	options := cards.Daily(day)
	if saved, ok := game.ResumeCards(st.Profile); ok && saved.View().Daily == options.Daily {
		runFlow{st, saved}.enter(st.Push)
		return
	}
	startRun(st, options, false)
}

func resumeRun(st *stage.Stage) {
	if run, ok := game.ResumeCards(st.Profile); ok {
		runFlow{st, run}.enter(st.Push)
	}
}

// scene returns the screen for the run's phase.
func (f runFlow) scene() stage.Scene {
	view := f.run.View()
	switch view.Phase {
	case cards.Choosing:
		return newChooseScene(f)
	case cards.Fighting:
		return newDuelScene(f.stage, f.run.Duel(), duelTerms{rounds: view.Rounds, about: describeRun(&view), stake: lossOfRun, done: f.advance})
	case cards.Spoils:
		fight := &view.Fights[len(view.Fights)-1]
		if fight.Slain() {
			f.stage.Sound.Play(sound.Unlock)
		}
		return resultSheet(f.stage, fight.Result, &fight.Foe.Enemy, &fight.Foe, ui.Button("Continue", "", look.Primary, f.proceed))
	case cards.LevelUp, cards.Shopping:
		return newShopScene(f)
	case cards.Victory:
		return f.victorySheet()
	default:
		return f.summarySheet()
	}
}

// enter shows the screen for the run's phase, and whatever must come before play.
func (f runFlow) enter(show func(stage.Scene)) {
	scene := f.scene()
	show(scene)
	switch scene := scene.(type) {
	case *duelScene:
		scene.ready()
	case *chooseScene:
		scene.introduce()
	}
}

// advance replaces the run's scene, which must be on top, with that of its phase.
func (f runFlow) advance() { f.enter(f.stage.Replace) }

// do makes a move, and goes on to the next screen if it leads there. It
// reports whether the move was made.
func (f runFlow) do(move cards.Move, index int) bool {
	phase := f.run.View().Phase
	if err := f.run.Do(cards.RunCommand{Move: move, Index: index}); err != nil {
		f.stage.Sound.Play(sound.Refuse)
		f.stage.Toast(gfx.Capital(err.Error()) + ".")
		return false
	}
	if f.run.View().Phase != phase {
		f.advance()
	}
	return true
}

func (f runFlow) proceed() { f.do(cards.Continue, 0) }

// retire ends the run by choice, and sums it up.
func (f runFlow) retire() {
	f.run.End()
	f.stage.Replace(f.summarySheet())
}

func (f runFlow) showWeapons() {
	view := f.run.View()
	f.stage.Push(weaponSheet(f.stage, view.Player, chancesOf(view.Kit), view.Level))
}

// describeRun gives what is needed to play a run again.
func describeRun(view *cards.RunView) string {
	if view.Daily != "" {
		return fmt.Sprintf("Daily run of %s · Seed %d", view.Daily, view.Seed)
	}
	return fmt.Sprintf("%s · %s · Seed %d", view.Player.Character.Name, gfx.Capital(view.Difficulty.String()), view.Seed)
}
