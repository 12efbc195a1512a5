package cards

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"trifuse/enemies"
	"trifuse/game/internal/text"
)

// lastRound is the round that wins a run. Those after it are endless play.
const lastRound = 10

// Difficulty sets a run's attributes and targets.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

var schedules = [...]struct {
	name, text string
	attributes [lastRound]int
	targets    [lastRound]int
}{
	Easy: {
		"easy", "*3* attributes all the way, lower targets and an extra heart",
		[lastRound]int{3, 3, 3, 3, 3, 3, 3, 3, 3, 3},
		[lastRound]int{300, 300, 450, 600, 750, 900, 1050, 1200, 1350, 1500},
	},
	Medium: {
		"medium", "*3* attributes, *4* from round 4, *5* for the boss",
		[lastRound]int{3, 3, 3, 4, 4, 4, 4, 4, 4, 5},
		[lastRound]int{300, 450, 600, 750, 1200, 1300, 1400, 1500, 1600, 1700},
	},
	Hard: {
		"hard", "*4* attributes, *5* from round 6, and higher targets",
		[lastRound]int{4, 4, 4, 4, 4, 5, 5, 5, 5, 5},
		[lastRound]int{350, 750, 1200, 1650, 1950, 2050, 2100, 2150, 2200, 2300},
	},
}

var tiers = [lastRound]int{1, 1, 1, 1, 2, 2, 2, 3, 3, 4}

func (d Difficulty) String() string { return schedules[d].name }

// Describe says what the difficulty means.
func (d Difficulty) Describe() string { return schedules[d].text }

// ParseDifficulty returns the difficulty of that name, in any case.
func ParseDifficulty(name string) (Difficulty, error) {
	var names []string
	for d, schedule := range schedules {
		if strings.EqualFold(name, schedule.name) {
			return Difficulty(d), nil
		}
		names = append(names, schedule.name)
	}
	return Medium, text.Unknown("difficulty", name, names)
}

// Stage is what one round of a run asks.
type Stage struct {
	Round      int // From 1.
	Target     int
	Tier       int // Endless rounds also draw on the tier below.
	Attributes int
	Endless    bool
}

// Stage returns what a round asks, counting from 1. In endless play the target
// rises by a quarter each round.
func (d Difficulty) Stage(round int) Stage {
	i := min(round, lastRound) - 1
	target := schedules[d].targets[i]
	for range round - lastRound {
		target = min(target*5/4, maxAmount)
	}
	return Stage{Round: round, Target: target, Tier: tiers[i], Attributes: schedules[d].attributes[i], Endless: round > lastRound}
}

// RunOptions is what a run starts from.
type RunOptions struct {
	Seed       uint64
	Difficulty Difficulty
	Character  string // A name or ID; empty for the first.
	Daily      string // The date of a daily run, as 2006-01-02; else empty.
}

// Daily returns the run that everybody gets on the UTC date of a moment. Its
// seed is that date's digits, and its character one that needs no unlocking.
func Daily(now time.Time) RunOptions {
	year, month, day := now.UTC().Date()
	seed := uint64(year*10000 + int(month)*100 + day)
	const starters = 3
	return RunOptions{Seed: seed, Difficulty: Medium, Character: Characters()[seed%starters].ID, Daily: now.UTC().Format(time.DateOnly)}
}

// ParseSeed reads a seed as a player types it: digits, perhaps in groups.
func ParseSeed(typed string) (uint64, error) {
	digits := strings.NewReplacer(" ", "", "-", "", ",", "").Replace(strings.TrimSpace(typed))
	seed, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || strings.HasPrefix(strings.TrimSpace(typed), "-") {
		return 0, errors.New("a seed is a whole number of up to 19 digits")
	}
	return seed, nil
}

// Practice returns a round against one enemy, with its tier's first target on
// Medium. Against the dummy there is no clock, wrong picks cost nothing and
// hints are free. A character with no ID brings no weapons.
func Practice(enemy enemies.Row, attributes int, character Character, seed uint64) Setup {
	round := 1
	for round < lastRound && tiers[round-1] < enemy.Tier {
		round++
	}
	// A run's later targets count on weapons that practice does not have.
	const mostUnarmed = 900
	setup := Setup{
		Seed: seed, Enemy: enemy, Attributes: attributes, Target: min(Medium.Stage(round).Target, mostUnarmed),
		Untimed: enemy.IsDummy(), Forgiving: enemy.IsDummy(),
	}
	if character.ID != "" {
		setup.Player = NewPlayer(character)
	}
	return setup
}
