package cards

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// cruelEffects are harsher than any in the roster, as an author may make them.
var cruelEffects = []string{
	`{"kind": "dud", "chance_pct": 90}`,
	`{"kind": "face_down", "chance_pct": 90, "flip_chance_pct": 5}`,
	`{"kind": "tough", "count_cards": 3, "health_hits": 2}`,
	`{"kind": "bomb", "start_cards": 3, "chance_pct": 90, "fuse_s": 3}`,
	`{"kind": "countdown", "limit_s": 6, "rest_s": 1}`,
	`{"kind": "inactivity", "limit_s": 6, "penalty": "damage"}`,
	`{"kind": "remove_timed", "interval_s": 1}`,
	`{"kind": "remove_on_match", "count_cards": 15}`,
	`{"kind": "remove_on_invalid", "count_cards": 15}`,
	`{"kind": "shift", "interval_s": 1}`,
	`{"kind": "shuffle", "interval_s": 1.5}`,
	`{"kind": "score_decay", "points_per_s": 37}`,
	`{"kind": "timer_speed", "scale_pct": 133}`,
}

func anyRound(t *rapid.T) table {
	setup := Setup{Seed: rapid.Uint64().Draw(t, "seed"), Attributes: rapid.IntRange(3, 5).Draw(t, "attributes"), Clock: 200 * card.Second}
	roster, weapons := enemies.Roster(), Weapons()
	setup.Enemy = roster[rapid.Uint64().Draw(t, "enemy")%uint64(len(roster))]
	if rapid.Bool().Draw(t, "composed") {
		effects := strings.Join(rapid.SliceOfN(rapid.SampledFrom(cruelEffects), 1, 8).Draw(t, "effects"), ",")
		setup.Enemy = composed(t, effects, `{"kind": "score", "target_pct": 300}`)
	}
	for _, n := range rapid.SliceOfN(rapid.Uint64(), 0, 40).Draw(t, "weapons") {
		setup.Player.Take(weapons[n%uint64(len(weapons))])
	}
	return deal(t, setup).sturdy()
}

// step is one move of random play: a wait, or some commands.
type step struct {
	ticks    int
	commands []Command
}

func anyStep(t *rapid.T, r table) step {
	picks := func(at [3]int) step {
		return step{commands: []Command{{Action: Clear}, {Pick, at[0]}, {Pick, at[1]}, {Pick, at[2]}}}
	}
	switch rapid.SampledFrom([]string{"match", "wait", "pick", "miss", "hint"}).Draw(t, "step") {
	case "match":
		return picks(rapid.SampledFrom(slices.Collect(r.board.Sets())).Draw(t, "set"))
	case "miss":
		trio, _ := r.wrongIn(rapid.IntRange(1, 2).Draw(t, "wrong"))
		return picks(trio)
	case "pick":
		return step{commands: []Command{{Pick, rapid.IntRange(-1, card.MaxCards).Draw(t, "pos")}}}
	case "hint":
		return step{commands: []Command{{Action: Hint}}}
	default:
		return step{ticks: 1 + int(rapid.Uint64().Draw(t, "ticks")%(20*second))}
	}
}

func (s step) run(r *Round, ticksAtOnce int) []Event {
	r.TakeEvents()
	for _, c := range s.commands {
		_ = r.Do(c) // Refusals are part of random play.
	}
	for left := s.ticks; left > 0; left -= ticksAtOnce {
		r.Tick(min(left, ticksAtOnce))
	}
	return r.TakeEvents()
}

const randomSteps = 40

func snapshot(t require.TestingT, value json.Marshaler) string {
	data, err := value.MarshalJSON()
	require.NoError(t, err)
	return string(data)
}

func TestThereIsAlwaysASetAndNeverUnderSixCards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRound(t)
		for range 3 * randomSteps {
			set := r.solution()
			require.Empty(t, r.board.Trio(set).Wrong())
			require.GreaterOrEqual(t, r.board.Count(), 6)
			require.LessOrEqual(t, len(r.board), 21)
			for pos, c := range r.board {
				require.True(t, c.Hole() || c.Dud || r.board.FindFace(c.Face) == pos, "a face is on the board twice")
			}
			anyStep(t, r).run(r.Round, maxAmount)
		}
	})
}

func TestOneLongTickEqualsManyShortOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		long := anyRound(t)
		short, size := long.Clone(), rapid.IntRange(1, 7).Draw(t, "size")
		for range randomSteps {
			s := anyStep(t, long)
			require.Equal(t, s.run(long.Round, maxAmount), s.run(short, size))
			require.Equal(t, long.View(), short.View())
		}
		require.Equal(t, snapshot(t, long), snapshot(t, short))
	})
}

func TestARestoredRoundGoesOnIdentically(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRound(t)
		restored := new(Round)
		for i := range randomSteps {
			if i%5 == 0 {
				require.NoError(t, json.Unmarshal([]byte(snapshot(t, r)), restored))
			}
			require.Equal(t, r.View(), restored.View())
			s := anyStep(t, r)
			require.Equal(t, s.run(r.Round, maxAmount), s.run(restored, maxAmount))
			require.Equal(t, r.Hash(), restored.Hash())
		}
	})
}

func TestACloneSharesNothingThatChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRound(t)
		for range randomSteps / 4 {
			clone, before := r.Clone(), snapshot(t, r)
			anyStep(t, r).run(r.Round, maxAmount)
			require.Equal(t, before, snapshot(t, clone))
		}
	})
}

func TestARestoredRunGoesOnIdentically(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := startRun(t, RunOptions{Seed: rapid.Uint64().Draw(t, "seed"), Difficulty: Difficulty(rapid.IntRange(0, 2).Draw(t, "difficulty"))})
		for range 12 {
			clone, saved := c.Clone(), snapshot(t, c)
			restored := new(Run)
			require.NoError(t, json.Unmarshal([]byte(saved), restored))
			for _, n := range rapid.SliceOfN(rapid.IntRange(0, 19), 20, 20).Draw(t, "moves") {
				command := RunCommand{Move: Continue - Move(n%5), Index: n / 5}
				require.Equal(t, c.Do(command), restored.Do(command))
				if c.phase == Fighting {
					require.Equal(t, c.Setup().Seed, restored.Setup().Seed)
					result := Result{Enemy: c.Setup().Enemy.ID, Ending: Finished, Won: true, GoalMet: n > 9, Coins: 60, XP: 80}
					require.NoError(t, c.Settle(result))
					require.NoError(t, restored.Settle(result))
				}
			}
			require.Equal(t, snapshot(t, c), snapshot(t, restored))
			require.Equal(t, saved, snapshot(t, clone))
		}
	})
}
