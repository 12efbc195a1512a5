package game

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/game/cards"
)

func startCards(t *testing.T, p *Profile) *Cards {
	t.Helper()
	c, err := StartCards(p, cards.RunOptions{Seed: 5, Difficulty: cards.Medium, Character: "Sly Fox"})
	require.NoError(t, err)
	return c
}

// matchIn lets a second pass and matches a set.
func matchIn(t *testing.T, d *Duel) {
	t.Helper()
	for range cards.TicksPerSecond {
		d.Tick()
	}
	set, ok := d.Round().Board().Solution()
	require.True(t, ok)
	for _, pos := range set {
		require.NoError(t, d.Do(cards.Command{Action: cards.Pick, Pos: pos}))
	}
}

// playCardsUntil plays faultlessly until the run is in that round and phase.
func playCardsUntil(t *testing.T, c *Cards, round int, phase cards.Phase) {
	t.Helper()
	for view := c.View(); view.Round != round || view.Phase != phase; view = c.View() {
		switch {
		case view.Phase == cards.Fighting && c.Duel().Round().View().CanFinish:
			require.NoError(t, c.Duel().Do(cards.Command{Action: cards.Finish}))
		case view.Phase == cards.Fighting:
			matchIn(t, c.Duel())
		case view.Phase == cards.Choosing || view.Phase == cards.LevelUp:
			require.NoError(t, c.Do(cards.RunCommand{Move: cards.Choose}))
		default:
			require.NoError(t, c.Do(cards.RunCommand{Move: cards.Continue}))
		}
	}
}

func resumeCardsIn(t *testing.T, dir string) *Cards {
	t.Helper()
	c, ok := ResumeCards(profileIn(t, dir))
	require.True(t, ok)
	return c
}

func assertSameRun(t *testing.T, want, got *Cards) {
	t.Helper()
	snapshot := func(c *Cards) string {
		data, err := c.run.MarshalJSON()
		require.NoError(t, err)
		return string(data)
	}
	assert.JSONEq(t, snapshot(want), snapshot(got))
}

// requireReplayEndsAt plays a duel's recording back.
func requireReplayEndsAt(t *testing.T, d *Duel) {
	t.Helper()
	data, err := d.Recording()
	require.NoError(t, err)
	playback, err := DecodeReplay(data)
	require.NoError(t, err)
	playback.Seek(d.recording.Ticks())
	require.NoError(t, playback.Err())
	require.Equal(t, d.Round().Hash(), playback.Hash())
}

func TestACardRunResumesInMidRoundWithItsRecording(t *testing.T) {
	dir := t.TempDir()
	p := profileIn(t, dir)
	c := startCards(t, p)
	playCardsUntil(t, c, 2, cards.Fighting)
	matchIn(t, c.Duel())
	matchIn(t, c.Duel())
	for range cards.TicksPerSecond {
		c.Duel().Tick() // The third second autosaves.
	}
	require.NoError(t, p.Flush())
	last, _ := p.LastPlayed()
	assert.Equal(t, LastPlayed{Mode: ModeCards, Detail: "Round 2"}, last)

	resumed := resumeCardsIn(t, dir)
	duel := resumed.Duel()
	assert.Equal(t, c.Duel().Round().Hash(), duel.Round().Hash())
	assert.Equal(t, 2, duel.Stage().Round)
	assert.Equal(t, c.Duel().Foe().Reward, duel.Foe().Reward)

	playCardsUntil(t, c, 3, cards.Shopping)
	playCardsUntil(t, resumed, 3, cards.Shopping)
	assertSameRun(t, c, resumed)
	requireReplayEndsAt(t, duel)
}

