package questscreen

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// Poster draws the mode's picture on the title screen.
func Poster(c *gfx.Canvas, box gfx.Rect, effects *fx.Effects) {
	look.Frame(c, box, look.EmberHue)
	art := box.Inset(4).Fit(256, 128)

	sword := art.At(0.19, 0.58).Square(art.H * 0.68)
	c.Push()
	c.Turn(sword.Centre(), 4*effects.Wave(170, 0))
	look.Emblem(c, sword, "broadsword", look.StoneHue)
	c.Pop()

	look.Emblem(c, art.At(0.5, 0.5).Square(art.H*0.96).Move(0, 2*effects.Wave(140, 0.3)), "goblin-head", look.LeafHue)

	die := art.At(0.82, 0.68).Square(art.H * 0.48)
	c.Push()
	c.Turn(die.Centre(), 12+6*effects.Wave(200, 0.6))
	c.Sprite(sprite.Die5, die)
	c.Pop()
}
