package gfx

import (
	"strings"

	"golang.org/x/image/font/sfnt"
)

// Align places text in its box, sideways.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style says how text looks.
type Style struct {
	Font    Font
	Size    float32
	Color   Color
	Outline Color // If set, an outline with a drop.
	Accent  Color // If set, *starred* words are bold and in this colour.
	Align   Align
}

// In returns the style in another colour.
func (s Style) In(color Color) Style { s.Color = color; return s }

// Outlined returns the style with an outline.
func (s Style) Outlined(color Color) Style { s.Outline = color; return s }

// Marked returns the style with *starred* words stressed. Use it for the
// game's own text, never for a player's or an author's.
func (s Style) Marked(accent Color) Style { s.Accent = accent; return s }

// Centred returns the style centred in its box.
func (s Style) Centred() Style { s.Align = Centre; return s }

// Flush returns the style set against the right of its box.
func (s Style) Flush() Style { s.Align = Right; return s }

const (
	lineSpacing = 1.3
	stressMark  = '*'
)

// Typesetter measures text. It is for the game loop alone, not for other goroutines.
type Typesetter struct {
	// TextScale enlarges all text, as far as each box has room.
	TextScale float32

	fonts   fonts
	formats map[formatKey]string
}

// NewTypesetter returns a typesetter for text of normal size.
func NewTypesetter() *Typesetter {
	return &Typesetter{
		TextScale: 1,
		fonts:     fonts{files: map[string]*sfnt.Font{}, glyphs: map[uint32]*glyph{}},
		formats:   map[formatKey]string{},
	}
}

// TextWidth measures one line, at the player's text size.
func (t *Typesetter) TextWidth(text string, style Style) float32 {
	return t.cursor(style).measure(text) * t.size(style)
}

// LineHeight is the distance between lines, at the player's text size.
func (t *Typesetter) LineHeight(style Style) float32 { return t.size(style) * lineSpacing }

// TextHeight measures text wrapped to a width, at the player's text size.
func (t *Typesetter) TextHeight(text string, width float32, style Style) float32 {
	return float32(t.countLines(text, width/t.size(style), style)) * t.LineHeight(style)
}

// Wrap breaks text into the lines that Paragraph would draw.
func (t *Typesetter) Wrap(text string, width float32, style Style) []string {
	var lines []string
	for at := t.cursor(style); text != ""; {
		var line string
		line, text = at.takeLine(text, width/t.size(style))
		lines = append(lines, line)
	}
	return lines
}

func (t *Typesetter) size(style Style) float32 { return round(style.Size * t.TextScale) }

func (t *Typesetter) countLines(text string, ems float32, style Style) int {
	count := 0
	for at := t.cursor(style); text != ""; count++ {
		_, text = at.takeLine(text, ems)
	}
	return count
}

// cursor walks along text, in ems, keeping track of stress marks.
type cursor struct {
	fonts            *fonts
	font             Font
	marked, stressed bool
	previous         *glyph
	x                float32 // The end of the previous glyph.
}

func (t *Typesetter) cursor(style Style) cursor {
	return cursor{fonts: &t.fonts, font: style.Font, marked: style.Accent != 0}
}

// step moves past a character and returns its glyph, or nil for a stress mark.
func (c *cursor) step(r rune) *glyph {
	if c.marked && r == stressMark {
		c.stressed = !c.stressed
		return nil
	}
	typeface := c.font
	if c.stressed && typeface == Body {
		typeface = Bold
	}
	g := c.fonts.glyph(typeface, r)
	c.x += c.fonts.kern(c.previous, g) + g.advance
	c.previous = g
	return g
}

func (c cursor) measure(text string) float32 {
	for _, r := range text {
		c.step(r)
	}
	return c.x
}

// fitting is how many bytes of text fit a width: always one character at least.
func (c cursor) fitting(text string, ems float32) int {
	const slack = 0.01 // A box made from a measurement must hold its text despite rounding.
	for i, r := range text {
		if r == '\n' {
			return i
		}
		if c.step(r); c.x > ems+slack && i > 0 {
			return i
		}
	}
	return len(text)
}

// takeLine splits off what fits a width, between words if it can, and carries
// any open stress over to the next line.
func (c *cursor) takeLine(text string, ems float32) (line, rest string) {
	end := c.fitting(text, ems)
	if end < len(text) && text[end] != '\n' {
		if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
			end = space
		}
	}
	line, rest = text[:end], text[end:]
	if rest != "" && (rest[0] == '\n' || rest[0] == ' ') {
		rest = rest[1:]
	}
	if c.marked && strings.Count(line, string(stressMark))%2 == 1 {
		c.stressed = !c.stressed
	}
	return line, rest
}
