package enemies

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities/card"
)

const anyGoal = `{"kind": "matches", "count_matches": 1}`

func rowJSON(effects, defeat string) []byte {
	return fmt.Appendf(nil, `{"name": "Tallow King", "effects": [%s], "defeat": %s}`, effects, defeat)
}

func compose(t *testing.T, effects, defeat string) Row {
	t.Helper()
	row, err := ParseRow(rowJSON(effects, defeat))
	require.NoError(t, err)
	return row
}

func find(t *testing.T, name string) Row {
	t.Helper()
	row, err := Find(name)
	require.NoError(t, err)
	return row
}

func dice(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestTheRosterHas51EnemiesThatUseEveryKind(t *testing.T) {
	var byTier [MaxTier + 1]int
	for _, row := range Roster() {
		byTier[row.Tier]++
	}
	assert.Equal(t, [...]int{0, 22, 12, 12, 5}, byTier)
	assert.Len(t, effectKinds, 19)
	assert.Len(t, goalKinds, 12, "all_of is the thirteenth")
	for kind := range effectKinds {
		assert.Contains(t, string(rosterData), fmt.Sprintf(`"kind": %q`, kind))
	}
	for kind := range goalKinds {
		assert.Contains(t, string(rosterData), fmt.Sprintf(`"kind": %q`, kind))
	}
}

func TestEveryPictureExists(t *testing.T) {
	for _, row := range append(Roster(), Dummy()) {
		icons := []string{row.Icon}
		for _, trait := range row.Traits() {
			icons = append(icons, trait.Icon)
		}
		for _, badge := range row.badges {
			icons = append(icons, badge.Icon)
		}
		for _, icon := range icons {
			_, err := os.Stat("../assets/icons/" + icon + ".svg")
			assert.NoError(t, err, row.Name)
		}
	}
}

func TestFindIgnoresCaseAndTakesIDs(t *testing.T) {
	for _, name := range []string{"Kraken's Grasp", "KRAKEN’S GRASP", "krakens_grasp", " krakens-grasp "} {
		assert.Equal(t, "krakens_grasp", find(t, name).ID)
	}
	assert.True(t, find(t, "dummy").IsDummy())
}

func TestAnUnknownEnemyIsTheDummyAndAnError(t *testing.T) {
	for typed, meant := range map[string]string{"Junk Ratt": "Junk Rat", "hydra": "The Hydra", "nite owl": "Night Owl"} {
		row, err := Find(typed)
		assert.True(t, row.IsDummy())
		assert.EqualError(t, err, fmt.Sprintf("unknown enemy %q; did you mean %q?", typed, meant))
	}
}

func TestABadRowNamesTheEnemyAndTheKey(t *testing.T) {
	tests := map[string]struct {
		data []byte
		want string
	}{
		"unknown effect":   {rowJSON(`{"kind": "shufle"}`, anyGoal), `effect 1: unknown kind "shufle"; did you mean "shuffle"?`},
		"misspelt key":     {rowJSON(`{"kind": "shuffle", "interval": 5}`, anyGoal), `effect 1: unknown key "interval"; did you mean "interval_s"?`},
		"extra key":        {rowJSON(`{"kind": "dud", "chance_pct": 5, "fuse_s": 1}`, anyGoal), `effect 1: unknown key "fuse_s"`},
		"missing key":      {rowJSON(`{"kind": "dud"}`, anyGoal), `effect 1: missing key "chance_pct"`},
		"missing kind":     {rowJSON(`{"chance_pct": 5}`, anyGoal), `effect 1: missing key "kind"`},
		"too large":        {rowJSON(`{"kind": "dud", "chance_pct": 101}`, anyGoal), `key "chance_pct" must be a whole number from 0 to 100, not 101`},
		"fraction":         {rowJSON(`{"kind": "dud", "chance_pct": 1.5}`, anyGoal), `key "chance_pct" must be a whole number, not 1.5`},
		"null":             {rowJSON(`{"kind": "dud", "chance_pct": null}`, anyGoal), `key "chance_pct" must be`},
		"text for number":  {rowJSON(`{"kind": "shift", "interval_s": "5"}`, anyGoal), `key "interval_s" must be a number of seconds`},
		"no interval":      {rowJSON(`{"kind": "shift", "interval_s": 0}`, anyGoal), `from 1 to 3600, not 0`},
		"unknown stat":     {rowJSON(`{"kind": "counter", "stat": "heal", "reduction_pp": 5}`, anyGoal), `unknown stat "heal"; did you mean "healing"?`},
		"effect is a word": {rowJSON(`"dud"`, anyGoal), `effect 1: expected keys and values`},
		"unknown goal":     {rowJSON(``, `{"kind": "streek"}`), `defeat: unknown kind "streek"; did you mean "streak"?`},
		"bad part":         {rowJSON(``, `{"kind": "all_of", "of": [`+anyGoal+`, {"kind": "avoid"}]}`), `defeat: part 2: missing key "event"`},
		"no parts":         {rowJSON(``, `{"kind": "all_of", "of": []}`), `key "of" must list from 1 to 8 entries`},
		"no goal":          {[]byte(`{"name": "Tallow King"}`), `missing key "defeat"`},
		"goal misnamed":    {[]byte(`{"name": "Tallow King", "defeet": {}}`), `unknown key "defeet"; did you mean "defeat"?`},
		"tier":             {[]byte(`{"name": "Tallow King", "tier": 5}`), `key "tier" must be a whole number from 1 to 4`},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			row, err := ParseRow(tt.data)
			require.ErrorContains(t, err, `enemy "Tallow King": `)
			require.ErrorContains(t, err, tt.want)
			assert.True(t, row.IsDummy())
		})
	}
}

