package quest

import (
	"slices"
	"strings"
	"unicode/utf8"

	"trifuse/game/quest/internal/parser"
)

// commonVerbs are completed before any other.
var commonVerbs = []string{"look", "examine", "take", "talk", "use", "drop", "inventory", "go", "attack", "defend", "flee", "wait"}

// Complete returns the lines that a half-typed one may become, likeliest first.
// Each starts with the line as given. Like buttons, completions offer only what
// is in sight.
func (g *Game) Complete(line string) []string {
	if strings.TrimSpace(line) == "" || len(line) > maxCommand {
		return nil
	}
	command := strings.ToLower(strings.TrimLeft(line[strings.LastIndexAny(line, ".;")+1:], " "))
	_, rest, pastVerb := strings.Cut(command, " ")
	if !pastVerb {
		return completions(line, command, g.firstWords())
	}
	// A name may be several words long, so each word's start is tried in turn.
	options := g.laterWords(parser.Parse(command))
	for more := true; more; _, rest, more = strings.Cut(rest, " ") {
		if lines := completions(line, rest, options); lines != nil {
			return lines
		}
	}
	return nil
}

// completions extends a line, which ends in typed, by each option that starts so.
func completions(line, typed string, options []string) []string {
	var lines []string
	for _, option := range options {
		if ending, ok := strings.CutPrefix(option, typed); ok && ending != "" && !slices.Contains(lines, line+ending) {
			lines = append(lines, line+ending)
		}
	}
	return lines
}

func (g *Game) firstWords() []string {
	var words []string
	if g.inCombat() {
		words = []string{"attack", "defend", "flee", "use"}
	}
	words = slices.Concat(words, g.directions(), commonVerbs)
	for _, rule := range g.buttonRules() {
		words = append(words, rule.Verb)
	}
	return slices.Concat(words, sessionWords, parser.Verbs(), []string{"ask"})
}

func (g *Game) laterWords(c parser.Command) []string {
	var words []string
	switch {
	case c.Verb == "go":
		return g.directions()
	case c.Verb == "talk" && c.Object != "" && c.Prep != "":
		for _, topic := range g.openTopics(g.resolve(c.Object).id) {
			words = append(words, strings.ToLower(spaced(topic.Key)))
		}
		return words
	}
	var parts []string
	for _, thing := range g.pointable() {
		words = append(words, strings.ToLower(thing.Name))
		parts = append(parts, parser.Words(thing.Name)...)
	}
	return append(words, parts...)
}

func (g *Game) directions() []string {
	var directions []string
	for _, exit := range g.Room().Exits {
		directions = append(directions, strings.ToLower(exit.Direction))
	}
	return directions
}

// Mention is a stretch of text that names a thing. Start and End count bytes.
type Mention struct {
	Start, End int
	Thing      Thing
}

// Mentions finds, in order, the first place at which a text names each thing
// that is here or scenery, by its whole name or else by its last word.
func (g *Game) Mentions(text string) []Mention {
	var found []Mention
	for _, thing := range slices.Concat(g.Things(), g.Scenery()) {
		words := strings.Fields(thing.Name)
		if len(words) == 0 {
			continue
		}
		for _, phrase := range []string{thing.Name, words[len(words)-1], spaced(thing.ID), thing.Name + "s"} {
			start := indexWord(text, phrase)
			end := start + len(phrase)
			if start >= 0 && !slices.ContainsFunc(found, func(m Mention) bool { return start < m.End && m.Start < end }) {
				found = append(found, Mention{start, end, thing})
				break
			}
		}
	}
	slices.SortFunc(found, func(a, b Mention) int { return a.Start - b.Start })
	return found
}

// indexWord returns where a phrase stands in a text as whole words, in any
// case, or -1.
func indexWord(text, phrase string) int {
	inWord := false
	for start, r := range text {
		if end := start + len(phrase); !inWord && end <= len(text) && strings.EqualFold(text[start:end], phrase) {
			if next, _ := utf8.DecodeRuneInString(text[end:]); !isWordRune(next) {
				return start
			}
		}
		inWord = isWordRune(r)
	}
	return -1
}
