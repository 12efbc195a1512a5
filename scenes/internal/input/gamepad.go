package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Button is a button of the standard gamepad layout.
type Button uint8

// The buttons, in Ebitengine's order, named as on an Xbox pad.
const (
	NoButton Button = iota
	ButtonA
	ButtonB
	ButtonX
	ButtonY
	ButtonLB
	ButtonRB
	ButtonLT
	ButtonRT
	ButtonSelect
	ButtonStart
	ButtonLS
	ButtonRS
	ButtonUp
	ButtonDown
	ButtonLeft
	ButtonRight
	buttonCount
)

var buttonNames = [buttonCount]string{
	"", "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "Up", "Down", "Left", "Right",
}

// String names the button.
func (b Button) String() string { return buttonNames[b] }

// Standard is the button as Ebitengine knows it.
func (b Button) Standard() ebiten.StandardGamepadButton { return ebiten.StandardGamepadButton(b - 1) }

// Buttons is a set of buttons.
type Buttons uint32

// With returns the set and one more button.
func (s Buttons) With(b Button) Buttons { return s | 1<<b }

func (s Buttons) has(b Button) bool { return s&(1<<b) != 0 }

// gamepad is a slot that a pad is plugged into.
type gamepad struct {
	id        ebiten.GamepadID
	connected bool
	buttons   Buttons
	stick     Buttons // The left stick, as a direction pad.
	stale     Buttons // Held since before the last Release.
	staleTilt Buttons
	moves     [moveCount]int
}

// directions says which way the stick must lean for each action that it serves.
var directions = [actionCount]Button{
	Up: ButtonUp, Down: ButtonDown, Left: ButtonLeft, Right: ButtonRight,
	firstPadMove + Action(MoveUp): ButtonUp, firstPadMove + Action(MoveDown): ButtonDown,
	firstPadMove + Action(MoveLeft): ButtonLeft, firstPadMove + Action(MoveRight): ButtonRight,
}

func (p *gamepad) holds(a Action, bindings *Bindings) bool {
	return (p.buttons &^ p.stale).has(bindings[a].Button) || (p.stick &^ p.staleTilt).has(directions[a])
}

func (s *State) updatePads(readings []Pad) {
	s.StruckButton, s.lean = NoButton, 0
	for i := range s.pads {
		p := &s.pads[i]
		if !slices.ContainsFunc(readings, func(r Pad) bool { return r.ID == p.id }) {
			*p = gamepad{}
		}
	}
	for _, reading := range readings {
		slot := slices.IndexFunc(s.pads[:], func(p gamepad) bool { return p.connected && p.id == reading.ID })
		if slot < 0 {
			slot = slices.IndexFunc(s.pads[:], func(p gamepad) bool { return !p.connected })
		}
		if slot >= 0 {
			s.updatePad(slot, reading)
		}
	}
}

func (s *State) updatePad(slot int, reading Pad) {
	p := &s.pads[slot]
	stick := s.tilt(reading.X, reading.Y, p.stick, ButtonLeft, ButtonRight) | s.tilt(reading.Y, reading.X, p.stick, ButtonUp, ButtonDown)
	struck := reading.Buttons &^ p.buttons
	if struck|stick&^p.stick != 0 {
		s.Device, s.LastPad, s.Stirred = Gamepad, FirstPad+Controller(slot), true
	}
	for b := ButtonA; b < buttonCount; b++ {
		if struck.has(b) {
			s.StruckButton = b
		}
	}
	p.id, p.connected, p.buttons, p.stick = reading.ID, true, reading.Buttons, stick
	p.stale &= p.buttons
	p.staleTilt &= p.stick
	for move := range Move(moveCount) {
		count(&p.moves[move], p.holds(FirstPad.Action(move), &s.Bindings))
	}
	if max(reading.Scroll, -reading.Scroll) > s.DeadZone {
		s.lean = reading.Scroll
	}
}

// tilt reads one axis of a stick. A direction is easier to keep than to enter,
// so a stick resting on the edge does not chatter, and a slight slant off the
// other axis does not count.
func (s *State) tilt(along, across float32, before Buttons, negative, positive Button) Buttons {
	direction := positive
	if along < 0 {
		direction, along = negative, -along
	}
	needed := max(s.DeadZone, 0.55*max(across, -across))
	if before.has(direction) {
		needed *= 0.75
	}
	if along <= needed {
		return 0
	}
	return Buttons(0).With(direction)
}
