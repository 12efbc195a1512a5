//go:build !js

package arenascreen

import (
	"testing"

	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/stage/stagetest"
)

// rig runs the arena's scenes with no window, above a lobby.
type rig struct {
	*stagetest.Rig

	lobby *lobby
}

func newRig(tb testing.TB) *rig {
	tb.Helper()
	r := &rig{Rig: stagetest.New(tb, 1)}
	r.lobby = openLobby(r.Stage)
	r.Wait(1)
	return r
}

// play starts a game on a map, or on a generated board if that is empty, and waits out its countdown.
func (r *rig) play(setup game.ArenaSetup, board string) *playScene {
	r.TB.Helper()
	mode := r.lobby.mode
	if board != "" {
		added, err := mode.AddMap("test.txt", []byte(board))
		require.NoError(r.TB, err)
		setup.Map = added.ID
	}
	require.NoError(r.TB, mode.Start(setup, r.Seed()))
	round := newRound(r.Stage, mode)
	round.open()
	r.Wait(mode.Bout().Countdown())
	return round.playScene
}

// seated returns the default set-up with other seats.
func seated(seats ...game.Seat) game.ArenaSetup {
	setup := game.DefaultArenaSetup()
	setup.Seats = seats
	return setup
}

func human(device string) game.Seat { return game.Seat{Pilot: game.Human, Device: device} }
