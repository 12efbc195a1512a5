// Package ui is the widget kit: controls, menus, scrolling and text entry.
//
// A scene makes [Control] values and gives them to a [Menu], which lets the
// keyboard, a gamepad, the mouse and a finger each work all of them alone.
package ui

import (
	"cmp"

	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
)

// Target is the least size of anything that a finger must hit.
const Target = 44

// Control is something to press, adjust or inspect. Without Paint it is a
// button. Its fields may be changed at any time.
type Control struct {
	Label string // Also what screen readers and tests know it by.
	Box   gfx.Rect
	Tone  look.Tone
	Icon  string
	Hue   look.Hue
	Size  float32 // Of the label. Zero suits the box.

	// Tip explains the control on hover and focus, and on a tap that does
	// nothing else. Its *starred* words are stressed.
	Tip      string
	Shortcut input.Action

	Disabled bool // It keeps the focus and its tip, but refuses presses.
	Hidden   bool // It is neither drawn nor reachable.
	Instant  bool // It acts as a pointer goes down, not as it lifts.
	Silent   bool // OnPress makes its own sound.

	OnPress  func()
	OnFocus  func()
	OnAdjust func(step int) // Takes Left and Right, as -1 and 1.

	// Paint draws the control in place of a button. The menu adds the focus ring.
	Paint func(c *gfx.Canvas, box gfx.Rect, state State)

	// Scroll, if set, moves and clips the control. Box is then its place when
	// scrolled to the top.
	Scroll *Scroll

	onPoint func(at gfx.Point) // Replaces OnPress for a pointer.
	slides  bool               // onPoint follows a drag too.
	pressed fx.Moment
}

// State is how a control is being handled.
type State struct {
	Focused bool
	Sunk    float32 // From 0 to 1, while it is pressed.
}

// Button makes a plain button.
func Button(label, icon string, tone look.Tone, onPress func()) *Control {
	return &Control{Label: label, Icon: icon, Tone: tone, OnPress: onPress}
}

// IconButton makes a button that shows only its icon, and its label as a tip.
func IconButton(label, icon string, onPress func()) *Control {
	control := &Control{Label: label, Icon: icon, Tip: label, OnPress: onPress}
	control.Paint = func(c *gfx.Canvas, box gfx.Rect, state State) {
		tone := control.tone()
		look.Legend(c, look.Button(c, box, tone, state.Sunk).Inset(3), tone, control.Icon, control.Hue, "", box.H)
	}
	return control
}

// BackButton makes the on-screen way back.
func BackButton(onPress func()) *Control {
	return &Control{Label: "Back", OnPress: onPress, Paint: func(c *gfx.Canvas, box gfx.Rect, state State) {
		look.InkedArrow(c, look.Button(c, box, look.Violet, state.Sunk).Centre(), box.H*0.42, 180, look.Cream)
	}}
}

// PauseButton makes the on-screen way to pause.
func PauseButton(st *stage.Stage) *Control {
	return &Control{Label: "Pause", Silent: true, OnPress: st.Pause, Paint: func(c *gfx.Canvas, box gfx.Rect, state State) {
		look.PauseSign(c, look.Button(c, box, look.Violet, state.Sunk))
	}}
}

// Stack places controls one under another, from the top of a box, and returns
// what is left of it.
func Stack(box gfx.Rect, height, gap float32, controls ...*Control) gfx.Rect {
	for _, control := range controls {
		control.Box = box.CutTop(height, gap)
	}
	return box
}

// Spread places controls side by side, sharing a box equally.
func Spread(box gfx.Rect, gap float32, controls ...*Control) {
	for i, control := range controls {
		control.Box = box.Column(i, len(controls), gap)
	}
}

// Grid places controls in rows of some height, from the top of a box, and
// returns the height that they take.
func Grid(box gfx.Rect, columns int, height, gap float32, controls ...*Control) float32 {
	for i, control := range controls {
		row := gfx.Box(box.X, box.Y+float32(i/columns)*(height+gap), box.W, height)
		control.Box = row.Column(i%columns, columns, gap)
	}
	return max(0, float32((len(controls)+columns-1)/columns)*(height+gap)-gap)
}

// place is where the control is on the screen just now.
func (k *Control) place() gfx.Rect {
	if k.Scroll == nil {
		return k.Box
	}
	return k.Box.Move(0, -k.Scroll.offset)
}

func (k *Control) reachable() bool { return !k.Hidden && !k.Box.Empty() }

func (k *Control) inView() bool { return k.Scroll == nil || k.Scroll.View.Overlaps(k.place()) }

func (k *Control) tone() look.Tone {
	if k.Disabled {
		return look.Off
	}
	return k.Tone
}

func (k *Control) draw(c *gfx.Canvas, in *input.State, state State) {
	if k.Paint != nil {
		k.Paint(c, k.Box, state)
		return
	}
	size := cmp.Or(k.Size, min(max(float32(int(k.Box.H*0.44)), 18), 36))
	face := look.Button(c, k.Box, k.tone(), state.Sunk).Pad(min(12, k.Box.W/12), 0)
	if name := in.Prompt(k.Shortcut); name != "" && !k.Disabled && k.Box.W >= 130 {
		width := look.KeyCapWidth(c.Screen, 26, name)
		look.KeyCap(c, face.CutRight(width, 6).Middle(width, 26), name, in.Device == input.Gamepad)
	}
	look.Legend(c, face, k.tone(), k.Icon, k.Hue, k.Label, size)
}
