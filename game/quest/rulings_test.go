package quest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

// These are the points on which QuestCore is unclear, or on which we differ from it.

const (
	alwaysDefends = `behavior = { { action = "defend", weight = 1 } }`
	alwaysFlees   = `behavior = { { action = "flee", weight = 1 } }`
)

func problems(lua string) (errs, warnings string) {
	_, report := quest.Load(files("game.lua", stage, "test.lua", lua), quest.Options{})
	if err := report.Err(); err != nil {
		errs = err.Error()
	}
	for _, warning := range report.Warnings {
		warnings += warning.String() + "\n"
	}
	return errs, warnings
}

func TestAnEnemysGuardLastsUntilItsNextAction(t *testing.T) {
	g := startFight(t, 0, goblin(alwaysDefends)+rule("use", `SetFlag("tired", true)`)+
		`Rule("rest", When { verb = "defend", actor = "enemy" }, { FlagSet("tired") }, Then {})`)
	g.Do("defend")
	assert.True(t, enemy(t, g).Guarding)
	assert.Equal(t, 2, events[quest.Attacked](g.Do("attack"))[0].Guard)
	g.Do("use")
	assert.False(t, enemy(t, g).Guarding)
}

func TestLookingAroundInAFightIsFree(t *testing.T) {
	g := startFight(t, seedRolling(6), goblin("")+`Item "lamp" { location = "hall" }`)
	before := g.State()
	assert.Contains(t, play(g, "look"), "A cold hall")
	assert.Contains(t, play(g, "look goblin"), "It snarls.")
	assert.Contains(t, play(g, "i"), "carrying nothing")
	assert.Contains(t, play(g, "use lamp"), "can't see how to use")
	assert.Contains(t, play(g, "use moon"), "don't see any moon")
	assert.Contains(t, play(g, "run north"), "middle of a fight")
	assert.Equal(t, before, g.State())
	assert.True(t, events[quest.Fled](g.Do("run"))[0].Escaped)

	g = startFight(t, 0, goblin("")+rule("look", `Say("You stare.")`))
	assert.Len(t, events[quest.Attacked](g.Do("look")), 1, "a rule costs the turn")
}

func TestAFailedEscapeDrawsABehaviourButEarnsOneAttack(t *testing.T) {
	seed := seedRolling(2)
	roll := reference(seed)
	roll(6)
	roll(1)
	blows := events[quest.Attacked](startFight(t, seed, goblin(alwaysDefends)).Do("flee"))
	require.Len(t, blows, 1)
	assert.Equal(t, roll(6), blows[0].Roll)
}

func TestFleeingWithNowhereLeftReentersTheRoom(t *testing.T) {
	g := startFight(t, seedRolling(5), goblin("")+`On("room_entered", { effects = { IncCounter("entries", 1) } })`)
	g.Do("flee")
	assert.Equal(t, "hall", g.State().Location)
	assert.Equal(t, 1, g.State().Counters["entries"])
}

func TestFlagIsWithAStringTestsEventData(t *testing.T) {
	g := start(t, goblin("")+rule("smite", `Damage("goblin", 99)`)+`
		On("enemy_defeated", { conditions = { FlagIs("enemy", "goblin") }, effects = { SetFlag("right", true) } })
		On("enemy_defeated", { conditions = { FlagIs("enemy", "troll") }, effects = { SetFlag("wrong", true) } })`)
	g.Do("smite")
	assert.Equal(t, []string{"right"}, g.State().Flags)

	errs, _ := problems(`Rule("r", When { verb = "x" }, { FlagIs("enemy", "goblin") }, Then {})`)
	assert.Contains(t, errs, "test.lua:1: FlagIs(\"enemy\", \"goblin\") tests an event's data")
}

func TestDefenseZeroIsAnError(t *testing.T) {
	errs, _ := problems(goblin(`stats = { hp = 1, max_hp = 1, attack = 1, defense = 0 }`))
	assert.Equal(t, `test.lua:3: enemy "goblin" has defense = 0, but stats start at 1`, errs)
}

func TestHealthAboveTheMaximumIsKept(t *testing.T) {
	g := start(t, rule("drink", `SetStat("player", "hp", 30), Heal("player", 5)`))
	g.Do("drink")
	assert.Equal(t, 30, g.Hero().HP)
}

func TestAFledEnemyGoesNowhereAndComesBackWounded(t *testing.T) {
	g := startFight(t, 0, goblin(alwaysFlees+`, stats = { hp = 90, max_hp = 90, attack = 1, defense = 1 }`))
	hp := 90
	for g.State().InCombat {
		hp = events[quest.Damaged](g.Do("attack"))[0].HP
	}
	assert.Empty(t, g.Things())
	assert.Equal(t, 20, g.Hero().HP, "a failed escape wastes the enemy's turn")

	g.Do("n")
	out := g.Do("provoke")
	assert.Equal(t, hp, events[quest.FightStarted](out)[0].Fight.Enemy.HP)
	if g.State().InCombat {
		assert.Len(t, g.Things(), 1)
	}
}

