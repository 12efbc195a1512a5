package quest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/game/quest"
)

func TestConditions(t *testing.T) {
	const setup = `Item "lamp" { lit = true, fuel = 3 } Item "rope" {}
		Rule("setup", When { verb = "setup" }, Then { GiveItem("lamp"), SetFlag("on", true), SetCounter("n", 5) })`
	for condition, want := range map[string]bool{
		`HasItem("lamp")`: true, `HasItem("rope")`: false,
		`InRoom("hall")`: true, `InRoom("cave")`: false,
		`FlagSet("on")`: true, `FlagSet("off")`: false, `FlagNot("off")`: true, `FlagNot("on")`: false,
		`FlagIs("off", false)`: true, `FlagIs("on", false)`: false,
		`CounterGt("n", 4)`: true, `CounterGt("n", 5)`: false, `CounterLt("n", 5)`: false, `CounterLt("unset", 1)`: true,
		`PropIs("lamp", "fuel", 3)`: true, `PropIs("lamp", "fuel", "3")`: false, `PropIs("lamp", "takeable", true)`: true,
		`PropIs("lamp", "wet", nil)`: true, `PropIs("lamp", "wet", false)`: false,
		`Not(FlagSet("off"))`: true, `Not(Not(FlagSet("off")))`: false,
		`Or(FlagSet("off"), FlagSet("on"))`: true, `Or { FlagSet("off") }`: false, `Or()`: false,
		`And(FlagSet("on"), InRoom("hall"))`: true, `And(FlagSet("on"), InRoom("cave"))`: false,
		`{ type = "not", inner = { type = "counter_gt", counter = "n", value = 9 } }`: true,
		`FlagSet("on"), nil, "junk", FlagSet("off")`:                                  false,
	} {
		g := start(t, setup+`Rule("test", When { verb = "test" }, { `+condition+` }, Then { Say("holds") })`)
		assert.Equal(t, want, play(g, "setup", "test") == "holds", condition)
	}
}

func TestEffectsEmitTheirEvents(t *testing.T) {
	for effect, handler := range map[string]string{
		`GiveItem("lamp")`:           `"item_taken", { conditions = { EventIs("item", "lamp"), HasItem("lamp") }`,
		`RemoveItem("lamp")`:         `"item_dropped", { conditions = { EventIs("item", "lamp") }`,
		`SetFlag("f", false)`:        `"flag_changed", { conditions = { EventIs("flag", "f"), EventIs("value", false) }`,
		`MoveEntity("lamp", "cave")`: `"entity_moved", { conditions = { EventIs("entity", "lamp"), EventIs("room", "cave") }`,
		`MovePlayer("cave")`:         `"room_entered", { conditions = { EventIs("room", "cave"), InRoom("cave") }`,
		`EmitEvent("own")`:           `"own", { conditions = {}`,
		`StartDialogue("lamp")`:      `"dialogue_started", { conditions = { EventIs("npc", "lamp") }`,
		`Damage("player", 3.9)`:      `"entity_damaged", { conditions = { EventIs("target", "player"), EventIs("amount", 3), EventIs("remaining", 17) }`,
		`Heal("player", 3)`:          `"entity_healed", { conditions = { EventIs("amount", 3), EventIs("current", 20) }`,
		`EndCombat()`:                `"combat_ended", { conditions = {}`,
	} {
		g := start(t, `Item "lamp" {}`+rule("test", effect)+`On(`+handler+`, effects = { Say("heard") } })`)
		assert.Equal(t, "heard", play(g, "test"), effect)
	}
}

func TestHandlersRunInASinglePass(t *testing.T) {
	g := start(t, rule("test", `EmitEvent("a"), EmitEvent("b"), Stop(), Say("discarded")`)+`
		On("b", { conditions = { FlagNot("set") }, effects = { Say("b saw the old flag"), Stop() } })
		On("a", { conditions = { InRoom("hall") }, effects = { Say("a first"), SetFlag("set", true), EmitEvent("c") } })
		On("a", { effects = { Say("a second") } })
		On("b", { effects = { Say("stopped") } })
		On("c", { effects = { Say("unreached") } })`)
	assert.Equal(t, "a first\na second\nb saw the old flag", play(g, "test"))
}

func TestCopiesStackAndExitsAreOneWay(t *testing.T) {
	g := start(t, `Item "coin" { location = "hall" }`+
		rule("mint", `GiveItem("coin"), GiveItem("coin"), GiveItem("coin"), RemoveItem("coin"), MoveEntity("coin", "cave")`)+
		rule("dig", `CloseExit("hall", "north"), OpenExit("hall", "hole", "cave")`))
	g.Do("mint")
	assert.Equal(t, []string{"coin", "coin"}, g.State().Inventory)
	assert.Empty(t, g.Things())
	assert.Contains(t, play(g, "dig", "n"), "You can't go that way.\nExits: hole.")
	assert.Contains(t, play(g, "go hole"), "You see: coin.\nExits: south.")
}

