package game

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/game/arena"
	"trifuse/game/cards"
	"trifuse/game/internal/arenabot"
	"trifuse/game/internal/replay"
)

var rerecord = flag.Bool("rerecord", false, "record the replays in testdata/replays afresh")

// recordedRound is a recording with the events that its round gave when played.
type recordedRound struct {
	*replay.Recording
	replayEvents
}

// recordCardRound plays a set every two seconds, with a spread of weapons.
func recordCardRound(tb testing.TB, enemy enemies.Row) recordedRound {
	tb.Helper()
	setup := cards.Setup{Seed: 7, Enemy: enemy, Attributes: 4, Target: 900}
	for _, name := range []string{"Blast Powder:rare", "Flint Spark:rare", "Chaos Shard:rare", "Echo Stone:epic"} {
		weapon, err := cards.FindWeapon(name)
		require.NoError(tb, err)
		setup.Player.Take(weapon)
	}
	round, err := cards.NewRound(setup)
	require.NoError(tb, err)
	round.TakeEvents()
	start, err := json.Marshal(round)
	require.NoError(tb, err)
	r := replay.New(replay.Cards, 1, start, round.Hash())
	r.Title = enemy.Name
	for !round.Over() {
		if r.Ticks()%120 == 119 {
			set, _ := round.Board().Solution()
			for _, pos := range set {
				pick := cards.Command{Action: cards.Pick, Pos: pos}
				require.NoError(tb, round.Do(pick))
				r.Add(0, cardCode(pick))
			}
		}
		round.Tick(1)
		r.Tick(round.Hash)
	}
	return recordedRound{r.Snapshot(round.Hash()), replayEvents{cards: round.TakeEvents()}}
}

// recordArenaRound lets bots play for at most three minutes.
func recordArenaRound(tb testing.TB, config arena.Config) recordedRound {
	tb.Helper()
	round, err := arena.NewRound(config)
	require.NoError(tb, err)
	start, err := json.Marshal(round)
	require.NoError(tb, err)
	r := replay.New(replay.Arena, config.Players, start, round.Hash())
	r.Title = fmt.Sprintf("%d bots", config.Players)
	var bots []*arenabot.Bot
	for player := range config.Players {
		bots = append(bots, arenabot.New(arenabot.Normal, player, config.Seed))
	}
	var events replayEvents
	held := make([]arena.Command, len(bots))
	for round.View().Outcome().State == arena.Playing && r.Ticks() < 3*60*60 {
		for player, bot := range bots {
			held[player] = bot.Command(round.View())
			r.Hold(player, uint32(held[player]))
		}
		events.arena = append(events.arena, round.Step(held)...)
		r.Tick(round.Hash)
	}
	return recordedRound{r.Snapshot(round.Hash()), events}
}

func (r recordedRound) file(tb testing.TB) []byte {
	tb.Helper()
	data, err := json.Marshal(r.Recording)
	require.NoError(tb, err)
	return data
}

// sampleRounds are the rounds in testdata/replays, by file name.
var sampleRounds = map[string]func(testing.TB) recordedRound{
	"cards-first.json": func(tb testing.TB) recordedRound { return recordCardRound(tb, enemies.Roster()[0]) },
	"cards-last.json": func(tb testing.TB) recordedRound {
		roster := enemies.Roster()
		return recordCardRound(tb, roster[len(roster)-1])
	},
	"arena-classic.json": func(tb testing.TB) recordedRound {
		return recordArenaRound(tb, arena.Config{Rules: arena.Classic, Seed: 7, Players: 4, Level: 5, Enemies: true})
	},
	"arena-modern.json": func(tb testing.TB) recordedRound {
		return recordArenaRound(tb, arena.Config{Rules: arena.Modern, Seed: 7, Players: 8})
	},
}

// The hashes in the files were made by one build, so passing in another, such
// as WebAssembly, shows that the two play alike.
func TestStoredReplaysVerify(t *testing.T) {
	for name, record := range sampleRounds {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("testdata", "replays", name)
			if *rerecord {
				require.NoError(t, os.WriteFile(path, record(t).file(t), 0o600))
			}
			r, err := ReadReplay(path)
			require.NoError(t, err)
			require.NoError(t, r.Verify(), "after correcting a rule, run this test with -rerecord")
			assert.Equal(t, r.Info().Ticks, r.Tick())
			t.Logf("%d ticks, hash %016x", r.Tick(), r.Hash())
		})
	}
}

