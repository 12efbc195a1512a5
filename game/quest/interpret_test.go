package quest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/game/quest"
)

const parlour = `
Room "hall" { description = "A cold hall with an oak table.", exits = { north = "cave", ["in"] = "cave", up = "attic" } }
Room "attic" { name = "Dusty Loft", exits = { down = "hall" } }
Item "lamp" { name = "The Old Lamp", description = "Brass.", location = "hall" }
Item "red_key" { name = "red key", location = "hall" }
Item "blue_key" { name = "blue key", location = "hall" }
Item "letter" { name = "letter from home", location = "hall" }
Item "bone" { location = "cave" }
Entity "statue" { location = "hall" }
NPC "bo" { name = "Mr. Bo", location = "hall", topics = {
  hello = { text = "Hi." }, old_mill = { text = "Ruined.", effects = { SetFlag("mill", true) } } } }
Rule("gift", When { verb = "give", object = "lamp", target = "bo" }, Then { SetFlag("gift", true) })
Rule("lit", When { verb = "activate", object = "lamp" }, Then { SetFlag("lit", true) })
Rule("knock", When { verb = "knock", object = "table" }, Then { SetFlag("knock", true) })
Rule("unlock", When { verb = "unlock", object = "statue", target = "blue_key" }, Then { SetFlag("open", true) })
`

func summary(g *quest.Game) string {
	state := g.State()
	return strings.Join(append(append([]string{state.Location}, state.Inventory...), state.Flags...), " ")
}

func TestNaturalPhrasings(t *testing.T) {
	// Each input is lines parted by "|"; each result is the room, the inventory and the flags.
	for input, want := range map[string]string{
		"go n": "cave", "go to the north": "cave", "North.": "cave", "in": "cave", "go inside": "cave", "enter": "cave",
		"enter cave": "cave", "go to loft": "attic", "climb up": "attic", "go up the stairs": "attic",
		"n|go back": "hall", "n|leave": "hall", "u|back": "hall",

		"pick lamp up": "hall lamp", "pick lamp": "hall lamp", "please take the old lamp!": "hall lamp", "take lamp from table": "hall lamp",
		"take letter from home": "hall letter", "take key red": "hall red_key",
		"take lamp|put lamp down": "hall", "turn lamp on": "hall lit",
		"x lamp|take it": "hall lamp", "x lamp|pick it up|give it to bo": "hall lamp gift", "x table|knock it": "hall knock",
		"take lamp|give bo lamp": "hall lamp gift", "x lamp|n|take it": "cave",

		"take all": "hall blue_key lamp letter red_key", "take everything but lamp and key": "hall letter",
		"take all|drop all": "hall", "take all|drop all except letter": "hall letter", "pick all up": "hall blue_key lamp letter red_key",
		"take lamp and letter": "hall lamp letter", "take lamp, statue, and the red key": "hall lamp red_key",

		"n. take bone": "cave bone", "take lamp then n; drop it": "cave", "take lamp and go north": "cave lamp",
		"n, take bone, s": "hall bone", "w. take lamp": "hall", "n.s.u": "attic", "u. g": "attic", "take lamp. n. undo": "hall lamp",

		"take key|red": "hall red_key", "take key|the blue one": "hall blue_key", "take key|2": "hall red_key",
		"take key|first": "hall blue_key", "take key|n": "cave", "take key|look|red": "hall", "take key|lamp": "hall",
		"unlock statue with key|blue": "hall open", "take|lamp": "hall lamp", "take|key|red": "hall red_key",

		"ask bo about the old mill": "hall mill", "ask about mill": "hall mill", "talk to mr. bo|old mill": "hall mill",
		"talk|2": "hall mill", "ask mr bo about mill?": "hall mill",

		"ask bo for mill": "hall mill", "knock on the table": "hall knock", "get in cave": "cave", "go through the cave": "cave",

		"take lamp|again|drop lamp|G": "hall", "tkae lamp": "hall", "take lmap": "hall", "nroth": "hall",
	} {
		g := start(t, parlour)
		transcript := play(g, strings.Split(input, "|")...)
		assert.Equal(t, want, summary(g), "%s\n%s", input, transcript)

		replayed, _ := load(t, parlour).Replay(0, g.Log())
		assert.Equal(t, g.State(), replayed.State(), "the log of %q is %q", input, g.Log())
	}
}

