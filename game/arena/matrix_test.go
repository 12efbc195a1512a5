package arena

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/entities"
)

func TestBugMovesInto(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		t.Run("wall: blocked", func(t *testing.T) {
			s := draw(t, rules, "1#.")
			s.hold(40, Right)
			s.shows("1#.")
			assert.Len(t, s.seen(HitWall), 1)
		})
		t.Run("brick: blocked", func(t *testing.T) {
			s := draw(t, rules, "1+.")
			s.hold(40, Right)
			s.shows("1+.")
			assert.Len(t, s.seen(HitBrick), 1)
		})
		t.Run("bonus: collect", func(t *testing.T) {
			s := draw(t, rules, "1r.")
			s.hold(40, Right)
			s.shows("..1")
			assert.Equal(t, 3, s.players[0].Radius)
			assert.Len(t, s.seen(BonusTaken), 1)
		})
		t.Run("fire: die", func(t *testing.T) {
			s := draw(t, rules, "1...")
			s.plant(0, at(0, 3), 1)
			s.wait(1)
			s.shows("1***")
			s.stepAll(Right)
			s.shows(".***")
			assert.Equal(t, Lost, s.outcome.State)
		})
		t.Run("bomb: blocked", func(t *testing.T) {
			s := draw(t, rules, "1..")
			s.plant(0, at(0, 1), 100)
			s.hold(40, Right)
			s.shows("1o.")
		})
		t.Run("bug: blocked", func(t *testing.T) {
			s := draw(t, rules, "1?.")
			s.hold(40, Right)
			s.shows("1?.")
		})
	})
}

func TestFireSpreadsInto(t *testing.T) {
	tests := map[string]struct{ before, classic, modern string }{
		"wall: stopped":              {".#.#1", "*#.#1", "*#.#1"},
		"brick: destroyed, and stop": {".+.#1", "**.#1", "*+.#1"},
		"bonus: destroyed":           {".r.#1", "***#1", "***#1"},
		"bug: killed":                {".?2#1", "***#1", "***#1"},
	}
	bothRules(t, func(t *testing.T, rules Rules) {
		for name, tt := range tests {
			t.Run(name, func(t *testing.T) {
				s := draw(t, rules, tt.before)
				s.plant(0, at(0, 0), 1)
				s.wait(1)
				s.shows([]string{Classic: tt.classic, Modern: tt.modern}[rules])
				s.wait(30)
				s.shows(strings.NewReplacer("+", ".", "r", ".", "?", ".", "2", ".").Replace(tt.before))
			})
		}
		t.Run("fire: continue", func(t *testing.T) {
			s := draw(t, rules, `
				...#1
				#.###
				#.###`)
			s.plant(0, at(2, 1), 1)
			s.plant(0, at(0, 0), 3)
			s.wait(2)
			s.shows("o*.#1 #*### #*###")
			s.wait(1)
			s.shows("***#1 #*### #*###")
		})
		t.Run("bomb: detonate", func(t *testing.T) {
			s := draw(t, rules, "......1")
			s.plant(0, at(0, 0), 1)
			s.plant(0, at(0, 2), 100)
			s.wait(6)
			s.shows("*****.1")
			assert.Equal(t, [][]int{Classic: {0, 0}, Modern: {0, 5}}[rules], s.ticksOf(BombExploded))
		})
	})
}

func TestRaysDrawTipsAsStageOne(t *testing.T) {
	s := draw(t, Classic, ".....#1")
	s.plant(0, at(0, 2), 1)
	s.wait(1)
	var stages []int
	for col := range 5 {
		stages = append(stages, s.View().Tile(at(0, col)).Fire.Stage())
	}
	assert.Equal(t, []int{1, 2, 2, 2, 1}, stages)
	assert.Equal(t, entities.Left, s.View().Tile(at(0, 0)).Fire.Tip())
	assert.True(t, s.View().Tile(at(0, 2)).Fire.Centre)
}
