//go:build !js

package headless

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"trifuse/game/quest"
)

const (
	questCases     = "../quest/testdata/cases"
	tideMill       = "../../assets/adventures/tide_mill"
	fairgroundPath = "../testdata/fairground"
)

// fileWith writes a file in a new folder, and returns its path.
func fileWith(tb testing.TB, name, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	require.NoError(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func adventureWith(tb testing.TB, source string) string {
	tb.Helper()
	return filepath.Dir(fileWith(tb, "game.lua", source))
}

// playScript runs a script against a data folder of its own, unless flags name one.
func playScript(t *testing.T, adventure, script string, flags ...string) outcome {
	t.Helper()
	return trifuse(append([]string{"quest", adventure, "--script", fileWith(t, "play.txt", script), "--data", t.TempDir()}, flags...)...)
}

func finalState(t *testing.T, got outcome) (state quest.State) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &state), got.stderr)
	return state
}

func TestTheSampleReachesTheStateOfEachCase(t *testing.T) {
	scripts, err := filepath.Glob(questCases + "/*.txt")
	require.NoError(t, err)
	require.Len(t, scripts, 5)
	for _, script := range scripts {
		data, err := os.ReadFile(strings.TrimSuffix(script, ".txt") + ".json")
		require.NoError(t, err)
		var want struct {
			Seed   int
			Expect map[string]json.RawMessage
		}
		require.NoError(t, json.Unmarshal(data, &want))

		got := trifuse("quest", tideMill, "--script", script, "--seed", strconv.Itoa(want.Seed), "--json")
		var state map[string]json.RawMessage
		require.NoError(t, json.Unmarshal([]byte(got.stdout), &state))
		for field, value := range want.Expect {
			assert.JSONEq(t, string(value), string(state[field]), "%s: %s", script, field)
		}
	}
}

func TestTheSamplesWalkthroughWins(t *testing.T) {
	got := trifuse("quest", tideMill, "--seed", "40", "--script", tideMill+"/walkthrough.txt")
	assert.Equal(t, statusDone, got.status, got.stderr)
	assert.Contains(t, got.stdout, "VICTORY")
}

func TestOnlyAFailedExpectFailsAScript(t *testing.T) {
	got := playScript(t, fairgroundPath, "xyzzy\n/load nothing\n/win\n/nonsense\n")
	assert.Equal(t, statusDone, got.status)
	assert.Empty(t, got.stderr)

	got = playScript(t, fairgroundPath, "# A comment\n\nlook\n/expect elephants\ntake ticket\n", "--json")
	assert.Equal(t, statusFailed, got.status)
	assert.Contains(t, got.stderr, `play.txt:4: expected "elephants"`)
	assert.Equal(t, []string{"ticket"}, finalState(t, got).Inventory)
}

func TestAScriptWritesOnlyWhatItSaves(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	playScript(t, fairgroundPath, "gamble\n/auto\ncrawl\n/auto\nnorth\n/load\n", "--data", data)
	assert.NoDirExists(t, data)

	saved := playScript(t, fairgroundPath, "north\n/save mid\nattack\n", "--data", data, "--json", "--seed", "7")
	assert.FileExists(t, filepath.Join(data, "saves", "Fairground", "slots", "mid.json"))
	loaded := playScript(t, fairgroundPath, "/load mid\nattack\n", "--data", data, "--json")
	assert.JSONEq(t, saved.stdout, loaded.stdout)
}

func TestEncountersAreDescribedAndSettled(t *testing.T) {
	const script = "gamble\n/expect Stake: 3 hp\ntake ticket\n/lose\ngamble\n/auto\ncrawl\n/WIN\ncrawl\n/lose\n/checkpoint\n"
	got := playScript(t, fairgroundPath, script, "--json")
	assert.Equal(t, statusDone, got.status, got.stderr)
	state := finalState(t, got)
	assert.Empty(t, state.Inventory, "commands are refused while an encounter waits")
	assert.Equal(t, 7, state.Stats["hp"])
	assert.Equal(t, []quest.Finished{
		{Kind: "duel", ID: "cards"}, {Kind: "duel", ID: "cards", Won: true}, {Kind: "arena", ID: "maze", Won: true},
	}, state.Encounters)
}

func TestAFightShowsBarsAPromptAndTheGameOverBox(t *testing.T) {
	got := playScript(t, fairgroundPath, "north\nattack\nattack\nattack\n")
	assert.Contains(t, got.stdout, `
╭─ COMBAT ─────────────────────────────────────────╮
│  lion                      ███████████ 99/99 HP  │
│  You                       ███████░░░░  6/10 HP  │
╰──────────────────────────────────────────────────╯
What do you do? (attack, defend, use <item>, flee)
`)
	assert.Regexp(t, `(?s)GAME OVER.*slain by the lion.*/load.*/quit`, got.stdout)
}

