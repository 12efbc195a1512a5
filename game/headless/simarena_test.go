//go:build !js

package headless

import (
	"encoding/json"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/arena"
)

func simArenaOn(t *testing.T, board, script string, ticks int, args ...string) outcome {
	t.Helper()
	return trifuse(append([]string{
		"sim", "arena", "--map", fileWith(t, "map.txt", board), "--script", fileWith(t, "script.txt", script),
		"--ticks", strconv.Itoa(ticks),
	}, args...)...)
}

func arenaJSON[T any](t *testing.T, got outcome) (report T) {
	t.Helper()
	require.Zero(t, got.status, got.stderr)
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &report))
	return report
}

func TestSimArenaPlaysAScript(t *testing.T) {
	const board, script = "1.2R\n#.##\n", "# Lines come in any order.\n8 1 DOWN\n0 1 right\n0 1 bomb\n"
	before := simArenaOn(t, board, script, 180, "--json")
	hash := arenaJSON[arenaRoundReport](t, before).Hash
	assert.JSONEq(t, `{"tick": 180, "state": "playing", "winner": 0, "map": ["o.2R", "#1##"], "hash": "`+hash+`", "players": [
		{"row": 1, "col": 1, "alive": true, "bombs": 1, "radius": 2, "x": 384, "y": 384},
		{"row": 0, "col": 2, "alive": true, "bombs": 1, "radius": 2, "x": 640, "y": 128}]}`, before.stdout)

	after := arenaJSON[arenaRoundReport](t, simArenaOn(t, board, script, 999, "--json"))
	assert.Equal(t, []int{181, 1}, []int{after.Tick, after.Winner})
	assert.Equal(t, arena.Won, after.State)
	assert.Equal(t, []string{"***R", "#1##"}, after.Map)
	assert.Contains(t, simArenaOn(t, board, script, 999).stdout, "***R\n#1##\n\nPlayer 1 won after 181 ticks")

	windows := func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", " \r\n\r\n") }
	assert.Equal(t, before.stdout, simArenaOn(t, windows(board), windows(script), 180, "--json").stdout)
}

func TestSimArenaJoinsAdjacentHoldsIntoOnePress(t *testing.T) {
	bombs := func(script string) int {
		got := simArenaOn(t, "1b.....", "0 1 right 90\n"+script, 100, "--json", "--rules", "MODERN")
		return strings.Count(arenaJSON[arenaRoundReport](t, got).Map[0], "o")
	}
	assert.Equal(t, 1, bombs("20 1 bomb 20\n40 1 bomb\n25 1 bomb 2"))
	assert.Equal(t, 2, bombs("20 1 bomb 20\n41 1 bomb"))
}

func TestSimArenaGeneratesLevels(t *testing.T) {
	enemies := func(args ...string) int {
		got := trifuse(append([]string{"sim", "arena", "--level", "4", "--ticks", "0", "--json"}, args...)...)
		board := strings.Join(arenaJSON[arenaRoundReport](t, got).Map, "")
		return strings.Count(board, "?") + strings.Count(board, "%")
	}
	assert.Equal(t, []int{6, 0, 0, 6}, []int{
		enemies(), enemies("--enemies=false"), enemies("--rules", "modern"), enemies("--rules", "modern", "--enemies"),
	})
}

func TestSimArenaNamesLineAndColumnOfBadInput(t *testing.T) {
	tests := []struct{ board, script, want string }{
		{"1..\n.2", "", "map.txt:2:3: the map is ragged"},
		{"1k2", "", "map.txt:1:2: 'k' is the kick item"},
		{"1.2", "\n# Hm.\nsoon 1 up", "script.txt:3:1: the tick must be"},
		{"1.2", "-1 1 up", "script.txt:1:1: the tick must be"},
		{"1.2", "  0  3 up", "script.txt:1:6: the player must be a whole number from 1 to 2"},
		{"1.2", "0 1 bmob", `script.txt:1:5: unknown button "bmob"`},
		{"1.2", "0 1", "script.txt:1:4: the line stops short"},
		{"1.2", "0 1 up 0", "script.txt:1:8: the hold must be"},
		{"1.2", "0 1 up 1 1", `script.txt:1:10: unexpected "1"`},
	}
	for _, tt := range tests {
		got := simArenaOn(t, tt.board, tt.script, 1, "--json")
		assert.Equal(t, 1, got.status)
		assert.Contains(t, got.stderr, tt.want)
		assert.Empty(t, got.stdout)
	}
}

func TestSimArenaRefusesWrongUsage(t *testing.T) {
	for line, want := range map[string]string{
		"":                                       "needs --script",
		"--script s":                             "--script needs --ticks",
		"--ticks 1 --rounds 2":                   "--rounds needs --bots",
		"--ticks 1 --map m --level 2":            "cannot be used together",
		"--ticks 1 --rules new":                  "classic, modern",
		"--ticks 1 --players 5":                  "at most 4",
		"--ticks 1 --teams 1,x":                  "each team must be",
		"--bots hard,nromal":                     `"normal"`,
		"--bots easy,easy --players 3":           "2 bots for 3 players",
		"--bots easy --teams 1,2":                "2 teams for 1",
		"--bots easy,easy --rounds 2 --record r": "keeps one round",
	} {
		got := trifuse(append([]string{"sim", "arena"}, strings.Fields(line)...)...)
		assert.Equal(t, 2, got.status, line)
		assert.Contains(t, got.stderr, want)
	}
}

func TestSimArenaCountsBotsInTheOrderGiven(t *testing.T) {
	args := []string{"sim", "arena", "--rules", "modern", "--bots", "random,Normal,idle", "--rounds", "4", "--json"}
	got := trifuse(args...)
	report := arenaJSON[arenaSeriesReport](t, got)
	assert.Equal(t, []int{0, 4, 0}, report.Wins)
	assert.Equal(t, []int{4, 0, 0}, report.SelfKills)
	assert.Equal(t, got.stdout, trifuse(args...).stdout)
	assert.NotEqual(t, got.stdout, trifuse(append(args, "--seed", "1")...).stdout)
}

func TestSimArenaRecordsReplaysThatVerify(t *testing.T) {
	file := filepath.Join(t.TempDir(), "round.json")
	verify := func() (tick int, hash string) {
		report := arenaJSON[struct {
			Tick int    `json:"tick"`
			Hash string `json:"hash"`
		}](t, trifuse("replay", file, "--verify", "--json"))
		return report.Tick, report.Hash
	}
	scripted := arenaJSON[arenaRoundReport](t, simArenaOn(t, "1..?2", "0 1 right 9", 500, "--json", "--record", file))
	_, hash := verify()
	assert.Equal(t, scripted.Hash, hash)

	bots := []string{"sim", "arena", "--bots", "hard,idle", "--json"}
	recorded := trifuse(append(bots, "--record", file)...)
	assert.Equal(t, trifuse(bots...).stdout, recorded.stdout)
	tick, _ := verify()
	assert.Equal(t, arenaJSON[arenaSeriesReport](t, recorded).Ticks, tick)
}
