package arenabot

import (
	"slices"
	"strings"

	"trifuse/game/arena"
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

// skill is what sets one level apart from another. Times are in ticks.
type skill struct {
	reaction  int // Before it notices what another player has done.
	rest      int // The most that it lets pass between its bombs.
	dawdle    int // The most that it lingers between two safe cells.
	bombs     int // The most bombs that it has out at once.
	greed     int // How many cells it walks for an item.
	caution   int // It keeps out of dead ends while a rival is fewer steps away than this.
	foresight int // How many of sudden death's falls it looks ahead.

	// Bots that always played safe would draw, so they grow bolder as a round goes on.
	crowding int    // From this tick, any bomb near a rival is worth laying.
	patience [2]int // By ruleset: until this tick, it trusts no way out that a rival could reach first.

	cunning bool // It looks for bombs that leave a rival no way out, and shuns remote ones.
}

func (l Level) skill() (skill, bool) {
	switch l {
	case Easy:
		return skill{reaction: 24, rest: 300, dawdle: 22, bombs: 1, greed: 3, foresight: 2, crowding: 7200}, true
	case Normal:
		return skill{
			reaction: 12, rest: 50, bombs: 3, greed: 8, caution: 5, foresight: 3,
			crowding: 3000, patience: [...]int{arena.Classic: 9000, arena.Modern: 3000},
		}, true
	case Hard:
		return skill{
			reaction: 4, rest: 4, bombs: never, greed: 14, caution: 9, foresight: 10,
			crowding: 2400, patience: [...]int{arena.Classic: 13000, arena.Modern: 7700}, cunning: true,
		}, true
	case Understudy:
		s, _ := Hard.skill()
		s.reaction, s.greed, s.crowding, s.patience = 12, 8, 1200, [...]int{never, never}
		return s, true
	default:
		return skill{}, l == Idle || l == Random
	}
}
