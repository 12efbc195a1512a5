package input

import (
	"encoding/json"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/scenes/internal/gfx"
)

func striking(keys ...ebiten.Key) *Snapshot { return &Snapshot{Keys: keys, Struck: keys} }

func holding(keys ...ebiten.Key) *Snapshot { return &Snapshot{Keys: keys} }

func after(ticks ...*Snapshot) *State {
	s := NewState()
	for _, tick := range ticks {
		s.Update(tick, 1, false)
	}
	return s
}

func TestTapsOnSuccessiveTicksEachCount(t *testing.T) {
	assert.True(t, after(striking(ebiten.KeyEnter), striking(ebiten.KeyEnter)).Pressed(Confirm))
	assert.False(t, after(striking(ebiten.KeyEnter), holding(ebiten.KeyEnter)).Pressed(Confirm))
}

func TestHeldKeyRepeatsAfterAWhile(t *testing.T) {
	s := after(striking(ebiten.KeyArrowDown))
	var repeated []int
	for tick := 1; tick <= 32; tick++ {
		if s.Repeated(Down) {
			repeated = append(repeated, tick)
		}
		s.Update(holding(ebiten.KeyArrowDown), 1, false)
	}
	assert.Equal(t, []int{1, 22, 27, 32}, repeated)
}

func TestReleaseLetsGoUntilAFreshPress(t *testing.T) {
	pad := []Pad{{Buttons: Buttons(0).With(ButtonA), X: 1}}
	s := after(&Snapshot{Keys: []ebiten.Key{ebiten.KeyW}, Pads: pad})
	s.Release()
	s.Update(&Snapshot{Keys: []ebiten.Key{ebiten.KeyW}, Pads: pad}, 1, false)
	for _, controller := range []Controller{0, FirstPad} {
		held, _ := s.Moves(controller)
		assert.Zero(t, held, controller)
	}

	s.Update(&Snapshot{Pads: []Pad{{}}}, 1, false)
	s.Update(&Snapshot{Keys: []ebiten.Key{ebiten.KeyW}, Pads: pad}, 1, false)
	_, keys := s.Moves(0)
	_, buttons := s.Moves(FirstPad)
	assert.Equal(t, Moves(1<<MoveUp), keys)
	assert.Equal(t, Moves(1<<MoveRight|1<<MoveBomb), buttons)
}

func TestTypingSilencesOnlyKeysThatPrint(t *testing.T) {
	s := NewState()
	s.Update(striking(ebiten.KeySpace, ebiten.KeyDigit1, ebiten.KeyEscape), 1, true)
	assert.False(t, s.Pressed(Confirm))
	assert.False(t, s.Pressed(Attack))
	assert.True(t, s.Pressed(Pause))
}

func TestStick(t *testing.T) {
	lean := func(x, y float32) *Snapshot { return &Snapshot{Pads: []Pad{{X: x, Y: y}}} }
	tests := map[string]struct {
		ticks []*Snapshot
		want  Moves
	}{
		"inside the dead zone":      {[]*Snapshot{lean(0.34, 0)}, 0},
		"just outside it":           {[]*Snapshot{lean(0.36, 0)}, 1 << MoveRight},
		"easing back a little":      {[]*Snapshot{lean(0.5, 0), lean(0.3, 0)}, 1 << MoveRight},
		"a slight slant":            {[]*Snapshot{lean(-0.9, 0.4)}, 1 << MoveLeft},
		"a diagonal holds two ways": {[]*Snapshot{lean(0.7, -0.7)}, 1<<MoveRight | 1<<MoveUp},
	}
	for name, tt := range tests {
		held, _ := after(tt.ticks...).Moves(FirstPad)
		assert.Equal(t, tt.want, held, name)
	}
}

func TestPadsKeepTheirNumbers(t *testing.T) {
	s := after(&Snapshot{Pads: []Pad{{ID: 4}, {ID: 7}}}, &Snapshot{Pads: []Pad{{ID: 7, X: 1}}})
	assert.False(t, s.Connected(FirstPad))
	assert.Equal(t, FirstPad+1, s.LastPad)

	s.Update(&Snapshot{Pads: []Pad{{ID: 7}, {ID: 9}}}, 1, false)
	assert.True(t, s.Connected(FirstPad))
}

func TestClickOrTapInsideOneTickPressesAndReleases(t *testing.T) {
	for name, raw := range map[string]*Snapshot{
		"mouse":  {Cursor: gfx.Pt(20, 40), MouseStruck: true},
		"finger": {Taps: []gfx.Point{gfx.Pt(20, 40)}},
	} {
		s := NewState()
		s.Update(raw, 2, false)
		assert.True(t, s.Pointer.Pressed && s.Pointer.Released, name)
		assert.Equal(t, []gfx.Point{gfx.Pt(10, 20)}, s.Taps, name)
	}
}

func TestPromptsFollowTheLastDevice(t *testing.T) {
	assert.Equal(t, "Esc", after(striking(ebiten.KeyA)).Prompt(Back))
	assert.Equal(t, "B", after(striking(ebiten.KeyA), &Snapshot{Pads: []Pad{{X: 1}}}).Prompt(Back))
	assert.Empty(t, after(&Snapshot{Touches: []Touch{{}}}).Prompt(Back))
}

func TestConflictsNeedASharedScreen(t *testing.T) {
	b := DefaultBindings()
	for a := Up; a < actionCount; a++ {
		assert.NotEqual(t, Binding{}, b[a], a)
		assert.Equal(t, None, b.KeyRival(a, b[a].Keys[0]), a)
		assert.Equal(t, None, b.KeyRival(a, b[a].Keys[1]), a)
		assert.Equal(t, None, b.ButtonRival(a), a)
	}
	assert.Equal(t, Card(0), b.KeyRival(Hint, KeyOf(ebiten.KeyQ)))
	assert.Equal(t, None, b.KeyRival(Attack, KeyOf(ebiten.KeyQ)))
}

func TestGroupsListEveryActionOnce(t *testing.T) {
	listed := map[Action]int{}
	for _, group := range Groups() {
		for _, a := range group.Actions {
			listed[a]++
		}
	}
	for a := Up; a < actionCount; a++ {
		assert.Equal(t, 1, listed[a], a)
	}
}

func TestAnyBindingsSurviveBeingStored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := DefaultBindings()
		key := rapid.Map(rapid.IntRange(0, int(keyCount)-1), func(n int) Key { return Key(n) })
		want[rapid.IntRange(int(Up), int(actionCount)-1).Draw(t, "action")] = Binding{
			Keys:   [2]Key{key.Draw(t, "first"), key.Draw(t, "second")},
			Button: Button(rapid.IntRange(0, int(buttonCount)-1).Draw(t, "button")),
		}
		data, err := json.Marshal(&want)
		require.NoError(t, err)
		var got Bindings
		require.NoError(t, json.Unmarshal(data, &got))
		assert.Equal(t, want, got)
	})
}

func TestUnknownKeyIsNamed(t *testing.T) {
	var b Bindings
	assert.EqualError(t, json.Unmarshal([]byte(`{"hint": {"keys": ["Wibble"]}}`), &b), `the control "hint": no key is called "Wibble"`)
}
