package world

import (
	"cmp"
	"slices"
)

// Actor is a side that a rule can be narrowed to.
type Actor string

// A rule catches both sides unless it names one.
const (
	AnyActor    Actor = ""
	PlayerActor Actor = "player"
	EnemyActor  Actor = "enemy"
)

// Rule answers a command in the engine's place.
type Rule struct {
	Pos
	ID                       string
	Verb, Object, Target     string
	ObjectKind               Kind
	ObjectProps, TargetProps []Requirement
	Actor                    Actor
	Priority                 int
	NoButton                 bool // The rule answers typed commands only.
	Conditions, Effects      []Clause
	// OwnerRoom or OwnerEntity is the id of whatever lists the rule. A global
	// rule has neither.
	OwnerRoom, OwnerEntity string

	order int
}

// Requirement is a value that a noun's property must have.
type Requirement struct {
	Prop  string
	Value Value
}

// Specificity is the first thing that ranks the rules of one scope.
func (r *Rule) Specificity() int {
	score := 0
	if r.Target != "" {
		score += 4
	}
	if r.Object != "" {
		score += 2
	}
	if len(r.ObjectProps)+len(r.TargetProps) > 0 {
		score++
	}
	return score
}

// OnlyIn returns the one room in which the rule can apply, or "".
func (r *Rule) OnlyIn() string { return cmp.Or(r.OwnerRoom, requiredRoom(r.Conditions)) }

// requiredRoom returns the room that a list of conditions insists on, or "".
func requiredRoom(conditions []Clause) string {
	for i := range conditions {
		if c := &conditions[i]; c.Op == InRoom && !IsTemplate(c.Room) {
			return c.Room
		}
	}
	return ""
}

// byRank puts the rule that wins first.
func byRank(a, b *Rule) int {
	return cmp.Or(
		cmp.Compare(b.Specificity(), a.Specificity()),
		cmp.Compare(b.Priority, a.Priority),
		cmp.Compare(a.order, b.order),
	)
}

// Scope is the rules of one room, of one entity, or of the whole adventure.
type Scope struct {
	Ranked []*Rule // Best first.

	buckets map[bucket][]*Rule // Nil where reading all of Ranked is quicker.
}

// bucket is what a rule demands before any state is looked at. An empty field
// demands nothing.
type bucket struct{ verb, object, target, room string }

// smallScope is the most rules that a scope searches without an index.
const smallScope = 8

func (s *Scope) index() {
	slices.SortFunc(s.Ranked, byRank)
	if len(s.Ranked) <= smallScope {
		return
	}
	s.buckets = make(map[bucket][]*Rule, len(s.Ranked))
	for _, rule := range s.Ranked {
		key := bucket{rule.Verb, rule.Object, rule.Target, requiredRoom(rule.Conditions)}
		s.buckets[key] = append(s.buckets[key], rule)
	}
}

// Best returns the highest ranking rule that applies, or nil. The command and
// the player's room only narrow the search: applies has the last word.
func (s *Scope) Best(verb, object, target, room string, applies func(*Rule) bool) *Rule {
	if s.buckets == nil {
		return first(s.Ranked, applies)
	}
	var best *Rule
	for _, t := range orNothing(target) {
		for _, o := range orNothing(object) {
			for _, r := range orNothing(room) {
				rule := first(s.buckets[bucket{verb, o, t, r}], applies)
				if rule != nil && (best == nil || byRank(rule, best) < 0) {
					best = rule
				}
			}
		}
	}
	return best
}

// orNothing lists the demands that a word satisfies.
func orNothing(word string) []string {
	both := []string{"", word}
	if word == "" {
		return both[:1]
	}
	return both
}

func first(rules []*Rule, applies func(*Rule) bool) *Rule {
	if i := slices.IndexFunc(rules, applies); i >= 0 {
		return rules[i]
	}
	return nil
}
