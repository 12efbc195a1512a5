package arena

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/entities"
)

const propertyTicks = 700

// TestMain seeds the properties. Pass -rapid.seed=0 to explore others.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// anyRound draws a generated board or a crowded little map. Rounds are made to
// last, with shields, and to meet their enemies and sudden death early.
func anyRound(t *rapid.T) *Round {
	config := Config{
		Rules: Rules(rapid.IntRange(0, 1).Draw(t, "rules")), Seed: rapid.Uint64().Draw(t, "seed"),
		Level: rapid.IntRange(1, MaxLevel).Draw(t, "level"), Enemies: rapid.Bool().Draw(t, "enemies"),
		NoFriendlyFire: rapid.Bool().Draw(t, "no friendly fire"),
	}
	config.Players = rapid.IntRange(2, config.Rules.MaxPlayers()).Draw(t, "players")
	for player := range config.Players {
		config.Teams[player] = rapid.IntRange(0, 3).Draw(t, "team")
	}
	if rapid.IntRange(0, 2).Draw(t, "board") > 0 {
		const cols, rows, pool = 7, 6, "...............#++RKkkkbbrsfdhxx?%"
		r := entities.NewRand(config.Seed, 1)
		cells := []rune("12345678")[:config.Players]
		for len(cells) < cols*rows {
			cells = append(cells, rune(pool[r.IntN(len(pool))]))
		}
		var err error
		config.Map, err = ParseMap(strings.Join(joinRows(shuffled(cells, &r), cols), "\n"))
		require.NoError(t, err)
	}
	round, err := NewRound(config)
	require.NoError(t, err)
	for i := range round.enemies {
		round.enemies[i].Interval /= 10
		round.enemies[i].NextAt /= 10
	}
	if config.Rules == Modern {
		round.tuning.SuddenDeathAt, round.tuning.FallTicks = 300, 20
		for i := range round.players {
			round.players[i].Shield, round.players[i].Kick = true, i%2 == 0
		}
	}
	return round
}

func clone(r *Round) *Round {
	var snapshot Snapshot
	r.Save(&snapshot)
	twin := new(Round)
	twin.Restore(&snapshot)
	return twin
}

// renumbered returns a set of players after player i has become order[i].
func renumbered(set entities.PlayerSet, order []int) entities.PlayerSet {
	var moved entities.PlayerSet
	for from, to := range order {
		if set.Has(from) {
			moved |= entities.OnlyPlayer(to)
		}
	}
	return moved
}

func renumberedBugs(bugs []entities.BomberBug, order []int) []entities.BomberBug {
	moved := make([]entities.BomberBug, len(bugs))
	for from, bug := range bugs {
		bug.Player, bug.Side, bug.KilledBy = order[from], renumbered(bug.Side, order), renumbered(bug.KilledBy, order)
		moved[order[from]] = bug
	}
	return moved
}

func TestPlayerOrderNeverChangesAnOutcome(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		round := anyRound(t)
		order := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6, 7}[:len(round.players)]).Draw(t, "order")
		twin := clone(round)
		twin.players = renumberedBugs(round.players, order)

		input, permuted := newMasher(round.Hash(), len(order)), make([]Command, len(order))
		for range propertyTicks {
			commands := input.next()
			for from, to := range order {
				permuted[to] = commands[from]
			}
			require.Len(t, twin.Step(permuted), len(round.Step(commands)))
			if want := renumberedBugs(round.players, order); !slices.Equal(want, twin.players) {
				require.Equal(t, want, twin.players, "tick %d", round.tick)
			}
		}
		want := round.outcome
		want.Winners = renumbered(want.Winners, order)
		require.Equal(t, want, twin.outcome)
		require.Equal(t, round.enemies, twin.enemies)
		round.players, twin.players = nil, nil
		require.Equal(t, round.Rows(), twin.Rows())
	})
}

// misplaced names anything that is inside something solid, or missing from a cache.
func misplaced(r *Round) string {
	for i := range r.players {
		bug := &r.players[i]
		tile := r.grid.At(bug.Cell())
		// A modern player may stay on a bomb that was laid underfoot, but never enters one.
		inBomb := tile.Bomb != 0 && (r.rules == Classic || bug.SteppedAt > r.bombOn(bug.Cell()).LaidAt)
		shared := r.rules == Classic && entities.PlayersAt(r.players, bug.Cell()).Len() > 1
		if bug.Alive && (tile.Terrain != entities.FloorTerrain || tile.Enemy != 0 || inBomb || shared) {
			return "a player"
		}
	}
	for _, enemy := range r.enemies {
		if tile := r.grid.At(enemy.Cell); enemy.Alive && (tile.Terrain != entities.FloorTerrain || tile.Bomb != 0 || tile.Enemy != enemy.ID) {
			return "an enemy"
		}
	}
	for _, bomb := range r.bombs {
		if tile := r.grid.At(bomb.Cell()); tile.Terrain != entities.FloorTerrain || tile.Bomb != bomb.ID {
			return "a bomb"
		}
	}
	for i := range r.grid.Tiles {
		if r.solids != nil && r.solids.boxes[i].solid != r.grid.Tiles[i].Solid() {
			return "a box in the space"
		}
	}
	return ""
}

func TestNobodySpawnsInOrEndsUpInsideASolid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		round := anyRound(t)
		input := newMasher(round.Hash(), len(round.players))
		for range propertyTicks {
			if what := misplaced(round); what != "" {
				t.Fatalf("%s is misplaced after %d ticks: %q", what, round.tick, round.Rows())
			}
			round.Step(input.next())
		}
	})
}

func TestARestoredSnapshotGoesOnIdentically(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		round := anyRound(t)
		input := newMasher(round.Hash(), len(round.players))
		for range rapid.IntRange(0, propertyTicks).Draw(t, "ticks") {
			round.Step(input.next())
		}
		stored, err := json.Marshal(round)
		require.NoError(t, err)
		loaded := new(Round)
		require.NoError(t, json.Unmarshal(stored, loaded))

		// This one goes astray, and is rolled back.
		var snapshot Snapshot
		rolledBack := clone(round)
		rolledBack.Save(&snapshot)
		for astray := newMasher(1, len(round.players)); rolledBack.tick < round.tick+200; {
			rolledBack.Step(astray.next())
		}
		rolledBack.Restore(&snapshot)

		for range 300 {
			commands := input.next()
			events := round.Step(commands)
			for _, twin := range []*Round{loaded, rolledBack} {
				if len(twin.Step(commands)) != len(events) || twin.Hash() != round.Hash() {
					t.Fatalf("they part on tick %d: %q and %q", round.tick-1, round.Rows(), twin.Rows())
				}
			}
		}
	})
}

// Under -race this also shows that rounds share nothing inside resolv.
func TestRoundsRunInParallel(t *testing.T) {
	play := func() (sum uint64) {
		for seed := range uint64(10) {
			round, err := NewRound(Config{Rules: Modern, Seed: seed, Players: 8})
			if !assert.NoError(t, err) {
				return 0
			}
			for input := newMasher(seed, 8); round.tick < 400; {
				round.Step(input.next())
			}
			sum += round.Hash()
		}
		return sum
	}
	want := play()
	var group sync.WaitGroup
	for range 2 {
		group.Go(func() { assert.Equal(t, want, play()) })
	}
	group.Wait()
}
