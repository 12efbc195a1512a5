package enemies

import (
	"fmt"
	"maps"
	"slices"

	"trifuse/entities/card"
)

// goalKinds holds the reader of each kind of goal but all_of, which
// readGoals flattens into its parts.
var goalKinds = map[string]func(*fields) goal{
	"matches":         readMatches,
	"streak":          readStreak,
	"fast_matches":    readFastMatches,
	"burst":           readBurst,
	"pattern":         readPattern,
	"shared_value":    readSharedValue,
	"each_value":      readEachValue,
	"marked_matched":  readMarkedMatched,
	"tough_cleared":   readToughCleared,
	"weapon_triggers": readWeaponTriggers,
	"score":           readScore,
	"avoid":           readAvoid,
}

const (
	maxGoalParts = 8
	maxGoalCount = 999
)

// goal is one part of what it takes to slay an enemy.
type goal interface {
	progress(s *Stats) Progress
	// obstacle says why the goal is out of a player's reach, or returns "".
	obstacle(p Prospect, m Modifiers) string
	describe() string
}

func readGoals(f *fields) []goal {
	kind := f.choice("kind", append(slices.Sorted(maps.Keys(goalKinds)), "all_of")...)
	if f.err != nil {
		return nil
	}
	defer f.finish()
	if kind != "all_of" {
		return []goal{goalKinds[kind](f)}
	}
	var goals []goal
	for i, raw := range f.list("of", 1, maxGoalParts) {
		f.within(fmt.Sprintf("part %d", i+1), raw, func(part *fields) { goals = append(goals, readGoals(part)...) })
	}
	if len(goals) > maxGoalParts {
		f.fail("a goal has %d parts at most", maxGoalParts)
	}
	return goals
}

// Progress is how far one part of a goal has come, as in "6/10 matches".
type Progress struct {
	Have, Need int
	Unit       string

	Met    bool
	Failed bool // It can no longer be met.

	// AtRoundEnd marks a part that asks for something never to happen. Its
	// Unit is the whole label, and Have is 1 of 1 until it has failed.
	AtRoundEnd bool
}

func counted(have, need int, unit string) Progress {
	return Progress{Have: have, Need: need, Unit: unit, Met: have >= need}
}

// Prospect is what a player would bring to a round.
type Prospect struct {
	Clock         card.Time
	Hints, Graces int
	Chances       PerStat // After this enemy's counters.
}

// Obstacle says why the row's goal is out of that player's reach, or returns
// "" if it is not.
func (r Row) Obstacle(p Prospect) string {
	modifiers := r.Modifiers()
	for _, goal := range r.goals {
		if why := goal.obstacle(p, modifiers); why != "" {
			return why
		}
	}
	return ""
}

// matchCount is the number of matches, or of cards, that a goal asks for. It
// supplies the obstacle that there is not time for so many.
type matchCount int

// briskPace is the real time that a match is reckoned to take.
const briskPace = 6 * card.Second

func readMatchCount(f *fields) matchCount {
	return matchCount(f.number("count_matches", 1, maxGoalCount))
}
func readCardCount(f *fields) matchCount { return matchCount(f.number("count_cards", 1, maxGoalCount)) }

func (n matchCount) obstacle(p Prospect, m Modifiers) string {
	count := card.Time(n)
	if count*briskPace*card.Time(m.Speed)/100+(count-1)*m.steal > p.Clock {
		return fmt.Sprintf("Your clock is short for %d matches", n)
	}
	return ""
}

func (n matchCount) of(have int, unit string) Progress { return counted(have, int(n), unit) }

// words writes the count and a noun, as in "*3* sets".
func (n matchCount) words(one, many string) string {
	return fmt.Sprintf("*%d* %s", n, plural(int(n), one, many))
}
