package arena

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// take is the opening of a round under random input: up to the first death, so
// that every tick has all its players.
type take struct {
	round    *Round
	start    Snapshot
	commands [][]Command
}

// reel plays takes one after another, for ever.
type reel struct {
	takes      []*take
	take, tick int
}

func newReel(tb testing.TB, config Config) *reel {
	tb.Helper()
	r := new(reel)
	for seed := range uint64(32) {
		config.Seed = seed
		round, err := NewRound(config)
		require.NoError(tb, err)
		t := &take{round: round}
		round.Save(&t.start)
		// Random players die of their first bomb. These are safe from the first few.
		for i := range t.start.state.players {
			t.start.state.players[i].SafeTicks = 900
		}
		round.Restore(&t.start)
		for input := newMasher(seed, config.Players); round.playersAlive().Len() == config.Players; {
			t.commands = append(t.commands, slices.Clone(input.next()))
			round.Step(t.commands[len(t.commands)-1])
		}
		r.takes = append(r.takes, t)
	}
	return r
}

func (r *reel) step() {
	t := r.takes[r.take]
	if r.tick == 0 {
		t.round.Restore(&t.start)
	}
	t.round.Step(t.commands[r.tick])
	if r.tick++; r.tick == len(t.commands) {
		r.take, r.tick = (r.take+1)%len(r.takes), 0
	}
}

func BenchmarkTick(b *testing.B) {
	configs := []struct {
		name string
		Config
	}{
		{"classic", Config{Rules: Classic, Players: 4, Level: 4}},
		{"classic with enemies", Config{Rules: Classic, Players: 4, Level: 4, Enemies: true}},
		{"modern", Config{Rules: Modern, Players: 4}},
	}
	for _, c := range configs {
		b.Run(c.name, func(b *testing.B) {
			reel := newReel(b, c.Config)
			b.ReportAllocs()
			for b.Loop() {
				reel.step()
			}
		})
	}
}

// BenchmarkRollback restores a snapshot and replays eight ticks, with eight
// players, at moments spread over a round.
func BenchmarkRollback(b *testing.B) {
	const replayed, moments = 8, 100
	t := newReel(b, Config{Rules: Modern, Players: 8}).takes[0]
	t.round.Restore(&t.start)
	snapshots := make([]Snapshot, moments)
	for tick, commands := range t.commands[:moments*replayed] {
		if tick%replayed == 0 {
			t.round.Save(&snapshots[tick/replayed])
		}
		t.round.Step(commands)
	}
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		moment := n % moments
		t.round.Restore(&snapshots[moment])
		for _, commands := range t.commands[moment*replayed:][:replayed] {
			t.round.Step(commands)
		}
	}
}

func TestTicksAndRestoresAllocateNothing(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		reel := newReel(t, Config{Rules: rules, Players: 4, Level: 6, Enemies: true})
		// AllocsPerRun rounds down, so it gets a single long run.
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for range 15000 {
				reel.step()
			}
		}))
	})
}
