package questscreen

import (
	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// healthBar is a meter with a heart at its start.
type healthBar struct {
	hp, most int
	meter    look.Meter
}

// share is how full the bar is. Health above the maximum fills it and no more.
func (h *healthBar) share() float32 { return fx.Clamp(float32(h.hp) / float32(max(h.most, h.hp, 1))) }

func (h *healthBar) update() { h.meter.Follow(h.share()) }

func (h *healthBar) figures(c *gfx.Canvas) string {
	if h.most <= 0 {
		return c.Format("%d", h.hp)
	}
	return c.Format("%d/%d", h.hp, h.most)
}

func (h *healthBar) draw(c *gfx.Canvas, box gfx.Rect, hue look.Hue) {
	heart := box.At(0, 0.5).Square(box.H*1.25).Move(box.H/2, 0)
	box.CutLeft(box.H/2, 0)
	h.meter.Draw(c, box, hue)
	c.Sprite(sprite.Heart, heart)
}

// heroPanel shows who the player is, their health and their gold.
type heroPanel struct {
	box gfx.Rect

	hero   quest.Hero
	figure figure
	health healthBar
	hurt   fx.Moment
}

func (h *heroPanel) show(hero quest.Hero, art *gallery) {
	h.hero, h.figure = hero, art.fighter(quest.Fighter{ID: quest.HeroID, Icon: hero.Icon})
	h.health.hp, h.health.most = hero.HP, hero.MaxHP
}

// purse is where coins fly to.
func (h *heroPanel) purse() gfx.Point { return h.box.At(0.85, 0.35) }

func (h *heroPanel) draw(c *gfx.Canvas, effects *fx.Effects) {
	c.Push()
	c.Move(6*fx.Wobble(effects.Travel(h.hurt, 18), 3), 0)
	look.Panel(c, h.box)
	inside := h.box.Inset(c.Pick(12, 6, 6))
	h.figure.portrait(c, inside.CutLeft(inside.H, c.Pick(12, 6, 8)))

	// A wide panel has two rows. A phone's has one, in which health takes the name's place.
	row := inside
	if c.Shape == gfx.Wide {
		row = inside.CutTop(inside.H/2, 0)
	}
	size := c.Pick(26, 18, 20)
	gold := c.Format("%n", h.hero.Gold)
	style := look.Heading(size).In(look.Gold)
	c.Text(gold, row.CutRight(min(c.TextWidth(gold, style)+6, row.W/3), 4), style)
	c.Sprite(sprite.Coin, row.CutRight(size, 8).Fit(1, 1))
	if c.Shape == gfx.Wide || !h.hero.HasStats {
		c.Text(h.hero.Name, row, look.Heading(size))
	} else {
		inside = row
	}

	if h.hero.HasStats {
		bar := inside.Middle(inside.W, c.Pick(28, 22, 24))
		h.health.draw(c, bar, look.RoseHue)
		bar.CutLeft(bar.H, 0)
		c.Text(h.health.figures(c), bar, look.Heading(c.Pick(20, 16, 16)).Centred())
	}
	c.Pop()
}
