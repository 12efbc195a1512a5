package gfx

// Shape is the kind of layout that suits the window.
type Shape uint8

// The three layouts, with the least room that each is given, in layout units.
const (
	Wide    Shape = iota // 1280×720: a desktop.
	Compact              // 640×360, usually 844×390: a phone on its side.
	Upright              // 360×640, usually 390×844: a phone.
)

// smallestWideZoom is where the desktop layout's small print stops being legible.
const smallestWideZoom = 0.7

// Screen is the room that a scene has to lay itself out in.
type Screen struct {
	*Typesetter

	Shape Shape
	Full  Rect    // The whole window, for backdrops.
	Safe  Rect    // Inside the margins and clear of notches.
	Zoom  float32 // Device-independent pixels per layout unit.
	Scale float32 // Device pixels per layout unit.
}

// Insets is how far notches reach into the window, in device-independent pixels.
type Insets struct{ Top, Right, Bottom, Left float32 }

// NewScreen fits a layout to a window measured in device-independent pixels.
func NewScreen(w, h, density float32, notches Insets, typesetter *Typesetter) Screen {
	w, h = max(w, 1), max(h, 1)
	usableW := max(w-notches.Left-notches.Right, 1)
	usableH := max(h-notches.Top-notches.Bottom, 1)
	fit := func(roomW, roomH float32) float32 { return min(usableW/roomW, usableH/roomH) }

	s := Screen{Typesetter: typesetter, Shape: Wide, Zoom: fit(1280, 720)}
	switch {
	case h > w:
		s.Shape, s.Zoom = Upright, min(fit(360, 640), max(1, fit(390, 844)))
	case s.Zoom < smallestWideZoom:
		s.Shape, s.Zoom = Compact, min(fit(640, 360), max(1, fit(844, 390)))
	}
	s.Scale = s.Zoom * density
	s.Full = Rect{0, 0, w / s.Zoom, h / s.Zoom}
	s.Safe = Rect{notches.Left / s.Zoom, notches.Top / s.Zoom, usableW / s.Zoom, usableH / s.Zoom}.
		Inset(s.Pick(16, 8, 8))
	return s
}

// Pick chooses a measure by the screen's shape.
func (s Screen) Pick(wide, compact, upright float32) float32 {
	return [...]float32{wide, compact, upright}[s.Shape]
}

// Snap moves a box's edges to whole device pixels.
func (s Screen) Snap(r Rect) Rect {
	x, y := s.snap(r.X), s.snap(r.Y)
	return Rect{x, y, s.snap(r.Right()) - x, s.snap(r.Bottom()) - y}
}

func (s Screen) snap(v float32) float32 { return round(v*s.Scale) / s.Scale }
