//go:build !js

package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"trifuse/scenes/internal/harness"
)

const storedReplays = "../game/testdata/replays/"

func TestReplaysPauseSeekAndEnd(t *testing.T) {
	for _, file := range []string{"cards-first.json", "arena-modern.json"} {
		g := harness.Start(t, "replay", storedReplays+file)
		g.Await("replay", 60)
		g.Press(ebiten.KeyEnter)
		g.AssertFits()
		assert.True(t, g.Sees("0:00"), "paused")

		g.Press(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
		assert.True(t, g.Sees("0:10"), "two skips on")

		g.Click("Speed", "Speed", "Play or pause")
		g.Until("end", 3600, func() bool { return g.Sees("End of the replay") })
		g.Click("Back")
		assert.Equal(t, "title", g.Scene)
	}
}