func TestAPipeGetsNoControlCharacters(t *testing.T) {
	dir := adventureWith(t, `Game { title = "\27[2JT", start = "r" } Room "r" { description = "Red\27[31m\7 room" }`)
	got := playScript(t, dir, "say \x1b[0m\n")
	assert.Contains(t, got.stdout, "Red[31m room")
	assert.NotContains(t, got.stdout, "\x1b")
}

func TestTraceStaysOutOfTheJSON(t *testing.T) {
	got := playScript(t, fairgroundPath, "dare\n", "--json", "--trace")
	assert.Equal(t, 2, finalState(t, got).Turn)
	assert.Contains(t, got.stderr, "finale")
}

func TestScriptsSavedOnWindowsPlay(t *testing.T) {
	const script = "take ticket \r\n\r\nLEAVE\r\n/expect home"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(script)
	require.NoError(t, err)
	for _, saved := range []string{"\ufeff" + script, utf16} {
		got := playScript(t, fairgroundPath, saved, "--json")
		assert.Equal(t, statusDone, got.status)
		assert.True(t, finalState(t, got).Won)
	}
}

func TestPipedInputPlaysOnPastAHugeLineAndStopsAtQuit(t *testing.T) {
	input := strings.Repeat("x", 3*longestLine) + "\r\ntake ticket\r\n/exit\nleave\n"
	got := trifuseWithInput(input, "quest", fairgroundPath, "--data", t.TempDir())
	assert.Equal(t, 1, strings.Count(got.stdout, "4,096"))
	assert.Contains(t, got.stdout, "> take ticket")
	assert.NotContains(t, got.stdout, "You go home")
}

func TestBadInputNamesItsCause(t *testing.T) {
	zipOf := func(name string, content []byte) string {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		file, err := archive.Create(name)
		require.NoError(t, err)
		_, err = file.Write(content)
		require.NoError(t, err)
		require.NoError(t, archive.Close())
		return fileWith(t, "a.zip", data.String())
	}
	tests := map[string]string{
		filepath.Join(t.TempDir(), "absent"):                 "no such folder",
		t.TempDir():                                          "Lua",
		adventureWith(t, "\n\nGame {{"):                      "game.lua:3",
		fileWith(t, "notes.txt", "hello"):                    "not a zip",
		zipOf("../game.lua", nil):                            "../game.lua",
		zipOf("game.lua", bytes.Repeat([]byte(" "), 13<<20)): "12 MB",
	}
	for adventure, want := range tests {
		for _, command := range []string{"quest", "check"} {
			got := trifuse(command, adventure)
			assert.Equal(t, statusFailed, got.status, want)
			assert.Contains(t, got.stderr, want)
		}
	}
}

// BenchmarkQuestScript measures commands through the whole command line, with
// the story formatted. Its figure includes loading the thousand rooms.
func BenchmarkQuestScript(b *testing.B) {
	dir := adventureWith(b, `Game { title = "Ring", start = "room0" }
		for i = 0, 999 do
			local stone = "stone" .. i
			Room("room" .. i) { description = "Chamber " .. i, exits = { east = "room" .. (i + 1) % 1000 },
				rules = { Rule("listen" .. i, When { verb = "listen" }, Then { Say("It hums.") }) } }
			Item(stone) { name = "stone " .. i, description = "A stone.", location = "room" .. i }
			Rule("touch" .. i, When { verb = "touch", object = stone }, { HasItem(stone) }, Then { IncCounter("rubbed", 1) })
			Rule("push" .. i, When { verb = "push", object = stone }, Then { Say("It rolls.") })
		end`)
	const lap, laps = "look\nlisten\npush stone\ntake stone\ntouch stone\nexamine stone\ndrop stone\neast\n", 25_000
	script := fileWith(b, "play.txt", strings.Repeat(lap, laps)+fmt.Sprintf("/state\n/expect rubbed=%d\n", laps))
	for b.Loop() {
		require.Equal(b, statusDone, Run([]string{"quest", dir, "--script", script}, Host{Stdout: io.Discard, Stderr: os.Stderr}))
	}
	b.ReportMetric(float64(b.N*laps*strings.Count(lap, "\n"))/b.Elapsed().Seconds(), "commands/s")
}

func TestPipedInputHasCheckpoints(t *testing.T) {
	got := trifuseWithInput("attack crab\n/checkpoint\n", "quest", tideMill, "--json", "--data", t.TempDir())
	assert.False(t, finalState(t, got).InCombat)
}