// ranked lists rules from the one that wins to the one that loses. Each steps
// aside once it has answered.
const ranked = `
	local function R(id, when)
		when.verb = "use"
		return Rule(id, when, { FlagNot(id) }, Then { Say(id), SetFlag(id, true) })
	end
	R("kind", { object_kind = "item" })
	R("later", {})
	R("priority", { priority = 9 })
	R("prop", { object_prop = { takeable = true }, target_prop = { shut = true } })
	R("object", { object = "key" })
	R("target", { target = "door" })
	Rule("both", When { verb = "use", object = "key", target = "door" }, { InRoom("hall"), FlagNot("both") }, Then { Say("both"), SetFlag("both", true) })
	local shared = R("target scope", {})
	Item "key" { location = "hall", rules = { R("object scope", { target = "door" }), shared } }
	Entity "door" { location = "hall", shut = true, rules = { shared } }
	Room "hall" { exits = { north = "cave" }, rules = { R("room scope", {}), shared } }
`

func TestRulesRankByScopeSpecificityPriorityAndOrder(t *testing.T) {
	want := []string{"room scope", "target scope", "object scope", "both", "target", "object", "prop", "priority", "kind", "later"}
	for _, padding := range []int{0, 50} { // Large scopes are indexed.
		g := start(t, ranked+fmt.Sprintf(`for i = 1, %d do Rule("pad" .. i, When { verb = "use", object = "pad" }, Then {}) end`, padding))
		for _, id := range want {
			assert.Equal(t, id, play(g, "use key on door"))
		}
	}
}

func TestTraceTellsWhyEachRuleWonOrLost(t *testing.T) {
	g := start(t, ranked+`On("flag_changed", { conditions = { InRoom("cave") } }) Rule("other", When { verb = "use", object = "x" }, Then {})`)
	g.SetTrace(true)
	assert.Contains(t, play(g, "use key on door"), `global rule "both" (test.lua:12) lost to "room scope", whose scope comes first`)
	do(g, "g", "g")
	trace := play(g, "g")
	for _, want := range []string{
		`player: verb "use", object "key", target "door"`,
		`lost: the condition FlagNot("room scope") fails`,
		`rule "both" (test.lua:12) won, with specificity 6 and priority 0`,
		`lost to "both" on specificity, 4 against 6`,
		`lost: its object does not match`,
		`effect SetFlag("both", true)`,
		`event flag_changed flag="both" value=true`,
		`is skipped: the condition InRoom("cave") fails`,
	} {
		assert.Contains(t, trace, want)
	}
	assert.Contains(t, play(g, "g", "g", "g", "g"), `lost to "priority" on priority, 0 against 9`)
	assert.Contains(t, play(g, "g"), `lost to "kind", which is defined earlier`)
}

func TestFallbacksGoFromObjectToRoomToTheEngine(t *testing.T) {
	g := start(t, `
		Entity "door" { location = "hall", fallbacks = { push = "door push", take = "door take", default = "door default" } }
		Entity "wall" { location = "hall" }
		Room "hall" { exits = { north = "cave" }, fallbacks = { push = "hall push", default = "hall default" } }`)
	assert.Equal(t, "door push\ndoor default\nhall push\nhall default\ndoor take\nYou can't take the wall.",
		play(g, "push door", "pull door", "push wall", "pull wall", "take door", "take wall"))
	g.Do("n")
	assert.Equal(t, "You can't do that.", play(g, "swim"))
}

func TestSayTemplates(t *testing.T) {
	g := start(t, `Item "key" { name = "iron key", description = "Says {verb}.", location = "hall" } NPC "bo" { location = "hall" }`+
		rule("give", `Say("{verb}|{object}|{target}|{object.name}|{object.description}|{target.name}|{player.location}|{player.inventory}|{room.description}")`))
	g.Do("take key")
	assert.Equal(t, "give|key|bo|iron key|Says {verb}.|bo|hall|iron key|A cold hall with a mossy fountain.", play(g, "offer iron to bo"))
}

func TestNamesMatchWholeByWordByIDOrByAlias(t *testing.T) {
	g := start(t, `
		Item "Old_Key" { name = "Rusty Iron Key", description = "old", location = "hall", aliases = { "Latch Opener" } }
		Item "iron" { name = "flat iron", description = "flat", location = "hall" }
		Item "ключ" { name = "Большой Ключ", description = "big", location = "hall" }`)
	for phrase, want := range map[string]string{
		"rusty iron key": "old", "RUSTY": "old", "old key": "old", "old_key": "old", "latch opener": "old", "iron": "flat", "БОЛЬШОЙ": "big",
	} {
		assert.Equal(t, want, play(g, "x "+phrase), phrase)
	}
}

