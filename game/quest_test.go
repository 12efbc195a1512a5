package game

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/assets"
	"trifuse/game/arena"
	"trifuse/game/internal/bundle"
	"trifuse/game/quest"
)

const fairground = "testdata/fairground"

// asInWindow is how the window plays.
var asInWindow = QuestOptions{Resume: true, Autosave: true}

func openQuest(tb testing.TB, p *Profile, id string, options QuestOptions) *Quest {
	tb.Helper()
	q, err := OpenQuest(p, id, options)
	require.NoError(tb, err)
	return q
}

// typeLines plays the lines, and returns the text of the last reply.
func typeLines(q *Quest, lines ...string) string {
	var last Reply
	for _, line := range lines {
		last = q.Do(line)
	}
	return textOf(last.Outputs)
}

func textOf(outputs []quest.Output) string {
	var all strings.Builder
	for _, output := range outputs {
		all.WriteString(output.Text + "\n")
	}
	return all.String()
}

func TestAnAdventureResumesInMidFightWithItsTranscript(t *testing.T) {
	dir := t.TempDir()
	p := profileIn(t, dir)
	first := openQuest(t, p, fairground, asInWindow)
	typeLines(first, "take ticket", "north")
	require.NoError(t, p.Flush())

	later := profileIn(t, dir)
	last, ok := later.LastPlayed()
	require.True(t, ok)
	second := openQuest(t, later, last.Adventure, asInWindow)
	assert.Equal(t, first.Transcript(), second.Transcript())
	assert.Equal(t, typeLines(first, "attack"), typeLines(second, "attack"))
	assert.Equal(t, first.Game().State(), second.Game().State())
}

func TestEachAdventureHasItsOwnSaves(t *testing.T) {
	p := MemoryProfile()
	typeLines(openQuest(t, p, SampleAdventure, asInWindow), "north", "/save")

	// The same adventure from a folder stands for any that borrows a built-in's title.
	for _, other := range []string{fairground, "../assets/adventures/tide_mill"} {
		q := openQuest(t, p, other, asInWindow)
		assert.Equal(t, 1, q.Game().Turn())
		assert.Empty(t, q.Slots())
	}
	assert.Equal(t, "yard", openQuest(t, p, SampleAdventure, asInWindow).Game().Room().ID)
}

func TestAFinishedStoryIsNotContinued(t *testing.T) {
	p := MemoryProfile()
	typeLines(openQuest(t, p, fairground, asInWindow), "wait", "leave")
	_, offered := p.LastPlayed()
	assert.False(t, offered)
	assert.Equal(t, quest.Playing, openQuest(t, p, fairground, asInWindow).Game().Ending().Kind)
}

func TestWinningTheCampaignCountsOnce(t *testing.T) {
	walkthrough, err := fs.ReadFile(assets.Adventure("lost_crown"), "walkthrough.txt")
	require.NoError(t, err)
	p := MemoryProfile()
	q := openQuest(t, p, Campaign, QuestOptions{Autosave: true, Terminal: true})
	typeLines(q, strings.Split(strings.ReplaceAll(string(walkthrough), "/auto", "/win"), "\n")...)
	require.Equal(t, quest.Victory, q.Game().Ending().Kind)

	log := q.Game().Log()
	typeLines(q, "undo", log[len(log)-1])
	require.Equal(t, quest.Victory, q.Game().Ending().Kind)
	assert.Equal(t, 1, p.Count(CampaignsWon))
}

func TestTheGoblinFightLeavesTheCampaignAlone(t *testing.T) {
	p := MemoryProfile()
	q, err := OpenGoblinFight(p, 1)
	require.NoError(t, err)
	fight, ok := q.Game().Fight()
	require.True(t, ok)
	assert.Equal(t, "cave_goblin", fight.Enemy.ID)

	q.Do("attack")
	assert.False(t, p.store.Exists(q.autosaveDoc()))
}

func TestTheTranscriptStaysBounded(t *testing.T) {
	q := openQuest(t, MemoryProfile(), fairground, QuestOptions{})
	for range 3 * transcriptLength {
		q.Do("look")
	}
	assert.GreaterOrEqual(t, len(q.Transcript()), transcriptLength)
	assert.LessOrEqual(t, len(q.Transcript()), 2*transcriptLength)
}

