package quest_test

import (
	"fmt"
	"math/rand"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

// reference rolls the dice that a game with the seed must roll.
func reference(seed int64) func(sides int) int {
	generator := rand.New(rand.NewSource(seed))
	return func(sides int) int { return generator.Intn(sides) + 1 }
}

// seedRolling returns the first seed whose first d6 is the given one.
func seedRolling(first int) int64 {
	seed := int64(0)
	for reference(seed)(6) != first {
		seed++
	}
	return seed
}

func TestSeedZeroRollsTheKnownDice(t *testing.T) {
	g := startFight(t, 0, goblin(`stats = { hp = 99, max_hp = 99, attack = 1, defense = 1 }`))
	var rolls []int
	for _, blow := range events[quest.Attacked](do(g, "attack", "attack", "attack", "attack")) {
		rolls = append(rolls, blow.Roll)
	}
	assert.Equal(t, []int{1, 1, 2, 5, 6, 5, 2, 6}, rolls)
}

func TestDamageCalc_Formula(t *testing.T) {
	for _, tt := range []struct{ roll, defense, want int }{{1, 1, 5}, {4, 1, 8}, {6, 1, 10}, {3, 5, 3}, {6, 10, 1}} {
		stats := fmt.Sprintf("stats = { hp = 12, max_hp = 12, attack = 1, defense = %d }", tt.defense)
		g := startFight(t, seedRolling(tt.roll), goblin(stats))
		blow := events[quest.Attacked](g.Do("attack"))[0]
		assert.Equal(t, quest.Attacked{Attacker: quest.HeroID, Defender: "goblin", Roll: tt.roll, Attack: 5, Defense: tt.defense, Damage: tt.want}, blow)
		assert.Equal(t, 12-tt.want, enemy(t, g).HP)
	}
}

func TestDamageCalc_MinimumOne(t *testing.T) {
	g := startFight(t, 0, goblin(`stats = { hp = 12, max_hp = 12, attack = 1, defense = 50 }`))
	assert.Contains(t, play(g, "attack"), "You roll 1: 1 + 5 attack - 50 defense = -44, raised to 1 damage.")
	assert.Equal(t, 11, enemy(t, g).HP)
}

func TestDefendBonus(t *testing.T) {
	g := startFight(t, seedRolling(6), goblin(""))
	out := g.Do("defend")
	assert.Equal(t, []quest.Guarded{{Fighter: quest.HeroID, Defense: 2, Bonus: 2}}, events[quest.Guarded](out))
	assert.Equal(t, 20-(6+4-2-2), g.Hero().HP)
	assert.Zero(t, events[quest.Attacked](g.Do("attack"))[1].Guard, "the guard lasts one round")
}

func TestEnemyAI_WeightedSelect(t *testing.T) {
	lua := goblin(`behavior = { { action = "attack", weight = 70 }, { action = "defend", weight = 20 }, { action = "flee", weight = 10 } }`) +
		rule("use", `Say("")`)
	for _, verb := range []string{"attack", "defend", "flee"} {
		lua += rule(verb, `Say("{verb}")`)
	}
	g, roll := startFight(t, 42, lua), reference(42)
	seen := map[string]bool{}
	for range 60 {
		want := "flee"
		if draw := roll(100); draw <= 70 {
			want = "attack"
		} else if draw <= 90 {
			want = "defend"
		}
		seen[want] = true
		assert.Equal(t, want, g.Do("use")[0].Text)
	}
	assert.Len(t, seen, 3)
}

const lootTable = `loot = { items = { { id = "ear", chance = 100 }, { id = "blade", chance = 50 } }, gold = 5 }`

const lootItems = `Item "ear" {} Item "blade" { name = "rusty blade" } `

func TestLootDrop_Deterministic(t *testing.T) {
	adventure := load(t, lootItems+goblin(lootTable)+rule("smite", `Damage("goblin", 99)`))
	for seed := range int64(20) {
		g, _ := adventure.NewGame(seed)
		g.Do("smite")
		roll, want := reference(seed), []string{"ear"}
		if roll(100); roll(100) <= 50 {
			want = []string{"blade", "ear"}
		}
		assert.Equal(t, want, g.State().Inventory)
		assert.Equal(t, 5, g.Hero().Gold)
	}
}

func TestStartCombat(t *testing.T) {
	g := start(t, goblin("")+`On("combat_started", { conditions = { EventIs("enemy", "goblin") }, effects = { Say("En garde.") } })`)
	out := g.Do("provoke")
	started := events[quest.FightStarted](out)[0].Fight
	assert.Equal(t, quest.Fighter{ID: "goblin", Name: "Cave Goblin", Hue: quest.Ember, HP: 12, MaxHP: 12, Attack: 4, Defense: 1}, started.Enemy)
	assert.Zero(t, started.Round)
	assert.Contains(t, textOf(out), "En garde.")
	assert.Equal(t, 17, g.Hero().HP, "the enemy acts in the turn that starts the fight")
	assert.Equal(t, quest.Output{Kind: quest.Prompt, Text: "What do you do? (attack, defend, use <item>, flee)"}, out[len(out)-1])
}

func TestEndCombat(t *testing.T) {
	g := startFight(t, 0, goblin("")+rule("use", "EndCombat()")+`On("combat_ended", { effects = { Say("Peace.") } })`)
	g.Do("attack")
	assert.Equal(t, "Peace.", play(g, "use"))
	assert.Contains(t, save(t, g), `"combat":{"active":false,"enemy_id":"","round_count":0,"defending":false}`)
	assert.Equal(t, []quest.Finished{{Kind: quest.CombatKind, ID: "goblin"}}, g.State().Encounters)
	g.Do("provoke")
	assert.Equal(t, 7, enemy(t, g).HP, "wounds persist")
}

func TestDamageEffect_EnemyDeath(t *testing.T) {
	g := startFight(t, 0, lootItems+goblin(lootTable)+rule("use", `Damage("goblin", 30)`)+`
		for _, event in ipairs { "loot_awarded", "combat_ended", "enemy_defeated", "entity_damaged", "item_taken" } do
			On(event, { effects = { Say("<" .. event .. ">") } })
		end`)
	out := g.Do("use")
	assert.Regexp(t, `(?s)Cave Goblin is defeated.*<entity_damaged>\n<enemy_defeated>\n<combat_ended>.*5 gold.*<loot_awarded>$`, textOf(out))
	assert.NotContains(t, textOf(out), "<item_taken>")
	assert.Equal(t, []quest.Damaged{{Target: "goblin", Amount: 30, HP: 0, MaxHP: 12}}, events[quest.Damaged](out))
	assert.False(t, g.State().InCombat)
	assert.True(t, g.Things()[0].Dead, "the body stays")
}

func TestDamageEffect_PlayerDeath(t *testing.T) {
	g := start(t, rule("jump", `Damage("player", 25)`)+`On("player_defeated", { effects = { Say("Splat.") } })`)
	assert.Equal(t, "You have died.\nSplat.", play(g, "jump"))
	assert.Equal(t, quest.Defeat, g.Ending().Kind)
	assert.Zero(t, g.Hero().HP)
}

func TestHealEffect_ClampToMax(t *testing.T) {
	g := start(t, rule("jump", `Damage("player", 10)`)+rule("sleep", `Heal("player", 7)`))
	do(g, "jump", "sleep")
	assert.Equal(t, 17, g.Hero().HP)
	assert.Equal(t, []quest.Healed{{Target: quest.HeroID, Amount: 3, HP: 20, MaxHP: 20}}, events[quest.Healed](g.Do("sleep")))
}

func TestCombatConditions(t *testing.T) {
	tests := map[string]struct{ calm, fighting bool }{
		`InCombat()`:                    {false, true},
		`InCombatWith("goblin")`:        {false, true},
		`InCombatWith("troll")`:         {false, false},
		`StatGt("goblin", "hp", 11)`:    {true, true},
		`StatGt("goblin", "hp", 12)`:    {false, false},
		`StatLt("player", "hp", 20)`:    {false, true},
		`StatLt("player", "luck", 5)`:   {false, false},
		`StatGt("goblin", "luck", -5)`:  {false, false},
		`StatGt("goblin", "name", -5)`:  {false, false},
		`StatLt("player", "hp", 20.99)`: {false, true},
	}
	for condition, want := range tests {
		g := start(t, goblin("")+`Rule("test", When { verb = "look" }, { `+condition+` }, Then { Say("holds") })`)
		assert.Equal(t, want.calm, g.Do("look")[0].Text == "holds", condition)
		g.Do("provoke")
		assert.Equal(t, want.fighting, g.Do("look")[0].Text == "holds", condition)
	}
}

func TestCombatCommandRestriction(t *testing.T) {
	g := startFight(t, 0, goblin("")+`Item "lamp" { location = "hall" }`+rule("dance", `SetFlag("danced", true)`))
	before := g.State()
	for _, line := range []string{"north", "go n", "take lamp", "take all", "examine goblin", "talk to goblin", "wait", "dance", "xyzzy"} {
		assert.Contains(t, play(g, line), "You're in the middle of a fight!", line)
	}
	assert.Equal(t, before, g.State())
}

func TestFleeSuccess(t *testing.T) {
	g := startFight(t, seedRolling(4), goblin(""))
	assert.Equal(t, []quest.Fled{{Fighter: quest.HeroID, Roll: 4, Needed: 4, Escaped: true}}, events[quest.Fled](g.Do("flee")))
	assert.False(t, g.State().InCombat)
	assert.Equal(t, 20, g.Hero().HP)
}

func TestFleeFail(t *testing.T) {
	g := startFight(t, seedRolling(3), goblin(""))
	assert.Contains(t, play(g, "flee"), "You roll 3 to flee, needing 4 or more: no escape!")
	assert.True(t, g.State().InCombat)
	assert.Less(t, g.Hero().HP, 20)
}

const ambush = `On("room_entered", { conditions = { InRoom("cave") }, effects = { StartCombat("goblin") } })`

func TestCombatEncounter_FullSequence(t *testing.T) {
	g := start(t, lootItems+goblin(`location = "cave", `+lootTable)+ambush)
	// The goblin rolls 1, 2 and the hero 1, 5.
	transcript := play(g, "n", "attack", "attack")
	assert.Contains(t, transcript, "The Cave Goblin rolls 2: 2 + 4 attack - 2 defense = 4 damage.")
	state := g.State()
	assert.Equal(t, 13, state.Stats["hp"])
	assert.Contains(t, state.Inventory, "ear")
	assert.Equal(t, map[string]int{"gold": 5}, state.Counters)
	assert.Equal(t, []quest.Finished{{Kind: quest.CombatKind, ID: "goblin", Won: true}}, state.Encounters)
	assert.NotContains(t, play(g, "s", "n"), "You face", "the dead do not ambush")
}

func TestCombatEncounter_PlayerDeath(t *testing.T) {
	g := start(t, goblin(`stats = { hp = 50, max_hp = 50, attack = 12, defense = 1 }`)+ambush)
	assert.Contains(t, play(g, "n", "attack"), "You were slain by the Cave Goblin.")
	assert.Equal(t, quest.Ending{Kind: quest.Defeat, Text: "You were slain by the Cave Goblin."}, g.Ending())
	before := save(t, g)
	assert.Contains(t, play(g, "s", "attack", "take all", "g"), "The game is over.")
	assert.Equal(t, before, save(t, g))
}

func TestCombatEncounter_Flee(t *testing.T) {
	g := start(t, goblin("")+ambush)
	out := do(g, "n", "flee", "flee") // The second try rolls 5.
	assert.Equal(t, []quest.Moved{{From: "hall", To: "cave", Direction: "north"}, {From: "cave", To: "hall", Direction: "south"}}, events[quest.Moved](out))
	assert.Equal(t, "hall", g.State().Location)
	assert.Equal(t, []quest.Finished{{Kind: quest.CombatKind, ID: "goblin"}}, g.State().Encounters)
}

func TestCombatSaveLoad_MidCombat(t *testing.T) {
	adventure := tideMill(t)
	for _, name := range caseNames {
		p := readCase(t, name)
		for cut := range p.lines {
			g, _ := adventure.NewGame(p.Seed)
			do(g, p.lines[:cut]...)
			resumed := restore(t, adventure, save(t, g))
			require.Equal(t, do(g, p.lines[cut:]...), do(resumed, p.lines[cut:]...), "%s, saved after %d lines", name, cut)
			require.Equal(t, save(t, g), save(t, resumed))
		}
	}
}

func TestCombatReplay(t *testing.T) {
	adventure, p := tideMill(t), readCase(t, "win")
	g, opening := adventure.NewGame(p.Seed)
	want := textOf(opening)
	for _, line := range p.lines[:len(p.lines)-1] { // The last comes after the ending.
		want += "\n" + line + "\n" + play(g, line)
	}
	replayed, out := adventure.Replay(p.Seed, g.Log())
	assert.Equal(t, want, textOf(out))
	assert.Equal(t, save(t, g), save(t, replayed))
}

func TestAuthorOverride_CustomDamage(t *testing.T) {
	g := startFight(t, 0, goblin("")+`Rule("smite", When { verb = "attack", object = "goblin" }, Then { Damage("{object}", 2) })`)
	blows := events[quest.Attacked](g.Do("attack"))
	assert.Equal(t, 10, enemy(t, g).HP)
	require.Len(t, blows, 1)
	assert.Equal(t, "goblin", blows[0].Attacker)
}

func TestAHandlerCanBringTheHeroBack(t *testing.T) {
	g := start(t, rule("jump", `Damage("player", 99)`)+
		`On("player_defeated", { effects = { SetFlag("game_over", false), Heal("player", 5) } })`)
	g.Do("jump")
	assert.Equal(t, quest.Ending{}, g.Ending())
	assert.Contains(t, play(g, "n"), "dripping")
}

func TestHugeStatsDoNotWrapAround(t *testing.T) {
	g := startFight(t, 0, goblin("")+rule("use", `SetStat("player", "attack", 1e300), IncCounter("n", 1e300), IncCounter("n", 1e300)`))
	do(g, "use", "attack")
	assert.True(t, g.Things()[0].Dead)
	assert.Positive(t, g.State().Counters["n"])
}
