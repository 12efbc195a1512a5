package loader

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"trifuse/game/quest/internal/world"
)

// compile turns the declarations into the World. It reports false if they are
// too large to hold.
func (l *loader) compile() (ok bool) {
	defer func() {
		if cause := recover(); cause != nil && cause != (tooLarge{}) {
			panic(cause)
		}
	}()
	for _, d := range l.declarations {
		t := table{l, d.table, d.Pos}
		if !t.exists() {
			l.warnf(d.Pos, "%s has no table after it, so it defines nothing", label(d.constructor, d.id))
			continue
		}
		switch d.constructor {
		case "Game":
			t.game()
		case "Room":
			t.room(d.id)
		case "On":
			t.handler(d.id)
		case "Hint":
			t.hint()
		case "Duel":
			t.duel(d.id)
		case "Arena":
			t.arena(d.id)
		default:
			t.entity(d.id, entityKinds[d.constructor])
		}
	}
	l.declarations, l.markers = nil, nil
	for i, d := range l.rules {
		l.world.Rules = append(l.world.Rules, table{l, d.when, d.rule.Pos}.rule(d))
		l.rules[i] = nil // Lets its tables go, which are most of the memory in use.
	}
	l.origins = nil
	return true
}

func (t table) warnRepeat(what string, first world.Pos) {
	t.warnf(t.pos, "%s is already defined at %s; the last definition wins", what, first)
}

func (t table) game() {
	if first := t.world.Game.Pos; first.File != "" {
		t.warnRepeat("Game", first)
	}
	t.checkFields("title", "start", "author", "version", "intro", "player_stats", "hero")
	hero := t.sub("hero")
	hero.checkFields("name", "icon")
	t.world.Game = world.Game{
		Pos:      t.pos,
		Title:    t.text("title"),
		Author:   t.text("author"),
		Version:  t.text("version"),
		Start:    t.text("start"),
		Intro:    t.text("intro"),
		HeroName: hero.text("name"),
		HeroIcon: hero.text("icon"),
		Stats:    t.sub("player_stats").stats(),
	}
}

var combatStats = []string{world.HP, world.MaxHP, world.Attack, world.Defense}

func (t table) stats() map[string]int {
	t.checkFields(combatStats[1:]...) // One letter from "hp" are "mp" and "xp".
	stats := map[string]int{}
	for _, key := range t.keys() {
		if t.get(key).Type() == lua.LTNumber {
			stats[key] = t.number(key, 0)
		}
	}
	return stats
}

func (t table) room(id string) {
	if first := t.world.Rooms[id]; first != nil {
		t.warnRepeat(label("room", id), first.Pos)
	}
	t.checkFields("description", "exits", "fallbacks", "rules", "name", "icon", "backdrop", "details")
	room := &world.Room{
		Pos:         t.pos,
		ID:          id,
		Name:        t.text("name"),
		Icon:        t.text("icon"),
		Backdrop:    t.text("backdrop"),
		Description: t.text("description"),
		Details:     t.sub("details").details(),
		Fallbacks:   t.sub("fallbacks").textMap(),
	}
	exits := t.sub("exits")
	for _, direction := range exits.keys() {
		if exits.get(direction).Type() == lua.LTString {
			room.Exits = append(room.Exits, world.Exit{Direction: direction, To: exits.text(direction)})
		}
	}
	for _, rule := range t.ownedRules() {
		rule.OwnerRoom = id
	}
	t.world.Rooms[id] = room
}

// ownedRules returns the rules in a definition's "rules" list.
func (t table) ownedRules() []*world.Rule {
	var rules []*world.Rule
	for item := range t.sub("rules").tables() {
		if d := t.markers[item.raw]; d != nil {
			rules = append(rules, d.rule)
		}
	}
	return rules
}

// details reads entries written as {requires = {...}, text = "..."} or as
// {{...}, "..."}.
func (t table) details() []world.Detail {
	var details []world.Detail
	for entry := range t.tables() {
		entry.checkFields("requires", "text")
		requires, sentence := entry.requiresAnd("text")
		if s := t.textOf(sentence); s != "" {
			details = append(details, world.Detail{Requires: requires.conditions(), Text: s})
		}
	}
	return details
}

// requiresAnd reads a pair that may be written with keys or without.
func (t table) requiresAnd(key string) (requires table, other lua.LValue) {
	if t.has(key) {
		return t.sub("requires"), t.get(key)
	}
	return t.with(t.raw.RawGetInt(1)), t.raw.RawGetInt(2)
}

func (t table) hint() {
	t.checkFields("requires", "texts")
	requires, texts := t.requiresAnd("texts")
	hint := world.Hint{Requires: requires.conditions(), Texts: t.with(texts).texts()}
	if only := t.textOf(texts); only != "" {
		hint.Texts = []string{only}
	}
	if len(hint.Texts) == 0 {
		t.warnf(t.pos, "Hint has no texts, so it is never shown")
		return
	}
	t.world.Hints = append(t.world.Hints, hint)
}

func (t table) handler(event string) {
	t.checkFields("conditions", "effects")
	t.world.Handlers = append(t.world.Handlers, &world.Handler{
		Pos:        t.pos,
		Event:      event,
		Conditions: t.sub("conditions").conditions(),
		Effects:    t.sub("effects").effects(),
	})
}

// rule completes a rule from its When table, which is t.
func (t table) rule(d *ruleDeclaration) *world.Rule {
	t.checkFields("verb", "object", "target", "object_kind", "object_prop", "target_prop", "priority", "actor", "button")
	rule := d.rule
	rule.Verb, rule.Object, rule.Target = t.text("verb"), t.text("object"), t.text("target")
	rule.ObjectKind = world.Kind(t.text("object_kind"))
	rule.ObjectProps, rule.TargetProps = t.sub("object_prop").requirements(), t.sub("target_prop").requirements()
	rule.Priority = t.number("priority", 0)
	rule.NoButton = t.get("button") == lua.LFalse
	rule.Conditions = table{t.loader, d.conditions, t.pos}.conditions()
	rule.Effects = table{t.loader, d.effects, t.pos}.effects()

	rule.Actor = world.Actor(t.text("actor"))
	if !slices.Contains([]world.Actor{world.AnyActor, world.PlayerActor, world.EnemyActor}, rule.Actor) {
		t.errorf(t.pos, `%s has actor %q, which must be "player" or "enemy"`, label("rule", rule.ID), rule.Actor).nearField("actor")
	}
	if rule.OwnerEntity != "" {
		rule.OwnerRoom = "" // Entities claim their rules after rooms do.
	}
	return rule
}

func (t table) requirements() []world.Requirement {
	var list []world.Requirement
	for _, prop := range t.keys() {
		list = append(list, world.Requirement{Prop: prop, Value: t.value(t.get(prop))})
	}
	return list
}
