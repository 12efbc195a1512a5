package cardscreen

import (
	"slices"

	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/cardscreen/table"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// mood is how a sheet is staged.
type mood uint8

const (
	aside    mood = iota // An overlay, for looking something up.
	triumph              // A screen of its own, in a sunburst.
	downfall             // A screen of its own, in the gloom.
)

// portrait is who a sheet is about.
type portrait struct {
	name, icon, hue string
	tier            int
}

func enemyPortrait(enemy *enemies.Row) portrait {
	return portrait{enemy.Name, enemy.Icon, enemy.Hue, enemy.Tier}
}

func characterPortrait(c *cards.Character) portrait {
	return portrait{name: c.Name, icon: c.Icon, hue: c.Hue}
}

func (p portrait) draw(c *gfx.Canvas, box gfx.Rect, named bool, effects *fx.Effects) {
	look.Frame(c, box, look.HueNamed(p.hue))
	inside := box.Inset(8)
	if named {
		c.Text(p.name, inside.CutBottom(c.Pick(40, 26, 26), 0), look.Heading(c.Pick(30, 20, 22)).Centred())
	}
	side := min(inside.W*0.8, inside.H*0.92)
	look.Emblem(c, inside.Middle(side, side).Move(0, 3*effects.Wave(160, 0)), p.icon, look.HueNamed(p.hue))
	art.Tier(c, box, p.tier)
}

// sheet gathers what goes on a [menus.Sheet]: a result, a summary or a description.
type sheet struct {
	name, title string
	mood        mood
	portrait    portrait // It may be empty.
	blocks      art.Column
	buttons     []*ui.Control
	undecided   bool // No button is the way back, which is otherwise the last.
}

func (s sheet) scene(st *stage.Stage) stage.Scene {
	shown := menus.Sheet{Name: s.name, Title: s.title, Body: s.blocks, Buttons: s.buttons}
	if !s.undecided {
		shown.OnBack = s.buttons[len(s.buttons)-1].OnPress
	}
	if s.portrait.icon != "" {
		shown.Picture = func(c *gfx.Canvas, box gfx.Rect) { s.portrait.draw(c, box, s.portrait.name != s.title, st.FX) }
	}
	switch s.mood {
	case aside:
		shown.Dismissible = true
	case triumph:
		shown.Backdrop, shown.Confetti = func(c *gfx.Canvas) { drawCelebration(c, st.FX) }, sprite.Star
	case downfall:
		shown.Backdrop = drawGloom
	}
	if s.mood != aside {
		shown.Music = sound.CardsTheme
	}
	return menus.NewSheet(st, shown)
}

func drawGloom(c *gfx.Canvas) {
	look.Felt.Draw(c)
	c.Fill(c.Full, look.Ink.Alpha(0.55))
}

func drawCelebration(c *gfx.Canvas, effects *fx.Effects) {
	look.Felt.Draw(c)
	c.Sunburst(c.Full.Centre(), c.Full.Centre().Len()*1.2, 360*effects.Cycle(3600), look.Gold.Alpha(0.3))
}

func closeButton(st *stage.Stage) *ui.Control { return ui.Button("Close", "", look.Violet, st.Pop) }

// dossier lists all that an enemy does and asks, and any reward for slaying it.
func dossier(enemy *enemies.Row, foe *cards.Foe, forgiving bool) art.Column {
	blocks := art.Column{table.Traits(enemy, forgiving)}
	if !enemy.IsDummy() {
		blocks = append(blocks, goalOf(enemy, foe))
	}
	if foe != nil {
		blocks = append(blocks, art.Reward{Foe: foe})
	}
	return blocks
}

// goalOf is an enemy's goal, with a warning if it is out of the player's reach.
func goalOf(enemy *enemies.Row, foe *cards.Foe) art.Goal {
	goal := art.Goal{Heading: "DEFEAT GOAL", Text: enemy.Goal()}
	if foe != nil && foe.Obstacle != "" {
		goal = art.Goal{Heading: "GOAL OUT OF REACH", Text: goal.Text + ". " + gfx.Capital(foe.Obstacle), Missed: true}
	}
	return goal
}

func enemySheet(st *stage.Stage, enemy *enemies.Row, blocks art.Column, buttons ...*ui.Control) stage.Scene {
	st.Announce(enemies.Plain(enemy.Name + ". " + enemy.Goal()))
	return sheet{
		name: "enemy", title: enemy.Name, portrait: enemyPortrait(enemy), blocks: blocks,
		buttons: append(slices.Clip(buttons), closeButton(st)),
	}.scene(st)
}

// weaponSheet lists the player's weapons, and what they come to.
func weaponSheet(st *stage.Stage, player cards.Player, chances enemies.PerStat, level cards.Level) stage.Scene {
	kit, format := player.Kit(), st.Screen.Format
	blocks := art.Column{art.Figures{
		{Name: "Level", Value: format("%d", level.Number)},
		{Name: "Health", Value: format("%d", kit.MaxHealth)},
		{Name: "Extra time", Value: format("%d s", kit.ExtraClock.Ceil())},
		{Name: "Graces", Value: format("%d/%d", player.Graces, kit.MaxGraces)},
		{Name: "Hints", Value: format("%d/%d", player.Hints, kit.MaxHints)},
		{Name: "Coins", Value: format("%n", player.Coins)},
	}, art.ChancesOf(kit, chances)}
	for _, held := range player.Weapons {
		blocks = append(blocks, new(art.Entry(held)))
	}
	if len(player.Weapons) == 0 {
		blocks = append(blocks, art.Notes{{Icon: "crossed-swords", Text: "You bring no weapons to this round."}})
	}
	return sheet{
		name: "weapons", title: "Your weapons", portrait: characterPortrait(&player.Character), blocks: blocks,
		buttons: []*ui.Control{closeButton(st)},
	}.scene(st)
}
