package gfx

import "math"

// largestCorner is, in pixels, the largest corner or disc kept in the atlas.
const largestCorner = 64

// slices stretches a patch over a box in nine parts, keeping its corners whole:
// they measure corner on the screen and edge in the patch. A hollow one lacks the middle.
func (c *Canvas) slices(to, from Rect, corner, edge float32, top, bottom Color, hollow bool) {
	xs, ys := cuts(to.X, to.Right(), corner), cuts(to.Y, to.Bottom(), corner)
	us, vs := cuts(from.X, from.Right(), edge), cuts(from.Y, from.Bottom(), edge)
	first := c.next()
	for row := range uint32(4) {
		color := top.Mix(bottom, (ys[row]-to.Y)/to.H)
		for column := range uint32(4) {
			c.vertex(Point{xs[column], ys[row]}, Point{us[column], vs[row]}, color)
			if at := first + row*4 + column; row < 3 && column < 3 && (!hollow || row != 1 || column != 1) {
				c.join(at, at+1, at+4, at+5)
			}
		}
	}
}

func cuts(from, to, edge float32) [4]float32 { return [...]float32{from, from + edge, to - edge, to} }

// rounded draws a rounded rectangle, or with a width its outline, from cached
// corners. That takes a fifth of the vertices of a path, and screens are mostly
// such boxes. It reports false if the corners are too large for that.
func (c *Canvas) rounded(r Rect, radius, width float32, top, bottom Color) bool {
	if r = c.Snap(r); r.Empty() {
		return true
	}
	room := int(round(min(r.W, r.H)*c.Scale)) / 2
	bend, quarters := min(int(round(max(radius, 0)*c.Scale)), room), int(round(4*width*c.Scale))
	corner := max(bend, (quarters+3)/4)
	if corner > min(room, largestCorner) || width > 0 && quarters == 0 {
		return false
	}
	p := c.roundPatch(bend, quarters, 2*corner+2)
	edge := float32(corner + 1)
	c.slices(r.Inset(-1/c.Scale), p.Rect, edge/c.Scale, edge, top, bottom, width > 0)
	return true
}

// roundPatch is a rounded square of some side, with a clear pixel all round.
// With a line's width, in quarter pixels, it is only the outline.
func (c *Canvas) roundPatch(radius, quarters, side int) patch {
	key := keyOf(roundPatch, uint32(quarters), side, radius)
	if p, ok := c.atlas.patches[key]; ok {
		return p
	}
	middle, core := float64(side+3)/2, float64(side)/2-float64(radius)
	return c.remember(key, tinted(side+4, side+4, func(x, y int) float32 {
		dx, dy := math.Abs(float64(x)-middle)-core, math.Abs(float64(y)-middle)-core
		depth := float64(radius) - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
		cover := min(depth+0.5, 1)
		if quarters > 0 {
			cover -= max(depth-float64(quarters)/4+0.5, 0)
		}
		return float32(cover)
	}), Point{})
}

// dot stretches a cached disc over a box, and reports false if that is too large.
func (c *Canvas) dot(r Rect, color Color) bool {
	radius := (int(max(r.W, r.H)*c.Scale)/2 + 2) &^ 1
	if radius > largestCorner {
		return false
	}
	margin := -1 / float32(2*radius)
	c.quad(r.Pad(r.W*margin, r.H*margin), c.roundPatch(radius, 0, 2*radius).Rect, color, color)
	return true
}

// dash draws a short line with soft edges, as one quad.
func (c *Canvas) dash(from, to Point, width float32, color Color) {
	side := min(max(int(round(width*c.Scale)), 1), largestCorner)
	texels := c.roundPatch(0, 0, side).Rect
	across, first := normal(from, to).Mul(width/2*texels.H/float32(side)), c.next()
	for _, end := range [...]Point{from, to} {
		c.vertex(end.Add(across), texels.At(0.5, 0), color)
		c.vertex(end.Sub(across), texels.At(0.5, 1), color)
	}
	c.join(first, first+1, first+2, first+3)
}
