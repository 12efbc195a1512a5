package game_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/assets"
	"trifuse/game"
	"trifuse/game/internal/campaign"
	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

// walkthroughs maps each script to the flag of its ending.
var walkthroughs = map[string]string{"walkthrough.txt": "ending_beacon", "walkthrough_crown.txt": "ending_crown"}

func lostCrown(t *testing.T) (*quest.Adventure, quest.Report) {
	t.Helper()
	adventure, report := campaign.Load(assets.Adventure("lost_crown"))
	require.NoError(t, report.Err())
	return adventure, report
}

func walkthrough(t *testing.T, name string) string {
	t.Helper()
	script, err := fs.ReadFile(assets.Adventure("lost_crown"), name)
	require.NoError(t, err)
	return string(script)
}

// tour shows visit every position of both walkthroughs, with the command that
// comes next. To be quick, it grants the encounters.
func tour(t *testing.T, adventure *quest.Adventure, visit func(g *quest.Game, next string)) {
	t.Helper()
	const typicalPurse = 15
	for name := range walkthroughs {
		g, _ := adventure.NewGame(0)
		for _, line := range text.Lines(walkthrough(t, name)) {
			if _, waiting := g.Waiting(); waiting {
				_, err := g.Finish(quest.Result{Won: true, Gold: typicalPurse})
				require.NoError(t, err)
			}
			if line[0] != '/' {
				visit(g, line)
				g.Do(line)
			}
		}
		require.True(t, g.State().Won, name)
	}
}

// copyOf returns a game that can be played without disturbing g.
func copyOf(t *testing.T, adventure *quest.Adventure, g *quest.Game) *quest.Game {
	t.Helper()
	save, err := g.Save()
	require.NoError(t, err)
	restored, err := adventure.Restore(save)
	require.NoError(t, err)
	return restored
}

func wordsOfKind(outputs []quest.Output, kind quest.Kind) string {
	var paragraphs []string
	for _, output := range outputs {
		if output.Kind == kind {
			paragraphs = append(paragraphs, output.Text)
		}
	}
	return strings.Join(paragraphs, " ")
}

func TestCampaignHasNoErrorOrWarning(t *testing.T) {
	report := game.CheckAdventure(game.Campaign)
	assert.Empty(t, report.Errors)
	assert.Empty(t, report.Warnings)
}

func TestCampaignWalkthroughsReachBothEndings(t *testing.T) {
	_, report := lostCrown(t)
	won := map[quest.Finished]bool{}
	for name, ending := range walkthroughs {
		script := walkthrough(t, name)
		require.NotContains(t, script, "/win", "a bot must really play")
		q, err := game.OpenQuest(game.MemoryProfile(), game.Campaign, game.QuestOptions{Terminal: true})
		require.NoError(t, err)
		for number, line := range text.Lines(script) {
			require.NoError(t, q.Do(line).Unmet, "%s:%d", name, number)
		}
		state := q.Game().State()
		assert.True(t, state.Won, name)
		assert.Contains(t, state.Flags, ending, name)
		for _, finished := range state.Encounters {
			won[finished] = true
		}
	}
	for _, duel := range report.Duels {
		assert.Contains(t, won, quest.Finished{Kind: quest.DuelKind, ID: duel.ID, Won: true})
	}
	for _, arena := range report.Arenas {
		assert.Contains(t, won, quest.Finished{Kind: quest.ArenaKind, ID: arena.ID, Won: true})
	}
}

func TestCampaignIsFullSize(t *testing.T) {
	adventure, report := lostCrown(t)
	rooms, foes, talkers, goals := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}
	tour(t, adventure, func(g *quest.Game, _ string) {
		room := g.Room()
		rooms[room.ID] = true
		assert.NotEmpty(t, room.Icon, room.ID)
		assert.NotEmpty(t, room.Backdrop, room.ID)
		if fight, ok := g.Fight(); ok {
			foes[fight.Enemy.ID] = true
		}
		for _, thing := range g.Things() {
			assert.NotEmpty(t, thing.Icon, thing.ID)
			if len(g.Topics(thing.ID)) > 0 {
				talkers[thing.ID] = true
			}
		}
	})
	for _, arena := range report.Arenas {
		goals[arena.Goal] = true
	}

	assert.Len(t, rooms, report.Rooms, "the walkthroughs visit every room")
	assert.GreaterOrEqual(t, len(rooms), 25)
	assert.GreaterOrEqual(t, len(foes), 6)
	assert.GreaterOrEqual(t, len(talkers), 5)
	assert.GreaterOrEqual(t, len(report.Duels), 6)
	assert.GreaterOrEqual(t, len(report.Arenas), 6)
	assert.Equal(t, map[string]bool{"clear": true, "escape": true, "survive": true}, goals)
}

