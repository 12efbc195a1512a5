//go:build !js

package arenascreen

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/input"
)

func TestKeySetsAndPadsJoinInPlaceOfBots(t *testing.T) {
	r := newRig(t)
	r.raw.Pads = []input.Pad{{ID: 1}, {ID: 2}}
	r.press(ebiten.KeySlash, ebiten.KeyW, ebiten.KeyQ, ebiten.KeyR, ebiten.KeyNumpad7)
	r.pressPad(1, input.ButtonA)
	assert.Equal(t, []game.Seat{human("keys2"), human("keys1"), human("keys3"), human("keys4"), human("pad2")}, r.lobby.setup.Seats)
	assert.Equal(t, "lobby", r.Info().Name, "joining presses nothing")
	r.assertFits()

	r.pressPad(1, input.ButtonB)
	assert.Equal(t, game.Seat{Pilot: game.NormalBot}, r.lobby.setup.Seats[4])
}

func TestTheMenusOwnKeysJoinNobody(t *testing.T) {
	r := newRig(t)
	r.press(ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeySpace)
	assert.Equal(t, game.DefaultArenaSetup().Seats, r.lobby.setup.Seats)
}

func TestANinthPlayerIsTurnedAway(t *testing.T) {
	r := newRig(t)
	r.raw.Pads = []input.Pad{{ID: 1}, {ID: 2}, {ID: 3}, {ID: 4}, {ID: 5}}
	r.press(ebiten.KeyQ, ebiten.KeySlash, ebiten.KeyR, ebiten.KeyU)
	for pad := range r.raw.Pads {
		r.pressPad(pad, input.ButtonA)
	}
	assert.Equal(t, entities.MaxPlayers, r.lobby.seating().humans())
	assert.Contains(t, r.texts(), "All eight seats are taken.")
}

func TestTheSetUpIsPlayedAndRemembered(t *testing.T) {
	r := newRig(t)
	r.click("Blue's seat", "Hard bot", "Yellow's seat", "Nobody", "Red's team", "Green's team", "Friendly fire")
	r.click("Rules", "Level", "Enemies", "Best of", "Super item", "Start")
	want := game.ArenaSetup{
		Rules: arena.Classic, Level: 5, SoloLevel: game.FirstSoloLevel, BestOf: 7, Without: entities.SuperBonus.Set(),
		Seats: []game.Seat{{Pilot: game.Human, Team: 1}, {Pilot: game.HardBot}, {Pilot: game.EasyBot, Team: 1}},
	}
	assert.Equal(t, want, r.lobby.mode.Playing())
	assert.Equal(t, want, game.OpenArena(r.Profile).Setup())
	assert.Contains(t, r.texts(), "Level 5 · Last team standing wins")
	assert.NotContains(t, r.texts(), "Pierces bricks")
}

func TestEveryBuiltInMapPreviewsAndFits(t *testing.T) {
	r := newRig(t)
	for _, m := range r.lobby.mode.Maps() {
		r.click("Map")
		assert.Contains(t, r.texts(), m.Name)
		assert.Empty(t, r.lobby.problem)
		r.assertFits()
	}
}

func TestADroppedMapIsChosenAndSurplusBotsSitOut(t *testing.T) {
	r := newRig(t)
	require.NoError(t, OpenMap(r.Stage, "tiny_yard.txt", []byte("\ufeff1.+\r\n+.2\r\n")))
	assert.Contains(t, r.texts(), "No room")
	r.click("Start")
	assert.Contains(t, r.texts(), "Blue")
	assert.NotContains(t, r.texts(), "Green")

	r.click("Pause", "End game", "End game", "Remove map", "Remove")
	assert.Contains(t, r.texts(), "Random")
	assert.False(t, slices.ContainsFunc(game.OpenArena(r.Profile).Maps(), func(m game.ArenaMap) bool { return m.Source == game.DroppedMap }))
}

func TestABadMapIsRefusedWithItsPlace(t *testing.T) {
	r := newRig(t)
	assert.ErrorContains(t, OpenMap(r.Stage, "bad.txt", []byte("1..\n.z2")), "line 2, column 2")
}

func TestASetUpThatCannotStartSaysWhy(t *testing.T) {
	r := newRig(t)
	r.raw.Pads = []input.Pad{{ID: 1}}
	r.press(ebiten.KeyQ, ebiten.KeySlash, ebiten.KeyR, ebiten.KeyU)
	r.pressPad(0, input.ButtonA)
	r.click("Rules", "Start")
	assert.Contains(t, r.texts(), "A classic board seats at most 4 players, not 5.")
	r.assertFits()
}
