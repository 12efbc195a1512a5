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
	r.Raw.Pads = []input.Pad{{ID: 1}, {ID: 2}}
	r.Press(ebiten.KeySlash, ebiten.KeyW, ebiten.KeyQ, ebiten.KeyR, ebiten.KeyNumpad7)
	r.PressPad(1, input.ButtonA)
	assert.Equal(t, []game.Seat{human("keys2"), human("keys1"), human("keys3"), human("keys4"), human("pad2")}, r.lobby.setup.Seats)
	assert.Equal(t, "lobby", r.Info().Name, "joining presses nothing")
	r.AssertFits()

	r.PressPad(1, input.ButtonB)
	assert.Equal(t, game.Seat{Pilot: game.NormalBot}, r.lobby.setup.Seats[4])
}

func TestTheMenusOwnKeysJoinNobody(t *testing.T) {
	r := newRig(t)
	r.Press(ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeySpace)
	assert.Equal(t, game.DefaultArenaSetup().Seats, r.lobby.setup.Seats)
}

func TestANinthPlayerIsTurnedAway(t *testing.T) {
	r := newRig(t)
	r.Raw.Pads = []input.Pad{{ID: 1}, {ID: 2}, {ID: 3}, {ID: 4}, {ID: 5}}
	r.Press(ebiten.KeyQ, ebiten.KeySlash, ebiten.KeyR, ebiten.KeyU)
	for pad := range r.Raw.Pads {
		r.PressPad(pad, input.ButtonA)
	}
	assert.Equal(t, entities.MaxPlayers, r.lobby.seating().humans())
	assert.Contains(t, r.Texts(), "All eight seats are taken.")
}

func TestTheSetUpIsPlayedAndRemembered(t *testing.T) {
	r := newRig(t)
	r.Click("Blue's seat", "Hard bot", "Yellow's seat", "Nobody", "Red's team", "Green's team", "Friendly fire")
	r.Click("Rules", "Level", "Enemies", "Best of", "Super item", "Start")
	want := game.ArenaSetup{
		Rules: arena.Classic, Level: 5, SoloLevel: game.FirstSoloLevel, BestOf: 7, Without: entities.SuperBonus.Set(),
		Seats: []game.Seat{{Pilot: game.Human, Team: 1}, {Pilot: game.HardBot}, {Pilot: game.EasyBot, Team: 1}},
	}
	assert.Equal(t, want, r.lobby.mode.Playing())
	assert.Equal(t, want, game.OpenArena(r.Profile).Setup())
	assert.Contains(t, r.Texts(), "Level 5 · Last team standing wins")
	assert.NotContains(t, r.Texts(), "Pierces bricks")
}

func TestEveryBuiltInMapPreviewsAndFits(t *testing.T) {
	r := newRig(t)
	for _, m := range r.lobby.mode.Maps() {
		r.Click("Map")
		assert.Contains(t, r.Texts(), m.Name)
		assert.Empty(t, r.lobby.problem)
		r.AssertFits()
	}
}

func TestADroppedMapIsChosenAndSurplusBotsSitOut(t *testing.T) {
	r := newRig(t)
	require.NoError(t, OpenMap(r.Stage, "tiny_yard.txt", []byte("\ufeff1.+\r\n+.2\r\n")))
	assert.Contains(t, r.Texts(), "No room")
	r.Click("Start")
	assert.Contains(t, r.Texts(), "Blue")
	assert.NotContains(t, r.Texts(), "Green")

	r.Click("Pause", "End game", "End game", "Remove map", "Remove")
	assert.Contains(t, r.Texts(), "Random")
	assert.False(t, slices.ContainsFunc(game.OpenArena(r.Profile).Maps(), func(m game.ArenaMap) bool { return m.Source == game.DroppedMap }))
}

func TestABadMapIsRefusedWithItsPlace(t *testing.T) {
	r := newRig(t)
	assert.ErrorContains(t, OpenMap(r.Stage, "bad.txt", []byte("1..\n.z2")), "line 2, column 2")
}

func TestASetUpThatCannotStartSaysWhy(t *testing.T) {
	r := newRig(t)
	r.Raw.Pads = []input.Pad{{ID: 1}}
	r.Press(ebiten.KeyQ, ebiten.KeySlash, ebiten.KeyR, ebiten.KeyU)
	r.PressPad(0, input.ButtonA)
	r.Click("Rules", "Start")
	assert.Contains(t, r.Texts(), "A classic board seats at most 4 players, not 5.")
	r.AssertFits()
}

func TestAPlayerWhoJoinsWithTheArrowsTriesThemWithoutSteeringTheMenu(t *testing.T) {
	r := newRig(t)
	r.Press(ebiten.KeyQ, ebiten.KeySlash, ebiten.KeyArrowUp, ebiten.KeyArrowLeft)
	r.Hold(60, ebiten.KeyArrowUp, ebiten.KeyArrowLeft, ebiten.KeyW)
	assert.Equal(t, "Start", r.Focused())
	assert.Contains(t, r.Texts(), "Esc\nfor menu")
	r.AssertFits()

	r.Press(ebiten.KeyEscape, ebiten.KeyArrowUp)
	assert.Equal(t, "lobby", r.Info().Name)
	assert.NotEqual(t, "Start", r.Focused())
}

func TestStartingAsksBeforeItEndsAnUnfinishedGame(t *testing.T) {
	r := newRig(t)
	r.Click("Start")
	first := r.lobby.mode.Bout()
	r.Click("Pause", "Save and quit", "Start", "Cancel")
	assert.Same(t, first, r.lobby.mode.Bout())
	r.Click("Start", "Start afresh")
	assert.Equal(t, "arena", r.Info().Name)
	assert.NotSame(t, first, r.lobby.mode.Bout())
}

func TestASeatsMenuOpensOnAChoiceThatCanBeMade(t *testing.T) {
	r := newRig(t)
	r.Click("Blue's seat")
	assert.Equal(t, "Easy bot", r.Focused())
}
