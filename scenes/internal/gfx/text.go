package gfx

import "math"

const (
	capHeight     = 0.7  // Of the em, near enough for all three typefaces.
	outlineReach  = 0.11 // Of the em.
	outlineDrop   = 0.07 // Of the em.
	smallestText  = 12   // Below this, text is cut short rather than shrunk.
	largestGlyph  = 400  // In pixels; larger text is stretched.
	subpixelBelow = 32   // Smaller text is spaced in thirds of a pixel.
	ellipsis      = "…"
)

// Text draws one line in the vertical middle of a box, and returns its width.
// Text that is too large for the box shrinks, and in the end is cut short.
func (c *Canvas) Text(text string, box Rect, style Style) float32 {
	if text == "" {
		return 0
	}
	at := c.cursor(style)
	ems := at.measure(text)
	size := min(c.size(style), max(style.Size, float32(int(box.H))))
	if ems*size > box.W+0.1 {
		size = max(float32(int(box.W/ems)), min(smallestText, size))
	}
	cut := ems*size > box.W+0.1
	c.noteText(text, cut)
	if cut {
		c.cutLine(at, text, box, size, style)
		return box.W
	}
	c.line(at, text, box, size, style)
	return ems * size
}

// Paragraph draws wrapped text from the top of a box, and returns its height.
// Text that is too long for the box shrinks, and in the end is cut short.
func (c *Canvas) Paragraph(text string, box Rect, style Style) float32 {
	return c.paragraph(text, box, style, 0)
}

// Caption is Paragraph in the vertical middle of its box.
func (c *Canvas) Caption(text string, box Rect, style Style) float32 {
	return c.paragraph(text, box, style, 0.5)
}

func (c *Canvas) paragraph(text string, box Rect, style Style, sink float32) float32 {
	size := c.size(style)
	room := func() int { return max(1, int(box.H/(size*lineSpacing)+0.2)) } // The last line needs no gap below.
	lines := c.countLines(text, box.W/size, style)
	for size > smallestText && (lines > room() || size > max(box.H, style.Size)) {
		size--
		lines = c.countLines(text, box.W/size, style)
	}
	c.noteText(text, lines > room())
	lines = min(lines, room())
	height := float32(lines) * size * lineSpacing
	box.Y += (box.H - height) * sink
	at := c.cursor(style)
	for i := range lines {
		start, row := at, box.CutTop(size*lineSpacing, 0)
		var line string
		if line, text = at.takeLine(text, box.W/size); i == lines-1 && text != "" {
			c.cutLine(start, line, row, size, style)
		} else {
			c.line(start, line, row, size, style)
		}
	}
	return height
}

func (c *Canvas) cutLine(at cursor, text string, box Rect, size float32, style Style) {
	style.Align = Left
	text = text[:at.fitting(text, box.W/size-at.measure(ellipsis))]
	c.line(at, text, box, size, style)
	c.line(at, ellipsis, box.Move(at.measure(text)*size, 0), size, style)
}

func (c *Canvas) line(at cursor, text string, box Rect, size float32, style Style) {
	if !c.useAtlas() {
		return
	}
	origin := Point{box.X, c.snap(box.Centre().Y + size*capHeight/2)}
	if style.Align != Left {
		origin.X += (box.W - at.measure(text)*size) * float32(style.Align) / 2
	}
	if style.Outline != 0 {
		c.glyphs(at, text, origin, size, style, true)
	}
	c.glyphs(at, text, origin, size, style, false)
}

// glyphs draws a line's letters, or the outlines that go behind all of them.
func (c *Canvas) glyphs(at cursor, text string, origin Point, size float32, style Style, outlines bool) {
	pixels := min(size*c.Scale, largestGlyph)
	k := size / pixels
	for _, r := range text {
		g := at.step(r)
		if g == nil || r == ' ' {
			continue
		}
		x, third := (origin.X+(at.x-g.advance)*size)*c.Scale, 0
		whole := round(x)
		if pixels < subpixelBelow {
			whole = float32(math.Floor(float64(x)))
			third = int((x - whole) * 3)
		}
		if outlines { // They are soft enough to be shifted, which saves drawing each three times.
			whole, third = whole+float32(third)/3, 0
		}
		p := c.glyphPatch(g, pixels, third, outlines)
		to := Rect{whole/c.Scale + p.offset.X*k, origin.Y + p.offset.Y*k, p.W * k, p.H * k}
		color := style.Color
		switch {
		case outlines:
			color = style.Outline
			c.quad(to.Move(0, c.snap(size*outlineDrop)), p.Rect, color, color)
		case at.stressed:
			color = style.Accent
		case c.HighContrast:
			color = starker(color)
		}
		c.quad(to, p.Rect, color, color)
	}
}

// starker moves light text towards white and dark text towards black.
func starker(color Color) Color {
	extreme := color & 0xFF
	if 3*(color>>24)+6*(color>>16&0xFF)+(color>>8&0xFF) > 10*128 {
		extreme |= White &^ 0xFF
	}
	return color.Mix(extreme, 0.6)
}

func (c *Canvas) glyphPatch(g *glyph, pixels float32, third int, outlined bool) patch {
	variant, grow := third, float32(0)
	if outlined {
		variant, grow = 3, pixels*outlineReach
	}
	key := keyOf(glyphPatch, g.id, int(pixels*8), variant)
	if p, ok := c.atlas.patches[key]; ok {
		return p
	}
	shape := c.fonts.figure(g, pixels, float32(third)/3)
	picture, corner := shape.rasterise(grow)
	return c.remember(key, picture, corner)
}
