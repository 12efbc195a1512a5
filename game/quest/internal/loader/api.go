package loader

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"trifuse/game/quest/internal/world"
)

// declaration is one call of a constructor. Its table is compiled only after
// every file has run, because later code may still add to it.
type declaration struct {
	world.Pos
	constructor, id string
	table           *lua.LTable // Nil if `Room "id"` was never given one.
}

type ruleDeclaration struct {
	rule                      *world.Rule
	when, conditions, effects *lua.LTable
}

func (l *loader) registerConstructors() {
	state := l.box.L
	for _, name := range []string{"Room", "Item", "NPC", "Entity", "Enemy", "Duel", "Arena"} {
		state.Register(name, l.curried(name))
	}
	for _, name := range []string{"Game", "Hint"} {
		state.Register(name, func(state *lua.LState) int {
			call := l.call(state, name)
			l.declarations = append(l.declarations, declaration{call.pos, name, "", call.table(1)})
			return 0
		})
	}
	for _, name := range []string{"When", "Then"} {
		state.Register(name, func(state *lua.LState) int {
			state.Push(arguments{loader: l, state: state, function: name}.table(1))
			return 1
		})
	}
	state.Register("On", func(state *lua.LState) int {
		call := l.call(state, "On")
		l.declarations = append(l.declarations, declaration{call.pos, "On", call.text(1), call.table(2)})
		return 0
	})
	state.Register("Rule", l.declareRule)
}

// curried makes a constructor that is written `Room "id" { ... }`.
func (l *loader) curried(name string) lua.LGFunction {
	return func(state *lua.LState) int {
		call := l.call(state, name)
		first, id := len(l.declarations), call.text(1)
		l.declarations = append(l.declarations, declaration{call.pos, name, id, nil})
		state.Push(state.NewFunction(func(*lua.LState) int {
			if d := &l.declarations[first]; d.table == nil {
				d.table = call.table(1)
			} else {
				l.declarations = append(l.declarations, declaration{l.here(), name, id, call.table(1)})
			}
			return 0
		}))
		return 1
	}
}

func (l *loader) declareRule(state *lua.LState) int {
	call := l.call(state, "Rule")
	d := &ruleDeclaration{rule: &world.Rule{Pos: call.pos, ID: call.text(1)}, when: call.table(2)}
	if state.Get(4) == lua.LNil {
		d.effects = call.table(3)
	} else {
		if !lua.LVIsFalse(state.Get(3)) {
			d.conditions = call.table(3)
		}
		d.effects = call.table(4)
	}
	marker := state.CreateTable(0, 0)
	l.rules = append(l.rules, d)
	l.markers[marker] = d
	state.Push(marker)
	return 1
}

// registerHelpers adds a function for each condition and effect, which returns
// the plain table that an author could also write out.
func (l *loader) registerHelpers() {
	for op := range world.Ops() {
		spec := op.Spec()
		typeName := lua.LValue(lua.LString(spec.Type))
		l.box.L.Register(spec.Helper, func(state *lua.LState) int {
			call := l.call(state, spec.Helper)
			table := state.CreateTable(0, len(spec.Params)+1)
			table.RawSetString("type", typeName)
			for i, param := range spec.Params {
				table.RawSetString(param.Key, call.param(i+1, param.Type))
			}
			l.origins[table] = call.pos
			state.Push(table)
			return 1
		})
	}
}

// arguments reads the arguments of one call. A wrong one is reported without
// stopping the file, so that the problems after it are found too.
type arguments struct {
	loader   *loader
	state    *lua.LState
	function string
	pos      world.Pos
}

func (l *loader) call(state *lua.LState, function string) arguments {
	return arguments{l, state, function, l.here()}
}

func (a arguments) reject(n int, want string) {
	a.loader.errorf(a.loader.here(), "bad argument #%d to %s (%s expected, got %s)", n, a.function, want, a.state.Get(n).Type())
}

func (a arguments) text(n int) string {
	if !lua.LVCanConvToString(a.state.Get(n)) {
		a.reject(n, "string")
		return ""
	}
	return validText(a.state.Get(n).String())
}

func (a arguments) table(n int) *lua.LTable {
	table, ok := a.state.Get(n).(*lua.LTable)
	if !ok {
		a.reject(n, "table")
		return a.state.CreateTable(0, 0)
	}
	return table
}

// param returns argument n as a helper stores it, or nil after rejecting it.
func (a arguments) param(n int, paramType world.ParamType) lua.LValue {
	arg := a.state.Get(n)
	var want string
	switch kind := arg.Type(); paramType {
	case world.ValueParam:
		return arg
	case world.ConditionsParam:
		return a.conditions()
	case world.ConditionParam, world.EffectsParam:
		if want = "table"; kind == lua.LTTable {
			return arg
		}
	case world.BoolParam, world.FlagValueParam:
		if want = "boolean"; kind == lua.LTBool || kind == lua.LTString && paramType == world.FlagValueParam {
			return arg
		}
	case world.NumberParam:
		if want = "number"; kind == lua.LTNumber {
			return arg
		}
		if number, err := strconv.ParseFloat(strings.TrimSpace(lua.LVAsString(arg)), 64); err == nil {
			return lua.LNumber(number)
		}
	default:
		if want = "string"; kind == lua.LTString {
			return arg
		} else if kind == lua.LTNumber {
			return lua.LString(arg.String())
		}
	}
	a.reject(n, want)
	return lua.LNil
}

// conditions gathers the arguments of Or(a, b), or takes the list of Or{a, b}.
func (a arguments) conditions() *lua.LTable {
	count := a.state.GetTop()
	if only, ok := a.state.Get(1).(*lua.LTable); ok && count == 1 && only.RawGetString("type") == lua.LNil {
		return only
	}
	list := a.state.CreateTable(count, 0)
	for n := 1; n <= count; n++ {
		if table, ok := a.state.Get(n).(*lua.LTable); ok {
			list.Append(table)
		} else {
			a.reject(n, "table")
		}
	}
	return list
}
