package menus

import (
	"fmt"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

// captureTicks is how long the game waits for a key. Any key can be bound, so
// none is left to cancel with.
const captureTicks = 5 * 60

// captureScene waits for the key or button that an action should have.
type captureScene struct {
	stage  *stage.Stage
	action input.Action
	slot   slot
	text   string
	left   int
	panel  gfx.Rect
}

func newCapture(st *stage.Stage, action input.Action, which slot) *captureScene {
	what := "key"
	if which == padButton {
		what = "gamepad button"
	}
	text := fmt.Sprintf("Press a %s for *%s*, or wait to leave it as it is.", what, action)
	if which == secondKey {
		text += " Pressing the same key again removes it."
	}
	return &captureScene{stage: st, action: action, slot: which, text: text, left: captureTicks}
}

func (s *captureScene) Info() stage.Info { return stage.Info{Name: "rebind", Overlay: true} }

func (s *captureScene) Layout(screen gfx.Screen) { s.panel = screen.Safe.Middle(520, 220) }

func (s *captureScene) Update() {
	in, binding := s.stage.Input, &s.stage.Settings.Bindings[s.action]
	s.left--
	switch {
	case s.slot == padButton && in.StruckButton != input.NoButton:
		binding.Button = in.StruckButton
	case s.slot == secondKey && in.StruckKey != input.NoKey && in.StruckKey == binding.Keys[secondKey]:
		binding.Keys[secondKey] = input.NoKey
	case s.slot != padButton && in.StruckKey != input.NoKey:
		binding.Keys[s.slot] = in.StruckKey
	case s.left == 0 || in.Pointer.Released || in.Pressed(input.Back):
		s.stage.Sound.Play(sound.Back)
		s.stage.Pop()
		return
	default:
		return
	}
	s.stage.Sound.Play(sound.Press)
	s.stage.KeepSettings()
	s.stage.Pop()
}

func (s *captureScene) Draw(c *gfx.Canvas) {
	TitledPanel(c, s.panel, "Rebind")
	inside := s.panel.Inset(28)
	look.Bar(c, inside.CutBottom(18, 8), float32(s.left)/captureTicks, 0, look.GoldHue)
	c.Caption(s.text, inside, look.Prose(20).Centred())
}
