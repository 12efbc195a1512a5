//go:build !js

package scenes

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/assets"
	"trifuse/game"
	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

// denLua is a small adventure with a rat that is easily beaten and an ogre that is not.
const denLua = `
Game { title = "The Den", start = "den", player_stats = { hp = 9, max_hp = 9, attack = 9, defense = 1 } }
Room "den" { description = "A gong hangs here.", exits = { north = "porch" } }
Room "porch" { description = "Rain.", exits = { south = "den", up = "attic" } }
Room "attic" { description = "Dust.", exits = { down = "porch" } }
Item "red_key" { name = "red key", location = "den" }
Item "blue_key" { name = "blue key", location = "den" }
Enemy "ogre" { location = "den", stats = { hp = 99, max_hp = 99, attack = 50, defense = 1 } }
Rule("provoke", When { verb = "attack", object = "ogre" }, Then { StartCombat("ogre") })
Rule("gong", When { verb = "bang", object = "gong" }, Then { Say("Κύμβαλο. Гонг."), SetFlag("game_over", true) })
`

// startAdventure plays some Lua, and returns the file that holds it.
func startAdventure(t *testing.T, lua string) (g *harness.Game, file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "game.lua")
	require.NoError(t, os.WriteFile(file, []byte(lua), 0o600))
	g = harness.Start(t, "--adventure", filepath.Dir(file))
	g.Await("quest", 60)
	return g, file
}

func TestTheTideMillIsFinishedByTyping(t *testing.T) {
	script, err := fs.ReadFile(assets.Adventure("tide_mill"), "walkthrough.txt")
	require.NoError(t, err)
	g := harness.Start(t, "--seed", "40")
	g.Choose(input.Keyboard, "Adventure", "The Tide Mill")
	for line := range strings.Lines(string(script)) {
		if line[0] != '#' && line[0] != '/' {
			g.Enter(strings.TrimSpace(line))
		}
	}
	g.Await("victory", 60)
	assert.True(t, g.Sees("There will be bread."))
	g.AssertFits()
}

func TestTheTideMillIsFinishedByButtonsAlone(t *testing.T) {
	for name, device := range harness.Devices {
		t.Run(name, func(t *testing.T) {
			g := harness.Start(t, "--seed", "40")
			g.Choose(device, "Adventure", "The Tide Mill")
			if device == input.Keyboard {
				g.Press(ebiten.KeyTab)
			}
			g.Choose(device, "long boathook", "Take", "long boathook", "Use", "North", "oat cake", "Take", "Miller Oda", "Talk", "Wheel",
				"East", "Up", "Take", "Oil can", "Down", "oil can", "Use on", "Sluice winch", "Use", "Iron crank", "Use on", "Sluice winch",
				"Down", "Attack", "Attack", "Use", "Oat cake", "Attack")
			g.Await("loot", 400)
			g.Choose(device, "Continue", "More", "Push", "Paddles")
			g.Await("victory", 60)
			for _, cue := range []sound.Cue{sound.Take, sound.Footsteps, sound.Talk, sound.Door, sound.DieLand, sound.Slash, sound.Thud, sound.Heal, sound.Fanfare} {
				assert.Positive(t, g.Heard(cue), cue)
			}
		})
	}
}

func TestTheAdventureScreensFit(t *testing.T) {
	g := harness.Start(t)
	for _, step := range [][]string{
		{"Adventure"}, {"Add your own"}, {"Back", "How to play"}, {"Back", "The Lost Crown", "lantern", "Take", "North"},
		{"Examine"}, {"Cancel", "Map"}, {"Close", "Pause", "Saved games", "New save", "Done"},
	} {
		g.Click(step...)
		g.AssertFits()
	}
}

func TestAPhoneOpensTheBagAndWalksByTheMap(t *testing.T) {
	g, _ := startAdventure(t, denLua)
	g.Resize(360, 640)
	g.Choose(input.Finger, "Do", "Take", "Red key", "North", "Up", "Bag", "red key", "Drop", "Map", "Den")
	g.Until("walk", 120, func() bool { return g.Sees("> go south") })
	assert.True(t, g.Has("ogre"))
	g.Choose(input.Finger, "Bag")
	assert.True(t, g.Sees("Empty"))
	g.AssertFits()
}

