package game

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/game/quest"
)

func TestDeathOffersTheCheckpointEvenAfterResuming(t *testing.T) {
	tests := map[string][]string{
		"in a fight":                  {"north", "attack", "attack", "attack"},
		"in the second of two phases": {"dare", "/win", "/lose"},
	}
	for name, lines := range tests {
		t.Run(name, func(t *testing.T) {
			p, options := MemoryProfile(), QuestOptions{Resume: true, Autosave: true, Terminal: true}
			first := openQuest(t, p, fairground, options)
			first.Do("take ticket")
			calm := first.Game().State()
			typeLines(first, lines...)

			q := openQuest(t, p, fairground, options)
			require.Equal(t, quest.Defeat, q.Game().Ending().Kind)
			_, err := q.loadCheckpoint()
			require.NoError(t, err)
			assert.Equal(t, calm, q.Game().State())
		})
	}
}

func TestSlotNamesIgnoreCase(t *testing.T) {
	q := openQuest(t, profileIn(t, t.TempDir()), fairground, QuestOptions{})
	typeLines(q, "/save Früh: 1", "take ticket", "/save FRÜH: 1", "drop ticket")
	assert.Equal(t, []Slot{{Name: "Früh: 1", Detail: "The Gate, turn 2", When: sampleTime}}, q.Slots())

	assert.Contains(t, typeLines(q, "/load früh: 1.json"), "Loaded Früh: 1.")
	assert.Equal(t, []string{"ticket"}, q.Game().State().Inventory)
	q.DeleteSlot("Früh: 1")
	assert.Empty(t, q.Slots())
}

func TestASlotsNameIsNeverAPath(t *testing.T) {
	dir := t.TempDir()
	q := openQuest(t, profileIn(t, filepath.Join(dir, "data")), fairground, QuestOptions{})
	for _, name := range []string{"../up", "a/b", `a\b`, "..", filepath.Join(dir, "absolute")} {
		_, err := q.Save(name)
		require.ErrorContains(t, err, "not a path", name)
	}
	assert.NoDirExists(t, filepath.Join(dir, "data"))
}

func TestWhateverNameSavesAlsoListsAndLoads(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		q := openQuest(t, MemoryProfile(), fairground, QuestOptions{})
		name := rapid.String().Draw(rt, "name")
		slot, err := q.Save(name)
		if err != nil {
			assert.Empty(rt, q.Slots())
			return
		}
		assert.Equal(rt, []string{slot}, q.slotNames())
		for _, typed := range []string{name, slot} {
			_, err = q.Load(typed)
			assert.NoError(rt, err)
		}
	})
}

func TestABadSaveIsRefusedAndNothingChanges(t *testing.T) {
	replace := func(pattern, with string) func(string) string {
		return func(save string) string { return regexp.MustCompile(pattern).ReplaceAllString(save, with) }
	}
	tests := map[string]struct {
		spoil func(save string) string
		want  string
	}{
		"empty":       {func(string) string { return "" }, "cut short"},
		"cut short":   {func(save string) string { return save[:len(save)/2] }, "cut short"},
		"foreign":     {replace(`"game":"Fairground"`, `"game":"Other"`), "another adventure"},
		"newer":       {replace(`^{"format":1`, `{"format":2`), "newer version"},
		"dice":        {replace(`"rng_position":\d+`, `"rng_position":999999999999`), "rng_position"},
		"stray round": {replace(`"session":{`, `"session":{"duel":{},`), "impossible"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			q := openQuest(t, profileIn(t, dir), fairground, QuestOptions{})
			typeLines(q, "/save", "wait", "/save", "take ticket") // The second save leaves a sound backup.
			file := filepath.Join(dir, "saves", "Fairground", "slots", "quicksave.json")
			save, err := os.ReadFile(file)
			require.NoError(t, err)
			spoilt := tt.spoil(string(save))
			require.NoError(t, os.WriteFile(file, []byte(spoilt), 0o600))
			before := q.Game().State()

			_, err = q.Load("")
			require.ErrorContains(t, err, tt.want)
			assert.Equal(t, before, q.Game().State())
			kept, err := os.ReadFile(file)
			require.NoError(t, err)
			assert.Equal(t, spoilt, string(kept))
		})
	}
}

func TestADamagedAutosaveGivesWayToItsBackup(t *testing.T) {
	dir := t.TempDir()
	p := profileIn(t, dir)
	first := openQuest(t, p, fairground, asInWindow)
	for _, line := range []string{"take ticket", "wait"} {
		first.Do(line)
		require.NoError(t, p.Flush())
	}
	require.NoError(t, os.Truncate(filepath.Join(dir, "saves", "Fairground", "autosave.json"), 50))

	later := profileIn(t, dir)
	assert.Equal(t, 2, openQuest(t, later, fairground, asInWindow).Game().Turn())
	assert.Contains(t, strings.Join(later.Notices(), "\n"), "cut short")
}

func TestTheFirstAdventureSaveFormatStillOpens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/saves-1")))
	p := profileIn(t, dir)
	q := openQuest(t, p, "dropped:Fairground", asInWindow)

	assert.Contains(t, textOf(q.Transcript()), "take ticket")
	assert.True(t, q.HasCheckpoint())
	bout, err := q.Bout()
	require.NoError(t, err)
	assert.Equal(t, 20, bout.View().Tick())

	_, err = q.Load("duel")
	require.NoError(t, err)
	duel, err := q.Duel()
	require.NoError(t, err)
	assert.Equal(t, 200, duel.Round().Result().Ticks)
	assert.Empty(t, p.Notices())
}

func TestAgainOutlastsALoad(t *testing.T) {
	q := openQuest(t, MemoryProfile(), fairground, QuestOptions{})
	typeLines(q, "look", "/save", "take ticket", "/load", "again")
	assert.Equal(t, []string{"ticket"}, q.Game().State().Inventory)
}

func TestAChosenSeedNeverCostsAnUnfinishedGame(t *testing.T) {
	p := MemoryProfile()
	open := func(seed int64, resume bool) *Quest {
		return openQuest(t, p, fairground, QuestOptions{Seed: seed, Seeded: true, Resume: resume, Autosave: true})
	}
	typeLines(open(1, false), "take ticket")

	for _, fresh := range []*Quest{open(2, true), open(2, false), open(1, false)} {
		assert.Contains(t, textOf(fresh.Opening()), "Your unfinished game is kept")
		assert.Empty(t, fresh.Game().State().Inventory)
		typeLines(fresh, "wait")
	}
	assert.Equal(t, int64(2), open(2, true).Game().Seed())
	assert.Equal(t, []string{"ticket"}, open(1, true).Game().State().Inventory)
}
