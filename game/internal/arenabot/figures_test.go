package arenabot

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
	"trifuse/game/arena"
)

// The tests play a quick sample of each figure, and the benchmarks the full counts.

// boards returns what a match starts on by default, under each ruleset.
func boards() []arena.Config {
	return []arena.Config{{Rules: arena.Classic, Level: 4, Enemies: true}, {Rules: arena.Modern}}
}

func eachBoard[T interface{ Run(string, func(T)) bool }](t T, run func(t T, config arena.Config)) {
	for _, config := range boards() {
		t.Run(config.Rules.String(), func(t T) { run(t, config) })
	}
}

func play(tb testing.TB, config arena.Config, rounds int, levels ...Level) Tally {
	tb.Helper()
	tally, err := Play(config, levels, rounds)
	require.NoError(tb, err)
	return tally
}

func seat(tb testing.TB, config arena.Config, n int, levels ...Level) *Table {
	tb.Helper()
	table, err := NewTable(config, levels, n)
	require.NoError(tb, err)
	return table
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

// share returns the percentage of decided rounds that a player won.
func share(t Tally, player int) float64 { return percent(t.Wins[player], t.Rounds-t.Draws) }

// hunt lets a normal bot loose on an idle rival. It returns the tally, the
// percentage of kills within 90 s, and the rounds with 300 ticks of no progress.
func hunt(tb testing.TB, config arena.Config, rounds int) (tally Tally, quick float64, stalled int) {
	tb.Helper()
	var kills, stalls atomic.Int32
	tally, err := playEach(config, []Level{Normal, Idle}, rounds, func(table *Table) {
		view := table.Round.View()
		// Progress is having a bomb out, collecting, or reaching a cell not seen since either.
		var trail []entities.Cell
		collected, progressAt, lull := 0, 0, 0
		for table.Playing() && view.Alive().Len() == 2 {
			table.Step()
			bot := view.Player(0)
			if bot.Laid > 0 || bot.Collected > collected {
				trail, collected = trail[:0], bot.Collected
			}
			if !slices.Contains(trail, bot.Cell()) {
				trail, progressAt = append(trail, bot.Cell()), view.Tick()
			}
			lull = max(lull, view.Tick()-progressAt)
		}
		if lull >= 300 {
			stalls.Add(1)
		}
		if view.Alive() == entities.OnlyPlayer(0) && view.Tick() <= 90*60 {
			kills.Add(1)
		}
		table.finish()
	})
	require.NoError(tb, err)
	return tally, percent(int(kills.Load()), rounds), int(stalls.Load())
}

func teams(config arena.Config) arena.Config {
	config.Teams = [entities.MaxPlayers]int{1, 2, 1, 2}
	return config
}

func TestBotsNeverKillThemselvesAgainstIdleRivals(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		for _, level := range []Level{Easy, Normal, Hard} {
			tally := play(t, config, 20, level, Idle)
			assert.Zero(t, tally.SelfKills[0], level)
			assert.GreaterOrEqual(t, tally.Wins[0], 18, level)
		}
	})
}

func TestNormalHuntsDownAnIdleRivalWithoutDithering(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		_, quick, stalled := hunt(t, config, 40)
		assert.GreaterOrEqual(t, quick, 95.0)
		assert.Zero(t, stalled)
	})
}

func TestEachDifficultyBeatsTheOneBelow(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		// A sample this small can only tell that the order is right.
		assert.Greater(t, share(play(t, config, 30, Hard, Normal), 0), 55.0)
		assert.Greater(t, share(play(t, config, 30, Normal, Easy), 0), 55.0)
		assert.GreaterOrEqual(t, share(play(t, config, 100, Normal, Random), 0), 98.0)
	})
}

func TestEqualBotsAllWinAndSpareTheirTeammates(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		alone := play(t, config, 24, Normal, Normal, Normal, Normal)
		for player := range 4 {
			assert.InDelta(t, 25, share(alone, player), 24)
		}
		paired := play(t, teams(config), 20, Normal, Normal, Normal, Normal)
		assert.Greater(t, paired.Deaths, 30)
		assert.LessOrEqual(t, paired.TeamKills, 1)
	})
}

