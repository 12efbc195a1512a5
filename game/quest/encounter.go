package quest

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"trifuse/game/quest/internal/world"
)

// Duel defines a round of cards: its [Pos], ID and Name; an Enemy of the roster,
// or a Row of JSON that composes one; its Target, Attributes and Clock, each 0
// if the author left it out; and the Stake.
type Duel = world.Duel

// Arena defines a round in the bomb arena: its [Pos], ID and Name; its Rules,
// Goal, Map, Bots and Seconds, each empty if the author left it out; and the Stake.
type Arena = world.Arena

// Gear is an item that helps in encounters.
type Gear struct {
	Pos
	Item, Name    string
	Weapon, Bonus string // One may be empty.
}

func gearOf(entity *world.Entity, prop func(string) world.Value) (Gear, bool) {
	name := cmp.Or(prop(world.Name).Text(), entity.ID)
	gear := Gear{entity.Pos, entity.ID, name, prop(world.Weapon).Text(), prop(world.Bonus).Text()}
	return gear, gear.Weapon != "" || gear.Bonus != ""
}

// EncounterKind is the way in which a conflict is settled.
type EncounterKind string

// The kinds of encounter.
const (
	CombatKind EncounterKind = "combat"
	DuelKind   EncounterKind = "duel"
	ArenaKind  EncounterKind = "arena"
)

// Finished records a fight, a duel or an arena that is over.
type Finished struct {
	Kind EncounterKind `json:"kind"`
	ID   string        `json:"id"`
	Won  bool          `json:"won"`
}

// Encounter is a duel or an arena that waits to be played.
type Encounter struct {
	ID      string
	Duel    *Duel  // Either this
	Arena   *Arena // or this is set.
	Attempt int    // From 1.
	Seed    uint64 // Of the game's seed, the id and the attempt.
	Stake   int
	Gear    []Gear // What the hero carries.
}

// Result is how an encounter went.
type Result struct {
	Won   bool
	Slain bool // The duel's enemy was defeated outright.
	Gold  int  // Paid on the first win only.
}

// String returns the result's line in the log.
func (r Result) String() string {
	if !r.Won {
		return "/lose"
	}
	return fmt.Sprintf(winFormat, r.Gold, r.Slain)
}

const winFormat = "/win gold=%d slain=%t"

func parseResult(line string) (Result, bool) {
	if line == "/lose" {
		return Result{}, true
	}
	result := Result{Won: true}
	_, err := fmt.Sscanf(line, winFormat, &result.Gold, &result.Slain)
	return result, err == nil
}

type encounterRef struct {
	kind EncounterKind
	id   string
}

func (s *state) defines(ref encounterRef) bool {
	return ref.kind == DuelKind && s.world.Duels[ref.id] != nil || ref.kind == ArenaKind && s.world.Arenas[ref.id] != nil
}

// await queues an encounter. It opens once the turn, any fight and any earlier
// encounter are over.
func (s *state) await(ref encounterRef) {
	if s.defines(ref) && !slices.Contains(s.waiting, ref) {
		s.waiting = append(s.waiting, ref)
	}
}

func (s *state) nextEncounter() (encounterRef, bool) {
	if len(s.waiting) == 0 || s.inCombat() || s.over() {
		return encounterRef{}, false
	}
	return s.waiting[0], true
}

// Waiting returns the encounter that must be finished before play goes on.
func (g *Game) Waiting() (Encounter, bool) {
	ref, ok := g.nextEncounter()
	if !ok {
		return Encounter{}, false
	}
	e := Encounter{ID: ref.id, Attempt: 1}
	if ref.kind == DuelKind {
		e.Duel = new(*g.world.Duels[ref.id])
		e.Stake = e.Duel.Stake
	} else {
		e.Arena = new(*g.world.Arenas[ref.id])
		e.Stake = e.Arena.Stake
	}
	for _, earlier := range g.finished {
		if earlier.Kind == ref.kind && earlier.ID == ref.id {
			e.Attempt++
		}
	}
	hash := fnv.New64a()
	hash.Write(fmt.Appendf(nil, "%d %s %d", g.dice.seed, ref.id, e.Attempt))
	e.Seed = hash.Sum64()

	for _, thing := range g.Inventory() {
		if entity := g.world.Entities[thing.ID]; entity != nil {
			if gear, ok := gearOf(entity, func(prop string) world.Value { return g.prop(thing.ID, prop) }); ok {
				e.Gear = append(e.Gear, gear)
			}
		}
	}
	return e, true
}

// Finish ends the waiting encounter. It is a turn, and undo cannot pass it.
func (g *Game) Finish(result Result) ([]Output, error) {
	encounter, ok := g.Waiting()
	if !ok {
		return nil, errors.New("no duel or arena is waiting")
	}
	ref := g.waiting[0]
	g.question, g.choices, g.calmUntil, g.abandoned = nil, nil, 0, nil
	g.takeTurn(result.String(), func() {
		record := Finished{ref.kind, ref.id, result.Won}
		firstTime := !slices.Contains(g.finished, record)
		g.waiting, g.finished = g.waiting[1:], append(g.finished, record)
		if result.Won {
			g.sayf(Combat, "You win the %s.", ref.kind)
			if firstTime {
				g.payOut(Looted{Gold: result.Gold})
			}
			g.pass(nil, intent{}, wonSignal(ref, result))
		} else {
			g.lose(ref, encounter.Stake)
		}
	})
	g.steps = nil
	return g.finishOutput(), nil
}

func wonSignal(ref encounterRef, result Result) signal {
	if ref.kind == DuelKind {
		return newSignal(world.DuelWon, world.String(ref.id), world.Bool(result.Slain))
	}
	return newSignal(world.ArenaWon, world.String(ref.id))
}

func (g *Game) lose(ref encounterRef, stake int) {
	event := world.DuelLost
	if ref.kind == ArenaKind {
		event = world.ArenaLost
	}
	var cost []world.Clause
	if stake > 0 {
		cost = []world.Clause{{Op: world.Damage, ID: world.Player, Amount: stake}}
		g.sayf(Combat, "You lose the %s, and %d hp.", ref.kind, stake)
	} else {
		g.sayf(Combat, "You lose the %s.", ref.kind)
	}
	g.pass(cost, intent{}, newSignal(event, world.String(ref.id)))
}
