package quest_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

const stats = `stats = { hp = 1, max_hp = 1, attack = 1, defense = 1 }, ` + alwaysFlees

func TestErrors(t *testing.T) {
	tests := map[string]string{
		"\n\nRoom 'a' {{ x = }":                             `test.lua:3: syntax error near "}"`,
		"Room 'a' {\n":                                      `test.lua:1: syntax error at the end of the file`,
		"\nNope()":                                          `test.lua:2: attempt to call a non-function object`,
		"\nerror({})":                                       `test.lua:2: error raised with a table value`,
		"\nbreak":                                           `test.lua:2: no loop to break`,
		`Game { start = "hall", title = 5 }`:                `test.lua:1: Game needs a title`,
		`Game { title = "T" }`:                              `test.lua:1: Game needs a start room`,
		"Game { title = 'T',\n start = 'hal' }":             `test.lua:2: the start of Game is undefined room "hal"; did you mean "hall"?`,
		"Room 'a' {\n exits = {\n up = 'cvae' } }":          `test.lua:3: the exit up of room "a" leads to undefined room "cvae"; did you mean "cave"?`,
		rule("a", "") + rule("a", ""):                       `test.lua:2: duplicate rule id "a", first used at test.lua:1`,
		rule("a", "\n{ type = 'sya' }"):                     `test.lua:2: unknown effect type "sya"; did you mean "say"?`,
		rule("a", `FlagSet("x")`):                           `unknown effect type "flag_set": FlagSet belongs among the conditions`,
		rule("a", `{ Say("x") }`):                           `has no "type" field`,
		`On("x", { conditions = { Not { type = 1 } }})`:     `unknown condition type`,
		rule("a", "\nSay({})"):                              `test.lua:2: bad argument #1 to Say (string expected, got table)`,
		rule("a", `SetFlag("x")`):                           `bad argument #2 to SetFlag (boolean expected, got nil)`,
		rule("a", `Damage("player", "lots")`):               `bad argument #2 to Damage (number expected, got string)`,
		`Rule("a", When {})`:                                `bad argument #3 to Rule (table expected, got nil)`,
		`Rule("a", When { actor = "me" }, Then {})`:         `must be "player" or "enemy"`,
		`Hint { { EventIs("a", 1) }, { "x" } }`:             `works only in the conditions of On`,
		`Item "i" {}` + rule("a", `StartCombat("i")`):       `StartCombat needs an enemy`,
		`Duel "owl" {}` + rule("a", `StartDuel("owk")`):     `undefined duel "owk"; did you mean "owl"?`,
		`Duel "owl" {}` + rule("a", `StartArena("owl")`):    `undefined arena "owl"`,
		`Duel "owl" { stake = -1 }`:                         `cannot be negative`,
		`Duel "owl" { target = 0 }`:                         `target must be at least 1`,
		`Game { title = "T", start = "hall" } Arena "a" {}`: `no player_stats`,

		`Enemy "e" { stats = { hp = 1, max_hp = 1, attack = 1 } }`:                      `missing the stat "defense"`,
		goblin(`behavior = { { action = "dance", weight = 1 } }`):                       `must be attack, defend or flee`,
		goblin(`behavior = { { action = "flee", weight = 0.5 } }`):                      `weights start at 1`,
		goblin(`behavior = { { "flee", 2^62 }, { "attack", 2^62 } }`):                   `overflow`,
		goblin(`loot = { items = { { id = "goblin", chance = 101 } } }`):                `must be from 1 to 100`,
		goblin(`loot = { items = { { id = "goblin" } } }`):                              `must be from 1 to 100`,
		goblin(`loot = { items = { { id = "moon", chance = 1 } } }`):                    `undefined entity "moon"`,
		`NPC "n" { topics = { t = { effects = { After(1, { GiveItem("moon") }) } } } }`: `GiveItem names undefined entity "moon"`,
	}
	for _, call := range []string{
		`GiveItem("moon")`, `RemoveItem("moon")`, `SetProp("moon", "p", 1)`, `MoveEntity("moon", "hall")`, `MovePlayer("moon")`,
		`OpenExit("hall", "up", "moon")`, `OpenExit("moon", "up", "hall")`, `CloseExit("moon", "up")`, `StartDialogue("moon")`, `StartCombat("moon")`,
	} {
		tests[rule("a", call)] = `names undefined`
	}
	for _, call := range []string{`HasItem("moon")`, `Not(InRoom("moon"))`, `Or(PropIs("moon", "p", 1))`} {
		tests[`Room "a" { details = { { requires = { `+call+` }, text = "x" } } }`] = `names undefined`
	}
	for lua, want := range tests {
		errs, _ := problems(lua)
		assert.Contains(t, errs, want, lua)
		assert.NotContains(t, errs, "\n", "one mistake gives one error")
	}
}