func TestFourBotsSeldomDrawAModernRound(t *testing.T) {
	for _, level := range []Level{Normal, Hard} {
		tally := play(t, arena.Config{Rules: arena.Modern}, 25, level, level, level, level)
		assert.LessOrEqual(t, tally.Draws, 4, level)
	}
}

// BenchmarkSafe leaves normal bots to BenchmarkPurposeful, which plays the same rounds.
func BenchmarkSafe(b *testing.B) {
	eachBoard(b, func(b *testing.B, config arena.Config) {
		for b.Loop() {
			for _, level := range []Level{Easy, Hard} {
				b.ReportMetric(float64(play(b, config, 1000, level, Idle).SelfKills[0]), string(level)+"-self-kills")
			}
		}
	})
}

func BenchmarkPurposeful(b *testing.B) {
	eachBoard(b, func(b *testing.B, config arena.Config) {
		for b.Loop() {
			tally, quick, stalled := hunt(b, config, 1000)
			b.ReportMetric(float64(tally.SelfKills[0]), "normal-self-kills")
			b.ReportMetric(quick, "%kills-in-90s")
			b.ReportMetric(float64(stalled), "rounds-stalled")
		}
	})
}

func BenchmarkGraded(b *testing.B) {
	eachBoard(b, func(b *testing.B, config arena.Config) {
		for _, pair := range [][]Level{{Hard, Normal}, {Normal, Easy}, {Normal, Random}} {
			b.Run(string(pair[0]+"-"+pair[1]), func(b *testing.B) {
				for b.Loop() {
					tally := play(b, config, 1000, pair...)
					b.ReportMetric(share(tally, 0), "%won")
					b.ReportMetric(float64(tally.Draws), "draws")
				}
			})
		}
	})
}

func BenchmarkFair(b *testing.B) {
	eachBoard(b, func(b *testing.B, config arena.Config) {
		for b.Loop() {
			var total Tally
			for config.Seed = 0; total.Rounds-total.Draws < 4000; config.Seed++ {
				batch := play(b, config, 4000-total.Rounds+total.Draws, Normal, Normal, Normal, Normal)
				total.Rounds, total.Draws = total.Rounds+batch.Rounds, total.Draws+batch.Draws
				for player, wins := range batch.Wins {
					total.Wins[player] += wins
				}
			}
			for player, name := range []string{"%won-1", "%won-2", "%won-3", "%won-4"} {
				b.ReportMetric(share(total, player), name)
			}
			b.ReportMetric(float64(total.Rounds-total.Draws), "decided")
			b.ReportMetric(float64(total.Draws), "draws")
		}
	})
}

func BenchmarkLoyal(b *testing.B) {
	eachBoard(b, func(b *testing.B, config arena.Config) {
		for b.Loop() {
			tally := play(b, teams(config), 200, Normal, Normal, Normal, Normal)
			b.ReportMetric(percent(tally.TeamKills, tally.Deaths), "%deaths-by-teammates")
		}
	})
}

// BenchmarkCheap times the commands of living hard bots, four to a round.
// Most only steer, so those that think are also timed apart.
func BenchmarkCheap(b *testing.B) {
	eachBoard(b, func(b *testing.B, config arena.Config) {
		var all, thoughts stopwatch
		for b.Loop() {
			for n := range 10 {
				table := seat(b, config, n, Hard, Hard, Hard, Hard)
				for view := table.Round.View(); table.Playing(); table.Round.Step(table.commands) {
					for i, bot := range table.Bots {
						start, thinkAt := time.Now(), bot.thinkAt
						table.commands[i] = bot.Command(view)
						took := time.Since(start)
						all.add(took, view.Alive().Has(i))
						thoughts.add(took, bot.thinkAt == view.Tick()+bot.skill.reaction && bot.thinkAt != thinkAt)
					}
				}
			}
		}
		b.ReportMetric(all.mean(), "ns/command")
		b.ReportMetric(thoughts.mean(), "ns/thought")
	})
}

type stopwatch struct {
	total time.Duration
	laps  int
}

func (s *stopwatch) add(lap time.Duration, counts bool) {
	if counts {
		s.total, s.laps = s.total+lap, s.laps+1
	}
}

func (s *stopwatch) mean() float64 { return float64(s.total) / float64(s.laps) }
