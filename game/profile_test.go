package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/internal/store"
)

type sampleSettings struct {
	Volume int  `json:"volume"`
	Rumble bool `json:"rumble"`
}

var sampleTime = time.Date(2026, time.March, 4, 5, 6, 7, 0, time.UTC)

// profileIn opens a profile whose writes end before the test does.
func profileIn(tb testing.TB, dir string) *Profile {
	tb.Helper()
	p := OpenProfile(dir)
	p.now = func() time.Time { return sampleTime }
	tb.Cleanup(func() { _ = p.Flush() })
	return p
}

// makeProgress adds one of everything that wantProgress looks for.
func makeProgress(p *Profile) {
	p.SaveSettings(sampleSettings{Volume: 40})
	p.setLastPlayed(LastPlayed{Mode: ModeAdventure, Adventure: "tide_mill", Detail: "The quay"})
	p.MarkSeen("tutorial.cards")
	p.addTally(CardRunsWon)
	p.addToBestiary("junk_rat", BestiaryEntry{Met: 2, Won: 1, Slain: 1})
	p.SetSpeed(75)
	p.submitRecord(Record{ID: "arena.solo", Mode: ModeArena, Title: "Fastest clear", Value: 900, Timed: true})
}

func wantProgress(t *testing.T, p *Profile) {
	t.Helper()
	var settings sampleSettings
	assert.True(t, p.LoadSettings(&settings))
	assert.Equal(t, sampleSettings{Volume: 40}, settings)
	last, ok := p.LastPlayed()
	assert.True(t, ok)
	assert.Equal(t, LastPlayed{Mode: ModeAdventure, Adventure: "tide_mill", Detail: "The quay"}, last)
	assert.True(t, p.Seen("tutorial.cards"))
	assert.False(t, p.Seen("tutorial.arena"))
	assert.Equal(t, 1, p.Count(CardRunsWon))
	assert.Equal(t, BestiaryEntry{Met: 2, Won: 1, Slain: 1}, p.Bestiary("junk_rat"))
	assert.Equal(t, []Record{{
		ID: "arena.solo", Mode: ModeArena, Title: "Fastest clear", Value: 900, Timed: true, Speed: 75, When: sampleTime,
	}}, p.Records())
	assert.Empty(t, p.Notices())
}

func TestProgressOutlastsTheProgram(t *testing.T) {
	dir := t.TempDir()
	p := profileIn(t, dir)
	makeProgress(p)
	require.NoError(t, p.Flush())
	wantProgress(t, profileIn(t, dir))
}

func TestTheFirstProfileFormatStillOpens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/profile-1")))
	wantProgress(t, profileIn(t, dir))
}

func TestTheFirstExportFormatStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/export-1.json")
	require.NoError(t, err)
	p := MemoryProfile()
	require.NoError(t, p.Import(data))
	wantProgress(t, p)

	replays := p.Replays()
	require.Len(t, replays, 1)
	_, err = p.OpenReplay(replays[0].ID)
	assert.NoError(t, err)
}

func TestTwoWindowsKeepEachOthersProgress(t *testing.T) {
	dir := t.TempDir()
	first, second := profileIn(t, dir), profileIn(t, dir)
	first.MarkSeen("a")
	second.MarkSeen("b")
	for _, p := range []*Profile{first, second} {
		p.addTally(CardRunsWon)
		require.NoError(t, p.Flush())
	}

	p := profileIn(t, dir)
	assert.True(t, p.Seen("a"))
	assert.True(t, p.Seen("b"))
	assert.Equal(t, 2, p.Count(CardRunsWon))
}

