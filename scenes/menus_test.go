//go:build !js

package scenes

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

func TestTitleLooksRightAndPlaysItsTheme(t *testing.T) {
	g := harness.Start(t)
	g.AssertFits()
	g.Resize(640, 360)
	g.AssertGolden("title")
	assert.Equal(t, sound.TitleTheme.String(), g.Music)
	g.Until("sound", 600, func() bool { return g.Loudness() > 0.01 })
}

func TestMuteSendsNoSound(t *testing.T) {
	g := harness.Start(t, "--mute")
	g.Click("Credits")
	assert.Equal(t, 1, g.Heard(sound.Press))
	assert.Zero(t, g.Loudness())
}

func TestEachDeviceAloneWorksTheMenus(t *testing.T) {
	for name, device := range harness.Devices {
		t.Run(name, func(t *testing.T) {
			g := harness.Start(t)
			g.Resize(390, 844)
			g.Choose(device, "Settings", "High contrast", "Keys and buttons", "Arena", "Reset all", "Cancel", "Back", "Back")
			g.Choose(device, "Credits", "Back", "Collection", "Progress", "Where it is kept", "Back", "Back")
			assert.Equal(t, "title", g.Scene)
		})
	}
}

func TestSharedScreensFitAtEveryTextSize(t *testing.T) {
	g := harness.Start(t)
	visit := func(labels ...string) {
		for _, label := range labels {
			g.Click(label)
			g.AssertFits()
		}
	}
	for range 2 {
		visit("Credits", "Back", "Collection", "Replays", "Progress", "Import", "Type a path", "Cancel", "Back")
		visit("Settings", "Keys and buttons", "Cards", "Hint, Key")
		g.Await("controls", 400)
		g.Click("Back")
		g.Choose(input.Gamepad, "Text size", "Text size", "Text size", "Text size", "Text size", "Back")
	}
}

func TestRebindingShowsConflictsAndIsKept(t *testing.T) {
	g := harness.Start(t)
	g.Click("Settings", "Keys and buttons", "Back, Key")
	g.Press(ebiten.KeySpace)
	g.Settle()
	assert.True(t, g.Sees("This also does *Select*"))

	g.Click("Back, Key")
	g.Press(ebiten.KeyB)
	g = g.Restart()
	g.Click("Credits")
	g.Press(ebiten.KeyEscape)
	assert.Equal(t, "credits", g.Scene)
	g.Press(ebiten.KeyB)
	assert.Equal(t, "title", g.Scene)
}

func TestProgressMovesToAnotherFolder(t *testing.T) {
	from := harness.Start(t)
	from.Choose(input.Keyboard, "Settings", "Text size", "Back", "Collection", "Progress", "Export")
	require.True(t, from.Sees("progress.trifuse"), from.Texts)

	to := harness.Start(t)
	to.Click("Collection", "Progress", "Import", "Type a path")
	to.Enter(filepath.Join(from.Data, "progress.trifuse"))
	to.Click("Import", "Settings")
	assert.True(t, to.Sees("110%"))
}

func TestBadInputIsAScreenWithAWayBack(t *testing.T) {
	broken := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(broken, "game.lua"), []byte("\nGame {{"), 0o600))
	for want, folder := range map[string]string{"nowhere": filepath.Join(broken, "nowhere"), "game.lua:2": broken} {
		g := harness.Start(t, "--adventure", folder)
		g.Await("problem", 60)
		assert.True(t, g.Sees(want), g.Texts)
		g.Click("Back")
		assert.Equal(t, "title", g.Scene)
	}
}

func TestIdleTitleShowsBotsUntilAnythingIsPressed(t *testing.T) {
	g := harness.Start(t)
	for _, cue := range []sound.Cue{sound.Fireball, sound.Match} {
		g.Wait(25 * 60)
		g.Await("demo", 60)
		g.Until("play", 45*60, func() bool { return g.Heard(cue) > 0 })
		g.AssertFits()
		g.Press(ebiten.KeyZ)
		g.Settle()
		assert.Equal(t, "title", g.Scene)
	}
	assert.True(t, g.Sees("Begin the campaign"), "the show leaves no game to continue")
}
