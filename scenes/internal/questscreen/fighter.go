package questscreen

import (
	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

const (
	hitTicks   = 30
	lungeTicks = 14
	burstTicks = 56
	exitTicks  = 36
)

// fighter is one side of the combat screen, as far as the animation has got:
// a plate with its figures, and a framed portrait.
type fighter struct {
	plate, frame gfx.Rect

	effects *fx.Effects
	side    float32 // -1 for the left, 1 for the right.
	stats   quest.Fighter
	figure  figure
	health  healthBar

	wound                         int
	lunged, struck, braced, ended fx.Moment
	fallen, fled                  bool
}

// match catches up with the rules.
func (f *fighter) match(stats quest.Fighter) {
	f.setGuard(stats.Guarding)
	f.stats, f.health.hp, f.health.most = stats, stats.HP, stats.MaxHP
}

func (f *fighter) setGuard(up bool) {
	if up && !f.stats.Guarding {
		f.braced = f.effects.Now()
	}
	f.stats.Guarding = up
}

func (f *fighter) strike(wound, remaining int) {
	f.wound, f.health.hp, f.struck = wound, remaining, f.effects.Now()
	f.effects.Burst(f.burstCentre(), fx.Burst{Count: 10, Sprite: sprite.Spark, Color: look.Gold, Size: f.frame.W / 10, Speed: f.frame.W / 28})
}

func (f *fighter) burstCentre() gfx.Point { return f.frame.At(0.5-0.5*f.side, 0.24) }

func (f *fighter) drawPlate(c *gfx.Canvas) {
	look.Panel(c, f.plate)
	inside := f.plate.Pad(c.Pick(22, 10, 10), c.Pick(12, 7, 7))
	size, hue := c.Pick(30, 18, 18), look.RoseHue
	if f.side < 0 && f.health.share() > 0.3 {
		hue = look.LeafHue
	}
	top, figures := inside.CutTop(c.Pick(36, 22, 22), 2), f.health.figures(c)
	bar := inside.CutTop(c.Pick(28, 20, 20), 2)
	f.health.draw(c, bar, hue)
	if c.Shape == gfx.Wide {
		c.Text(figures, top.CutRight(min(c.TextWidth(figures, look.Heading(size)), top.W/3), 8), look.Heading(size).Flush())
	} else {
		c.Text(figures, bar, look.Heading(16).Centred())
	}
	c.Text(f.stats.Name, top, look.Heading(size))

	drawStat(c, inside.Column(0, 2, 0), "broadsword", look.EmberHue, "Attack", f.stats.Attack, attackColor)
	drawStat(c, inside.Column(1, 2, 0), "shield", look.SkyHue, "Defense", f.stats.Defense, look.Sky)
}

func drawStat(c *gfx.Canvas, box gfx.Rect, icon string, hue look.Hue, name string, value int, color gfx.Color) {
	look.Emblem(c, box.CutLeft(c.Pick(26, 18, 18), 6), icon, hue)
	if box.W > 84 {
		word := box
		word.W -= 26
		box.CutLeft(c.Text(name, word, look.Body(c.Pick(18, 14, 14)).In(look.Lilac)), 8)
	}
	c.Text(c.Format("%d", value), box, look.Heading(c.Pick(22, 17, 17)).In(color))
}

func (f *fighter) drawPortrait(c *gfx.Canvas) {
	e, box := f.effects, f.frame
	recoil := fx.Wobble(e.Travel(f.struck, hitTicks), 1.5)
	shift := f.side * box.W * (0.08*recoil - 0.22*fx.Hump(e.Travel(f.lunged, lungeTicks)))
	tilt := f.side * (2.5 + 5*recoil)

	c.Push()
	switch gone := fx.EaseIn(e.Travel(f.ended, exitTicks)); {
	case f.fled:
		shift += f.side * box.W * gone
		c.Fade(1 - e.Progress(f.ended, exitTicks))
	case f.fallen:
		tilt += f.side * 14 * gone
		box = box.Move(0, box.H*0.06*gone)
	}
	c.Oval(f.frame.At(0.5, 1.06).Box(box.W*1.05, box.H*0.13).Move(shift, 0), look.Ink.Alpha(0.45))
	box = box.Move(shift, box.H/90*e.Wave(160, f.side/4))
	c.Push()
	c.Turn(box.Centre(), tilt)
	f.drawFrame(c, box)
	c.Pop()
	if f.stats.Guarding && !f.fallen {
		f.drawGuard(c, box)
	}
	c.Pop()
}

func (f *fighter) drawFrame(c *gfx.Canvas, box gfx.Rect) {
	rim := max(box.W/22, 6)
	if f.stats.Guarding && !f.fallen {
		c.Halo(box, rim, box.W/12, look.Sky.Alpha(0.7))
	}
	c.Round(box, rim, look.Ink)
	c.Shade(box.Inset(rim*0.3), rim*0.7, look.GoldHue.Light.Mix(look.Gold, 0.5), look.GoldHue.Dark)
	inner := box.Inset(rim * 0.8)
	f.figure.portrait(c, inner)
	if glare := f.effects.Glare(f.struck, 12); glare > 0 {
		c.Round(inner, rim, gfx.White.Alpha(0.7*glare))
	}
	if f.fallen {
		c.Round(inner, rim, look.Ink.Alpha(0.65*f.effects.Progress(f.ended, exitTicks)))
	}
	for i := range 4 {
		corner := box.Inset(rim/2).At(float32(i%2), float32(i/2))
		drawStar(c, corner, rim*1.55, rim*0.95, 4, look.Ink)
		drawStar(c, corner, rim*1.1, rim*0.6, 4, look.Gold)
	}
}

func (f *fighter) drawGuard(c *gfx.Canvas, frame gfx.Rect) {
	shield := frame.At(0.5-0.42*f.side, 0.76).Square(max(frame.W*0.36, 40))
	grown := fx.Overshoot(f.effects.Travel(f.braced, 12))
	c.Push()
	c.Stretch(shield.Centre(), grown, grown)
	c.Glow(shield.Inset(-shield.W/3), look.Sky.Alpha(0.6))
	look.Emblem(c, shield, "shield", look.SkyHue)
	c.Text("Guard", shield.Pad(-10, shield.H/4), look.Heading(c.Pick(24, 15, 15)).Centred())
	c.Pop()
}

// drawWound draws the number that bursts from a hit, and floats away.
func (f *fighter) drawWound(c *gfx.Canvas) {
	age := f.effects.Progress(f.struck, burstTicks)
	if age == 1 {
		return
	}
	reach := max(f.frame.W*0.27, 36)
	at := f.burstCentre().Add(gfx.Pt(0, -reach*0.3*f.effects.Travel(f.struck, burstTicks)))
	grown := fx.Overshoot(f.effects.Travel(f.struck, 8))
	c.Push()
	c.Fade(fx.Clamp((1 - age) * 6))
	c.Stretch(at, grown, grown)
	c.Turn(at, -8*f.side)
	drawStar(c, at, reach, reach*0.7, 12, look.Ink)
	drawStar(c, at, reach*0.9, reach*0.63, 12, 0xE0383CFF)
	drawStar(c, at, reach*0.76, reach*0.55, 12, look.Gold)
	drawStar(c, at, reach*0.7, reach*0.51, 12, 0xE0383CFF)
	c.Text(c.Format("−%d", f.wound), at.Square(reach*1.3), look.Heading(c.Pick(58, 30, 32)).In(gfx.White).Centred())
	c.Pop()
}

// drawStar draws a star of up to twelve points.
func drawStar(c *gfx.Canvas, centre gfx.Point, outer, inner float32, points int, color gfx.Color) {
	var corners [24]gfx.Point
	for i := range points {
		degrees := 360 * float32(i) / float32(points)
		corners[2*i] = centre.Add(gfx.Polar(outer, degrees))
		corners[2*i+1] = centre.Add(gfx.Polar(inner, degrees+180/float32(points)))
	}
	c.Polygon(corners[:2*points], color)
}
