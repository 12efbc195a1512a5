package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/game/internal/arenabot"
)

func duelSetup(rules arena.Rules, bestOf int) ArenaSetup {
	setup := DefaultArenaSetup()
	setup.Rules, setup.BestOf, setup.Seats = rules, bestOf, []Seat{{Pilot: Human}, {Pilot: Human}}
	return setup
}

// loseRound has the given players blow themselves up in their corners.
func loseRound(b *Bout, losers ...int) {
	tickBout(b, b.Countdown())
	held := make([]arena.Command, b.View().Players())
	for _, player := range losers {
		held[player] = arena.Bomb | arena.Down
		if b.View().Player(player).Pos.Cell().Row > 0 {
			held[player] = arena.Bomb | arena.Up
		}
	}
	b.Tick(held)
	for !b.Finished() {
		b.Tick(nil)
	}
}

func TestAMatchRunsToItsWinnerAndARematch(t *testing.T) {
	p := MemoryProfile()
	a := OpenArena(p)
	require.Nil(t, a.Bout())
	require.NoError(t, a.Start(duelSetup(arena.Classic, 3), 1))

	var levels []int
	var spawns []entities.Cell
	for _, losers := range [][]int{{1}, {0, 1}, {0}, {1}} {
		require.False(t, a.Match().Over)
		require.NoError(t, a.Next())
		levels, spawns = append(levels, a.Level()), append(spawns, a.Bout().View().Player(0).Pos.Cell())
		loseRound(a.Bout(), losers...)
	}
	assert.Equal(t, []int{4, 5, 5, 6}, levels, "a win advances the level, and a draw does not")
	assert.Equal(t, []entities.Cell{{}, {Row: 10, Col: 12}, {}, {Row: 10, Col: 12}}, spawns)
	assert.Equal(t, entities.OnlyPlayer(0), a.Match().Winners)
	assert.Equal(t, 3, a.Match().Kills[1][1])
	assert.Equal(t, 1, p.Count(ArenaMatchesWon))
	assert.Len(t, p.Replays(), 4)
	_, canContinue := p.LastPlayed()
	assert.False(t, canContinue)
	assert.Nil(t, OpenArena(p).Bout())

	require.NoError(t, a.Next())
	assert.Equal(t, arena.Match{BestOf: 3}, a.Match())
	assert.Equal(t, "Classic, round 1", a.Bout().Title())
	assert.Equal(t, 4, a.Level())
}

func TestSoloPlayClimbsTheLevelsAndRetriesALoss(t *testing.T) {
	p := MemoryProfile()
	a := OpenArena(p)
	setup := DefaultArenaSetup()
	setup.Seats = setup.Seats[:1]
	require.NoError(t, a.Start(setup, 1))
	require.Equal(t, 3, a.Bout().View().EnemiesAlive())

	// A bot outside the bout plays the human's seat.
	bot := arenabot.New(arenabot.Hard, 0, 0)
	for b := a.Bout(); !b.Decided(); {
		b.Tick([]arena.Command{bot.Command(b.View())})
	}
	require.Equal(t, arena.Won, a.Bout().Outcome().State)
	assert.True(t, a.NewRecord())
	records := p.Records()
	require.Len(t, records, 2)
	assert.Equal(t, []int{3, a.Bout().Outcome().Ticks}, []int{records[0].Value, records[1].Value})

	require.NoError(t, a.Next())
	loseRound(a.Bout(), 0)
	assert.True(t, a.Match().Over)
	require.NoError(t, a.Next())
	assert.Equal(t, "Modern solo, level 4", a.Bout().Title())
}

func TestAnArenaGameResumesMidRoundAndBetweenRounds(t *testing.T) {
	p := MemoryProfile()
	a := OpenArena(p)
	require.NoError(t, a.Start(duelSetup(arena.Modern, 5), 1))
	loseRound(a.Bout(), 0)

	a = OpenArena(p)
	require.True(t, a.Bout().Decided())
	require.NoError(t, a.Next())
	tickBout(a.Bout(), 180+300, arena.Left)

	resumed := OpenArena(p)
	assert.Equal(t, a.Bout().round.Hash(), resumed.Bout().round.Hash())
	assert.Equal(t, a.Match(), resumed.Match())
	assert.Equal(t, a.Playing(), resumed.Playing())
	last, _ := p.LastPlayed()
	assert.Equal(t, LastPlayed{Mode: ModeArena, Detail: "Modern, round 2"}, last)

	resumed.Abandon()
	assert.Nil(t, OpenArena(p).Bout())
}

func TestTheLobbyRemembersItsSetup(t *testing.T) {
	p := MemoryProfile()
	setup := ArenaSetup{
		Rules: arena.Classic, Seats: []Seat{{Pilot: Human, Team: 2, Device: "pad 1"}, {Pilot: HardBot}},
		Map: "built-in:warren.txt", Level: 7, SoloLevel: 5, Enemies: true, Without: entities.SuperBonus.Set(), BestOf: 7,
	}
	OpenArena(p).Remember(setup)
	assert.Equal(t, setup, OpenArena(p).Setup())
}

