// Package stage runs a stack of scenes at 60 Hz, and lends them what they
// share: input, sound, effects, settings and the player's profile.
//
// It knows nothing of windows, so tests can run it without one.
package stage

import (
	"io/fs"
	"math/rand/v2"
	"slices"

	"trifuse/game"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/settings"
	"trifuse/scenes/internal/sound"
)

// Stage is what every scene is given.
type Stage struct {
	Profile  *game.Profile
	Settings settings.Settings
	Input    *input.State
	Sound    *sound.Mixer
	FX       *fx.Effects
	Screen   gfx.Screen

	// Keyboard is where a tap should open a phone's keyboard. It lasts one tick.
	Keyboard gfx.Rect
	// Quitting asks the host to close the game.
	Quitting bool
	// OnDrop takes dropped files that the top scene does not.
	OnDrop func(files fs.FS)

	stack     []layer
	shown     Scene // The scene under any overlays, as of the last tick.
	stale     bool  // The visible scenes need laying out.
	changed   fx.Moment
	stirred   fx.Moment // When there was last input, or a toast.
	countdown int
	credit    int // Towards the next Step, in percent.
	seed      *uint64
	unfocused bool
	notices   notices
}

// New returns an empty stage. With a seed, every game on it is repeatable.
func New(profile *game.Profile, mixer *sound.Mixer, seed *uint64) *Stage {
	s := &Stage{Profile: profile, Input: input.NewState(), Sound: mixer, FX: fx.New(1)}
	if seed != nil {
		s.seed = new(*seed)
	}
	s.Screen = gfx.NewScreen(1280, 720, 1, gfx.Insets{}, gfx.NewTypesetter())
	s.LoadSettings()
	return s
}

// LoadSettings puts the profile's settings into force.
func (s *Stage) LoadSettings() {
	if s.Settings = settings.Default(); !s.Profile.LoadSettings(&s.Settings) {
		s.Settings = settings.Default()
	}
	stored := s.Settings
	if s.Settings.Mend(); s.Settings != stored {
		s.Toast("settings.json holds impossible values. The nearest possible ones are used.")
	}
	s.applySettings()
}

// KeepSettings puts changed settings into force, and stores them.
func (s *Stage) KeepSettings() {
	s.applySettings()
	s.Profile.SaveSettings(&s.Settings)
}

func (s *Stage) applySettings() {
	set := &s.Settings
	s.Sound.SetVolumes(float64(set.Master)/100, float64(set.Music)/100, float64(set.Effects)/100)
	s.Input.Bindings, s.Input.DeadZone, s.Input.Rumbles = set.Bindings, float32(set.DeadZone)/100, set.Rumble
	s.followMotion()
	s.FX.NoFlashes = set.NoFlashes
	s.Profile.SetSpeed(set.Speed)
	if scale := float32(set.TextSize) / 100; scale != s.Screen.TextScale {
		s.Screen.TextScale, s.stale = scale, true
	}
}

// followMotion runs on every tick, as the system's preference may change.
func (s *Stage) followMotion() {
	motion := s.Settings.Motion
	s.FX.Calm = motion == settings.MotionReduced || motion == settings.MotionOfSystem && page.PrefersReducedMotion()
}

// Resize gives the scenes another screen.
func (s *Stage) Resize(screen gfx.Screen) {
	if screen != s.Screen {
		s.Screen, s.stale = screen, true
	}
}

// Seed returns the seed for a new game: the one asked for at start-up and then
// its successors, or else a random one that is short enough to pass on.
func (s *Stage) Seed() uint64 {
	if s.seed == nil {
		return rand.Uint64N(1_000_000_000)
	}
	*s.seed++
	return *s.seed - 1
}

// Seeded reports whether a seed was asked for at start-up.
func (s *Stage) Seeded() bool { return s.seed != nil }

// Step reports whether solo play should run a tick of its rules on this
// Update, which the game-speed setting makes it skip now and then.
func (s *Stage) Step() bool {
	if s.credit += s.Settings.Speed; s.credit < 100 {
		return false
	}
	s.credit -= 100
	return true
}

// Update runs one tick.
func (s *Stage) Update(raw *input.Snapshot) {
	s.Sound.Update()
	s.settle()
	s.Keyboard = gfx.Rect{}
	info := s.Info()
	s.Input.Update(raw, s.Screen.Scale, info.Typing)
	s.followMotion()
	s.FX.Update()
	if s.Input.Stirred || len(s.notices.toasts) > 0 {
		s.stirred = s.FX.Now()
	}
	if s.closing() {
		s.Input.IgnorePointer() // It would aim at a scene that cannot be seen yet.
	}
	switch {
	case info.Pace != Still && s.Input.Pressed(input.Pause):
		s.Pause()
	case info.Pace == RealTime && s.closing():
	case s.countdown > 0:
		s.countDown()
	default:
		s.top().Update()
	}
	s.settle()
	s.updateNotices()
	s.Sound.Music(s.music())
	s.Sound.Duck(s.Paused())
}

func (s *Stage) music() sound.Theme {
	for _, layer := range slices.Backward(s.stack) {
		if theme := layer.Info().Music; theme != sound.Silence {
			return theme
		}
	}
	return sound.TitleTheme
}

// Drop hands over files that were dropped on the window.
func (s *Stage) Drop(files fs.FS) {
	if target, ok := s.top().(DropTarget); (!ok || !target.Drop(files)) && s.OnDrop != nil {
		s.OnDrop(files)
	}
}

// Save has every scene keep its game.
func (s *Stage) Save() {
	for _, layer := range s.stack {
		if saver, ok := layer.Scene.(Saver); ok {
			saver.Save()
		}
	}
}
