package arenabot

import (
	"slices"
	"strings"

	"trifuse/game/internal/text"
)

// Level is how well a bot plays. Its value is its stable name.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"

	Idle   Level = "idle"   // Presses nothing.
	Random Level = "random" // Mashes buttons.

	// Understudy stands in for a campaign's hero: it judges as Hard does, and
	// reacts no faster than a person.
	Understudy Level = "understudy"
)

// Difficulties lists the levels that players are offered, easiest first.
func Difficulties() []string { return []string{string(Easy), string(Normal), string(Hard)} }

// ParseLevel reads a difficulty, "idle" or "random", in any case.
func ParseLevel(name string) (Level, error) {
	names := append(Difficulties(), string(Idle), string(Random))
	if lower := strings.ToLower(name); slices.Contains(names, lower) {
		return Level(lower), nil
	}
	return "", text.Unknown("bot", name, names)
}

// skill is what sets one level apart from another.
type skill struct {
	reaction  int  // Ticks before it notices what another player has done.
	rest      int  // The most ticks that it lets pass between its bombs.
	foresight int  // How many of sudden death's falls it looks ahead.
	greed     int  // How many cells it walks for an item.
	wary      bool // It trusts no way out that a rival could reach first.
	cunning   bool // It sets traps, and keeps out of dead ends.
}

func (l Level) skill() (skill, bool) {
	switch l {
	case Easy:
		return skill{reaction: 24, rest: 90, foresight: 2, greed: 4}, true
	case Normal:
		return skill{reaction: 12, rest: 20, foresight: 5, greed: 8, wary: true}, true
	case Hard:
		return skill{reaction: 4, rest: 4, foresight: 10, greed: 14, wary: true, cunning: true}, true
	case Understudy:
		return skill{reaction: 12, rest: 4, foresight: 10, greed: 8, wary: true, cunning: true}, true
	default:
		return skill{}, l == Idle || l == Random
	}
}
