package look

import "trifuse/scenes/internal/gfx"

// Emblem draws an icon in a hue, outlined in ink, with a drop.
func Emblem(c *gfx.Canvas, r gfx.Rect, icon string, hue Hue) {
	r = r.Fit(1, 1)
	c.IconOutline(icon, r.Move(0, max(1, r.H*14/512)), Ink)
	c.IconOutline(icon, r, Ink)
	c.Icon(icon, r, hue.Light, hue.Middle)
}

// Portrait draws an icon in a frame of rays. The box need not be square.
func Portrait(c *gfx.Canvas, r gfx.Rect, icon string, hue Hue) {
	Frame(c, r, hue)
	side := min(r.W, r.H) * 0.78
	Emblem(c, r.Middle(side, side), icon, hue)
}

// Frame draws a portrait's ground, for a picture of the caller's own.
func Frame(c *gfx.Canvas, r gfx.Rect, hue Hue) {
	side := min(r.W, r.H)
	radius, line := min(side*0.2, 14), min(max(side*0.04, 2), 3)
	c.Round(r, radius, Ink)
	r = r.Inset(line)
	radius -= line
	c.Shade(r, radius, hue.Dark, hue.Dark.Mix(Ink, 0.6))
	c.Rays(r, radius, hue.Middle.Alpha(0.14))
	c.Glow(r, hue.Middle.Alpha(0.6))
	c.Outline(r, radius, line*0.7, hue.Middle.Alpha(0.7))
}

// Arrow draws a triangle that points some degrees clockwise from the right.
func Arrow(c *gfx.Canvas, centre gfx.Point, size, degrees float32, color gfx.Color) {
	centre = centre.Sub(gfx.Polar(size*0.1, degrees))
	c.Polygon([]gfx.Point{
		centre.Add(gfx.Polar(size*0.55, degrees)),
		centre.Add(gfx.Polar(size*0.55, degrees+120)),
		centre.Add(gfx.Polar(size*0.55, degrees+240)),
	}, color)
}

// InkedArrow is Arrow with an outline, for use over artwork.
func InkedArrow(c *gfx.Canvas, centre gfx.Point, size, degrees float32, color gfx.Color) {
	Arrow(c, centre.Add(gfx.Polar(0.9, degrees)), size+9, degrees, Ink)
	Arrow(c, centre, size, degrees, color)
}

// Tick draws a check mark in a box.
func Tick(c *gfx.Canvas, r gfx.Rect, color gfx.Color) {
	c.Stroke([]gfx.Point{r.At(0.2, 0.5), r.At(0.42, 0.72), r.At(0.8, 0.28)}, false, r.W*0.15, color)
}

// PauseSign draws two upright bars.
func PauseSign(c *gfx.Canvas, r gfx.Rect) {
	sign := r.Centre().Square(min(r.W, r.H) * 0.42)
	for i := range 2 {
		bar := sign.Column(i, 2, sign.W*0.3)
		c.Round(bar.Inset(-2), 3.5, Ink)
		c.Round(bar, 2, Cream)
	}
}

// Bar draws a meter filled from 0 to 1. A trail beyond the fill shows a loss in cream.
func Bar(c *gfx.Canvas, r gfx.Rect, fill, trail float32, hue Hue) {
	radius := min(r.H/2, 12)
	c.Round(r.Move(0, 1.5), radius, PanelEdge.Alpha(0.5))
	c.Round(r, radius, Ink.Mix(0x000000FF, 0.3))
	if c.HighContrast { // An empty bar would be lost on a black panel.
		c.Outline(r, radius, 1.5, Lilac)
	}
	inner := r.Inset(min(3, r.H/5))
	part := func(share float32) gfx.Rect { return gfx.Box(inner.X, inner.Y, inner.W*min(max(share, 0), 1), inner.H) }
	if trail > fill {
		c.Round(part(trail), radius-3, Cream)
	}
	filled := part(fill)
	c.Shade(filled, radius-3, hue.Middle.Mix(hue.Light, 0.15), hue.Middle.Mix(hue.Dark, 0.35))
	gloss := filled.Pad(min(6, inner.H/2), inner.H*0.12)
	c.Round(gloss.CutTop(inner.H*0.2, 0), inner.H, gfx.White.Alpha(0.4))
}

// Meter is a bar's value as shown: it eases to gains, and losses leave a trail.
type Meter struct {
	fill, trail float32
	wait        int
	started     bool
}

// Follow moves the meter one tick towards a value from 0 to 1.
func (m *Meter) Follow(value float32) {
	switch {
	case !m.started:
		*m = Meter{fill: value, trail: value, started: true}
	case value < m.fill-0.01:
		m.fill, m.wait = value, 14
	default:
		m.fill += (value - m.fill) * 0.2
	}
	if m.wait--; m.wait < 0 {
		m.trail -= 0.02
	}
	m.trail = max(m.trail, m.fill)
}

// Draw draws the meter as a bar.
func (m *Meter) Draw(c *gfx.Canvas, r gfx.Rect, hue Hue) { Bar(c, r, m.fill, m.trail, hue) }
