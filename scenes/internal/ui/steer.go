package ui

import (
	"slices"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

var headings = [...]struct {
	action input.Action
	gfx.Point
}{{input.Up, gfx.Pt(0, -1)}, {input.Down, gfx.Pt(0, 1)}, {input.Left, gfx.Pt(-1, 0)}, {input.Right, gfx.Pt(1, 0)}}

// steer moves the focus, or adjusts its control, by the direction actions.
func (m *Menu) steer() {
	in := m.stage.Input
	for _, heading := range headings {
		if m.focus == nil || !in.Repeated(heading.action) || heading.Y != 0 && m.reading(heading.Y) {
			continue
		}
		shown := m.showsFocus()
		m.steered = true
		switch {
		case !shown:
		case heading.X != 0 && m.focus.OnAdjust != nil && !m.focus.Disabled:
			m.focus.OnAdjust(int(heading.X))
			m.stage.Sound.Play(sound.Focus)
		default:
			if next := m.neighbour(heading.Point, in.Pressed(heading.action)); next != nil {
				m.Focus(next)
				m.stage.Sound.Play(sound.Focus)
			}
		}
	}
}

// reading reports whether Up or Down is busy scrolling text.
func (m *Menu) reading(step float32) bool {
	return slices.ContainsFunc(m.scrolls, func(s *Scroll) bool { return s.Reads && s.canMove(step) })
}

// neighbour is the control that lies in a direction from the focus. With wrap
// set, the far side of the screen follows the near one.
func (m *Menu) neighbour(heading gfx.Point, wrap bool) *Control {
	if m.focus.OnAdjust != nil && heading.Y != 0 {
		// Left and Right are taken, so only the given order can lead to another column.
		return m.inOrder(int(heading.Y))
	}
	from := m.focus.place()
	if next := m.nearest(from, heading); next != nil || !wrap {
		return next
	}
	const beyond = 1e5
	return m.nearest(from.Move(-heading.X*beyond, -heading.Y*beyond), heading)
}

func (m *Menu) inOrder(step int) *Control {
	at, count := slices.Index(m.controls, m.focus), len(m.controls)
	for i := 1; i < count; i++ {
		if k := m.controls[(at+step*i+count)%count]; k.reachable() {
			return k
		}
	}
	return nil
}

func (m *Menu) nearest(from gfx.Rect, heading gfx.Point) *Control {
	var best *Control
	var least float32
	for _, k := range m.controls {
		together := k.Scroll != nil && k.Scroll == m.focus.Scroll
		if k == m.focus || !k.reachable() || !together && !k.inView() {
			continue
		}
		cost, ahead := stride(from, k.place(), heading)
		if together && heading.Y != 0 {
			cost -= 1e4 // A list is read to its end before the focus leaves it.
		}
		if ahead && (best == nil || cost < least) {
			best, least = k, cost
		}
	}
	return best
}

// stride rates a move between boxes: straight ahead beats nearer but aside.
func stride(from, to gfx.Rect, heading gfx.Point) (cost float32, ahead bool) {
	if heading.X != 0 {
		from, to = gfx.Box(from.Y, from.X, from.H, from.W), gfx.Box(to.Y, to.X, to.H, to.W)
	}
	gap := to.Y - from.Bottom()
	if heading.X+heading.Y < 0 {
		gap = from.Y - to.Bottom()
	}
	aside := max(to.X-from.Right(), from.X-to.Right())
	if aside >= 0 {
		cost = 60 + 3*aside
	}
	slant := to.Centre().X - from.Centre().X
	return cost + gap + 0.05*max(slant, -slant), gap > -min(from.H, to.H)/2
}
