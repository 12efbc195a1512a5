package cards

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// written is an effect as the roster has it, read here apart from the game.
type written struct {
	Kind, Penalty, Scope, Stat string

	Chance    int `json:"chance_pct"`
	Flip      int `json:"flip_chance_pct"`
	Scale     int `json:"scale_pct"`
	Cards     int `json:"count_cards"`
	Start     int `json:"start_cards"`
	Hits      int `json:"health_hits"`
	Fuse      int `json:"fuse_s"`
	Limit     int `json:"limit_s"`
	Rest      int `json:"rest_s"`
	Interval  int `json:"interval_s"`
	Amount    int `json:"amount_s"`
	Rate      int `json:"points_per_s"`
	Reduction int `json:"reduction_pp"`
	Stats     int `json:"count_stats"`
}

// subject is one effect of a whole enemy, with a fresh round to watch it in.
type subject struct {
	table
	written
	t           *testing.T
	description string
	earlier     []written
}

func (s subject) says(format string, args ...any) {
	assert.Contains(s.t, s.description, fmt.Sprintf(format, args...))
}

func (s subject) ticks(seconds int) int {
	return (seconds*int(card.Second) + s.mods.Speed - 1) / s.mods.Speed
}

// spawns checks how often new cards are affected, after earlier effects' rolls.
func (s subject) spawns(kind EventKind) {
	want := float64(s.Chance) / 100
	for _, e := range s.earlier {
		want *= 1 - float64(e.Chance)/100
	}
	draws, hits := 0, 0
	for range 400 {
		s.state.Clock = s.terms.Clock
		got := s.matchSet()
		draws += len(got.of(CardDealt)) - len(got.of(CardSwapped))
		hits += len(got.of(kind))
	}
	deviation := math.Sqrt(want * (1 - want) / float64(draws))
	assert.InDelta(s.t, want, float64(hits)/float64(draws), 4*deviation)
}

func (s subject) every(kind EventKind) {
	s.says("every %d s", s.Interval)
	s.exactlyAfter(s.ticks(s.Interval), kind)
}

func (s subject) scale() { s.says("×%v", float64(s.Scale)/100) }

