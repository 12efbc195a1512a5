package arena

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
)

func generate(t *testing.T, config Config) []string {
	t.Helper()
	round, err := NewRound(config)
	require.NoError(t, err)
	return round.Rows()
}

// count returns how many cells show any of the characters.
func count(rows []string, chars string) int {
	total := 0
	for _, char := range chars {
		total += strings.Count(strings.Join(rows, ""), string(char))
	}
	return total
}

func TestClassicLevels(t *testing.T) {
	for level := 1; level <= MaxLevel; level++ {
		var all []string
		for seed := range uint64(20) {
			rows := generate(t, Config{Seed: seed, Players: 2, Level: level, Enemies: true})
			all = append(all, rows...)
			assert.Equal(t, 30, count(rows, "#"))
			assert.Equal(t, int(28.6*math.Sqrt(float64(level))), count(rows, "+RBS"))
			assert.Equal(t, max(0, int(float64(level-2)*math.Sqrt(11))), count(rows, "?%"))
			assert.Equal(t, min(level-1, 1)*11, count(rows, "RBS"))
			assert.Regexp(t, `^1\..{9}\.\. \.#.{10}\. (.{13} ){7}\.#.{10}\. \.\..{9}\.2$`, strings.Join(rows, " "))
		}
		for i, char := range []string{"R", "B", "S"} {
			assert.Equal(t, level >= i+2, count(all, char) > 0, "%s at level %d", char, level)
		}
		assert.InDelta(t, count(all, "?"), count(all, "%"), 60)
	}
}

func TestModernBoardsMirrorAcrossBothAxes(t *testing.T) {
	floor := strings.NewReplacer("1", ".", "2", ".", "3", ".", "4", ".", "5", ".", "6", ".", "7", ".", "8", ".")
	for players, eligible := range map[int]float64{2: 101, 4: 101, 5: 145, 8: 145} {
		for seed := range uint64(20) {
			rows := generate(t, Config{Rules: Modern, Seed: seed, Players: players})
			assert.Equal(t, players, count(rows, "12345678"))
			bricks := float64(count(rows, "+RBSFKDHX"))
			assert.InDelta(t, 0.7*eligible, bricks, 3)
			assert.InDelta(t, 0.35*bricks, count(rows, "RBSFKDHX"), 3.5)
			for i, row := range rows {
				flipped := []byte(floor.Replace(rows[len(rows)-1-i]))
				assert.Equal(t, floor.Replace(row), string(flipped))
				slices.Reverse(flipped)
				assert.Equal(t, floor.Replace(row), string(flipped))
			}
		}
	}
}

func TestTheLargeBoardAddsSpawnsAtTheEdgeMidpoints(t *testing.T) {
	rows := generate(t, Config{Rules: Modern, Players: 8})
	require.Len(t, rows, 13)
	assert.Regexp(t, `^1\..{5}\.5\..{5}\.3$`, rows[0])
	assert.Regexp(t, `^7\..{13}\.8$`, rows[6])
	assert.Regexp(t, `^4\..{5}\.6\..{5}\.2$`, rows[12])
}

func TestItemsFollowTheirWeights(t *testing.T) {
	const draws = 5000
	r := entities.NewRand(1, 1)
	drawn := make(map[string]float64)
	for range draws {
		drawn[drawItem(Modern.Items(), &r).String()] += 100.0 / draws
	}
	assert.InDeltaMapValues(t, map[string]float64{
		"bomb": 27, "radius": 27, "speed": 16, "kick": 8, "super": 5, "remote": 4, "shield": 4, "skull": 9,
	}, drawn, 1.5)
}

func TestEachItemCanBeSwitchedOff(t *testing.T) {
	for _, item := range entities.Bonuses() {
		letter := strings.ToUpper(string(item.Letter()))
		only := generate(t, Config{Rules: Modern, Players: 4, Without: ^item.Set()})
		assert.Positive(t, count(only, letter))
		assert.Equal(t, count(only, letter), count(only, "RBSFKDHX"))
	}
	bothRules(t, func(t *testing.T, rules Rules) {
		assert.Zero(t, count(generate(t, Config{Rules: rules, Players: 4, Level: 8, Without: rules.Items()}), "RBSFKDHX"))
	})
}

func TestOnlyAMapWithoutItemsIsStocked(t *testing.T) {
	stock := func(picture string) []string {
		return generate(t, Config{Map: mustParse(t, picture), Stock: true})
	}
	assert.Equal(t, 2, count(stock("1++++++2"), "RBS"))
	assert.Equal(t, []string{"1+++++r2"}, stock("1+++++r2"))
}
