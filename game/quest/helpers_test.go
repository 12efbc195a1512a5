package quest_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

// stage is the adventure that most tests add to. Seed 0 rolls a d6 as 1 1 2 5 6 5 2 6.
const stage = `
Game { title = "Test", version = "1", start = "hall",
  player_stats = { hp = 20, max_hp = 20, attack = 5, defense = 2 } }
Room "hall" { description = "A cold hall with a mossy fountain.", exits = { north = "cave" } }
Room "cave" { description = "A dripping cave.", exits = { south = "hall" } }
`

// goblin adds an enemy in the hall, whom "provoke" engages. The extra fields
// replace its own.
func goblin(extra string) string {
	return `
Enemy "goblin" { name = "Cave Goblin", description = "It snarls.", location = "hall",
  stats = { hp = 12, max_hp = 12, attack = 4, defense = 1 }, ` + extra + ` }
Rule("provoke", When { verb = "provoke" }, Then { StartCombat("goblin") })
`
}

// rule is a global rule that answers a verb, which is also its id.
func rule(verb, effects string) string {
	return `Rule("` + verb + `", When { verb = "` + verb + `" }, Then { ` + effects + " })\n"
}

func files(sources ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(sources); i += 2 {
		fsys[sources[i]] = &fstest.MapFile{Data: []byte(sources[i+1])}
	}
	return fsys
}

func load(t testing.TB, lua string) *quest.Adventure {
	t.Helper()
	adventure, report := quest.Load(files("game.lua", stage, "test.lua", lua), quest.Options{})
	require.NoError(t, report.Err())
	return adventure
}

func tideMill(t testing.TB) *quest.Adventure {
	t.Helper()
	adventure, report := quest.Load(os.DirFS("testdata/cases/tide_mill"), quest.Options{})
	require.NoError(t, report.Err())
	return adventure
}

// start begins a game of the stage plus the Lua, at seed 0.
func start(t testing.TB, lua string) *quest.Game {
	t.Helper()
	g, _ := load(t, lua).NewGame(0)
	return g
}

// startFight is like start, but facing the goblin with no die rolled yet.
func startFight(t testing.TB, seed int64, lua string) *quest.Game {
	t.Helper()
	g, _, err := load(t, lua).NewFight(seed, "hall", "goblin")
	require.NoError(t, err)
	return g
}

func do(g *quest.Game, lines ...string) []quest.Output {
	var out []quest.Output
	for _, line := range lines {
		out = append(out, g.Do(line)...)
	}
	return out
}

// play returns the text that the lines give.
func play(g *quest.Game, lines ...string) string { return textOf(do(g, lines...)) }

func textOf(out []quest.Output) string {
	var lines []string
	for _, o := range out {
		if o.Text != "" {
			lines = append(lines, o.Text)
		}
	}
	return strings.Join(lines, "\n")
}

func events[E quest.Event](out []quest.Output) []E {
	var found []E
	for _, o := range out {
		if event, ok := o.Event.(E); ok {
			found = append(found, event)
		}
	}
	return found
}

func save(t require.TestingT, g *quest.Game) string {
	data, err := g.Save()
	require.NoError(t, err)
	return string(data)
}

func restore(t require.TestingT, adventure *quest.Adventure, save string) *quest.Game {
	g, err := adventure.Restore([]byte(save))
	require.NoError(t, err)
	return g
}

func enemy(t *testing.T, g *quest.Game) quest.Fighter {
	t.Helper()
	fight, ok := g.Fight()
	require.True(t, ok, "no fight is on")
	return fight.Enemy
}
