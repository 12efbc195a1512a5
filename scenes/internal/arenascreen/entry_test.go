//go:build !js

package arenascreen

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/game/arena"
)

// storyBout returns an adventure's arena with a goal, five seconds, an exit and a walled-in bot.
func storyBout(r *rig, goal string) *game.Bout {
	r.TB.Helper()
	lua := fmt.Sprintf(`
Game { title = "Yard", start = "yard", player_stats = { hp = 9, max_hp = 9, attack = 1, defense = 1 } }
Room "yard" { description = "A gong." }
Arena "pit" { rules = "classic", goal = %q, seconds = 5, bots = { "easy" }, map = "1..>..++++2" }
Rule("gong", When { verb = "bang", object = "gong" }, Then { StartArena("pit") })`, goal)
	quest, err := game.OpenDroppedQuest(r.Profile, fstest.MapFS{"game.lua": {Data: []byte(lua)}}, game.QuestOptions{})
	require.NoError(r.TB, err)
	quest.Do("bang gong")
	bout, err := quest.Bout()
	require.NoError(r.TB, err)
	return bout
}

func TestEachGoalIsShownAndItsResultHandedBack(t *testing.T) {
	r := newRig(t)
	for i, c := range []struct{ goal, mission, result string }{
		{"escape", "Reach the way out", "Escaped!"},
		{"survive", "Outlast the clock", "Survived!"},
		{"clear", "Blast every bug", "Out of time"},
	} {
		done := 0
		Encounter(r.Stage, storyBout(r, c.goal), func() { done++ })
		if i == 0 { // Only the first teaches.
			r.Await("arena-lesson", 30)
			r.AssertFits()
			assert.Contains(t, r.Texts(), "Use *WASD* or *Arrows* to walk.\nPress *Q* or *Space* to drop a bomb.")
			r.Click("Ready")
		}
		r.Await("arena", 30)
		assert.Contains(t, r.Texts(), c.mission)
		r.AssertFits()
		r.Hold(240, ebiten.KeyD)
		r.Await("arena-results", 400)
		assert.Contains(t, r.Texts(), c.result)
		r.AssertFits()
		require.Zero(t, done)
		r.Click("Continue")
		assert.Equal(t, 1, done)
		assert.Equal(t, "lobby", r.Info().Name)
	}
}

func TestAnEncounterUnderWayOpensPausedAndCanBeGivenUp(t *testing.T) {
	r := newRig(t)
	bout := storyBout(r, "escape")
	for bout.View().Tick() == 0 {
		bout.Tick(nil)
	}
	Encounter(r.Stage, bout, func() {})
	r.Await("pause", 30)
	r.Click("Give up", "Give up")
	r.Await("arena-results", 30)
	assert.Contains(t, r.Texts(), "You gave up")
	assert.Equal(t, arena.Lost, bout.Outcome().State)
}

func TestTheDemoEndsAndKeepsNothing(t *testing.T) {
	r := newRig(t)
	show := Demo(r.Stage, 1)
	show.Layout(r.Screen)
	for ticks := 0; show.Step(); ticks++ {
		require.Less(t, ticks, 10_000)
	}
	assert.Empty(t, r.Profile.Replays())
}

func TestQuickPlayKeepsAGameThatHasAScore(t *testing.T) {
	r := newRig(t)
	r.play(seated(human("keys1"), human("keys2")), lanes)
	r.Press(ebiten.KeyQ)
	r.Await("arena-results", 300)
	require.NoError(t, Quick(r.Stage))
	r.Wait(60)
	r.Save()
	assert.Equal(t, 1, game.OpenArena(r.Profile).Match().Wins[1])
}
