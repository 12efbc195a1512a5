package quest

import (
	"cmp"
	"slices"
	"strings"

	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// Each reading here takes a command that nothing acted on, and returns what the
// player may have meant, or else the command as it was.

// asAnswer reads a line as the answer to "which one?", "take what?" or a list of
// topics.
func (g *Game) asAnswer(c parser.Command, line string) parser.Command {
	phrase := parser.Parse("take " + line).Rest()
	words := slices.DeleteFunc(parser.Words(phrase), func(word string) bool { return word == "one" })
	if len(words) == 1 && (g.question != nil || len(g.choices) > 1) {
		if n := parser.Ordinal(words[0]); n >= 1 && n <= len(g.choices) && len(g.resolveLoosely(phrase)) == 0 {
			return parser.Parse(g.choices[n-1].Command)
		}
	}
	q := g.question
	if q == nil {
		for _, choice := range g.choices {
			if strings.EqualFold(choice.Label, phrase) {
				return parser.Parse(choice.Command)
			}
		}
		return c
	}
	fitting := g.resolveLoosely(phrase)
	if q.candidates != nil {
		fitting = slices.DeleteFunc(fitting, func(id string) bool { return !slices.Contains(q.candidates, id) })
	}
	switch exact := g.resolve(phrase).id; {
	case slices.Contains(fitting, exact):
		return q.slot.fill(q.command, g.phraseFor(exact))
	case len(fitting) == 1:
		return q.slot.fill(q.command, g.phraseFor(fitting[0]))
	case len(fitting) > 1 || q.candidates == nil && !g.knowsVerb(c.Verb):
		return q.slot.fill(q.command, phrase)
	}
	return c
}

// asMovement understands "go n", "go back", "climb up", "enter the mill" and an
// exit's name alone.
func (g *Game) asMovement(c parser.Command, line string) parser.Command {
	line = strings.ToLower(line)
	if g.inCombat() {
		if line == "run" || line == "run away" {
			return parser.Command{Verb: "flee"}
		}
		return c
	}
	phrase, explicit := c.Rest(), c.Verb == "go"
	switch c.Verb {
	case "go":
		if c.Object == "" && c.Target != "" {
			phrase = c.Target
		} else if line == "enter" {
			phrase = "in"
		}
	case "climb", "jump", "take":
		if _, isDirection := parser.Direction(phrase); !isDirection && phrase != "in" && phrase != "out" {
			return c
		}
	case "exit", "leave":
		phrase = cmp.Or(g.way(c.Verb, false), g.onlyExit(), "out")
	default:
		phrase = c.String()
	}
	if way := g.way(phrase, explicit); way != "" {
		return parser.Command{Verb: "go", Object: way}
	}
	return c
}

// way returns the direction that a phrase means, or "". Given byName, the name
// of the room beyond will do, and so will a first word such as "up".
func (g *Game) way(phrase string, byName bool) string {
	for _, exit := range g.exitsOf(g.location) {
		if strings.EqualFold(spaced(exit.Direction), spaced(phrase)) {
			return exit.Direction
		}
	}
	if direction, ok := parser.Direction(strings.NewReplacer(" ", "", "-", "").Replace(phrase)); ok {
		return direction
	}
	if phrase == "in" || phrase == "out" {
		return phrase // A rule may know the way.
	}
	if phrase == "back" {
		return g.directionTo(g.previous)
	}
	if !byName || phrase == "" {
		return ""
	}
	words := wordsOf(phrase)
	var rooms []string
	for _, exit := range g.exitsOf(g.location) {
		known := wordsOf(roomTitle(g.world.Rooms[exit.To]) + " " + exit.To)
		if len(words) > 0 && hasAll(known, words) && !slices.Contains(rooms, exit.To) {
			rooms = append(rooms, exit.To)
		}
	}
	if len(rooms) == 1 {
		return g.directionTo(rooms[0])
	}
	if first, _, _ := strings.Cut(phrase, " "); (first == "up" || first == "down") && g.exit(first) != nowhere {
		return first
	}
	return ""
}

func (g *Game) onlyExit() string {
	if exits := g.exitsOf(g.location); len(exits) == 1 {
		return exits[0].Direction
	}
	return ""
}

// withKnownNouns replaces pronouns and loosely typed names.
func (g *Game) withKnownNouns(c parser.Command) parser.Command {
	if c.Verb == "go" {
		// Its rules see the words as typed, so "enter oak door" needs the id.
		phrase := g.knownNoun(cmp.Or(c.Object, c.Target))
		if _, isDirection := parser.Direction(phrase); isDirection || phrase == "" {
			return c
		}
		return parser.Command{Verb: c.Verb, Object: cmp.Or(g.resolve(phrase).id, phrase)}
	}
	// A name may have a preposition in it: "letter from home".
	if ids := g.resolveLoosely(c.Rest()); c.Prep != "" && c.Object != "" && len(ids) == 1 {
		return parser.Command{Verb: c.Verb, Object: strings.ToLower(ids[0])}
	}
	c.Object = g.knownNoun(c.Object)
	if c.Verb != "talk" {
		c.Target = g.knownNoun(c.Target)
	}
	switch object := g.resolve(c.Object); {
	case c.Verb == "pick" && c.Prep == "" && g.canTake(object.id) && !slices.Contains(g.world.Verbs, c.Verb):
		c.Verb = "take"
	case (c.Verb == "give" || c.Verb == "show") && object.failed() && c.Prep == "":
		return g.withRecipient(c)
	case (c.Verb == "take" || c.Verb == "examine" || c.Verb == "read") && object.id != "" && g.resolve(c.Target).failed() && g.sceneryIn(c.Target) != "":
		// "Take the key from the table" needs no table.
		return parser.Command{Verb: c.Verb, Object: c.Object}
	}
	return c
}

func (g *Game) knownNoun(phrase string) string {
	n := g.resolve(phrase)
	switch {
	case n.usable():
	case parser.IsPronoun(phrase) && g.it != "" && g.world.Entities[g.it] == nil:
		return g.it
	case parser.IsPronoun(phrase) && g.it != "" && g.inReach(g.it):
		return g.phraseFor(g.it)
	case n.candidates == nil:
		if ids := g.resolveLoosely(phrase); len(ids) == 1 {
			return g.phraseFor(ids[0])
		}
	}
	return phrase
}

// withRecipient reads "give oda rye" as "give rye to oda".
func (g *Game) withRecipient(c parser.Command) parser.Command {
	words := strings.Fields(c.Object)
	for i := 1; i < min(len(words), maxNameWords); i++ {
		recipient, gift := g.knownNoun(strings.Join(words[:i], " ")), g.knownNoun(strings.Join(words[i:], " "))
		if g.resolve(recipient).id != "" && g.carries(g.resolve(gift).id) {
			return parser.Command{Verb: c.Verb, Object: gift, Prep: "to", Target: recipient}
		}
	}
	return c
}

const maxNameWords = 6

// withListener supplies the only one here who talks.
func (g *Game) withListener(c parser.Command) parser.Command {
	if c.Verb != "talk" || c.Object != "" {
		return c
	}
	listeners := slices.DeleteFunc(slices.Clone(g.within(g.location)), func(e *world.Entity) bool {
		return e.Kind != world.NPC && len(e.Topics) == 0
	})
	switch {
	case c.Prep == "to" || c.Prep == "with":
		return parser.Command{Verb: c.Verb, Object: c.Target}
	case len(listeners) == 1:
		c.Object = g.phraseFor(listeners[0].ID)
	case slices.Contains(listeners, g.world.Entities[g.it]):
		c.Object = g.phraseFor(g.it)
	}
	return c
}

// withTopic matches "the old mill" or "mill" to the topic old_mill.
func (g *Game) withTopic(c parser.Command) parser.Command {
	typed, listener := wordsOf(c.Target), g.world.Entities[g.resolve(c.Object).id]
	if c.Verb != "talk" || len(typed) == 0 || listener == nil {
		return c
	}
	var keys []string
	for _, topic := range listener.Topics {
		words := slices.DeleteFunc(wordsOf(topic.Key), parser.IsArticle)
		if slices.Equal(words, typed) {
			keys = []string{topic.Key} // Even if it is closed: no other is meant.
			break
		}
		if (hasAll(words, typed) || len(words) > 0 && hasAll(typed, words)) && g.isOpen(listener.ID, &topic) {
			keys = append(keys, topic.Key)
		}
	}
	if len(keys) == 1 {
		c.Target = keys[0]
	}
	return c
}

// hasAll reports whether every wanted word is among the words.
func hasAll(words, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}
