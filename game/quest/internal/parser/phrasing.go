package parser

import (
	"slices"
	"strconv"
	"strings"
)

// Split cuts a line into the commands chained in it, without their closing
// punctuation. A full stop, a semicolon or "then" always ends a command. A
// comma or "and" ends one only if the next word starts a command, because they
// also list nouns.
func Split(line string, startsCommand func(word string) bool) []string {
	words := Words(punctuation.Replace(line))
	var commands []string
	start := 0
	cut := func(end int) {
		part := words[start:end]
		for len(part) > 0 && isJoiner(part[len(part)-1]) {
			part = part[:len(part)-1]
		}
		if len(part) > 0 {
			commands = append(commands, strings.ReplaceAll(strings.Join(part, " "), " ,", ","))
		}
		start = end + 1
	}
	for i, word := range words {
		if word == "." || word == "then" || isJoiner(word) && i+1 < len(words) && startsCommand(words[i+1]) {
			cut(i)
		}
	}
	cut(len(words))
	return commands
}

var punctuation = strings.NewReplacer(".", " . ", ";", " . ", "!", " . ", "?", " . ", ",", " , ", `"`, " ")

func isJoiner(word string) bool { return word == "and" || word == "," }

// looseWords are read as the nearest thing that the grammar has. An empty
// meaning drops the word.
var looseWords = map[string]string{
	"into": "in", "inside": "in", "onto": "on", "upon": "on", "against": "on", "using": "with",
	"toward": "to", "towards": "to", "please": "", "my": "", "some": "",
}

// Rephrase moves a line's words to where the grammar expects them: "pick key
// up" becomes "pick up key", and "look key" becomes "examine key".
func Rephrase(line string) Command {
	var words []string
	for _, word := range Words(line) {
		if meaning, ok := looseWords[word]; ok {
			word = meaning
		}
		if word != "" {
			words = append(words, word)
		}
	}
	if last := len(words) - 1; last >= 2 && openingPairs[[2]string{words[0], words[last]}] != "" {
		words = slices.Concat(words[:1], words[last:], words[1:last])
	}
	c := Parse(strings.Join(words, " "))
	switch {
	case c.Verb == "exits" && c.Rest() == "":
		return Command{Verb: "look"}
	case c.Verb == "take" && c.Rest() == "inventory":
		return Command{Verb: "inventory"}
	case c.Verb == "look" || c.Verb == "examine":
		return rephraseLook(c)
	case c.Verb == "take" && c.Object == "" && (c.Prep == "in" || c.Prep == "on") && c.Target != "":
		return Command{Verb: "go", Object: c.Target} // "Get in the cage."
	case c.Verb == "talk" && c.Prep == "":
		if listener, topic, asks := strings.Cut(" "+c.Object, " for "); asks {
			return Command{c.Verb, strings.TrimSpace(listener), "about", topic}
		}
	}
	return c
}

func rephraseLook(c Command) Command {
	if c.Object == "" {
		c = Command{Object: c.Target}
	}
	switch first, rest, _ := strings.Cut(c.Object, " "); first {
	case "behind", "through", "under", "beneath", "over", "around", "out", "for":
		c.Object = rest
	}
	c.Verb = "examine"
	if c.Object == "" || c.Object == "room" || c.Object == "here" {
		return Command{Verb: "look"}
	}
	return c
}

// WithoutParticle drops a word such as "down" from "climb down well", and makes
// "knock on door" into "knock door".
func WithoutParticle(c Command) Command {
	if c.Object == "" && c.Target != "" && c.Verb != "talk" {
		return Command{Verb: c.Verb, Object: c.Target}
	}
	switch first, rest, _ := strings.Cut(c.Object, " "); first {
	case "up", "down", "through", "over", "across", "under", "behind", "off", "out", "open":
		if rest != "" {
			c.Object = strings.TrimPrefix(rest, "of ")
		}
	}
	return c
}

// List is a noun phrase that means several things.
type List struct {
	All   bool
	Nouns []string // With All, the exceptions.
}

// ParseList reads "x, y and z", "all" or "all but x and y".
func ParseList(phrase string) (List, bool) {
	var list List
	words := Words(strings.ReplaceAll(phrase, ",", " , "))
	if len(words) > 0 && (words[0] == "all" || words[0] == "everything") {
		list.All, words = true, words[1:]
		if len(words) > 0 {
			if words[0] != "but" && words[0] != "except" {
				return List{}, false
			}
			words = words[1:]
		}
	}
	for len(words) > 0 {
		end := slices.IndexFunc(words, isJoiner)
		if end < 0 {
			end = len(words)
		}
		if end > 0 {
			list.Nouns = append(list.Nouns, strings.Join(words[:end], " "))
		}
		words = words[min(end+1, len(words)):]
	}
	return list, list.All || len(list.Nouns) > 1
}

// Ordinal reads "2" or "second" as 2, and anything else as 0.
func Ordinal(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return max(n, 0)
	}
	return slices.Index([]string{"first", "second", "third", "fourth", "fifth"}, word) + 1
}
