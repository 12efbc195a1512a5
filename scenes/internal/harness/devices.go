//go:build !js

package harness

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"trifuse/scenes/internal/input"
)

// Press taps keys one after another, each inside a single tick.
func (g *Game) Press(keys ...ebiten.Key) {
	g.t.Helper()
	for _, key := range keys {
		g.guest.PressKey(key)
		g.guest.ReleaseKey(key)
		g.Wait(2)
	}
}

// Hold presses a key until Lift.
func (g *Game) Hold(key ebiten.Key) { g.guest.PressKey(key) }

// Lift releases a key.
func (g *Game) Lift(key ebiten.Key) { g.guest.ReleaseKey(key) }

// Type types some text.
func (g *Game) Type(text string) {
	g.t.Helper()
	for _, r := range text {
		g.guest.TypeRune(r)
	}
	g.Wait(1)
}

// Enter types a line and presses Enter.
func (g *Game) Enter(line string) {
	g.t.Helper()
	g.Type(line)
	g.Press(ebiten.KeyEnter)
}

// Hover moves the mouse.
func (g *Game) Hover(x, y float32) {
	g.t.Helper()
	g.guest.MoveCursor(float64(x), float64(y))
	g.Wait(1)
}

// ClickAt clicks inside a single tick.
func (g *Game) ClickAt(x, y float32) {
	g.t.Helper()
	g.Hover(x, y)
	g.guest.PressMouseButton(ebiten.MouseButtonLeft)
	g.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.Wait(2)
}

// Wheel turns the mouse wheel by notches, downwards.
func (g *Game) Wheel(notches float64) {
	g.t.Helper()
	g.guest.ScrollWheel(0, -notches)
	g.Wait(12)
}

// Finger is a touch in progress.
type Finger struct {
	game *Game
	id   ebiten.TouchID
}

// Touch puts a finger down.
func (g *Game) Touch(x, y float32) Finger {
	g.t.Helper()
	g.touches++
	g.guest.PressTouch(ebiten.TouchID(g.touches), float64(x), float64(y))
	g.Wait(1)
	return Finger{g, ebiten.TouchID(g.touches)}
}

// Move drags the finger.
func (f Finger) Move(x, y float32) {
	f.game.guest.MoveTouch(f.id, float64(x), float64(y))
	f.game.Wait(2)
}

// Lift ends the touch.
func (f Finger) Lift() {
	f.game.guest.ReleaseTouch(f.id)
	f.game.Wait(2)
}

// Pad is a gamepad that is plugged in.
type Pad struct {
	game  *Game
	state vmhost.GamepadState
}

// Pad returns the gamepad of some number, from 0, and plugs it in if need be.
func (g *Game) Pad(number int) Pad {
	g.t.Helper()
	id := ebiten.GamepadID(number)
	if i := slices.IndexFunc(g.pads, func(p vmhost.GamepadState) bool { return p.ID == id }); i >= 0 {
		return Pad{g, g.pads[i]}
	}
	pad := Pad{g, vmhost.GamepadState{
		ID: id, Name: "Test pad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}}
	g.pads = append(g.pads, pad.state)
	pad.Set(input.ButtonA, false)
	pad.Stick(0, 0)
	return pad
}

func (p Pad) send() {
	p.game.guest.UpdateGamepads(p.game.pads)
	p.game.Wait(1)
}

// Set holds or releases a button, and runs a tick.
func (p Pad) Set(button input.Button, held bool) {
	state := vmhost.GamepadStandardButtonState{Pressed: held}
	if held {
		state.Value = 1
	}
	p.state.StandardButtons[button.Standard()] = state
	p.send()
}

// Press taps buttons one after another.
func (p Pad) Press(buttons ...input.Button) {
	for _, button := range buttons {
		p.Set(button, true)
		p.Set(button, false)
	}
}

// Stick leans the left stick, and runs a tick.
func (p Pad) Stick(x, y float64) {
	p.state.StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal] = x
	p.state.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = y
	p.send()
}

// Unplug disconnects the pad.
func (p Pad) Unplug() {
	p.game.pads = slices.DeleteFunc(p.game.pads, func(other vmhost.GamepadState) bool { return other.ID == p.state.ID })
	p.send()
}
