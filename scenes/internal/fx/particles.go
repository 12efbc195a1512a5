package fx

import (
	"cmp"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// mostParticles bounds a frame's cost; past it, new ones are dropped.
const mostParticles = 600

type form uint8

const (
	debris form = iota
	flyer
	words
	ripple
	streak
)

type particle struct {
	form         form
	at, velocity gfx.Point
	to           gfx.Point
	gravity      float32
	drag         float32
	size         float32
	angle, spin  float32
	age, life    int // A negative age is a delay.
	sprite       sprite.ID
	color        gfx.Color
	text         string
}

// Burst describes a spray of particles. Zero fields have sensible defaults.
type Burst struct {
	Count   int
	Sprite  sprite.ID // None makes round puffs.
	Color   gfx.Color
	Size    float32
	Speed   float32 // In units a tick, at most.
	Gravity float32
	Ticks   int
}

// Sparks is the burst for a success.
var Sparks = Burst{Count: 12, Sprite: sprite.Spark, Color: look.Gold, Size: 22, Speed: 7}

// Burst sprays particles from a point. Under reduced motion it does nothing.
func (e *Effects) Burst(at gfx.Point, b Burst) {
	if e.Calm {
		return
	}
	for range b.Count {
		e.add(particle{
			at: at, velocity: gfx.Polar(cmp.Or(b.Speed, 4)*e.Between(0.35, 1), e.Between(0, 360)),
			gravity: b.Gravity, drag: 0.07, size: cmp.Or(b.Size, 12) * e.Between(0.6, 1.1),
			angle: e.Between(0, 360), spin: e.Between(-9, 9),
			life: int(float32(cmp.Or(b.Ticks, 24)) * e.Between(0.7, 1.2)), sprite: b.Sprite, color: cmp.Or(b.Color, gfx.White),
		})
	}
}

// Shower rains sprites down across a box. Under reduced motion it does nothing.
func (e *Effects) Shower(over gfx.Rect, id sprite.ID, count int) {
	if e.Calm {
		return
	}
	for range count {
		e.add(particle{
			at: over.At(e.Between(0, 1), 0).Add(gfx.Pt(0, -30)), velocity: gfx.Pt(e.Between(-2, 2), e.Between(1, 6)),
			gravity: over.H / 2400, size: e.Between(22, 40), spin: e.Between(-7, 7),
			age: -int(e.Between(0, 40)), life: 70, sprite: id, color: gfx.White,
		})
	}
}

// Fly sends a sprite along an arc, after a delay in ticks. Under reduced
// motion it fades where it would have landed.
func (e *Effects) Fly(id sprite.ID, from, to gfx.Point, size float32, delay int) {
	p := particle{form: flyer, at: from, to: to, size: size, age: -delay, life: 22, sprite: id, color: gfx.White}
	if e.Calm {
		p.form, p.at, p.life = debris, to, FadeTicks
	}
	e.add(p)
}

// Float raises a number or a few words from a point.
func (e *Effects) Float(text string, at gfx.Point, size float32, color gfx.Color) {
	p := particle{form: words, at: at, size: size, life: 56, color: color, text: text}
	if !e.Calm {
		p.velocity, p.drag = gfx.Pt(0, -size/10), 0.06
	}
	e.add(p)
}

// Ripple spreads a ring from a point. Under reduced motion it does nothing.
func (e *Effects) Ripple(at gfx.Point, radius float32, color gfx.Color) {
	if !e.Calm {
		e.add(particle{form: ripple, at: at, size: radius, life: 18, color: color})
	}
}

// Streak shoots a bolt from one point to another. Under reduced motion it does nothing.
func (e *Effects) Streak(from, to gfx.Point, color gfx.Color) {
	if !e.Calm {
		e.add(particle{form: streak, at: from, to: to, size: 7, life: 16, color: color})
	}
}

func (e *Effects) add(p particle) {
	if len(e.particles) < mostParticles {
		e.particles = append(e.particles, p)
	}
}

func (e *Effects) moveParticles() {
	kept := e.particles[:0]
	for _, p := range e.particles {
		if p.age++; p.age > 0 {
			p.velocity = p.velocity.Mul(1 - p.drag).Add(gfx.Pt(0, p.gravity))
			p.at = p.at.Add(p.velocity)
			p.angle += p.spin
		}
		if p.age < p.life {
			kept = append(kept, p)
		}
	}
	e.particles = kept
}

func (p *particle) draw(c *gfx.Canvas) {
	if p.age < 0 {
		return
	}
	t := float32(p.age) / float32(p.life)
	fading := Clamp((1 - t) * 3)
	c.Push()
	switch p.form {
	case debris:
		p.drawSprite(c, p.at, p.color.Alpha(fading))
	case flyer:
		p.drawSprite(c, p.at.Toward(p.to, Smooth(t)).Add(gfx.Pt(0, -50*Hump(t))), p.color)
	case words:
		style := look.Heading(p.size).In(p.color).Centred()
		box := p.at.Box(c.TextWidth(p.text, style)+4, 2*p.size).Within(c.Safe)
		if p.drag > 0 {
			grown := Overshoot(Clamp(t * 6))
			c.Stretch(box.Centre(), grown, grown)
		}
		c.Fade(fading)
		c.Text(p.text, box, style)
	case ripple:
		c.Ring(p.at, p.size*EaseOut(t), 1+7*(1-t), p.color.Alpha(1-t))
	case streak:
		head, tail := p.at.Toward(p.to, EaseOut(Clamp(t*1.6))), p.at.Toward(p.to, EaseIn(t))
		c.Line(tail, head, 2*p.size, p.color.Alpha(0.4))
		c.Line(tail, head, p.size*0.6, p.color.Mix(gfx.White, 0.6))
		c.Glow(head.Square(9*p.size), p.color)
	}
	c.Pop()
}

func (p *particle) drawSprite(c *gfx.Canvas, at gfx.Point, color gfx.Color) {
	if p.sprite == sprite.None {
		c.Disc(at, p.size/2, color)
		return
	}
	c.Turn(at, p.angle)
	c.Tinted(p.sprite, at.Square(p.size).Fit(p.sprite.Size()), color)
}