func TestRepliesToInputThatDoesNothing(t *testing.T) {
	for line, want := range map[string]string{
		"tkae lamp":        `Did you mean "take lamp"?`,
		"take lmap":        `Did you mean "take lamp"?`,
		"nroth":            `Did you mean "north"?`,
		"go nrth":          `Did you mean "go north"?`,
		"take key":         "Which do you mean: the blue key or the red key?",
		"take it":          `It is not clear what "it" means here.`,
		"look lamp":        "Brass.",
		"look behind lamp": "Brass.",
		"look around":      "A cold hall",
		"pick statue up":   "You can't take the statue.",
		"drop all":         "There is nothing to drop.",
		"go w":             "You can't go that way.",
		"x me":             "You have 20 of 20 hp",
		"frobnicate":       "not a verb I know",
		"help":             "take all",
		"hint":             "no hint",
		"g":                "nothing to repeat",
		"undo":             "nothing more to undo",
		"...":              "not a verb I know",
	} {
		assert.Contains(t, play(start(t, parlour), line), want, line)
	}
}

func TestAnAuthorsFallbackBeatsALooserReading(t *testing.T) {
	g := start(t, `Room "hall" { exits = { north = "cave" }, fallbacks = { leave = "Not yet." } }
		Item "lock" { location = "hall", fallbacks = { pick = "No pin.", look = "It looks back." } }`)
	assert.Equal(t, "Not yet.\nNo pin.\nIt looks back.", play(g, "leave", "pick lock", "look lock"))
}

func TestAllEndsEvenForThingsNamedLikeLists(t *testing.T) {
	g := start(t, `Item "a" { name = "my all", location = "hall" } Item "b" { name = "salt and pepper", location = "hall" }`)
	do(g, "take everything", "eat everything")
	assert.Equal(t, "hall a b", summary(g))
}

func TestBlankLinesCommentsAndOverlongCommandsCostNothing(t *testing.T) {
	g := start(t, "")
	assert.Empty(t, do(g, "", " \t\r", "# note"))
	assert.Contains(t, play(g, strings.Repeat("n", 4097)), "limit of 4,096 bytes")
	assert.Equal(t, 1, g.Turn())
	assert.Contains(t, play(g, "go"+strings.Repeat(" ", 4096-len("gonorth"))+"north"), "dripping")
}

func TestAChainStopsWhenAFightBreaksOut(t *testing.T) {
	g := start(t, goblin("")+ambush)
	assert.Contains(t, play(g, "n. flee. s"), "The rest of the line was not played.")
	assert.Equal(t, []string{"look", "n"}, g.Log())
}

func TestUndoGoesBackAHundredTurns(t *testing.T) {
	g := start(t, rule("count", `IncCounter("n", 1)`))
	for range 150 {
		g.Do("count")
	}
	for g.CanUndo() {
		g.Do("undo")
	}
	assert.Equal(t, 50, g.State().Counters["n"])
}

func TestUndoNeverRerollsADie(t *testing.T) {
	g := startFight(t, 3, goblin(`stats = { hp = 50, max_hp = 50, attack = 30, defense = 1 }`))
	fatal := g.Do("attack")
	assert.Equal(t, quest.Defeat, g.Ending().Kind)
	assert.Contains(t, play(g, "undo"), "Undone: attack.")
	assert.Equal(t, fatal, g.Do("attack"))
}

func TestRestartBeginsAgainAndCanBeUndone(t *testing.T) {
	g := start(t, parlour)
	fresh := save(t, g)
	g.Do("take all. n")
	progress := save(t, g)
	assert.Equal(t, []quest.Rewound{{Restarted: true}}, events[quest.Rewound](g.Do("restart")))
	assert.Equal(t, fresh, save(t, g))
	g.Do("undo")
	assert.Equal(t, progress, save(t, g))

	do(g, "restart", "wait", "undo", "undo")
	assert.Equal(t, progress, save(t, g))
}

func TestAClosedTopicIsNotTakenForAnOpenOneLikeIt(t *testing.T) {
	g := start(t, `NPC "bo" { location = "hall", topics = {
		mill = { text = "Later.", requires = { FlagSet("never") } },
		mill_key = { text = "Here.", effects = { SetFlag("key", true) } } } }`)
	assert.Contains(t, play(g, "ask bo about mill"), "You can ask about: mill key.")
	assert.Empty(t, g.State().Flags)
}

func TestAReplayGivesNoMeaningToAPronounThatHadNone(t *testing.T) {
	adventure := load(t, parlour)
	g, _ := adventure.NewGame(0)
	do(g, "take lamp", "x statue", "undo", "n", "drop it", "s", "take key", "wait", "undo", "red")
	replayed, _ := adventure.Replay(0, g.Log())
	assert.Equal(t, "hall lamp", summary(replayed))
}
