package arena

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/entities"
)

func aimFor(goal Goal, seconds int) func(*Config) {
	return func(c *Config) { c.Goal, c.Seconds = goal, seconds }
}

func TestOnlyTheGoalWins(t *testing.T) {
	tests := map[string]struct {
		goal    Goal
		picture string
		want    Outcome
	}{
		"clear, with all dead":      {Clear, "2.?..1", Outcome{State: Won, Winners: 1, Ticks: 1}},
		"clear, with a bug left":    {Clear, "2....1?", Outcome{State: Lost, Ticks: 120}},
		"clear, with a bot left":    {Clear, "?....12", Outcome{State: Lost, Ticks: 120}},
		"clear, but dying with all": {Clear, "2.1", Outcome{State: Lost, Ticks: 1}},
		"escape, with all dead":     {Escape, "2.?..1>", Outcome{State: Lost, Ticks: 120}},
		"survive, with all dead":    {Survive, "2.?..1", Outcome{State: Won, Winners: 1, Ticks: 120}},
	}
	bothRules(t, func(t *testing.T, rules Rules) {
		for name, tt := range tests {
			s := draw(t, rules, tt.picture, aimFor(tt.goal, 2))
			s.plant(0, at(0, 1), 1)
			s.wait(200)
			assert.Equal(t, tt.want, s.outcome, name)
		}
	})
}

func TestOnlyTheHeroEscapes(t *testing.T) {
	s := draw(t, Classic, "1.>2", aimFor(Escape, 0))
	s.stepAll(0, Left)
	s.stepAll(Right, Right)
	assert.Equal(t, Playing, s.outcome.State)
	s.stepAll(Right)
	assert.Equal(t, Outcome{State: Won, Winners: 1, Ticks: 17}, s.outcome)
}

func TestAGoalHasNeitherSuddenDeathNorStalemate(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, "1.23", aimFor(Clear, 0))
		s.wait(8000)
		s.shows("1.23")
		assert.Equal(t, Playing, s.outcome.State)
		assert.Equal(t, entities.PlayerSet(0b110), s.players[1].Side, "the bots side together")
	})
}

func TestGearIsHeldFromTheStartAndIsNotCollected(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, "1b2", aimFor(Clear, 0), func(c *Config) {
			c.Gear = []entities.Bonus{entities.RadiusBonus, entities.RadiusBonus, entities.ShieldBonus}
		})
		s.stepAll(Right)
		hero := s.View().Player(0)
		assert.Equal(t, []int{4, 2, 1}, []int{hero.Radius, s.players[1].Radius, hero.Collected})
		assert.Equal(t, rules == Modern, hero.Shield)
	})
}

func TestValidateNamesWhatCannotBePlayed(t *testing.T) {
	on := func(picture string, goal Goal, seconds int) Config {
		return Config{Map: mustParse(t, picture), Goal: goal, Seconds: seconds}
	}
	tests := map[string]Config{
		"at least one player":                {},
		"classic board seats at most 4":      {Players: 5},
		"no level 9":                         {Players: 2, Level: 9},
		"spawns for 2, not for 3":            {Players: 3, Map: mustParse(t, "1.2")},
		"needs a map":                        {Players: 2, Goal: Clear},
		`has no ">"`:                         on("1..", Escape, 0),
		"walls part player 1 from the way":   on("1#>", Escape, 0),
		"needs a bug or a bot":               on("1..", Clear, 0),
		"from row 2, column 2":               on("1# #?", Clear, 0),
		"needs a bot to survive":             on("1.?", Survive, 9),
		"needs seconds":                      on("1.2", Survive, 0),
		"seconds must be from 1 to 86400, n": on("1.2", Survive, -1),
	}
	for want, config := range tests {
		_, err := NewRound(config)
		assert.ErrorContains(t, err, want)
	}
	behindBricks := on("1.+> ..+?", Escape, 0)
	assert.NoError(t, behindBricks.Validate())
}
