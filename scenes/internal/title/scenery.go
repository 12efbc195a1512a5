package title

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// scatter spreads things evenly but irregularly from 0 to 1, by their number.
func scatter(i int, stride float32) float32 {
	v := float32(i+1) * stride
	return v - float32(int(v))
}

func drawFireflies(c *gfx.Canvas, effects *fx.Effects) {
	if c.HighContrast {
		return
	}
	for i := range 22 {
		across, down := scatter(i, 0.7549), scatter(i, 0.5698)
		drift := gfx.Pt(18*effects.Wave(420+17*i, across), 12*effects.Wave(310+23*i, down))
		at, light := c.Full.At(across, 0.45+0.4*down).Add(drift), 0.6+0.4*effects.Wave(130+11*i, down)
		c.Glow(at.Square(30), look.Gold.Alpha(0.55*light))
		c.Disc(at, 2, look.Cream.Alpha(light))
	}
}

// drawLogo draws the logo afloat, with sparks flying off its fuse.
func drawLogo(c *gfx.Canvas, box gfx.Rect, effects *fx.Effects) {
	box = box.Move(0, 3*effects.Wave(240, 0))
	tip, k := box.At(0.938, 0.46), box.H/252
	c.Glow(tip.Square(k*(150+20*effects.Wave(40, 0))), look.Ember.Alpha(0.55))
	c.Sprite(sprite.Logo, box)
	for i := range 7 {
		t := effects.Cycle(60) + float32(i)/7
		t -= float32(int(t))
		at := tip.Add(gfx.Polar(k*(26+44*t), 360*scatter(i, 0.618)))
		c.Tinted(sprite.Spark, at.Square(k*22*fx.Hump(t)), look.Gold.Mix(gfx.White, scatter(i, 0.4)))
	}
}