func TestRoundsLootAndFlightHaveEvents(t *testing.T) {
	const handlers = `
		for _, event in ipairs { "enemy_fled", "entity_moved", "combat_ended" } do
			On(event, { effects = { Say("<" .. event .. ">") } })
		end
		On("combat_round_end", { conditions = { EventIs("round", 2) }, effects = { Say("<second>") } })
		On("loot_awarded", { conditions = { EventIs("gold", 5), EventIs("items", "ear"), HasItem("ear") }, effects = { Say("<paid>") } })`
	g := startFight(t, 0, lootItems+goblin(alwaysFlees)+handlers)
	assert.Contains(t, play(g, "defend", "defend", "defend"), "<combat_ended>\n<entity_moved>\n<enemy_fled>")

	g = startFight(t, 0, lootItems+goblin(lootTable)+handlers)
	assert.NotContains(t, play(g, "defend"), "<second>")
	assert.Contains(t, play(g, "defend"), "<second>")
	assert.Contains(t, play(g, "attack", "attack"), "<paid>")
}

func TestEveryKillPaysOnce(t *testing.T) {
	tests := map[string]string{
		"twice by a rule":     rule("use", `Damage("goblin", 99), Damage("goblin", 99), StartCombat("troll")`) + `Enemy "troll" { alive = false, hp = 1, max_hp = 1, attack = 1, defense = 1 }`,
		"by a handler":        rule("use", `EmitEvent("zap")`) + `On("zap", { effects = { Damage("goblin", 99) } })`,
		"in its own turn":     rule("use", "") + rule("attack", `Damage("goblin", 99)`),
		"at a round's end":    rule("use", "") + `On("combat_round_end", { effects = { Damage("goblin", 99) } })`,
		"by a timer":          rule("use", `After(0, { Damage("goblin", 99) })`),
		"and again when paid": rule("use", `Damage("goblin", 99)`) + `On("loot_awarded", { effects = { Damage("goblin", 99) } })`,
	}
	for name, lua := range tests {
		g := startFight(t, 0, goblin("loot = { gold = 5 }")+lua)
		do(g, "use", "use", "provoke")
		assert.Equal(t, 5, g.Hero().Gold, name)
		assert.False(t, g.State().InCombat, name)
	}
}

func TestNamesInReachBeatDistantIDs(t *testing.T) {
	g := start(t, `
		Item "key" { name = "gold key", location = "cave" }
		Item "spare" { name = "iron key", location = "hall" }
		Item "moon" { location = "cave", description = "Pale.", rules = { Rule("howl", When { verb = "greet" }, Then { Say("Awoo.") }) } }`)
	do(g, "take key", "take moon")
	assert.Equal(t, []string{"spare"}, g.State().Inventory)
	assert.NotContains(t, play(g, "examine moon"), "Pale.")
	assert.Equal(t, "Awoo.", play(g, "greet moon"))
}

func TestOneFailedNounLeavesTheOtherResolved(t *testing.T) {
	g := start(t, `Item "gold_coin" { name = "gold coin", location = "hall" }
		Rule("typed", When { verb = "throw", object = "gold", target = "fountain" }, Then { Say("as typed") })
		Rule("resolved", When { verb = "throw", object = "gold_coin", target = "fountain" }, Then { Say("resolved") })`)
	assert.Equal(t, "as typed\nresolved", play(g, "throw gold in fountain", "throw coin in fountain"))
}

func TestRulesCatchBothSidesUnlessTheyNameOne(t *testing.T) {
	for actor, want := range map[string]int{``: 2, `actor = "player"`: 1, `actor = "enemy"`: 1} {
		g := startFight(t, 0, goblin("")+`Rule("r", When { verb = "attack", `+actor+` }, Then { IncCounter("caught", 1) })`)
		g.Do("attack")
		assert.Equal(t, want, g.State().Counters["caught"], actor)
		assert.Equal(t, strings.Contains(actor, "enemy"), enemy(t, g).HP < 12, actor)
	}
}

func TestKindAndPropertyFiltersNeedTheirNoun(t *testing.T) {
	for _, filter := range []string{`object_kind = "item"`, `object_prop = { takeable = true }`, `target_prop = { takeable = true }`} {
		g := start(t, `Item "rope" { location = "hall" } Rule("r", When { verb = "tie", `+filter+` }, Then { IncCounter("n", 1) })`)
		do(g, "tie", "tie fountain to fountain", "tie rope to rope")
		assert.Equal(t, 1, g.State().Counters["n"], filter)
	}
}