func TestTheCommandLineCompletesRecallsAndAsksWhichOne(t *testing.T) {
	g, _ := startAdventure(t, denLua)
	g.Enter("take key")
	g.Click("Blue key")
	assert.Equal(t, "You take the blue key.", g.Message)
	g.Type("drop bl")
	g.Press(ebiten.KeyTab, ebiten.KeyEnter)
	assert.Equal(t, "You drop the blue key.", g.Message)
	g.Press(ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyEnter)
	assert.True(t, g.Has("Red key"))
}

func TestAPlainEndingShowsTheAuthorsWords(t *testing.T) {
	g, _ := startAdventure(t, denLua)
	g.Click("More", "Bang", "Gong")
	assert.Equal(t, "ending", g.Scene)
	assert.True(t, g.Sees("Κύμβαλο. Гонг."))
}

func TestEveryWayBackFromDeathWorks(t *testing.T) {
	g, _ := startAdventure(t, denLua)
	g.Click("Pause", "Saved games", "New save", "Done", "Close", "Resume")
	for _, way := range [][]string{{"Undo"}, {"Checkpoint"}, {"Load", "Save 1", "Load"}, {"Restart", "Restart"}} {
		g.Click("ogre", "Attack", "Attack") // The last skips the fatal blow's animation.
		require.Equal(t, "game-over", g.Scene)
		assert.True(t, g.Sees("You were slain by the ogre."))
		if way[0] == "Undo" {
			g.AssertFits()
		}
		g.Click(way...)
		assert.True(t, g.Scene == "quest" && g.Sees("9/9"), way)
	}
	g.Click("Pause", "Saved games", "Save 1", "Delete", "Delete")
	assert.False(t, g.Has("Save 1"))
}

func TestAFightResumesPaused(t *testing.T) {
	g := harness.Start(t, "--seed", "40")
	g.Click("Adventure", "The Tide Mill", "Bucket Crab", "Attack")
	g.Press(ebiten.KeyDigit2)
	require.Contains(t, g.Message, "You brace yourself")
	g = g.Restart()
	g.Click("Continue")
	assert.Equal(t, "pause", g.Scene)
	g.Click("Resume")
	assert.True(t, g.Scene == "combat" && g.Sees("Round 3"))
}

func TestTheGoblinFightShowsItsSum(t *testing.T) {
	g := harness.Start(t, "--scene", "combat")
	g.Click("Attack")
	g.Until("blow", 120, func() bool { return g.Heard(sound.Slash) > 0 })
	assert.Subset(t, g.Texts, []string{"Roll", "Attack", "Defense", "Damage", "Cave Goblin"})
	g.Resize(640, 360)
	g.AssertGolden("combat")
	g.AssertFits()
	g.Until("loot", 3000, func() bool {
		g.Press(ebiten.KeyDigit1)
		return g.Scene == "loot"
	})
	g.Wait(40)
	assert.True(t, g.Sees("+5 gold"))
	g.AssertFits()
}

func TestEditsAreReloadedAndMistakesShown(t *testing.T) {
	g, file := startAdventure(t, denLua)
	g.Enter("north")
	require.NoError(t, os.WriteFile(file, []byte(denLua+"Room {{"), 0o600))
	g.Await("mistakes", 90)
	assert.True(t, g.Sees("game.lua"))
	require.NoError(t, os.WriteFile(file, []byte(strings.Replace(denLua, "Rain.", "Snow falls.", 1)), 0o600))
	g.Await("quest", 90)
	assert.True(t, g.Sees("Snow falls."))
}

func TestABrokenAdventureIsAScreenWithAWayBack(t *testing.T) {
	data := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(data, "adventures", "Broken"), fstest.MapFS{"game.lua": {Data: []byte("Game {")}}))
	g := harness.Start(t, "--data", data)
	g.Click("Adventure", "Broken")
	assert.True(t, g.Scene == "problem" && g.Sees("game.lua"))
	g.Click("Back")
	assert.Equal(t, "adventures", g.Scene)
}

func TestTheShelfContinuesOrStartsAnew(t *testing.T) {
	g := harness.Start(t)
	g.Click("Adventure", "The Tide Mill", "North", "Pause", "Save and quit", "Adventure", "The Tide Mill", "Continue")
	assert.True(t, g.Has("Miller Oda"))
	g.Click("Pause", "Save and quit", "Adventure", "The Tide Mill", "Start anew", "Start anew")
	assert.True(t, g.Has("Bucket Crab"))
}

