package loader

import (
	"iter"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"trifuse/game/quest/internal/world"
)

const (
	maxTableDepth = 64
	// maxCompiled is the share of the memory limit that definitions may fill. A
	// table that is used in many places is compiled in each, so a few lines of
	// Lua can describe more than any machine holds.
	maxCompiled = 256 << 20
	entrySize   = 128
)

// tooLarge unwinds compilation once maxCompiled is passed.
type tooLarge struct{}

// table reads a Lua table on behalf of a definition. A field of the wrong type
// reads as absent, and an absent table as empty.
type table struct {
	*loader
	raw *lua.LTable
	pos world.Pos
}

func (t table) with(value lua.LValue) table {
	t.raw, _ = value.(*lua.LTable)
	return t
}

func (t table) exists() bool { return t.raw != nil }

func (t table) get(key string) lua.LValue {
	if t.raw == nil {
		return lua.LNil
	}
	return t.raw.RawGetString(key)
}

func (t table) has(key string) bool { return t.get(key) != lua.LNil }

func (t table) sub(key string) table { return t.with(t.get(key)) }

func (t table) text(key string) string { return t.textOf(t.get(key)) }

func (t table) textOf(value lua.LValue) string {
	s, _ := value.(lua.LString)
	t.charge(len(s))
	return validText(string(s))
}

// validText mends strings that Lua cut in mid-character, which a save file
// could not hold.
func validText(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }

func (t table) number(key string, absent int) int {
	if n, ok := t.get(key).(lua.LNumber); ok {
		return world.Truncate(float64(n))
	}
	return absent
}

func (t table) charge(bytes int) {
	if t.size += bytes; t.size > maxCompiled {
		t.errorf(t.pos, "with every shared table counted where it is used, the definitions pass the memory limit of 512 MB")
		panic(tooLarge{})
	}
}

// items yields the list part in order, skipping holes.
func (t table) items() iter.Seq[lua.LValue] {
	return func(yield func(lua.LValue) bool) {
		if t.raw == nil {
			return
		}
		for i := range t.raw.MaxN() {
			t.charge(entrySize)
			if value := t.raw.RawGetInt(i + 1); value != lua.LNil && !yield(value) {
				return
			}
		}
	}
}

// tables yields the items that are tables.
func (t table) tables() iter.Seq[table] {
	return func(yield func(table) bool) {
		for value := range t.items() {
			if item := t.with(value); item.exists() && !yield(item) {
				return
			}
		}
	}
}

// texts returns the items that are strings.
func (t table) texts() []string {
	var list []string
	for value := range t.items() {
		if value.Type() == lua.LTString {
			list = append(list, t.textOf(value))
		}
	}
	return list
}

// keys returns the string keys, sorted.
func (t table) keys() []string {
	if t.raw == nil {
		return nil
	}
	var keys []string
	t.raw.ForEach(func(key, _ lua.LValue) {
		t.charge(entrySize / 4)
		if key.Type() == lua.LTString {
			keys = append(keys, t.textOf(key))
		}
	})
	slices.Sort(keys)
	return keys
}

// textMap returns the fields that hold strings, or nil if there are none.
func (t table) textMap() map[string]string {
	var fields map[string]string
	for _, key := range t.keys() {
		if t.get(key).Type() == lua.LTString {
			if fields == nil {
				fields = map[string]string{}
			}
			fields[key] = t.text(key)
		}
	}
	return fields
}

// enter starts on a table that may hold others to any depth. If it reports
// true, leave must follow.
func (t table) enter() bool {
	switch {
	case slices.Contains(t.open, t.raw):
		t.errorf(t.pos, "a cyclic table, which contains itself, nests past the limit of %d deep", maxTableDepth)
	case len(t.open) == maxTableDepth:
		t.errorf(t.pos, "tables nest past the limit of %d deep", maxTableDepth)
	default:
		t.open = append(t.open, t.raw)
		return true
	}
	return false
}

func (t table) leave() { t.open = t.open[:len(t.open)-1] }

// value converts a property. A table is a list if it has a list part, and
// otherwise keeps its string keys. Functions become nil.
func (t table) value(value lua.LValue) world.Value {
	switch v := value.(type) {
	case lua.LBool:
		return world.Bool(bool(v))
	case lua.LNumber:
		return world.Number(float64(v))
	case lua.LString:
		return world.String(t.textOf(v))
	case *lua.LTable:
		return t.with(v).content()
	}
	return world.Value{}
}

func (t table) content() world.Value {
	if !t.enter() {
		return world.Value{}
	}
	defer t.leave()
	fields := map[string]world.Value{}
	for _, key := range t.keys() {
		fields[key] = t.value(t.get(key))
	}
	var list []world.Value
	for i := range t.raw.MaxN() {
		t.charge(entrySize)
		list = append(list, t.value(t.raw.RawGetInt(i+1)))
	}
	content := world.List(list)
	if list == nil {
		content = world.Record(fields)
	}
	t.charge(len(content.String()))
	return content
}

// checkFields warns of each key that is one typo from a known one that the
// table lacks.
func (t table) checkFields(known ...string) {
	for _, key := range t.keys() {
		if meant := misspelt(key, known); meant != "" && !t.has(meant) {
			t.warnTypo(t.pos, key, meant)
		}
	}
}

func (l *loader) warnTypo(pos world.Pos, key, meant string) {
	l.warnf(pos, "unknown field %q; did you mean %q?", key, meant).nearField(key)
}

// misspelt returns the known word that the key is one typo from, or "".
func misspelt(key string, known []string) string {
	if slices.Contains(known, key) {
		return ""
	}
	for _, word := range known {
		if oneTypoApart(key, word) {
			return word
		}
	}
	return ""
}

// oneTypoApart reports whether two different words differ by one letter added,
// dropped or changed, or by two neighbours swapped.
func oneTypoApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