func TestReloadReplaysTheCommandsAndKeepsTheLastGoodVersion(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(fairground)))
	q := openQuest(t, MemoryProfile(), dir, QuestOptions{Terminal: true})
	typeLines(q, "take ticket", "gamble", "/lose", "examine ticket")
	before := q.Game().State()
	reloadWith := func(source string) (bool, error) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "more.lua"), []byte(source), 0o600))
		return q.Reload()
	}

	reloaded, err := reloadWith(`Rule("x", When { verb = "examine" }, Then { Say("Admit one.") })`)
	require.NoError(t, err)
	assert.True(t, reloaded)
	assert.Equal(t, before, q.Game().State())
	assert.Contains(t, textOf(q.Transcript()), "examine ticket\nAdmit one.")

	_, err = reloadWith("\nRoom {{")
	require.ErrorContains(t, err, "more.lua:2")
	assert.Contains(t, typeLines(q, "x ticket"), "Admit one.")

	reloaded, err = q.Reload()
	require.NoError(t, err, "an error is given once")
	assert.False(t, reloaded)
}

func TestADroppedAdventureCanBeContinuedAndForgotten(t *testing.T) {
	zipped, err := bundle.Pack(os.DirFS(fairground))
	require.NoError(t, err)
	p := MemoryProfile()
	q, err := OpenDroppedQuest(p, fstest.MapFS{"fair.zip": {Data: zipped}}, asInWindow)
	require.NoError(t, err)
	q.Do("take ticket")

	last, _ := p.LastPlayed()
	assert.Contains(t, p.Adventures(), AdventureEntry{ID: last.Adventure, Name: "Fairground", Dropped: true})
	assert.Equal(t, q.Game().State(), openQuest(t, p, last.Adventure, asInWindow).Game().State())

	p.ForgetAdventure(last.Adventure)
	assert.Len(t, p.Adventures(), 1)
	_, offered := p.LastPlayed()
	assert.False(t, offered)
}

func TestABrokenDropIsNotKept(t *testing.T) {
	p := MemoryProfile()
	_, err := OpenDroppedQuest(p, fstest.MapFS{"game.lua": {Data: []byte("Game {")}}, asInWindow)
	require.ErrorContains(t, err, "game.lua:1")
	assert.Len(t, p.Adventures(), 1)
}

func TestAdventuresInTheDataFolderAreListedAndOpen(t *testing.T) {
	p := profileIn(t, t.TempDir())
	shelf := p.AdventureFolder()
	require.NoError(t, os.CopyFS(filepath.Join(shelf, "fair"), os.DirFS(fairground)))
	zipped, err := bundle.Pack(assets.Adventure("starter"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(shelf, "light.zip"), zipped, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(shelf, "notes.txt"), nil, 0o600))

	titles := map[string]string{}
	for _, entry := range p.Adventures() {
		titles[entry.Name] = openQuest(t, p, entry.ID, QuestOptions{}).Info().Title
	}
	assert.Equal(t, map[string]string{"The Tide Mill": "The Tide Mill", "fair": "Fairground", "light": "The Dark Lighthouse"}, titles)
}

func TestPicturesComeFromTheAdventureAlone(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(fairground)))
	icon, err := assets.Picture("icon.png")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "lion.png"), icon, 0o600))
	q := openQuest(t, MemoryProfile(), dir, QuestOptions{})

	picture, err := q.Picture("lion.png")
	require.NoError(t, err)
	assert.False(t, picture.Bounds().Empty())
	_, err = q.Picture("../" + filepath.Base(dir) + "/lion.png")
	assert.ErrorIs(t, err, fs.ErrInvalid)
}

func TestMetaCommands(t *testing.T) {
	tests := map[string]string{
		"/STATE":      "Location: gate",
		"/help":       "/checkpoint",
		"/saves":      "no saved games",
		"/trace":      "Trace is on",
		"/lod":        "did you mean /load?",
		"/load":       `no save named "quicksave"`,
		"/checkpoint": "no checkpoint yet",
		"/win":        "Unknown command", // Only the terminal may skip an encounter.
		"/save " + strings.Repeat("x", longestMeta): "4,096 bytes",
	}
	for line, want := range tests {
		q := openQuest(t, MemoryProfile(), fairground, QuestOptions{})
		assert.Contains(t, typeLines(q, line), want)
		assert.Equal(t, 1, q.Game().Turn())
	}
}