func TestWarnings(t *testing.T) {
	for lua, want := range map[string]string{
		`Item "i" { location = "moon" }`:                             `location of "i" is undefined room "moon"`,
		goblin(""):                                                   `has no behavior`,
		`Rule("r", When {}, Then {})`:                                `has no verb`,
		rule("get", ""):                                              `"get" is an alias of "take"`,
		rule("pick up", ""):                                          `is read as "take"`,
		`Game { title = "T", start = "hall" }`:                       `Game is already defined at game.lua:2`,
		`Room "cave" {}`:                                             `room "cave" is already defined at game.lua:5`,
		`Item "i" {} NPC "i" {}`:                                     `entity "i" is already defined`,
		rule("a", `Heal("moon", 1)`):                                 `Heal names undefined entity "moon"`,
		`On("room_enterd", {})`:                                      `did you mean "room_entered"?`,
		"Item 'i' {\n descripton = 'x' }":                            `test.lua:2: unknown field "descripton"; did you mean "description"?`,
		`Item "i" { takable = false }`:                               `did you mean "takeable"?`,
		`Rule("r", When { verb = "a", objcet = "x" }, Then {})`:      `did you mean "object"?`,
		`On("room_entered", { effect = {} })`:                        `did you mean "effects"?`,
		`On("room_entered", { effects = Say("x") })`:                 `put it in braces`,
		`On("room_entered", { conditions = { EventIs("rom", 1) } })`: `carries only room`,
		`Hint { requires = { FlagSet("x") }, texts = { "t" } }`:      `the flag "x" is tested but never set`,
		`Room "a" { exits = { up = "a", down = "hall" } }`:           `nothing leads to room "a"`,
		`Room "a"`:                                       `has no table after it`,
		`Item "i" { hue = "puce" }`:                      `unknown hue "puce"`,
		`Item "i" { icon = "art/i.png" }`:                `is not a file in the adventure`,
		rule("a", `{ type = "give_item" }`):              `has no field "item"`,
		`Enemy "e" { ` + stats + ` }` + rule("flee", ""): `also catches the enemy's turn`,
		goblin(alwaysFlees + `, stats = { hp = 2, max_hp = 1, attack = 1, defense = 1 }`): `above its max_hp`,
	} {
		errs, warnings := problems(lua)
		assert.Empty(t, errs, lua)
		assert.Contains(t, warnings, want, lua)
		assert.Equal(t, 1, strings.Count(warnings, "\n"), warnings)
	}
	_, warnings := problems(`Game { title = "T", start = "hall" } Enemy "e" { ` + stats + ` }`)
	assert.Contains(t, warnings, "no player_stats")
}

func TestSoundAdventuresGetNoWarning(t *testing.T) {
	for _, lua := range []string{
		`Room "a" {} Room "b" {}` + rule("a", `MovePlayer("a"), OpenExit("a", "up", "b")`),
		`Item "i" { iron = true }` + rule("a", `SetProp("i", "iron", false)`),
		`Item "i" { name = "n", game = "chess" }`,
		`Enemy "e" { ` + stats + ` } Rule("r", When { verb = "flee" }, { Not(InCombat()) }, Then {})`,
		rule("attack", `GiveItem("{object}"), EmitEvent("own")`) + `On("own", { conditions = { FlagNot("game_over") } })`,
	} {
		errs, warnings := problems(lua)
		assert.Empty(t, errs+warnings, lua)
	}
	_, report := quest.Load(os.DirFS("testdata/cases/tide_mill"), quest.Options{})
	assert.Equal(t, []quest.Problem{{Pos: quest.Pos{File: "cast.lua", Line: 38}, Message: `enemy "crab" has no behavior, so it always attacks`}}, report.Warnings)
	assert.Equal(t, 5, report.Rooms)
}

func TestPicturesAreCheckedAgainstTheBuiltInOnesAndTheFolder(t *testing.T) {
	_, report := quest.Load(files("art/a.png", "", "game.lua", stage+`Item "a" { icon = "art/a.png" } Item "b" { icon = "lantren" }
		Room "cave" { icon = "lantern", backdrop = "lantern" }`), quest.Options{Icons: []string{"lantern"}, Backdrops: []string{"cave"}})
	assert.Regexp(t, `^\[.*unknown icon "lantren".*did you mean "lantern".*already defined.*unknown backdrop "lantern"[^"]*\]$`, fmt.Sprint(report.Warnings))
}

func TestProblemsComeAllAtOnceSortedAndWithoutEchoes(t *testing.T) {
	_, report := quest.Load(files(
		"game.lua", stage+"Room 'x' { exits = { up = 'lost', down = 'moon' } }",
		"b.lua", "Say()\nSay(1)\nSay(nil)",
		"a.lua", "Room 'lost' {} }",
	), quest.Options{})
	var places []string
	for _, problem := range report.Errors {
		places = append(places, problem.Pos.String())
	}
	assert.Equal(t, []string{"a.lua:1", "b.lua:1", "b.lua:3", "game.lua:6"}, places)
}