func TestWinningACardRunUnlocksACharacterAndSetsRecords(t *testing.T) {
	p := MemoryProfile()
	_, err := StartCards(p, cards.RunOptions{Character: "Corgi"})
	require.ErrorContains(t, err, "Corgi is locked")

	c := startCards(t, p)
	playCardsUntil(t, c, 10, cards.Victory)
	require.Len(t, c.NewCharacters(), 1)
	assert.Equal(t, "Corgi", c.NewCharacters()[0].Name)
	assert.True(t, p.Unlocked(c.NewCharacters()[0]))
	assert.Len(t, c.NewRecords(), 4)
	assert.Len(t, p.Replays(), 10)
	for _, fight := range c.View().Fights {
		entry := p.Bestiary(fight.Enemy)
		assert.Equal(t, []int{1, 1}, []int{entry.Met, entry.Won})
		assert.Equal(t, fight.Slain(), entry.Slain == 1)
	}

	playCardsUntil(t, c, 11, cards.Spoils)
	c.End()
	assert.Equal(t, 1, p.Count(CardRunsWon))
	assert.Equal(t, "cards.rounds.medium", p.Records()[0].ID)
	assert.Equal(t, 11, p.Records()[0].Value)
}

func TestALostCardRunLeavesNothingToResume(t *testing.T) {
	p := MemoryProfile()
	c := startCards(t, p)
	playCardsUntil(t, c, 2, cards.Fighting)
	for duel := c.Duel(); !duel.Round().Over(); {
		duel.Tick()
	}
	assert.Equal(t, cards.Defeat, c.View().Phase)
	assert.Nil(t, c.Duel())
	c.save()
	_, resumable := ResumeCards(p)
	_, offered := p.LastPlayed()
	assert.False(t, resumable || offered)
}

func TestTheFirstCardSaveFormatStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/cards-1.json")
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "cards.json"), data, 0o600))
	c := resumeCardsIn(t, dir)
	assert.Equal(t, 8, c.View().Round)
	assert.Equal(t, 2, c.Duel().Round().Result().Matches)
	playCardsUntil(t, c, 9, cards.Choosing)
}

func TestAnEditedCardSaveIsSetAsideWithAMessage(t *testing.T) {
	data, err := os.ReadFile("testdata/cards-1.json")
	require.NoError(t, err)
	for _, tt := range []struct{ old, edited, want string }{
		{`"card_points":50`, `"card_points":-50`, "impossible value"},
		{`"last_id":`, `"coins":999,"last_id":`, "does not match its recording"},
		{`"duel":`, `"fuel":`, "do not belong together"},
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "cards.json"), bytes.Replace(data, []byte(tt.old), []byte(tt.edited), 1), 0o600))
		p := profileIn(t, dir)
		_, ok := ResumeCards(p)
		require.False(t, ok, tt.edited)
		require.NoError(t, p.Flush())
		assert.Contains(t, p.Notices()[0], tt.want)
		assert.FileExists(t, filepath.Join(dir, "cards.json.damaged"))
	}
}

func TestTheDemoDuelPlaysItself(t *testing.T) {
	d, err := DemoDuel(3)
	require.NoError(t, err)
	for !d.Round().Over() {
		d.Tick()
	}
	assert.Greater(t, d.Round().Result().Matches, 5)
	requireReplayEndsAt(t, d)
}

func TestABotPlaysADuelOutAndStopsOnceItIsDecided(t *testing.T) {
	raven, err := enemies.Find("Thieving Raven")
	require.NoError(t, err)
	p, saves := MemoryProfile(), 0
	d, err := NewDuel(p, cards.Setup{Enemy: raven, Attributes: 3, Target: 300})
	require.NoError(t, err)
	d.autosave = func() { saves++ }
	d.playOut(1)
	assert.Equal(t, cards.Finished, d.Round().Result().Ending)
	assert.Equal(t, BestiaryEntry{Met: 1, Won: 1, Slain: 1}, p.Bestiary(raven.ID))
	assert.Equal(t, "Slain, 750 of 300", p.Replays()[0].Result)
	assert.Equal(t, d.recording.Ticks()/duelAutosaveTicks+1, saves)
}
