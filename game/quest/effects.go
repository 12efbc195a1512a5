package quest

import (
	"slices"

	"trifuse/game/quest/internal/world"
)

// timer is a list of effects that After has put off.
type timer struct {
	due     int // The turn at whose end they run.
	effects []world.Clause
	intent  intent
}

// maxTimers stops handlers that start two timers for each that ends.
const maxTimers = 1000

// pass applies an action's effects, then the effects of the handlers that its
// events reach, then pays for any kills. The extra events follow the action's.
func (g *Game) pass(effects []world.Clause, in intent, extra ...signal) {
	g.apply(effects, in)
	g.signals = append(g.signals, extra...)
	g.dispatch(in)
	g.payForKills(in)
}

// travel is a pass that describes the room arrived in before any handler speaks.
func (g *Game) travel(effects []world.Clause, in intent) {
	g.apply(effects, in)
	g.describeRoom()
	g.pass(nil, in)
}

// dispatch runs the handlers of the events so far. All conditions are tested
// before any effect, and the events of those effects reach no handler.
func (g *Game) dispatch(in intent) {
	var answers [][]world.Clause
	for i := range g.signals {
		event := &g.signals[i]
		g.traceEvent(event, in)
		for _, handler := range g.world.HandlersFor(event.name, g.location) {
			if g.holds(handler.Conditions, in, event) {
				answers = append(answers, handler.Effects)
			}
		}
	}
	for _, effects := range answers {
		if stopped := g.apply(effects, in); stopped {
			break
		}
	}
	g.signals = g.signals[:0]
}

func (g *Game) emit(name string, data ...world.Value) {
	g.signals = append(g.signals, newSignal(name, data...))
}

// apply carries effects out in order, and reports whether Stop cut them short.
func (g *Game) apply(effects []world.Clause, in intent) (stopped bool) {
	for i := range effects {
		effect := &effects[i]
		if g.tracing {
			g.say(Trace, "  effect "+effect.String())
		}
		if effect.Op == world.Stop {
			return true
		}
		id, room := g.expandID(effect.ID, in), g.expandID(effect.Room, in)
		// A template may come out as nothing, or as a word that is no room.
		if effect.ID != "" && (id == "" || world.IsTemplate(id)) || effect.Room != "" && g.world.Rooms[room] == nil {
			continue
		}
		g.execute(effect, id, room, in)
	}
	return false
}

func (g *Game) execute(e *world.Clause, id, room string, in intent) {
	switch e.Op {
	case world.Say:
		g.say(Story, g.expand(e.Text, in))
	case world.GiveItem:
		g.give(id)
		g.emit(world.ItemTaken, world.String(id))
	case world.RemoveItem:
		if g.uncarry(id) {
			g.announce(Dropped{g.thing(id)})
		}
		g.emit(world.ItemDropped, world.String(id))
	case world.SetFlag:
		g.setFlag(e.Text, e.Value.IsTrue())
	case world.IncCounter:
		g.addToCounter(e.Text, e.Amount)
	case world.SetCounter:
		put(&g.journal, g.counters, e.Text, e.Amount)
	case world.SetProp:
		g.setProp(id, e.Text, e.Value)
	case world.SetStat:
		g.setStat(id, e.Text, e.Amount)
	case world.MoveEntity:
		g.move(id, room)
		g.emit(world.EntityMoved, world.String(id), world.String(room))
	case world.MovePlayer:
		g.announce(Moved{g.location, room, g.directionTo(room)})
		g.enter(room)
		g.emit(world.RoomEntered, world.String(room))
	case world.OpenExit:
		if g.world.Rooms[id] != nil {
			g.setExit(room, e.Text, id)
		}
	case world.CloseExit:
		g.setExit(room, e.Text, nowhere)
	case world.EmitEvent:
		g.emit(e.Text)
	case world.StartDialogue:
		g.emit(world.DialogueStarted, world.String(id))
	case world.StartCombat:
		g.startCombat(id)
	case world.EndCombat:
		g.endFight(false)
		g.emit(world.CombatEnded)
	case world.Damage:
		g.damage(id, e.Amount)
	case world.Heal:
		g.heal(id, e.Amount)
	case world.After:
		if len(g.timers) < maxTimers {
			g.timers = append(g.timers, timer{world.Add(g.turn, max(e.Amount, 0)), e.Inner, in})
		}
	case world.Win:
		g.win(g.expand(e.Text, in))
	case world.StartDuel:
		g.await(encounterRef{DuelKind, id})
	case world.StartArena:
		g.await(encounterRef{ArenaKind, id})
	default: // The loader keeps conditions out of effects.
	}
}

func (g *Game) give(id string) {
	g.carry(id)
	g.move(id, nowhere)
	g.announce(Took{g.thing(id)})
}

func (g *Game) setFlag(flag string, value bool) {
	put(&g.journal, g.flags, flag, value)
	if flag == world.GameOver && !value {
		g.ending = Ending{} // A handler has brought the hero back.
	}
	g.emit(world.FlagChanged, world.String(flag), world.Bool(value))
}

func (g *Game) win(text string) {
	g.say(Story, text)
	g.endFight(false)
	g.ending = Ending{Victory, text}
	g.setFlag(world.GameOver, true)
}

// runTimers runs the effects that are due, each list as an action of its own.
func (g *Game) runTimers() {
	isDue := func(t timer) bool { return t.due <= g.turn }
	if !slices.ContainsFunc(g.timers, isDue) {
		return
	}
	all := g.timers
	g.timers = slices.DeleteFunc(slices.Clone(all), isDue)
	for _, t := range all {
		if isDue(t) && !g.over() {
			g.pass(t.effects, t.intent)
		}
	}
}
