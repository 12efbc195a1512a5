package quest_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

// ring returns an adventure whose rooms form a ring. Each has one item and five
// rules, three of them global.
func ring(rooms int) fstest.MapFS {
	const chamber = `Room "room%[1]d" {
  description = "Chamber %[1]d of the ring.",
  exits = { east = "room%[2]d", west = "room%[3]d" },
  rules = {
    Rule("listen%[1]d", When { verb = "listen" }, Then { Say("Chamber %[1]d hums.") }),
    Rule("smell%[1]d", When { verb = "smell" }, Then { Say("Chamber %[1]d smells of dust.") }),
  },
}
Item "stone%[1]d" { name = "stone %[1]d", description = "Stone number %[1]d.", location = "room%[1]d" }
Rule("touch%[1]d", When { verb = "touch", object = "stone%[1]d" }, { HasItem("stone%[1]d") }, Then { IncCounter("rubbed", 1) })
Rule("push%[1]d", When { verb = "push", object = "stone%[1]d" }, { InRoom("room%[1]d") }, Then { Say("Stone %[1]d rolls.") })
Rule("throw%[1]d", When { verb = "throw", object = "stone%[1]d" }, { HasItem("stone%[1]d") }, Then { Say("Stone %[1]d bounces.") })
`
	var world strings.Builder
	for i := range rooms {
		fmt.Fprintf(&world, chamber, i, (i+1)%rooms, (i+rooms-1)%rooms)
	}
	return files("game.lua", `Game { title = "Ring", start = "room0" }`, "world.lua", world.String())
}

// lap is played in each room of the ring, and adds 1 to the counter "rubbed".
var lap = []string{"look", "listen", "push stone", "take stone", "touch stone", "examine stone", "drop stone", "east"}

var ringSizes = []int{1000, 10_000}

func startRing(t testing.TB, rooms int) *quest.Game {
	t.Helper()
	adventure, report := quest.Load(ring(rooms), quest.Options{})
	require.NoError(t, report.Err())
	require.Empty(t, report.Warnings)
	g, _ := adventure.NewGame(0)
	return g
}

func TestTheRingPlaysAllTheWayRound(t *testing.T) {
	g := startRing(t, 100)
	for range 150 {
		do(g, lap...)
	}
	assert.Equal(t, "room50", g.State().Location)
	assert.Equal(t, 150, g.State().Counters["rubbed"])
}

func BenchmarkLoad(b *testing.B) {
	for _, rooms := range ringSizes {
		b.Run(fmt.Sprintf("rooms=%d", rooms), func(b *testing.B) {
			fsys := ring(rooms)
			for b.Loop() {
				_, report := quest.Load(fsys, quest.Options{})
				require.NoError(b, report.Err())
			}
			// The runtime never gives address space back, so this is the peak so far.
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "peak-MB")
		})
	}
}

func BenchmarkCommands(b *testing.B) {
	for _, rooms := range ringSizes {
		b.Run(fmt.Sprintf("rooms=%d", rooms), func(b *testing.B) {
			g := startRing(b, rooms)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				g.Do(lap[i%len(lap)])
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "commands/s")
		})
	}
}
