package cardscreen

import (
	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/cardscreen/table"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// resultSheet tells how a round went. Foe is nil outside a run.
func resultSheet(st *stage.Stage, result cards.Result, enemy *enemies.Row, foe *cards.Foe, buttons ...*ui.Control) stage.Scene {
	format := st.Screen.Format
	s := sheet{name: "result", title: table.Outcome(result, enemy), mood: downfall, portrait: enemyPortrait(enemy), buttons: buttons}
	figures := art.Figures{
		{Name: "Sets", Value: format("%d", result.Matches)},
		{Name: "Best streak", Value: format("%d", result.BestStreak)},
		{Name: "Wrong picks", Value: format("%d", result.Invalid)},
		{Name: "Time", Value: st.Screen.Clock(result.Ticks / cards.TicksPerSecond)},
	}
	if foe != nil {
		figures = append(figures, art.Figure{Name: "Coins", Value: format("+%n", result.Coins)}, art.Figure{Name: "XP", Value: format("+%n", result.XP)})
	}
	s.blocks = art.Column{art.Headline(result.Why()), art.Score{Points: result.Score, Target: result.Target}, figures}
	switch {
	case !result.Won:
		s.blocks = append(s.blocks, lessonsOf(result))
	case enemy.IsDummy():
	case result.Slain():
		s.blocks = append(s.blocks, art.Goal{Heading: "GOAL MET", Text: enemy.Goal()})
	default:
		s.blocks = append(s.blocks, art.Goal{Heading: "GOAL MISSED: IT GOT AWAY", Text: enemy.Goal(), Missed: true})
	}
	if result.Won {
		s.mood = triumph
	}
	if result.Slain() && foe != nil {
		s.blocks = append(s.blocks, art.Reward{Foe: foe})
	}
	st.Announce(s.title + " " + enemies.Plain(result.Why()))
	return s.scene(st)
}

// lessonsOf lists what lost a round, and what to try next time.
func lessonsOf(result cards.Result) (notes art.Notes) {
	for _, cost := range result.Costs() {
		notes = append(notes, enemies.Trait{Icon: "broken-heart", Hue: "rose", Text: cost})
	}
	if advice := result.Advice(); advice != "" {
		notes = append(notes, enemies.Trait{Icon: "light-bulb", Hue: "gold", Text: advice})
	}
	return notes
}
