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

// sheet is a titled panel with a portrait, blocks that scroll if they must,
// and a row of buttons. Results, summaries and descriptions are all sheets.
type sheet struct {
	name, title string
	mood        mood
	portrait    portrait // It may be empty.
	blocks      art.Column
	buttons     []*ui.Control
	undecided   bool // No button is the way back.

	stage          *stage.Stage
	menu           *ui.Menu
	scroll         *ui.Scroll
	panel, picture gfx.Rect
	age            int
}

// open readies a sheet whose content has been filled in. Back presses its last
// button, unless it is undecided.
func (s *sheet) open(st *stage.Stage) *sheet {
	s.stage, s.menu = st, ui.NewMenu(st)
	if !s.undecided {
		s.menu.OnBack = s.buttons[len(s.buttons)-1].OnPress
	}
	s.scroll = s.menu.NewScroll()
	s.scroll.Reads = true
	s.scroll.Paint = func(c *gfx.Canvas, _ gfx.Rect) { s.blocks.Draw(c, s.scroll.Inner()) }
	return s
}

func (s *sheet) Info() stage.Info {
	if s.mood == aside {
		return stage.Info{Name: s.name, Overlay: true}
	}
	return stage.Info{Name: s.name, Music: sound.CardsTheme}
}

func (s *sheet) Layout(screen gfx.Screen) {
	const margin = 20 // The scroll's own, on both sides together.
	head, edge, row := screen.Pick(36, 22, 30), screen.Pick(14, 6, 6), screen.Pick(58, ui.Target, 50)
	width := min(screen.Pick(940, 760, 440), screen.Safe.W)
	var beside, above float32 // The room for the portrait.
	switch {
	case s.portrait.icon == "":
		width = min(width, 680)
	case screen.Shape == gfx.Upright:
		above = min(screen.Safe.H*0.2, 170)
	default:
		beside = screen.Pick(280, 170, 0)
	}
	rows := [][]*ui.Control{s.buttons}
	if screen.Shape == gfx.Upright && len(s.buttons) > 2 {
		rows = [][]*ui.Control{s.buttons[:1], s.buttons[1:]}
	}
	buttons := float32(len(rows)) * (row + 12)
	s.scroll.Height = s.blocks.Height(screen, width-2*edge-beside-margin) + margin
	height := head + above + max(s.scroll.Height, beside) + buttons + edge + 8

	room := screen.Safe
	room.CutTop(screen.Pick(30, 16, 22), 0)
	s.panel = room.Middle(width, height)
	inside := s.panel.Pad(edge, 0)
	inside.CutTop(head, 0)
	inside.CutBottom(edge+8, 0)
	for _, line := range slices.Backward(rows) {
		ui.Spread(inside.CutBottom(row, 12).Pad(10, 0).Middle(screen.Pick(300, 300, 440)*float32(len(line)), row), 10, line...)
	}
	if s.picture = inside.CutTop(above, 0).Pad(10, 2); beside > 0 {
		s.picture = inside.CutLeft(beside, 0).Inset(10)
	}
	s.scroll.View = inside
	s.menu.Set(s.buttons...)
}

func (s *sheet) Update() {
	if s.age++; s.mood == triumph && s.age == 12 {
		s.stage.FX.Shower(s.stage.Screen.Full, sprite.Star, 24)
	}
	pointer := &s.stage.Input.Pointer
	if s.mood == aside && pointer.Released && !s.panel.Contains(pointer.At) && !s.panel.Contains(pointer.Start) {
		s.stage.Sound.Play(sound.Back)
		s.stage.Pop()
		return
	}
	s.menu.Update()
}

func (s *sheet) Draw(c *gfx.Canvas) {
	switch s.mood {
	case triumph:
		drawCelebration(c, s.stage.FX)
	case downfall:
		look.Felt.Draw(c)
		c.Fill(c.Full, look.Ink.Alpha(0.55))
	case aside:
	}
	menus.TitledPanel(c, s.panel, s.title)
	if p := &s.portrait; p.icon != "" {
		look.Frame(c, s.picture, look.HueNamed(p.hue))
		inside := s.picture.Inset(8)
		if p.name != s.title {
			c.Text(p.name, inside.CutBottom(c.Pick(40, 26, 26), 0), look.Heading(c.Pick(30, 20, 22)).Centred())
		}
		side := min(inside.W*0.8, inside.H*0.92)
		look.Emblem(c, inside.Middle(side, side).Move(0, 3*s.stage.FX.Wave(160, 0)), p.icon, look.HueNamed(p.hue))
		art.Tier(c, s.picture, p.tier)
	}
	s.menu.Draw(c)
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
		goal = art.Goal{Heading: "GOAL OUT OF REACH", Text: goal.Text + ". " + art.Capital(foe.Obstacle), Missed: true}
	}
	return goal
}

func enemySheet(st *stage.Stage, enemy *enemies.Row, blocks art.Column, buttons ...*ui.Control) *sheet {
	st.Announce(enemies.Plain(enemy.Name + ". " + enemy.Goal()))
	return (&sheet{
		name: "enemy", title: enemy.Name, portrait: enemyPortrait(enemy), blocks: blocks,
		buttons: append(slices.Clip(buttons), closeButton(st)),
	}).open(st)
}

// weaponSheet lists the player's weapons, and what they come to.
func weaponSheet(st *stage.Stage, player cards.Player, chances enemies.PerStat, level cards.Level) *sheet {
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
	return (&sheet{
		name: "weapons", title: "Your weapons", portrait: characterPortrait(&player.Character), blocks: blocks,
		buttons: []*ui.Control{closeButton(st)},
	}).open(st)
}