func TestSceneryGetsAHarmlessReply(t *testing.T) {
	g := start(t, "")
	assert.Equal(t, "You see nothing special about the fountain.", play(g, "x stone fountain"))
	assert.Equal(t, "You can't take the fountain.", play(g, "take fountain"))
	assert.Equal(t, "You don't see any dragon here.", play(g, "x dragon"))
	assert.Equal(t, 4, g.Turn(), "the opening look and failed nouns are turns")
}

func TestTalking(t *testing.T) {
	g := start(t, `NPC "bo" { name = "Bo", location = "hall", topics = {
		a_secret = { text = "Psst.", requires = { FlagSet("met") } },
		hello = { text = "Hi, {object}.", effects = { SetFlag("met", true) } },
		weather = { text = "Wet." } } }`)
	assert.Equal(t, "Bo has nothing to say about that.\nYou can ask about: hello, weather.", play(g, "ask bo about a_secret"))
	assert.True(t, strings.HasPrefix(play(g, "talk to bo"), "Hi, {object}."))
	assert.True(t, strings.HasPrefix(play(g, "talk to bo"), "Psst."))
	assert.Equal(t, quest.Output{Kind: quest.Speech, Text: "Wet."}, g.Do("ask bo about weather")[0])
}

func TestDetailsJoinDescriptionsWhileTheyHold(t *testing.T) {
	g := start(t, `Room "hall" { description = "Bare.", details = { { requires = { HasItem("lamp") }, text = "Bright." } } }
		Item "lamp" { description = "Brass.", location = "hall", details = { { { HasItem("{object}") }, "Warm." } } }`)
	assert.Equal(t, "Hall\nBare.\nYou see: lamp.\nBrass.", play(g, "look", "x lamp"))
	g.Do("take lamp")
	assert.Equal(t, "Hall\nBare. Bright.\nBrass. Warm.", play(g, "look", "x lamp"))
}

func TestAfterRunsThatManyTurnsLaterEvenAcrossASave(t *testing.T) {
	adventure := load(t, `Item "fuse" { location = "hall" }`+
		rule("light", `After(2, { Say("The {object} pops."), EmitEvent("pop"), After(1, { SetProp("{object}", "name", "ash") }) })`)+
		`On("pop", { effects = { Say("Echo.") } })`)
	g, _ := adventure.NewGame(0)
	assert.NotContains(t, play(g, "light fuse", "hint", "help", "wait"), "pops")
	g = restore(t, adventure, save(t, g))
	assert.Equal(t, "Time passes.\nThe fuse pops.\nEcho.", play(g, "wait"))
	g.Do("wait")
	assert.Equal(t, "ash", g.Things()[0].Name)
}

func TestTimersThatMultiplyStayBounded(t *testing.T) {
	g := start(t, rule("light", `EmitEvent("tick")`)+
		`On("tick", { effects = { IncCounter("n", 1), After(0, { EmitEvent("tick") }), After(0, { EmitEvent("tick") }) } })`)
	g.Do("light")
	for range 40 {
		g.Do("wait")
	}
	assert.InDelta(t, 32_000, g.State().Counters["n"], 2000)
}

func TestEndings(t *testing.T) {
	for effect, want := range map[string]quest.Ending{
		`Win("Crowned in {player.location}.")`: {Kind: quest.Victory, Text: "Crowned in hall."},
		`SetFlag("game_over", true)`:           {Kind: quest.Ended, Text: "The story is over."},
		`Damage("player", 20)`:                 {Kind: quest.Defeat, Text: "You have died."},
	} {
		adventure := load(t, rule("finish", effect))
		g, _ := adventure.NewGame(0)
		g.Do("finish")
		assert.Equal(t, want, restore(t, adventure, save(t, g)).Ending())
		assert.Equal(t, want.Kind == quest.Victory, g.State().Won)
		g.Do("undo")
		assert.Equal(t, quest.Playing, g.Ending().Kind)
	}
}

func TestHintsGrowPlainerAndCostNoTurn(t *testing.T) {
	g := start(t, `Hint { requires = { InRoom("hall") }, texts = { "Explore.", "Go north." } } Hint { texts = { "Rest." } }`)
	assert.Equal(t, "Hint 1 of 2: Explore.", play(g, "hint"))
	for range 2 {
		assert.Equal(t, "Hint 1 of 2: Explore.\nHint 2 of 2: Go north.", play(g, "hint"))
	}
	assert.Equal(t, 1, g.Turn())
	assert.Contains(t, play(g, "n", "hint"), "Rest.")
}
