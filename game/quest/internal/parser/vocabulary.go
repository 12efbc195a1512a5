package parser

import (
	"maps"
	"slices"
	"strings"
)

var directions = map[string]string{
	"n": "north", "s": "south", "e": "east", "w": "west",
	"ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest",
	"u": "up", "d": "down",
}

var openingPairs = map[[2]string]string{
	{"look", "at"}: "examine", {"look", "in"}: "examine", {"look", "under"}: "examine",
	{"pick", "up"}: "take", {"take", "off"}: "remove",
	{"put", "on"}: "wear", {"put", "down"}: "drop",
	{"talk", "to"}: "talk", {"talk", "with"}: "talk",
	{"speak", "to"}: "talk", {"speak", "with"}: "talk",
	{"chat", "to"}: "talk", {"chat", "with"}: "talk",
	{"turn", "on"}: "activate", {"turn", "off"}: "deactivate",
	{"switch", "on"}: "activate", {"switch", "off"}: "deactivate",
}

var aliases = map[string]string{
	"look":      "l",
	"examine":   "x inspect check study observe describe search",
	"go":        "walk run move head proceed enter travel",
	"take":      "get grab hold carry catch",
	"drop":      "discard",
	"attack":    "hit fight strike kill punch kick smash destroy break",
	"defend":    "block guard",
	"flee":      "escape",
	"talk":      "ask speak chat converse say tell",
	"close":     "shut",
	"push":      "press shove shift",
	"pull":      "drag tug yank",
	"give":      "offer hand feed",
	"throw":     "toss hurl lob",
	"eat":       "consume taste bite devour",
	"drink":     "sip swallow quaff",
	"inventory": "i inv",
	"wait":      "z",
	"smell":     "sniff",
	"listen":    "hear",
	"touch":     "feel rub",
	"climb":     "scale",
	"jump":      "leap hop",
	"tie":       "fasten attach",
	"untie":     "detach release",
	"wear":      "don",
	"sleep":     "nap rest",
	"knock":     "rap",
	"yell":      "scream shout",
	"swim":      "dive",
	"buy":       "purchase",
}

// plainVerbs have no alias, but are too common to be taken for typos.
const plainVerbs = "use read open put remove activate deactivate unlock lock show turn pick light sell sit stand"

// meanings maps every verb and alias to its verb, and every spelling of a
// direction to the long one.
var meanings, spellings = func() (verbs, ways map[string]string) {
	verbs, ways = map[string]string{}, maps.Clone(directions)
	for verb, list := range aliases {
		verbs[verb] = verb
		for alias := range strings.FieldsSeq(list) {
			verbs[alias] = verb
		}
	}
	for verb := range strings.FieldsSeq(plainVerbs) {
		verbs[verb] = verb
	}
	for _, direction := range directions {
		ways[direction] = direction
	}
	return verbs, ways
}()

// Verb returns the verb that a word is an alias of, or else the word.
func Verb(word string) string {
	if verb, ok := meanings[word]; ok {
		return verb
	}
	return word
}

// IsVerb reports whether the word is a verb or an alias in every adventure.
func IsVerb(word string) bool { return meanings[word] != "" }

// Verbs returns those verbs without their aliases, sorted.
func Verbs() []string { return slices.Compact(slices.Sorted(maps.Values(meanings))) }

// Aliases returns the other words for those verbs, sorted.
func Aliases() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(meanings)), func(w string) bool { return meanings[w] == w })
}

// Direction spells out a compass direction, up or down.
func Direction(word string) (string, bool) {
	direction, ok := spellings[word]
	return direction, ok
}

// Directions returns the long spellings, sorted.
func Directions() []string { return slices.Sorted(maps.Values(directions)) }

// IsArticle reports whether the parser drops the word.
func IsArticle(word string) bool { return word == "the" || word == "a" || word == "an" }

// IsPreposition reports whether the word separates object from target.
func IsPreposition(word string) bool {
	switch word {
	case "on", "at", "to", "with", "in", "from", "about":
		return true
	}
	return false
}

// IsPronoun reports whether the word stands for the thing last mentioned.
func IsPronoun(word string) bool {
	switch word {
	case "it", "them", "him", "her", "that", "this":
		return true
	}
	return false
}
