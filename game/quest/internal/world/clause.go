package world

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Clause is one condition or one effect. Its [Op] says which of the other
// fields matter.
type Clause struct {
	Pos
	Op     Op
	ID     string // An entity, an encounter, or the room that an exit leads to.
	Room   string
	Text   string // What is said, or the name of a flag, counter, property, direction or event.
	Amount int
	Value  Value
	Inner  []Clause
}

// Op identifies a condition or an effect.
type Op uint8

// The conditions, then the effects.
const (
	HasItem Op = iota
	InRoom
	FlagSet
	FlagNot
	FlagIs
	CounterGt
	CounterLt
	PropIs
	StatGt
	StatLt
	InCombat
	InCombatWith
	EventIs
	Not
	And
	Or

	Say
	GiveItem
	RemoveItem
	SetFlag
	IncCounter
	SetCounter
	SetProp
	SetStat
	MoveEntity
	MovePlayer
	OpenExit
	CloseExit
	EmitEvent
	StartDialogue
	StartCombat
	EndCombat
	Damage
	Heal
	Stop
	After
	Win
	StartDuel
	StartArena

	opCount
)

// ParamType says what a parameter holds, and thereby its field in a [Clause].
type ParamType uint8

// The parameter types.
const (
	TextParam        ParamType = iota // Text.
	RoomParam                         // Room.
	DestinationParam                  // ID: a room.
	EntityParam                       // ID: an entity, which must exist.
	FighterParam                      // ID: the player or an entity, which ought to exist.
	EncounterParam                    // ID: a duel or an arena.
	NumberParam                       // Amount.
	BoolParam                         // Value: a boolean.
	FlagValueParam                    // Value: a boolean or, in a handler, a string.
	ValueParam                        // Value: anything.
	ConditionParam                    // Inner: one condition.
	ConditionsParam                   // Inner: any number of conditions.
	EffectsParam                      // Inner: a list of effects.
)

// Param is one argument of a helper, and one key of the table that it returns.
type Param struct {
	Key  string
	Type ParamType
}

// Spec describes how authors write an [Op].
type Spec struct {
	Helper string // The Lua function.
	Type   string // The table's "type" field.
	Params []Param
}

var specs = [opCount]Spec{
	HasItem:      {"HasItem", "has_item", []Param{{"item", EntityParam}}},
	InRoom:       {"InRoom", "in_room", []Param{{"room", RoomParam}}},
	FlagSet:      {"FlagSet", "flag_set", []Param{{"flag", TextParam}}},
	FlagNot:      {"FlagNot", "flag_not", []Param{{"flag", TextParam}}},
	FlagIs:       {"FlagIs", "flag_is", []Param{{"flag", TextParam}, {"value", FlagValueParam}}},
	CounterGt:    {"CounterGt", "counter_gt", []Param{{"counter", TextParam}, {"value", NumberParam}}},
	CounterLt:    {"CounterLt", "counter_lt", []Param{{"counter", TextParam}, {"value", NumberParam}}},
	PropIs:       {"PropIs", "prop_is", []Param{{"entity", EntityParam}, {"prop", TextParam}, {"value", ValueParam}}},
	StatGt:       {"StatGt", "stat_gt", []Param{{"entity", FighterParam}, {"stat", TextParam}, {"value", NumberParam}}},
	StatLt:       {"StatLt", "stat_lt", []Param{{"entity", FighterParam}, {"stat", TextParam}, {"value", NumberParam}}},
	InCombat:     {"InCombat", "in_combat", nil},
	InCombatWith: {"InCombatWith", "in_combat_with", []Param{{"entity", FighterParam}}},
	EventIs:      {"EventIs", "event_is", []Param{{"field", TextParam}, {"value", ValueParam}}},
	Not:          {"Not", "not", []Param{{"inner", ConditionParam}}},
	And:          {"And", "and", []Param{{"conditions", ConditionsParam}}},
	Or:           {"Or", "or", []Param{{"conditions", ConditionsParam}}},

	Say:           {"Say", "say", []Param{{"text", TextParam}}},
	GiveItem:      {"GiveItem", "give_item", []Param{{"item", EntityParam}}},
	RemoveItem:    {"RemoveItem", "remove_item", []Param{{"item", EntityParam}}},
	SetFlag:       {"SetFlag", "set_flag", []Param{{"flag", TextParam}, {"value", BoolParam}}},
	IncCounter:    {"IncCounter", "inc_counter", []Param{{"counter", TextParam}, {"amount", NumberParam}}},
	SetCounter:    {"SetCounter", "set_counter", []Param{{"counter", TextParam}, {"value", NumberParam}}},
	SetProp:       {"SetProp", "set_prop", []Param{{"entity", EntityParam}, {"prop", TextParam}, {"value", ValueParam}}},
	SetStat:       {"SetStat", "set_stat", []Param{{"target", FighterParam}, {"stat", TextParam}, {"value", NumberParam}}},
	MoveEntity:    {"MoveEntity", "move_entity", []Param{{"entity", EntityParam}, {"room", RoomParam}}},
	MovePlayer:    {"MovePlayer", "move_player", []Param{{"room", RoomParam}}},
	OpenExit:      {"OpenExit", "open_exit", []Param{{"room", RoomParam}, {"direction", TextParam}, {"target", DestinationParam}}},
	CloseExit:     {"CloseExit", "close_exit", []Param{{"room", RoomParam}, {"direction", TextParam}}},
	EmitEvent:     {"EmitEvent", "emit_event", []Param{{"event", TextParam}}},
	StartDialogue: {"StartDialogue", "start_dialogue", []Param{{"npc", EntityParam}}},
	StartCombat:   {"StartCombat", "start_combat", []Param{{"enemy", EntityParam}}},
	EndCombat:     {"EndCombat", "end_combat", nil},
	Damage:        {"Damage", "damage", []Param{{"target", FighterParam}, {"amount", NumberParam}}},
	Heal:          {"Heal", "heal", []Param{{"target", FighterParam}, {"amount", NumberParam}}},
	Stop:          {"Stop", "stop", nil},
	After:         {"After", "after", []Param{{"turns", NumberParam}, {"effects", EffectsParam}}},
	Win:           {"Win", "win", []Param{{"text", TextParam}}},
	StartDuel:     {"StartDuel", "start_duel", []Param{{"id", EncounterParam}}},
	StartArena:    {"StartArena", "start_arena", []Param{{"id", EncounterParam}}},
}

