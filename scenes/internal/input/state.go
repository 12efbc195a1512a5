package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/scenes/internal/gfx"
)

// Device is a kind of input device.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Gamepad
	Finger
)

// A held key repeats after a while, then steadily.
const repeatAfter, repeatEvery = 22, 5

// State is what the player is doing on this tick.
type State struct {
	Bindings Bindings
	DeadZone float32 // How far a stick must lean, from 0 to 1.
	Rumbles  bool

	Device  Device     // The last one used; prompts follow it.
	LastPad Controller // The gamepad last used.
	Stirred bool       // Some device was used on this tick.

	Pointer Pointer
	Taps    []gfx.Point // Where the mouse or any finger went down on this tick.
	Touches []Touch
	Chars   []rune // What was typed, in the player's own layout.

	// StruckKey and StruckButton went down on this tick, whatever they are bound to.
	StruckKey    Key
	StruckButton Button

	held       [actionCount]int // For how many ticks.
	keys       [keyCount]int
	staleKeys  [keyCount]bool // Held since before the last Release.
	pads       [Pads]gamepad
	before     []Touch
	cursor     gfx.Point
	sawCursor  bool
	sinceTouch int
	wheel      float32
	lean       float32 // Of a right stick.
}

// NewState returns the state of untouched devices.
func NewState() *State {
	return &State{Bindings: DefaultBindings(), DeadZone: 0.35, LastPad: FirstPad, sinceTouch: 1 << 20}
}

// Update interprets a tick's snapshot; scale is device pixels per layout unit.
// While typing, keys that print something type it and do nothing else.
func (s *State) Update(raw *Snapshot, scale float32, typing bool) {
	s.Stirred = false
	s.Chars = append(s.Chars[:0], raw.Chars...)
	s.wheel = raw.Wheel
	s.updateKeys(raw)
	s.updatePads(raw.Pads)
	s.updatePointers(raw, scale)
	for a := Up; a < firstPadMove; a++ {
		down := false
		for _, key := range s.Bindings[a].Keys {
			if key == NoKey || typing && key.prints() {
				continue
			}
			if s.keys[key] == 1 {
				s.held[a] = 0 // A fresh press counts even if the last one ended a moment ago.
			}
			down = down || s.keys[key] > 0
		}
		for i := range s.pads {
			down = down || s.pads[i].holds(a, &s.Bindings)
		}
		count(&s.held[a], down)
	}
}

func (s *State) updateKeys(raw *Snapshot) {
	var down [keyCount]bool
	for _, key := range raw.Keys {
		down[KeyOf(key)] = true
	}
	s.StruckKey = NoKey
	for _, struck := range raw.Struck {
		key := KeyOf(struck)
		s.keys[key], s.staleKeys[key] = 0, false
		s.StruckKey, s.Device, s.Stirred = key, Keyboard, true
	}
	for key := range s.keys {
		s.staleKeys[key] = s.staleKeys[key] && down[key]
		count(&s.keys[key], down[key] && !s.staleKeys[key])
	}
}

func count(ticks *int, down bool) {
	if *ticks++; !down {
		*ticks = 0
	}
}

func repeats(ticks int) bool {
	return ticks == 1 || ticks >= repeatAfter && (ticks-repeatAfter)%repeatEvery == 0
}

// Pressed reports whether an action began on this tick.
func (s *State) Pressed(a Action) bool { return s.held[a] == 1 }

// Held reports whether an action is held, or was tapped inside this tick.
func (s *State) Held(a Action) bool { return s.held[a] > 0 }

// Repeated is Pressed, and true again at intervals while the action is held.
func (s *State) Repeated(a Action) bool { return repeats(s.held[a]) }

// Edits is Repeated for a key of text editing, which cannot be rebound.
func (s *State) Edits(key ebiten.Key) bool { return repeats(s.keys[KeyOf(key)]) }

// Commanding reports whether Ctrl or Cmd is held.
func (s *State) Commanding() bool {
	return slices.ContainsFunc([]ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight},
		func(key ebiten.Key) bool { return s.keys[KeyOf(key)] > 0 })
}

// Scrolled is how far the wheel asks to scroll on this tick, and how far the
// keys and the right stick do, in layout units downwards.
func (s *State) Scrolled() (wheel, keys float32) {
	keys = 16 * s.lean
	if s.Held(ScrollUp) {
		keys -= 20
	}
	if s.Held(ScrollDown) {
		keys += 20
	}
	// Wheels report anything from fractions of a notch to hundreds of pixels.
	return -48 * min(max(s.wheel, -2), 2), keys
}

// Consume hides actions from whoever asks later in this tick.
func (s *State) Consume(list ...Action) {
	for _, a := range list {
		if s.held[a] > 0 {
			s.held[a] = 2 // Still held, but neither fresh nor due to repeat.
		}
	}
}

// Release lets go of everything that is held, until it is pressed afresh.
func (s *State) Release() {
	for key, ticks := range s.keys {
		s.staleKeys[key] = s.staleKeys[key] || ticks > 0
	}
	for i := range s.pads {
		p := &s.pads[i]
		p.stale, p.staleTilt, p.moves = p.buttons, p.stick, [moveCount]int{}
	}
	s.held, s.keys = [actionCount]int{}, [keyCount]int{}
	s.Chars, s.StruckKey, s.StruckButton = s.Chars[:0], NoKey, NoButton
	s.IgnorePointer()
}

// Prompt names what does an action on the device in use, or nothing if that is
// a touch screen or has no such binding.
func (s *State) Prompt(a Action) string {
	switch s.Device {
	case Gamepad:
		return s.Bindings[a].Button.String()
	case Finger:
		return ""
	default:
		return s.Bindings[a].Keys[0].String()
	}
}
