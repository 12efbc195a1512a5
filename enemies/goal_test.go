package enemies

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/entities/card"
)

// Sets of three attributes, as shape, color and number of each card.
var (
	unalike    = set([]int{0, 0, 0}, []int{1, 1, 1}, []int{2, 2, 2})
	redOvals   = set([]int{0, 0, 0}, []int{0, 0, 1}, []int{0, 0, 2})
	mixedOvals = set([]int{0, 0, 0}, []int{0, 1, 1}, []int{0, 2, 2})
	tealWaves  = set([]int{1, 1, 0}, []int{1, 1, 1}, []int{1, 1, 2})
	graced     = set([]int{1, 0, 0}, []int{1, 0, 1}, []int{0, 0, 2})
)

func set(a, b, c []int) [3]card.Card {
	return [3]card.Card{{Face: card.NewFace(a...)}, {Face: card.NewFace(b...)}, {Face: card.NewFace(c...)}}
}

// played returns the statistics of some matches.
func played(sets ...[3]card.Card) (s Stats) {
	for _, cards := range sets {
		s.AddMatch(cards, 3, 0)
	}
	return s
}

func at(times ...card.Time) Stats { return tally(Tally{MatchTimes: times}) }
func tally(t Tally) Stats         { return Stats{Tally: t} }
func standing(s Standing) Stats   { return Stats{Standing: s} }

func TestEachGoalAtItsBoundary(t *testing.T) {
	const s = card.Second
	cleared := func(clears ...ToughClear) Stats { return tally(Tally{ToughCleared: clears}) }
	fired := func(triggers PerStat) Stats { return tally(Tally{Triggers: triggers}) }
	marked := func(c card.Card) Stats { return played([3]card.Card{c, redOvals[1], redOvals[2]}) }
	bomb, timed, revealed := marked(card.Card{Mark: card.Bomb}), marked(card.Card{Mark: card.Countdown}), marked(card.Card{Revealed: true})
	broken := played(unalike, unalike)
	broken.AddInvalid()
	broken.AddMatch(unalike, 3, 0)

	tests := []struct {
		goal       string
		short, met Stats
	}{
		{`"matches", "count_matches": 2`, played(unalike), played(unalike, graced)},
		{`"streak", "count_matches": 3`, broken, played(unalike, graced, unalike)},
		{`"fast_matches", "count_matches": 1, "under_s": 8`, at(8 * s), at(8*s - 1)},
		{`"fast_matches", "count_matches": 2, "under_s": 8`, at(s, 20*s, 28*s), at(s, 20*s, 28*s-1)},
		{`"burst", "count_matches": 3, "window_s": 10`, at(0, 20*s, 25*s, 30*s+1), at(0, 20*s, 25*s, 30*s)},
		{`"pattern", "pattern": "all_different", "count_matches": 2`, played(unalike, mixedOvals), played(unalike, unalike)},
		{`"pattern", "pattern": "same_color", "count_matches": 2`, played(redOvals, mixedOvals, graced), played(redOvals, tealWaves)},
		{`"pattern", "pattern": "has_squiggle", "count_matches": 2`, played(unalike, redOvals, graced), played(unalike, tealWaves)},
		{`"shared_value", "count_matches": 2`, played(redOvals, tealWaves, unalike, graced), played(redOvals, mixedOvals)},
		{`"each_value", "attribute": "shape", "count_cards": 1`, played(redOvals, tealWaves), played(unalike)},
		{`"each_value", "attribute": "color", "count_cards": 2`, played(redOvals, tealWaves, unalike), played(mixedOvals, unalike)},
		{`"marked_matched", "mark": "bomb", "count_cards": 1`, timed, bomb},
		{`"marked_matched", "mark": "countdown", "count_cards": 1`, revealed, timed},
		{`"marked_matched", "mark": "revealed", "count_cards": 1`, bomb, revealed},
		{`"tough_cleared", "count_cards": 2`, cleared(ToughClear{}), cleared(ToughClear{}, ToughClear{})},
		{`"tough_cleared", "count_cards": 1, "min_left_s": 20`, cleared(ToughClear{Clock: 20*s - 1}), cleared(ToughClear{Clock: 20 * s})},
		{`"tough_cleared", "count_cards": 1, "max_removed_cards": 4`, cleared(ToughClear{Removed: 5}), cleared(ToughClear{Removed: 4})},
		{`"weapon_triggers", "scope": "any", "count_triggers": 2`, fired(PerStat{StatCoin: 1}), fired(PerStat{StatCoin: 2})},
		{
			`"weapon_triggers", "scope": "destruction", "count_triggers": 4`,
			fired(PerStat{StatFire: 3, StatEcho: 9}), fired(PerStat{StatFire: 1, StatLaser: 1, StatExplosion: 1, StatRicochet: 1}),
		},
		{`"weapon_triggers", "scope": "distinct", "count_triggers": 2`, fired(PerStat{StatXP: 9}), fired(PerStat{StatXP: 1, StatHint: 1})},
		{`"score", "target_pct": 125`, standing(Standing{Target: 450, Score: 562}), standing(Standing{Target: 450, Score: 563})},
		{`"score", "target_pct": 100, "min_left_s": 15`, standing(Standing{Clock: 15*s - 1}), standing(Standing{Clock: 15 * s})},
		{`"score", "target_pct": 100, "min_cards": 8`, standing(Standing{Cards: 7}), standing(Standing{Cards: 8})},
		{`"score", "target_pct": 100, "min_hints": 2`, standing(Standing{Hints: 1}), standing(Standing{Hints: 2})},
		{`"score", "target_pct": 100, "min_graces": 3`, standing(Standing{Graces: 2}), standing(Standing{Graces: 3})},
		{`"avoid", "event": "invalid"`, broken, played(graced)},
		{`"avoid", "event": "grace"`, played(graced), broken},
		{`"avoid", "event": "damage"`, tally(Tally{Damage: 1}), broken},
		{`"all_of", "of": [` + anyGoal + `, {"kind": "avoid", "event": "invalid"}]`, broken, played(unalike)},
		{`"all_of", "of": [` + anyGoal + `, {"kind": "avoid", "event": "damage"}]`, played(), played(unalike)},
	}
	for _, tt := range tests {
		t.Run(tt.goal, func(t *testing.T) {
			enemy := compose(t, "", `{"kind": `+tt.goal+`}`).New()
			enemy.OnRoundEnd()
			assert.False(t, enemy.Clone().CheckDefeat(&tt.short))
			assert.True(t, enemy.CheckDefeat(&tt.met))
		})
	}
}

