package arena

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// busyRound returns a stored round with a little of everything in it.
func busyRound(t *testing.T, rules Rules) string {
	t.Helper()
	s := draw(t, rules, `
		1...+.%.
		.#.#.#rr
		2..R..?.`)
	s.nudge()
	s.plant(0, at(2, 4), 1).Radius = 1
	s.plant(1, at(0, 2), 100)
	s.hold(3, Right|Down, Up)
	data, err := json.Marshal(s.Round)
	require.NoError(t, err)
	return string(data)
}

func TestImpossibleValuesAreNamed(t *testing.T) {
	stored := busyRound(t, Modern)
	tests := []struct{ old, replacement, want string }{
		{`"format":1`, `"format":2`, "newer version"},
		{`"rules":"modern"`, `"rules":"chess"`, `unknown rules "chess"`},
		{`"fuse_ticks":150`, `"fuse_ticks":0`, "fuse_ticks is 0"},
		{`"kick_speed":40`, `"kick_speed":400`, "kick_speed is 400"},
		{`"tick":4`, `"tick":-4`, "tick is -4"},
		{`"state":"playing"`, `"state":"won"`, "winners do not fit"},
		{`"generator":"`, `"generator":"AAAA`, "generator is damaged"},
		{`".#.#.#rr"`, `".#.#.#r"`, "row 1 of the board has 7 cells"},
		{`".#.#.#rr"`, `".#.#.#r?"`, "the board holds '?'"},
		{`"board":[".`, `"board":["#`, "player 1 is inside a wall"},
		{`"side":1,`, `"side":3,`, "sides of the players overlap"},
		{`"x":128`, `"x":-128`, "off the board"},
		{`"x":128`, `"x":100`, "between lanes"},
		{`"radius":2,"speed"`, `"radius":11,"speed"`, "radius is 11"},
		{`"owner":1`, `"owner":2`, "owner is 2"},
		{`"builder":1`, `"builder":2`, "no living BlockBug"},
	}
	for _, tt := range tests {
		require.Contains(t, stored, tt.old)
		round := draw(t, Classic, "1.2")
		err := json.Unmarshal([]byte(strings.Replace(stored, tt.old, tt.replacement, 1)), round.Round)
		assert.ErrorContains(t, err, tt.want)
		round.shows("1.2")
	}
}

func TestAnEditedRoundIsRefusedOrPlaysSoundly(t *testing.T) {
	values := regexp.MustCompile(`-?\d+|true|false|\[[^\[\]]*\]`)
	bothRules(t, func(t *testing.T, rules Rules) {
		stored, accepted := busyRound(t, rules), 0
		for _, span := range values.FindAllStringIndex(stored, -1) {
			for _, value := range []string{"0", "1", "3", "-1", "200", "640", "99999999999", "null", "true"} {
				round := new(Round)
				if json.Unmarshal([]byte(stored[:span[0]]+value+stored[span[1]:]), round) != nil {
					continue
				}
				accepted++
				for input := newMasher(0, 2); round.tick < 300; {
					round.Step(input.next())
				}
				require.Empty(t, misplaced(round), "with %s after %s", value, stored[:span[0]])
			}
		}
		assert.Positive(t, accepted)
	})
}

func TestARoundCarriesItsOwnTuning(t *testing.T) {
	data, err := json.Marshal(draw(t, Modern, "1....").Round)
	require.NoError(t, err)
	s := &scene{Round: new(Round), t: t}
	require.NoError(t, json.Unmarshal([]byte(strings.Replace(string(data), `"fuse_ticks":150`, `"fuse_ticks":70`, 1)), s.Round))
	s.hold(100, Bomb|Right)
	assert.Equal(t, []int{70}, s.ticksOf(BombExploded))
}

func TestTheHashSeesEveryVisibleFact(t *testing.T) {
	changes := map[string]func(*scene){
		"nothing":   func(*scene) {},
		"tick":      func(s *scene) { s.tick++ },
		"generator": func(s *scene) { s.rand.Uint64() },
		"terrain":   func(s *scene) { s.grid.At(at(0, 1)).Level() },
		"position":  func(s *scene) { s.players[0].Pos.X++ },
		"shield":    func(s *scene) { s.players[0].Shield = true },
		"fuse":      func(s *scene) { s.bombs[0].DueAt++ },
		"enemy":     func(s *scene) { s.enemies[0].Alive = false },
	}
	var hashes []uint64
	for name, change := range changes {
		s := draw(t, Modern, "1+.?")
		s.plant(0, at(0, 2), 9)
		change(s)
		assert.False(t, slices.Contains(hashes, s.Hash()), name)
		hashes = append(hashes, s.Hash())
	}
}
