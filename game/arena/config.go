package arena

import (
	"errors"
	"fmt"
	"slices"

	"trifuse/entities"
)

// maxSeconds keeps a time limit well inside the range of ticks that a saved round may hold.
const maxSeconds = 24 * 60 * 60

// Config describes a round to be started.
type Config struct {
	Rules   Rules
	Seed    uint64
	Players int // With a Map, zero fills all its spawns.

	Map     *Map // Nil generates a board.
	Level   int  // Of a generated board, from 1 to MaxLevel; zero is 1.
	Enemies bool // Whether a generated board gets its level's enemies.
	Stock   bool // Whether to hide items in the bricks of a Map that has none.

	Without  entities.BonusSet // Items that are switched off.
	Rotation int               // Player i takes spawn i+Rotation, wrapping round.

	Teams          [entities.MaxPlayers]int // Players with the same team, other than 0, side together.
	NoFriendlyFire bool

	Goal    Goal
	Seconds int              // The hero's time; zero is no limit.
	Gear    []entities.Bonus // What player 0 starts with. Items that the rules lack are left out.
}

func (c *Config) players() int {
	if c.Players == 0 && c.Map != nil {
		return c.Map.Players()
	}
	return c.Players
}

// Validate reports why no round can be started from c, or why its goal can never be met.
func (c *Config) Validate() error {
	players := c.players()
	switch {
	case c.Rules > Modern || c.Goal > Survive:
		return errors.New("unknown rules or goal")
	case players < 1:
		return errors.New("a round needs at least one player")
	case c.Map != nil && players > c.Map.Players():
		return fmt.Errorf("the map has spawns for %d, not for %d players", c.Map.Players(), players)
	case c.Map == nil && players > c.Rules.MaxPlayers():
		return fmt.Errorf("a %s board seats at most %d players, not %d", c.Rules, c.Rules.MaxPlayers(), players)
	case c.Level < 0 || c.Level > MaxLevel:
		return fmt.Errorf("there is no level %d: they run from 1 to %d", c.Level, MaxLevel)
	case c.Seconds < 0 || c.Seconds > maxSeconds:
		return fmt.Errorf("seconds must be from 1 to %d, not %d", maxSeconds, c.Seconds)
	case c.Rotation < 0:
		return errors.New("spawns cannot rotate backwards")
	case c.Goal == Battle:
		return nil
	case c.Map == nil:
		return fmt.Errorf("the goal %q needs a map", c.Goal)
	default:
		return c.validateGoal(players)
	}
}

// validateGoal checks what the map's walls decide: bricks can always be broken.
func (c *Config) validateGoal(players int) error {
	m := c.Map
	var region entities.Region
	region.Fill(&m.grid, m.spawns[c.Rotation%players])
	reachable := func(cell entities.Cell) bool { return region.Has(&m.grid, cell) }

	switch c.Goal {
	case Escape:
		if len(m.exits) == 0 {
			return errors.New(`the goal "escape" needs a way out, and the map has no ">"`)
		}
		if !slices.ContainsFunc(m.exits, reachable) {
			return errors.New(`the goal "escape" cannot be met: walls part player 1 from the way out`)
		}
	case Clear:
		if players == 1 && len(m.enemies) == 0 {
			return errors.New(`the goal "clear" needs a bug or a bot to clear`)
		}
		prey := slices.Clone(m.spawns[:players])
		for _, enemy := range m.enemies {
			prey = append(prey, enemy.cell)
		}
		for _, cell := range prey {
			if !reachable(cell) {
				return fmt.Errorf(`the goal "clear" cannot be met: walls part player 1 from row %d, column %d of the map`,
					cell.Row+1, cell.Col+1)
			}
		}
	case Survive:
		if players == 1 {
			return errors.New(`the goal "survive" needs a bot to survive`)
		}
		if c.Seconds == 0 {
			return errors.New(`the goal "survive" needs seconds`)
		}
	case Battle:
	}
	return nil
}

// side returns the player and the player's teammates.
func (c *Config) side(player int) entities.PlayerSet {
	side := entities.OnlyPlayer(player)
	for other := range c.players() {
		allied := c.Teams[player] != 0 && c.Teams[other] == c.Teams[player]
		if c.Goal != Battle {
			allied = player != hero && other != hero
		}
		if allied {
			side |= entities.OnlyPlayer(other)
		}
	}
	return side
}
