package cards

import (
	"encoding/json"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
)

func sampleRound(t require.TestingT) table {
	r := deal(t, Setup{Enemy: enemy(t, "The Hydra"), Player: armed(t, "Flint Spark:rare", "Oracle Eye", "Crystal Orb", "Life Link")})
	r.matchSet()
	r.wait(2 * second)
	r.matchSet()
	r.do(Command{Action: Hint}, Command{Pick, r.solution()[0]})
	return r
}

func sampleRun(t require.TestingT) career {
	c := startRun(t, RunOptions{Difficulty: Medium}).shopIn(2, 30)
	c.move(Lock, 0)
	return c
}

// edit replaces the first match of a pattern, which must be there.
func edit(t *testing.T, saved, pattern, with string) []byte {
	t.Helper()
	at := regexp.MustCompile(pattern).FindStringIndex(saved)
	require.NotNil(t, at, pattern)
	return []byte(saved[:at[0]] + with + saved[at[1]:])
}

func TestAnImpossibleRoundIsRefused(t *testing.T) {
	saved := snapshot(t, sampleRound(t))
	for _, tt := range []struct{ pattern, with, want string }{
		{`"format":1`, `"format":2`, "newer version"},
		{`"attributes":3`, `"attributes":9`, "attributes is 9, not from 3 to 5"},
		{`"health":3`, `"health":4`, "health is 4"},
		{`"health":3`, `"health":0`, "no health or time left"},
		{`"score":\d+`, `"score":-1`, "score is -1"},
		{`"auto_hint_every":\d+`, `"auto_hint_every":0`, "a weapon's time"},
		{`"fires":0`, `"fires":99`, "no legendary fires"},
		{`"selected":\[\d+\]`, `"selected":[999]`, "cannot be selected"},
		{`"hinted":\[\d+,`, `"hinted":[`, "2 cards are hinted"},
		{`"board":\[`, `"board":[{"id":1,"dud":true,"mark":2},`, "card"},
		{`"board":\[.*\],"deck"`, `"board":[],"deck"`, "number of positions"},
		{`"deck":\[`, `"deck":[27,`, "a face in the deck"},
		{`"dice":"`, `"dice":"x`, "generator"},
		{`"limit_s":30`, `"limit_s":0`, `enemy "The Hydra"`},
		{`"goals_met":\[false,`, `"goals_met":[`, "does not fit"},
		{`"id":"life_link"`, `"id":"life_lonk"`, "unknown weapon"},
	} {
		r := deal(t, Setup{})
		before := r.Hash()
		require.ErrorContains(t, json.Unmarshal(edit(t, saved, tt.pattern, tt.with), r.Round), tt.want, tt.with)
		assert.Equal(t, before, r.Hash())
	}
}

func TestAnImpossibleRunIsRefused(t *testing.T) {
	saved := snapshot(t, sampleRun(t))
	for _, tt := range []struct{ pattern, with, want string }{
		{`"format":1`, `"format":2`, "newer version"},
		{`"medium"`, `"brutal"`, "unknown difficulty"},
		{`"shopping"`, `"sleeping"`, "phase"},
		{`"shopping"`, `"choosing"`, "number of foes"},
		{`"shopping"`, `"defeat"`, "ended the wrong way"},
		{`"round":2`, `"round":9`, "round 9 follows 2 fights"},
		{`"coins":30`, `"coins":-30`, "coins is -30"},
		{`"graces":0`, `"graces":6`, "graces is 6"},
		{`"levels_taken":0`, `"levels_taken":1`, "levels taken"},
		{`"orange_tabby"`, `"tiger"`, "unknown character"},
		{`"weapons":\[`, `"weapons":[{"id":"snowball","count":2},`, "2 copies of Snowball"},
	} {
		assert.ErrorContains(t, json.Unmarshal(edit(t, saved, tt.pattern, tt.with), new(Run)), tt.want, tt.with)
	}
}

// mutations returns the snapshot with each of its numbers changed in turn.
func mutations(saved string) (all [][]byte) {
	for _, at := range regexp.MustCompile(`[:,[]\d+`).FindAllStringIndex(saved, -1) {
		for _, number := range []string{"-1", "0", "3", "200", "9000000000000000000"} {
			all = append(all, []byte(saved[:at[0]+1]+number+saved[at[1]:]))
		}
	}
	return all
}

func FuzzARoundThatLoadsCanBePlayed(f *testing.F) {
	for _, data := range mutations(snapshot(f, sampleRound(f))) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r := table{new(Round), t}
		if r.UnmarshalJSON(data) != nil {
			return
		}
		for range 5 {
			if r.wait(8 * second); !r.Over() {
				r.matchSet()
			}
			assert.GreaterOrEqual(t, r.View().Slots, 6)
		}
	})
}

func FuzzARunThatLoadsCanBePlayed(f *testing.F) {
	for _, data := range mutations(snapshot(f, sampleRun(f))) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		run := new(Run)
		if run.UnmarshalJSON(data) != nil {
			return
		}
		for _, move := range []Move{Buy, Reroll, Lock, Continue, Choose} {
			_ = run.Do(RunCommand{Move: move}) // It may refuse, but not panic.
		}
		assert.NoError(t, run.Setup().Validate())
	})
}

// fullRound deals 21 cards against an enemy, with auto-hints running and a card alight.
func fullRound(t require.TestingT, row enemies.Row) table {
	r := deal(t, Setup{Enemy: row, Attributes: 5, Player: armed(t, "Field Stone:epic", "Field Stone:epic", "Oracle Eye")})
	r.state.Score = 1000 * enemies.Point
	r.ignite(r.with(card.Unmarked)[0], 0)
	require.Equal(t, 21, r.board.Count())
	return r
}

func TestQuietTicksAndViewsAllocateNothing(t *testing.T) {
	for _, row := range enemies.Roster() {
		r := fullRound(t, row)
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for range second {
				r.Tick(1)
				r.Slot(r.View().Slots - 1)
			}
		}), row.Name)
	}
	run := sampleRun(t)
	assert.Zero(t, testing.AllocsPerRun(10, func() { run.View() }))
}

// BenchmarkQuietTick times a tick with nothing due, on 21 cards, against each boss.
func BenchmarkQuietTick(b *testing.B) {
	for _, row := range enemies.Roster() {
		if row.Tier < enemies.MaxTier {
			continue
		}
		b.Run(row.ID, func(b *testing.B) {
			start := fullRound(b, row)
			r, quiet := start.Clone(), start.TicksUntilDue()-1
			b.ReportAllocs()
			for b.Loop() {
				if r.Tick(1); r.Ticks() == quiet {
					b.StopTimer()
					r = start.Clone()
					b.StartTimer()
				}
			}
		})
	}
}