// These files are never recorded afresh. A corrected rule may make them
// diverge, but they must open and start.
func TestTheFirstReplayFormatStillOpens(t *testing.T) {
	for _, mode := range []Mode{ModeCards, ModeArena} {
		r, err := ReadReplay(filepath.Join("testdata", "replay-1-"+string(mode)+".json"))
		require.NoError(t, err)
		assert.Equal(t, mode, r.Info().Mode)
		assert.NoError(t, r.Err())
	}
}

func TestAReplayGivesTheRoundsEventsWhereverItHasBeen(t *testing.T) {
	for name, record := range sampleRounds {
		t.Run(name, func(t *testing.T) {
			recorded := record(t)
			r, err := DecodeReplay(recorded.file(t))
			require.NoError(t, err)
			require.NoError(t, r.Verify())
			assert.Empty(t, r.CardEvents())
			assert.Empty(t, r.ArenaEvents())
			assert.Equal(t, r.Info().Mode == ModeCards, r.Cards() != nil)
			assert.Equal(t, r.Info().Mode == ModeArena, r.Arena() != nil)

			for _, tick := range []int{r.Info().Ticks / 2, r.Info().Ticks - 100} {
				r.Seek(tick)
				require.NoError(t, r.Verify(), "from tick %d", tick)
			}

			var got replayEvents
			for r.Seek(0); !r.Done(); {
				r.Step()
				got.cards = append(got.cards, r.CardEvents()...)
				got.arena = append(got.arena, r.ArenaEvents()...)
			}
			require.NoError(t, r.Err())
			assert.Equal(t, recorded.replayEvents, got)
		})
	}
}

func TestARoundAgainstEveryEnemyReplays(t *testing.T) {
	for _, enemy := range enemies.Roster() {
		r, err := DecodeReplay(recordCardRound(t, enemy).file(t))
		require.NoError(t, err, enemy.Name)
		require.NoError(t, r.Verify(), enemy.Name)
	}
}

// Whatever number is edited, a replay is refused, diverges or plays.
func TestNoEditedNumberMakesAReplayPanic(t *testing.T) {
	for name := range sampleRounds {
		data, err := os.ReadFile(filepath.Join("testdata", "replays", name))
		require.NoError(t, err)
		refused := 0
		for _, at := range regexp.MustCompile(`":(\d+)`).FindAllSubmatchIndex(data, -1) {
			for _, number := range []string{"-1", "0", "2000000000"} {
				r, err := DecodeReplay(fmt.Appendf(nil, "%s%s%s", data[:at[2]], number, data[at[3]:]))
				if err != nil {
					refused++
					continue
				}
				assert.NotPanics(t, func() { r.Seek(600) }, "%s: %s at byte %d", name, number, at[2])
			}
		}
		assert.Positive(t, refused)
	}
}

func TestTheProfileListsTheLatestFiftyReplays(t *testing.T) {
	dir := t.TempDir()
	p := profileIn(t, dir)
	recorded := recordCardRound(t, enemies.Dummy())
	for i := range 53 {
		r := *recorded.Recording
		r.Title, r.Result = fmt.Sprint("Round ", i), "Won"
		p.keepReplay(&r)
	}
	list := p.Replays()
	require.Len(t, list, 50)
	assert.Equal(t, "Round 3", list[49].Title)
	newest := list[0]
	assert.Equal(t, ReplayInfo{
		ID: newest.ID, Mode: ModeCards, Title: "Round 52", Result: "Won", Ticks: recorded.Ticks(), When: newest.When,
	}, newest)
	assert.WithinDuration(t, sampleTime, newest.When, time.Second)
	files, err := os.ReadDir(filepath.Join(dir, "replays"))
	require.NoError(t, err)
	assert.Len(t, files, 50)

	r, err := p.OpenReplay(newest.ID)
	require.NoError(t, err)
	assert.Equal(t, newest, r.Info())
	require.NoError(t, r.Verify())

	_, data, err := p.ExportReplay(newest.ID)
	require.NoError(t, err)
	_, err = DecodeReplay(data)
	assert.NoError(t, err)
}

func TestADamagedReplayLeavesTheListWithANotice(t *testing.T) {
	p := MemoryProfile()
	require.NoError(t, p.store.WriteFile("replays/cut.json", []byte(`{"format":1,"ki`)))
	assert.Empty(t, p.Replays())
	assert.Equal(t, []string{"replays/cut.json is cut short. It is kept as replays/cut.json.damaged."}, p.Notices())
}

func BenchmarkReplaySeek(b *testing.B) {
	r, err := ReadReplay(filepath.Join("testdata", "replays", "arena-modern.json"))
	require.NoError(b, err)
	require.NoError(b, r.Verify())
	for tick := 0; b.Loop(); tick += 4099 {
		r.Seek(tick % r.Info().Ticks)
	}
}