func TestASetupThatCannotStartSaysWhy(t *testing.T) {
	tests := map[string]func(*ArenaSetup){
		"nobody has a seat":  func(s *ArenaSetup) { s.Seats = nil },
		"seats at most 4":    func(s *ArenaSetup) { s.SetRules(arena.Classic); s.Seats = append(s.Seats, s.Seats...) },
		"spawns for 4":       func(s *ArenaSetup) { s.Map, s.Seats = "built-in:warren.txt", append(s.Seats, s.Seats...) },
		"needs a rival":      func(s *ArenaSetup) { s.Map, s.Seats = "built-in:warren.txt", s.Seats[:1] },
		"is gone":            func(s *ArenaSetup) { s.Map = "file:maps/none.txt" },
		"cannot be the best": func(s *ArenaSetup) { s.BestOf = 2 },
	}
	a := OpenArena(MemoryProfile())
	for want, change := range tests {
		setup := a.Setup()
		change(&setup)
		_, err := a.Preview(setup)
		require.ErrorContains(t, err, want)
		assert.Equal(t, err, a.Start(setup, 0))
		assert.Nil(t, a.Bout())
	}
}

func TestEverySpawnOfTheBuiltInMapsCanBombItsWayToTheOthers(t *testing.T) {
	maps := OpenArena(MemoryProfile()).Maps()
	require.Len(t, maps, 6)
	for _, m := range maps {
		require.NoError(t, m.Err)
		for _, rules := range []arena.Rules{arena.Classic, arena.Modern} {
			// The rounds of a series take the spawns in turn.
			levels := []arenabot.Level{arenabot.Normal}
			for len(levels) < m.Players {
				levels = append(levels, arenabot.Idle)
			}
			config := arena.Config{Rules: rules, Map: m.board, Stock: true, Goal: arena.Clear}
			tally, err := arenabot.Play(config, levels, m.Players)
			require.NoError(t, err, m.Name)
			assert.Equal(t, m.Players, tally.Wins[0], "%s, %s", m.Name, rules)
		}
	}
}

func TestPlayersMapsComeFromTheDataFolderAndFromDrops(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "maps"), 0o755))
	for name, content := range map[string]string{"old_mill.txt": "1.+\r\n..2\r\n", "torn.txt": "1..\n.2", "notes.pdf": "%PDF"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "maps", name), []byte(content), 0o644))
	}
	p := profileIn(t, dir)
	a := OpenArena(p)
	_, err := a.AddMap("bad.txt", []byte("1!"))
	require.ErrorContains(t, err, "bad.txt: line 1, column 2")
	dropped, err := a.AddMap("pit.txt", []byte("\xff\xfe1\x00.\x002\x00"))
	require.NoError(t, err)

	own := OpenArena(p).Maps()[6:]
	require.Len(t, own, 3)
	assert.Equal(t, []string{"Old mill", "Torn", "Pit"}, []string{own[0].Name, own[1].Name, own[2].Name})
	assert.Equal(t, 2, own[0].Players)
	require.ErrorContains(t, own[1].Err, "maps/torn.txt: line 2, column 3")

	setup := duelSetup(arena.Modern, 3)
	setup.Map = dropped.ID
	a.Remember(setup)
	require.NoError(t, a.Start(setup, 0))
	a.RemoveMap(dropped.ID)

	a = OpenArena(p)
	assert.Len(t, a.Maps(), 8)
	assert.Empty(t, a.Setup().Map)
	a.Bout().GiveUp()
	require.NoError(t, a.Next(), "a match outlives its map")
	assert.Equal(t, "Pit, round 2", a.Bout().Title())
}

// storedArenaIn copies the first format's files to a new folder, editing the game's.
func storedArenaIn(t *testing.T, old, edited string) *Profile {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/arena-1")))
	file := filepath.Join(dir, "arena.json")
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Contains(t, string(data), old)
	require.NoError(t, os.WriteFile(file, []byte(strings.Replace(string(data), old, edited, 1)), 0o644))
	return profileIn(t, dir)
}

func TestTheFirstArenaFormatStillOpens(t *testing.T) {
	p := storedArenaIn(t, "", "")
	a := OpenArena(p)
	assert.Empty(t, p.Notices())
	assert.Equal(t, "dropped:pit.txt", a.Setup().Map)
	require.NotNil(t, a.Bout())
	assert.Equal(t, "Pit, round 2", a.Bout().Title())
	assert.Equal(t, 1, a.Match().Wins[1])
	assert.Equal(t, 300, a.Bout().View().Tick())
	for !a.Bout().Decided() {
		a.Bout().Tick(nil)
	}
	requireOneSoundReplay(t, p)
}

func TestAnEditedArenaSaveIsSetAsideWithItsCause(t *testing.T) {
	tests := []struct{ old, edited, want string }{
		{`"best_of":5`, `"best_of":4`, "best of 4"},
		{`"wins":[0,1`, `"wins":[0,3`, "no unfinished match"},
		{`"map_text":"1`, `"map_text":"!`, "its map"},
		{`"level":"hard","player":1`, `"level":"hard","player":5`, "no seat"},
		{`"tick":300`, `"tick":301`, "does not match its recording"},
		{`"bout":{`, `"bout":null,"x":{`, "no round"},
	}
	for _, tt := range tests {
		p := storedArenaIn(t, tt.old, tt.edited)
		assert.Nil(t, OpenArena(p).Bout())
		notices := strings.Join(p.Notices(), "\n")
		assert.Contains(t, notices, tt.want)
		assert.Contains(t, notices, "arena.json.damaged")
	}
}