func TestBadProgressIsNamedAndKept(t *testing.T) {
	tests := map[string]struct{ data, want, keptAs string }{
		"cut short":      {`{"format":1,"tallies":{"card_r`, "is cut short", "progress.json.damaged"},
		"negative tally": {`{"format":1,"tallies":{"card_runs_won":-1}}`, `"card_runs_won" is -1`, "progress.json.damaged"},
		"negative entry": {`{"format":1,"bestiary":{"x":{"met":-4}}}`, "met -4 times", "progress.json.damaged"},
		"absurd speed":   {`{"format":1,"records":{"x":[{"speed_pct":900}]}}`, "900% speed", "progress.json.damaged"},
		"unknown mode":   {`{"format":1,"last_played":{"mode":"golf"}}`, "holds impossible values", "progress.json.damaged"},
		"newer":          {`{"format":2}`, "is from a newer version", "progress.json"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			require.NoError(t, os.WriteFile(filepath.Join(dir, "progress.json"), []byte(tt.data), 0o600))
			p := profileIn(t, dir)
			assert.Contains(t, strings.Join(p.Notices(), "\n"), tt.want)

			p.addTally(CardRunsWon)
			_ = p.Flush()
			assert.Equal(t, 1, p.Count(CardRunsWon))
			kept, err := os.ReadFile(filepath.Join(dir, tt.keptAs))
			require.NoError(t, err)
			assert.Equal(t, tt.data, string(kept))
		})
	}
}

func TestSettingsKeepTheirDefaultsUnlessStored(t *testing.T) {
	defaults := sampleSettings{Volume: 80, Rumble: true}
	tests := map[string]sampleSettings{
		`{"format":1,"settings":{"volume":10,"retired":3}}`:   {Volume: 10, Rumble: true},
		`{"format":1,"settings":{"volume":10,"rumble":"no"}}`: defaults,
		`{"format":1}`: defaults,
	}
	for data, want := range tests {
		p := MemoryProfile()
		require.NoError(t, p.store.WriteFile("settings.json", []byte(data)))
		got := defaults
		assert.Equal(t, want != defaults, p.LoadSettings(&got), data)
		assert.Equal(t, want, got, data)
	}
}

func TestReducedSpeedNeverDisplacesAFullSpeedRecord(t *testing.T) {
	type mark struct{ value, speed int }
	steps := []struct {
		submit mark
		want   []mark
	}{
		{mark{500, 50}, []mark{{500, 50}}},
		{mark{300, 100}, []mark{{300, 100}, {500, 50}}},
		{mark{400, 90}, []mark{{300, 100}, {500, 50}}},
		{mark{500, 75}, []mark{{300, 100}, {500, 75}}},
		{mark{500, 100}, []mark{{500, 100}}},
	}
	p := MemoryProfile()
	for _, step := range steps {
		p.SetSpeed(step.submit.speed)
		isBest := p.submitRecord(Record{ID: "score", Value: step.submit.value})
		var got []mark
		for _, r := range p.Records() {
			got = append(got, mark{r.Value, r.Speed})
		}
		assert.Equal(t, step.want, got)
		assert.Equal(t, step.submit != mark{400, 90}, isBest)
	}
}

func TestLessIsBetterInATimedRecord(t *testing.T) {
	p := MemoryProfile()
	submit := func(ticks int) bool { return p.submitRecord(Record{ID: "clear", Value: ticks, Timed: true}) }
	assert.Equal(t, []bool{true, false, false, true}, []bool{submit(600), submit(601), submit(600), submit(599)})
}

func TestOnlyAModesOwnEndWithdrawsItsOfferToContinue(t *testing.T) {
	p := MemoryProfile()
	p.setLastPlayed(LastPlayed{Mode: ModeCards})
	p.forgetLastPlayed(ModeArena)
	_, ok := p.LastPlayed()
	assert.True(t, ok)
	p.forgetLastPlayed(ModeCards)
	_, ok = p.LastPlayed()
	assert.False(t, ok)
}

func TestAnExportRescuesProgressThatCouldNotBeWritten(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(notAFolder, nil, 0o600))
	stranded := profileIn(t, notAFolder)
	makeProgress(stranded)
	require.Error(t, stranded.Flush())
	assert.Contains(t, stranded.Warning(), "not being saved")
	data, err := stranded.Export()
	require.NoError(t, err)

	dir := t.TempDir()
	for range 2 {
		require.NoError(t, profileIn(t, dir).Import(data))
		wantProgress(t, profileIn(t, dir))
	}
}

