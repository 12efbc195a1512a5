package arena

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
)

// scene is a round on a small drawn map, with everything that has happened in it.
type scene struct {
	*Round
	t       *testing.T
	history []Event
}

// draw starts a round on a map whose rows are parted by spaces or line ends.
func draw(t *testing.T, rules Rules, picture string, changes ...func(*Config)) *scene {
	t.Helper()
	config := Config{Rules: rules, Map: mustParse(t, picture)}
	for _, change := range changes {
		change(&config)
	}
	round, err := NewRound(config)
	require.NoError(t, err)
	return &scene{Round: round, t: t}
}

func mustParse(t testing.TB, picture string) *Map {
	t.Helper()
	m, err := ParseMap(strings.Join(strings.Fields(picture), "\n"))
	require.NoError(t, err)
	return m
}

func bothRules(t *testing.T, test func(t *testing.T, rules Rules)) {
	t.Helper()
	for _, rules := range []Rules{Classic, Modern} {
		t.Run(rules.String(), func(t *testing.T) { test(t, rules) })
	}
}

func at(row, col int) entities.Cell { return entities.Cell{Row: row, Col: col} }

// hold runs so many ticks with each player holding a command.
func (s *scene) hold(ticks int, commands ...Command) {
	for range ticks {
		s.history = append(s.history, s.Step(commands)...)
	}
}

func (s *scene) wait(ticks int) { s.hold(ticks) }

// stepAll moves players one whole cell, at their starting pace.
func (s *scene) stepAll(commands ...Command) {
	if s.rules == Modern {
		s.hold(cellSize/s.tuning.StartSpeed, commands...)
		return
	}
	s.hold(1, commands...)
	s.wait(s.tuning.StepTicks - 1)
}

// plant lays a player's bomb on any cell. It goes off during the given tick from now, counted from 1.
func (s *scene) plant(owner int, cell entities.Cell, ticks int) *entities.Bomb {
	bug := &s.players[owner]
	home := bug.Pos
	bug.Pos, bug.Bombs = cell.Centre(), max(bug.Bombs, bug.Laid+1)
	s.lay(bug)
	bug.Pos = home
	bomb := s.bombOn(cell)
	bomb.DueAt = s.tick + ticks - 1
	return bomb
}

// shows compares the board with a picture.
func (s *scene) shows(picture string) {
	s.t.Helper()
	assert.Equal(s.t, strings.Fields(picture), s.Rows(), "after %d ticks", s.tick)
}

func (s *scene) seen(kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(s.history), func(e Event) bool { return e.Kind != kind })
}

func (s *scene) ticksOf(kind EventKind) []int {
	var ticks []int
	for _, event := range s.seen(kind) {
		ticks = append(ticks, event.Tick)
	}
	return ticks
}

// nudge makes the first enemy try a step on the next tick.
func (s *scene) nudge() {
	s.enemies[0].NextAt = s.tick
	s.wait(1)
}

// masher holds random directions for a few ticks each, and presses the other buttons now and then.
type masher struct {
	rand     entities.Rand
	commands []Command
}

func newMasher(seed uint64, players int) *masher {
	return &masher{rand: entities.NewRand(seed, 99), commands: make([]Command, players)}
}

func (m *masher) next() []Command {
	for i := range m.commands {
		m.commands[i] &= directions
		switch m.rand.IntN(48) {
		case 0, 1, 2, 3, 4:
			m.commands[i] = Toward(entities.Direction(1 + m.rand.IntN(4)))
		case 5:
			m.commands[i] = Command(m.rand.IntN(int(directions) + 1))
		case 6:
			m.commands[i] |= Bomb
		case 7:
			m.commands[i] |= Action
		}
	}
	return m.commands
}
