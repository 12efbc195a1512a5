package input

import (
	"slices"

	"trifuse/scenes/internal/gfx"
)

// dragAfter is how far a pointer may wander, in layout units, and still click.
const dragAfter = 12

// Pointer is the mouse or the newest finger, in layout units.
type Pointer struct {
	At, Start         gfx.Point // Start is where it last went down.
	Moved             gfx.Point // Since the previous tick.
	Down              bool
	Pressed, Released bool // A quick click sets both on one tick.
	Dragged           bool // It has left Start since it went down.

	finger int // The touch that it follows.
}

// Touch is a finger on the screen.
type Touch struct {
	ID      int
	At      gfx.Point
	Pressed bool // It came down on this tick.
}

// tapID marks a touch that was over before it could be given a number.
const tapID = -1

func (s *State) updatePointers(raw *Snapshot, scale float32) {
	p := &s.Pointer
	p.Pressed, p.Released, p.Moved = false, false, gfx.Point{}
	s.Taps = s.Taps[:0]
	s.updateTouches(raw, scale)

	// Browsers move the cursor after a touch, so only a mouse at large counts.
	moved := raw.Cursor != s.cursor && s.sawCursor && s.sinceTouch > 30
	s.cursor, s.sawCursor = raw.Cursor, true
	if moved || raw.MouseStruck || raw.Wheel != 0 {
		s.Device, s.Stirred = Mouse, true
	}
	switch {
	case s.sinceTouch <= 1:
		s.followFinger()
	case s.Device == Mouse:
		p.moveTo(raw.Cursor.Mul(1 / scale))
		if raw.MouseStruck {
			s.pressAt(p.At)
		}
		p.liftUnless(raw.MouseDown)
	default:
		p.Down = false
	}
}

func (s *State) updateTouches(raw *Snapshot, scale float32) {
	s.Touches, s.before = s.before[:0], s.Touches
	for _, touch := range raw.Touches {
		known := slices.ContainsFunc(s.before, func(t Touch) bool { return t.ID == touch.ID })
		s.Touches = append(s.Touches, Touch{ID: touch.ID, At: touch.At.Mul(1 / scale), Pressed: !known})
	}
	for _, tap := range raw.Taps {
		s.Touches = append(s.Touches, Touch{ID: tapID, At: tap.Mul(1 / scale), Pressed: true})
	}
	s.sinceTouch++
	if len(s.Touches) > 0 {
		s.Device, s.Stirred, s.sinceTouch = Finger, true, 0
	}
}

func (s *State) followFinger() {
	p, down := &s.Pointer, false
	for _, touch := range s.Touches {
		if touch.Pressed {
			p.finger = touch.ID
			s.pressAt(touch.At)
		}
		if touch.ID == p.finger {
			p.moveTo(touch.At)
			down = touch.ID != tapID
		}
	}
	p.liftUnless(down)
}

func (s *State) pressAt(at gfx.Point) {
	p := &s.Pointer
	p.At, p.Start, p.Moved = at, at, gfx.Point{}
	p.Down, p.Pressed, p.Dragged = true, true, false
	s.Taps = append(s.Taps, at)
}

func (p *Pointer) moveTo(at gfx.Point) {
	p.Moved, p.At = at.Sub(p.At), at
	p.Dragged = p.Dragged || p.Down && at.Sub(p.Start).Len() > dragAfter
}

func (p *Pointer) liftUnless(down bool) {
	if p.Down && !down {
		p.Down, p.Released = false, true
	}
}

// IgnorePointer drops this tick's clicks and touches, and any press under way.
func (s *State) IgnorePointer() {
	s.Pointer = Pointer{At: s.Pointer.At}
	s.Taps = s.Taps[:0]
	for i := range s.Touches {
		s.Touches[i].Pressed = false
	}
}
