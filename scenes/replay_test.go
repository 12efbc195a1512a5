//go:build !js

package scenes

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/input"
)

const storedReplays = "../game/testdata/replays/"

func TestTheFocusStaysOnOneOfTwoReplaysOfTheSameName(t *testing.T) {
	data, err := os.ReadFile(storedReplays + "cards-first.json")
	require.NoError(t, err)
	packed, err := json.Marshal(export{1, "progress_export", map[string]json.RawMessage{"replays/a": data, "replays/b": data}})
	require.NoError(t, err)
	m := newMonkey(t, game.MemoryProfile())
	require.NoError(t, m.stage.Profile.Import(packed))
	m.choose("Collection", "Replays")
	const second = 1 // The rows are listed first.
	m.point(input.Mouse, gfx.Pt(m.seen.Controls[second].X+20, m.seen.Controls[second].Y+20))
	m.settle()
	require.Equal(t, "dialog", m.seen.Scene)
	m.press(ebiten.KeyEscape)
	m.settle()
	assert.True(t, m.seen.Controls[second].Focused)
}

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
