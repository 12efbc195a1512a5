package questscreen

import (
	"strings"

	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const (
	prizeTicks = 10 // Between one prize and the next.
	mostPrizes = 5  // The rest are named in the transcript.
)

// spoils is what a won fight has left.
type spoils struct {
	foe   string
	items []thing
	gold  int
}

func (s *spoils) add(items []thing, gold int) {
	s.gold += gold
	for _, item := range items {
		item.Count = 1 // Not as many as are now carried.
		s.items = append(s.items, item)
	}
}

// lootScene shows the spoils above the fight that yielded them.
type lootScene struct {
	spoils

	stage  *stage.Stage
	menu   *ui.Menu
	onward *ui.Control
	// leave closes the scene, with any letters that were typed at it.
	leave   func(typed []rune)
	caption string
	opened  fx.Moment

	panel, captionBox, shelf gfx.Rect
}

func showLoot(st *stage.Stage, won spoils, leave func(typed []rune)) {
	s := &lootScene{spoils: won, stage: st, menu: ui.NewMenu(st), leave: leave, opened: st.FX.Now()}
	s.caption = won.foe + " is defeated."
	found := []string{}
	if won.gold > 0 {
		found = append(found, st.Screen.Format("%n gold", won.gold))
	}
	for _, item := range won.items {
		found = append(found, item.Name)
	}
	if len(found) == 0 {
		s.caption += " It leaves nothing behind."
		st.Announce(s.caption)
	} else {
		st.Announce(s.caption + " You find " + strings.Join(found, ", ") + ".")
	}
	s.items = s.items[:min(len(s.items), mostPrizes)]
	s.menu.OnBack = func() { leave(nil) }
	s.onward = ui.Button("Continue", "", look.Primary, s.menu.OnBack)
	st.Sound.Play(sound.Fanfare)
	st.FX.Shower(st.Screen.Full, sprite.Coin, min(3*won.gold, 36))
	st.Push(s)
}

func (s *lootScene) Info() stage.Info { return stage.Info{Name: "loot", Overlay: true} }

func (s *lootScene) prizes() int {
	if s.gold > 0 {
		return len(s.items) + 1
	}
	return len(s.items)
}

func (s *lootScene) Layout(screen gfx.Screen) {
	s.panel = screen.Safe.Middle(screen.Pick(max(560, 130*float32(s.prizes())), 520, 364), screen.Pick(350, 270, 300)).Move(0, 10)
	inside := s.panel.Inset(screen.Pick(22, 14, 14))
	inside.CutTop(screen.Pick(18, 12, 16), 0)
	s.onward.Box = inside.CutBottom(screen.Pick(58, 48, 52), 16).Middle(260, 60)
	s.captionBox = inside.CutTop(screen.Pick(46, 40, 46), 8)
	s.shelf = inside.Middle(float32(max(s.prizes(), 1))*inside.H*1.1, inside.H)
	s.menu.Set(s.onward)
}

func (s *lootScene) Update() {
	if typed := typedCommand(s.stage.Input); typed != nil {
		s.leave(typed)
		return
	}
	age := int(s.stage.FX.Now() - s.opened)
	if i := age/prizeTicks - 1; age%prizeTicks == 0 && i >= 0 && i < s.prizes() {
		s.stage.Sound.PlayPitched(sound.Loot, float64(2*i))
		s.stage.FX.Burst(s.shelf.Column(i, s.prizes(), 8).Centre(), fx.Sparks)
	}
	s.menu.Update()
}

func (s *lootScene) Draw(c *gfx.Canvas) {
	effects := s.stage.FX
	c.Sunburst(s.panel.Centre(), s.panel.W, 360*effects.Cycle(2400), look.Gold.Alpha(0.45))
	menus.TitledPanel(c, s.panel, "Fight won")
	c.Caption(s.caption, s.captionBox, look.Body(c.Pick(21, 17, 17)).Centred())
	if s.prizes() == 0 {
		look.Emblem(c, s.shelf, "crossed-swords", look.GoldHue)
	}
	for i := range s.prizes() {
		box, due := s.shelf.Column(i, s.prizes(), 8), s.opened+fx.Moment((i+1)*prizeTicks)
		grown := fx.Overshoot(effects.Travel(due, prizeTicks))
		c.Push()
		c.Fade(effects.Progress(due, fx.FadeTicks))
		c.Stretch(box.Centre(), grown, grown)
		if i < len(s.items) {
			drawItem(c, box, s.items[i])
		} else {
			s.drawGold(c, box)
		}
		c.Pop()
	}
	s.menu.Draw(c)
}

func (s *lootScene) drawGold(c *gfx.Canvas, box gfx.Rect) {
	look.Well(c, box)
	inside := box.Inset(8)
	c.Text(c.Format("+%n gold", s.gold), inside.CutBottom(24, 4), look.Heading(c.Pick(22, 18, 18)).In(look.Gold).Centred())
	c.Glow(inside.Fit(1, 1).Inset(-8), look.Gold.Alpha(0.35))
	c.Sprite(sprite.Coin, inside.Inset(6).Fit(1, 1))
}
