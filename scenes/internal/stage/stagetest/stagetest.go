// Package stagetest runs scenes with no window, for tests that need to be quick
// or to look inside a scene. The harness plays the whole game instead.
package stagetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Windows are the sizes that a scene must fit: the least and the usual of each shape.
var Windows = []gfx.Point{{X: 360, Y: 640}, {X: 390, Y: 844}, {X: 640, Y: 360}, {X: 844, Y: 390}, {X: 1024, Y: 768}, {X: 1280, Y: 720}}

// Rig is a silent stage with a profile in memory, and devices to work it with.
type Rig struct {
	*stage.Stage

	TB    testing.TB
	Raw   input.Snapshot // What the devices hold.
	Heard map[sound.Cue]int

	canvas gfx.Canvas
}

// New returns a rig that waits for its first scene.
func New(tb testing.TB, seed uint64) *Rig {
	tb.Helper()
	return &Rig{Stage: stage.New(game.MemoryProfile(), sound.Open(true), &seed), TB: tb, Heard: map[sound.Cue]int{}}
}

// Wait runs some ticks.
func (r *Rig) Wait(ticks int) {
	for range ticks {
		r.Update(&r.Raw)
		r.Raw.Struck = nil
		for _, cue := range r.Sound.Recent() {
			r.Heard[cue]++
		}
	}
}

// Frame runs a tick and then the drawing code, short of the display.
func (r *Rig) Frame() {
	r.Update(&r.Raw)
	r.canvas.Begin(nil, r.Screen)
	r.Draw(&r.canvas)
	r.canvas.End()
}

// Await waits for a scene to be on top and settled. It fails after a limit in ticks.
func (r *Rig) Await(scene string, limit int) {
	r.TB.Helper()
	for ; limit > 0 && (r.Info().Name != scene || !r.Settled()); limit-- {
		r.Wait(1)
	}
	require.Equal(r.TB, scene, r.Info().Name)
}

// Hold keeps some keys down for some ticks, and lets go for one.
func (r *Rig) Hold(ticks int, keys ...ebiten.Key) {
	r.Raw.Keys, r.Raw.Struck = keys, keys
	r.Wait(ticks)
	r.Raw.Keys = nil
	r.Wait(1)
}

// Press taps keys one after another.
func (r *Rig) Press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.Hold(1, key)
	}
}

// PressPad taps a button of the pad at an index of Raw.Pads.
func (r *Rig) PressPad(pad int, button input.Button) {
	r.Raw.Pads[pad].Buttons = input.Buttons(0).With(button)
	r.Wait(1)
	r.Raw.Pads[pad].Buttons = 0
	r.Wait(1)
}

// ClickAt clicks inside a single tick.
func (r *Rig) ClickAt(at gfx.Point) {
	r.Raw.Cursor, r.Raw.MouseStruck = at, true
	r.Wait(1)
	r.Raw.MouseStruck = false
}

// Click presses controls with the mouse, right of their middles, where a choice steps forwards.
func (r *Rig) Click(labels ...string) {
	r.TB.Helper()
	for _, label := range labels {
		controls := r.Report().Controls
		i := slices.IndexFunc(controls, func(c stage.ControlReport) bool { return c.Label == label })
		require.GreaterOrEqual(r.TB, i, 0, "no control %q in %q", label, r.Info().Name)
		r.ClickAt(boxOf(controls[i]).At(0.9, 0.5))
	}
}

func boxOf(c stage.ControlReport) gfx.Rect { return gfx.Box(c.X, c.Y, c.Width, c.Height) }

// SetWindow changes the size of the window.
func (r *Rig) SetWindow(width, height float32) {
	r.Resize(gfx.NewScreen(width, height, 1, gfx.Insets{}, r.Screen.Typesetter))
}

// Report describes the top scene, once it has settled.
func (r *Rig) Report() *stage.Report {
	r.TB.Helper()
	r.Await(r.Info().Name, 120)
	var report stage.Report
	report.Update(r.Stage)
	return &report
}

// Texts is all that the screen says, a text to a line.
func (r *Rig) Texts() string { return strings.Join(r.Report().Texts, "\n") }

// Focused is the label of the control that has the focus, or "".
func (r *Rig) Focused() string {
	for _, c := range r.Report().Controls {
		if c.Focused {
			return c.Label
		}
	}
	return ""
}

// AssertFits checks the top scene in every window, at the largest text size and
// the least: no text is cut short, and each control has a label of its own, is on
// the screen, and suits a finger on a phone.
func (r *Rig) AssertFits(what ...string) {
	r.TB.Helper()
	for _, r.Settings.TextSize = range []int{150, 100} {
		r.KeepSettings()
		for _, window := range Windows {
			r.SetWindow(window.X, window.Y)
			report := r.Report()
			where := fmt.Sprintf("%q %v at %v and %d%%", report.Scene, what, window, r.Settings.TextSize)
			assert.Empty(r.TB, report.Cut, where)
			labels := map[string]bool{}
			for _, c := range report.Controls {
				assert.False(r.TB, labels[c.Label], "two of %q in %s", c.Label, where)
				assert.True(r.TB, c.Hidden || r.Screen.Full.Contains(boxOf(c).Centre()), "%q is off the screen in %s", c.Label, where)
				if labels[c.Label] = true; r.Screen.Shape != gfx.Wide {
					assert.GreaterOrEqual(r.TB, min(c.Width, c.Height), float32(ui.Target-0.5), "%q is too small in %s", c.Label, where)
				}
			}
		}
	}
}
