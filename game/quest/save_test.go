package quest_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func TestASaveInQuestCoresShapeLoads(t *testing.T) {
	windows := "\uFEFF" + strings.ReplaceAll(readFile(t, "questcore_save.json"), "\n", "\r\n")
	g := restore(t, tideMill(t), windows)
	fight, _ := g.Fight()
	assert.Equal(t, 2, fight.Round)
	assert.Equal(t, 13, fight.Enemy.HP)
	assert.Equal(t, 14, g.Turn())

	out := g.Do("flee")
	assert.Equal(t, 5, events[quest.Fled](out)[0].Roll, "the fourth die of seed 0")
	assert.Contains(t, textOf(out), "You see: Miller Oda, sluice winch.\nExits: down, west.")
}

// everything uses each part of the save format.
const everything = encounters + `
Hint { texts = { "One.", "Two.", "Three." } }
Rule("dig", When { verb = "dig" }, Then {
  OpenExit("hall", "down", "cave"), CloseExit("hall", "north"), SetProp("keg", "marks", { 1, "x" }), SetFlag("dug", true),
  After(9, { Say("The {object} caves in."), SetFlag("caved", true) }) })
`

func TestASaveOfFormat1Opens(t *testing.T) {
	adventure := load(t, everything+goblin(""))
	g, _ := adventure.NewGame(7)
	do(g, "hint", "take keg", "dig hole", "duel")
	finish(t, g, quest.Result{Won: true, Gold: 3})
	do(g, "d", "provoke", "use")

	stored := restore(t, adventure, readFile(t, "save_format1.json"))
	assert.Equal(t, g.State(), stored.State())
	assert.Equal(t, g.Map(), stored.Map())
	assert.Equal(t, save(t, g), save(t, stored))
}

func TestBadSavesAreRefusedWithTheReason(t *testing.T) {
	adventure, good := tideMill(t), readFile(t, "questcore_save.json")
	edit := func(from, to string) string {
		require.Contains(t, good, from)
		return strings.Replace(good, from, to, 1)
	}
	add := func(field string) string { return edit(`"turn"`, field+`, "turn"`) }
	for _, tt := range []struct{ save, want string }{
		{"", "empty"},
		{" \n", "empty"},
		{good[:len(good)/2], "cut short"},
		{"{}", "not an adventure's save"},
		{"null", "not an adventure's save"},
		{"[1]", "not an adventure's save"},
		{"hello", "damaged"},
		{good + "}", "damaged"},
		{strings.Repeat("[", 1<<20), "damaged"},
		{good + strings.Repeat(" ", 64<<20), "limit of 64 MB"},
		{edit("The Tide Mill", "Other"), "another adventure"},
		{add(`"format": 2, "flags": []`), "newer version"},
		{edit(`"rng_position": 3`, `"rng_position": -1`), "rng_position"},
		{edit(`"rng_position": 3`, `"rng_position": 10000001`), "rng_position"},
		{edit(`"rng_position": 3`, `"rng_position": 1e30`), "rng_position"},
		{edit(`"turn": 14`, `"turn": -1`), "turn"},
		{edit(`"Location": "pit"`, `"Location": "moon"`), `"moon", which is no room`},
		{edit(`"Location": "mill"`, `"Location": "moon"`), "location of miller"},
		{edit(`"PreviousLocation": "mill"`, `"PreviousLocation": "moon"`), "previous location"},
		{edit(`"exit:down": "pit"`, `"exit:down": "moon"`), "exit of mill"},
		{edit(`["crank"]`, `["moon"]`), "inventory"},
		{edit(`"winch": {`, `"moon": {`), "entity_state"},
		{edit(`"EnemyID": "eel"`, `"EnemyID": "miller"`), "no enemy"},
		{edit(`"RoundCount": 2`, `"RoundCount": -2`), "round_count"},
		{add(`"waiting": [{"kind": "duel", "id": "moon"}]`), "not in the adventure"},
		{add(`"encounters": [{"kind": "chess"}]`), "no kind of encounter"},
		{add(`"timers": [{"effects": [{"type": "in_combat"}]}]`), "unknown effect"},
		{add(`"timers": [{"effects": [{"type": "move_player"}]}]`), "has no room"},
		{add(`"timers": [{"effects": [{"type": "give_item", "id": "moon"}]}]`), "no entity"},
	} {
		g, err := adventure.Restore([]byte(tt.save))
		assert.Nil(t, g)
		assert.ErrorContains(t, err, tt.want)
	}

	_, err := adventure.Restore([]byte(add(`"format": 2`)))
	require.ErrorIs(t, err, quest.ErrNewerSave)
	_, err = load(t, "").Restore([]byte(good))
	require.ErrorIs(t, err, quest.ErrForeignSave)
	restore(t, adventure, edit(`"rng_position": 3`, `"rng_position": 10000000, "session": {}`))
}

func TestNegativeHealthIsImpossibleUnlessARuleSetsIt(t *testing.T) {
	adventure := load(t, rule("sing", `SetStat("player", "hp", -4)`))
	g, _ := adventure.NewGame(0)
	do(g, "sing")
	assert.Equal(t, -4, restore(t, adventure, save(t, g)).State().Stats["hp"])

	_, err := load(t, "").Restore([]byte(save(t, g)))
	assert.ErrorContains(t, err, "impossible value: the player's hp is -4")
}

func TestSceneryThatARuleGivesSurvivesASave(t *testing.T) {
	adventure := load(t, rule("take", `GiveItem("{object}")`))
	g, _ := adventure.NewGame(0)
	do(g, "take moss", "take")
	assert.Equal(t, []string{"moss"}, restore(t, adventure, save(t, g)).State().Inventory)
}

func TestASnapshotIsNotChangedByLaterPlay(t *testing.T) {
	g := start(t, `Room "hall" { exits = { north = "cave", east = "yard" } } Room "yard" {}
		Hint { texts = { "One.", "Two." } }`+rule("sing", `SetFlag("sung", true), IncCounter("songs", 1), Damage("player", 1)`))
	do(g, "n", "s", "wait", "wait", "wait", "e")
	want, encode := save(t, g), g.Snapshot()
	do(g, "undo", "undo", "undo", "undo", "undo", "undo", "sing", "hint", "e")
	got, err := encode()
	require.NoError(t, err)
	assert.JSONEq(t, want, string(got))
}
