package loader

import (
	"maps"
	"slices"
	"strings"

	"trifuse/game/quest/internal/world"
)

// validate checks what no single definition can: that they fit together.
func (l *loader) validate() {
	w := l.world
	l.checkGame()
	for _, room := range w.Rooms {
		for _, exit := range room.Exits {
			l.needRoom(room.Pos, exit.To, "the exit %s of room %q leads to", exit.Direction, room.ID)
		}
	}
	for _, entity := range w.Entities {
		for _, drop := range entity.Loot {
			if l.lacksEntity(drop.Item) {
				l.errorf(entity.Pos, "the loot of %s names undefined entity %q", label("enemy", entity.ID), drop.Item).
					suggest(drop.Item, maps.Keys(w.Entities))
			}
		}
	}
	first := make(map[string]*world.Rule, len(w.Rules))
	for _, rule := range w.Rules {
		if earlier := first[rule.ID]; earlier != nil {
			l.errorf(rule.Pos, "duplicate rule id %q, first used at %s", rule.ID, earlier.Pos)
		} else {
			first[rule.ID] = rule
		}
	}
	for _, duel := range w.Duels {
		l.checkStake(duel.Pos, label("duel", duel.ID), duel.Stake)
	}
	for _, arena := range w.Arenas {
		l.checkStake(arena.Pos, label("arena", arena.ID), arena.Stake)
	}
	w.Walk(l.checkClause)
	l.lint()
}

func (l *loader) checkGame() {
	game := l.world.Game
	if game.File == "" {
		if !l.mayDefine("Game") {
			l.errorf(l.firstLine(), "no Game { title = ..., start = ... } is defined")
		}
		return
	}
	if game.Title == "" {
		l.errorf(game.Pos, "Game needs a title")
	}
	if game.Start == "" {
		l.errorf(game.Pos, "Game needs a start room")
	} else {
		l.needRoom(game.Pos, game.Start, "the start of Game is")
	}
	l.checkHealth(game.Pos, "the player", game.Stats[world.HP], game.Stats[world.MaxHP])
}

// firstLine is where the adventure starts to run.
func (l *loader) firstLine() world.Pos {
	if _, ok := l.sources[mainFile]; ok {
		return world.Pos{File: mainFile, Line: 1}
	}
	return world.Pos{File: slices.Min(slices.Collect(maps.Keys(l.sources))), Line: 1}
}

func (l *loader) lacksRoom(id string) bool { return l.world.Rooms[id] == nil && !l.mayDefine(id) }

func (l *loader) lacksEntity(id string) bool { return l.world.Entities[id] == nil && !l.mayDefine(id) }

// needRoom reports an undefined room. The format words the start of the message.
func (l *loader) needRoom(pos world.Pos, id, format string, args ...any) {
	if l.lacksRoom(id) {
		l.errorf(pos, format+" undefined room %q", append(args, id)...).suggest(id, maps.Keys(l.world.Rooms))
	}
}

func (l *loader) checkClause(c *world.Clause, handler *world.Handler) {
	spec := c.Op.Spec()
	for _, param := range spec.Params {
		if id := c.Arg(param.Type); id != nil && param.Type != world.TextParam && !world.IsTemplate(*id) {
			l.checkID(c, param.Type, *id)
		}
	}
	if entity := l.world.Entities[c.ID]; c.Op == world.StartCombat && entity != nil && entity.Kind != world.Enemy {
		l.errorf(c.Pos, "StartCombat needs an enemy, but %q is of kind %s", c.ID, entity.Kind).near(c.ID)
	}
	if c.Op == world.EventIs || c.Op == world.FlagIs && c.Value.IsText() {
		l.checkEventTest(c, handler)
	}
}

func (l *loader) checkID(c *world.Clause, paramType world.ParamType, id string) {
	w, helper := l.world, c.Op.Spec().Helper
	switch paramType {
	case world.RoomParam, world.DestinationParam:
		if w.Rooms[id] == nil {
			l.needRoom(c.Pos, id, "%s names", helper)
		}
	case world.EntityParam:
		if l.lacksEntity(id) {
			l.errorf(c.Pos, "%s names undefined entity %q", helper, id).suggest(id, maps.Keys(w.Entities))
		}
	case world.FighterParam:
		if id != world.Player && l.lacksEntity(id) {
			l.warnf(c.Pos, "%s names undefined entity %q", helper, id).suggest(id, maps.Keys(w.Entities))
		}
	default:
		kind, known, ids := "duel", w.Duels[id] != nil, maps.Keys(w.Duels)
		if c.Op == world.StartArena {
			kind, known, ids = "arena", w.Arenas[id] != nil, maps.Keys(w.Arenas)
		}
		if !known && !l.mayDefine(id) {
			l.errorf(c.Pos, "%s names undefined %s %q", helper, kind, id).suggest(id, ids)
		}
	}
}

// checkEventTest checks a condition that reads an event's data.
func (l *loader) checkEventTest(c *world.Clause, handler *world.Handler) {
	if handler == nil {
		l.errorf(c.Pos, "%s tests an event's data, so it works only in the conditions of On", c)
		return
	}
	if fields := world.EventFields[handler.Event]; !slices.Contains(fields, c.Text) {
		has := "no data"
		if len(fields) > 0 {
			has = "only " + strings.Join(fields, ", ")
		}
		l.warnf(c.Pos, "%s tests the field %q, but the event %q carries %s", c.Op.Spec().Helper, c.Text, handler.Event, has)
	}
}
