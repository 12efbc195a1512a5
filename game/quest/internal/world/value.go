package world

import (
	"encoding/json"
	"math"
	"strconv"
)

type valueKind uint8

const (
	nilValue valueKind = iota
	boolValue
	numberValue
	stringValue
	tableValue
)

// Value is a property's value: nil (the zero Value), a boolean, a number, a
// string or a table. Values compare by content with ==, because a table is
// kept as its canonical JSON.
type Value struct {
	kind   valueKind
	number float64
	text   string
}

// Bool returns b as a Value.
func Bool(b bool) Value {
	if b {
		return Value{kind: boolValue, number: 1}
	}
	return Value{kind: boolValue}
}

// Number returns n as a Value. To fit a save file, an infinity becomes the
// largest finite number and NaN becomes nil.
func Number(n float64) Value {
	switch {
	case math.IsNaN(n):
		return Value{}
	case n == 0:
		return Value{kind: numberValue} // Drops the sign of -0.
	}
	return Value{kind: numberValue, number: max(-math.MaxFloat64, min(n, math.MaxFloat64))}
}

// Int returns n as a Value.
func Int(n int) Value { return Number(float64(n)) }

// String returns s as a Value.
func String(s string) Value { return Value{kind: stringValue, text: s} }

// List returns a table that holds the values in order.
func List(values []Value) Value {
	if len(values) == 0 {
		return Record(nil) // Lua has only one empty table.
	}
	return table(values)
}

// Record returns a table with string keys.
func Record(fields map[string]Value) Value {
	if len(fields) == 0 {
		return Value{kind: tableValue, text: "{}"}
	}
	return table(fields)
}

func table[T []Value | map[string]Value](content T) Value {
	data, _ := json.Marshal(content) // Every Value has a JSON form.
	return Value{kind: tableValue, text: string(data)}
}

// IsTrue reports whether v is the boolean true.
func (v Value) IsTrue() bool { return v == Bool(true) }

// Text returns v if it is a string, and "" otherwise.
func (v Value) Text() string {
	if v.kind != stringValue {
		return ""
	}
	return v.text
}

// IsText reports whether v is a string.
func (v Value) IsText() bool { return v.kind == stringValue }

// Int returns v truncated to an integer, and whether it is a number at all.
func (v Value) Int() (int, bool) {
	if v.kind != numberValue {
		return 0, false
	}
	return Truncate(v.number), true
}

// String returns v much as Lua source would show it.
func (v Value) String() string {
	switch v.kind {
	case boolValue:
		return strconv.FormatBool(v.IsTrue())
	case numberValue:
		return strconv.FormatFloat(v.number, 'g', -1, 64)
	case stringValue:
		return strconv.Quote(v.text)
	case tableValue:
		return v.text
	default:
		return "nil"
	}
}

// MarshalJSON implements [json.Marshaler].
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.kind {
	case nilValue:
		return []byte("null"), nil
	case numberValue:
		return json.Marshal(v.number)
	case stringValue:
		return json.Marshal(v.text)
	default:
		return []byte(v.String()), nil
	}
}

// UnmarshalJSON implements [json.Unmarshaler].
func (v *Value) UnmarshalJSON(data []byte) error {
	var decoded any
	if err := json.Unmarshal(data, &decoded); err != nil {
		return err
	}
	switch d := decoded.(type) {
	case nil:
		*v = Value{}
	case bool:
		*v = Bool(d)
	case float64:
		*v = Number(d)
	case string:
		*v = String(d)
	default:
		canonical, err := json.Marshal(d)
		if err != nil {
			return err
		}
		*v = Value{kind: tableValue, text: string(canonical)}
	}
	return nil
}

// Truncate drops n's fraction. Unlike a conversion, it gives the same answer
// on every platform when n is out of range.
func Truncate(n float64) int {
	switch {
	case math.IsNaN(n):
		return 0
	case n >= math.MaxInt:
		return math.MaxInt
	case n <= -math.MaxInt:
		return -math.MaxInt
	}
	return int(n)
}

// Add returns a+b, stopping at the ends of the range instead of wrapping.
func Add(a, b int) int {
	switch {
	case b > 0 && a > math.MaxInt-b:
		return math.MaxInt
	case b < 0 && a < -math.MaxInt-b:
		return -math.MaxInt
	}
	return a + b
}
