//go:build !js

package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/settings"
)

// startWith runs the game in a small window, with some settings changed.
func startWith(t *testing.T, change func(*settings.Settings)) *harness.Game {
	t.Helper()
	data, set := t.TempDir(), settings.Default()
	change(&set)
	profile := game.OpenProfile(data)
	profile.SaveSettings(&set)
	require.NoError(t, profile.Flush())
	g := harness.Start(t, "--data", data)
	g.Resize(640, 360)
	return g
}

func TestUnderReducedMotionIdleScreensKeepStill(t *testing.T) {
	g := startWith(t, func(s *settings.Settings) { s.Motion = settings.MotionReduced })
	for _, step := range [][]string{
		{}, {"Arena"}, {"Back", "Cards"}, {"New run", "Start", "Skip"}, {"Pause", "Save and quit", "The Lost Crown", "lantern", "Take", "North"},
		{"West", "Ibid", "Play"},
	} {
		g.Click(step...)
		g.Wait(90)
		before := g.Picture()
		g.Wait(23)
		_, moved := harness.Difference(before, g.Picture())
		assert.Less(t, moved, 0.001, g.Scene) // A caret may blink.
	}
}

func TestHighContrastShowsAnEmptyBar(t *testing.T) {
	g := startWith(t, func(s *settings.Settings) { s.HighContrast = true })
	g.Click("Cards", "Bestiary")
	g.Wait(30)
	bar := g.Control("Slain")
	picture, brightest := g.Picture(), uint8(0)
	for y := range int(bar.Height) {
		brightest = max(brightest, picture.RGBAAt(int(bar.X+bar.Width*0.9), int(bar.Y)+y).G)
	}
	assert.Greater(t, brightest, uint8(128))
}
