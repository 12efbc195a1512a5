package quest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

const encounters = `Duel "owl" { enemy = "Night Owl", target = 450, attributes = 3 }
Duel "king" { enemy = { name = "King", effects = { { kind = "shuffle", interval_s = 20 } } }, stake = 0 }
Arena "cellar" { rules = "modern", goal = "clear", seconds = 120, stake = 9, bots = { "easy" }, map = "1.2" }
Item "keg" { name = "powder keg", location = "hall", weapon = "Blast Powder", bonus = "radius" }
Rule("duel", When { verb = "duel" }, Then { StartDuel("owl") })
Rule("both", When { verb = "use" }, Then { StartArena("cellar"), StartDuel("king"), StartArena("cellar") })
On("duel_won", { conditions = { EventIs("duel", "owl"), EventIs("slain", true) }, effects = { SetFlag("slain", true) } })
On("duel_lost", { effects = { IncCounter("losses", 1) } })
On("arena_won", { conditions = { EventIs("arena", "cellar") }, effects = { SetFlag("cleared", true) } })
`

func waiting(t *testing.T, g *quest.Game) quest.Encounter {
	t.Helper()
	encounter, ok := g.Waiting()
	require.True(t, ok, "no encounter is waiting")
	return encounter
}

func finish(t *testing.T, g *quest.Game, result quest.Result) {
	t.Helper()
	_, err := g.Finish(result)
	require.NoError(t, err)
}

func TestEncountersAreReportedAsDataEvenWithErrors(t *testing.T) {
	adventure, report := quest.Load(files("game.lua", stage, "e.lua", encounters+`Room "bad" { exits = { up = "moon" } }`), quest.Options{})
	assert.Nil(t, adventure)
	at := func(line int) quest.Pos { return quest.Pos{File: "e.lua", Line: line} }
	assert.Equal(t, []quest.Duel{
		{Pos: at(2), ID: "king", Row: []byte(`{"effects":[{"interval_s":20,"kind":"shuffle"}],"name":"King"}`)},
		{Pos: at(1), ID: "owl", Enemy: "Night Owl", Target: 450, Attributes: 3, Stake: 4},
	}, report.Duels)
	assert.Equal(t, []quest.Arena{
		{Pos: at(3), ID: "cellar", Rules: "modern", Goal: "clear", Map: "1.2", Bots: []string{"easy"}, Seconds: 120, Stake: 9},
	}, report.Arenas)
	assert.Equal(t, []quest.Gear{{Pos: at(4), Item: "keg", Name: "powder keg", Weapon: "Blast Powder", Bonus: "radius"}}, report.Gear)

	_, report = quest.Load(files("game.lua", stage+`Item "axe" { weapon = "sharp" }`), quest.Options{})
	assert.Empty(t, report.Gear, "without encounters, weapon is an ordinary property")
}

func TestAWaitingEncounterRefusesCommandsAndStopsUndo(t *testing.T) {
	g := start(t, encounters)
	_, err := g.Finish(quest.Result{Won: true})
	require.Error(t, err)

	do(g, "take keg", "duel. n")
	assert.Equal(t, "Blast Powder", waiting(t, g).Gear[0].Weapon)
	before := save(t, g)
	assert.Contains(t, play(g, "n", "drop all", "undo"), "The duel must be settled first.")
	assert.Equal(t, before, save(t, g))

	finish(t, g, quest.Result{Won: true})
	do(g, "n", "undo", "undo")
	assert.Equal(t, "hall keg", summary(g))
	assert.Len(t, g.State().Encounters, 1)
}

func TestOnlyTheFirstWinPaysAndEachLossCostsTheStake(t *testing.T) {
	adventure := load(t, encounters)
	g, _ := adventure.NewGame(5)
	seeds := map[uint64]bool{}
	for attempt, result := range []quest.Result{{Gold: 9}, {Won: true, Gold: 7}, {Won: true, Slain: true, Gold: 7}, {}} {
		g.Do("duel")
		g = restore(t, adventure, save(t, g))
		assert.Equal(t, attempt+1, waiting(t, g).Attempt)
		seeds[waiting(t, g).Seed] = true
		finish(t, g, result)
	}
	assert.Len(t, seeds, 4)
	state := g.State()
	assert.Equal(t, map[string]int{"gold": 7, "losses": 2}, state.Counters)
	assert.Equal(t, 12, state.Stats["hp"])
	assert.Equal(t, []string{"slain"}, state.Flags)
	assert.Contains(t, save(t, g), `"rng_position":0`)

	replayed, _ := adventure.Replay(5, g.Log())
	assert.Equal(t, save(t, g), save(t, replayed))
}

func TestEncountersOpenOneAtATimeAndAfterAnyFight(t *testing.T) {
	g := startFight(t, 0, encounters+goblin(""))
	g.Do("use")
	for g.State().InCombat {
		_, open := g.Waiting()
		require.False(t, open)
		g.Do("attack")
	}
	assert.Equal(t, "cellar", waiting(t, g).Arena.ID)
	finish(t, g, quest.Result{Won: true})
	assert.Equal(t, "king", waiting(t, g).Duel.ID)
	finish(t, g, quest.Result{})
	_, open := g.Waiting()
	assert.False(t, open)
	assert.Equal(t, []string{"cleared"}, g.State().Flags)
}

func TestAStakeCanKill(t *testing.T) {
	g := start(t, encounters)
	for range 5 {
		g.Do("duel")
		finish(t, g, quest.Result{})
	}
	assert.Equal(t, quest.Defeat, g.Ending().Kind)
}

func TestCheckpointIsTheGameBeforeTheTrouble(t *testing.T) {
	for _, trouble := range []string{"duel", "provoke"} {
		g := start(t, encounters+goblin(""))
		g.Do("take keg")
		_, ok := g.Checkpoint()
		assert.False(t, ok)

		want := save(t, g)
		g.Do(trouble)
		after := save(t, g)
		checkpoint, _ := g.Checkpoint()
		assert.Equal(t, want, string(checkpoint))
		assert.Equal(t, after, save(t, g), "taking it changes nothing")

		g.Do("defend")
		_, ok = g.Checkpoint()
		assert.False(t, ok)
	}
}
