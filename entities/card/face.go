// Package card holds the playing card: its face, the rule that makes three
// faces a set, the states a card can be in, and the board that cards lie on.
package card

import "strings"

// Attribute is one of the ways in which faces differ. Each has three values.
// A round played with n attributes uses the first n; the rest stay at value 0.
type Attribute uint8

// The attributes, in the order in which they come into play.
const (
	Shape      Attribute = iota // Oval, squiggle, diamond.
	Color                       // Red, teal, violet.
	Number                      // One, two, three.
	Shading                     // Solid, striped, open.
	Background                  // Plain, dots, checks.
)

// A round is played with between MinAttributes and MaxAttributes attributes.
const (
	MinAttributes = 3
	MaxAttributes = 5
)

var attributes = [MaxAttributes]struct {
	name   string
	values [3]string
	place  Face // The attribute's digit in a face, which is a number in base 3.
}{
	Shape:      {"shape", [3]string{"oval", "squiggle", "diamond"}, 1},
	Color:      {"color", [3]string{"red", "teal", "violet"}, 3},
	Number:     {"number", [3]string{"one", "two", "three"}, 9},
	Shading:    {"shading", [3]string{"solid", "striped", "open"}, 27},
	Background: {"background", [3]string{"plain", "dots", "checks"}, 81},
}

func (a Attribute) String() string { return attributes[a].name }

// ValueName names value 0, 1 or 2 of the attribute.
func (a Attribute) ValueName(value int) string { return attributes[a].values[value] }

// Face is what is printed on a card: one value of every attribute. The faces
// of a deck are the numbers from 0 up to its [DeckSize].
type Face uint8

// DeckSize returns how many faces there are with that many attributes in play.
func DeckSize(active int) int { return 3 * int(attributes[active-1].place) }

// NewFace builds a face from its values, given in attribute order.
func NewFace(values ...int) Face {
	var f Face
	for a, value := range values {
		f = f.With(Attribute(a), value)
	}
	return f
}

// Value returns 0, 1 or 2. For [Number], the card shows one symbol more.
func (f Face) Value(a Attribute) int { return int(f / attributes[a].place % 3) }

// With returns the face with one attribute changed.
func (f Face) With(a Attribute, value int) Face {
	place := attributes[a].place
	return f - Face(f.Value(a))*place + Face(value)*place
}

// Describe puts the active attributes into words, as in "two red ovals".
func (f Face) Describe(active int) string {
	name := func(a Attribute) string { return a.ValueName(f.Value(a)) }
	words := []string{name(Number)}
	if active > int(Shading) {
		words = append(words, name(Shading))
	}
	shape := name(Shape)
	if f.Value(Number) > 0 {
		shape += "s"
	}
	words = append(words, name(Color), shape)
	if active > int(Background) {
		words = append(words, "on", name(Background))
	}
	return strings.Join(words, " ")
}

// Third returns the one face that makes a set with two different faces.
func Third(a, b Face) Face {
	var third Face
	for place := Face(1); a > 0 || b > 0; a, b, place = a/3, b/3, place*3 {
		third += (6 - a%3 - b%3) % 3 * place
	}
	return third
}

// Likeness is how three faces compare in one attribute.
type Likeness uint8

// A set is three faces of which no attribute is Split.
const (
	AllSame Likeness = iota
	AllDifferent
	Split // Two alike and one apart.
)

// Trio is three faces picked together.
type Trio [3]Face

// Compare tells how the faces compare in one attribute.
func (t Trio) Compare(a Attribute) Likeness {
	x, y, z := t[0].Value(a), t[1].Value(a), t[2].Value(a)
	switch {
	case x == y && y == z:
		return AllSame
	case x != y && y != z && x != z:
		return AllDifferent
	default:
		return Split
	}
}

// Wrong lists the attributes that keep the faces from being a set.
func (t Trio) Wrong() []Attribute {
	var wrong []Attribute
	for a := range Attribute(MaxAttributes) {
		if t.Compare(a) == Split {
			wrong = append(wrong, a)
		}
	}
	return wrong
}

// Explain words the comparison of one attribute: "all red", "all different"
// or "two red, one teal".
func (t Trio) Explain(a Attribute) string {
	name := func(value int) string {
		if a == Number {
			return [3]string{"single", "double", "triple"}[value]
		}
		return a.ValueName(value)
	}
	x, y, z := t[0].Value(a), t[1].Value(a), t[2].Value(a)
	switch t.Compare(a) {
	case AllSame:
		return "all " + name(x)
	case AllDifferent:
		return "all different"
	default:
		odd := x ^ y ^ z // The pair cancels out.
		return "two " + name((x+y+z-odd)/2) + ", one " + name(odd)
	}
}
