package gfx

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"trifuse/assets"
)

// Font is one of the game's typefaces.
type Font uint8

// The typefaces.
const (
	Body    Font = iota // Atkinson Hyperlegible.
	Bold                // Atkinson Hyperlegible Bold.
	Display             // Lilita One.
	fontCount
)

// fontFiles gives each typeface's file, then the one that supplies the letters it lacks.
var fontFiles = [fontCount][2]string{
	Body:    {"AtkinsonHyperlegible-Regular.ttf", "NotoSans-Regular.ttf"},
	Bold:    {"AtkinsonHyperlegible-Bold.ttf", "NotoSans-Bold.ttf"},
	Display: {"LilitaOne.ttf", "NotoSans-Bold.ttf"},
}

// em is the size at which metrics are read; they are kept as fractions of it.
const em = 1024 << 6

type glyph struct {
	id      uint32 // Unique across typefaces.
	file    *sfnt.Font
	index   sfnt.GlyphIndex
	advance float32
	kerning map[uint32]float32 // By the next glyph's id.
}

// fonts loads files, glyphs and kerning as they are first needed.
type fonts struct {
	files  map[string]*sfnt.Font
	glyphs map[uint32]*glyph
	ascii  [fontCount][utf8.RuneSelf]*glyph // A shortcut past glyphs.
	buffer sfnt.Buffer
}

func (f *fonts) file(name string) *sfnt.Font {
	if f.files[name] == nil {
		data, err := assets.Font(name)
		if err == nil {
			f.files[name], err = sfnt.Parse(data)
		}
		if err != nil {
			panic(fmt.Sprintf("the embedded font %s is damaged: %v", name, err))
		}
	}
	return f.files[name]
}

func (f *fonts) glyph(typeface Font, r rune) *glyph {
	if r >= utf8.RuneSelf {
		return f.load(typeface, r)
	}
	if f.ascii[typeface][r] == nil {
		f.ascii[typeface][r] = f.load(typeface, r)
	}
	return f.ascii[typeface][r]
}

func (f *fonts) load(typeface Font, r rune) *glyph {
	id := uint32(typeface)<<24 | uint32(r)
	if g, ok := f.glyphs[id]; ok {
		return g
	}
	if unicode.IsSpace(r) || unicode.IsControl(r) {
		r = ' '
	}
	g := &glyph{id: id, kerning: map[uint32]float32{}}
	for _, name := range fontFiles[typeface] {
		g.file = f.file(name)
		// Index 0, which errors give too, is the box that stands for a missing letter.
		if g.index, _ = g.file.GlyphIndex(&f.buffer, r); g.index != 0 {
			break
		}
	}
	advance, _ := g.file.GlyphAdvance(&f.buffer, g.index, em, font.HintingNone)
	g.advance = float32(advance) / em
	if typeface == Display {
		g.advance += 0.02 // Leaves room for the outline.
	}
	f.glyphs[id] = g
	return g
}

func (f *fonts) kern(left, right *glyph) float32 {
	if left == nil || left.file != right.file {
		return 0
	}
	gap, ok := left.kerning[right.id]
	if !ok {
		units, _ := left.file.Kern(&f.buffer, left.index, right.index, em, font.HintingNone) // Most pairs have none.
		gap = float32(units) / em
		left.kerning[right.id] = gap
	}
	return gap
}

// figure traces a glyph at a size in pixels, shifted right by part of one.
func (f *fonts) figure(g *glyph, pixels, shift float32) figure {
	var shape figure
	segments, _ := g.file.LoadGlyph(&f.buffer, g.index, em, nil) // Without an outline it is a blank.
	point := func(p fixed.Point26_6) Point {
		return Point{float32(p.X)/em*pixels + shift, float32(p.Y) / em * pixels}
	}
	for _, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			shape.moveTo(point(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			shape.lineTo(point(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			shape.quadTo(point(s.Args[0]), point(s.Args[1]))
		case sfnt.SegmentOpCubeTo:
			shape.cubeTo(point(s.Args[0]), point(s.Args[1]), point(s.Args[2]))
		}
	}
	return shape
}
