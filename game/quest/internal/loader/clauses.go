package loader

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"trifuse/game/quest/internal/world"
)

// role is what a list of clauses must hold.
type role string

const (
	condition role = "condition"
	effect    role = "effect"
)

func roleOf(op world.Op) role {
	if op.IsEffect() {
		return effect
	}
	return condition
}

func (r role) types() iter.Seq[string] {
	return func(yield func(string) bool) {
		for op := range world.Ops() {
			if roleOf(op) == r && !yield(op.Spec().Type) {
				return
			}
		}
	}
}

func (t table) conditions() []world.Clause { return t.clauses(condition) }

func (t table) effects() []world.Clause { return t.clauses(effect) }

func (t table) clauses(want role) []world.Clause {
	if pos, lone := t.origins[t.raw]; lone {
		t.warnf(pos, "this %s is ignored, because a list is expected here: put it in braces", want)
	}
	var list []world.Clause
	for item := range t.tables() {
		list = item.appendClause(list, want)
	}
	return list
}

// appendClause compiles one condition or effect, or reports why it cannot.
func (t table) appendClause(list []world.Clause, want role) []world.Clause {
	pos, byHelper := t.origins[t.raw]
	if byHelper {
		t.pos = pos
	}
	if !t.enter() {
		return list
	}
	defer t.leave()

	name := t.text("type")
	op, known := world.OpNamed(name)
	switch {
	case name == "":
		t.errorf(t.pos, "unknown %s type: a table in the list has no \"type\" field", want)
		return list
	case !known:
		t.errorf(t.pos, "unknown %s type %q", want, name).suggest(name, want.types())
		return list
	case roleOf(op) != want:
		t.errorf(t.pos, "unknown %s type %q: %s belongs among the %ss", want, name, op.Spec().Helper, roleOf(op)).near(name)
		return list
	}

	clause := world.Clause{Pos: t.pos, Op: op}
	for _, param := range op.Spec().Params {
		if !t.has(param.Key) && param.Type != world.ValueParam {
			if byHelper {
				return list // The helper has rejected the argument.
			}
			t.warnf(t.pos, "%s %q has no field %q", want, name, param.Key).near(name)
			if clause.Arg(param.Type) != nil && param.Type != world.TextParam {
				// An id that nothing has, but that validation lets through.
				*clause.Arg(param.Type) = "{}"
				continue
			}
		}
		t.readParam(&clause, param)
	}
	return append(list, clause)
}

func (t table) readParam(clause *world.Clause, param world.Param) {
	switch value := t.get(param.Key); param.Type {
	case world.NumberParam:
		clause.Amount = t.number(param.Key, 0)
	case world.BoolParam, world.FlagValueParam:
		clause.Value = world.Bool(value == lua.LTrue)
		if param.Type == world.FlagValueParam && value.Type() == lua.LTString {
			clause.Value = t.value(value)
		}
	case world.ValueParam:
		clause.Value = t.value(value)
	case world.ConditionParam:
		if inner := t.with(value); inner.exists() {
			clause.Inner = inner.appendClause(nil, condition)
		}
	case world.ConditionsParam:
		clause.Inner = t.with(value).conditions()
	case world.EffectsParam:
		clause.Inner = t.with(value).effects()
	default:
		*clause.Arg(param.Type) = t.textOf(value)
	}
}
