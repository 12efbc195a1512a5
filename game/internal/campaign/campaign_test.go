package campaign_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
	"trifuse/entities/card"
	"trifuse/game/arena"
	"trifuse/game/internal/arenabot"
	"trifuse/game/internal/campaign"
	"trifuse/game/quest"
)

func load(source string) (*quest.Adventure, quest.Report) {
	return campaign.Load(fstest.MapFS{
		"game.lua": {Data: []byte(`Game { title = "T", start = "hall", player_stats = { hp = 9, max_hp = 9 } } Room "hall" {}`)},
		"more.lua": {Data: []byte("\n\n" + source)},
	})
}

// waiting starts the encounter "it" with the items "a" and "b" in hand.
func waiting(t *testing.T, source, start string) quest.Encounter {
	t.Helper()
	adventure, report := load(source + ` Rule("go", When { verb = "begin" }, Then { GiveItem("a"), GiveItem("b"), ` + start + `("it") })`)
	require.NoError(t, report.Err())
	game, _ := adventure.NewGame(1)
	game.Do("begin")
	encounter, ok := game.Waiting()
	require.True(t, ok)
	return encounter
}

func TestEachMistakeIsAnErrorAtItsLine(t *testing.T) {
	const (
		duel = `Duel "d" { enemy = "Junk Rat" } `
		goal = `defeat = { kind = "streak", count_matches = 3 }`
	)
	tests := map[string]struct{ source, want string }{
		"no enemy":        {`Duel "d" {}`, "needs an enemy"},
		"enemy":           {`Duel "d" { enemy = "Nite Owl" }`, "Night Owl"},
		"effect":          {`Duel "d" { enemy = { name = "X", effects = { { kind = "shufle" } }, ` + goal + ` } }`, `"shuffle"`},
		"defeat goal":     {`Duel "d" { enemy = { name = "X", defeat = { kind = "streek" } } }`, `"streak"`},
		"attributes":      {`Duel "d" { enemy = "Junk Rat", attributes = 9 }`, "attributes"},
		"clock":           {`Duel "d" { enemy = "Junk Rat", clock = 1e9 }`, "clock must be"},
		"weapon":          {duel + `Item "i" { weapon = "Blast Powdr" }`, "Blast Powder"},
		"bonus":           {duel + `Item "i" { bonus = "radios" }`, `"radius"`},
		"no map":          {`Arena "a" {}`, "needs a map"},
		"ragged map":      {`Arena "a" { map = "1.?\n.." }`, "in its map"},
		"modern item":     {`Arena "a" { map = "1k?" }`, "in its map"},
		"rules":           {`Arena "a" { map = "1.?", rules = "modren" }`, `"modern"`},
		"goal":            {`Arena "a" { map = "1.?", goal = "excape" }`, `"escape"`},
		"bot":             {`Arena "a" { map = "1.2", bots = { "eazy" } }`, `"easy"`},
		"too many bots":   {`Arena "a" { map = "1.2", bots = { "easy", "easy" } }`, "spawns"},
		"no way out":      {`Arena "a" { map = "1..", goal = "escape" }`, "way out"},
		"walled off":      {`Arena "a" { map = "1#>", goal = "escape" }`, "cannot be met"},
		"nobody to clear": {`Arena "a" { map = "1.." }`, "bug or a bot"},
		"nobody to fear":  {`Arena "a" { map = "1.?", goal = "survive", seconds = 9 }`, "needs a bot"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			adventure, report := load(tt.source)
			assert.Nil(t, adventure)
			require.Len(t, report.Errors, 1)
			assert.Equal(t, quest.Pos{File: "more.lua", Line: 3}, report.Errors[0].Pos)
			assert.Contains(t, report.Errors[0].Message, tt.want)
		})
	}
}

func TestOneMistakeDoesNotHideAnother(t *testing.T) {
	_, report := load(`Duel "d" { enemy = "Nobody", attributes = 9 }
		Arena "a" { rules = "x", goal = "y", bots = { "z" } }
		Room "attic" { exits = { up = "sky" } }`)
	assert.Len(t, report.Errors, 7)
}

func TestUnknownPicturesAreOnlyWarnings(t *testing.T) {
	adventure, report := load(`Item "i" { icon = "goblinn" }
		Duel "d" { enemy = { name = "X", icon = "ravenn", defeat = { kind = "streak", count_matches = 3 } } }`)
	require.NotNil(t, adventure)
	require.Len(t, report.Warnings, 2)
	assert.Contains(t, report.Warnings[0].Message, `"goblin"`)
	assert.Contains(t, report.Warnings[1].Message, `"raven"`)
}

func TestWeaponIsAnOrdinaryPropertyWithoutEncounters(t *testing.T) {
	_, report := load(`Item "sword" { weapon = "sharp", bonus = "shiny" }`)
	assert.NoError(t, report.Err())
}

func TestADuelGetsItsTermsAndOnlyWeapons(t *testing.T) {
	encounter := waiting(t, `Duel "it" { enemy = "night owl", target = 450, attributes = 4, clock = 90, stake = 2 }
		Item "a" { weapon = "Blast Powder" } Item "b" { bonus = "radius" }`, "StartDuel")

	setup := campaign.DuelSetup(encounter)
	assert.Equal(t, []int{450, 4}, []int{setup.Target, setup.Attributes})
	assert.Equal(t, 90*card.Second, setup.Clock)
	assert.Equal(t, encounter.Seed, setup.Seed)
	assert.Len(t, setup.Player.Weapons, 1)

	briefing := campaign.Brief(encounter)
	assert.Equal(t, "Score *450* in *90 s* against Night Owl.", briefing.Goal)
	assert.Equal(t, 2, briefing.Stake)
	require.Len(t, briefing.Gear, 1)
	assert.Equal(t, "a", briefing.Gear[0].Item)
}

func TestAnArenaGetsOnlyTheBonusesOfItsRules(t *testing.T) {
	encounter := waiting(t, `Arena "it" { map = "1..2", goal = "Survive", seconds = 30, bots = { "HARD" } }
		Item "a" { bonus = "kick" } Item "b" { bonus = "radius" }`, "StartArena")

	config, bots := campaign.ArenaSetup(encounter)
	assert.Equal(t, arena.Survive, config.Goal)
	assert.Equal(t, []entities.Bonus{entities.RadiusBonus}, config.Gear)
	assert.Equal(t, []arenabot.Level{arenabot.Hard}, bots)

	briefing := campaign.Brief(encounter)
	assert.Equal(t, "Stay alive for *30 s*.", briefing.Goal)
	assert.Len(t, briefing.Gear, 1)
}
