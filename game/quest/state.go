package quest

import (
	"cmp"
	"maps"
	"slices"

	"trifuse/game/quest/internal/world"
)

// state is everything that a save holds. It keeps only what differs from the
// definitions, so its size follows the play and not the adventure.
type state struct {
	core
	journal

	world *world.World
	dice  dice

	// A command changes these only through put, so that it can be undone.
	stats    map[string]int
	flags    map[string]bool
	counters map[string]int
	props    map[propKey]world.Value
	places   map[string]string          // Entity to room, or to nowhere.
	exits    map[string][]world.Exit    // Per room; replaced, never edited.
	contents map[string][]*world.Entity // Per room, an index of places; replaced, never edited.
	carried  map[string]int             // An index of the inventory.
	seen     map[string]bool            // An index of the visited rooms.

	hintsShown map[string]int // By a hint's first text. Undo leaves it alone.
}

// core is the part of the state that is small enough to copy every turn. Its
// slices are appended to or replaced, never edited, so a copy stays true.
type core struct {
	turn               int
	position           int64 // Of the dice.
	location, previous string
	inventory          []string
	visited            []string
	fight              fight
	ending             Ending
	timers             []timer
	waiting            []encounterRef
	finished           []Finished
	log                []string
}

type fight struct {
	enemy     string // Empty outside combat.
	round     int
	defending bool
}

type propKey struct{ entity, prop string }

const nowhere = ""

func newState(w *world.World, seed int64) *state {
	s := &state{
		world:      w,
		stats:      map[string]int{},
		flags:      map[string]bool{},
		counters:   map[string]int{},
		props:      map[propKey]world.Value{},
		places:     map[string]string{},
		exits:      map[string][]world.Exit{},
		contents:   map[string][]*world.Entity{},
		carried:    map[string]int{},
		seen:       map[string]bool{},
		hintsShown: map[string]int{},
	}
	s.dice = dice{seed: seed, position: &s.position}
	maps.Copy(s.stats, w.Game.Stats)
	return s
}

func (s *state) inCombat() bool { return s.fight.enemy != "" }

func (s *state) over() bool { return s.flags[world.GameOver] }

func (s *state) room() *world.Room { return s.world.Rooms[s.location] }

func (s *state) enter(room string) {
	if room != s.location {
		s.previous, s.location = s.location, room
	}
	s.visit(room)
}

func (s *state) visit(room string) {
	if !s.seen[room] {
		put(&s.journal, s.seen, room, true)
		s.visited = append(s.visited, room)
	}
}

func (s *state) prop(id, prop string) world.Value {
	if value, ok := s.props[propKey{id, prop}]; ok {
		return value
	}
	if entity := s.world.Entities[id]; entity != nil {
		return entity.Props[prop]
	}
	return world.Value{}
}

func (s *state) setProp(id, prop string, value world.Value) {
	put(&s.journal, s.props, propKey{id, prop}, value)
}

func (s *state) name(id string) string { return cmp.Or(s.prop(id, world.Name).Text(), id) }

func (s *state) dead(id string) bool { return s.prop(id, world.Alive) == world.Bool(false) }

// lookUpStat reads a stat of the player or of an entity.
func (s *state) lookUpStat(id, stat string) (int, bool) {
	if id == world.Player {
		amount, ok := s.stats[stat]
		return amount, ok
	}
	return s.prop(id, stat).Int()
}

func (s *state) stat(id, stat string) int {
	amount, _ := s.lookUpStat(id, stat)
	return amount
}

func (s *state) setStat(id, stat string, amount int) {
	if id == world.Player {
		put(&s.journal, s.stats, stat, amount)
	} else {
		s.setProp(id, stat, world.Int(amount))
	}
}

func (s *state) addToCounter(counter string, amount int) {
	put(&s.journal, s.counters, counter, world.Add(s.counters[counter], amount))
}

// place returns the room that an entity is in.
func (s *state) place(id string) string {
	if room, moved := s.places[id]; moved {
		return room
	}
	if entity := s.world.Entities[id]; entity != nil {
		return entity.Props[world.Location].Text()
	}
	return nowhere
}

// within returns a room's entities, sorted by id. The caller must not change the list.
func (s *state) within(room string) []*world.Entity {
	if entities, changed := s.contents[room]; changed {
		return entities
	}
	return s.world.Contents[room]
}

func (s *state) move(id, to string) {
	from, entity := s.place(id), s.world.Entities[id]
	put(&s.journal, s.places, id, to)
	if entity == nil || from == to {
		return
	}
	byID := func(e *world.Entity, id string) int { return cmp.Compare(e.ID, id) }
	if list := s.within(from); from != nowhere {
		i, _ := slices.BinarySearchFunc(list, id, byID)
		put(&s.journal, s.contents, from, slices.Concat(list[:i], list[i+1:]))
	}
	if list := s.within(to); to != nowhere {
		i, _ := slices.BinarySearchFunc(list, id, byID)
		put(&s.journal, s.contents, to, slices.Concat(list[:i], []*world.Entity{entity}, list[i:]))
	}
}

func (s *state) carries(id string) bool { return s.carried[id] > 0 }

func (s *state) inReach(id string) bool { return s.carries(id) || s.place(id) == s.location }

func (s *state) carry(id string) {
	s.inventory = append(s.inventory, id)
	put(&s.journal, s.carried, id, s.carried[id]+1)
}

// uncarry removes the first copy, and reports whether there was one.
func (s *state) uncarry(id string) bool {
	if !s.carries(id) {
		return false
	}
	i := slices.Index(s.inventory, id)
	s.inventory = slices.Concat(s.inventory[:i], s.inventory[i+1:])
	put(&s.journal, s.carried, id, s.carried[id]-1)
	return true
}

// exitsOf returns a room's exits, sorted. The caller must not change the list.
func (s *state) exitsOf(room string) []world.Exit {
	if exits, changed := s.exits[room]; changed {
		return exits
	}
	return s.world.Rooms[room].Exits
}

// exit returns where a direction leads from the player's room, or nowhere.
func (s *state) exit(direction string) string {
	for _, exit := range s.exitsOf(s.location) {
		if exit.Direction == direction {
			return exit.To
		}
	}
	return nowhere
}

// directionTo returns the first exit of the player's room that leads to another, or "".
func (s *state) directionTo(room string) string {
	for _, exit := range s.exitsOf(s.location) {
		if exit.To == room {
			return exit.Direction
		}
	}
	return ""
}

// setExit opens an exit, or closes it if it leads nowhere.
func (s *state) setExit(room, direction, to string) {
	exits := slices.DeleteFunc(slices.Clone(s.exitsOf(room)), func(e world.Exit) bool { return e.Direction == direction })
	if to != nowhere {
		exits = append(exits, world.Exit{Direction: direction, To: to})
		slices.SortFunc(exits, func(a, b world.Exit) int { return cmp.Compare(a.Direction, b.Direction) })
	}
	put(&s.journal, s.exits, room, exits)
}
