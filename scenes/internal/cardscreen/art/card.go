// Package art draws the things of the card game: cards, enemies, weapons, and
// the blocks of text and figures that describe them. It keeps no state.
package art

import (
	"trifuse/entities/card"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

const (
	ivory gfx.Color = 0xFFFBF0FF
	lip   gfx.Color = 0xB9A488FF
)

// The tables below are indexed by a face's values.
var (
	colors = [3]struct {
		ink gfx.Color
		cue sprite.ID // So that colour is never the only sign.
	}{{0xE23A14FF, sprite.CueTriangle}, {0x00968CFF, sprite.CueCross}, {0x4B1FB4FF, sprite.CueMoon}}

	backgrounds = [3]struct {
		color   gfx.Color
		pattern sprite.ID
	}{{ivory, sprite.None}, {0xFFEFC4FF, sprite.CardDots}, {0xE8E4F8FF, sprite.CardChecks}}

	// By shape, then shading.
	symbols = [3][3]sprite.ID{
		{sprite.ShapeOvalSolid, sprite.ShapeOvalStriped, sprite.ShapeOvalOpen},
		{sprite.ShapeSquiggleSolid, sprite.ShapeSquiggleStriped, sprite.ShapeSquiggleOpen},
		{sprite.ShapeDiamondSolid, sprite.ShapeDiamondStriped, sprite.ShapeDiamondOpen},
	}
)

// line is the width of a card's outline.
func line(box gfx.Rect) float32 { return min(max(min(box.W, box.H)/40, 1.5), 3) }

// Radius is that of a card's corners.
func Radius(box gfx.Rect) float32 { return 4 * line(box) }

// blank draws a card with nothing on it, and returns its printable part.
func blank(c *gfx.Canvas, box gfx.Rect, top, bottom, edge gfx.Color) gfx.Rect {
	width, radius := line(box), Radius(box)
	c.Round(box.Move(0, 1.4*width), radius, look.Ink.Alpha(0.55))
	c.Round(box, radius, look.Ink)
	box = box.Inset(width)
	c.Round(box, radius-width, edge)
	box.H -= 0.8 * width
	c.Shade(box, radius-width, top, bottom)
	return box
}

// Card draws whatever side of a card shows, without its marks.
func Card(c *gfx.Canvas, box gfx.Rect, shown card.Card) {
	switch {
	case shown.Dud:
		blank(c, box, gfx.White, gfx.White, lip)
	case shown.FaceDown:
		Back(c, box)
	default:
		Face(c, box, shown.Face)
	}
}

// Face draws a card face up. On a wide card the symbols stand side by side.
func Face(c *gfx.Canvas, box gfx.Rect, face card.Face) {
	background, color := backgrounds[face.Value(card.Background)], colors[face.Value(card.Color)]
	inside := blank(c, box, background.color, background.color, lip)
	if background.pattern != sprite.None {
		c.Swatch(background.pattern, inside.Inset(0.2*line(box)), 8)
	}
	side := max(min(box.W, box.H)*0.21, min(box.W*0.3, 17))
	c.Sprite(color.cue, gfx.Box(inside.X-1, inside.Y-1, side, side))
	c.Outline(box, Radius(box), line(box), look.Ink)

	c.Push()
	zoom := min(box.W/122, box.H/168)
	if box.W > 1.1*box.H {
		zoom = min(box.W/188, box.H/126)
		c.Turn(inside.Centre(), 90)
	}
	shape, count := symbols[face.Value(card.Shape)], face.Value(card.Number)+1
	w, h := shape[0].Size()
	for i := range count {
		at := inside.Centre().Add(gfx.Pt(0, (float32(i)-float32(count-1)/2)*43*zoom))
		if background.pattern != sprite.None {
			c.Sprite(shape[0], at.Box(1.05*w*zoom, 1.1*h*zoom))
		}
		c.Tinted(shape[face.Value(card.Shading)], at.Box(w*zoom, h*zoom), color.ink)
	}
	c.Pop()
}

// Back draws a card face down.
func Back(c *gfx.Canvas, box gfx.Rect) {
	inside := blank(c, box, 0x6A48D0FF, 0x43289CFF, 0x2A1868FF).Inset(2 * line(box))
	c.Rays(inside, Radius(box)/2, gfx.White.Alpha(0.08))
	c.Outline(inside, Radius(box)/2, 0.8*line(box), look.Gold)
	centre, radius := inside.Centre(), min(box.W, box.H)*0.31
	seal(c, centre, radius+1.2*line(box), look.Ink)
	seal(c, centre, radius, look.Gold)
	c.Disc(centre, radius*0.68, look.Ink)
	c.Disc(centre, radius*0.62, look.PanelTop)
	c.Text("?", centre.Square(radius*1.3), look.Label(float32(int(radius))).In(look.Cream).Centred())
}

func seal(c *gfx.Canvas, centre gfx.Point, radius float32, color gfx.Color) {
	var points [24]gfx.Point
	for i := range points {
		points[i] = centre.Add(gfx.Polar(radius*(1-0.17*float32(i%2)), float32(i)*15))
	}
	c.Polygon(points[:], color)
}

// Hole draws the place where a card is missing.
func Hole(c *gfx.Canvas, box gfx.Rect) {
	c.Round(box, Radius(box), look.Ink.Alpha(0.22))
	c.Dashes(box, Radius(box), 2, 8, 0, 0x5FB8B880)
}

// Trio draws three cards side by side, in the middle of a box.
func Trio(c *gfx.Canvas, box gfx.Rect, trio card.Trio) {
	box = box.Fit(2.6, 1)
	for i, face := range trio {
		Face(c, box.Column(i, len(trio), box.H/16), face)
	}
}
