package loader

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// usage is what the adventure's conditions and effects refer to.
type usage struct {
	flagsSet     map[string]bool
	flagTests    []*world.Clause
	events       map[string]bool // Those emitted.
	props        map[string]bool
	destinations []string // Rooms that an effect leads to.
	enemyActions map[string]bool
}

func (l *loader) survey() usage {
	u := usage{
		flagsSet:     map[string]bool{world.GameOver: true},
		events:       map[string]bool{},
		props:        map[string]bool{},
		enemyActions: map[string]bool{},
	}
	for event := range world.EventFields {
		u.events[event] = true
	}
	l.world.Walk(func(c *world.Clause, _ *world.Handler) {
		switch c.Op {
		case world.SetFlag:
			u.flagsSet[c.Text] = u.flagsSet[c.Text] || c.Value.IsTrue()
		case world.FlagSet, world.FlagNot, world.FlagIs:
			if !c.Value.IsText() {
				u.flagTests = append(u.flagTests, c)
			}
		case world.EmitEvent:
			u.events[c.Text] = true
		case world.PropIs, world.SetProp, world.StatGt, world.StatLt, world.SetStat:
			u.props[c.Text] = true
		case world.MovePlayer:
			u.destinations = append(u.destinations, c.Room)
		case world.OpenExit:
			u.destinations = append(u.destinations, c.ID)
		default:
		}
	})
	for _, rule := range l.world.Rules {
		for _, requirement := range slices.Concat(rule.ObjectProps, rule.TargetProps) {
			u.props[requirement.Prop] = true
		}
	}
	for _, entity := range l.world.Entities {
		if entity.Kind == world.Enemy {
			u.enemyActions["attack"] = true // After a failed escape, every enemy does.
		}
		for _, behavior := range entity.Behavior {
			u.enemyActions[behavior.Action] = true
		}
	}
	return u
}

// lint warns of what loads but is unlikely to be meant.
func (l *loader) lint() {
	w, u := l.world, l.survey()
	for _, rule := range w.Rules {
		l.lintRule(rule, u)
	}
	for _, entity := range w.Entities {
		l.lintEntity(entity, u)
	}
	for _, room := range w.Rooms {
		l.lintPicture(room.Pos, "icon", room.Icon, l.pictures.Icons)
		l.lintPicture(room.Pos, "backdrop", room.Backdrop, l.pictures.Backdrops)
	}
	l.lintPicture(w.Game.Pos, "icon", w.Game.HeroIcon, l.pictures.Icons)
	for _, handler := range w.Handlers {
		if !u.events[handler.Event] && !l.mayDefine(handler.Event) {
			l.warnf(handler.Pos, "nothing emits the event %q, so this handler never runs", handler.Event).
				suggest(handler.Event, maps.Keys(u.events))
		}
	}
	maps.DeleteFunc(u.flagsSet, func(_ string, set bool) bool { return !set })
	for _, test := range u.flagTests {
		if !u.flagsSet[test.Text] && !l.mayDefine(test.Text) {
			l.warnf(test.Pos, "the flag %q is tested but never set", test.Text).suggest(test.Text, maps.Keys(u.flagsSet))
		}
	}
	if u.enemyActions["attack"] && len(w.Game.Stats) == 0 && w.Game.File != "" {
		l.warnf(w.Game.Pos, "there are enemies, but Game has no player_stats, so no fight can start")
	}
	l.lintReach(u)
}

func (l *loader) lintRule(rule *world.Rule, u usage) {
	switch verb := parser.Verb(strings.ToLower(rule.Verb)); {
	case verb == "":
		l.warnf(rule.Pos, "rule %q has no verb, so it never matches", rule.ID)
	case strings.Contains(verb, " "):
		l.warnf(rule.Pos, "rule %q never matches, because a verb is one word; %q is read as %q", rule.ID, verb, parser.Parse(verb).Verb).near(rule.Verb)
	case verb != rule.Verb:
		l.warnf(rule.Pos, "rule %q never matches, because its verb %q is an alias of %q", rule.ID, rule.Verb, verb).near(rule.Verb)
	case u.enemyActions[verb] && catchesEnemy(rule):
		l.warnf(rule.Pos, `rule %q also catches the enemy's turn to %s; add actor = "player" or actor = "enemy"`, rule.ID, verb)
	}
}

// catchesEnemy reports whether an enemy's nounless action could meet a rule
// that names no side.
func catchesEnemy(rule *world.Rule) bool {
	peaceful := slices.ContainsFunc(rule.Conditions, func(c world.Clause) bool {
		return c.Op == world.Not && len(c.Inner) == 1 && c.Inner[0].Op == world.InCombat
	})
	return rule.Actor == world.AnyActor && rule.OwnerEntity == "" && rule.Specificity() == 0 && rule.ObjectKind == "" && !peaceful
}

func (l *loader) lintEntity(entity *world.Entity, u usage) {
	if room := entity.Props[world.Location].Text(); room != "" && l.lacksRoom(room) {
		l.warnf(entity.Pos, "the location of %q is undefined room %q", entity.ID, room).suggest(room, maps.Keys(l.world.Rooms))
	}
	l.lintPicture(entity.Pos, "icon", entity.Props[world.Icon].Text(), l.pictures.Icons)
	if hue := entity.Props[world.Hue].Text(); hue != "" && !slices.Contains(world.Hues, hue) && !u.props[world.Hue] {
		l.warnf(entity.Pos, "unknown hue %q, which is none of %s", hue, strings.Join(world.Hues, ", ")).near(hue)
	}

	// Any key is a property, so one that a rule reads is no typo.
	known := entityFields
	if entity.Kind == world.Enemy {
		known = slices.Concat(known, enemyFields, []string{world.Alive})
	}
	for key := range entity.Props {
		meant := misspelt(key, known)
		_, alsoThere := entity.Props[meant]
		if hasDefault := meant == world.Takeable || meant == world.Alive; meant != "" && !u.props[key] && (!alsoThere || hasDefault) {
			l.warnTypo(entity.Pos, key, meant)
		}
	}
}

func (l *loader) lintPicture(pos world.Pos, field, name string, builtIn []string) {
	switch {
	case strings.EqualFold(path.Ext(name), ".png"):
		if info, err := fs.Stat(l.fsys, name); err != nil || !info.Mode().IsRegular() {
			l.warnf(pos, "the %s %q is not a file in the adventure, so the default is shown", field, name).near(name)
		}
	case name != "" && builtIn != nil && !slices.Contains(builtIn, name):
		l.warnf(pos, "unknown %s %q, so the default is shown", field, name).suggest(name, slices.Values(builtIn))
	}
}

// lintReach warns of rooms that no exit or effect leads to from the start.
func (l *loader) lintReach(u usage) {
	w := l.world
	if w.Rooms[w.Game.Start] == nil || l.unrun != nil || slices.ContainsFunc(u.destinations, world.IsTemplate) {
		return
	}
	reached := make(map[string]bool, len(w.Rooms))
	for queue := append([]string{w.Game.Start}, u.destinations...); len(queue) > 0; queue = queue[1:] {
		if room := w.Rooms[queue[0]]; room != nil && !reached[room.ID] {
			reached[room.ID] = true
			for _, exit := range room.Exits {
				queue = append(queue, exit.To)
			}
		}
	}
	for _, room := range w.Rooms {
		if !reached[room.ID] {
			l.warnf(room.Pos, "nothing leads to room %q, so it is unreachable", room.ID)
		}
	}
}