func TestImportingMergesProgressAndReplacesSaves(t *testing.T) {
	save := store.Doc{Name: "saves/a/slots/one", Format: 1}
	there, here := MemoryProfile(), MemoryProfile()
	there.addToBestiary("rat", BestiaryEntry{Met: 5})
	here.addToBestiary("rat", BestiaryEntry{Met: 1, Won: 1})
	require.NoError(t, there.store.SaveNow(save, []byte(`{"format":1,"from":"there"}`)))
	require.NoError(t, here.store.SaveNow(save, []byte(`{"format":1,"from":"here"}`)))
	require.NoError(t, there.store.WriteFile("adventures/mine/notes.json", []byte(`{}`)))

	data, err := there.Export()
	require.NoError(t, err)
	require.NoError(t, here.Import(data))

	assert.Equal(t, BestiaryEntry{Met: 5, Won: 1}, here.Bestiary("rat"))
	got, err := here.store.Read(save)
	require.NoError(t, err)
	assert.Contains(t, string(got), "there")
	assert.NotContains(t, string(data), "notes")
}

func TestARefusedImportChangesNothing(t *testing.T) {
	const start = `{"format":1,"kind":"progress_export","documents":{"settings":{"format":1,"settings":{}},`
	tests := map[string]string{
		start:                                                  "the file is cut short",
		`{"format":2,"kind":"progress_export"}`:                "the file is from a newer version",
		`{"format":1,"kind":"cards"}`:                          "is not an export",
		start + `"../up":{"format":1}}}`:                       `a document is named "../up"`,
		start + `"cards":{"format":9}}}`:                       "cards, that is from a newer version",
		start + `"cards":null}}`:                               "cards, that is damaged",
		start + `"progress":{"format":1,"tallies":{"x":-1}}}}`: "holds impossible values",
	}
	for data, want := range tests {
		p := MemoryProfile()
		require.ErrorContains(t, p.Import([]byte(data)), want)
		names, err := p.store.List("")
		require.NoError(t, err)
		assert.Empty(t, names)
	}
}

func TestAnImportLeavesOutGamesThatCannotBePlayed(t *testing.T) {
	for name, file := range map[string]string{
		"cards": "cards-1.json", "practice": "practice-1.json", "arena": "arena-1/arena.json", "replays/one": "replay-1-cards.json",
	} {
		sound, err := os.ReadFile(filepath.Join("testdata", file))
		require.NoError(t, err)
		p := MemoryProfile()
		for _, part := range []string{string(sound), `{"format":1}`} {
			require.Empty(t, p.Notices(), name)
			require.NoError(t, p.Import([]byte(`{"format":1,"kind":"progress_export","documents":{"`+name+`":`+part+`}}`)))
		}
		assert.Contains(t, strings.Join(p.Notices(), " "), "leaves out a part: "+name)
		kept, err := p.store.Read(store.Doc{Name: name, Format: 1})
		require.NoError(t, err)
		assert.JSONEq(t, string(sound), string(kept))
	}
}

func TestCountsStopAtWhatAFileMayHold(t *testing.T) {
	p := MemoryProfile()
	p.change(func(g *progress) { g.Tallies[CardRunsWon] = maxCount })
	p.addTally(CardRunsWon)
	assert.Equal(t, maxCount, newProfile(p.store).Count(CardRunsWon))
}

func TestACrashReportSaysWhereItIs(t *testing.T) {
	p := profileIn(t, t.TempDir())
	place, err := p.WriteCrashReport("panic: oops")
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(p.Folder(), "crashes", "2026-03-04T05-06-07.txt"), place)
	report, err := os.ReadFile(place)
	require.NoError(t, err)
	assert.Equal(t, "panic: oops", string(report))
}

func TestAskingForMessagesEveryFrameAllocatesNothing(t *testing.T) {
	p := MemoryProfile()
	assert.Zero(t, testing.AllocsPerRun(10, func() { _, _ = p.Notices(), p.Warning() }))
}
