// Package parser turns a typed line into a verb and up to two nouns. It knows
// English, but nothing of any adventure.
//
// [Parse] is the strict grammar that rules are matched against. The other
// functions offer second readings, for input that nothing acted on.
package parser

import (
	"slices"
	"strings"
)

// Command is a parsed line, in lower case.
type Command struct {
	Verb, Object, Prep, Target string
}

// Parse reads one command. A blank line gives the zero Command.
func Parse(line string) Command {
	words := Words(line)
	if len(words) == 0 {
		return Command{}
	}
	if direction, ok := Direction(words[0]); ok && len(words) == 1 {
		return Command{Verb: "go", Object: direction}
	}
	verb, rest := Verb(words[0]), words[1:]
	if len(rest) > 0 {
		if phrasal, ok := openingPairs[[2]string{words[0], rest[0]}]; ok {
			verb, rest = phrasal, rest[1:]
		}
	}
	rest = slices.DeleteFunc(rest, IsArticle)
	i := slices.IndexFunc(rest, IsPreposition)
	if i < 0 {
		return Command{Verb: verb, Object: strings.Join(rest, " ")}
	}
	return Command{verb, strings.Join(rest[:i], " "), rest[i], strings.Join(rest[i+1:], " ")}
}

// Words splits a line into lower-case words.
func Words(line string) []string { return strings.Fields(strings.ToLower(line)) }

// Rest returns all that follows the verb.
func (c Command) Rest() string { return join(c.Object, c.Prep, c.Target) }

// String returns a line that means the command.
func (c Command) String() string { return join(c.Verb, c.Object, c.Prep, c.Target) }

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}
