package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// newMatcher reads the subject and the pattern that every search function
// takes first.
func (s *Sandbox) newMatcher(state *lua.LState) (m *matcher, anchored bool) {
	m = &matcher{sandbox: s, subject: state.CheckString(1)}
	m.pattern, anchored = strings.CutPrefix(state.CheckString(2), "^")
	return m, anchored
}

// offset turns a Lua index, which may count from the end, into a Go one.
func (m *matcher) offset(index int) int {
	if index < 0 {
		index += len(m.subject) + 1
	}
	return min(max(index, 1)-1, len(m.subject))
}

// results returns the captures of a match, or the match itself if it has none.
func (m *matcher) results(start, end int) []lua.LValue {
	if len(m.captures) == 0 {
		return []lua.LValue{lua.LString(m.subject[start:end])}
	}
	values := make([]lua.LValue, len(m.captures))
	for i, c := range m.captures {
		switch c.end {
		case unclosed:
			m.fail("unfinished capture")
		case positionOnly:
			values[i] = lua.LNumber(c.start + 1)
		default:
			values[i] = lua.LString(m.subject[c.start:c.end])
		}
	}
	return values
}

func push(state *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		state.Push(value)
	}
	return len(values)
}

func (s *Sandbox) find(state *lua.LState) int {
	m, anchored := s.newMatcher(state)
	from := m.offset(state.OptInt(3, 1))
	if plain := state.CheckString(2); state.ToBool(4) {
		i := strings.Index(m.subject[from:], plain)
		if i < 0 {
			return push(state, lua.LNil)
		}
		return push(state, lua.LNumber(from+i+1), lua.LNumber(from+i+len(plain)))
	}
	start, end := m.search(from, anchored)
	if end == noMatch {
		return push(state, lua.LNil)
	}
	count := push(state, lua.LNumber(start+1), lua.LNumber(end))
	if len(m.captures) > 0 {
		count += push(state, m.results(start, end)...)
	}
	return count
}

func (s *Sandbox) match(state *lua.LState) int {
	m, anchored := s.newMatcher(state)
	start, end := m.search(m.offset(state.OptInt(3, 1)), anchored)
	if end == noMatch {
		return push(state, lua.LNil)
	}
	return push(state, m.results(start, end)...)
}

func (s *Sandbox) gmatch(state *lua.LState) int {
	m, anchored := s.newMatcher(state)
	from := 0
	return push(state, state.NewFunction(func(state *lua.LState) int {
		if anchored && from > 0 {
			return 0
		}
		start, end := m.search(from, anchored)
		if end == noMatch {
			return 0
		}
		from = max(end, start+1)
		return push(state, m.results(start, end)...)
	}))
}

func (s *Sandbox) gsub(state *lua.LState) int {
	m, anchored := s.newMatcher(state)
	state.CheckTypes(3, lua.LTString, lua.LTNumber, lua.LTTable, lua.LTFunction)
	replacement, limit := state.Get(3), state.OptInt(4, math.MaxInt)
	if anchored {
		limit = min(limit, 1)
	}
	var out strings.Builder
	from, copied, count := 0, 0, 0
	for ; count < limit; count++ {
		start, end := m.search(from, anchored)
		if end == noMatch {
			break
		}
		out.WriteString(m.subject[copied:start])
		m.replace(&out, replacement, start, end)
		s.meter.allow(out.Len())
		from, copied = max(end, start+1), end
	}
	out.WriteString(m.subject[copied:])
	return push(state, lua.LString(out.String()), lua.LNumber(count))
}

// replace writes what takes the place of one match.
func (m *matcher) replace(out *strings.Builder, replacement lua.LValue, start, end int) {
	state, whole, results := m.sandbox.L, m.subject[start:end], m.results(start, end)
	var value lua.LValue
	switch replacement.Type() {
	case lua.LTTable:
		value = state.GetTable(replacement, results[0])
	case lua.LTFunction:
		state.Push(replacement)
		state.Call(push(state, results...), 1)
		value = state.Get(-1)
		state.Pop(1)
	default:
		m.expand(out, replacement.String(), whole, results)
		return
	}
	switch {
	case lua.LVIsFalse(value):
		out.WriteString(whole)
	case lua.LVCanConvToString(value):
		out.WriteString(value.String())
	default:
		m.fail("invalid replacement value (a " + value.Type().String() + ")")
	}
}

// expand writes a replacement string with its %0 to %9 filled in.
func (m *matcher) expand(out *strings.Builder, template, whole string, results []lua.LValue) {
	for {
		before, after, _ := strings.Cut(template, "%")
		out.WriteString(before)
		if after == "" {
			return
		}
		switch c := after[0]; {
		case c == '0':
			out.WriteString(whole)
		case !isDigit(c):
			out.WriteByte(c)
		case int(c-'1') < len(results):
			out.WriteString(results[c-'1'].String())
		default:
			m.fail("invalid capture index")
		}
		m.sandbox.meter.allow(out.Len())
		template = after[1:]
	}
}
