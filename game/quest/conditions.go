package quest

import (
	"slices"

	"trifuse/game/quest/internal/world"
)

// intent is a command as rules see it. Each noun is an entity's id, or else the
// words as typed.
type intent struct {
	verb, object, target string
	byEnemy              bool
}

// signal is an event on its way to the author's handlers.
type signal struct {
	name  string
	data  [3]world.Value // In the order of world.EventFields.
	items []string       // The loot, for loot_awarded.
}

func newSignal(name string, data ...world.Value) signal {
	s := signal{name: name}
	copy(s.data[:], data)
	return s
}

func (s *signal) has(field string, value world.Value) bool {
	if field == "items" && slices.Contains(s.items, value.Text()) {
		return true
	}
	i := slices.Index(world.EventFields[s.name], field)
	return i >= 0 && s.data[i] == value
}

// holds reports whether every condition does. The signal is nil outside handlers.
func (s *state) holds(conditions []world.Clause, in intent, event *signal) bool {
	return s.firstFailing(conditions, in, event) == nil
}

func (s *state) firstFailing(conditions []world.Clause, in intent, event *signal) *world.Clause {
	for i := range conditions {
		if !s.test(&conditions[i], in, event) {
			return &conditions[i]
		}
	}
	return nil
}

func (s *state) test(c *world.Clause, in intent, event *signal) bool {
	id := s.expandID(c.ID, in)
	switch c.Op {
	case world.HasItem:
		return s.carries(id)
	case world.InRoom:
		return s.location == s.expandID(c.Room, in)
	case world.FlagSet:
		return s.flags[c.Text]
	case world.FlagNot:
		return !s.flags[c.Text]
	case world.FlagIs:
		if c.Value.IsText() {
			return event.has(c.Text, c.Value)
		}
		return s.flags[c.Text] == c.Value.IsTrue()
	case world.EventIs:
		return event.has(c.Text, c.Value)
	case world.CounterGt:
		return s.counters[c.Text] > c.Amount
	case world.CounterLt:
		return s.counters[c.Text] < c.Amount
	case world.PropIs:
		return s.prop(id, c.Text) == c.Value
	case world.StatGt:
		amount, ok := s.lookUpStat(id, c.Text)
		return ok && amount > c.Amount
	case world.StatLt:
		amount, ok := s.lookUpStat(id, c.Text)
		return ok && amount < c.Amount
	case world.InCombat:
		return s.inCombat()
	case world.InCombatWith:
		return s.inCombat() && s.fight.enemy == id
	case world.Not:
		return len(c.Inner) == 0 || !s.holds(c.Inner, in, event)
	case world.And:
		return s.holds(c.Inner, in, event)
	case world.Or:
		for i := range c.Inner {
			if s.test(&c.Inner[i], in, event) {
				return true
			}
		}
	default: // The loader keeps effects out of conditions.
	}
	return false
}
