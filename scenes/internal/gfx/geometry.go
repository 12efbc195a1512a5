package gfx

import "math"

// Point is a position or an offset, in layout units.
type Point struct{ X, Y float32 }

// Pt makes a Point.
func Pt(x, y float32) Point { return Point{x, y} }

// Polar is the offset of the given length, degrees clockwise from the right.
func Polar(length, degrees float32) Point {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return Point{length * float32(cos), length * float32(sin)}
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }

// Len is the distance from the origin.
func (p Point) Len() float32 { return float32(math.Sqrt(float64(p.dot(p)))) }

// Toward returns the point a fraction t of the way from p to q.
func (p Point) Toward(q Point, t float32) Point { return p.Add(q.Sub(p).Mul(t)) }

// Box returns a w by h rectangle centred on p.
func (p Point) Box(w, h float32) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Square returns a square centred on p.
func (p Point) Square(side float32) Rect { return p.Box(side, side) }

func (p Point) dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }

// Rect is a box in layout units. Layouts are made by cutting strips off one.
type Rect struct{ X, Y, W, H float32 }

// Box makes a Rect.
func Box(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Right is the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// At returns the point at fractions of the width and height.
func (r Rect) At(fx, fy float32) Point { return Point{r.X + r.W*fx, r.Y + r.H*fy} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Inset moves every edge inwards; a negative amount grows the box.
func (r Rect) Inset(by float32) Rect { return r.Pad(by, by) }

// Pad moves the sides inwards by x, and the top and bottom by y.
func (r Rect) Pad(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Move returns r shifted.
func (r Rect) Move(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Middle returns a box of at most w by h in the middle of r.
func (r Rect) Middle(w, h float32) Rect { return r.Centre().Box(min(w, r.W), min(h, r.H)) }

// Fit returns the largest box of the proportions w:h in the middle of r.
func (r Rect) Fit(w, h float32) Rect {
	k := min(r.W/w, r.H/h)
	return r.Centre().Box(w*k, h*k)
}

// Within slides r by as little as keeps it inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// Toward returns the box a fraction t of the way from r to s.
func (r Rect) Toward(s Rect, t float32) Rect {
	return Rect{r.X + (s.X-r.X)*t, r.Y + (s.Y-r.Y)*t, r.W + (s.W-r.W)*t, r.H + (s.H-r.H)*t}
}

// CutTop removes and returns a strip from the top of r, and a gap after it.
func (r *Rect) CutTop(h, gap float32) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y += h + gap
	r.H -= h + gap
	return strip
}

// CutBottom removes and returns a strip from the bottom, and a gap above it.
func (r *Rect) CutBottom(h, gap float32) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft removes and returns a strip from the left, and a gap after it.
func (r *Rect) CutLeft(w, gap float32) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X += w + gap
	r.W -= w + gap
	return strip
}

// CutRight removes and returns a strip from the right, and a gap before it.
func (r *Rect) CutRight(w, gap float32) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}

// Column returns the i-th of n equal columns.
func (r Rect) Column(i, n int, gap float32) Rect {
	w := (r.W - gap*float32(n-1)) / float32(n)
	return Rect{r.X + (w+gap)*float32(i), r.Y, w, r.H}
}

// Row returns the i-th of n equal rows.
func (r Rect) Row(i, n int, gap float32) Rect {
	h := (r.H - gap*float32(n-1)) / float32(n)
	return Rect{r.X, r.Y + (h+gap)*float32(i), r.W, h}
}

// Cell returns the i-th cell of a grid, in reading order.
func (r Rect) Cell(i, columns, rows int, gap float32) Rect {
	return r.Row(i/columns, rows, gap).Column(i%columns, columns, gap)
}

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
