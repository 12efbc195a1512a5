package look

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/sprite"
)

// Tone is the colour of a button or a badge.
type Tone uint8

// The tones. A screen has one Primary button: the next thing to do.
const (
	Violet Tone = iota
	Primary
	Blue
	Green
	Red
	Off
)

var tones = [...]struct {
	button    sprite.ID
	top, foot gfx.Color
	text      gfx.Color
}{
	Violet:  {sprite.UIButtonViolet, 0x7058D0FF, 0x543CB0FF, Cream},
	Primary: {sprite.UIButtonGold, 0xFFE680FF, 0xFFB627FF, Ink},
	Blue:    {sprite.UIButtonBlue, 0x2470D0FF, 0x1B55B0FF, Cream},
	Green:   {sprite.UIButtonGreen, 0x107E58FF, 0x0B6647FF, Cream},
	Red:     {sprite.UIButtonRed, 0xCC3244FF, 0xA01C3CFF, Cream},
	Off:     {sprite.UIButtonOff, 0x453A6CFF, 0x352B58FF, Lilac},
}

// Text is the style of words on this tone.
func (t Tone) Text(size float32) gfx.Style {
	style := Heading(size).In(tones[t].text)
	if t == Primary || t == Off {
		style.Outline = 0
	}
	return style
}

// Button draws a blank button, sunk from 0 to 1, and returns its face.
func Button(c *gfx.Canvas, r gfx.Rect, tone Tone, sunk float32) gfx.Rect {
	k := min(1, r.H/56)
	r.CutTop(5*k*sunk, 0)
	c.NineSlice(tones[tone].button, gfx.Box(r.X-1.5*k, r.Y-0.5*k, r.W+3*k, r.H+4*k), 24, k, gfx.White)
	r.H -= 6 * k * (1 - sunk)
	return r
}

// Legend centres an icon and words on a face of some tone. Either may be empty.
// A zero hue draws the icon plainly.
func Legend(c *gfx.Canvas, face gfx.Rect, tone Tone, icon string, hue Hue, words string, size float32) {
	style := tone.Text(size)
	if icon == "" {
		c.Text(words, face, style.Centred())
		return
	}
	side := min(face.H-6, size*1.4, face.W)
	if words == "" {
		toneIcon(c, face.Middle(side, side), tone, icon, hue)
		return
	}
	gap := size * 0.3
	row := face.Middle(side+gap+c.TextWidth(words, style)+1, face.H)
	toneIcon(c, row.CutLeft(side, gap), tone, icon, hue)
	c.Text(words, row, style)
}

func toneIcon(c *gfx.Canvas, r gfx.Rect, tone Tone, icon string, hue Hue) {
	switch {
	case tone == Primary || tone == Off:
		c.Icon(icon, r, tones[tone].text, tones[tone].text)
	case hue == Hue{}:
		Emblem(c, r, icon, Hue{Light: gfx.White, Middle: Cream})
	default:
		Emblem(c, r, icon, hue)
	}
}

// Badge draws a pill with an icon and a few words.
func Badge(c *gfx.Canvas, r gfx.Rect, tone Tone, icon, words string) {
	c.Round(r, r.H/2, Ink)
	c.Shade(r.Inset(2.5), r.H/2, tones[tone].top, tones[tone].foot)
	row, style := r.Pad(r.H*0.3, 2), badgeStyle(r.H).In(tones[tone].text)
	if icon != "" {
		row = row.Middle(r.H*0.7+c.TextWidth(words, style)+1, row.H)
		c.Icon(icon, row.CutLeft(r.H*0.58, r.H*0.12), style.Color, style.Color)
	}
	c.Text(words, row, style.Centred())
}

// BadgeWidth is how wide a badge of some height must be.
func BadgeWidth(s gfx.Screen, height float32, icon, words string) float32 {
	width := s.TextWidth(words, badgeStyle(height)) + height*0.6 + 2
	if icon != "" {
		width += height * 0.7
	}
	return width
}

func badgeStyle(height float32) gfx.Style { return Label(max(14, float32(int(height*0.54)))) }

// KeyCapWidth is how wide a key cap of some height is.
func KeyCapWidth(s gfx.Screen, height float32, name string) float32 {
	if _, ok := arrowKeys[name]; ok {
		return height
	}
	return max(height, s.TextWidth(name, capStyle(height))/s.TextScale+height*0.45)
}

// KeyCap draws a key, or with round set a gamepad's button, filling a box.
func KeyCap(c *gfx.Canvas, r gfx.Rect, name string, round bool) {
	radius := r.H * 0.22
	if round {
		radius = r.H / 2
	}
	c.Round(r, radius, Ink)
	r = r.Inset(1.5)
	c.Round(r, radius-1, Lilac)
	r.H -= 2.5
	c.Round(r, radius-1, Cream)
	if degrees, ok := arrowKeys[name]; ok {
		Arrow(c, r.Centre(), r.H*0.6, degrees, Ink)
		return
	}
	c.Text(name, r.Pad(1, 0), capStyle(r.H+5.5))
}

var arrowKeys = map[string]float32{"Right": 0, "Down": 90, "Left": 180, "Up": 270}

func capStyle(height float32) gfx.Style {
	return Strong(max(12, float32(int(height*0.58)))).In(Ink).Centred()
}
