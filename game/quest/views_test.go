package quest_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

func labels(actions []quest.Action) []string {
	var list []string
	for _, action := range actions {
		list = append(list, action.Label)
	}
	return list
}

// clicks returns every command that a pointer can give now.
func clicks(g *quest.Game) []string {
	var commands []string
	for _, exit := range g.Room().Exits {
		commands = append(commands, exit.Command)
	}
	for _, action := range append(g.RoomActions(), g.Choices()...) {
		commands = append(commands, action.Command)
	}
	for _, thing := range append(append(g.Things(), g.Inventory()...), g.Scenery()...) {
		for _, action := range append(g.Actions(thing), g.Topics(thing.ID)...) {
			if !action.NeedsTarget {
				commands = append(commands, action.Command)
				continue
			}
			for _, target := range g.Targets(thing, action) {
				commands = append(commands, target.Command)
			}
		}
	}
	return commands
}

func TestEveryStepOfThePlaythroughsHasAButton(t *testing.T) {
	adventure := tideMill(t)
	outcome := func(from, line string) string {
		g := restore(t, adventure, from)
		g.Do(line)
		state := g.State()
		state.Turn = 0
		return fmt.Sprint(state, g.Things())
	}
	for _, name := range caseNames {
		p := readCase(t, name)
		g, _ := adventure.NewGame(p.Seed)
		for _, line := range p.lines {
			from := save(t, g)
			outcomes := []string{outcome(from, "")}
			for _, command := range clicks(g) {
				outcomes = append(outcomes, outcome(from, command))
			}
			require.Contains(t, outcomes, outcome(from, line), "%s: no button among %q does what %q does", name, clicks(g), line)
			g.Do(line)
		}
	}
}

func TestEveryShapeOfRuleHasAButton(t *testing.T) {
	const things = `Item "coin" { location = "hall", shiny = true } Item "rag" { location = "hall" } Entity "moss" {} Item "potion" {}`
	for _, tt := range []struct{ owner, when string }{
		{"", `verb = "pray"`},
		{"", `verb = "polish", object = "coin"`},
		{"", `verb = "polish", object_kind = "item"`},
		{"", `verb = "polish", object_prop = { shiny = true }`},
		{"", `verb = "polish", object = "coin", target = "rag"`},
		{"", `verb = "throw", object = "coin", target = "fountain"`},
		{"", `verb = "throw", object = "coin", target = "abyss"`},
		{"", `verb = "throw", target_prop = { shiny = true }`},
		{"", `verb = "knock", target = "door"`},
		{"", `verb = "knock", target = "trapdoor"`},
		{"", `verb = "give", target = "door"`},
		{"", `verb = "unlock", object = "door", target = "coin"`},
		{"", `verb = "scrape", object = "fountain", target = "coin"`},
		{"", `verb = "drink", target = "fountain"`},
		{"", `verb = "talk", object = "open sesame"`},
		{"", `verb = "talk", object = "door"`},
		{"", `verb = "go", object = "west"`},
		{"", `verb = "go", object = "fountain"`},
		{"", `verb = "go", object = "door"`},
		{"", `verb = "look", object = "door"`},
		{"", `verb = "touch", object = "moss"`},
		{"hall", `verb = "buy", object = "potion"`},
		{"door", `verb = "buy", object = "potion"`},
		{"door", `verb = "open"`},
		{"door", `verb = "use", object = "coin"`},
		{"door", `verb = "unlock", target = "coin"`},
		{"door", `verb = "use", object_prop = { shiny = true }`},
	} {
		adventure := load(t, things+`local r = Rule("r", When { `+tt.when+` }, Then { Win("Won.") })
			local owner = "`+tt.owner+`"
			Room "hall" { description = "A fountain, and moss.", rules = { owner == "hall" and r } }
			Entity "door" { name = "oak door", location = "hall", rules = { owner == "door" and r } }`)
		g, _ := adventure.NewGame(0)
		do(g, "take all", "hint", "hint")
		won := false
		for _, command := range clicks(g) {
			trial := restore(t, adventure, save(t, g))
			trial.Do(command)
			won = won || trial.State().Won
		}
		assert.True(t, won, "%v: %q", tt, clicks(g))
	}
}

