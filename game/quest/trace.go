package quest

import (
	"fmt"
	"strings"

	"trifuse/game/quest/internal/world"
)

// maxTraceMisses is how many rules or handlers for other things a trace lists at once.
const maxTraceMisses = 12

// SetTrace turns on or off the [Trace] output, which tells why each rule with
// the command's verb won or lost, and which handlers ran.
func (g *Game) SetTrace(on bool) { g.tracing = on }

func (g *Game) traceRules(in intent, winner *world.Rule) {
	if !g.tracing {
		return
	}
	actor := world.PlayerActor
	if in.byEnemy {
		actor = world.EnemyActor
	}
	g.sayf(Trace, "%s: verb %q, object %q, target %q", actor, in.verb, in.object, in.target)
	wonIn := ""
	for _, scope := range g.scopes(in) {
		if scope.rules == nil || scope.name == "object" && in.object == in.target {
			continue
		}
		misses := 0
		for _, rule := range scope.rules.Ranked {
			if rule.Verb != in.verb {
				continue
			}
			if g.mismatch(rule, in) != "" {
				if misses++; misses > maxTraceMisses {
					continue
				}
			}
			if rule == winner {
				wonIn = scope.name
			}
			g.sayf(Trace, "  %s rule %q (%s) %s", scope.name, rule.ID, rule.Pos, g.verdict(rule, winner, wonIn == scope.name, in))
		}
		if misses > maxTraceMisses {
			g.sayf(Trace, "  %d more %s rules do not match", misses-maxTraceMisses, scope.name)
		}
	}
	if winner == nil {
		g.say(Trace, "  no rule applies")
	}
}

func (g *Game) verdict(rule, winner *world.Rule, sameScope bool, in intent) string {
	if field := g.mismatch(rule, in); field != "" {
		return fmt.Sprintf("lost: its %s does not match", field)
	}
	if failing := g.firstFailing(rule.Conditions, in, nil); failing != nil {
		return fmt.Sprintf("lost: the condition %s fails", failing)
	}
	switch {
	case g.reengages(rule, in):
		return "lost: it starts the fight that is already on"
	case rule == winner:
		return fmt.Sprintf("won, with specificity %d and priority %d", rule.Specificity(), rule.Priority)
	case !sameScope:
		return fmt.Sprintf("lost to %q, whose scope comes first", winner.ID)
	case rule.Specificity() != winner.Specificity():
		return fmt.Sprintf("lost to %q on specificity, %d against %d", winner.ID, rule.Specificity(), winner.Specificity())
	case rule.Priority != winner.Priority:
		return fmt.Sprintf("lost to %q on priority, %d against %d", winner.ID, rule.Priority, winner.Priority)
	}
	return fmt.Sprintf("lost to %q, which is defined earlier", winner.ID)
}

func (g *Game) traceEvent(event *signal, in intent) {
	if !g.tracing {
		return
	}
	words := []string{"  event", event.name}
	for i, field := range world.EventFields[event.name] {
		words = append(words, field+"="+event.data[i].String())
	}
	g.say(Trace, strings.Join(words, " "))
	misses := 0
	for _, handler := range g.world.Handlers {
		if handler.Event != event.name {
			continue
		}
		if failing := g.firstFailing(handler.Conditions, in, event); failing == nil {
			g.sayf(Trace, "    handler (%s) runs", handler.Pos)
		} else if misses++; misses <= maxTraceMisses {
			g.sayf(Trace, "    handler (%s) is skipped: the condition %s fails", handler.Pos, failing)
		}
	}
	if misses > maxTraceMisses {
		g.sayf(Trace, "    %d more handlers are skipped", misses-maxTraceMisses)
	}
}
