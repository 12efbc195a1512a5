package look

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/sprite"
)

// Backdrop is a painted picture that fills the window.
type Backdrop string

// The backdrops.
const (
	Dusk   Backdrop = "back-title.webp"
	Felt   Backdrop = "back-felt.webp"
	Garden Backdrop = "back-garden.webp"
	Stone  Backdrop = "back-stone.webp"
	Cave   Backdrop = "back-cave.webp"
)

// Draw fills the window. Under high contrast the picture is all but dark.
func (b Backdrop) Draw(c *gfx.Canvas) {
	tint := gfx.White
	if c.HighContrast {
		tint = 0x383838FF
	}
	c.Backdrop(c.Baked(string(b)), tint)
}

// trim is the size of borders and corners, which phones have less room for.
func trim(c *gfx.Canvas) float32 { return c.Pick(1, 0.8, 0.8) }

// framed draws a nine-slice so that its ink outline, not its shadow, meets the box.
func framed(c *gfx.Canvas, id sprite.ID, r gfx.Rect, tint gfx.Color) {
	k := trim(c)
	c.NineSlice(id, gfx.Box(r.X-2*k, r.Y-k, r.W+4*k, r.H+7*k), 28, k, tint)
}

// Panel draws a violet panel. Keep its contents 12 inside.
func Panel(c *gfx.Canvas, r gfx.Rect) {
	if !c.HighContrast {
		framed(c, sprite.UIPanel, r, gfx.White)
		return
	}
	framed(c, sprite.UIPanel, r, 0x505050FF)
	Rim(c, r, Lilac)
}

// Rim colours a panel's inner edge.
func Rim(c *gfx.Canvas, r gfx.Rect, color gfx.Color) {
	k := trim(c)
	c.Outline(r.Inset(3.5*k), 16*k, 2.5, color)
}

// Paper draws a sheet of paper, for text in PaperInk.
func Paper(c *gfx.Canvas, r gfx.Rect) { framed(c, sprite.UIPaper, r, gfx.White) }

// Well draws a hollow sunk into a panel.
func Well(c *gfx.Canvas, r gfx.Rect) {
	c.NineSlice(sprite.UIWell, r.Inset(-2), 16, trim(c), gfx.White)
}

// Ribbon draws a name on a red ribbon.
func Ribbon(c *gfx.Canvas, r gfx.Rect, name string) {
	k := r.H / 52
	c.NineSlice(sprite.UIRibbon, r, 20, k, gfx.White)
	c.Text(name, r.Pad(22*k, 6*k).Move(0, -k), Heading(float32(int(30*k))).Centred())
}

// Focus draws the focus ring round a control.
func Focus(c *gfx.Canvas, r gfx.Rect) {
	k := min(c.Pick(0.9, 0.65, 0.65), r.H/44, r.W/44)
	c.NineSlice(sprite.UIFocus, r.Inset(-24*k), 48, k, gfx.White)
}

// Bubble draws a few words of the game's own beside a box: above it if there
// is room, and always on the screen.
func Bubble(c *gfx.Canvas, beside gfx.Rect, text string) {
	const padding, gap = 12, 14
	style := Prose(c.Pick(18, 16, 16))
	width := min(c.TextWidth(text, style)+1, c.Pick(360, 320, 300)*c.TextScale, c.Safe.W-2*padding)
	box := beside.Centre().Box(width+2*padding, min(c.TextHeight(text, width, style)+2*padding, c.Safe.H))
	if box.Y = beside.Y - gap - box.H; box.Y < c.Safe.Y {
		box.Y = beside.Bottom() + gap
	}
	box = box.Within(c.Safe)
	Plate(c, box, Gold)
	c.Caption(text, box.Inset(padding), style)
}

// Plate draws a dark ground with a coloured edge, for words that float above a screen.
func Plate(c *gfx.Canvas, r gfx.Rect, edge gfx.Color) {
	c.Round(r.Inset(-2).Move(0, 4), 14, Ink.Alpha(0.5))
	c.Round(r.Inset(-2), 14, Ink)
	c.Outline(r, 12, 2, edge)
}
