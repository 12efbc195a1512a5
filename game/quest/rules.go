package quest

import (
	"slices"

	"trifuse/game/quest/internal/world"
)

// namedScope is a set of rules, and its name in a trace.
type namedScope struct {
	name  string
	rules *world.Scope // Nil if the noun is no entity.
}

// scopes returns where rules are looked for, in order.
func (s *state) scopes(in intent) [4]namedScope {
	of := func(id string) *world.Scope {
		if entity := s.world.Entities[id]; entity != nil && id != "" {
			return &entity.Rules
		}
		return nil
	}
	return [...]namedScope{
		{"room", &s.room().Rules}, {"target", of(in.target)}, {"object", of(in.object)}, {"global", &s.world.Global},
	}
}

// findRule returns the rule that answers an intent, or nil. It changes nothing.
func (s *state) findRule(in intent) *world.Rule {
	applies := func(rule *world.Rule) bool {
		return s.mismatch(rule, in) == "" && s.holds(rule.Conditions, in, nil) && !s.reengages(rule, in)
	}
	for _, scope := range s.scopes(in) {
		if scope.rules == nil {
			continue
		}
		if rule := scope.rules.Best(in.verb, in.object, in.target, s.location, applies); rule != nil {
			return rule
		}
	}
	return nil
}

// mismatch returns the first field of the rule's When that the intent fails, or "".
func (s *state) mismatch(rule *world.Rule, in intent) string {
	switch {
	case rule.Verb != in.verb:
		return "verb"
	case rule.Object != "" && rule.Object != in.object:
		return "object"
	case rule.Target != "" && rule.Target != in.target:
		return "target"
	case rule.Actor != world.AnyActor && (rule.Actor == world.EnemyActor) != in.byEnemy:
		return "actor"
	case rule.ObjectKind != "" && s.kind(in.object) != rule.ObjectKind:
		return "object_kind"
	case !s.hasProps(in.object, rule.ObjectProps):
		return "object_prop"
	case !s.hasProps(in.target, rule.TargetProps):
		return "target_prop"
	}
	return ""
}

func (s *state) kind(id string) world.Kind {
	if entity := s.world.Entities[id]; entity != nil {
		return entity.Kind
	}
	return ""
}

func (s *state) hasProps(id string, required []world.Requirement) bool {
	return !slices.ContainsFunc(required, func(r world.Requirement) bool { return id == "" || s.prop(id, r.Prop) != r.Value })
}

// reengages reports whether a rule would start the fight that is already on.
// Such a rule is skipped, or it would swallow every attack.
func (s *state) reengages(rule *world.Rule, in intent) bool {
	return s.inCombat() && slices.ContainsFunc(rule.Effects, func(e world.Clause) bool {
		return e.Op == world.StartCombat && s.expandID(e.ID, in) == s.fight.enemy
	})
}
