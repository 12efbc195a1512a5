package world

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// index is what [World.Index] works out, so that the cost of a command does not
// grow with the adventure.
type index struct {
	Global   Scope
	Contents map[string][]*Entity // What each room starts with, sorted by id.
	Verbs    []string             // The verbs of rules and fallbacks, sorted.
	Counters map[string]bool      // The counters that the adventure mentions.
	// LooseIDs is set if an effect can give or change something that is no
	// entity, as GiveItem("{object}") does to scenery.
	LooseIDs bool
	// NegativeHP is set if an effect sets hp below 0, which damage never does.
	NegativeHP bool

	handlers map[handlerKey][]*Handler
}

type handlerKey struct{ event, room string }

// Index prepares a valid World for play.
func (w *World) Index() {
	w.indexRules()
	w.indexEntities()

	w.handlers = map[handlerKey][]*Handler{}
	for i, handler := range w.Handlers {
		handler.order = i
		key := handlerKey{handler.Event, requiredRoom(handler.Conditions)}
		w.handlers[key] = append(w.handlers[key], handler)
	}

	w.Counters = map[string]bool{Gold: true}
	w.Walk(func(c *Clause, _ *Handler) {
		switch c.Op {
		case CounterGt, CounterLt, IncCounter, SetCounter:
			w.Counters[c.Text] = true
		case GiveItem, MoveEntity, SetProp, SetStat, Damage, Heal:
			w.LooseIDs = w.LooseIDs || c.ID != Player && w.Entities[c.ID] == nil
			w.NegativeHP = w.NegativeHP || c.Op == SetStat && c.Text == HP && c.Amount < 0
		default:
		}
	})
}

func (w *World) indexRules() {
	verbs := map[string]bool{}
	for i, rule := range w.Rules {
		rule.order = i
		if rule.Verb == "" {
			continue
		}
		verbs[rule.Verb] = true
		scope := &w.Global
		if entity := w.Entities[rule.OwnerEntity]; rule.OwnerEntity != "" {
			scope = &entity.Rules
		} else if room := w.Rooms[rule.OwnerRoom]; rule.OwnerRoom != "" {
			scope = &room.Rules
		}
		scope.Ranked = append(scope.Ranked, rule)
	}
	finish := func(scope *Scope, fallbacks map[string]string) {
		scope.index()
		for verb := range fallbacks {
			verbs[verb] = true
		}
	}
	finish(&w.Global, nil)
	for _, room := range w.Rooms {
		finish(&room.Rules, room.Fallbacks)
	}
	for _, entity := range w.Entities {
		finish(&entity.Rules, entity.Fallbacks)
	}
	delete(verbs, "default")
	w.Verbs = slices.Sorted(maps.Keys(verbs))
}

func (w *World) indexEntities() {
	w.Contents = map[string][]*Entity{}
	for _, id := range slices.Sorted(maps.Keys(w.Entities)) {
		entity := w.Entities[id]
		entity.Nouns = entity.NounsFor(entity.Props[Name].Text())
		if room := entity.Props[Location].Text(); room != "" {
			w.Contents[room] = append(w.Contents[room], entity)
		}
	}
}

// NounsFor lists, in lower case, what the entity answers to while it has the
// given name: the id, the name, each word of the name, and the aliases.
func (e *Entity) NounsFor(name string) []string {
	id := strings.ToLower(e.ID)
	words := strings.Fields(strings.ToLower(name))
	nouns := append([]string{id, strings.ReplaceAll(id, "_", " "), strings.Join(words, " ")}, words...)
	for _, alias := range e.Aliases {
		nouns = append(nouns, strings.Join(strings.Fields(strings.ToLower(alias)), " "))
	}
	slices.Sort(nouns)
	return slices.Compact(nouns)
}

// HandlersFor returns, in the order of definition, an event's handlers less
// those that insist on another room. The caller must not change the list.
func (w *World) HandlersFor(event, room string) []*Handler {
	anywhere, here := w.handlers[handlerKey{event, ""}], w.handlers[handlerKey{event, room}]
	if len(here) == 0 {
		return anywhere
	}
	both := slices.Concat(anywhere, here)
	slices.SortFunc(both, func(a, b *Handler) int { return cmp.Compare(a.order, b.order) })
	return both
}
