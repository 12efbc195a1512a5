package game_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

// routeStep is a command to give in a room, until a flag is set or an item carried.
type routeStep struct{ room, command, until string }

// route leads to an ending from anywhere: its first unfinished step is always possible.
var route = []routeStep{
	{"castle_gates", "take lantern", "lantern"},
	{"great_hall", "talk to princess", "briefed|plans"},
	{"library", "play cat", "plans"},
	{"library", "pull history", "shelf_open"},
	{"cellar", "attack bugs", "cellar_clear"},
	{"cellar", "use oil", "lantern_lit"},
	{"treasury", "take receipt", "got_receipt"},
	{"great_hall", "give receipt", "warrant"},

	{"thorn_edge", "play usher", "hedge_open"},
	{"fox_hollow", "play fox", "has_counsel"},
	{"bee_glade", "take pail", "pail|has_witness"},
	{"pond", "use pail", "has_witness"},
	{"court", "play owl", "emerald"},

	{"mine_head", "push anvil", "cage_loaded"},
	{"gallery", "attack swarm", "gallery_clear"},
	{"powder_store", "take keg", "keg|cart_loaded"},
	{"junction", "use keg", "cart_loaded"},
	{"junction", "pull lever", "points_set"},
	{"junction", "push cart", "barricade_down"},
	{"nest", "attack queen", "amethyst"},

	{"shore", "wave lantern", "ferry_called"},
	{"keep_gate", "use drain", "gate_passed"},
	{"kennel", "take key", "key"},
	{"mess", "play snag", "pepper"},
	{"chief_hall", "attack chief", "ruby"},

	{"tower_foot", "use lantern", "seal_melted"},
	{"ringing_chamber", "pull tom, pull pip, pull meg", "ladder_down"},
	{"vat_loft", "play king", "won_tallow_king"},
	{"clock_room", "attack king", "won_clockwork"},
	{"beacon", "take crown", "game_over"},
}

func nextStep(state quest.State) routeStep {
	for _, step := range route {
		done := false
		for name := range strings.SplitSeq(step.until, "|") {
			done = done || slices.Contains(state.Flags, name) || slices.Contains(state.Inventory, name)
		}
		if !done {
			return step
		}
	}
	return routeStep{}
}

// guide knows the campaign's map: from a room, the direction of each neighbour.
type guide map[string]map[string]string

func newGuide(t *testing.T, adventure *quest.Adventure) guide {
	t.Helper()
	ways := guide{}
	tour(t, adventure, func(g *quest.Game, _ string) {
		room := g.Room()
		if ways[room.ID] == nil {
			ways[room.ID] = map[string]string{}
		}
		for _, known := range g.Map() {
			for _, exit := range known.Exits {
				if exit.To != "" {
					ways[known.ID][exit.To] = exit.Direction
				}
			}
		}
	})
	return ways
}

// towards returns the first move from one room to another. The map has no loops.
func (ways guide) towards(from, to, cameFrom string) (direction string, ok bool) {
	for neighbour, direction := range ways[from] {
		if neighbour == cameFrom {
			continue
		}
		if neighbour == to {
			return direction, true
		}
		if _, ok := ways.towards(neighbour, to, from); ok {
			return direction, true
		}
	}
	return "", false
}

// command returns what the route does next.
func (ways guide) command(g *quest.Game) string {
	state := g.State()
	if state.InCombat {
		return "attack"
	}
	step := nextStep(state)
	if direction, away := ways.towards(state.Location, step.room, ""); away {
		return direction
	}
	return step.command
}

// invincible returns the same game with a hero who wins every fight.
func invincible(t *testing.T, adventure *quest.Adventure, g *quest.Game) *quest.Game {
	t.Helper()
	save, err := g.Save()
	require.NoError(t, err)
	var file, player map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(save, &file))
	require.NoError(t, json.Unmarshal(file["player"], &player))
	player["Stats"] = json.RawMessage(`{"hp": 999, "max_hp": 999, "attack": 99, "defense": 99}`)
	file["player"], err = json.Marshal(player)
	require.NoError(t, err)
	save, err = json.Marshal(file)
	require.NoError(t, err)
	g, err = adventure.Restore(save)
	require.NoError(t, err)
	return g
}

