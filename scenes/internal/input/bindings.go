package input

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Binding is what does an action: either of two keys, or a button.
type Binding struct {
	Keys   [2]Key
	Button Button
}

// Bindings holds every action's binding.
type Bindings [actionCount]Binding

func bind(button Button, keys ...ebiten.Key) Binding {
	b := Binding{Button: button}
	for i, key := range keys {
		b.Keys[i] = KeyOf(key)
	}
	return b
}

// DefaultBindings returns the controls as shipped.
func DefaultBindings() Bindings {
	b := Bindings{
		Up:         bind(ButtonUp, ebiten.KeyArrowUp),
		Down:       bind(ButtonDown, ebiten.KeyArrowDown),
		Left:       bind(ButtonLeft, ebiten.KeyArrowLeft),
		Right:      bind(ButtonRight, ebiten.KeyArrowRight),
		Confirm:    bind(ButtonA, ebiten.KeyEnter, ebiten.KeySpace),
		Back:       bind(ButtonB, ebiten.KeyEscape),
		ScrollUp:   bind(ButtonLT, ebiten.KeyPageUp),
		ScrollDown: bind(ButtonRT, ebiten.KeyPageDown),
		Pause:      bind(ButtonStart, ebiten.KeyEscape),
		Fullscreen: bind(NoButton, ebiten.KeyF11),
		Hint:       bind(ButtonY, ebiten.KeyI),
		Finish:     bind(ButtonX, ebiten.KeyO),
		Attack:     bind(ButtonX, ebiten.KeyDigit1),
		Defend:     bind(ButtonY, ebiten.KeyDigit2),
		Flee:       bind(ButtonLB, ebiten.KeyDigit3),
		Use:        bind(ButtonRB, ebiten.KeyDigit4),
	}
	// The cards lie as their keys do.
	for i, letter := range "QAZWSXEDCRFVTGBYHNUJM" {
		b[Card(i)] = bind(NoButton, ebiten.KeyA+ebiten.Key(letter-'A'))
	}
	sets := [KeySets][moveCount]ebiten.Key{
		{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyQ, ebiten.KeyE},
		{ebiten.KeyArrowUp, ebiten.KeyArrowLeft, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeySlash, ebiten.KeyPeriod},
		{ebiten.KeyT, ebiten.KeyF, ebiten.KeyG, ebiten.KeyH, ebiten.KeyR, ebiten.KeyY},
		{ebiten.KeyI, ebiten.KeyJ, ebiten.KeyK, ebiten.KeyL, ebiten.KeyU, ebiten.KeyO},
	}
	numpad := [moveCount]ebiten.Key{ebiten.KeyNumpad8, ebiten.KeyNumpad4, ebiten.KeyNumpad5, ebiten.KeyNumpad6, ebiten.KeyNumpad7, ebiten.KeyNumpad9}
	pad := [moveCount]Button{ButtonUp, ButtonLeft, ButtonDown, ButtonRight, ButtonA, ButtonB}
	for move := range Move(moveCount) {
		for set, keys := range sets {
			b[Controller(set).Action(move)] = bind(NoButton, keys[move])
		}
		b[Controller(KeySets-1).Action(move)].Keys[1] = KeyOf(numpad[move])
		b[FirstPad.Action(move)] = bind(pad[move])
	}
	b[Controller(0).Action(MoveBomb)].Keys[1] = KeyOf(ebiten.KeySpace)
	return b
}

// KeyRival returns another action that a key would also do, on a screen where
// it does a. With no conflict it returns None.
func (b *Bindings) KeyRival(a Action, key Key) Action {
	return b.rival(a, func(other Binding) bool { return key != NoKey && slices.Contains(other.Keys[:], key) })
}

// ButtonRival is KeyRival for the action's button.
func (b *Bindings) ButtonRival(a Action) Action {
	return b.rival(a, func(other Binding) bool { return other.Button != NoButton && other.Button == b[a].Button })
}

func (b *Bindings) rival(a Action, clashes func(Binding) bool) Action {
	for other := Up; other < actionCount; other++ {
		if other != a && actions[a].context&actions[other].context != 0 && clashes(b[other]) {
			return other
		}
	}
	return None
}

// storedBinding is a binding in the settings file. An empty name is no key.
type storedBinding struct {
	Keys   [2]string `json:"keys"`
	Button string    `json:"button"`
}

// MarshalJSON writes the bindings that differ from the defaults, by name.
func (b *Bindings) MarshalJSON() ([]byte, error) {
	stored := map[string]storedBinding{}
	for a, standard := range DefaultBindings() {
		if b[a] == standard {
			continue
		}
		entry := storedBinding{Button: b[a].Button.String()}
		for i, key := range b[a].Keys {
			if key != NoKey {
				entry.Keys[i] = key.physical().String()
			}
		}
		stored[actions[a].id] = entry
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads bindings over the defaults.
func (b *Bindings) UnmarshalJSON(data []byte) error {
	var stored map[string]storedBinding
	if err := json.Unmarshal(data, &stored); err != nil {
		return fmt.Errorf("controls: %w", err)
	}
	read := DefaultBindings()
	for a := Up; a < actionCount; a++ {
		if entry, ok := stored[actions[a].id]; ok {
			var err error
			if read[a], err = entry.parse(); err != nil {
				return fmt.Errorf("the control %q: %w", actions[a].id, err)
			}
		}
	}
	*b = read
	return nil
}

func (s storedBinding) parse() (Binding, error) {
	button := slices.Index(buttonNames[:], s.Button)
	if button < 0 {
		return Binding{}, fmt.Errorf("no gamepad button is called %q", s.Button)
	}
	b := Binding{Button: Button(button)}
	for i, name := range s.Keys {
		if name == "" {
			continue
		}
		var key ebiten.Key
		if key.UnmarshalText([]byte(name)) != nil {
			return Binding{}, fmt.Errorf("no key is called %q", name)
		}
		b.Keys[i] = KeyOf(key)
	}
	return b, nil
}
