//go:build !js

package scenes

import (
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

// dropBomb presses the bomb button, which is also one that skips. The mouse borrows a key.
func dropBomb(g *harness.Game, device input.Device) {
	switch device {
	case input.Gamepad:
		g.Pad(0).Press(input.ButtonA)
	case input.Finger:
		bomb := g.Control("Bomb")
		g.Touch(bomb.X+bomb.Width/2, bomb.Y+bomb.Height/2).Lift()
	default:
		g.Press(ebiten.KeyQ)
	}
}

// loseArenaRound sits on a bomb once the countdown is over, and skips to the result.
func loseArenaRound(g *harness.Game, device input.Device) {
	g.Until("the start", 200, func() bool { return g.Sees("Go!") })
	dropBomb(g, device)
	g.Until("the offer to skip", 300, func() bool { return g.Sees("skip") })
	dropBomb(g, device)
	g.Await("arena-results", 300)
}

func TestTwoPressesOfEachDeviceStartAnArenaMatch(t *testing.T) {
	for name, device := range harness.Devices {
		t.Run(name, func(t *testing.T) {
			g := harness.Start(t)
			g.Choose(device, "Arena", "Start")
			loseArenaRound(g, device)
			assert.True(t, g.Sees("Own bomb"))
			assert.Positive(t, g.Heard(sound.Fireball))
			assert.Equal(t, device == input.Gamepad, g.Rumbles > 0)
			g.Choose(device, "Next round")
			assert.True(t, g.Sees("Round 2"))
		})
	}
}

func TestEachDeviceAloneSetsUpTheArena(t *testing.T) {
	for name, device := range harness.Devices {
		t.Run(name, func(t *testing.T) {
			g := harness.Start(t)
			g.Resize(390, 844)
			g.Choose(device, "Arena", "Blue's seat", "Hard bot", "Blue's team", "Green's team", "Rules", "Radius item", "Start")
			assert.True(t, g.Sees("Level 4 · Last team standing wins"), g.Texts)
		})
	}
}

func TestAnArenaMatchFitsFromLobbyToRematch(t *testing.T) {
	g := harness.Start(t)
	g.Click("Arena", "Best of", "Best of", "How to play")
	g.AssertFits()
	g.Click("Back")
	g.AssertFits()
	g.Click("Start")
	g.AssertFits()
	for loseArenaRound(g, input.Keyboard); !g.Has("Rematch"); loseArenaRound(g, input.Keyboard) {
		g.Click("Next round") // After a draw.
	}
	assert.True(t, g.Sees("wins the match!"))
	g.AssertFits()
	g.Click("Rematch")
	assert.True(t, g.Sees("Round 1"))
}

func TestHeldKeysLightUpInTheLobby(t *testing.T) {
	g := harness.Start(t)
	g.Click("Arena")
	g.Press(ebiten.KeyQ)
	keyD := func() color.RGBA { return g.Picture().RGBAAt(124, 620) }
	dark := keyD()
	g.Hold(ebiten.KeyD)
	g.Wait(1)
	assert.Greater(t, keyD().R, dark.R+40)
}

func TestALonePlayersPadIsMissed(t *testing.T) {
	g := harness.Start(t)
	g.Choose(input.Gamepad, "Arena", "Start")
	g.Pad(0).Unplug()
	g.Await("pause", 30)
	assert.True(t, g.Sees("Red (seat 1) has lost Gamepad 1"))
}

func TestAnArenaRoundResumesPaused(t *testing.T) {
	g := harness.Start(t, "--scene", "arena")
	g.Until("two seconds of play", 200, func() bool { return g.Sees("1:58") })
	g = g.Restart()
	g.Click("Continue")
	assert.Equal(t, "pause", g.Scene)
	g.Click("Resume")
	assert.True(t, g.Sees("1:58"))
}

func TestTheArenaLooksRight(t *testing.T) {
	g := harness.Start(t)
	g.Click("Arena", "Blue's seat", "Nobody", "Blue's seat", "Nobody", "Blue's seat", "Nobody", "Start")
	g.Resize(640, 360)
	g.Until("the start", 200, func() bool { return g.Sees("Go!") })
	g.Press(ebiten.KeyQ)
	g.Wait(120)
	g.AssertGolden("arena")
}
