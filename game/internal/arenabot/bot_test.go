package arenabot

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
	"trifuse/game/arena"
)

// on returns a round on a map whose rows are parted by spaces or line ends.
func on(t *testing.T, rules arena.Rules, picture string) arena.Config {
	t.Helper()
	m, err := arena.ParseMap(strings.Join(strings.Fields(picture), "\n"))
	require.NoError(t, err)
	return arena.Config{Rules: rules, Map: m}
}

func TestBotsReactAfterTheirReactionTime(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		for level, want := range map[Level]int{Easy: 24, Normal: 12, Hard: 4} {
			// The bot has nothing to do until a super bomb threatens it through the brick.
			table := seat(t, on(t, config.Rules, "2+1 s#."), 0, level, Idle)
			view, bot := table.Round.View(), table.Bots[0]
			rival := func(ticks int, command arena.Command) {
				for range ticks {
					table.Round.Step([]arena.Command{bot.Command(view), command})
				}
			}
			rival(20, arena.Down)
			rival(200, arena.Up)
			rival(1, arena.Bomb|arena.Down)
			require.Equal(t, 1, view.Bombs())
			for bot.held == 0 && view.Tick() < 300 {
				rival(1, 0)
			}
			assert.Equal(t, want, view.Tick()-1-view.Bomb(0).LaidAt, level)
		}
	})
}

func TestHiddenBonusesChangeNoInputBeforeAReveal(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		table, twin := seat(t, config, 0, Hard, Normal), seat(t, config, 0, Hard, Normal)
		stored, err := json.Marshal(twin.Round)
		require.NoError(t, err)
		moved := regexp.MustCompile(`"board":\[.*?\]`).ReplaceAllStringFunc(string(stored),
			strings.NewReplacer("+", "R", "R", "+", "B", "+", "S", "+", "F", "+", "K", "+", "D", "+", "H", "+", "X", "+").Replace)
		require.NoError(t, json.Unmarshal([]byte(moved), twin.Round))
		require.NotEqual(t, table.Round.Rows(), twin.Round.Rows())

		shown := func(r *arena.Round) bool { return strings.ContainsAny(strings.Join(r.Rows(), ""), "rbsfkdhx") }
		for !shown(table.Round) && !shown(twin.Round) {
			require.Equal(t, table.Step(), twin.Step())
		}
		assert.Greater(t, table.Round.View().Tick(), 150)
	})
}

func TestARestoredTableReproducesEveryLaterHash(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		table := seat(t, config, 1, Hard, Normal, Easy, Random)
		for table.Playing() {
			twin := seat(t, config, 2, Idle, Idle, Idle, Idle)
			var snapshot arena.Snapshot
			table.Round.Save(&snapshot)
			twin.Round.Restore(&snapshot)
			for i, bot := range table.Bots {
				stored, err := json.Marshal(bot.Memory)
				require.NoError(t, err)
				var memory Memory
				require.NoError(t, json.Unmarshal(stored, &memory))
				twin.Bots[i] = Resume(memory)
			}
			for range 333 {
				table.Step()
				twin.Step()
				require.Equal(t, table.Round.Hash(), twin.Round.Hash(), "tick %d", table.Round.View().Tick())
			}
		}
	})
}

func TestImpossibleMemoriesAreRefused(t *testing.T) {
	stored, err := json.Marshal(New(Hard, 1, 0).Memory)
	require.NoError(t, err)
	for old, edited := range map[string]string{`"hard"`: `"genius"`, `"player":1`: `"player":8`, `"way":0`: `"way":5`} {
		assert.Error(t, json.Unmarshal([]byte(strings.Replace(string(stored), old, edited, 1)), new(Memory)), edited)
	}
}

func TestDecisionsAllocateNothing(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		table := seat(t, config, 0, Hard, Hard, Normal, Easy)
		// AllocsPerRun warms up with one run, and measures the second.
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for range 1500 {
				table.Step()
			}
		}))
		assert.True(t, table.Playing(), "the bots must have been busy throughout")
	})
}

func TestABotLaysNoBombThatItCannotEscape(t *testing.T) {
	eachBoard(t, func(t *testing.T, config arena.Config) {
		table := seat(t, on(t, config.Rules, "1..+2"), 0, Hard, Idle)
		for range 1000 {
			require.Zero(t, table.Step()[0]&arena.Bomb)
		}
	})
}

func TestABotCollectsBeforeItBombsAndShunsSkulls(t *testing.T) {
	table := seat(t, on(t, arena.Modern, "x+1..r #+.###"), 0, Normal)
	view := table.Round.View()
	for view.Player(0).Laid == 0 {
		table.Step()
	}
	assert.Equal(t, 3, view.Player(0).Radius)
	for range 1500 {
		table.Step()
	}
	assert.Equal(t, 1, view.Player(0).Collected)
	assert.NotContains(t, strings.Join(table.Round.Rows(), ""), "+")
}

func TestTheUnderstudyMeetsEveryGoal(t *testing.T) {
	const picture = `
		1..+R+..+.>
		.#+#+#?#+#.
		..+++..+++.
		+#+#+#.#+#.
		.%.+++.+..2`
	eachBoard(t, func(t *testing.T, config arena.Config) {
		for goal, seconds := range map[arena.Goal]int{arena.Clear: 180, arena.Escape: 60, arena.Survive: 45} {
			config := on(t, config.Rules, picture)
			config.Goal, config.Seconds = goal, seconds
			config.Gear = []entities.Bonus{entities.BombBonus}
			wins := 0
			for config.Seed = range uint64(10) {
				wins += play(t, config, 1, Understudy, Easy).Wins[0]
			}
			assert.GreaterOrEqual(t, wins, 7, goal)
		}
	})
}

func TestParseLevel(t *testing.T) {
	level, err := ParseLevel("HARD")
	require.NoError(t, err)
	assert.Equal(t, Hard, level)
	_, err = ParseLevel("normol")
	assert.ErrorContains(t, err, `"normal"`)
}