func TestCampaignPuzzlesAreSolvedOnTheWay(t *testing.T) {
	adventure, _ := lostCrown(t)
	unsolved := []string{
		"shelf_open", "lantern_lit", "bees_asleep", "has_witness", "cage_loaded", "barricade_down",
		"found_wick", "ferry_called", "warg_tangled", "helmet_off", "seal_melted", "ladder_down",
	}
	tour(t, adventure, func(g *quest.Game, _ string) {
		flags := g.State().Flags
		unsolved = slices.DeleteFunc(unsolved, func(flag string) bool { return slices.Contains(flags, flag) })
	})
	assert.Empty(t, unsolved)
}

// Every word of a room's description counts as a noun unless it is listed in
// testdata, so a new noun cannot be overlooked.
func TestCampaignRoomsAreBriefAndAllTheirNounsCanBeExamined(t *testing.T) {
	adventure, _ := lostCrown(t)
	list, err := os.ReadFile("testdata/campaign-plain-words.txt")
	require.NoError(t, err)
	var plain []string
	for _, line := range text.Lines(string(list)) {
		plain = append(plain, strings.Fields(line)...)
	}

	word, sentenceEnd := regexp.MustCompile(`[a-z][a-z-]+`), regexp.MustCompile(`[.!?]( |$)`)
	checked := map[string]bool{}
	tour(t, adventure, func(g *quest.Game, _ string) {
		description := wordsOfKind(g.Describe(), quest.Story)
		if _, fighting := g.Fight(); fighting || checked[description] {
			return
		}
		checked[description] = true
		assert.LessOrEqual(t, len(sentenceEnd.FindAllString(description, -1)), 3, description)
		g = copyOf(t, adventure, g)
		for _, noun := range word.FindAllString(strings.ToLower(description), -1) {
			if !slices.Contains(plain, noun) {
				reply := wordsOfKind(g.Do("examine "+noun), quest.Story)
				assert.True(t, reply != "" && !strings.Contains(reply, "nothing special"), "%s: examine %s", g.Room().ID, noun)
			}
		}
	})
}

// buttonCommands returns every command that a pointer could give.
func buttonCommands(g *quest.Game) []string {
	var commands []string
	for _, exit := range g.Room().Exits {
		commands = append(commands, exit.Command)
	}
	for _, action := range g.RoomActions() {
		commands = append(commands, action.Command)
	}
	for _, thing := range slices.Concat(g.Things(), g.Inventory(), g.Scenery()) {
		for _, action := range slices.Concat(g.Actions(thing), g.Topics(thing.ID)) {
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

func TestCampaignCanBePlayedByButtonsAlone(t *testing.T) {
	adventure, _ := lostCrown(t)
	previous := ""
	tour(t, adventure, func(g *quest.Game, next string) {
		step := g.Room().ID + ": " + next
		if step == previous {
			return // A second try.
		}
		previous = step
		save, err := g.Save()
		require.NoError(t, err)
		answer := func(command string) []quest.Output {
			trial, err := adventure.Restore(save)
			require.NoError(t, err)
			return trial.Do(command)
		}
		typed := answer(next)
		if typed[0].Kind == quest.Refusal {
			return // A blow to spare.
		}
		// Trying the commands that share the last word first saves most of the trials.
		last := next[strings.LastIndex(next, " ")+1:]
		commands := buttonCommands(g)
		likely := slices.DeleteFunc(slices.Clone(commands), func(c string) bool { return !strings.Contains(strings.ToLower(c), last) })
		same := func(command string) bool { return assert.ObjectsAreEqual(typed, answer(command)) }
		assert.True(t, slices.ContainsFunc(append(likely, commands...), same), "no button for %s", step)
	})
}

// A rule for a word that is not in sight becomes a button of the room, which
// would clutter it or give a puzzle away.
func TestCampaignHasNoStrayButtons(t *testing.T) {
	adventure, _ := lostCrown(t)
	stray := map[string]bool{}
	tour(t, adventure, func(g *quest.Game, _ string) {
		description := wordsOfKind(g.Describe(), quest.Story)
		for _, action := range g.RoomActions() {
			if _, noun, _ := strings.Cut(action.Command, " "); !strings.Contains(description, noun) {
				stray[g.Room().ID+": "+action.Command] = true
			}
		}
	})
	assert.Empty(t, stray)
}

func TestCampaignAnswersANewcomerInItsOwnWords(t *testing.T) {
	adventure, _ := lostCrown(t)
	g, _ := adventure.NewGame(0)
	for line := range strings.SplitSeq(`where am i, who am i, what do i do, find crown, map, health, yes, look up, look at ground,
		ask hob about the ladder, tell warden i am innocent, wind bucket, take water, x pike, run away, take lamp, show lantern to warden,
		n, talk to maud, ask maud about oil, ask maud about the plans, ask chancellor about thief, move carpet, x cushions, x crown,
		w, ask cat about crown, open desk, x ink, take cards, x draught,
		e, e, ask cook about cake, help cook, x ladle, refill lantern, go downstairs, d, go upstairs, throw bomb`, ",") {
		outputs := g.Do(strings.TrimSpace(line))
		assert.Empty(t, wordsOfKind(outputs, quest.Refusal), line)
		assert.NotContains(t, wordsOfKind(outputs, quest.Story), "nothing special", line)
	}
}