// encountersLua has a duel, an arena whose way out is one step away, and gear for each.
const encountersLua = `
Game { title = "The Yard", start = "yard", player_stats = { hp = 9, max_hp = 9, attack = 1, defense = 1 } }
Room "yard" { description = "Cobbles." }
Item "powder" { name = "powder keg", location = "yard", weapon = "Blast Powder", bonus = "radius" }
Duel "owl" { enemy = "Night Owl", target = 450, stake = 4 }
Arena "drain" { rules = "modern", goal = "escape", seconds = 60, stake = 2, map = "1>." }
Rule("deal", When { verb = "deal" }, Then { Say("The owl cuts."), StartDuel("owl") })
Rule("crawl", When { verb = "crawl" }, Then { StartArena("drain") })
On("arena_won", { effects = { Say("Daylight!") } })
`

func TestAnEncounterStatesItsTermsAndCanBeGivenUp(t *testing.T) {
	g, _ := startAdventure(t, encountersLua)
	g.Click("powder keg", "Take", "More", "Deal")
	for _, term := range []string{"The owl cuts.", "450", "costs *4* of your 9 health", "Powder keg"} {
		assert.True(t, g.Sees(term), term)
	}
	g.AssertFits()
	g.Click("Give up", "Give up")
	assert.True(t, g.Scene == "quest" && g.Sees("5/9"))
}

func TestAnArenaHandsItsResultToTheStory(t *testing.T) {
	g, _ := startAdventure(t, encountersLua)
	g.Click("More", "Crawl", "Begin", "Ready")
	g.Hold(ebiten.KeyD)
	g.Until("result", 600, func() bool { return g.Has("Continue") })
	g.Click("Continue")
	assert.True(t, g.Scene == "quest" && g.Sees("Daylight!"))
}

func TestADuelResumesPausedAndIsLostByGivingUp(t *testing.T) {
	g, _ := startAdventure(t, encountersLua)
	g.Click("More", "Deal", "Begin", "Skip")
	g.Await("cards", 300)
	g.Wait(60)
	g = g.Restart()
	g.Click("Continue")
	require.Equal(t, "pause", g.Scene)
	g.Click("Give up", "Give up")
	g.Until("result", 300, func() bool { return g.Has("Continue") })
	g.Click("Continue")
	assert.True(t, g.Scene == "quest" && g.Sees("5/9"))
}

func TestTheCampaignsEndLeadsToTheCredits(t *testing.T) {
	script, err := fs.ReadFile(assets.Adventure("lost_crown"), "walkthrough.txt")
	require.NoError(t, err)
	lines := slices.DeleteFunc(strings.Split(strings.TrimSpace(string(script)), "\n"), func(line string) bool { return strings.HasPrefix(line, "/expect") })
	g := harness.Start(t, "--data", savedCampaign(t, lines[:len(lines)-1]), "--scene", "campaign", "--seed", "0")
	g.Enter(lines[len(lines)-1])
	g.Click("Credits")
	assert.Equal(t, "credits", g.Scene)
}

func TestTheGoldButtonResumesTheCampaignWhereTheWindowClosed(t *testing.T) {
	for scene, c := range map[string]struct {
		walk    string
		presses []string
	}{
		"cards":  {"take lantern. n. w. play cat", []string{"Begin", "Skip"}},
		"arena":  {"take lantern. n. e. d. attack bugs", []string{"Begin", "Ready"}},
		"combat": {"take lantern. n. w. play cat\n/win\npull history. e. e. d. attack bugs\n/win\nuse oil. u. w. w. w", nil},
	} {
		t.Run(scene, func(t *testing.T) {
			g := harness.Start(t, "--data", savedCampaign(t, strings.Split(c.walk, "\n")))
			g.Click(append([]string{"The Lost Crown"}, c.presses...)...)
			g.Wait(200)
			g = g.Restart()
			require.True(t, g.Sees("Continue the campaign"))
			g.Click("The Lost Crown")
			assert.Equal(t, "pause", g.Scene)
			g.Click("Resume")
			assert.Equal(t, scene, g.Scene)
		})
	}
}

// savedCampaign returns a data folder in which the campaign has been given some commands, and its encounters granted.
func savedCampaign(t *testing.T, lines []string) string {
	t.Helper()
	data := t.TempDir()
	profile := game.OpenProfile(data)
	q, err := game.OpenQuest(profile, game.Campaign, game.QuestOptions{Autosave: true, Terminal: true})
	require.NoError(t, err)
	for _, line := range lines {
		q.Do(strings.Replace(line, "/auto", "/win", 1))
	}
	require.NoError(t, profile.Flush())
	return data
}