func TestEachPartOfAGoalLatches(t *testing.T) {
	enemy := compose(t, "", `{"kind": "all_of", "of": [{"kind": "score", "target_pct": 100}, {"kind": "streak", "count_matches": 2}]}`).New()
	stats := Stats{Standing: Standing{Score: 300, Target: 300}, Tally: Tally{Streak: 1}}
	assert.False(t, enemy.CheckDefeat(&stats))

	stats.Score = 0
	assert.Equal(t, []Progress{{Have: 300, Need: 300, Unit: "points", Met: true}, {Have: 1, Need: 2, Unit: "in a row"}},
		enemy.AppendProgress(nil, &stats))
	stats.Streak = 2
	assert.True(t, enemy.CheckDefeat(&stats))
}

func TestObstaclesAtTheirBoundaries(t *testing.T) {
	const s = card.Second
	tests := map[string]struct{ beyond, within Prospect }{
		"Foggy Frog":      {Prospect{Hints: 1}, Prospect{Hints: 2}},
		"Wicked Imp":      {Prospect{Graces: 2}, Prospect{Graces: 3}},
		"Armored Tusks":   {Prospect{Chances: PerStat{StatEcho: 25}}, Prospect{Chances: PerStat{StatLaser: 1}}},
		"Goblin Saboteur": {Prospect{Chances: PerStat{StatXP: 9, StatCoin: 9}}, Prospect{Chances: PerStat{StatXP: 1, StatCoin: 1, StatEcho: 1}}},
		"Junk Rat":        {Prospect{Clock: 24*s - 1}, Prospect{Clock: 24 * s}},
		"Savage Claws":    {Prospect{Clock: 100*s - 1}, Prospect{Clock: 100 * s}}, // 8 × 6 s × 1.5, and 7 × 4 s stolen.
	}
	for name, tt := range tests {
		assert.NotEmpty(t, find(t, name).Obstacle(tt.beyond), name)
		assert.Empty(t, find(t, name).Obstacle(tt.within), name)
	}
}
