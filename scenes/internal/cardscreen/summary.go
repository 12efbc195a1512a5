package cardscreen

import (
	"fmt"
	"slices"
	"strings"

	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

func (f runFlow) victorySheet() stage.Scene {
	view := f.run.View()
	endless := ui.Button("Play on", "ouroboros", look.Primary, f.proceed)
	s := sheet{
		name: "run-won", title: "Victory!", mood: triumph, portrait: characterPortrait(&view.Player.Character),
		buttons: []*ui.Control{endless, ui.Button("Retire", "crown", look.Violet, f.retire)}, undecided: true,
	}
	headline := fmt.Sprintf("You won all *%d* rounds on %s.", view.Rounds, gfx.Capital(view.Difficulty.String()))
	notes := append(f.honours(), enemies.Trait{
		Icon: "ouroboros", Hue: "violet", Text: "Play on for *endless* rounds with rising targets. The win is yours either way.",
	})
	s.blocks = art.Column{art.Headline(headline), notes, f.totals(), art.Trail(view.Fights)}
	f.stage.Sound.Play(sound.Victory)
	f.stage.Announce("Victory! " + enemies.Plain(headline))
	return s.scene(f.stage)
}

// summarySheet tells how a run that has ended went, and invites another.
func (f runFlow) summarySheet() stage.Scene {
	st, view := f.stage, f.run.View()
	s := sheet{name: "summary", title: "Run over", mood: downfall, portrait: characterPortrait(&view.Player.Character)}
	headline := fmt.Sprintf("You retired after *%d* of %d rounds.", view.Totals.RoundsWon, view.Rounds)
	var notes art.Notes
	if view.Won {
		s.title, s.mood = "Run won!", triumph
		headline = fmt.Sprintf("You retired a champion, after *%d* rounds.", view.Totals.RoundsWon)
	}
	if view.Phase == cards.Defeat {
		last := &view.Fights[len(view.Fights)-1]
		s.portrait, notes = enemyPortrait(&last.Foe.Enemy), lessonsOf(last.Result)
		headline = fmt.Sprintf("%s stopped you in round *%d*.\n%s", last.Name, last.Round, last.Why())
	}
	notes = slices.Concat(notes, f.honours(), art.Notes{{Icon: "rolling-dices", Text: describeRun(&view)}})
	s.blocks = art.Column{art.Headline(headline), notes, f.totals(), art.Trail(view.Fights)}

	fresh := cards.RunOptions{Difficulty: view.Difficulty, Character: view.Player.Character.ID}
	s.buttons = []*ui.Control{
		ui.Button("Another run", "cycle", look.Primary, func() {
			fresh.Seed = st.Seed()
			startRun(st, fresh, true)
		}),
		ui.Button("Same seed", "rolling-dices", look.Violet, func() { startRun(st, view.RunOptions, true) }),
		ui.Button("Menu", "", look.Violet, st.Pop),
	}
	st.Announce(s.title + ". " + enemies.Plain(headline))
	return s.scene(st)
}

func (f runFlow) totals() art.Figures {
	totals, format := f.run.View().Totals, f.stage.Screen.Format
	return art.Figures{
		{Name: "Score", Value: format("%n", totals.Score)},
		{Name: "Slain", Value: format("%d", totals.Slain)},
		{Name: "Sets", Value: format("%n", totals.Matches)},
		{Name: "Best streak", Value: format("%d", totals.BestStreak)},
		{Name: "Coins", Value: format("%n", totals.Coins)},
		{Name: "Time", Value: f.stage.Screen.Clock(totals.Ticks / cards.TicksPerSecond)},
	}
}

// honours lists the characters and records that the run has earned.
func (f runFlow) honours() (notes art.Notes) {
	for _, character := range f.run.NewCharacters() {
		notes = append(notes, enemies.Trait{Icon: character.Icon, Hue: character.Hue, Text: "You unlocked *" + character.Name + "*!"})
	}
	var titles []string
	for _, record := range f.run.NewRecords() {
		title, _, _ := strings.Cut(record.Title, ",") // The rest is the difficulty.
		titles = append(titles, strings.ToLower(title))
	}
	if len(titles) > 0 {
		notes = append(notes, enemies.Trait{Icon: "trophy-cup", Hue: "gold", Text: "*New record:* " + strings.Join(titles, ", ") + "."})
	}
	return notes
}