// witnesses shows each kind of effect at work, with the numbers that its
// description gives.
var witnesses = map[string]func(s subject){
	"dud": func(s subject) {
		s.says("%d%% of new cards are blank", s.Chance)
		s.spawns(enemies.CardBecameDud)
	},
	"face_down": func(s subject) {
		s.says("%d%% arrive face down; a match flips %d%%", s.Chance, s.Flip)
		s.spawns(enemies.CardBecameFaceDown)
		hidden, flipped := 0, 0
		for range 400 {
			hidden += len(s.hidden())
			got := s.matchSet()
			s.state.Clock = s.terms.Clock
			flipped += len(got[:slices.IndexFunc(got, func(e Event) bool { return e.Kind == CardDealt })].of(enemies.CardFlipped))
		}
		assert.InDelta(s.t, s.Flip, 100*flipped/hidden, 8)
	},
	"tough": func(s subject) {
		s.says("%d tough", s.Cards)
		s.says("%d matches to clear", s.Hits)
		require.Len(s.t, s.with(card.Tough), s.Cards)
		id := s.board[s.board.Urgent()].ID
		for range s.Hits {
			require.NotEqual(s.t, -1, s.board.Find(id))
			s.matchSet()
		}
		assert.Equal(s.t, -1, s.board.Find(id))
	},
	"bomb": func(s subject) {
		s.says("gone in %d s", s.Fuse)
		require.Len(s.t, s.with(card.Bomb), s.Start)
		for len(s.with(card.Bomb)) == 0 {
			s.matchSet()
		}
		assert.Empty(s.t, s.wait(s.ticks(s.Fuse)-1).of(enemies.BombExploded))
		assert.NotEmpty(s.t, s.wait(1).of(enemies.BombExploded))
		s.spawns(enemies.BombPlaced)
	},
	"countdown": func(s subject) {
		s.says("timed card in %d s or take damage", s.Limit)
		assert.Equal(s.t, enemies.HarmCountdown, s.exactlyAfter(s.ticks(s.Limit), Damaged).Harm)
		s.exactlyAfter(s.ticks(s.Rest), enemies.CountdownPlaced)
	},
	"inactivity": func(s subject) {
		s.says("No match for %d s: %s", s.Limit, map[string]string{"damage": "take damage", "death": "you lose"}[s.Penalty])
		s.exactlyAfter(s.ticks(s.Limit), map[string]EventKind{"damage": Damaged, "death": RoundLost}[s.Penalty])
	},
	"score_decay": func(s subject) {
		s.says("drains %d a second", s.Rate)
		s.matchSet()
		before := s.View().Score
		s.wait(s.ticks(7))
		assert.Equal(s.t, before-7*s.Rate, s.View().Score)
	},
	"timer_speed": func(s subject) {
		s.scale()
		s.wait(second)
		assert.Equal(s.t, card.Second*card.Time(s.Scale)/100, s.terms.Clock-s.View().Clock)
	},
	"time_steal": func(s subject) {
		s.says("steals %d s", s.Amount)
		s.matchSet()
		assert.Equal(s.t, card.Time(s.Amount)*card.Second, s.terms.Clock-s.View().Clock)
	},
	"remove_timed": func(s subject) { s.every(enemies.CardRemoved) },
	"shift":        func(s subject) { s.every(enemies.AttributeChanged) },
	"shuffle":      func(s subject) { s.every(enemies.PositionsShuffled) },
	"remove_on_match": func(s subject) {
		s.says("Each match removes %d", s.Cards)
		s.matchSet()
		assert.Equal(s.t, 15-s.Cards, s.board.Count())
	},
	"remove_on_invalid": func(s subject) {
		s.says("wrong pick removes %d", s.Cards)
		s.missBy(2)
		assert.Equal(s.t, 15-s.Cards, s.board.Count())
	},
	"hints_off": func(s subject) {
		s.says("%s are off", map[string]string{"auto": "Auto-hints", "all": "All hints"}[s.Scope])
		s.state.Hints = 1
		assert.Equal(s.t, s.Scope == "auto", s.View().CanHint)
		assert.Empty(s.t, s.sure(enemies.StatAutoHint).wait(30*second).of(AutoHint))
	},
	"counter": func(s subject) {
		s.says("%d percentage points", s.Reduction)
		assert.Contains(s.t, strings.ToLower(s.description), s.Stat)
		stat := enemies.Counterable()[slices.IndexFunc(enemies.Counterable(), func(stat enemies.Stat) bool { return stat.String() == s.Stat })]
		var player Player
		player.Take(Weapon{bonus: bonus{chance: enemies.PerStat(slices.Repeat([]int{s.Reduction + 7}, int(enemies.NumStats)))}})
		assert.Equal(s.t, 7, deal(s.t, Setup{Enemy: s.Enemy(), Player: player}).View().Chances[stat])
	},
	"random_counters": func(s subject) {
		s.says("%d random weapon chances drop %d", s.Stats, s.Reduction)
		require.Len(s.t, s.View().Badges, s.Stats)
		for _, badge := range s.View().Badges {
			assert.Equal(s.t, s.Reduction, s.mods.Counters[badge.Stat])
		}
	},
	"damage_scale": func(s subject) {
		s.scale()
		assert.Equal(s.t, s.Scale/100, s.missBy(2).of(Damaged)[0].Amount)
	},
	"points_scale": func(s subject) {
		s.scale()
		s.matchSet()
		assert.Equal(s.t, 150*s.Scale/100, s.View().Score)
	},
}

func TestEachEnemyDoesWhatItsDescriptionSays(t *testing.T) {
	for _, row := range enemies.Roster() {
		data, err := json.Marshal(row)
		require.NoError(t, err)
		var raw struct{ Effects []written }
		require.NoError(t, json.Unmarshal(data, &raw))
		require.NotEmpty(t, raw.Effects)
		for i, effect := range raw.Effects {
			t.Run(row.Name+"/"+effect.Kind, func(t *testing.T) {
				witnesses[effect.Kind](subject{
					table:   deal(t, Setup{Enemy: row, Attributes: 4, Clock: 600 * card.Second}).sturdy(),
					written: effect, t: t, description: enemies.Plain(fmt.Sprint(row.Traits())), earlier: raw.Effects[:i],
				})
			})
		}
	}
}

// bestSet returns the set that brings the goal furthest.
func (r table) bestSet() [3]int {
	worth := func(set [3]int) (total int) {
		trial := table{r.Clone(), r.t}
		trial.play(set)
		for _, part := range trial.View().Goals {
			total += 1000 * part.Have / part.Need
		}
		return total
	}
	best := r.solution()
	for _, set := range slices.Collect(r.board.Sets()) {
		if worth(set) > worth(best) {
			best = set
		}
	}
	return best
}

func TestEachEnemyCanBeSlain(t *testing.T) {
	kit := armed(t, "Crystal Orb", "Crystal Orb", "Second Chance:rare", "Chaos Shard:rare", "Scholar's Tome:rare", "Fortune's Favor:rare")
	for _, row := range enemies.Roster() {
		t.Run(row.Name, func(t *testing.T) {
			r := deal(t, Setup{Enemy: row, Target: 450, Player: kit})
			outstanding := func(p enemies.Progress) bool { return !p.Met && !p.AtRoundEnd }
			for !r.Over() && (!r.targetMet() || slices.ContainsFunc(r.View().Goals, outstanding)) {
				r.play(r.bestSet())
				r.wait(second)
			}
			r.do(Command{Action: Finish})
			assert.True(t, r.Result().Slain(), r.Result())
		})
	}
}
