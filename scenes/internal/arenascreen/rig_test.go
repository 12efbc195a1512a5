//go:build !js

package arenascreen

import (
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
)

// rig runs the arena's scenes with no window, above a lobby.
type rig struct {
	testing.TB
	*stage.Stage

	lobby *lobby
	raw   input.Snapshot // What the devices hold.
	heard map[sound.Cue]int
}

func newRig(tb testing.TB) *rig {
	tb.Helper()
	r := &rig{TB: tb, Stage: stage.New(game.MemoryProfile(), sound.Open(true), new(uint64(1))), heard: map[sound.Cue]int{}}
	r.lobby = openLobby(r.Stage)
	r.wait(1)
	return r
}

// play starts a game on a map, or on a generated board if that is empty, and waits out its countdown.
func (r *rig) play(setup game.ArenaSetup, board string) *playScene {
	r.Helper()
	mode := r.lobby.mode
	if board != "" {
		added, err := mode.AddMap("test.txt", []byte(board))
		require.NoError(r, err)
		setup.Map = added.ID
	}
	require.NoError(r, mode.Start(setup, r.Seed()))
	round := newRound(r.Stage, mode)
	round.open()
	r.wait(mode.Bout().Countdown())
	return round.playScene
}

// seated returns the default set-up with other seats.
func seated(seats ...game.Seat) game.ArenaSetup {
	setup := game.DefaultArenaSetup()
	setup.Seats = seats
	return setup
}

func human(device string) game.Seat { return game.Seat{Pilot: game.Human, Device: device} }

func (r *rig) wait(ticks int) {
	for range ticks {
		r.Update(&r.raw)
		r.raw.Struck = nil
		for _, cue := range r.Sound.Recent() {
			r.heard[cue]++
		}
	}
}

func (r *rig) await(scene string, limit int) {
	r.Helper()
	for ; limit > 0 && (r.Info().Name != scene || !r.Settled()); limit-- {
		r.wait(1)
	}
	require.Equal(r, scene, r.Info().Name)
}

// hold keeps some keys down for some ticks, and lets go for one.
func (r *rig) hold(ticks int, keys ...ebiten.Key) {
	r.raw.Keys, r.raw.Struck = keys, keys
	r.wait(ticks)
	r.raw.Keys = nil
	r.wait(1)
}

func (r *rig) press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.hold(1, key)
	}
}

// pressPad taps a button of the pad at an index of raw.Pads.
func (r *rig) pressPad(pad int, button input.Button) {
	r.raw.Pads[pad].Buttons = input.Buttons(0).With(button)
	r.wait(1)
	r.raw.Pads[pad].Buttons = 0
	r.wait(1)
}

func (r *rig) resize(width, height float32) {
	r.Resize(gfx.NewScreen(width, height, 1, gfx.Insets{}, r.Screen.Typesetter))
}

func (r *rig) report() *stage.Report {
	r.await(r.Info().Name, 120)
	var report stage.Report
	report.Update(r.Stage)
	return &report
}

func (r *rig) texts() string { return strings.Join(r.report().Texts, "\n") }

// click presses controls with the mouse, right of their middles, where a choice steps forwards.
func (r *rig) click(labels ...string) {
	r.Helper()
	for _, label := range labels {
		controls := r.report().Controls
		i := slices.IndexFunc(controls, func(c stage.ControlReport) bool { return c.Label == label })
		require.GreaterOrEqual(r, i, 0, "no control %q in %q", label, r.Info().Name)
		r.raw.Cursor, r.raw.MouseStruck = gfx.Box(controls[i].X, controls[i].Y, controls[i].Width, controls[i].Height).At(0.9, 0.5), true
		r.wait(1)
		r.raw.MouseStruck = false
	}
}

var windows = []gfx.Point{{X: 360, Y: 640}, {X: 390, Y: 844}, {X: 640, Y: 360}, {X: 844, Y: 390}, {X: 1024, Y: 768}, {X: 1280, Y: 720}}

// assertFits checks that no text is cut short in any window, at the smallest text size and the largest.
func (r *rig) assertFits() {
	r.Helper()
	for _, r.Settings.TextSize = range []int{150, 100} {
		r.KeepSettings()
		for _, window := range windows {
			r.resize(window.X, window.Y)
			assert.Empty(r, r.report().Cut, "in %q at %v, text at %d%%", r.Info().Name, window, r.Settings.TextSize)
		}
	}
}
