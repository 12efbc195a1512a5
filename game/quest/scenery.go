package quest

import (
	"cmp"
	"slices"

	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// Scenery returns the words of the descriptions in sight that rules answer to.
func (g *Game) Scenery() []Thing {
	visible := wordsOf(g.visibleText())
	var things []Thing
	for _, rule := range g.buttonRules() {
		for _, word := range []string{rule.Object, rule.Target} {
			_, isDirection := parser.Direction(word)
			listed := slices.ContainsFunc(things, func(t Thing) bool { return t.ID == word })
			if !isDirection && !listed && g.isSceneryNoun(word) && mentions(visible, word) {
				things = append(things, sceneryThing(word))
			}
		}
	}
	slices.SortFunc(things, func(a, b Thing) int { return cmp.Compare(a.ID, b.ID) })
	return things
}

// isSceneryNoun reports whether a rule's noun is a mere word, or a fixture that
// stands in no room, which comes to the same.
func (g *Game) isSceneryNoun(word string) bool {
	kind := g.kind(word)
	if kind == world.Fixture {
		return g.place(word) == nowhere && !g.carries(word)
	}
	return word != "" && kind == "" && g.resolve(word).id == "" && g.exit(word) == nowhere
}

// mentions reports whether a text has every word of a phrase, or its plural.
func mentions(words []string, phrase string) bool {
	wanted := wordsOf(phrase)
	return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(word string) bool {
		return !slices.Contains(words, word) && !slices.Contains(words, word+"s")
	})
}

func sceneryThing(word string) Thing {
	return Thing{ID: word, Name: spaced(word), Kind: SceneryThing, Hue: Stone}
}

// isSecret reports whether a rule that could apply now wants a word that is not
// among the visible ones, nor a direction, nor scenery of some other room.
func (g *Game) isSecret(rule *world.Rule, word string, visible []string) bool {
	if _, isDirection := parser.Direction(word); isDirection && rule.Verb == "go" || !g.isSceneryNoun(word) || mentions(visible, word) {
		return false
	}
	words := wordsOf(word)
	elsewhere := rule.OnlyIn() == "" && len(words) > 0 && g.adventure.described()[words[len(words)-1]]
	return !elsewhere && g.holds(rule.Conditions, intent{}, nil)
}

func describedWords(w *world.World) map[string]bool {
	words := map[string]bool{}
	for _, room := range w.Rooms {
		for _, word := range wordsOf(room.Description) {
			words[word] = true
		}
	}
	return words
}