func TestMetaCommandsAndSlotsComplete(t *testing.T) {
	q := openQuest(t, MemoryProfile(), fairground, QuestOptions{})
	q.Do("/save Before the lion")
	assert.Equal(t, []string{"/save", "/saves"}, q.Complete("/sa"))
	assert.Equal(t, []string{"/load Before the lion"}, q.Complete("/load b"))
}

func TestExpectSearchesOnlyTheLastReply(t *testing.T) {
	q := openQuest(t, MemoryProfile(), fairground, QuestOptions{Terminal: true, Trace: true})
	require.NoError(t, q.Do("/expect the gate   BUNTING").Unmet)
	typeLines(q, "leave", "", "# a comment")
	require.NoError(t, q.Do("/expect You go").Unmet)
	require.NoError(t, q.Do("/expect home.").Unmet)
	for _, line := range []string{"/expect Bunting", "/expect leave", "/expect"} {
		assert.Error(t, q.Do(line).Unmet, line)
	}
}

func TestADuelResumesInMidRoundAndPaysWhenWon(t *testing.T) {
	p := MemoryProfile()
	first := openQuest(t, p, fairground, asInWindow)
	first.Do("gamble")
	assert.False(t, first.InRound())
	duel, err := first.Duel()
	require.NoError(t, err)
	for range duelAutosaveTicks {
		duel.Tick()
	}

	q := openQuest(t, p, fairground, asInWindow)
	require.True(t, q.InRound())
	resumed, err := q.Duel()
	require.NoError(t, err)
	assert.Equal(t, duel.Round().Hash(), resumed.Round().Hash())

	resumed.playOut(1)
	_, err = q.Settle()
	require.NoError(t, err)
	state := q.Game().State()
	assert.Equal(t, []quest.Finished{{Kind: quest.DuelKind, ID: "cards", Won: true}}, state.Encounters)
	assert.Equal(t, resumed.Round().Result().Coins, state.Counters["gold"])
	assert.False(t, q.InRound())
}

func TestAnArenaResumesInMidRoundAndPaysForBonuses(t *testing.T) {
	p := MemoryProfile()
	first := openQuest(t, p, fairground, asInWindow)
	first.Do("crawl")
	bout, err := first.Bout()
	require.NoError(t, err)
	right := []arena.Command{arena.Right}
	for bout.View().Player(0).Collected == 0 {
		bout.Tick(right)
	}
	bout.Autosave()

	q := openQuest(t, p, fairground, asInWindow)
	resumed, err := q.Bout()
	require.NoError(t, err)
	assert.Equal(t, bout.View().Tick(), resumed.View().Tick())
	for !resumed.Decided() {
		resumed.Tick(right)
	}
	_, err = q.Settle()
	require.NoError(t, err)
	assert.Equal(t, 1, q.Game().Hero().Gold)
}

func TestGivingUpCostsTheStake(t *testing.T) {
	q := openQuest(t, MemoryProfile(), fairground, QuestOptions{})
	for attempt, begun := range []bool{false, true} {
		q.Do("gamble")
		briefing, ok := q.Encounter()
		require.True(t, ok)
		assert.Equal(t, attempt+1, briefing.Attempt)
		if begun {
			_, err := q.Duel()
			require.NoError(t, err)
		}
		_, err := q.Settle()
		require.NoError(t, err)
	}
	assert.Equal(t, 10-2*3, q.Game().Hero().HP)
	_, err := q.Settle()
	assert.Error(t, err)
}

func TestRestartingDropsTheRoundInPlay(t *testing.T) {
	q := openQuest(t, MemoryProfile(), fairground, QuestOptions{})
	q.Do("gamble")
	_, err := q.Duel()
	require.NoError(t, err)
	q.Do("restart")
	assert.False(t, q.InRound())
	assert.False(t, q.HasCheckpoint())
}
