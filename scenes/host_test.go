//go:build !js

package scenes

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

// windowless returns a host whose stage can be run without a display.
func windowless(profile *game.Profile, seed uint64) *host {
	return newHost(profile, sound.Open(true), Options{Seed: &seed})
}

// shown runs a second with nobody at the controls, and describes the screen.
func shown(st *stage.Stage) *stage.Report {
	for range 60 {
		st.Update(&input.Snapshot{})
	}
	report := &stage.Report{}
	report.Update(st)
	return report
}

// bomb is a scene that panics, and notes whether it was saved.
type bomb struct{ saved bool }

func (*bomb) Info() stage.Info  { return stage.Info{Name: "bomb"} }
func (*bomb) Layout(gfx.Screen) {}
func (*bomb) Update()           { panic("boom") }
func (*bomb) Draw(*gfx.Canvas)  {}
func (b *bomb) Save()           { b.saved = true }

func TestPanicWritesAReportSavesNothingAndLeadsBack(t *testing.T) {
	data := t.TempDir()
	h, scene := windowless(game.OpenProfile(data), 1), &bomb{}
	h.started = true
	h.stage.Push(scene)
	func() {
		defer h.survive()
		h.stage.Update(&input.Snapshot{})
	}()

	reports, err := filepath.Glob(filepath.Join(data, "crashes", "*"))
	require.NoError(t, err)
	require.Len(t, reports, 1)
	text, err := os.ReadFile(reports[0])
	require.NoError(t, err)
	assert.Contains(t, string(text), "panic: boom")
	assert.Contains(t, shown(h.stage).Message, reports[0])

	h.stage.Pop()
	assert.Equal(t, "title", shown(h.stage).Scene)
	require.NoError(t, h.close())
	assert.False(t, scene.saved)
}

func TestTheTitleOffersToQuitOnlyInFullscreen(t *testing.T) {
	for _, fullscreen := range []bool{false, true} {
		h := windowless(game.MemoryProfile(), 1)
		h.stage.Settings.Fullscreen = fullscreen
		h.stage.Update(&input.Snapshot{Taps: []gfx.Point{gfx.Pt(1240, 40)}})
		assert.Equal(t, fullscreen, h.stage.Quitting)
	}
}

func TestNoDisplayIsExplained(t *testing.T) {
	assert.ErrorContains(t, explain(errors.New("ui: no window system is available: fbdev")), "make serve")
	assert.ErrorContains(t, explain(errors.New("glfw: x11: failed to open display :5")), "make serve")
	assert.NoError(t, explain(nil))
}

func TestAfterLosingSoundTheLastGameGoesOnPaused(t *testing.T) {
	profile := game.MemoryProfile()
	before := windowless(profile, 1)
	before.started = true
	require.NoError(t, start(before.stage, Options{Scene: "cards"}))
	shown(before.stage)
	require.NoError(t, before.close())

	t.Setenv(lostVariable, "1")
	after := windowless(profile, 1)
	require.NoError(t, start(after.stage, Options{}))
	assert.Equal(t, "pause", shown(after.stage).Scene)
}

func TestDroppedFilesOpenWhereTheyBelong(t *testing.T) {
	exported, err := game.MemoryProfile().Export()
	require.NoError(t, err)
	tests := map[string]struct{ name, data, scene string }{
		"map":           {"mine.txt", "1..\r\n.#.\r\n..2\r\n", "lobby"},
		"ragged map":    {"mine.txt", "1..\n.\n..2\n", "problem"},
		"progress":      {"renamed.json", string(exported), "dialog"},
		"broken replay": {"round.json", `{"format": 1, "ki`, "problem"},
		"adventure":     {"tiny/game.lua", `Game{title="Tiny", start="hall"} Room "hall" {description="A hall."}`, "quest"},
	}
	for name, tt := range tests {
		st := windowless(game.MemoryProfile(), 1).stage
		st.Drop(fstest.MapFS{tt.name: {Data: []byte(tt.data)}})
		report := shown(st)
		assert.Equal(t, tt.scene, report.Scene, "%s: %s", name, report.Message)
	}
}
