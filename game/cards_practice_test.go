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

func startPractice(t *testing.T, p *Profile) *Duel {
	t.Helper()
	viper, err := enemies.Find("Ticking Viper")
	require.NoError(t, err)
	duel, err := StartPractice(p, cards.Practice(viper, 4, cards.Characters()[1], 7))
	require.NoError(t, err)
	return duel
}

func lastPlayedOf(p *Profile) LastPlayed {
	last, _ := p.LastPlayed()
	return last
}

func TestPracticeResumesInMidRoundAndThenGivesWayToTheRun(t *testing.T) {
	dir := t.TempDir()
	p := profileIn(t, dir)
	run := startCards(t, p)
	duel := startPractice(t, p)
	matchIn(t, duel)
	for range 2 * cards.TicksPerSecond {
		duel.Tick() // The third second autosaves.
	}
	require.NoError(t, p.Flush())

	p = profileIn(t, dir)
	assert.Equal(t, LastPlayed{Mode: ModeCards, Practice: true, Detail: "Practice"}, lastPlayedOf(p))
	resumed, ok := ResumePractice(p)
	require.True(t, ok)
	assert.Equal(t, duel.Round().Hash(), resumed.Round().Hash())
	matchIn(t, resumed)
	require.NoError(t, resumed.Do(cards.Command{Action: cards.Finish}))
	requireReplayEndsAt(t, resumed)

	_, ok = ResumePractice(p)
	assert.False(t, ok)
	assert.Equal(t, LastPlayed{Mode: ModeCards, Detail: "Round 1"}, lastPlayedOf(p))
	require.NoError(t, p.Flush())
	assertSameRun(t, run, resumeCardsIn(t, dir))
}

func TestOnlyItsOwnEndDiscardsAPracticeRound(t *testing.T) {
	p := MemoryProfile()
	earlier := startPractice(t, p)
	require.NoError(t, earlier.Do(cards.Command{Action: cards.Concede}))
	startPractice(t, p)

	earlier.Save()
	_, ok := ResumeCards(p)
	require.False(t, ok)

	_, ok = ResumePractice(p)
	assert.True(t, ok)
	assert.True(t, lastPlayedOf(p).Practice)
}

func TestTheFirstPracticeFormatStillOpensUnlessEdited(t *testing.T) {
	data, err := os.ReadFile("testdata/practice-1.json")
	require.NoError(t, err)
	resume := func(data []byte) (*Profile, *Duel, bool) {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "practice.json"), data, 0o600))
		p := profileIn(t, dir)
		duel, ok := ResumePractice(p)
		require.NoError(t, p.Flush())
		return p, duel, ok
	}
	_, duel, ok := resume(data)
	require.True(t, ok)
	assert.Equal(t, "Ticking Viper", duel.Round().Enemy().Name)
	assert.Equal(t, 1, duel.Round().Result().Matches)

	for _, tt := range []struct{ old, edited, want string }{
		{`"duel":`, `"fuel":`, "holds no round"},
		{`"last_id":`, `"coins":999,"last_id":`, "does not match its recording"},
		{`"mode":"cards"`, `"mode":"chess"`, `"chess"`},
	} {
		p, _, ok := resume(bytes.Replace(data, []byte(tt.old), []byte(tt.edited), 1))
		require.False(t, ok, tt.edited)
		assert.Contains(t, p.Notices()[0], tt.want)
	}
}
