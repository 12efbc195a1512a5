package quest

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"trifuse/game/internal/text"
	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// refuse answers a command that nothing acts on.
func (g *Game) refuse(p *plan) {
	switch {
	case !p.object.usable():
		g.refuseNoun(p, objectSlot)
	case !p.target.usable():
		g.refuseNoun(p, targetSlot)
	case !g.refuseBuiltin(p):
		g.fallBack(p)
	}
}

// slot is the place of a noun in a command.
type slot bool

const (
	objectSlot slot = false
	targetSlot slot = true
)

func (s slot) fill(c parser.Command, phrase string) parser.Command {
	if s == targetSlot {
		c.Target = phrase
	} else {
		c.Object = phrase
	}
	return c
}

func (g *Game) refuseNoun(p *plan, slot slot) {
	n := p.object
	if slot == targetSlot {
		n = p.target
	}
	if n.candidates == nil {
		if loose := g.resolveLoosely(n.typed); len(loose) > 1 {
			n.candidates = loose
		}
	}
	switch verb, scenery := p.intent.verb, g.sceneryIn(n.typed); {
	case len(n.candidates) > 0:
		g.askWhich(p.command, slot, n.candidates)
	case parser.IsPronoun(n.typed):
		g.sayf(Refusal, "It is not clear what %q means here.", n.typed)
	case g.suggestVerb(p.command, "That is not a verb I know. "):
	case scenery == "":
		g.refuseAbsent(p.command, slot, n.typed)
	case verb == "examine" || verb == "look" || verb == "read":
		g.sayf(Story, "You see nothing special about the %s.", scenery)
	case verb == "take" && slot == objectSlot:
		g.sayf(Refusal, "You can't take the %s.", scenery)
	default:
		g.sayf(Refusal, "You can't do anything useful with the %s.", scenery)
	}
}

func (g *Game) askWhich(c parser.Command, slot slot, ids []string) {
	g.question = &question{c, slot, ids}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = g.the(id)
		g.choices = append(g.choices, Action{Label: capitalize(g.name(id)), Command: slot.fill(c, g.phraseFor(id)).String()})
	}
	g.say(Refusal, "Which do you mean: "+orList(names)+"?")
}

func (g *Game) refuseAbsent(c parser.Command, slot slot, typed string) {
	var words []string
	for entity := range g.reach() {
		words = append(words, g.nounsOf(entity)...)
	}
	for _, word := range wordsOf(g.roomDescription()) {
		if len(word) >= minDescribedWord {
			words = append(words, word)
		}
	}
	for _, rule := range g.room().Rules.Ranked {
		if rule.Object != "" && g.sceneryIn(rule.Object) == rule.Object {
			words = append(words, rule.Object)
		}
	}
	refusal := "You don't see any " + typed + " here."
	if meant := nearest(typed, words); meant != "" {
		refusal += " " + g.suggest(slot.fill(c, meant))
	}
	g.say(Refusal, refusal)
}

const (
	// minSuggested keeps one short word from being offered for another.
	minSuggested = 3
	// minDescribedWord keeps a description's "with" and "big" from being offered as nouns.
	minDescribedWord = 6
)

// nearest returns the word that a typo is likely to mean, or "".
func nearest(typed string, words []string) string {
	if utf8.RuneCountInString(typed) < minSuggested {
		return ""
	}
	words = slices.DeleteFunc(words, func(word string) bool { return utf8.RuneCountInString(word) < minSuggested })
	if word, likely := text.Nearest(typed, words); likely && word != typed {
		return word
	}
	return ""
}

// suggest offers a corrected command as a choice, and returns the question that
// goes with it. A typo is never acted on.
func (g *Game) suggest(c parser.Command) string {
	line := c.String()
	g.choices = []Action{{Label: capitalize(line), Command: line}}
	return `Did you mean "` + line + `"?`
}

func (g *Game) knowsVerb(word string) bool {
	_, authored := slices.BinarySearch(g.world.Verbs, word)
	return authored || parser.IsVerb(word) || slices.Contains(sessionWords, word)
}

