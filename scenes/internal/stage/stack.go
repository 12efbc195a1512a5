package stage

import (
	"slices"

	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/sound"
)

type layer struct {
	Scene

	entered fx.Moment
}

func (s *Stage) top() Scene { return s.stack[len(s.stack)-1].Scene }

// base is the index of the scene under any overlays.
func (s *Stage) base() int {
	i := len(s.stack) - 1
	for i > 0 && s.stack[i].Info().Overlay {
		i--
	}
	return i
}

// Info describes the top scene.
func (s *Stage) Info() Info { return s.top().Info() }

// Shows reports whether a scene is the top one.
func (s *Stage) Shows(scene Scene) bool { return s.top() == scene }

// Push shows a scene above the others.
func (s *Stage) Push(scene Scene) {
	s.stack = append(s.stack, layer{scene, s.FX.Now()})
	s.restack()
}

// Pop returns to the scene below. The lowest scene stays.
func (s *Stage) Pop() { s.keep(len(s.stack) - 1) }

// Replace puts a scene in the place of the top one.
func (s *Stage) Replace(scene Scene) {
	s.stack = s.stack[:len(s.stack)-1]
	s.Push(scene)
}

// Leave removes a scene and everything above it.
func (s *Stage) Leave(scene Scene) {
	if i := slices.IndexFunc(s.stack, func(l layer) bool { return l.Scene == scene }); i >= 0 {
		s.keep(i)
	}
}

// Home saves, and returns to the lowest scene: the title.
func (s *Stage) Home() {
	s.Save()
	s.Abandon()
}

// Abandon is Home without saving, for when the scenes cannot be trusted.
func (s *Stage) Abandon() { s.keep(1) }

func (s *Stage) keep(count int) {
	s.stack = slices.Delete(s.stack, max(count, 1), len(s.stack))
	s.restack()
	if s.Info().Pace == RealTime {
		s.Countdown()
	}
}

func (s *Stage) restack() {
	s.stale, s.countdown = true, 0
	s.Input.Release()
	s.Sound.StopLoops()
}

// settle starts the transition to a scene that has just come into view, and
// lays out whatever needs it.
func (s *Stage) settle() {
	for s.stale {
		s.stale = false
		if base := s.stack[s.base()].Scene; base != s.shown {
			s.transitionTo(base)
		}
		for i := s.base(); i < len(s.stack); i++ {
			s.stack[i].Layout(s.Screen)
		}
	}
}

func (s *Stage) transitionTo(scene Scene) {
	if s.shown != nil {
		s.changed = s.FX.Now()
		s.Sound.Play(sound.Whoosh)
		s.FX.Clear()
	}
	s.Sound.Tension(0)
	s.shown = scene
}
