package quest

import (
	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// plan is how the game would answer a command. Making one changes nothing, so
// several readings of a line can be tried before one is run.
type plan struct {
	command        parser.Command
	object, target noun
	intent         intent

	barred  bool        // The verb is not allowed in a fight.
	rule    *world.Rule // The rule that answers, if any.
	builtin builtin     // Otherwise the built-in that acts, if any.
}

// acts reports whether a rule or a built-in takes the command up.
func (p *plan) acts() bool { return p.rule != nil || p.builtin != nil }

func (p *plan) nounsUsable() bool { return p.object.usable() && p.target.usable() }

func (g *Game) plan(c parser.Command) *plan {
	p := &plan{command: c, intent: intent{verb: c.Verb}}
	if g.inCombat() && !allowedInCombat(c.Verb) {
		p.barred = true
		return p
	}
	g.resolveNouns(p)
	if p.object.failed() || p.target.failed() {
		// Rules see both nouns as typed, which is how scenery works.
		p.intent.object, p.intent.target = c.Object, c.Target
		if p.rule = g.findRule(p.intent); p.rule != nil || p.object.id == "" && p.target.id == "" {
			return p
		}
	}
	p.intent.object, p.intent.target = p.object.key(), p.target.key()
	if p.rule = g.findRule(p.intent); p.rule == nil && p.nounsUsable() {
		p.builtin = g.builtinFor(p)
	}
	return p
}

// resolveNouns fills in the nouns that the verb passes to rules.
func (g *Game) resolveNouns(p *plan) {
	switch c := p.command; {
	case c.Verb == "go":
		p.object = noun{typed: c.Object, id: c.Object}
	case c.Verb == "inventory", c.Verb == "wait", c.Verb == "defend", c.Verb == "flee":
	case c.Verb == "attack" && g.inCombat():
		p.object = noun{id: g.fight.enemy}
	case c.Object == "" && (c.Verb == "look" || c.Verb == "attack"):
	case c.Verb == "talk":
		p.object = g.resolve(c.Object)
	default:
		p.object, p.target = g.resolve(c.Object), g.resolve(c.Target)
	}
}

// isFree reports whether a command costs no turn. In a fight, only a rule or a
// combat action does.
func (g *Game) isFree(p *plan) bool {
	verb := p.intent.verb
	return g.inCombat() && p.rule == nil && verb != "attack" && verb != "defend" && verb != "flee"
}

// run plays one command, and logs it as the given line.
func (g *Game) run(p *plan, line string) {
	g.remember(p, line)
	if p.barred {
		g.log = append(g.log, line)
		g.say(Refusal, "You're in the middle of a fight! "+combatActions)
		return
	}
	g.traceRules(p.intent, p.rule)
	if g.isFree(p) {
		g.log = append(g.log, line)
		g.respond(p)
		return
	}
	g.takeTurn(line, func() { g.respond(p) })
}

// takeTurn runs an action and all that follows from it.
func (g *Game) takeTurn(line string, action func()) {
	calm, fights := !g.engaged(), len(g.finished)
	g.beginStep()
	g.turn++
	g.log = append(g.log, line)
	g.cornered = false

	action()
	if g.inCombat() {
		g.enemyTurn(g.cornered)
	}
	g.runTimers()

	// A fight may be over in the turn that it starts.
	if calm && (g.engaged() || len(g.finished) > fights) {
		g.calmUntil = g.turn
	}
}

// engaged reports whether a fight or an encounter is on.
func (s *state) engaged() bool { return s.inCombat() || len(s.waiting) > 0 }

func (g *Game) respond(p *plan) {
	switch {
	case p.rule != nil:
		g.pass(p.rule.Effects, p.intent)
	case p.builtin != nil:
		p.builtin(g, p)
	default:
		g.refuse(p)
	}
}
