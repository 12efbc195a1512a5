package enemies

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"trifuse/entities/card"
)

// maxSeconds is the longest span of time that a row may name.
const maxSeconds = 3600

// fields reads one JSON object strictly. It keeps the first error, so that a
// reader can ask for each key in turn and check once.
type fields struct {
	values  map[string]json.RawMessage
	known   []string // Every key that was asked for.
	missing string   // The key that err is about, if err is that it is missing.
	err     error
}

func readFields(data []byte) *fields {
	f := &fields{}
	if json.Unmarshal(data, &f.values) != nil || f.values == nil {
		f.fail("expected keys and values, not %.40s", data)
	}
	return f
}

func (f *fields) fail(format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf(format, args...)
	}
}

// finish refuses keys that nobody asked for. A misspelt key also leaves one
// missing, and is the better thing to report.
func (f *fields) finish() {
	for _, key := range slices.Sorted(maps.Keys(f.values)) {
		if !slices.Contains(f.known, key) && (f.err == nil || f.missing != "") {
			f.err = fmt.Errorf("unknown key %.40q; did you mean %q?", key, nearest(key, f.known))
			return
		}
	}
}

func (f *fields) has(key string) bool {
	f.known = append(f.known, key)
	return f.values[key] != nil
}

// raw returns the value of a key that must be there, or nil.
func (f *fields) raw(key string) json.RawMessage {
	if !f.has(key) && f.err == nil {
		f.fail("missing key %q", key)
		f.missing = key
	}
	return f.values[key]
}

// within reads a nested object, and names the place in its error.
func (f *fields) within(place string, data []byte, read func(*fields)) {
	if f.err != nil {
		return
	}
	inner := readFields(data)
	if read(inner); inner.err != nil {
		f.fail("%s: %w", place, inner.err)
	}
}

func (f *fields) decimal(key, what string, least, most float64) float64 {
	var value *float64
	raw := f.raw(key)
	if json.Unmarshal(raw, &value) != nil || value == nil || *value < least || *value > most {
		f.fail("key %q must be %s from %v to %v, not %.40s", key, what, least, most, raw)
		return least
	}
	return *value
}

func (f *fields) number(key string, least, most int) int {
	value := f.decimal(key, "a whole number", float64(least), float64(most))
	if value != math.Trunc(value) {
		f.fail("key %q must be a whole number, not %v", key, value)
	}
	return int(value)
}

func (f *fields) percent(key string) int { return f.number(key, 0, 100) }

func (f *fields) seconds(key string, least float64) card.Time {
	return card.Time(math.Round(f.decimal(key, "a number of seconds", least, maxSeconds) * float64(card.Second)))
}

func (f *fields) text(key string) string {
	var value string
	raw := f.raw(key)
	if json.Unmarshal(raw, &value) != nil || strings.TrimSpace(value) == "" {
		f.fail("key %q must be some text, not %.40s", key, raw)
	}
	return value
}

func (f *fields) choice(key string, options ...string) string {
	value := f.text(key)
	if !slices.Contains(options, value) {
		f.fail("unknown %s %.40q; did you mean %q?", key, value, nearest(value, options))
		return options[0]
	}
	return value
}

// choose reads a choice among values that know their names.
func choose[T fmt.Stringer](f *fields, key string, options ...T) T {
	names := make([]string, len(options))
	for i, option := range options {
		names[i] = option.String()
	}
	return options[slices.Index(names, f.choice(key, names...))]
}

func (f *fields) list(key string, least, most int) []json.RawMessage {
	var items []json.RawMessage
	raw := f.raw(key)
	isEmptyTable := bytes.Equal(raw, []byte("{}")) // Lua cannot tell it from an empty list.
	if !isEmptyTable && json.Unmarshal(raw, &items) != nil {
		f.fail("key %q must be a list, not %.40s", key, raw)
	}
	if len(items) < least || len(items) > most {
		f.fail("key %q must list from %d to %d entries, not %d", key, least, most, len(items))
		return nil
	}
	return items
}

// nearest returns the option most like a word. One that holds the whole word
// beats one that is merely spelt alike.
func nearest(word string, options []string) string {
	word = fold(fmt.Sprintf("%.80s", word))
	distance := func(option string) int {
		if strings.Contains(fold(option), word) {
			return len(option) - 1000
		}
		return levenshtein.ComputeDistance(word, fold(option))
	}
	return slices.MinFunc(options, func(a, b string) int { return distance(a) - distance(b) })
}

// fold reduces a name to its letters and digits, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
