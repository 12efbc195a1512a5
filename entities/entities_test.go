package entities

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// How entities act on one another is tested in package arena, on drawn maps.

func TestNamesAndLettersLeadBackToTheirBonus(t *testing.T) {
	assert.Len(t, Bonuses(), 8)
	for _, bonus := range Bonuses() {
		named, _ := BonusNamed(bonus.String())
		lettered, _ := BonusLettered(bonus.Letter())
		assert.Equal(t, []Bonus{bonus, bonus}, []Bonus{named, lettered})
	}
	_, named := BonusNamed("")
	_, lettered := BonusLettered(0)
	assert.False(t, named || lettered, "NoBonus has no name")
}

func TestEveryCurseCanBeDrawn(t *testing.T) {
	r, drawn := NewRand(0, 0), make(map[string]int)
	for range 600 {
		drawn[RandomCurse(&r).String()]++
	}
	assert.InDeltaMapValues(t, map[string]int{
		"slow": 100, "fast": 100, "reversed": 100, "no_bombs": 100, "forced_drops": 100, "short_blast": 100,
	}, drawn, 30)
}

func TestABombShowsPlainThenThreeTwoOne(t *testing.T) {
	bomb := Bomb{DueAt: 180}
	for tick, want := range map[int]int{0: 0, 44: 0, 45: 3, 89: 3, 90: 2, 134: 2, 135: 1, 180: 1} {
		assert.Equal(t, want, bomb.Count(tick), "tick %d", tick)
	}
}

func TestEachOwnersFlameEndsOnItsOwnTick(t *testing.T) {
	var fire Fire
	fire.Light(2, 1000, 30)
	fire.Light(5, 1010, 30)
	for tick, want := range map[int]PlayerSet{1029: 1<<2 | 1<<5, 1030: 1 << 5, 1039: 1 << 5, 1040: 0} {
		assert.Equal(t, want, fire.Owners(tick), "tick %d", tick)
	}
	assert.Equal(t, 1040, fire.OutAt)
}

func TestAPointKnowsHowItSitsInItsCell(t *testing.T) {
	p := Cell{Row: 1, Col: 2}.Centre().Moved(Left, 40)
	assert.Equal(t, []int{40, -40, 0}, []int{p.Past(Left), p.Past(Right), p.Past(Up)})
	side, distance := p.Drift(Down)
	assert.Equal(t, Left, side)
	assert.Equal(t, 40, distance)
}
