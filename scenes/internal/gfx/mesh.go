package gfx

import "math"

// Free shapes are anti-aliased by geometry: each edge gets a fringe, one pixel
// wide, that fades to nothing. Unlike stencil paths, this keeps the batch whole.

// paint stretches a gradient and a part of the source over a box.
type paint struct {
	box, texels Rect
	top, bottom Color
}

func (p *paint) at(point Point) (texel Point, color Color) {
	fx, fy := (point.X-p.box.X)/p.box.W, (point.Y-p.box.Y)/p.box.H
	return p.texels.At(fx, fy), p.top.Mix(p.bottom, fy)
}

// lane is one edge of a ribbon: how far outside the path it runs, and its colour.
type lane struct {
	offset float32
	color  Color
}

// stepsPerQuarter keeps a curve within a fraction of a pixel of a true one.
func (c *Canvas) stepsPerQuarter(radius float32) int {
	return min(max(int(math.Sqrt(float64(radius*c.Scale))*1.2), 2), 24)
}

// roundPath traces a rounded rectangle clockwise. The result is valid until
// the next path is traced.
func (c *Canvas) roundPath(r Rect, radius float32) []Point {
	r = c.Snap(r)
	const sliver = 0.01 // Keeps the corners of a pill from meeting in one point.
	radius = max(min(radius, r.W/2-sliver, r.H/2-sliver), sliver)
	steps := c.stepsPerQuarter(radius)
	turn, spoke := Polar(1, 90/float32(steps)), Point{X: -radius}
	core := r.Inset(radius)
	c.path = c.path[:0]
	for _, corner := range [...]Point{core.At(0, 0), core.At(1, 0), core.At(1, 1), core.At(0, 1)} {
		c.path = append(c.path, corner.Add(spoke))
		for range steps {
			spoke = rotated(spoke, turn)
			c.path = append(c.path, corner.Add(spoke))
		}
	}
	return c.path
}

// arcPath traces part of the ellipse in a box, both ends included.
func (c *Canvas) arcPath(r Rect, from, sweep float32) []Point {
	steps := max(1, int(float32(c.stepsPerQuarter(max(r.W, r.H)/2))*sweep/90))
	turn, spoke := Polar(1, sweep/float32(steps)), Polar(0.5, from)
	c.path = c.path[:0]
	for range steps + 1 {
		c.path = append(c.path, r.At(0.5+spoke.X, 0.5+spoke.Y))
		spoke = rotated(spoke, turn)
	}
	return c.path
}

func rotated(p, turn Point) Point {
	return Point{p.X*turn.X - p.Y*turn.Y, p.X*turn.Y + p.Y*turn.X}
}

// outwards is the offset that moves point i of a clockwise path one unit away
// from both of its edges.
func outwards(path []Point, i int, closed bool) Point {
	last := len(path) - 1
	previous, next := max(i-1, 0), min(i+1, last)
	if closed && i == 0 {
		previous = last
	}
	if closed && i == last {
		next = 0
	}
	in, out := normal(path[previous], path[i]), normal(path[i], path[next])
	const sharpest = 0.25 // Limits the spike at a sharp corner.
	return in.Add(out).Mul(1 / max(1+in.dot(out), sharpest))
}

func normal(from, to Point) Point {
	edge := to.Sub(from)
	length := edge.Len()
	if length == 0 {
		return Point{}
	}
	return Point{edge.Y / length, -edge.X / length}
}

func (c *Canvas) fillPath(path []Point, with paint) {
	var middle Point
	for _, point := range path {
		middle = middle.Add(point)
	}
	middle = middle.Mul(1 / float32(len(path)))
	hub := c.next()
	texel, color := with.at(middle)
	c.vertex(middle, texel, color)
	for i, point := range path {
		fringe := outwards(path, i, true).Mul(0.5 / c.Scale)
		texel, color := with.at(point)
		c.vertex(point.Sub(fringe), texel, color)
		c.vertex(point.Add(fringe), texel, color&^0xFF)
		this, next := hub+1+2*uint32(i), hub+1+2*uint32((i+1)%len(path))
		c.indices = append(c.indices, hub, this, next)
		c.join(this, this+1, next, next+1)
	}
}

func (c *Canvas) ring(path []Point, inner, outer float32, color Color) {
	lanes := c.softLanes(inner, outer, color)
	c.ribbon(path, true, lanes[:])
}

// softLanes makes a line between two offsets, with a fringe on each side.
func (c *Canvas) softLanes(inner, outer float32, color Color) [4]lane {
	half := min(0.5/c.Scale, (outer-inner)/2)
	faded := color &^ 0xFF
	return [...]lane{{inner - half, faded}, {inner + half, color}, {outer - half, color}, {outer + half, faded}}
}

// ribbon runs lanes along a path and fills the strips between them.
func (c *Canvas) ribbon(path []Point, closed bool, lanes []lane) {
	first, width := c.next(), uint32(len(lanes))
	for i, point := range path {
		away := outwards(path, i, closed)
		for _, l := range lanes {
			c.vertex(point.Add(away.Mul(l.offset)), c.atlas.white, l.color)
		}
		if i == len(path)-1 && !closed {
			break
		}
		this, next := first+width*uint32(i), first+width*uint32((i+1)%len(path))
		for j := range width - 1 {
			c.join(this+j, this+j+1, next+j, next+j+1)
		}
	}
}