// follow plays the route with fights and encounters granted, and shows visit each command before it is given.
func (ways guide) follow(t *testing.T, adventure *quest.Adventure, g *quest.Game, visit func(*quest.Game, string)) {
	t.Helper()
	const patience = 300
	g = invincible(t, adventure, g)
	for range patience {
		if _, waiting := g.Waiting(); waiting {
			_, err := g.Finish(quest.Result{Won: true})
			require.NoError(t, err)
		}
		if g.Ending().Kind != quest.Playing {
			break
		}
		command := ways.command(g)
		visit(g, command)
		g.Do(command)
	}
	require.True(t, g.State().Won, "seed %d is stuck at %v in %+v", g.Seed(), nextStep(g.State()), g.State())
}

func TestCampaignHintsNameEveryStepOfTheRoute(t *testing.T) {
	adventure, _ := lostCrown(t)
	start, _ := adventure.NewGame(0)
	newGuide(t, adventure).follow(t, adventure, start, func(g *quest.Game, command string) {
		if !strings.Contains(command, " ") {
			return // A move or a blow.
		}
		g = copyOf(t, adventure, g)
		var hints string
		for range 3 {
			hints += wordsOfKind(g.Do("hint"), quest.Notice)
		}
		assert.Contains(t, strings.ToLower(hints), command[strings.LastIndex(command, " ")+1:], "before %q", command)
	})
}

var wanderingVerbs = strings.Fields("take drop use give throw eat buy push pull open attack play talk examine light sleep")

// aimless returns a command about what is at hand, with no thought for sense.
func aimless(random *rand.Rand, g *quest.Game) string {
	things := slices.Concat(g.Things(), g.Inventory())
	if len(things) == 0 || random.IntN(5) == 0 {
		exits := g.Room().Exits
		return exits[random.IntN(len(exits))].Command
	}
	thing := things[random.IntN(len(things))]
	verb := wanderingVerbs[random.IntN(len(wanderingVerbs))]
	switch random.IntN(8) {
	case 0:
		return []string{"attack", "defend", "flee", "undo", "again", "hint", "take all", "drop all"}[random.IntN(8)]
	case 1, 2:
		return fmt.Sprintf("%s %s on %s", verb, thing.ID, things[random.IntN(len(things))].ID)
	case 3:
		if topics := g.Topics(thing.ID); len(topics) > 0 {
			return topics[random.IntN(len(topics))].Command
		}
	}
	return verb + " " + thing.ID
}

// Pure chance would never leave the castle, so each wanderer also follows the
// route for a share of its commands, and every second one is too tough to die.
func TestWanderingsLeaveNoDeadEnd(t *testing.T) {
	const wanderings, commands = 1000, 500
	adventure, report := lostCrown(t)
	ways := newGuide(t, adventure)
	living, visited := 0, map[string]bool{}
	for seed := range int64(wanderings) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		guidedPct := random.IntN(45)
		g, _ := adventure.NewGame(seed)
		if seed%2 == 1 {
			g = invincible(t, adventure, g)
		}
		for i := 0; i < commands && g.Ending().Kind == quest.Playing; i++ {
			if _, waiting := g.Waiting(); waiting {
				_, err := g.Finish(quest.Result{Won: random.IntN(4) > 0, Gold: random.IntN(30)})
				require.NoError(t, err)
			} else if random.IntN(100) < guidedPct {
				g.Do(ways.command(g))
			} else {
				g.Do(aimless(random, g))
			}
		}
		for _, room := range g.Map() {
			visited[room.ID] = true
		}
		if g.Ending().Kind == quest.Playing {
			living++
			ways.follow(t, adventure, g, func(*quest.Game, string) {})
		}
	}
	t.Logf("%d of %d wanderers were alive and still playing", living, wanderings)
	assert.Greater(t, living, wanderings/4)
	assert.Len(t, visited, report.Rooms)
}
