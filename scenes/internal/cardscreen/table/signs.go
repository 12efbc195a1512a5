package table

import (
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// Each state of a card has a ring under it and a sign on it, so that none is
// told by colour alone.

// urgent is how little time is left when timers start to throb.
const urgent = 5 * card.Second

func ringWidth(box gfx.Rect) float32 { return min(max(min(box.W, box.H)/26, 3), 5) }

func drawRing(c *gfx.Canvas, box gfx.Rect, color gfx.Color, glow float32) {
	width := ringWidth(box)
	box, radius := box.Inset(-width), art.Radius(box)+width
	if glow > 0 {
		c.Halo(box, radius, 3*width, color.Alpha(glow))
	}
	c.Round(box.Inset(-2), radius+2, look.Ink)
	c.Round(box, radius, color)
}

func drawRings(c *gfx.Canvas, box gfx.Rect, slot *cards.Slot, effects *fx.Effects) {
	width := ringWidth(box)
	if slot.Burning {
		c.Halo(box, art.Radius(box), 3.5*width, look.Ember.Alpha(0.7+0.15*effects.Wave(26, 0)))
	}
	switch {
	case slot.Selected:
		drawRing(c, box, look.Gold, 0.45)
	case slot.Hinted || slot.Flashed:
		ring, radius := box.Inset(-width-1), art.Radius(box)+width+1
		c.Halo(ring, radius, 3*width, look.Sky.Alpha(0.4))
		c.Round(ring.Inset(-1.5), radius+1.5, look.Ink)
		c.Dashes(ring, radius, width, 2.4*width, effects.Cycle(60), look.Sky)
	case slot.Mark == card.Tough:
		drawRing(c, box, look.StoneHue.Middle, 0)
	case slot.Marked() && slot.Timer <= urgent:
		drawRing(c, box, look.Rose, 0.5+0.3*effects.Wave(30, 0))
	case slot.Marked():
		drawRing(c, box, look.Rose, 0)
	}
}

// signBox is the place for a sign, on a card's top right corner.
func signBox(box gfx.Rect) gfx.Rect {
	side := min(max(min(box.W, box.H)*0.26, 24), 34)
	return gfx.Pt(box.Right()-side*0.35, box.Y+side*0.35).Square(side)
}

func drawSigns(c *gfx.Canvas, p *place, slot *cards.Slot, effects *fx.Effects) {
	if slot.Burning {
		drawFlames(c, p.box, effects)
	}
	sign := signBox(p.box)
	if slot.Marked() {
		c.Push()
		size := 1 + 1.2*(1-fx.Overshoot(effects.Travel(p.stamped, stampTicks)))
		if slot.Mark != card.Tough && slot.Timer <= urgent {
			size += 0.08 * effects.Wave(30, 0)
		}
		c.Stretch(sign.Centre(), size, size)
		drawMark(c, sign, &slot.Card)
		c.Pop()
		sign.Y = p.box.Bottom() - 0.85*sign.H
	}
	switch {
	case slot.Selected:
		c.Push()
		size := fx.Overshoot(effects.Travel(p.picked, pickTicks))
		c.Stretch(sign.Centre(), size, size)
		drawButton(c, sign, look.Gold)
		look.Tick(c, sign.Inset(sign.W*0.14), look.Ink)
		c.Pop()
	case slot.Hinted || slot.Flashed:
		drawButton(c, sign, look.Sky)
		c.Icon("light-bulb", sign.Inset(sign.W*0.18), look.Ink, look.Ink)
	}
}

func drawButton(c *gfx.Canvas, box gfx.Rect, color gfx.Color) {
	c.Disc(box.Centre(), box.W/2, look.Ink)
	c.Disc(box.Centre(), box.W/2-2.5, color)
}

func drawMark(c *gfx.Canvas, sign gfx.Rect, marked *card.Card) {
	digits := look.Label(float32(int(sign.H * 0.72))).Centred()
	switch marked.Mark {
	case card.Bomb:
		c.Sprite(sprite.Bomb, sign.Centre().Add(gfx.Pt(0.04, -0.14).Mul(sign.W)).Square(sign.W*1.75))
		c.Text(c.Format("%d", marked.Timer.Ceil()), sign, digits.In(look.Cream).Outlined(look.Ink))
	case card.Countdown:
		dial := sign.Inset(-sign.W * 0.14)
		knob := dial.At(0.5, -0.05).Box(dial.W*0.3, dial.W*0.24)
		c.Round(knob, 2, look.Ink)
		c.Round(knob.Inset(2), 1, look.Cream)
		drawButton(c, dial, look.Cream)
		c.Arc(dial.Centre(), dial.W/2-2.5, dial.W*0.11, 0, 360*float32(marked.Timer)/float32(marked.TimeLimit), look.Rose)
		c.Text(c.Format("%d", marked.Timer.Ceil()), sign, digits.In(look.Ink))
	case card.Tough:
		height := sign.H * 0.78
		width := min(float32(marked.MaxHealth), 3)*(height-6) + 12
		pill := gfx.Box(sign.Right()-width, sign.Y-height*0.25, width, height)
		c.Round(pill, height/2, look.Ink)
		c.Round(pill.Inset(2.5), height/2, look.StoneHue.Light.Mix(look.StoneHue.Middle, 0.3))
		art.Hearts(c, pill.Pad(6, 3), marked.Health, marked.MaxHealth)
	case card.Unmarked:
	}
}

func drawFlames(c *gfx.Canvas, box gfx.Rect, effects *fx.Effects) {
	heat := box.Inset(3)
	c.Shade(heat.CutBottom(box.H*0.5, 0), art.Radius(box)-3, look.Ember.Alpha(0), look.Ember.Alpha(0.55))
	for i, size := range [...]float32{0.36, 0.22, 0.16, 0.22, 0.36} {
		side := size * min(box.W, box.H)
		foot := box.At(0.07+0.215*float32(i), 1).Add(gfx.Pt(0, 4))
		c.Push()
		c.Stretch(foot, 1, 1+0.14*effects.Wave(22, 0.37*float32(i)))
		c.Sprite(sprite.Flame, foot.Square(side).Move(0, -side/2))
		c.Pop()
	}
}

// DrawStates draws one card of each kind that enemies make, side by side.
func DrawStates(c *gfx.Canvas, box gfx.Rect) {
	still := fx.Effects{Calm: true}
	states := [...]card.Card{
		{Dud: true},
		{FaceDown: true},
		{Face: card.NewFace(0, 0, 1), Mark: card.Tough, Health: 2, MaxHealth: 3},
		{Face: card.NewFace(1, 1, 0), Mark: card.Bomb, Timer: 8 * card.Second, TimeLimit: 10 * card.Second},
		{Face: card.NewFace(2, 2, 1), Mark: card.Countdown, Timer: 7 * card.Second, TimeLimit: 10 * card.Second},
	}
	for i, state := range states {
		p, slot := place{box: box.Pad(4, 6).Move(0, 4).Column(i, len(states), 14)}, cards.Slot{Card: state}
		drawRings(c, p.box, &slot, &still)
		art.Card(c, p.box, state)
		drawSigns(c, &p, &slot, &still)
	}
}
