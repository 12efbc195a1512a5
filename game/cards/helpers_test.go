package cards

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
)

const (
	second  = TicksPerSecond
	farGoal = `{"kind": "matches", "count_matches": 999}`
)

// table is a round under test, with shorthands for playing it.
type table struct {
	*Round
	t require.TestingT
}

func deal(t require.TestingT, setup Setup) table {
	if setup.Attributes == 0 {
		setup.Attributes = card.MinAttributes
	}
	if setup.Target == 0 {
		setup.Target = 300
	}
	round, err := NewRound(setup)
	require.NoError(t, err)
	return table{round, t}
}

// against deals a long round against an enemy made of these effects.
func against(t *testing.T, effects string, weapons ...string) table {
	t.Helper()
	return deal(t, Setup{Enemy: composed(t, effects, farGoal), Clock: 3000 * card.Second, Player: armed(t, weapons...)})
}

func composed(t require.TestingT, effects, defeat string) enemies.Row {
	row, err := enemies.ParseRow(fmt.Appendf(nil, `{"name": "Test", "effects": [%s], "defeat": %s}`, effects, defeat))
	require.NoError(t, err)
	return row
}

func enemy(t require.TestingT, name string) enemies.Row {
	row, err := enemies.Find(name)
	require.NoError(t, err)
	return row
}

func weapon(t require.TestingT, name string) Weapon {
	w, err := FindWeapon(name)
	require.NoError(t, err)
	return w
}

func armed(t require.TestingT, weapons ...string) (p Player) {
	for _, name := range weapons {
		require.True(t, p.Take(weapon(t, name)))
	}
	return p
}

// sure makes these stats fire every time.
func (r table) sure(stats ...enemies.Stat) table {
	for _, stat := range stats {
		r.terms.Chances[stat] = 100
	}
	return r
}

// sturdy gives the player more health than a test can use up.
func (r table) sturdy() table {
	r.terms.MaxHealth, r.state.Health = 100_000, 50_000
	return r
}

// events is what one step of a test made happen.
type events []Event

func (all events) of(kind EventKind) events {
	return slices.DeleteFunc(slices.Clone(all), func(e Event) bool { return e.Kind != kind })
}

// positions returns where each event's first card lay.
func (all events) positions() (positions []int) {
	for _, e := range all {
		positions = append(positions, e.Cards[0].Pos)
	}
	return positions
}

func (r table) do(commands ...Command) events {
	r.TakeEvents()
	for _, c := range commands {
		require.NoError(r.t, r.Do(c))
	}
	return r.TakeEvents()
}

func (r table) play(at [3]int) events {
	return r.do(Command{Action: Clear}, Command{Pick, at[0]}, Command{Pick, at[1]}, Command{Pick, at[2]})
}

func (r table) solution() [3]int {
	set, ok := r.board.Solution()
	require.True(r.t, ok, "the board holds no set")
	return set
}

func (r table) matchSet() events { return r.play(r.solution()) }

// wrongIn finds selectable cards that are wrong in so many attributes, with the
// most urgent card among them if that can be done.
func (r table) wrongIn(attributes int) (trio [3]int, ok bool) {
	open := r.board.Where(card.Card.Selectable)
	if urgent := r.board.Urgent(); urgent >= 0 {
		open = slices.Insert(open, 0, urgent)
	}
	for _, a := range open {
		for _, b := range open {
			for _, c := range open {
				if at := [3]int{a, b, c}; a != b && b < c && a != c && len(r.board.Trio(at).Wrong()) == attributes {
					return at, true
				}
			}
		}
	}
	return trio, false
}

func (r table) missBy(attributes int) events {
	trio, ok := r.wrongIn(attributes)
	require.True(r.t, ok, "no such miss")
	return r.play(trio)
}

func (r table) wait(ticks int) events {
	r.TakeEvents()
	r.Tick(ticks)
	return r.TakeEvents()
}

// exactlyAfter requires that an event comes once, on that tick from now and not before.
func (r table) exactlyAfter(ticks int, kind EventKind) Event {
	require.Empty(r.t, r.wait(ticks-1).of(kind), "%s came early", kind)
	got := r.wait(1).of(kind)
	require.Len(r.t, got, 1, "%s on tick %d", kind, r.Ticks())
	return got[0]
}

func (r table) with(mark card.Mark) []int {
	return r.board.Where(func(c card.Card) bool { return c.Mark == mark })
}

func (r table) duds() []int   { return r.board.Where(func(c card.Card) bool { return c.Dud }) }
func (r table) hidden() []int { return r.board.Where(func(c card.Card) bool { return c.FaceDown }) }
