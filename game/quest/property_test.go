package quest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/game/quest"
)

// wander plays the start of a known route, then clicks at random.
func wander(t *rapid.T, adventure *quest.Adventure, route []string, each func(g *quest.Game, line string)) *quest.Game {
	g, _ := adventure.NewGame(rapid.Int64().Draw(t, "seed"))
	do(g, route[:rapid.IntRange(0, len(route)).Draw(t, "head start")]...)
	for range rapid.IntRange(1, 12).Draw(t, "steps") {
		each(g, rapid.SampledFrom(clicks(g)).Draw(t, "line"))
	}
	return g
}

func TestUndoRestoresEverythingAndRepeatsExactly(t *testing.T) {
	adventure, route := tideMill(t), readCase(t, "win").lines
	rapid.Check(t, func(t *rapid.T) {
		wander(t, adventure, route, func(g *quest.Game, line string) {
			before, things, turn := save(t, g), g.Things(), g.Turn()
			out := g.Do(line)
			if g.Turn() > turn {
				g.Do("undo")
				require.Equal(t, before, save(t, g))
				require.Equal(t, things, g.Things())
				require.Equal(t, out, g.Do(line))
			}
		})
	})
}

func TestARestoredGamePlaysOnIdentically(t *testing.T) {
	adventure, route := tideMill(t), readCase(t, "win").lines
	rapid.Check(t, func(t *rapid.T) {
		wander(t, adventure, route, func(g *quest.Game, line string) {
			resumed := restore(t, adventure, save(t, g))
			require.Equal(t, g.Map(), resumed.Map())
			require.Equal(t, g.Do(line), resumed.Do(line))
			require.Equal(t, save(t, g), save(t, resumed))
		})
	})
}

func TestTheLogReplaysToTheSameGameAndTracingChangesNothing(t *testing.T) {
	adventure, route := tideMill(t), readCase(t, "win").lines
	rapid.Check(t, func(t *rapid.T) {
		g := wander(t, adventure, route, func(g *quest.Game, line string) {
			g.SetTrace(true)
			do(g, line, rapid.SampledFrom([]string{"", "", "undo", "take all", "drop it", "g", "go back", "1", "x it. u"}).Draw(t, "extra"))
			require.GreaterOrEqual(t, g.Hero().HP, 0)
			require.Equal(t, g.Hero().HP == 0, g.Ending().Kind == quest.Defeat)
		})
		replayed, _ := adventure.Replay(g.Seed(), g.Log())
		require.Equal(t, save(t, g), save(t, replayed))
	})
}

func FuzzCommands(f *testing.F) {
	adventure := tideMill(f)
	for _, name := range caseNames {
		f.Add(strings.Join(readCase(f, name).lines, "\n"))
	}
	for _, seed := range []string{"take all but it, and. then", "n;;ask about\n2\ng", "take all but all and all", "give \xff to", "restart\nundo", "İ İ"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, script string) {
		g, _ := adventure.NewGame(0)
		for line := range strings.Lines(script) {
			for _, completion := range g.Complete(line) {
				require.True(t, strings.HasPrefix(completion, line))
			}
			g.Mentions(line)
			out, typed := g.Do(line), strings.TrimSpace(line)
			require.Equal(t, typed == "" || typed[0] == '#', textOf(out) == "", "every command gets an answer: %q", line)
		}
		require.Equal(t, g.State(), restore(t, adventure, save(t, g)).State())
	})
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		"", parlour, ranked, everything, goblin(alwaysFlees + "," + lootTable), "Game {", "local t = {} t.t = t Item 'x' { t = t }",
		`Rule("r", When { verb = "look" }, { { type = "not" } }, Then { { type = "move_player" }, { type = "open_exit", room = "hall" } })`,
		`Say(("x"):rep(9):gsub("(.-)%f[x]", "%1%0"))`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, lua string) {
		adventure, report := quest.Load(files("game.lua", stage, "test.lua", lua), quest.Options{})
		require.Equal(t, adventure == nil, len(report.Errors) > 0)
		if adventure == nil {
			return
		}
		g, _ := adventure.NewGame(0)
		commands := clicks(g)
		do(g, commands[:min(len(commands), 50)]...)
		require.Equal(t, g.State(), restore(t, adventure, save(t, g)).State())
	})
}

func FuzzRestore(f *testing.F) {
	adventures := []*quest.Adventure{tideMill(f), load(f, everything+goblin(""))}
	for _, seed := range []string{readFile(f, "questcore_save.json"), readFile(f, "save_format1.json"), "", "{}"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, adventure := range adventures {
			g, err := adventure.Restore(data)
			if err != nil {
				require.Nil(t, g)
				continue
			}
			saved := save(t, g)
			require.Equal(t, saved, save(t, restore(t, adventure, saved)))
			g.Describe()
			g.Map()
			do(g, clicks(g)...)
			do(g, "undo", "hint", "flee", "look")
		}
	})
}
