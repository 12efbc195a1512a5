// Package settings holds the player's preferences, as they are stored.
package settings

import "trifuse/scenes/internal/input"

// Motion says how much the screen may move.
type Motion string

// The choices of motion.
const (
	MotionOfSystem Motion = "system" // As the browser prefers; full on a desktop.
	MotionFull     Motion = "full"
	MotionReduced  Motion = "reduced"
)

// Size is a window's size in device-independent pixels.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// SmallestWindow is the least room that every screen fits, either way up.
const SmallestWindow = 360

// Settings is every preference. A field missing from a file keeps its default.
type Settings struct {
	Master  int `json:"master_volume_percent"`
	Music   int `json:"music_volume_percent"`
	Effects int `json:"effects_volume_percent"`

	Fullscreen bool `json:"fullscreen"`
	Window     Size `json:"window"`

	TextSize     int    `json:"text_size_percent"`
	Motion       Motion `json:"motion"`
	NoFlashes    bool   `json:"no_flashes"`
	HighContrast bool   `json:"high_contrast"`
	Speed        int    `json:"game_speed_percent"`

	DeadZone int            `json:"dead_zone_percent"`
	Rumble   bool           `json:"rumble"`
	Bindings input.Bindings `json:"controls"`
}

// Range is the values that a percentage may take.
type Range struct{ Least, Most, Step int }

// The ranges of the percentages.
var (
	Volumes   = Range{0, 100, 5}
	TextSizes = Range{100, 150, 10}
	Speeds    = Range{50, 100, 10}
	DeadZones = Range{10, 80, 5}
)

// Clamp returns the nearest value in the range.
func (r Range) Clamp(value int) int { return min(max(value, r.Least), r.Most) }

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		Master: 100, Music: 80, Effects: 80,
		Window:   Size{1280, 720},
		TextSize: 100, Motion: MotionOfSystem, Speed: 100,
		DeadZone: 30, Rumble: true, Bindings: input.DefaultBindings(),
	}
}

// Mend brings values that were edited out of range back into it.
func (s *Settings) Mend() {
	s.Master, s.Music, s.Effects = Volumes.Clamp(s.Master), Volumes.Clamp(s.Music), Volumes.Clamp(s.Effects)
	s.TextSize, s.Speed, s.DeadZone = TextSizes.Clamp(s.TextSize), Speeds.Clamp(s.Speed), DeadZones.Clamp(s.DeadZone)
	sides := Range{Least: SmallestWindow, Most: 7680}
	s.Window = Size{sides.Clamp(s.Window.Width), sides.Clamp(s.Window.Height)}
	if s.Motion != MotionFull && s.Motion != MotionReduced {
		s.Motion = MotionOfSystem
	}
}
