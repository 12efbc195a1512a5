package quest

import (
	"cmp"
	"slices"
	"strings"

	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// Buttons must let any adventure be finished without typing, yet not solve it.
// So they come from what rules are about and never from whether they would
// succeed, and no button joins two things: the player picks the second.

// Action is a button.
type Action struct {
	Label string
	// Command is a line for [Game.Do]. With NeedsTarget it lacks its last noun:
	// let the player pick one of [Game.Targets].
	Command     string
	NeedsTarget bool
}

// prepositions join a verb to its second noun. The parser treats all alike.
var prepositions = map[string]string{
	"use": "on", "pour": "on", "give": "to", "show": "to", "sell": "to", "tie": "to",
	"put": "in", "insert": "in", "place": "on", "drop": "in", "throw": "at",
	"take": "from", "buy": "from", "knock": "on", "sit": "on", "stand": "on", "jump": "in", "swim": "in",
	"listen": "to", "climb": "on", "sleep": "on", "yell": "at", "pray": "to",
}

// handVerbs take a carried thing to a target, even in a rule that names only the target.
var handVerbs = []string{"use", "pour", "give", "show", "sell", "tie", "put", "insert", "place", "drop", "throw"}

func preposition(verb string) string { return cmp.Or(prepositions[verb], "with") }

// buttonRules returns the player's rules that could apply in this room.
func (g *Game) buttonRules() []*world.Rule {
	rules := slices.Concat(g.room().Rules.Ranked, g.world.Global.Ranked)
	for entity := range g.reach() {
		rules = append(rules, entity.Rules.Ranked...)
	}
	return slices.DeleteFunc(rules, func(rule *world.Rule) bool {
		if room := rule.OnlyIn(); room != "" && room != g.location {
			return true
		}
		wrongTime := g.inCombat() && rule.Verb != "use" || !g.inCombat() && slices.ContainsFunc(rule.Conditions, needsFight)
		return wrongTime || rule.NoButton || rule.Actor == world.EnemyActor || parser.Parse(rule.Verb).Verb != rule.Verb
	})
}

func needsFight(c world.Clause) bool { return c.Op == world.InCombat || c.Op == world.InCombatWith }

// isLocal reports whether a rule belongs to this place, or at least could apply now.
func (g *Game) isLocal(rule *world.Rule) bool {
	return rule.OnlyIn() != "" || g.holds(rule.Conditions, intent{}, nil)
}

// nounsOfRule returns the nouns that a rule insists on, counting its owner.
func nounsOfRule(rule *world.Rule) (object, target string) {
	object, target = rule.Object, rule.Target
	switch owner := rule.OwnerEntity; {
	case owner == "" || owner == object || owner == target:
	case object == "" && (target != "" || rule.ObjectKind == "" && rule.ObjectProps == nil):
		object = owner
	case target == "":
		target = owner
	}
	return object, target
}

func (g *Game) phraseOf(thing Thing) string {
	if thing.Kind == SceneryThing {
		return thing.ID
	}
	return g.phraseFor(thing.ID)
}

// buttons collects actions without repeats.
type buttons []Action

func (b *buttons) add(action Action) {
	if !slices.ContainsFunc(*b, func(a Action) bool { return a.Command == action.Command }) {
		*b = append(*b, action)
	}
}

func (b *buttons) simple(verb, phrase string) {
	label := capitalize(spaced(verb))
	switch verb {
	case "go":
		label, verb = "Enter", "enter"
	case "talk":
		verb = "talk to"
	}
	b.add(Action{Label: label, Command: verb + " " + phrase})
}

func (b *buttons) paired(verb, phrase string) {
	prep := preposition(verb)
	b.add(Action{capitalize(spaced(verb)) + " " + prep + "…", verb + " " + phrase + " " + prep, true})
}

// Actions returns the buttons of a thing that is here, carried, or scenery. In
// a fight there are only ways to use it.
func (g *Game) Actions(thing Thing) []Action {
	var b buttons
	id, phrase, carried := thing.ID, g.phraseOf(thing), g.carries(thing.ID)
	if !g.inCombat() {
		b.simple("examine", phrase)
		if thing.Kind == NPCThing || len(g.openTopics(id)) > 0 {
			b.simple("talk", phrase)
		}
		if !carried && (thing.Kind == ItemThing || g.canTake(id)) {
			b.simple("take", phrase)
		}
	}
	if carried {
		b.simple("use", phrase)
		b.paired("use", phrase)
	}
	standard := len(b)
	present := map[string]bool{"": true}
	for _, other := range g.pointable() {
		present[other.ID] = true
	}
	for _, rule := range g.buttonRules() {
		g.addRuleButton(&b, rule, thing, phrase, present)
	}
	// Sorting hides the order of the rules, which is often that of the solution.
	slices.SortFunc(b[standard:], func(x, y Action) int { return cmp.Compare(x.Label, y.Label) })
	if carried && !g.inCombat() {
		b.simple("drop", phrase)
	}
	return b
}

// addRuleButton adds the button, if any, that a rule gives to a thing.
func (g *Game) addRuleButton(b *buttons, rule *world.Rule, thing Thing, phrase string, present map[string]bool) {
	object, target := nounsOfRule(rule)
	filtered := rule.ObjectKind != "" || rule.ObjectProps != nil
	isObject := object == thing.ID || object == "" && filtered && (rule.ObjectKind == "" || rule.ObjectKind == g.kind(thing.ID))
	handed := slices.Contains(handVerbs, rule.Verb)
	switch {
	case target == "" && rule.TargetProps == nil:
		// A rule without nouns may still speak of whatever it is given.
		if isObject || object == "" && !filtered && thing.Kind != SceneryThing && usesObject(rule) {
			b.simple(rule.Verb, phrase)
		}
	case object == "" && !filtered && !handed:
		if target == thing.ID || target == "" && g.hasProps(thing.ID, rule.TargetProps) {
			prep := preposition(rule.Verb)
			b.add(Action{Label: capitalize(spaced(rule.Verb)) + " " + prep, Command: rule.Verb + " " + prep + " " + phrase})
		}
	case !present[target]:
		if isObject && g.isSceneryNoun(target) && g.hasRead(target) && g.holds(rule.Conditions, intent{}, nil) {
			b.paired(rule.Verb, phrase)
		}
	case isObject || handed && g.carries(thing.ID):
		// Every carried thing gets the verb, so that it points at none of them.
		b.paired(rule.Verb, phrase)
	}
}

// usesObject reports whether a rule has an id that is filled in from the object.
func usesObject(rule *world.Rule) bool {
	uses := false
	note := func(c *world.Clause) { uses = uses || strings.Contains(c.ID, "{object}") }
	world.Walk(rule.Conditions, note)
	world.Walk(rule.Effects, note)
	return uses
}

func (g *Game) pointable() []Thing {
	things := slices.Concat(g.Things(), g.Scenery())
	for _, thing := range g.Inventory() {
		if g.place(thing.ID) != g.location {
			things = append(things, thing)
		}
	}
	if enemy := g.fight.enemy; enemy != "" && !g.inReach(enemy) {
		things = append(things, g.thing(enemy))
	}
	return things
}

// Target is a way to complete an [Action] that needs one.
type Target struct {
	Thing   Thing
	Command string
}

// Targets returns everything that could complete one of a thing's actions.
func (g *Game) Targets(of Thing, action Action) []Target {
	things := g.pointable()
	verb, visible := parser.Parse(action.Command).Verb, wordsOf(g.visibleText())
	for _, rule := range g.buttonRules() {
		word := rule.Target
		listed := slices.ContainsFunc(things, func(t Thing) bool { return t.ID == word })
		if rule.Verb == verb && !listed && g.isSecret(rule, word, visible) && g.hasRead(word) {
			things = append(things, sceneryThing(word))
		}
	}
	var targets []Target
	for _, thing := range things {
		if thing.ID != of.ID {
			targets = append(targets, Target{thing, action.Command + " " + g.phraseOf(thing)})
		}
	}
	return targets
}

// RoomActions returns the buttons that belong to no thing: look, wait, the
// author's verbs that take no noun, and commands whose words nothing in sight
// shows, such as a password, once the player has read those words and the
// rule's conditions hold. In a fight they are attack, defend and flee.
func (g *Game) RoomActions() []Action {
	var b buttons
	bare := func(line string) { b.add(Action{Label: capitalize(spaced(line)), Command: line}) }
	standard := []string{"look", "wait"}
	if g.inCombat() {
		standard = []string{"attack", "defend", "flee"}
	}
	for _, verb := range standard {
		bare(verb)
	}
	visible := wordsOf(g.visibleText())
	learnt := func(rule *world.Rule, word string) bool { return g.isSecret(rule, word, visible) && g.hasRead(word) }
	for _, rule := range g.buttonRules() {
		object, target := nounsOfRule(rule)
		_, isDirection := parser.Direction(object)
		switch {
		case rule.ObjectKind != "" || rule.ObjectProps != nil || rule.TargetProps != nil || rule.Verb == "go" && (isDirection || object == ""):
		case object == "" && target == "" && !usesObject(rule):
			bare(rule.Verb)
		case object == "" && learnt(rule, target):
			bare(rule.Verb + " " + preposition(rule.Verb) + " " + target)
		case !learnt(rule, object) && !g.isOnOffer(rule, object, target):
		case target == "" && rule.Verb == "talk":
			bare("say " + object)
		case target == "":
			bare(rule.Verb + " " + object)
		case g.inReach(target) || g.isSceneryNoun(target) && (!g.isSecret(rule, target, visible) || g.hasRead(target)):
			bare(rule.Verb + " " + object + " " + preposition(rule.Verb) + " " + target)
		}
	}
	slices.SortFunc(b[len(standard):], func(x, y Action) int { return cmp.Compare(x.Label, y.Label) })
	return b
}

// isOnOffer reports whether a rule that could apply now is about something that
// is not in the world yet, as a shop's "buy potion" is.
func (g *Game) isOnOffer(rule *world.Rule, object, target string) bool {
	if _, hasAppeared := g.places[object]; hasAppeared || g.kind(object) == "" || g.place(object) != nowhere {
		return false
	}
	in := intent{verb: rule.Verb, object: object, target: target}
	gives := slices.ContainsFunc(rule.Effects, func(e world.Clause) bool {
		return e.Op == world.GiveItem && g.expandID(e.ID, in) == object
	})
	// To look at it or to handle it, the player will first have to find it.
	needsIt := rule.Verb == "examine" || rule.Verb == "look" || rule.Verb == "read" || slices.Contains(handVerbs, rule.Verb)
	local := (rule.OnlyIn() != "" || target != "") && !needsIt
	return (gives || local) && rule.OwnerEntity != object && g.holds(rule.Conditions, in, nil)
}

// Topics returns what an entity can be asked about now.
func (g *Game) Topics(id string) []Action {
	var topics []Action
	for _, topic := range g.openTopics(id) {
		topics = append(topics, Action{Label: capitalize(spaced(topic.Key)), Command: "ask " + g.phraseFor(id) + " about " + topic.Key})
	}
	return topics
}

// Choices returns the replies that the last output invites: the answers to
// "which one?", the topics of a conversation, or a typo's correction.
func (g *Game) Choices() []Action { return slices.Clone(g.choices) }
