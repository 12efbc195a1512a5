// Package look is the theme: a box of chunky toys at dusk, with ink outlines,
// light from above, violet panels, and gold for the next action.
//
// It draws parts and keeps no state; package ui makes controls of them.
package look

import "trifuse/scenes/internal/gfx"

// The palette. Every text colour has a contrast of 4.5 or more on its ground.
const (
	Ink       gfx.Color = 0x190F30FF // Outlines, shadows, text on gold.
	PanelTop  gfx.Color = 0x35256AFF
	PanelFoot gfx.Color = 0x281B52FF
	PanelEdge gfx.Color = 0x6450B4FF
	Sunken    gfx.Color = 0x1D1339FF

	Cream gfx.Color = 0xFFF6E0FF // Text.
	Lilac gfx.Color = 0xC7BBF0FF // Secondary text.
	Gold  gfx.Color = 0xFFC93CFF // Score, selection, key numbers, legendary.
	Mint  gfx.Color = 0x62E6A8FF // Goals and gains.
	Rose  gfx.Color = 0xFF6B7EFF // Danger.
	Sky   gfx.Color = 0x6FD0FFFF // Hints and rare.
	Epic  gfx.Color = 0xD0A8FFFF
	Ember gfx.Color = 0xFF9440FF

	PaperInk  gfx.Color = 0x2A1B3DFF // Text on paper.
	PaperOld  gfx.Color = 0x66566EFF
	PaperNoun gfx.Color = 0xA5340FFF
	PaperRule gfx.Color = 0xDDBF85FF
)

// Hue is a family of three tones, for portraits, icons and bars.
type Hue struct{ Light, Middle, Dark gfx.Color }

// The hues.
var (
	GoldHue   = Hue{0xFFF3B0FF, 0xFFC93CFF, 0xB96A0CFF}
	EmberHue  = Hue{0xFFE0A8FF, 0xFF9440FF, 0xA5381AFF}
	RoseHue   = Hue{0xFFD6DCFF, 0xFF6B7EFF, 0x96204EFF}
	VioletHue = Hue{0xF0DEFFFF, 0xB98AFFFF, 0x5430AEFF}
	SkyHue    = Hue{0xDDF6FFFF, 0x5CC4FFFF, 0x1C55A8FF}
	LeafHue   = Hue{0xEEFFC0FF, 0x7EDB5AFF, 0x17704EFF}
	StoneHue  = Hue{0xFFFFFFFF, 0xB4BCDCFF, 0x4A5182FF}
)

var hues = map[string]Hue{
	"gold": GoldHue, "ember": EmberHue, "rose": RoseHue, "violet": VioletHue, "sky": SkyHue, "leaf": LeafHue,
}

// HueNamed returns the hue that content names, or stone.
func HueNamed(name string) Hue {
	if hue, ok := hues[name]; ok {
		return hue
	}
	return StoneHue
}

// Heading is outlined display text: titles, names, buttons and counters.
func Heading(size float32) gfx.Style {
	return gfx.Style{Font: gfx.Display, Size: size, Color: Cream, Outline: Ink}
}

// Label is plain display text, for small headings inside a panel.
func Label(size float32) gfx.Style { return gfx.Style{Font: gfx.Display, Size: size, Color: Lilac} }

// Body is running text, shown exactly as written.
func Body(size float32) gfx.Style { return gfx.Style{Size: size, Color: Cream} }

// Prose is the game's own running text, whose *starred* words are bold gold.
func Prose(size float32) gfx.Style { return Body(size).Marked(Gold) }

// Strong is bold running text.
func Strong(size float32) gfx.Style { return gfx.Style{Font: gfx.Bold, Size: size, Color: Cream} }
