package quest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"

	"trifuse/game/internal/text"
	"trifuse/game/quest/internal/world"
)

// Save returns the game as JSON, for [Adventure.Restore].
func (g *Game) Save() ([]byte, error) { return g.Snapshot()() }

// Snapshot is [Game.Save] in two steps. It only copies the state; the slow
// encoding may be done later, on any goroutine, while play goes on.
func (g *Game) Snapshot() (encode func() ([]byte, error)) { return g.saveFile().encode }

func (f *saveFile) encode() ([]byte, error) {
	if f.RNGPosition > maxPosition {
		return nil, fmt.Errorf("the game has rolled past a save's limit of %d dice", maxPosition)
	}
	data, err := json.Marshal(f)
	if err != nil {
		return nil, fmt.Errorf("cannot encode the save: %w", err)
	}
	if len(data) > text.FileLimit {
		return nil, errSaveTooLarge
	}
	return data, nil
}

var errSaveTooLarge = fmt.Errorf("the save is larger than the limit of %d MB", text.FileLimit/text.MB)

// Checkpoint returns a save from just before a fight or an encounter, if the
// last [Game.Do] began one.
func (g *Game) Checkpoint() ([]byte, bool) {
	if g.calmUntil != g.turn || len(g.steps) == 0 {
		return nil, false
	}
	redo := g.rewind()
	defer redo()
	data, err := g.Save()
	return data, err == nil
}

// saveFile shares with the state only lists that are never edited.
func (s *state) saveFile() *saveFile {
	file := &saveFile{
		Format:           saveFormat,
		Version:          s.world.Game.Version,
		Game:             s.world.Game.Title,
		Turn:             s.turn,
		Player:           savedPlayer{s.location, append([]string{}, s.inventory...), maps.Clone(s.stats)},
		Flags:            maps.Clone(s.flags),
		Counters:         maps.Clone(s.counters),
		EntityState:      s.savedEntities(),
		RNGSeed:          s.dice.seed,
		RNGPosition:      s.position,
		CommandLog:       s.log,
		Combat:           savedCombat{Active: s.inCombat(), EnemyID: s.fight.enemy, RoundCount: s.fight.round, Defending: s.fight.defending},
		PreviousLocation: s.previous,
		Visited:          s.visited,
		Ending:           savedEnding{savedEndings[s.ending.Kind], s.ending.Text},
		Hints:            maps.Clone(s.hintsShown),
	}
	for _, t := range s.timers {
		file.Timers = append(file.Timers, savedTimer{t.due, t.intent.verb, t.intent.object, t.intent.target, savedEffects(t.effects)})
	}
	for _, ref := range s.waiting {
		file.Waiting = append(file.Waiting, savedEncounter{Kind: string(ref.kind), ID: ref.id})
	}
	for _, f := range s.finished {
		file.Encounters = append(file.Encounters, savedEncounter{string(f.Kind), f.ID, f.Won})
	}
	return file
}

func (s *state) savedEntities() map[string]savedEntity {
	entities := map[string]savedEntity{}
	for id, room := range s.places {
		entities[id] = savedEntity{Location: cmp.Or(room, savedNowhere)}
	}
	set := func(id, prop string, value world.Value) {
		entity := entities[id]
		if entity.Props == nil {
			entity.Props = map[string]world.Value{}
			entities[id] = entity
		}
		entity.Props[prop] = value
	}
	for key, value := range s.props {
		set(key.entity, key.prop, value)
	}
	for room, exits := range s.exits {
		changed := map[string]string{}
		for _, exit := range exits {
			changed[exit.Direction] = exit.To
		}
		for _, exit := range s.world.Rooms[room].Exits {
			if to := changed[exit.Direction]; to == exit.To {
				delete(changed, exit.Direction)
			} else {
				changed[exit.Direction] = to // Empty if it is closed.
			}
		}
		for direction, to := range changed {
			set(roomPrefix+room, exitPrefix+direction, world.String(to))
		}
	}
	return entities
}

func savedEffects(effects []world.Clause) []savedEffect {
	var saved []savedEffect
	for _, e := range effects {
		saved = append(saved, savedEffect{e.Op.Spec().Type, e.ID, e.Room, e.Text, e.Amount, e.Value, savedEffects(e.Inner)})
	}
	return saved
}
