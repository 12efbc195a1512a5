package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"trifuse/scenes/internal/gfx"
)

// Snapshot is what the devices report on one tick. Places are in device pixels.
type Snapshot struct {
	Keys   []ebiten.Key // Held, or tapped inside the tick.
	Struck []ebiten.Key // Went down during the tick.
	Chars  []rune

	Cursor                 gfx.Point
	MouseDown, MouseStruck bool
	Wheel                  float32

	Touches []Touch
	Taps    []gfx.Point // Touches that began and ended inside the tick.

	Pads []Pad

	touchIDs []ebiten.TouchID
	padIDs   []ebiten.GamepadID
}

// Pad is one gamepad's reading. Axes run from -1 to 1.
type Pad struct {
	ID      ebiten.GamepadID
	Buttons Buttons
	X, Y    float32 // The left stick.
	Scroll  float32 // The right stick, downwards.
}

// Poll reads every device.
func (s *Snapshot) Poll() {
	s.Struck = inpututil.AppendJustPressedKeys(s.Struck[:0])
	s.Keys = append(inpututil.AppendPressedKeys(s.Keys[:0]), s.Struck...)
	s.Chars = ebiten.AppendInputChars(s.Chars[:0])

	s.Cursor = point(ebiten.CursorPositionF())
	s.MouseDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	s.MouseStruck = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	s.Wheel = point(ebiten.Wheel()).Y

	s.Touches, s.Taps = s.Touches[:0], s.Taps[:0]
	s.touchIDs = ebiten.AppendTouchIDs(s.touchIDs[:0])
	for _, id := range s.touchIDs {
		s.Touches = append(s.Touches, Touch{ID: int(id), At: point(ebiten.TouchPositionF(id))})
	}

	s.Pads = s.Pads[:0]
	s.padIDs = ebiten.AppendGamepadIDs(s.padIDs[:0])
	for _, id := range s.padIDs {
		s.Pads = append(s.Pads, readPad(id))
	}
}

func point(x, y float64) gfx.Point { return gfx.Pt(float32(x), float32(y)) }

// readPad takes a pad of unknown make to number its buttons and axes as most do.
func readPad(id ebiten.GamepadID) Pad {
	pad := Pad{ID: id}
	known := ebiten.IsStandardGamepadLayoutAvailable(id)
	for b := ButtonA; b < buttonCount; b++ {
		if known && ebiten.IsStandardGamepadButtonPressed(id, b.Standard()) ||
			!known && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b.Standard())) {
			pad.Buttons = pad.Buttons.With(b)
		}
	}
	if !known {
		pad.X, pad.Y = float32(ebiten.GamepadAxisValue(id, 0)), float32(ebiten.GamepadAxisValue(id, 1))
		return pad
	}
	pad.X = float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal))
	pad.Y = float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
	pad.Scroll = float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical))
	return pad
}
