package arenabot

import (
	"runtime"
	"sync"

	"trifuse/entities"
	"trifuse/game/arena"
)

// MaxTicks is the length at which a round between bots counts as a draw.
const MaxTicks = 18000

// Table is a round in which bots play every seat.
type Table struct {
	Round *arena.Round
	Bots  []*Bot

	commands []arena.Command
}

// NewTable starts the nth round of a series, counted from 0. Each round has
// its own seed, and the spawns rotate.
func NewTable(config arena.Config, levels []Level, n int) (*Table, error) {
	const spread = 0x9E3779B97F4A7C15 // Keeps the series of neighbouring seeds apart.
	config.Players, config.Rotation = len(levels), n
	config.Seed += uint64(n) * spread
	round, err := arena.NewRound(config)
	if err != nil {
		return nil, err
	}
	t := &Table{Round: round, commands: make([]arena.Command, len(levels))}
	for player, level := range levels {
		t.Bots = append(t.Bots, New(level, player, config.Seed))
	}
	return t, nil
}

// Playing reports whether the round is undecided, and not yet too long.
func (t *Table) Playing() bool {
	view := t.Round.View()
	return view.Outcome().State == arena.Playing && view.Tick() < MaxTicks
}

// Step plays one tick and returns the bots' commands, which are valid until the next.
func (t *Table) Step() []arena.Command {
	for i, bot := range t.Bots {
		t.commands[i] = bot.Command(t.Round.View())
	}
	t.Round.Step(t.commands)
	return t.commands
}

// Play plays the first rounds of a series, several at a time. The tally does
// not depend on how many.
func Play(config arena.Config, levels []Level, rounds int) (Tally, error) {
	return playEach(config, levels, rounds, (*Table).finish)
}

func (t *Table) finish() {
	for t.Playing() {
		t.Step()
	}
}

// playEach hands each round's table to play, on every processor at once.
func playEach(config arena.Config, levels []Level, rounds int, play func(*Table)) (Tally, error) {
	var (
		tally   Tally
		failure error
		mu      sync.Mutex
		group   sync.WaitGroup
	)
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() {
			for n := worker; n < rounds; n += workers {
				table, err := NewTable(config, levels, n)
				if err == nil {
					play(table)
				}
				mu.Lock()
				if err != nil {
					failure, n = err, rounds
				} else {
					tally.Add(table.Round.View())
				}
				mu.Unlock()
			}
		})
	}
	group.Wait()
	return tally, failure
}

// Tally counts what happened over a series of rounds.
type Tally struct {
	Rounds, Ticks int
	Draws         int // Rounds that nobody won.
	Deaths        int
	TeamKills     int // Deaths to a teammate's fire and to no rival's.

	Wins      [entities.MaxPlayers]int
	SelfKills [entities.MaxPlayers]int // Deaths to a player's own fire and to no other.
}

// Add counts a round that has been played.
func (t *Tally) Add(round arena.View) {
	outcome := round.Outcome()
	t.Rounds++
	t.Ticks += round.Tick()
	if outcome.State != arena.Won {
		t.Draws++
	}
	for player := range round.Players() {
		if outcome.Winners.Has(player) {
			t.Wins[player]++
		}
		bug := round.Player(player)
		if bug.Alive {
			continue
		}
		t.Deaths++
		if bug.KilledBy == entities.OnlyPlayer(player) {
			t.SelfKills[player]++
		} else if bug.KilledBy != 0 && bug.KilledBy&^bug.Side == 0 {
			t.TeamKills++
		}
	}
}