func TestButtonsDoNotTellWhichThingSolvesAPuzzle(t *testing.T) {
	g := start(t, `Item "coin" { location = "hall" } Item "rag" { location = "hall" }
		Rule("wish", When { verb = "throw", object = "coin", target = "fountain" }, { FlagSet("never") }, Then {})
		Rule("joke", When { verb = "eat", object = "coin", button = false }, Then {})
		Rule("secret", When { verb = "talk", object = "friend" }, { FlagSet("never") }, Then {})
		Rule("parry", When { verb = "defend" }, { InCombat() }, Then {})
		Item "crown" {} Rule("unfound", When { verb = "wear", object = "crown" }, Then {})
		Rule("glimpse", When { verb = "examine", object = "crown" }, { InRoom("hall") }, Then {})
		Rule("elsewhere", When { verb = "swim" }, { InRoom("cave") }, Then {})`)
	g.Do("take all")
	for _, thing := range g.Inventory() {
		actions := g.Actions(thing)
		assert.Equal(t, []string{"Examine", "Use", "Use on…", "Throw at…", "Drop"}, labels(actions))
		assert.Len(t, g.Targets(thing, actions[3]), 2)
	}
	assert.Equal(t, []string{"Look", "Wait"}, labels(g.RoomActions()))
}

func TestChoicesAnswerTheLastOutput(t *testing.T) {
	g := start(t, parlour)
	g.Do("take key")
	assert.Equal(t, []quest.Action{{Label: "Blue key", Command: "take blue key"}, {Label: "Red key", Command: "take red key"}}, g.Choices())
	g.Do("talk to bo")
	assert.Equal(t, []string{"Hello", "Old mill"}, labels(g.Choices()))
	g.Do("tkae lamp")
	g.Do(g.Choices()[0].Command)
	assert.Equal(t, "hall lamp", summary(g))
	assert.Empty(t, g.Choices())
}

func TestTheMapShowsOnlyWhatWasVisited(t *testing.T) {
	g := start(t, `Room "cave" { name = "Wet Cave", icon = "cave", backdrop = "stone", exits = { south = "hall", down = "deep_pit" } } Room "deep_pit" {}`)
	assert.Equal(t, []quest.Exit{{Direction: "north", Command: "go north"}}, g.Room().Exits)
	g.Do("n")
	assert.Equal(t, []quest.Room{
		{ID: "hall", Title: "Hall", Exits: []quest.Exit{{Direction: "north", To: "cave", Title: "Wet Cave", Command: "go north"}}},
		{ID: "cave", Title: "Wet Cave", Icon: "cave", Backdrop: "stone", Exits: []quest.Exit{
			{Direction: "down", Command: "go down"}, {Direction: "south", To: "hall", Title: "Hall", Command: "go south"},
		}},
	}, g.Map())
	g.Do("undo")
	assert.Len(t, g.Map(), 1)
}

func TestHeroAndThingsCarryTheirLooks(t *testing.T) {
	g := start(t, `Game { title = "T", start = "hall", hero = { name = "Wick", icon = "torch" }, player_stats = { hp = 9 } }
		Item "red_potion" { icon = "flask", hue = "rose" } NPC "bo" { location = "hall" }`+
		rule("brew", `GiveItem("red_potion"), GiveItem("red_potion"), IncCounter("gold", 3)`))
	g.Do("brew")
	assert.Equal(t, quest.Hero{Name: "Wick", Icon: "torch", HasStats: true, HP: 9, MaxHP: 9, Gold: 3}, g.Hero())
	assert.Equal(t, []quest.Thing{{ID: "red_potion", Name: "red potion", Kind: quest.ItemThing, Icon: "flask", Hue: quest.Rose, Count: 2}}, g.Inventory())
	assert.Equal(t, []quest.Thing{{ID: "bo", Name: "bo", Kind: quest.NPCThing, Hue: quest.Sky}}, g.Things())
}

func TestCompletions(t *testing.T) {
	g := start(t, parlour)
	for line, want := range map[string][]string{
		"":                  nil,
		"ta":                {"take", "talk"},
		"Take red k":        {"Take red key"},
		"take la":           {"take lamp"},
		"take bon":          nil,
		"n. knock ta":       {"n. knock table"},
		"go n":              {"go north"},
		"give lamp to sta":  {"give lamp to statue"},
		"ask bo about ol":   {"ask bo about old mill"},
		"take the blue key": nil,
	} {
		assert.Equal(t, want, g.Complete(line), line)
	}
}

func TestMentionsFindWholeWords(t *testing.T) {
	const text = "A stable lamplit Table holds a lamp."
	var found []string
	for _, mention := range start(t, parlour).Mentions(text) {
		found = append(found, text[mention.Start:mention.End]+"="+mention.Thing.ID)
	}
	assert.Equal(t, []string{"Table=table", "lamp=lamp"}, found)
}
