package arena

import (
	"fmt"
	"strings"

	"trifuse/entities"
)

const ticksPerSecond = 60

// Rules selects a ruleset.
type Rules uint8

// The rulesets.
const (
	Classic Rules = iota // Whole-cell steps, queued bombs, instant chains.
	Modern               // Smooth walking, all eight items, sudden death.
)

var rulesNames = []string{Classic: "classic", Modern: "modern"}

// String returns "classic" or "modern".
func (r Rules) String() string { return rulesNames[r] }

// MarshalText returns the ruleset's stable name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a ruleset's name, in any case.
func (r *Rules) UnmarshalText(name []byte) error { return parseName(r, "rules", name, rulesNames) }

// Items returns the bonuses that exist under the rules.
func (r Rules) Items() entities.BonusSet {
	var items entities.BonusSet
	for _, bonus := range entities.Bonuses() {
		if r == Modern || bonus <= entities.SuperBonus {
			items |= bonus.Set()
		}
	}
	return items
}

// MaxPlayers returns how many players a generated board seats under the rules.
func (r Rules) MaxPlayers() int {
	if r == Classic {
		return smallBoardSeats
	}
	return entities.MaxPlayers
}

func (r Rules) tuning() entities.Tuning {
	t := entities.Tuning{StartBombs: 1, StartRadius: 2, WallOdds: 4}
	if r == Classic {
		t.StepTicks, t.FuseTicks, t.FireTicks, t.StallTicks = 8, 180, 18, 3600
		return t
	}
	t.MaxBombs, t.MaxRadius = 8, 10
	t.StartSpeed, t.SpeedGain, t.MaxSpeed = 16, 4, 32
	t.SlowSpeed, t.FastSpeed, t.KickSpeed, t.CornerSlack = 8, 48, 40, 32
	t.FuseTicks, t.RemoteFuseTicks, t.ChainTicks = 150, 480, 5
	t.FireTicks, t.CrumbleTicks, t.SafeTicks, t.CurseTicks = 30, 30, 90, 600
	t.SurvivalTicks, t.SuddenDeathAt, t.FallTicks, t.ShadowTicks = 30, 7200, 30, 60
	return t
}

// Goal says how a round is won.
type Goal uint8

// The goals. All but Battle belong to a hero, who is player 0; the other
// players side together against the hero.
const (
	Battle  Goal = iota // Be the last side alive or, with no rival, kill every enemy.
	Clear               // Outlive every enemy and every other player.
	Escape              // Reach an exit.
	Survive             // Last until the time is up.
)

var goalNames = []string{Battle: "battle", Clear: "clear", Escape: "escape", Survive: "survive"}

// String returns the goal's stable name, such as "escape".
func (g Goal) String() string { return goalNames[g] }

// MarshalText returns the goal's stable name.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a goal's name, in any case.
func (g *Goal) UnmarshalText(name []byte) error { return parseName(g, "goal", name, goalNames) }

// parseName sets value to the place of name among names.
func parseName[T ~uint8](value *T, what string, name []byte, names []string) error {
	for i, known := range names {
		if strings.EqualFold(known, string(name)) {
			*value = T(i)
			return nil
		}
	}
	return fmt.Errorf("unknown %s %q: use one of %s", what, name, strings.Join(names, ", "))
}
