package ui

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
)

// Scroll is a window onto content taller than itself. It follows the wheel,
// drags, the scroll actions, the right stick and the focus.
type Scroll struct {
	View   gfx.Rect
	Height float32 // Of the content, which is laid out from View's top.
	// Reads makes Up and Down scroll it, for content that has no controls.
	Reads bool
	// Paint, if set, draws the content under any controls. Visible is the part
	// of it in view; the rest can be skipped.
	Paint func(c *gfx.Canvas, visible gfx.Rect)

	offset, target float32
	glide          float32
}

// NewScroll adds a scrolling area to the menu, which updates and draws it.
func (m *Menu) NewScroll() *Scroll {
	scroll := &Scroll{}
	m.scrolls = append(m.scrolls, scroll)
	return scroll
}

// Hold puts controls in the scroll, and makes it tall enough for them.
func (s *Scroll) Hold(controls ...*Control) {
	s.Height = 0
	for _, control := range controls {
		control.Scroll = s
		s.Height = max(s.Height, control.Box.Bottom()-s.View.Y+scrollMargin)
	}
}

// scrollMargin leaves room for the focus ring at the edge of the view.
const scrollMargin = 10

// Inner is the part of the view that leaves room for the focus ring and the bar.
func (s *Scroll) Inner() gfx.Rect { return s.View.Inset(scrollMargin) }

// Reveal scrolls just far enough to show a box of the content, or its top.
func (s *Scroll) Reveal(box gfx.Rect) {
	s.target = max(s.target, box.Bottom()+scrollMargin-s.View.Bottom())
	s.target = s.clamp(min(s.target, box.Y-scrollMargin-s.View.Y))
}

// Jump scrolls to an offset at once. Pass Height for the end.
func (s *Scroll) Jump(offset float32) {
	s.offset, s.target, s.glide = s.clamp(offset), s.clamp(offset), 0
}

// Offset is how far the content is scrolled.
func (s *Scroll) Offset() float32 { return s.offset }

func (s *Scroll) clamp(offset float32) float32 { return max(0, min(offset, s.Height-s.View.H)) }

func (s *Scroll) scrolls() bool { return s.Height > s.View.H+1 }

func (s *Scroll) canMove(step float32) bool { return s.clamp(s.target+step) != s.target }

func (s *Scroll) update(in *input.State, keyed, draggable bool) {
	p := &in.Pointer
	wheel, keys := in.Scrolled()
	if s.View.Contains(p.At) {
		s.target += wheel
	}
	if keyed {
		s.target += keys
	}
	if s.Reads && in.Held(input.Up) {
		s.target -= 10
	}
	if s.Reads && in.Held(input.Down) {
		s.target += 10
	}
	switch {
	case p.Down && p.Dragged && s.View.Contains(p.Start) && (draggable || !sideways(p.At.Sub(p.Start))):
		s.Jump(s.offset - p.Moved.Y)
		s.glide = -p.Moved.Y
	case p.Down:
		s.glide = 0
	default:
		s.target += s.glide
		s.glide = fx.Approach(s.glide, 0, 0.07)
	}
	s.target = s.clamp(s.target)
	s.offset = s.clamp(fx.Approach(s.offset, s.target, 0.35))
}

func (s *Scroll) begin(c *gfx.Canvas) {
	if s.scrolls() {
		c.Clip(s.View)
	}
	c.Push()
	c.Move(0, -s.offset)
	if s.Paint != nil && !s.View.Empty() {
		s.Paint(c, s.View.Move(0, s.offset))
	}
}

func (s *Scroll) end(c *gfx.Canvas) {
	c.Pop()
	if !s.scrolls() {
		return
	}
	c.Unclip()
	track := gfx.Box(s.View.Right()-5, s.View.Y+4, 5, s.View.H-8)
	thumb := track
	thumb.H = max(24, track.H*s.View.H/s.Height)
	thumb.Y += (track.H - thumb.H) * s.offset / (s.Height - s.View.H)
	c.Round(track, 3, look.Ink.Alpha(0.3))
	c.Round(thumb, 3, look.PanelEdge.Mix(look.Lilac, 0.4))
}
