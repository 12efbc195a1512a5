package gfx

import "math"

// Fill paints a plain rectangle.
func (c *Canvas) Fill(r Rect, color Color) {
	if c.useAtlas() {
		c.quad(c.Snap(r), c.atlas.white.Square(0), color, color)
	}
}

// Round paints a rectangle with rounded corners.
func (c *Canvas) Round(r Rect, radius float32, color Color) { c.Shade(r, radius, color, color) }

// Shade paints a rounded rectangle that fades from top to bottom.
func (c *Canvas) Shade(r Rect, radius float32, top, bottom Color) {
	if c.useAtlas() && !c.rounded(r, radius, 0, top, bottom) {
		c.fillPath(c.roundPath(r, radius), paint{box: r, top: top, bottom: bottom, texels: c.atlas.white.Square(0)})
	}
}

// Outline draws a line of the given width just inside a rounded rectangle.
func (c *Canvas) Outline(r Rect, radius, width float32, color Color) {
	if c.useAtlas() && width > 0 && !c.rounded(r, radius, width, color, color) {
		c.ring(c.roundPath(r, radius), -width, 0, color)
	}
}

// Halo draws a glow that fades outwards from a rounded rectangle.
func (c *Canvas) Halo(r Rect, radius, reach float32, color Color) {
	if c.useAtlas() && !r.Empty() {
		path := c.roundPath(r, radius)
		c.ribbon(path, true, []lane{{0, color}, {reach * 0.4, color.Alpha(0.35)}, {reach, color.Alpha(0)}})
	}
}

// Disc paints a circle.
func (c *Canvas) Disc(centre Point, radius float32, color Color) {
	c.Oval(centre.Square(2*radius), color)
}

// Oval paints the ellipse that fills a box.
func (c *Canvas) Oval(r Rect, color Color) {
	if c.useAtlas() && !r.Empty() && !c.dot(r, color) {
		path := c.arcPath(r, 0, 360)
		c.Polygon(path[:len(path)-1], color)
	}
}

// Ring draws a line of the given width just inside a circle.
func (c *Canvas) Ring(centre Point, radius, width float32, color Color) {
	if c.useAtlas() && radius > 0 {
		path := c.arcPath(centre.Square(2*radius), 0, 360)
		c.ring(path[:len(path)-1], -width, 0, color)
	}
}

// Arc draws part of a ring, in degrees clockwise from twelve o'clock. With a
// width equal to the radius it is a slice of pie.
func (c *Canvas) Arc(centre Point, radius, width, from, sweep float32, color Color) {
	if c.frame != nil && sweep > 0 {
		c.Stroke(c.arcPath(centre.Square(2*radius-width), from-90, sweep), false, width, color)
	}
}

// Line draws a straight line.
func (c *Canvas) Line(from, to Point, width float32, color Color) {
	c.Stroke([]Point{from, to}, false, width, color)
}

// Stroke draws a line through the points, and back to the first if closed.
func (c *Canvas) Stroke(points []Point, closed bool, width float32, color Color) {
	if c.useAtlas() && len(points) > 1 {
		lanes := c.softLanes(-width/2, width/2, color)
		c.ribbon(points, closed, lanes[:])
	}
}

// Polygon paints a figure, given clockwise, whose whole edge can be seen from
// its middle, as with any convex shape or a star.
func (c *Canvas) Polygon(points []Point, color Color) {
	if c.useAtlas() && len(points) > 2 {
		c.fillPath(points, paint{box: Rect{W: 1, H: 1}, top: color, bottom: color, texels: c.atlas.white.Square(0)})
	}
}

// Dashes draws a dashed line along a rounded rectangle. As phase goes from 0
// to 1, the dashes march on by one.
func (c *Canvas) Dashes(r Rect, radius, width, dash, phase float32, color Color) {
	if !c.useAtlas() || r.Empty() {
		return
	}
	radius = min(radius, r.W/2, r.H/2)
	length := 2*(r.W+r.H) - (8-2*math.Pi)*radius
	count := max(1, int(length/(dash*1.7)))
	period := length / float32(count)
	for i := range count {
		start := (float32(i) + phase) * period
		c.dash(alongEdge(r, radius, wrap(start, length)), alongEdge(r, radius, wrap(start+dash, length)), width, color)
	}
}

func wrap(distance, length float32) float32 { return distance - length*float32(int(distance/length)) }

// alongEdge walks clockwise round a rounded rectangle from its top-left straight.
func alongEdge(r Rect, radius, distance float32) Point {
	core := r.Inset(radius)
	corners := [...]Point{core.At(0, 0), core.At(1, 0), core.At(1, 1), core.At(0, 1), core.At(0, 0)}
	outwards := [...]Point{{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}
	bend := radius * math.Pi / 2
	for side := range 4 {
		straight := corners[side+1].Sub(corners[side]).Len()
		if distance < straight {
			return corners[side].Toward(corners[side+1], distance/straight).Add(outwards[side])
		}
		if distance -= straight; distance < bend {
			return corners[side+1].Add(Polar(radius, 90*(float32(side-1)+distance/bend)))
		}
		distance -= bend
	}
	return Point{core.X, r.Y}
}

// Glow paints a soft round light that fills a box.
func (c *Canvas) Glow(r Rect, color Color) {
	if !c.useAtlas() {
		return
	}
	light := c.radialPatch(glowPatch, 96, func(at Point) float32 {
		edge := max(0, 1-at.dot(at))
		return edge * edge * edge
	})
	c.quad(r, light.Rect, color, color)
}

// Rays fills a rounded rectangle with twelve rays from its middle.
func (c *Canvas) Rays(r Rect, radius float32, color Color) {
	if !c.useAtlas() || r.Empty() {
		return
	}
	const side, rays = 256, 12
	fan := c.radialPatch(raysPatch, side, func(at Point) float32 {
		wave := math.Sin(rays * math.Atan2(float64(at.Y), float64(at.X)))
		return 0.5 + float32(wave)*at.Len()*side/2/rays
	})
	c.fillPath(c.roundPath(r, radius), paint{box: r, top: color, bottom: color, texels: fan.Inset(2).Fit(r.W, r.H)})
}

// Sunburst draws rays that fade outwards from a point, turned by some degrees.
func (c *Canvas) Sunburst(centre Point, reach, degrees float32, color Color) {
	if !c.useAtlas() {
		return
	}
	const rays, step = 16, 360.0 / 16
	for i := range rays {
		angle, first := degrees+float32(i)*step, c.next()
		c.vertex(centre, c.atlas.white, color)
		c.vertex(centre.Add(Polar(reach, angle)), c.atlas.white, color.Alpha(0))
		c.vertex(centre.Add(Polar(reach, angle+step/2)), c.atlas.white, color.Alpha(0))
		c.indices = append(c.indices, first, first+1, first+2)
	}
}

// radialPatch caches a pattern given over the square from (-1, -1) to (1, 1).
func (c *Canvas) radialPatch(kind patchKind, side int, opacity func(Point) float32) patch {
	key := keyOf(kind, 0, 0, 0)
	if p, ok := c.atlas.patches[key]; ok {
		return p
	}
	half := float32(side-1) / 2
	return c.remember(key, tinted(side, side, func(x, y int) float32 {
		return opacity(Point{float32(x)/half - 1, float32(y)/half - 1})
	}), Point{})
}
