package input

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Move is one of the six things that an arena player can do.
type Move uint8

// The moves.
const (
	MoveUp Move = iota
	MoveLeft
	MoveDown
	MoveRight
	MoveBomb
	MoveAction
	moveCount = 6
)

var moveNames = [moveCount]string{"Up", "Left", "Down", "Right", "Bomb", "Action"}

// Moves is a set of moves.
type Moves uint8

// Has reports whether the set holds a move.
func (m Moves) Has(move Move) bool { return m&(1<<move) != 0 }

// Controller is what one arena player holds: a key set from 0, then the gamepads.
type Controller uint8

// How many controllers there are.
const (
	KeySets                = 4
	Pads                   = 8
	FirstPad    Controller = KeySets
	Controllers Controller = KeySets + Pads
)

// IsPad tells a gamepad from a key set.
func (c Controller) IsPad() bool { return c >= FirstPad }

// String names the controller for players.
func (c Controller) String() string {
	if c.IsPad() {
		return fmt.Sprintf("Pad %d", c-FirstPad+1)
	}
	return fmt.Sprintf("Keys %d", c+1)
}

// Action is the action behind one of the controller's moves. Gamepads share theirs.
func (c Controller) Action(move Move) Action {
	return firstKeyMove + Action(min(c, FirstPad))*moveCount + Action(move)
}

// Moves returns what a controller holds, a tap inside this tick included, and
// which of those moves began on this tick.
func (s *State) Moves(c Controller) (held, pressed Moves) {
	for move := range Move(moveCount) {
		ticks := s.held[c.Action(move)]
		if c.IsPad() {
			ticks = s.pads[c-FirstPad].moves[move]
		}
		if ticks > 0 {
			held |= 1 << move
		}
		if ticks == 1 {
			pressed |= 1 << move
		}
	}
	return held, pressed
}

// Connected reports whether a controller is there. Key sets always are. A pad
// keeps its number while it is plugged in, and a new one takes the lowest free.
func (s *State) Connected(c Controller) bool { return !c.IsPad() || s.pads[c-FirstPad].connected }

// Rumble shakes a gamepad, from 0 to 1, unless the player has switched that off.
func (s *State) Rumble(c Controller, strength float64) {
	if s.Rumbles && c.IsPad() && s.Connected(c) {
		ebiten.VibrateGamepad(s.pads[c-FirstPad].id, &ebiten.VibrateGamepadOptions{
			Duration:        time.Duration(80+170*strength) * time.Millisecond,
			StrongMagnitude: strength,
			WeakMagnitude:   strength / 2,
		})
	}
}

// RumbleInUse shakes the gamepad that a lone player is using, if any.
func (s *State) RumbleInUse(strength float64) {
	if s.Device == Gamepad {
		s.Rumble(s.LastPad, strength)
	}
}