// Ops yields every condition and effect.
func Ops() iter.Seq[Op] {
	return func(yield func(Op) bool) {
		for op := range opCount {
			if !yield(op) {
				return
			}
		}
	}
}

// OpNamed finds an Op by the "type" field of its table.
func OpNamed(name string) (Op, bool) {
	for op := range opCount {
		if specs[op].Type == name {
			return op, true
		}
	}
	return 0, false
}

// Spec returns how the Op is written.
func (op Op) Spec() *Spec { return &specs[op] }

// IsEffect tells effects from conditions.
func (op Op) IsEffect() bool { return op >= Say }

// Arg returns the field that holds a string parameter, or nil for any other.
func (c *Clause) Arg(t ParamType) *string {
	switch t {
	case TextParam:
		return &c.Text
	case RoomParam:
		return &c.Room
	case DestinationParam, EntityParam, FighterParam, EncounterParam:
		return &c.ID
	default:
		return nil
	}
}

// String returns the helper call that makes the clause.
func (c *Clause) String() string {
	var args []string
	for _, param := range c.Op.Spec().Params {
		switch param.Type {
		case NumberParam:
			args = append(args, strconv.Itoa(c.Amount))
		case BoolParam, FlagValueParam, ValueParam:
			args = append(args, c.Value.String())
		case ConditionParam, ConditionsParam, EffectsParam:
			for i := range c.Inner {
				args = append(args, c.Inner[i].String())
			}
		default:
			args = append(args, strconv.Quote(*c.Arg(param.Type)))
		}
	}
	return fmt.Sprintf("%s(%s)", c.Op.Spec().Helper, strings.Join(args, ", "))
}

// IsTemplate reports whether an id is filled in during play, like "{object}".
func IsTemplate(id string) bool {
	_, rest, opened := strings.Cut(id, "{")
	return opened && strings.Contains(rest, "}")
}

// Walk visits every clause of the list, nested ones included.
func Walk(clauses []Clause, visit func(*Clause)) {
	for i := range clauses {
		visit(&clauses[i])
		Walk(clauses[i].Inner, visit)
	}
}

// Walk visits every condition and effect of the adventure, in no fixed order.
// The handler is nil except for a handler's own conditions.
func (w *World) Walk(visit func(*Clause, *Handler)) {
	plain := func(c *Clause) { visit(c, nil) }
	details := func(list []Detail) {
		for _, detail := range list {
			Walk(detail.Requires, plain)
		}
	}
	for _, rule := range w.Rules {
		Walk(rule.Conditions, plain)
		Walk(rule.Effects, plain)
	}
	for _, handler := range w.Handlers {
		Walk(handler.Conditions, func(c *Clause) { visit(c, handler) })
		Walk(handler.Effects, plain)
	}
	for _, hint := range w.Hints {
		Walk(hint.Requires, plain)
	}
	for _, room := range w.Rooms {
		details(room.Details)
	}
	for _, entity := range w.Entities {
		details(entity.Details)
		for _, topic := range entity.Topics {
			Walk(topic.Requires, plain)
			Walk(topic.Effects, plain)
		}
	}
}
