package settings_test

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/settings"
)

func TestStoredSettingsOpenWhole(t *testing.T) {
	data := t.TempDir()
	require.NoError(t, os.CopyFS(data, os.DirFS("testdata/format1")))
	got := settings.Default()
	require.True(t, game.OpenProfile(data).LoadSettings(&got))

	want := settings.Settings{
		Master: 90, Music: 25, Effects: 70, Fullscreen: true, Window: settings.Size{Width: 1600, Height: 900},
		TextSize: 130, Motion: settings.MotionReduced, NoFlashes: true, HighContrast: true, Speed: 60,
		DeadZone: 20, Bindings: input.DefaultBindings(),
	}
	want.Bindings[input.Hint] = input.Binding{Keys: [2]input.Key{input.KeyOf(ebiten.KeyP)}, Button: input.ButtonRB}
	want.Bindings[input.Controller(1).Action(input.MoveBomb)].Keys[1] = input.KeyOf(ebiten.KeyShiftRight)
	assert.Equal(t, want, got)
}

func TestMendBringsEditedValuesBackIntoRange(t *testing.T) {
	s := settings.Settings{Master: 400, Music: -1, Motion: "wobbly", Window: settings.Size{Width: 1e6}}
	s.Mend()
	assert.Equal(t, settings.Settings{
		Master: 100, TextSize: 100, Speed: 50, DeadZone: 10, Motion: settings.MotionOfSystem,
		Window: settings.Size{Width: 7680, Height: 360},
	}, s)
}
