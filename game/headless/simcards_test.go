//go:build !js

package headless

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/game/internal/cardbot"
)

func simCards(t *testing.T, script string, args ...string) outcome {
	t.Helper()
	file := filepath.Join(t.TempDir(), "round.txt")
	require.NoError(t, os.WriteFile(file, []byte(script), 0o600))
	return trifuse(append([]string{"sim", "cards", "--script", file}, args...)...)
}

func simCardsJSON(t *testing.T, script string, args ...string) (report cardReport) {
	t.Helper()
	got := simCards(t, script, append(args, "--json")...)
	require.Zero(t, got.status, got.stderr)
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &report))
	return report
}

func TestEnemiesListsTheRosterInItsOwnShape(t *testing.T) {
	var listed struct{ Enemies []listedEnemy }
	require.NoError(t, json.Unmarshal([]byte(trifuse("enemies", "--json").stdout), &listed))
	require.Len(t, listed.Enemies, 51)
	rat := listed.Enemies[0]
	assert.JSONEq(t, `[{"kind": "dud", "chance_pct": 4}]`, string(rat.Effects))
	assert.JSONEq(t, `{"kind": "streak", "count_matches": 4}`, string(rat.Defeat))
	assert.Equal(t, "4% of new cards are blank duds.", rat.Description)
	assert.Contains(t, trifuse("enemies").stdout, "Junk Rat (tier 1)\n  4% of new cards are blank duds\n  Goal: Make 4 matches in a row\n")
}

func TestSimCardsPlaysAScript(t *testing.T) {
	const script = "\ufeff# A comment\r\nfinish\r\nhint\r\n\r\nMATCH \r\nWait 30.004\r\nmiss\r\nmatch"
	r := simCardsJSON(t, script, "--enemy", "charging boar", "--target", "200")
	assert.Equal(t, "playing", r.State)
	assert.Equal(t, []int{210, 2, 6, 12, 12, 2, 1}, []int{r.Score, r.Health, r.Coins, r.XP, r.Cards, r.Matches, r.Invalid})
	assert.InDelta(t, 30, r.Clock, 0)
	assert.Positive(t, r.Sets)
	assert.Len(t, r.Board, 12)
	assert.Contains(t, r.Events, cardEvent{Type: enemies.InactivityWarning, Tick: 1800, Seconds: 5})
	assert.Equal(t, r, simCardsJSON(t, script, "--enemy", "charging_boar", "--target", "200", "--seed", "0"))
	assert.NotEqual(t, r.Hash, simCardsJSON(t, script, "--enemy", "charging boar", "--target", "200", "--seed", "1").Hash)

	assert.Equal(t, "won", simCardsJSON(t, "match\nmatch\nfinish\nnonsense").State)
	assert.Equal(t, "lost", simCardsJSON(t, "wait 1e300").State)
	assert.Contains(t, simCards(t, "wait 60").stdout, "Dummy: lost. Time ran out 300 points short")
}

func TestSimCardsTakesWeapons(t *testing.T) {
	r := simCardsJSON(t, "miss\nmiss", "--enemy", "Wet Crab", "--clock", "10.5", "--attributes", "5",
		"--weapon", "flint spark:rare", "--weapon", "Flint Spark", "--weapon", "Chrono Shard", "--weapon", "Second Chance")
	assert.Equal(t, map[string]int{"explosion": 0, "fire": 25, "laser": 0, "time": 0, "healing": 0, "grace": 0, "hint": 0}, r.Chances)
	assert.InDelta(t, 25.5, r.Clock, 0)
	assert.Equal(t, []int{1, 2, 18}, []int{r.Graces, r.Invalid, r.Cards}, "a miss spends no grace")
	assert.NotEmpty(t, r.Board[0].Background)
}

