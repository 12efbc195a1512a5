package stage

import "trifuse/scenes/internal/gfx"

// Report says in words what the player sees and has heard. It is what the
// --report file holds.
type Report struct {
	Tick     int             `json:"tick"`
	Scene    string          `json:"scene"`
	Settled  bool            `json:"settled"` // No transition or countdown is under way.
	Message  string          `json:"message"`
	Music    string          `json:"music"`
	Sounds   map[string]int  `json:"sounds"` // How often each cue has played.
	Texts    []string        `json:"texts"`
	Cut      []string        `json:"cut"` // Texts that did not fit their boxes.
	Controls []ControlReport `json:"controls"`

	canvas gfx.Canvas
}

// ControlReport is a control and its place, in device pixels.
type ControlReport struct {
	Label    string  `json:"label"`
	X        float32 `json:"x"`
	Y        float32 `json:"y"`
	Width    float32 `json:"width"`
	Height   float32 `json:"height"`
	Focused  bool    `json:"focused"`
	Disabled bool    `json:"disabled"`
	Hidden   bool    `json:"hidden"`  // Scrolled out of view.
	Adjusts  bool    `json:"adjusts"` // Left and Right change its value.
}

// Update describes the stage after a tick. It runs the scenes' drawing code,
// but needs no display.
func (r *Report) Update(s *Stage) {
	if r.Sounds == nil {
		r.Sounds, r.canvas.Notes = map[string]int{}, &gfx.Notes{}
	}
	for _, cue := range s.Sound.Recent() {
		r.Sounds[cue.String()]++
	}
	r.canvas.Begin(nil, s.Screen)
	s.Draw(&r.canvas)
	r.canvas.End()

	notes, k := r.canvas.Notes, s.Screen.Scale
	r.Tick++
	r.Scene, r.Settled, r.Message, r.Music = s.Info().Name, s.Settled(), s.notices.message, s.music().String()
	r.Texts, r.Cut, r.Controls = notes.Texts, notes.Cut, r.Controls[:0]
	for _, c := range notes.Controls {
		r.Controls = append(r.Controls, ControlReport{
			c.Label, c.Box.X * k, c.Box.Y * k, c.Box.W * k, c.Box.H * k, c.Focused, c.Disabled, c.Hidden, c.Adjusts,
		})
	}
}
