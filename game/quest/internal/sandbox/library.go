package sandbox

import (
	"math/rand"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var removedGlobals = []string{
	"dofile", "loadfile", "load", "loadstring", "require", "module",
	"rawset", "rawget", "rawequal", "collectgarbage", "_printregs",
}

// openLibraries opens the safe libraries, and replaces each function that could
// run long, allocate much or differ between runs.
func (s *Sandbox) openLibraries() {
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath} {
		s.L.Push(s.L.NewFunction(open))
		s.L.Call(0, 0)
	}
	for _, name := range removedGlobals {
		s.L.SetGlobal(name, lua.LNil)
	}
	// Standard output belongs to the program: it may be carrying JSON.
	s.L.Register("print", func(*lua.LState) int { return 0 })

	strs, tables, maths := s.library("string"), s.library("table"), s.library("math")
	s.L.SetFuncs(strs, map[string]lua.LGFunction{
		"rep":    s.repeat,
		"format": guardFormat(original(strs, "format")),
		"find":   s.find,
		"match":  s.match,
		"gmatch": s.gmatch,
		"gfind":  s.gmatch,
		"gsub":   s.gsub,
	})
	s.L.SetFuncs(tables, map[string]lua.LGFunction{
		"concat": s.concat,
		"insert": s.guardShift(original(tables, "insert"), 3),
		"remove": s.guardShift(original(tables, "remove"), 2),
		"sort":   s.guardSort(original(tables, "sort")),
	})
	s.L.SetFuncs(maths, map[string]lua.LGFunction{"random": random(rand.New(rand.NewSource(0)))})
	maths.RawSetString("randomseed", lua.LNil)
}

func (s *Sandbox) library(name string) *lua.LTable {
	table, _ := s.L.GetGlobal(name).(*lua.LTable)
	return table
}

func original(library *lua.LTable, name string) lua.LGFunction {
	function, _ := library.RawGetString(name).(*lua.LFunction)
	return function.GFunction
}

func (s *Sandbox) repeat(state *lua.LState) int {
	text := state.CheckString(1)
	count := 0
	if n := state.CheckNumber(2); n > 0 {
		count = int(min(n, maxString+1))
	}
	s.meter.allow(len(text) * count)
	state.Push(lua.LString(strings.Repeat(text, count)))
	return 1
}

// unsafeVerb matches what Go's fmt allows and Lua does not: widths of three
// digits, and ways to use one argument many times.
var unsafeVerb = regexp.MustCompile(`%[-+ #0]*(\d*\.)?([1-9]\d\d|\d*[*\[]|0+[1-9]\d\d)|%[-+ #0]*[1-9]\d\d`)

func guardFormat(format lua.LGFunction) lua.LGFunction {
	return func(state *lua.LState) int {
		if unsafeVerb.MatchString(strings.ReplaceAll(state.CheckString(1), "%%", "")) {
			state.RaiseError("invalid format (width or precision too long)")
		}
		for i := 2; i <= state.GetTop(); i++ {
			// Given a table, fmt would follow it round any cycle.
			if arg := state.Get(i); !lua.LVCanConvToString(arg) && arg.Type() != lua.LTBool {
				state.Replace(i, lua.LString(arg.String()))
			}
		}
		return format(state)
	}
}

func (s *Sandbox) concat(state *lua.LState) int {
	table, separator := state.CheckTable(1), state.OptString(2, "")
	from, to := state.OptInt(3, 1), min(state.OptInt(4, table.Len()), table.Len())
	var joined strings.Builder
	for i := max(from, 1); i <= to; i++ {
		value := table.RawGetInt(i)
		if !lua.LVCanConvToString(value) {
			state.RaiseError("invalid value (%s) at index %d in table for concat", value.Type(), i)
		}
		joined.WriteString(value.String())
		if i < to {
			joined.WriteString(separator)
		}
		s.meter.allow(joined.Len())
	}
	state.Push(lua.LString(joined.String()))
	return 1
}

// shiftsPerStep entries of a list move in about the time of a pattern's step.
const shiftsPerStep = 16

// guardShift counts the entries that insert or remove moves along, when it has
// enough arguments for the second to be a position.
func (s *Sandbox) guardShift(shift lua.LGFunction, withPosition int) lua.LGFunction {
	return func(state *lua.LState) int {
		if state.GetTop() >= withPosition {
			moved := state.CheckTable(1).Len() - max(state.CheckInt(2), 0)
			s.meter.allowSteps(max(moved, 0) / shiftsPerStep)
		}
		return shift(state)
	}
}

// guardSort polls the meter at every comparison.
func (s *Sandbox) guardSort(sort lua.LGFunction) lua.LGFunction {
	return func(state *lua.LState) int {
		less := state.OptFunction(2, nil)
		state.SetTop(1)
		state.Push(state.NewFunction(func(state *lua.LState) int {
			s.meter.allow(0)
			if less == nil {
				state.Push(lua.LBool(state.LessThan(state.Get(1), state.Get(2))))
			} else {
				state.Insert(less, 1)
				state.Call(2, 1)
			}
			return 1
		}))
		return sort(state)
	}
}

// random is math.random on a generator of its own.
func random(generator *rand.Rand) lua.LGFunction {
	return func(state *lua.LState) int {
		if state.GetTop() == 0 {
			state.Push(lua.LNumber(generator.Float64()))
			return 1
		}
		low, high := 1, state.CheckInt(1)
		if state.GetTop() > 1 {
			low, high = high, state.CheckInt(2)
		}
		size := high - low + 1
		if low > high || size <= 0 {
			state.ArgError(state.GetTop(), "interval is empty")
		}
		state.Push(lua.LNumber(low + generator.Intn(size)))
		return 1
	}
}