func TestSimCardsPicksCountFromOne(t *testing.T) {
	events := simCardsJSON(t, "match").Events
	set := events[slices.IndexFunc(events, func(e cardEvent) bool { return e.Type == "match" })].Positions
	assert.Equal(t, 150, simCardsJSON(t, fmt.Sprintf("pick %d %d %d", set[2], set[0], set[1])).Score)

	board := simCardsJSON(t, "wait 10", "--enemy", "Trap Weaver").Board
	hole := slices.IndexFunc(board, func(p cardPosition) bool { return p.State == "hole" }) + 1
	got := simCards(t, fmt.Sprintf("wait 10\npick %d 1 2", hole), "--enemy", "Trap Weaver")
	assert.Contains(t, got.stderr, fmt.Sprintf("round.txt:2: position %d is a hole", hole))
}

func TestSimCardsSaysWhyACardWasRemoved(t *testing.T) {
	for enemy, reason := range map[string]string{"Trap Weaver": "bomb", "Burrowing Mole": "enemy_effect"} {
		events := simCardsJSON(t, "wait 20", "--enemy", enemy).Events
		removed := slices.IndexFunc(events, func(e cardEvent) bool { return e.Type == enemies.CardRemoved })
		assert.Equal(t, reason, events[removed].Reason)
	}
}

func TestSimCardsRefusesBadInput(t *testing.T) {
	tests := []struct {
		script string
		args   []string
		status int
		want   string
	}{
		{"\nmtach", nil, 1, `round.txt:2: unknown word "mtach"; did you mean "match"?`},
		{"wait", nil, 1, `round.txt:1: write this line as "wait SECONDS"`},
		{"wait -1", nil, 1, "0 or more"},
		{"wait NaN", nil, 1, "0 or more"},
		{"match 2", nil, 1, `write this line as "match"`},
		{"pick 1 2 13", nil, 1, "there is no position 13: the board has 1 to 12"},
		{"pick 0 1 2", nil, 1, "there is no position 0"},
		{"pick 1 2 1", nil, 1, "position 1 is picked twice"},
		{"pick 1 2 x", nil, 1, `not "x"`},
		{"", []string{"--enemy", "Night Oul"}, 1, `did you mean "Night Owl"?`},
		{"", []string{"--weapon", "Blast Power"}, 1, `did you mean "Blast Powder"?`},
		{"", []string{"--weapon", "Snowball", "--weapon", "Snowball"}, 1, "more than 1"},
		{"", []string{"--attributes", "6"}, 2, "from 3 to 5"},
		{"", []string{"--clock", "0"}, 2, "from 0.1"},
		{"", []string{"--pace", "6"}, 2, "--pace goes with --runs"},
		{"", []string{"--runs", "6"}, 2, "either --script FILE or --runs N"},
	}
	for _, tt := range tests {
		got := simCards(t, tt.script, append(tt.args, "--json")...)
		assert.Equal(t, tt.status, got.status, tt.want)
		assert.Contains(t, got.stderr, tt.want)
		assert.Empty(t, got.stdout)
	}
}

func TestSimCardsRecordsAReplayThatVerifies(t *testing.T) {
	file := filepath.Join(t.TempDir(), "round.json")
	r := simCardsJSON(t, "wait 3\nmatch\nwait 12\nmiss\nmatch", "--enemy", "The Hydra", "--weapon", "Flint Spark:epic", "--record", file)
	got := trifuse("replay", file, "--verify", "--json")
	assert.Zero(t, got.status, got.stderr)
	assert.Contains(t, got.stdout, r.Hash)
}

func TestSimCardsPlaysRuns(t *testing.T) {
	var report cardbot.Report
	require.NoError(t, json.Unmarshal([]byte(trifuse("sim", "cards", "--runs", "5", "--difficulty", "Easy", "--json").stdout), &report))
	met := 0
	for _, record := range report.Enemies {
		met += record.Met
	}
	assert.Equal(t, 5, report.Runs)
	assert.GreaterOrEqual(t, met, 10*report.Won)
	assert.Positive(t, report.Won)
	assert.Contains(t, trifuse("sim", "cards", "--runs", "2", "--pace", "100").stdout, "Won 0 of 2 runs")
	assert.Contains(t, trifuse("sim", "cards", "--runs", "2", "--difficulty", "hrad").stderr, `did you mean "hard"?`)
}
