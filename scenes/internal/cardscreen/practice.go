package cardscreen

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// practice is the player's choice of terms for single rounds.
type practice struct {
	stage      *stage.Stage
	characters []cards.Character // Those unlocked, and then nobody, who has no weapons.
	character  int
	extra      int // Attributes above the least.
}

// showPractice offers every enemy, under the round that was left unfinished if there is one.
func showPractice(st *stage.Stage) {
	unlocked := slices.DeleteFunc(slices.Clone(cards.Characters()), func(c cards.Character) bool { return !st.Profile.Unlocked(c) })
	p := &practice{stage: st, characters: append(unlocked, cards.Character{Name: "No weapons"})}
	s := newGalleryScene(st, "practice", "Practice")
	free := ui.Button("No enemy, no clock", "hourglass", look.Primary, func() { p.play(new(enemies.Dummy())) })
	s.top = []*ui.Control{
		free,
		ui.Choice("Attributes", func() string { return st.Screen.Format("%d", card.MinAttributes+p.extra) },
			func(step int) { p.extra = ui.Cycle(p.extra, step, card.MaxAttributes-card.MinAttributes+1) }),
		ui.Choice("Play as", func() string { return p.characters[p.character].Name },
			func(step int) { p.character = ui.Cycle(p.character, step, len(p.characters)) }),
	}
	s.stock(func(enemy *enemies.Row) *ui.Control {
		return enemyTile(st, enemy, true, func() {
			st.Push(enemySheet(st, enemy, dossier(enemy, nil, false), ui.Button("Fight", "crossed-swords", look.Primary, func() {
				st.Pop()
				p.play(enemy)
			})))
		})
	})
	st.Push(s)
	if duel, ok := game.ResumePractice(st.Profile); ok {
		p.show(duel)
	}
}

func (p *practice) play(enemy *enemies.Row) {
	st := p.stage
	duel, err := game.StartPractice(st.Profile, cards.Practice(*enemy, card.MinAttributes+p.extra, p.characters[p.character], st.Seed()))
	if err != nil {
		menus.Problem(st, "That did not start", err)
		return
	}
	p.show(duel)
}

func (p *practice) show(duel *game.Duel) {
	st := p.stage
	again := ui.Button("Again", "cycle", look.Primary, func() {
		st.Pop()
		p.play(new(duel.Round().Enemy()))
	})
	playSingle(st, duel, "", again, ui.Button("Back", "", look.Violet, st.Pop))
}
