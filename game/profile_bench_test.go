package game

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trifuse/game/cards"
)

// BenchmarkAutosave measures what an autosave to disk costs the game loop,
// while the writer is busy with those before it.
func BenchmarkAutosave(b *testing.B) {
	b.Run("cards", func(b *testing.B) {
		run, err := StartCards(profileIn(b, b.TempDir()), cards.RunOptions{Seed: 1})
		require.NoError(b, err)
		require.NoError(b, run.Do(cards.RunCommand{Move: cards.Choose}))
		duel := run.Duel()
		duel.Autoplay(1, 3*cards.TicksPerSecond)
		for range 30 * cards.TicksPerSecond {
			duel.Tick()
		}
		require.NotNil(b, run.Duel(), "the round must still be on")
		measureAutosave(b, duel.Save)
	})
	b.Run("arena", func(b *testing.B) {
		a := OpenArena(profileIn(b, b.TempDir()))
		setup := DefaultArenaSetup()
		setup.Seats = slices.Repeat([]Seat{{Pilot: NormalBot}}, 8)
		require.NoError(b, a.Start(setup, 1))
		bout := a.game.bout
		for range 30 * 60 {
			bout.Tick(nil)
		}
		require.False(b, bout.Decided())
		measureAutosave(b, bout.Autosave)
	})
	b.Run("adventure", func(b *testing.B) {
		q := openQuest(b, profileIn(b, b.TempDir()), Campaign, QuestOptions{Autosave: true})
		for range 2000 {
			q.Do("look")
		}
		measureAutosave(b, q.Autosave)
	})
}

func measureAutosave(b *testing.B, save func()) {
	b.ReportAllocs()
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		save()
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100].Nanoseconds()), "p99-ns")
}