func TestARosterIsDecodedStrictly(t *testing.T) {
	const rat = `{"id": "rat", "name": "Rat", "defeat": ` + anyGoal + `}`
	for data, want := range map[string]string{
		`{"enemies": [` + rat + `,` + rat + `]}`:              `enemy "Rat": another row has the same id or name`,
		`{"enemies": [` + string(rowJSON("", anyGoal)) + `]}`: `enemy "Tallow King": missing key "id"`,
		`{"enemies": [` + rat + `], "extra": 1}`:              `unknown key "extra"`,
	} {
		_, err := parseRoster([]byte(data))
		assert.ErrorContains(t, err, want)
	}
}

func TestARowSurvivesBeingWritten(t *testing.T) {
	for _, row := range append(Roster(), Dummy(), find(t, "Goblin Saboteur").Drawn(dice(1))) {
		data, err := json.Marshal(row)
		require.NoError(t, err)
		var read Row
		require.NoError(t, json.Unmarshal(data, &read))
		read.effectData, read.goalData = row.effectData, row.goalData // They differ in white space.
		assert.Equal(t, row, read)
	}
}

func TestTextsComeFromTheData(t *testing.T) {
	lines := func(row Row) (texts []string) {
		for _, trait := range row.Traits() {
			texts = append(texts, trait.Text)
		}
		return append(texts, row.Goal())
	}
	assert.Equal(t, []string{
		"Grace and time chances drop *60* percentage points", "*×2* damage and points", "Score drains *10* a second",
		"All hints are *off*", "Reach the target with *10 s* left and take *no* damage",
	}, lines(find(t, "The Reaper")))
	assert.Equal(t, []string{
		"Fire and laser chances drop *5* percentage points", "Hint chance drops *6* percentage points",
		"You take *×3* damage", "You earn *×0.5* points", "Each match steals *2.5 s*", "Make *1* match",
	}, lines(compose(t, `{"kind": "counter", "stat": "fire", "reduction_pp": 5}, {"kind": "counter", "stat": "hint", "reduction_pp": 6},
		{"kind": "damage_scale", "scale_pct": 300}, {"kind": "counter", "stat": "laser", "reduction_pp": 5},
		{"kind": "points_scale", "scale_pct": 50}, {"kind": "time_steal", "amount_s": 2.5}`, anyGoal)))
	for _, row := range Roster() {
		for _, line := range lines(row) {
			assert.Zero(t, strings.Count(line, "*")%2, line)
		}
	}
}

func TestRandomGivesDifferentEnemiesOfOneTier(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(100) {
		ids := map[string]bool{}
		for _, row := range Random(dice(seed), 2, 3) {
			require.Equal(t, 2, row.Tier)
			ids[row.ID], seen[row.ID] = true, true
		}
		require.Len(t, ids, 3)
	}
	assert.Len(t, seen, 12)
	assert.Len(t, Random(dice(0), MaxTier, 9), 5)
}

func TestRandomCountersAreDrawnOnceAndDiffer(t *testing.T) {
	var hit PerStat
	for seed := range uint64(50) {
		row := find(t, "Goblin Saboteur").Drawn(dice(seed))
		counters := row.Modifiers().Counters
		require.Equal(t, []int{50, 50, 50}, slices.DeleteFunc(slices.Clone(counters[:]), func(n int) bool { return n == 0 }))
		require.Equal(t, counters, row.Drawn(dice(seed+1)).Modifiers().Counters)
		for stat, points := range counters {
			hit[stat] += points
		}
	}
	for stat, points := range hit {
		assert.Equal(t, slices.Contains(Counterable(), Stat(stat)), points > 0, Stat(stat))
	}
}

func TestEachEnemyIsFresh(t *testing.T) {
	row, table := find(t, "Stalking Wolf"), Table{Dice: dice(0)}
	first, second := row.New(), row.New()
	first.OnRoundStart(table)
	second.OnRoundStart(table)
	first.OnTick(table, 30*card.Second)
	assert.Equal(t, 15*card.Second, first.Interface().Inactivity.Left)
	assert.Equal(t, 45*card.Second, second.Interface().Inactivity.Left)
}

func TestBadgesExplainStandingEffects(t *testing.T) {
	labels := func(name string) (labels []string) {
		for _, badge := range find(t, name).New().Interface().Badges {
			assert.NotEmpty(t, badge.Help)
			labels = append(labels, badge.Label)
		}
		return labels
	}
	assert.Equal(t, []string{"−10/s", "No hints", "Time −60%", "Grace −60%"}, labels("The Reaper"))
	assert.Equal(t, []string{"×1.5", "−4 s"}, labels("Savage Claws"))
	assert.Equal(t, []string{"No auto-hints"}, labels("Masked Bandit"))
	assert.Empty(t, labels("Junk Rat"))
}

func FuzzParseRow(f *testing.F) {
	for _, row := range Roster() {
		data, err := json.Marshal(row)
		require.NoError(f, err)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		row, err := ParseRow(data)
		require.Equal(t, err != nil, row.IsDummy())
		written, err := json.Marshal(row.Drawn(dice(0)))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(written, &row))
	})
}
