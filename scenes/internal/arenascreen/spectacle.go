package arenascreen

import (
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/stage"
)

// spectacle is a round that nobody steers.
type spectacle struct {
	*field

	// tick runs the rules once, and reports whether play goes on.
	tick func() (events []arena.Event, goesOn bool)
}

// Demo returns a round played by bots, which touches no progress.
func Demo(st *stage.Stage, seed uint64) stage.Spectacle {
	bout := game.DemoBout(seed)
	f := newField(st, bout.View(), "Arena", 0)
	f.castBots(bout)
	return &spectacle{f, func() ([]arena.Event, bool) { return bout.Tick(nil), !bout.Finished() }}
}

// Watch shows a replay from wherever it stands.
func Watch(st *stage.Stage, replay *game.Replay) stage.Spectacle {
	return &spectacle{newField(st, replay.Arena().View(), "Replay", 0), func() ([]arena.Event, bool) {
		if replay.Done() {
			return nil, false
		}
		replay.Step()
		return replay.ArenaEvents(), !replay.Done()
	}}
}

func (s *spectacle) Layout(screen gfx.Screen) { s.layOut(screen, false) }

func (s *spectacle) Step() bool {
	events, goesOn := s.tick()
	s.react(events)
	return goesOn
}
