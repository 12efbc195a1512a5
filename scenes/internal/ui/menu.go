package ui

import (
	"slices"

	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

const focusTicks, pressTicks = 6, 6

// Menu gives a set of controls one focus, and draws them.
type Menu struct {
	// OnBack, if set, answers the Back action.
	OnBack func()
	// QuietFocus hides the focus until the player moves it with keys or a pad.
	// It is for screens of play, where most players point or use shortcuts.
	QuietFocus bool

	stage    *stage.Stage
	controls []*Control
	scrolls  []*Scroll
	focus    *Control
	held     *Control // Under a pointer that is down.
	hovered  *Control // Under the mouse, or last tapped for its tip.
	steered  bool     // The focus was last moved by keys or a pad.
	from     gfx.Rect // Where the ring is sliding from.
	moved    fx.Moment
}

// NewMenu returns an empty menu.
func NewMenu(st *stage.Stage) *Menu { return &Menu{stage: st} }

// Set replaces the controls, once they are placed. The focus stays on its
// control, or moves to one with the same label, or else to the first.
func (m *Menu) Set(controls ...*Control) {
	m.controls = controls
	if !slices.Contains(controls, m.held) {
		m.held = nil
	}
	if !slices.Contains(controls, m.hovered) {
		m.hovered = nil
	}
	if was := m.focus; was != nil && !slices.Contains(controls, was) {
		m.focus = nil
		if i := slices.IndexFunc(controls, func(k *Control) bool { return k.Label == was.Label }); i >= 0 {
			m.focus = controls[i]
		}
	}
	m.mendFocus()
}

// Focused is the control with the focus, or nil in an empty menu.
func (m *Menu) Focused() *Control { return m.focus }

// Focus moves the focus, without a sound, and scrolls it into view.
func (m *Menu) Focus(control *Control) {
	m.setFocus(control)
	if control != nil && control.Scroll != nil {
		control.Scroll.Reveal(control.Box)
	}
}

func (m *Menu) setFocus(control *Control) {
	if control == m.focus {
		return
	}
	if m.focus != nil {
		m.from, m.moved = m.ring(), m.stage.FX.Now()
	}
	if m.focus = control; control != nil && control.OnFocus != nil {
		control.OnFocus()
	}
}

// mendFocus finds the focus a home if it has none, or its control has been hidden.
func (m *Menu) mendFocus() {
	if m.focus != nil && m.focus.reachable() {
		return
	}
	var best *Control
	for _, k := range m.controls {
		if k.reachable() && (best == nil || m.focus != nil && distance(k, m.focus) < distance(best, m.focus)) {
			best = k
		}
	}
	m.setFocus(best)
}

func distance(a, b *Control) float32 { return a.place().Centre().Sub(b.place().Centre()).Len() }

func (m *Menu) showsFocus() bool {
	return m.focus != nil && (!m.QuietFocus || m.steered || m.stage.Input.Device == input.Gamepad)
}

// Update handles a tick's input.
func (m *Menu) Update() {
	in := m.stage.Input
	m.mendFocus()
	for _, scroll := range m.scrolls {
		scroll.update(in, len(m.scrolls) == 1 || m.focus != nil && m.focus.Scroll == scroll || scroll.Reads, m.held == nil || !m.held.slides)
	}
	m.point()
	m.steer()
	if in.Pressed(input.Confirm) && m.focus != nil {
		if m.showsFocus() {
			m.press(m.focus)
		}
		m.steered = true
	}
	for _, k := range m.controls {
		if in.Pressed(k.Shortcut) && !k.Hidden {
			m.press(k)
		}
	}
	if in.Pressed(input.Back) && m.OnBack != nil {
		m.stage.Sound.Play(sound.Back)
		m.OnBack()
	}
}

func (m *Menu) press(k *Control) {
	switch {
	case k.Disabled:
		m.stage.Sound.Play(sound.Refuse)
	case k.OnPress != nil:
		if k.pressed = m.stage.FX.Now(); !k.Silent {
			m.stage.Sound.Play(sound.Press)
		}
		k.OnPress()
	}
}

// at returns the control at a point. Later controls lie above earlier ones.
func (m *Menu) at(p gfx.Point) *Control {
	for _, k := range slices.Backward(m.controls) {
		if k.reachable() && k.place().Contains(p) && (k.Scroll == nil || k.Scroll.View.Contains(p)) {
			return k
		}
	}
	return nil
}

func (m *Menu) point() {
	in := m.stage.Input
	p := &in.Pointer
	if p.Pressed || in.Device == input.Mouse && !p.Down && p.Moved != (gfx.Point{}) {
		m.hover(m.at(p.At), p.Pressed)
	}
	for _, tap := range in.Taps {
		if k := m.at(tap); k != nil && k.Instant && len(in.Taps) > 0 { // A change of scene empties Taps.
			m.press(k)
		}
	}
	if p.Pressed {
		m.held = m.at(p.At)
	}
	k := m.held
	switch {
	case k == nil:
	case k.Instant, !p.Down && !p.Released:
		m.held = nil
	case k.slides && p.Dragged && sideways(p.At.Sub(p.Start)):
		k.onPoint(p.At)
	case p.Dragged && k.Scroll != nil && k.Scroll.scrolls():
		m.held = nil
	case p.Released && m.at(p.At) == k:
		m.click(k, p.At)
	}
}

func sideways(by gfx.Point) bool { return by.X*by.X > by.Y*by.Y }

func (m *Menu) hover(k *Control, pressing bool) {
	m.hovered, m.steered = k, false
	if k == nil || k == m.focus {
		return
	}
	if m.setFocus(k); !pressing && !m.QuietFocus {
		m.stage.Sound.Play(sound.Focus)
	}
}

func (m *Menu) click(k *Control, at gfx.Point) {
	if k.onPoint == nil || k.Disabled {
		m.press(k)
		return
	}
	m.stage.Sound.Play(sound.Press)
	k.onPoint(at)
}

// Draw draws the controls, the focus and any tip. Call it last.
func (m *Menu) Draw(c *gfx.Canvas) {
	for _, scroll := range m.scrolls {
		scroll.begin(c)
		m.drawControls(c, scroll)
		scroll.end(c)
	}
	m.drawControls(c, nil)
	if c.Covered {
		return
	}
	if m.showsFocus() {
		m.drawRing(c)
	}
	if k := m.tipped(); k != nil && k.Tip != "" && k.reachable() && k.inView() {
		look.Bubble(c, k.place(), k.Tip)
	}
}

func (m *Menu) drawControls(c *gfx.Canvas, scroll *Scroll) {
	for _, k := range m.controls {
		if k.Scroll != scroll || !k.reachable() {
			continue
		}
		c.NoteControl(gfx.Control{
			Label: k.Label, Box: k.place(), Focused: k == m.focus, Disabled: k.Disabled, Adjusts: k.OnAdjust != nil,
			Hidden: scroll != nil && !scroll.View.Contains(k.place().Centre()),
		})
		if !k.inView() {
			continue
		}
		state := State{Focused: k == m.focus && m.showsFocus() && !c.Covered, Sunk: 1 - m.stage.FX.Progress(k.pressed, pressTicks)}
		if k == m.held && m.stage.Input.Pointer.Down && !k.Disabled {
			state.Sunk = 1
		}
		k.draw(c, m.stage.Input, state)
	}
}

func (m *Menu) ring() gfx.Rect {
	return m.from.Toward(m.focus.place(), fx.EaseOut(m.stage.FX.Travel(m.moved, focusTicks)))
}

func (m *Menu) drawRing(c *gfx.Canvas) {
	ring := m.ring()
	if scroll := m.focus.Scroll; scroll != nil {
		top := max(ring.Y, scroll.View.Y)
		ring.Y, ring.H = top, min(ring.Bottom(), scroll.View.Bottom())-top
	}
	if ring.H > 12 {
		look.Focus(c, ring)
	}
}

// tipped is the control whose tip should show.
func (m *Menu) tipped() *Control {
	k := m.hovered
	switch device := m.stage.Input.Device; {
	case device == input.Finger && k != nil && k.OnPress != nil && !k.Disabled:
		return nil
	case device == input.Finger || device == input.Mouse:
		return k
	case m.showsFocus():
		return m.focus
	default:
		return nil
	}
}
