package cardbot

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
)

const second = cards.TicksPerSecond

func TestAWatchedBotKeepsItsPaceAndErrsOnceInTwenty(t *testing.T) {
	// This enemy spoils many a pick under way.
	enemy, err := enemies.ParseRow([]byte(`{"name": "Fidget", "defeat": {"kind": "avoid", "event": "grace"},
		"effects": [{"kind": "shift", "interval_s": 1}, {"kind": "shuffle", "interval_s": 1}]}`))
	require.NoError(t, err)
	round, err := cards.NewRound(cards.Setup{Enemy: enemy, Attributes: 3, Target: 1, Clock: 4000 * card.Second, Forgiving: true})
	require.NoError(t, err)
	bot, last := New(1, 4*second), 0
	for !round.Over() {
		require.NoError(t, bot.Step(round, round.Do))
		round.Tick(1)
		for _, e := range round.TakeEvents() {
			if e.Kind == cards.Matched || e.Kind == cards.Invalid {
				require.InDelta(t, 4*second, e.Tick-last, 2*second+1)
				last = e.Tick
			}
		}
	}
	result := round.Result()
	assert.InDelta(t, 1000, result.Matches+result.Invalid, 30)
	assert.InDelta(t, 50, result.Invalid, 20)
}

func TestTheBotBuysTheDearestWeaponItCanAfford(t *testing.T) {
	view := cards.RunView{Phase: cards.Shopping, Player: cards.Player{Coins: 16}}
	for _, price := range []int{5, 17, 16, 12} {
		view.Wares = append(view.Wares, cards.Ware{Weapon: cards.Weapon{Price: price}, Sold: price == 16})
	}
	assert.Equal(t, cards.RunCommand{Move: cards.Buy, Index: 3}, New(0, second).decide(&view))
	view.Player.Coins = 4
	assert.Equal(t, cards.RunCommand{Move: cards.Continue}, New(0, second).decide(&view))
}

func playRuns(tb testing.TB, runs, pace int, difficulty cards.Difficulty) Report {
	tb.Helper()
	report, err := New(0, pace*second).PlayRuns(runs, difficulty)
	require.NoError(tb, err)
	require.Zero(tb, report.Stuck)
	return report
}

// worstGap returns how many points of win rate the hardest enemy lies under
// the mean of its tier.
func worstGap(report Report) (gap float64) {
	var rates [enemies.MaxTier + 1][]float64
	for _, row := range enemies.Roster() {
		if record := report.Enemies[row.Name]; record.Met > 0 {
			rates[row.Tier] = append(rates[row.Tier], 100*float64(record.Won)/float64(record.Met))
		}
	}
	for _, tier := range rates {
		mean := 0.0
		for _, rate := range tier {
			mean += rate / float64(len(tier))
		}
		for _, rate := range tier {
			gap = max(gap, mean-rate)
		}
	}
	return gap
}

func TestBalance(t *testing.T) {
	brisk, slow := playRuns(t, 400, 6, cards.Medium), playRuns(t, 1000, 12, cards.Medium)
	assert.InDelta(t, 87.5, brisk.Won/4, 7.5, "80–95%% at 6 s")
	assert.InDelta(t, 37.5, slow.Won/10, 12.5, "25–50%% at 12 s")
	assert.Len(t, slow.Enemies, 51)
	assert.Less(t, max(worstGap(brisk), worstGap(slow)), 30.0)
	assert.Greater(t, playRuns(t, 200, 12, cards.Easy).Won/2, slow.Won/10)
	assert.Less(t, playRuns(t, 200, 12, cards.Hard).Won/2, slow.Won/10)
}

// BenchmarkThousandRuns prints the balance table. Its time is for 1,000 runs.
func BenchmarkThousandRuns(b *testing.B) {
	for _, difficulty := range []cards.Difficulty{cards.Easy, cards.Medium, cards.Hard} {
		for _, pace := range []int{6, 12} {
			b.Run(fmt.Sprintf("%v/%ds", difficulty, pace), func(b *testing.B) {
				var report Report
				for b.Loop() {
					report = playRuns(b, 1000, pace, difficulty)
				}
				b.ReportMetric(float64(report.Won)/10, "%won")
				b.ReportMetric(worstGap(report), "worst-gap")
			})
		}
	}
}
