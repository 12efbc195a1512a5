// Package gfx draws shapes, sprites, icons and text in layout units.
//
// Everything but large pictures comes from one atlas and joins one batch of
// triangles, so a frame takes a few draw calls and allocates nothing. Glyphs
// and icons are rasterised on first use at the size they have on the device,
// which keeps them crisp at any scale.
package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Canvas is what scenes draw on.
type Canvas struct {
	Screen

	// Covered is set while a scene under an overlay is drawn.
	Covered bool
	// HighContrast asks for plain backdrops and stronger text.
	HighContrast bool
	// Notes, unless nil, collects what each frame shows.
	Notes *Notes

	frame    *ebiten.Image // Nil lays a frame out without drawing it.
	target   *ebiten.Image // The frame, or the clipped part of it.
	source   *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
	path     []Point
	pen      pen
	saved    []pen
	atlas    atlas
	backdrop backdrop
	pictures map[string]*Picture
}

// pen is the transform to device pixels and the opacity in force.
type pen struct {
	x, y, origin Point
	opacity      float32
}

func plainPen(scale float32) pen { return pen{x: Point{X: scale}, y: Point{Y: scale}, opacity: 1} }

func (p *pen) apply(at Point) Point {
	return Point{p.x.X*at.X + p.y.X*at.Y + p.origin.X, p.x.Y*at.X + p.y.Y*at.Y + p.origin.Y}
}

// Begin starts a frame. With a nil image, scenes run all their drawing code
// and fill Notes, but need no display.
func (c *Canvas) Begin(frame *ebiten.Image, screen Screen) {
	c.Screen, c.frame, c.target = screen, frame, frame
	c.pen = plainPen(screen.Scale)
	c.saved = c.saved[:0]
	c.atlas.age++
	c.Notes.reset()
}

// End finishes the frame.
func (c *Canvas) End() { c.flush() }

// Push saves the transform and opacity, for Pop to restore.
func (c *Canvas) Push() { c.saved = append(c.saved, c.pen) }

// Pop undoes every Move, Turn, Stretch and Fade since the matching Push.
func (c *Canvas) Pop() {
	last := len(c.saved) - 1
	c.pen, c.saved = c.saved[last], c.saved[:last]
}

// Move shifts what follows, by whole pixels so that text stays crisp.
func (c *Canvas) Move(dx, dy float32) { c.pen.origin = c.pen.apply(Point{c.snap(dx), c.snap(dy)}) }

// Turn rotates what follows clockwise around a point.
func (c *Canvas) Turn(around Point, degrees float32) {
	x := Polar(1, degrees)
	c.transform(around, x, Point{-x.Y, x.X})
}

// Stretch scales what follows around a point. Animate sizes with it: text and
// icons are rasterised anew for each size that they are asked for.
func (c *Canvas) Stretch(around Point, kx, ky float32) {
	c.transform(around, Point{X: kx}, Point{Y: ky})
}

// Fade multiplies the opacity of what follows.
func (c *Canvas) Fade(opacity float32) { c.pen.opacity *= min(max(opacity, 0), 1) }

func (c *Canvas) transform(around, x, y Point) {
	p := &c.pen
	fixed := p.apply(around)
	p.x, p.y = p.x.Mul(x.X).Add(p.y.Mul(x.Y)), p.x.Mul(y.X).Add(p.y.Mul(y.Y))
	p.origin = fixed.Sub(p.x.Mul(around.X)).Sub(p.y.Mul(around.Y))
}

// Clip confines what follows to a box, until Unclip. Each costs a draw call,
// and clips do not nest.
func (c *Canvas) Clip(r Rect) {
	if c.frame == nil {
		return
	}
	c.flush()
	from, to := c.pen.apply(r.At(0, 0)), c.pen.apply(r.At(1, 1))
	pixels := image.Rect(int(round(from.X)), int(round(from.Y)), int(round(to.X)), int(round(to.Y)))
	c.target = c.frame.RecyclableSubImage(pixels)
}

// Unclip ends a Clip.
func (c *Canvas) Unclip() {
	c.flush()
	if c.target != c.frame {
		c.target.Recycle()
		c.target = c.frame
	}
}

// use makes an image the source of the triangles that follow.
func (c *Canvas) use(source *ebiten.Image) {
	if source != c.source {
		c.flush()
		c.source = source
	}
}

func (c *Canvas) flush() {
	if len(c.indices) > 0 {
		options := ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: c.source == c.atlas.page}
		c.target.DrawTriangles32(c.vertices, c.indices, c.source, &options)
	}
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

// next is the index that the next vertex will have.
func (c *Canvas) next() uint32 { return uint32(len(c.vertices)) }

func (c *Canvas) vertex(at, texel Point, color Color) {
	const unit = 1.0 / 255
	at = c.pen.apply(at)
	// Filled in place, since copying a literal in showed in profiles.
	c.vertices = append(c.vertices, ebiten.Vertex{})
	v := &c.vertices[len(c.vertices)-1]
	v.DstX, v.DstY, v.SrcX, v.SrcY = at.X, at.Y, texel.X, texel.Y
	v.ColorR, v.ColorG, v.ColorB = float32(uint8(color>>24))*unit, float32(uint8(color>>16))*unit, float32(uint8(color>>8))*unit
	v.ColorA = float32(uint8(color)) * unit * c.pen.opacity
}

// join fills the four-sided figure whose opposite sides are a–b and d–e.
func (c *Canvas) join(a, b, d, e uint32) { c.indices = append(c.indices, a, b, d, b, e, d) }

func (c *Canvas) quad(to, from Rect, top, bottom Color) {
	first := c.next()
	c.vertex(Point{to.X, to.Y}, Point{from.X, from.Y}, top)
	c.vertex(Point{to.Right(), to.Y}, Point{from.Right(), from.Y}, top)
	c.vertex(Point{to.X, to.Bottom()}, Point{from.X, from.Bottom()}, bottom)
	c.vertex(Point{to.Right(), to.Bottom()}, Point{from.Right(), from.Bottom()}, bottom)
	c.join(first, first+1, first+2, first+3)
}
