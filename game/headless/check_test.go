//go:build !js

package headless

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/assets"
)

func TestCheckReportsEverythingAtOnce(t *testing.T) {
	dir := adventureWith(t, `Game { title = "T", start = "hall" }
		Room "hall" { exits = { up = "atic" } }
		Room "attic" {}
		Duel "d" { enemy = "Nite Owl", stake = 0 }`)

	got := trifuse("check", dir)
	assert.Equal(t, statusFailed, got.status)
	assert.Regexp(t, `(?s)game.lua:2: .*"attic".*game.lua:4: .*"Night Owl"`, got.stderr)
	assert.Regexp(t, `(?s)warning: game.lua:3: .*2 rooms, 2 errors, 1 warning\.`, got.stdout)

	got = trifuse("check", "--json", dir)
	assert.Equal(t, statusFailed, got.status)
	var report checkJSON
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &report))
	assert.Equal(t, []int{2, 1, 2}, []int{len(report.Errors), len(report.Warnings), report.Rooms})
}

func TestWarningsDoNotFailACheck(t *testing.T) {
	got := trifuse("check", tideMill)
	assert.Equal(t, statusDone, got.status)
	assert.Contains(t, got.stdout, "1 warning.")
}

func TestCheckWithoutAFolderChecksTheCampaign(t *testing.T) {
	assert.Equal(t, trifuse("check", "../../assets/adventures/lost_crown"), trifuse("check"))
}

func TestNewWritesAnAdventureThatIsCleanAndCanBeWon(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "stories", "salt_road")
	require.Equal(t, statusDone, trifuse("new", dir).status)
	assert.JSONEq(t, `{"errors": [], "warnings": [], "rooms": 3}`, trifuse("check", dir, "--json").stdout)

	got := trifuse("quest", dir, "--script", filepath.Join(dir, "walkthrough.txt"))
	assert.Equal(t, statusDone, got.status, got.stderr)
	assert.Regexp(t, `(?s)^Salt Road\n.*VICTORY`, got.stdout)
}

func TestNewOverwritesNothing(t *testing.T) {
	for _, name := range []string{"mine.lua", "walkthrough.txt"} {
		dir := filepath.Dir(fileWith(t, name, "precious"))
		got := trifuse("new", dir)
		assert.Equal(t, statusFailed, got.status)
		assert.Contains(t, got.stderr, "already")
		files, err := os.ReadDir(dir)
		require.NoError(t, err)
		assert.Len(t, files, 1)
	}
}

func TestIconsListsANameOnEachLine(t *testing.T) {
	assert.Equal(t, assets.IconNames(), strings.Fields(trifuse("icons").stdout))
	assert.Contains(t, trifuse("icons", "--backdrops").stdout, "gates\n")
}