func TestTemplatesWorkInEveryIDAndNameCounters(t *testing.T) {
	g := start(t, `Item "rope" { location = "hall" }
		Rule("r", When { verb = "throw" }, { Not(HasItem("{object}")) }, Then {
			SetProp("{object}", "name", "wet rope"), MoveEntity("{object}", "{target}"), MovePlayer("{target}"),
			IncCounter("score", 3), Say("{score} {unset} {unknown} {{score}}") })`+rule("count", `SetCounter("unset", 1)`))
	assert.Equal(t, "3 0 {unknown} {3}", play(g, "throw rope to cave"))
	assert.Equal(t, "wet rope", g.Things()[0].Name)
	g.Do("throw wet to moon")
	assert.Equal(t, "cave", g.State().Location, "a word that is no room moves nobody")
}

func TestSavesCarryTheSeed(t *testing.T) {
	adventure := load(t, "")
	g, _ := adventure.NewGame(8674665223082153551)
	assert.Equal(t, int64(8674665223082153551), restore(t, adventure, save(t, g)).Seed())
}

func TestThePositionCountsRedraws(t *testing.T) {
	// With a total just above 2^30, Intn throws about half of its draws away.
	adventure := load(t, goblin(`behavior = { { action = "defend", weight = 2^29 }, { action = "attack", weight = 2^29 + 1 } },
		stats = { hp = 9, max_hp = 9, attack = 1, defense = 1 }`))
	g, _, err := adventure.NewFight(1, "hall", "goblin")
	require.NoError(t, err)
	for range 8 {
		resumed := restore(t, adventure, save(t, g))
		require.Equal(t, g.Do("defend"), resumed.Do("defend"))
	}
}

func TestLoadingOnlyRedescribesAndKeepsValuesEqual(t *testing.T) {
	adventure := load(t, `Item "box" { location = "hall" }`+
		rule("look", `IncCounter("looks", 1)`)+
		rule("open", `SetProp("box", "n", 3), SetProp("box", "t", { 1, { a = 0.5, b = "<é>", c = {} }, 1e21 })`)+`
		Rule("r", When { verb = "test" }, { PropIs("box", "n", 3.0), PropIs("box", "t", { 1, { c = {}, b = "<é>", a = 1/2 }, 1e21 }) }, Then { Say("equal") })`)
	g, _ := adventure.NewGame(0)
	g.Do("open")
	resumed := restore(t, adventure, save(t, g))
	assert.Contains(t, textOf(resumed.Describe()), "A cold hall")
	assert.Equal(t, g.State(), resumed.State())
	assert.Equal(t, "equal", play(resumed, "test"))
}

func TestLuaRandomIsSeparateAndFixed(t *testing.T) {
	for range 2 {
		g := startFight(t, 0, goblin("")+rule("use", `Say(math.random(6) .. math.random(6) .. math.random(1, 6) .. math.random(6))`))
		out := g.Do("use")
		assert.Equal(t, "1125", out[0].Text)
		assert.Equal(t, 1, events[quest.Attacked](out)[0].Roll)
	}
}

func TestAnEngagingRuleStepsAsideOnceTheFightIsOn(t *testing.T) {
	g := start(t, goblin("")+`Rule("engage", When { verb = "attack", object = "goblin" }, Then { StartCombat("{object}") })`)
	do(g, "attack goblin", "attack goblin")
	assert.Equal(t, 7, enemy(t, g).HP)
}

func TestWithoutPlayerStatsThereAreNoFightsAndAnyDamageKills(t *testing.T) {
	g := start(t, `Game { title = "Calm", start = "hall" }`+goblin("")+rule("jump", `Damage("player", 1)`))
	g.Do("provoke")
	assert.False(t, g.State().InCombat)
	assert.False(t, g.Hero().HasStats)
	g.Do("jump")
	assert.Equal(t, quest.Defeat, g.Ending().Kind)
}

func TestInputThatARuleTakesIsNeverReinterpreted(t *testing.T) {
	for line, when := range map[string]string{
		"take all":            `verb = "take", object = "all"`,
		"take it":             `verb = "take", object = "it"`,
		"go n":                `verb = "go", object = "n"`,
		"look lamp":           `verb = "look", object = "lamp"`,
		"eat salt and pepper": `verb = "eat", object = "salt and pepper"`,
		"greet dr. who":       `verb = "greet", object = "dr. who"`,
		"help":                `verb = "help"`,
		"undo":                `verb = "undo"`,
	} {
		g := start(t, `Item "lamp" { location = "hall" } Rule("r", When { `+when+` }, Then { Say("the rule") })`)
		g.Do("x lamp")
		assert.Equal(t, "the rule", play(g, line), line)
	}
}
