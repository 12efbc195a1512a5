package arena

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/entities"
)

// decide plays a round on "1.#.2" in which player 0's bombs kill the given players.
func decide(t *testing.T, victims ...int) View {
	t.Helper()
	s := draw(t, Classic, "1.#.2")
	for _, victim := range victims {
		s.plant(0, at(0, 1+2*victim), 1)
	}
	s.wait(1)
	return s.View()
}

func TestMatchEnds(t *testing.T) {
	first, second, draw := decide(t, 1), decide(t, 0), decide(t, 0, 1)
	tests := map[string]struct {
		bestOf  int
		rounds  []View
		winners entities.PlayerSet
	}{
		"best of 1":                    {1, []View{second}, 0b10},
		"best of 5 is first to 3":      {5, []View{first, second, second, draw, first, first}, 0b01},
		"three draws: the leader wins": {7, []View{draw, draw, second, draw, draw, draw}, 0b10},
		"three draws, level: a tie":    {5, []View{first, second, draw, draw, draw}, 0},
		"nothing but draws: a tie":     {3, []View{draw, draw, draw}, 0},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			match := Match{BestOf: tt.bestOf}
			for _, round := range tt.rounds {
				assert.False(t, match.Over)
				match.Score(round)
			}
			assert.True(t, match.Over)
			assert.Equal(t, tt.winners, match.Winners)
		})
	}
}

func TestMatchCountsWhoKilledWhom(t *testing.T) {
	crushed := draw(t, Modern, "1.2")
	crushed.wait(7300)
	match := Match{BestOf: 7}
	for _, round := range []View{decide(t, 1), decide(t, 0, 1), crushed.View()} {
		match.Score(round)
	}
	assert.Equal(t, [8]int{1, 2}, match.Kills[0])
	assert.Zero(t, match.Kills[1])
	assert.Equal(t, [8]int{1, 1}, match.Crushed)
}

func TestSpawnsRotate(t *testing.T) {
	draw(t, Modern, "1.2.3", func(c *Config) { c.Rotation = 4 }).shows("3.1.2")
}