// suggestVerb offers a correction of an unknown verb, if one is likely.
func (g *Game) suggestVerb(c parser.Command, preface string) bool {
	if g.knowsVerb(c.Verb) {
		return false
	}
	meant := nearest(c.Verb, slices.Concat(g.world.Verbs, parser.Verbs(), parser.Directions(), sessionWords, parser.Aliases()))
	if meant != "" {
		c.Verb = meant
		g.say(Refusal, preface+g.suggest(c))
	}
	return meant != ""
}

// refuseBuiltin says why a built-in verb cannot act, and reports whether the
// verb was one.
func (g *Game) refuseBuiltin(p *plan) bool {
	id, verb := p.object.id, p.intent.verb
	switch {
	case verb == "go":
		g.refuseWay(p.command)
	case verb != "take" && verb != "drop" && verb != "talk" && verb != "examine" && verb != "read":
		return false
	case id == "":
		g.askWhat(p.command)
	case verb == "take" && g.carries(id):
		g.sayf(Refusal, "You already have %s.", g.the(id))
	case verb == "take":
		g.say(Refusal, cmp.Or(g.fallback(id, verb), "You can't take "+g.the(id)+"."))
	case verb == "drop":
		g.sayf(Refusal, "You aren't carrying %s.", g.the(id))
	case len(g.openTopics(id)) > 0:
		g.sayf(Refusal, "%s has nothing to say about that.", capitalize(g.the(id)))
		g.offerTopics(id, true)
	default:
		g.say(Refusal, cmp.Or(g.fallback(id, verb), capitalize(g.the(id))+" has nothing to say."))
	}
	return true
}

func (g *Game) refuseWay(c parser.Command) {
	var ways []string
	for _, exit := range g.exitsOf(g.location) {
		ways = append(ways, exit.Direction)
	}
	refusal := "You can't go that way."
	if c.Rest() == "" {
		refusal = "Go where?"
	} else if _, spelt := parser.Direction(c.Object); !spelt {
		if meant := nearest(c.Object, slices.Clone(ways)); meant != "" {
			refusal += " " + g.suggest(parser.Command{Verb: "go", Object: meant})
		}
	}
	g.say(Refusal, refusal)
	g.sayList("Exits: ", ways)
}

func (g *Game) askWhat(c parser.Command) {
	g.question = &question{command: c, slot: objectSlot}
	if c.Verb == "talk" {
		g.say(Refusal, "Talk to whom?")
	} else {
		g.say(Refusal, capitalize(c.Verb)+" what?")
	}
}

func (s *state) fallback(id, verb string) string {
	if entity := s.world.Entities[id]; entity != nil {
		return entity.Fallbacks[verb]
	}
	return ""
}

// fallBack gives the author's last word on a command, or else the engine's.
func (g *Game) fallBack(p *plan) {
	id, verb, room := p.object.id, p.intent.verb, g.room()
	authored := cmp.Or(g.fallback(id, verb), g.fallback(id, "default"), room.Fallbacks[verb], room.Fallbacks["default"])
	switch {
	case authored != "":
		g.say(Story, authored)
		g.suggestVerb(p.command, "")
	case g.suggestVerb(p.command, "That is not a verb I know. "):
	case !g.knowsVerb(verb):
		g.say(Refusal, `That is not a verb I know. Type "help" for some that I do.`)
	case p.command.Rest() == "" && slices.Contains(transitiveVerbs, verb):
		g.askWhat(p.command)
	case verb == "attack" && g.kind(id) == world.Enemy && g.dead(id):
		g.sayf(Refusal, "%s is already defeated.", capitalize(g.the(id)))
	default:
		g.say(Refusal, cmp.Or(stockReplies[verb], "You can't do that."))
	}
}

var transitiveVerbs = []string{
	"use", "open", "close", "push", "pull", "give", "throw", "eat", "drink",
	"touch", "climb", "tie", "untie", "wear", "buy", "put", "unlock",
}

var stockReplies = map[string]string{
	"attack": "Violence won't help here.",
	"defend": "Nothing is attacking you.",
	"flee":   "There is nothing to flee from.",
	"listen": "You hear nothing unexpected.",
	"smell":  "You smell nothing unexpected.",
	"touch":  "You feel nothing unexpected.",
	"jump":   "You jump, and land where you were.",
	"sleep":  "This is no place to sleep.",
	"yell":   "Nobody answers.",
	"knock":  "Nobody answers.",
	"use":    "You can't see how to use that here.",
}