func TestAFloodOfProblemsStaysBounded(t *testing.T) {
	errs, _ := problems(`Room "a" { exits = { up = ("x"):rep(1e7) } }`)
	assert.Less(t, len(errs), 1000)

	adventure, report := quest.Load(files("game.lua", stage+`for i = 1, 100100 do Room(i) end Item "i" {} Hint { { HasItem("moon") }, "x" }`), quest.Options{})
	assert.Nil(t, adventure)
	assert.Len(t, report.Errors, 1)
	assert.Contains(t, report.Warnings[0].Message, "only the first 100000 problems")
}

func TestAFolderWithoutAnAdventure(t *testing.T) {
	_, report := quest.Load(files("notes.txt", "", "sub/game.lua", stage, "._game.lua", "\x00"), quest.Options{})
	require.ErrorContains(t, report.Err(), "no Lua files")
	_, report = quest.Load(files("rooms.lua", ""), quest.Options{})
	require.ErrorContains(t, report.Err(), "rooms.lua:1: no Game")
	_, report = quest.Load(os.DirFS(t.TempDir()+"/missing"), quest.Options{})
	require.ErrorContains(t, report.Err(), "cannot read the adventure's folder")
}

func TestGameLuaRunsFirstAndTablesAreReadLast(t *testing.T) {
	adventure, report := quest.Load(files(
		"game.lua", `order = "game" about = { title = "T", start = "a" } Game(about) Room "a" { exits = "ignored", description = 5 }`,
		"a.lua", `order = order .. " a" about.intro = order`,
		"Z.lua", `order = order .. " Z"`,
	), quest.Options{})
	require.NoError(t, report.Err())
	_, out := adventure.NewGame(0)
	assert.Equal(t, "game Z a\nA", textOf(out))
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	const source = "Game { title = [[Café\r\nNoir]], start = 'a' }\r\nRoom 'a' {}  "
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(source)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, data := range []string{"\uFEFF" + source, string(wide), strings.Replace(source, "é", "\xe9", 1)} {
		adventure, report := quest.Load(files("game.lua", data), quest.Options{})
		require.NoError(t, report.Err())
		assert.Equal(t, "Café\nNoir", adventure.Info().Title)
	}
}

func TestTablesThatCannotBeHeldAreRefused(t *testing.T) {
	const nest = `local t = {} for i = 2, %d do t = { t } end Item "i" { deep = t }`
	for lua, want := range map[string]string{
		`local t = {} t.t = t Item "i" { t = t }`:                        "cyclic",
		`local t = { name = "i" } t[1] = t Item "i" { t = t }`:           "cyclic",
		`local t = {} t[1], t[2] = t, t Duel "d" { enemy = t }`:          "cyclic",
		`local c = { type = "not" } c.inner = c Hint { { c }, { "x" } }`: "cyclic",
		`local e = {} e[1] = After(1, e) On("x", { effects = e })`:       "cyclic",
		fmt.Sprintf(nest, 65): "limit of 64 deep",
		`local t = {} for i = 1, 60 do t = { t, t } end Item "i" { t = t }`:                 "memory limit",
		`local c = InCombat() for i = 1, 60 do c = Or(c, c) end Hint { { c }, { "x" } }`:    "memory limit",
		`local s, t = ("x"):rep(1e7), {} for i = 1, 1e3 do t[i] = s end Item "i" { t = t }`: "memory limit",
	} {
		errs, _ := problems(lua)
		assert.Contains(t, errs, want, lua)
		assert.True(t, strings.HasPrefix(errs, "test.lua:1: "), errs)
	}
	load(t, fmt.Sprintf(nest, 64)+` local Class = {} Class.__index = Class Item "j" (setmetatable({}, Class))`)
}

func TestAZipThatInflatesPastTheLimitIsRefused(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range []string{"game.lua", "more.lua"} {
		file, err := archive.Create(name)
		require.NoError(t, err)
		_, err = file.Write(bytes.Repeat([]byte(" "), 6<<20+1))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	fsys, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	require.NoError(t, err)

	_, report := quest.Load(fsys, quest.Options{})
	assert.EqualError(t, report.Err(), "more.lua: the Lua files are larger than the limit of 12 MB in all")
}

func TestAStatAndAnActionOfOneNameAreFoundOnTheirOwnLines(t *testing.T) {
	errs, _ := problems(`Enemy "e" {
		behavior = { { action = "attack", weight = 0 } },
		stats = { hp = 1, max_hp = 1, attack = 0, defense = 1 },
	}
	Enemy "f" {
		stats = { hp = 1, max_hp = 1, attack = 1, defense = 1 },
		behavior = { { action = "attack", weight = 0 } },
	}`)
	assert.Contains(t, errs, `test.lua:3: enemy "e" has attack = 0`)
	assert.Contains(t, errs, `test.lua:7: enemy "f" gives "attack" the weight 0`)
}

func TestConditionsThatAreNoTableAreAnError(t *testing.T) {
	errs, _ := problems(`Rule("r", When { verb = "pray" }, "lit", Then {})`)
	assert.Contains(t, errs, "bad argument #3 to Rule (table expected, got string)")
	load(t, `Rule("r", When { verb = "pray" }, nil, Then {}) Rule("s", When { verb = "pray" }, false, Then {})`)
}
