package arena

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryCharacterSurvivesARoundTrip(t *testing.T) {
	const picture = "12345678 rbsfkdhx RBSFKDHX #+.?%>.."
	draw(t, Modern, picture).shows(picture)
}

func TestMapErrorsGiveLineAndColumn(t *testing.T) {
	tests := map[string]struct {
		text         string
		line, column int
	}{
		"empty":               {" \n\n", 1, 1},
		"ragged: this row":    {"1..\n\n..\n", 3, 3},
		"has 4 cells":         {"1..\n....", 2, 4},
		"character 'é'":       {"1..\n  .é.", 2, 4},
		"character ' '":       {"1 .", 1, 2},
		"character 'Z'":       {"1Z", 1, 2},
		"character '9'":       {"19", 1, 2},
		"bombs or fire":       {"1o", 1, 2},
		"player 1 is missing": {"\n...", 2, 1},
		"player 2 is missing": {"1..\n..3", 2, 3},
		"player 1 is repeat":  {"1..\n.1.", 2, 2},
		"limit is 63 columns": {"1" + strings.Repeat(".", 63), 1, 64},
		"limit is 63 rows":    {"1" + strings.Repeat("\n.", 63), 64, 1},
	}
	for want, tt := range tests {
		t.Run(want, func(t *testing.T) {
			_, err := ParseMap(tt.text)
			var mistake *MapError
			require.ErrorAs(t, err, &mistake)
			assert.Contains(t, mistake.Message, want)
			assert.Equal(t, []int{tt.line, tt.column}, []int{mistake.Line, mistake.Column})
		})
	}
}

func TestTheLargestMapPlays(t *testing.T) {
	s := draw(t, Modern, "1"+strings.Repeat(".", 62)+strings.Repeat(" "+strings.Repeat(".", 63), 62))
	s.hold(1100, Right)
	s.hold(1100, Down)
	assert.Equal(t, at(62, 62).Centre(), s.players[0].Pos)
}

func TestAMapSavedOnWindowsIsTheSameMap(t *testing.T) {
	m, err := ParseMap("\ufeff\r\n1.+ \r\n\r\n.#2\t\r\n\r\n")
	require.NoError(t, err)
	round, err := NewRound(Config{Map: m})
	require.NoError(t, err)
	assert.Equal(t, draw(t, Classic, "1.+ .#2").Hash(), round.Hash())
}

func TestModernItemsNeedModernRules(t *testing.T) {
	m := mustParse(t, "1rS .K.")
	require.NoError(t, m.Check(Modern))
	require.EqualError(t, m.Check(Classic), `line 2, column 2: 'K' is the kick item, which needs the modern rules`)
	draw(t, Classic, "1rS fK.").shows("1rS .+.")
}

func TestRoundsLeaveTheirMapAlone(t *testing.T) {
	m := mustParse(t, "1r?")
	for range 2 {
		s := draw(t, Classic, "1", func(c *Config) { c.Map = m })
		s.shows("1r?")
		s.stepAll(Right)
	}
}

func TestTheViewHidesWhatAPlayerCannotSee(t *testing.T) {
	view := draw(t, Classic, "1R?").View()
	assert.Equal(t, draw(t, Classic, "1+?").View().Tile(at(0, 1)), view.Tile(at(0, 1)))
	assert.Zero(t, view.Enemy(0).NextAt)
}
