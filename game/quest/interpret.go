package quest

import (
	"slices"
	"strings"

	"trifuse/game/quest/internal/parser"
)

// question is a command that waits for one of its nouns.
type question struct {
	command    parser.Command
	slot       slot
	candidates []string // Nil if any noun will do.
}

// extent is how much a line may still stand for.
type extent uint8

const (
	oneThing   extent = iota // One command on one thing.
	oneCommand               // Perhaps on a list of things.
	wholeLine                // Perhaps a chain of commands.
)

// interpret plays a line, and reports whether it came to anything. The line is
// taken literally if a rule or a built-in acts on it; only otherwise are looser
// readings tried, so that they can never change what an adventure does.
func (g *Game) interpret(line string, most extent) bool {
	if strings.EqualFold(line, "again") || strings.EqualFold(line, "g") {
		if g.last == "" {
			g.say(Refusal, "There is nothing to repeat yet.")
			return false
		}
		line = g.last
	}
	literal := g.plan(parser.Parse(line))
	if literal.acts() && !g.halted() {
		g.run(literal, line)
		return true
	}
	if most == wholeLine {
		if commands := parser.Split(line, g.startsCommand); len(commands) > 1 {
			return g.each(commands)
		} else if len(commands) == 1 && !strings.EqualFold(commands[0], line) {
			return g.interpret(commands[0], oneCommand)
		}
	}
	if g.sessionCommand(line) {
		return true
	}
	if g.halted() {
		g.refuseHalted()
		return false
	}
	if g.isForeseen(literal) {
		g.run(literal, line)
		return false
	}
	return g.reinterpret(literal, line, most)
}

// isForeseen reports whether the author wrote a fallback for this very verb and
// thing, or for a verb that the engine has no use for.
func (g *Game) isForeseen(p *plan) bool {
	verb := p.command.Verb
	if p.barred || !p.nounsUsable() || verb == "talk" || verb == "go" {
		return false
	}
	return g.fallback(p.object.id, verb) != "" || !parser.IsVerb(verb) && g.room().Fallbacks[verb] != ""
}

// halted reports whether game commands are refused for now.
func (g *Game) halted() bool {
	_, waiting := g.nextEncounter()
	return waiting || g.over()
}

func (g *Game) refuseHalted() {
	if next, waiting := g.nextEncounter(); waiting {
		g.sayf(Refusal, "The %s must be settled first.", next.kind)
	} else {
		g.say(Refusal, "The game is over. You can undo, restart, or load a save.")
	}
}

func (g *Game) startsCommand(word string) bool {
	_, isDirection := parser.Direction(word)
	isCommand := isDirection || g.knowsVerb(word) || g.exit(word) != nowhere || word == "again" || word == "g"
	// In "take key and light", the light may be a thing.
	return isCommand && len(g.resolveLoosely(word)) == 0
}

// each plays the commands of a chain. It stops at one that fails, and when a
// fight, an encounter or the ending needs the player's attention.
func (g *Game) each(commands []string) bool {
	for i, command := range commands {
		calm := !g.inCombat()
		g.say(Echo, command)
		if !g.interpret(command, oneCommand) || g.halted() || calm && g.inCombat() {
			if i < len(commands)-1 && !g.over() {
				g.say(Notice, "(The rest of the line was not played.)")
			}
			return false
		}
	}
	return true
}

// reinterpret looks for a reading that acts, each building on the last. Failing
// that, it gives the refusal of the reading that made the most sense.
func (g *Game) reinterpret(literal *plan, line string, most extent) bool {
	best, c := literal, literal.command
	readings := []func(parser.Command) parser.Command{
		func(parser.Command) parser.Command { return parser.Rephrase(line) },
		func(c parser.Command) parser.Command { return g.asAnswer(c, line) },
		func(c parser.Command) parser.Command { return g.asMovement(c, line) },
		g.withKnownNouns, g.withListener, g.withTopic,
		func(c parser.Command) parser.Command {
			return g.asMovement(g.withKnownNouns(parser.WithoutParticle(c)), line)
		},
	}
	for _, read := range readings {
		next := read(c)
		if next == c {
			continue
		}
		c = next
		p := g.plan(c)
		if p.acts() {
			g.run(p, c.String())
			return true
		}
		if g.sense(p) >= g.sense(best) {
			best = p
		}
	}
	if g.glance(c, literal.command.Verb == "look") {
		return true
	}
	if list, ok := parser.ParseList(c.Object); ok && most > oneThing && !best.barred && !best.object.usable() {
		return g.runList(c, list)
	}
	if best != literal {
		line = best.command.String()
	}
	g.run(best, line)
	return false
}

// sense ranks readings that do not act by how much of them was understood.
func (g *Game) sense(p *plan) int {
	switch {
	case !g.knowsVerb(p.command.Verb):
		return 0
	case p.barred:
		return 1
	case !p.nounsUsable():
		return 2
	}
	return 3
}

// glance describes the hero, or a thing that is looked at in a fight. Neither
// costs a turn.
func (g *Game) glance(c parser.Command, looking bool) bool {
	switch n := g.resolve(c.Object); {
	case c.Verb != "examine":
		return false
	case n.id == "" && slices.Contains([]string{"me", "myself", "self"}, c.Object):
		g.describeHero()
	case looking && g.inCombat() && n.id != "" && (n.usable() || n.id == g.fight.enemy):
		g.examine(&plan{object: n, intent: intent{verb: c.Verb}})
	default:
		return false
	}
	return true
}

// runList plays a command once for each thing that it names.
func (g *Game) runList(c parser.Command, list parser.List) bool {
	phrases := list.Nouns
	if list.All {
		phrases = nil
		for _, id := range g.allFor(c, list.Nouns) {
			phrases = append(phrases, g.phraseFor(id))
		}
		if len(phrases) == 0 {
			g.sayf(Refusal, "There is nothing to %s.", c.Verb)
			return false
		}
	}
	room, calm, acted := g.location, !g.inCombat(), false
	for _, phrase := range phrases {
		line := objectSlot.fill(c, phrase).String()
		g.say(Echo, line)
		acted = g.interpret(line, oneThing) || acted
		if g.halted() || g.question != nil || g.location != room || calm && g.inCombat() {
			return false
		}
	}
	return acted
}

// allFor returns what "all" means for a command, less the exceptions.
func (g *Game) allFor(c parser.Command, except []string) []string {
	skip := map[string]bool{g.resolve(c.Target).id: true}
	for _, phrase := range except {
		for _, id := range g.resolveLoosely(phrase) {
			skip[id] = true
		}
	}
	var ids []string
	for entity := range g.reach() {
		wanted := g.carries(entity.ID)
		switch c.Verb {
		case "take":
			wanted = g.canTake(entity.ID)
		case "examine", "read":
			wanted = true
		}
		if wanted && !skip[entity.ID] {
			ids = append(ids, entity.ID)
			skip[entity.ID] = c.Verb != "drop" // Every copy is dropped.
		}
	}
	return ids
}

// remember notes a command for "again" and "it", and closes any open question.
func (g *Game) remember(p *plan, line string) {
	g.last, g.question, g.choices = line, nil, nil
	switch n := p.object; {
	case p.intent.verb == "go":
	case n.id != "" && !n.distant:
		g.it = n.id
	case n.failed() && n.candidates == nil && !parser.IsPronoun(n.typed) && (p.rule != nil || g.sceneryIn(n.typed) != ""):
		g.it = n.typed
	}
}
