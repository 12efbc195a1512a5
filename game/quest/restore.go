package quest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"trifuse/game/internal/text"
	"trifuse/game/quest/internal/world"
)

// Reasons, other than damage, for which a save is refused.
var (
	ErrNewerSave   = errors.New("the save comes from a newer version of Trifuse")
	ErrForeignSave = errors.New("the save belongs to another adventure")
)

const (
	// maxPosition bounds the time that winding the dice forward takes.
	maxPosition = 10_000_000
	maxTurn     = math.MaxInt32
)

// Restore returns the game that a save holds, whether [Game.Save] or QuestCore
// wrote it. Keys that it does not know are ignored. Nothing is run: call
// [Game.Describe] to show where the player is.
func (a *Adventure) Restore(save []byte) (*Game, error) {
	file, err := readSaveFile(save)
	if err != nil {
		return nil, err
	}
	if title := a.world.Game.Title; file.Game != title {
		return nil, fmt.Errorf("%w: %.80q, not %q", ErrForeignSave, file.Game, title)
	}
	s := newState(a.world, file.RNGSeed)
	for _, restore := range []func(*saveFile) error{s.restoreProgress, s.restorePlayer, s.restoreEntities, s.restoreFight, s.restorePending} {
		if err := restore(file); err != nil {
			return nil, fmt.Errorf("the save is damaged, with an impossible value: %w", err)
		}
	}
	return &Game{adventure: a, state: s}, nil
}

func readSaveFile(save []byte) (*saveFile, error) {
	if len(save) > text.FileLimit {
		return nil, errSaveTooLarge
	}
	content := strings.TrimSpace(text.Decode(save))
	var file saveFile
	// A value of the wrong type does not stop the decoder, so the format is
	// known even of a newer file whose fields have changed.
	err := json.Unmarshal([]byte(content), &file)
	_, malformed := errors.AsType[*json.SyntaxError](err)
	mistyped, hasWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case content == "":
		return nil, errors.New("the save is empty")
	case file.Format > saveFormat:
		return nil, fmt.Errorf("%w (format %d)", ErrNewerSave, file.Format)
	case malformed && isCutShort(content):
		return nil, errors.New("the save is cut short")
	case hasWrongType && mistyped.Field != "":
		return nil, fmt.Errorf("the save is damaged, with an impossible value: %s cannot be %.40s", mistyped.Field, mistyped.Value)
	case malformed:
		return nil, fmt.Errorf("the save is damaged: %w", err)
	case err != nil || file.Game == "" || file.Format < 0:
		return nil, errors.New("the file is not an adventure's save")
	}
	return &file, nil
}

func isCutShort(content string) bool {
	var whole json.RawMessage
	return errors.Is(json.NewDecoder(strings.NewReader(content)).Decode(&whole), io.ErrUnexpectedEOF)
}

func (s *state) needRoom(what, id string) error {
	if s.world.Rooms[id] == nil {
		return fmt.Errorf("%s is %.80q, which is no room", what, id)
	}
	return nil
}

func (s *state) needEntity(what, id string) error {
	if s.world.Entities[id] == nil && !s.world.LooseIDs {
		return fmt.Errorf("%s has %.80q, which is no entity", what, id)
	}
	return nil
}

func (s *state) restoreProgress(file *saveFile) error {
	if file.RNGPosition < 0 || file.RNGPosition > maxPosition {
		return fmt.Errorf("rng_position is %d, outside 0 to %d", file.RNGPosition, maxPosition)
	}
	if file.Turn < 0 || file.Turn > maxTurn {
		return fmt.Errorf("turn is %d", file.Turn)
	}
	s.turn, s.position, s.log = file.Turn, file.RNGPosition, file.CommandLog
	maps.Copy(s.flags, file.Flags)
	maps.Copy(s.counters, file.Counters)
	for hint, shown := range file.Hints {
		s.hintsShown[hint] = max(shown, 0)
	}
	for kind, name := range savedEndings {
		if name == file.Ending.Kind && s.over() {
			s.ending = Ending{kind, file.Ending.Text}
		}
	}
	// QuestCore does not record how play ended.
	if hp, ok := file.Player.Stats[world.HP]; file.Format == 0 && s.over() && ok && hp <= 0 {
		s.ending = Ending{Defeat, "You have died."}
	}
	return nil
}

func (s *state) restorePlayer(file *saveFile) error {
	s.location = file.Player.Location
	if err := s.needRoom("the player's location", s.location); err != nil {
		return err
	}
	if s.previous = cmp.Or(file.PreviousLocation, file.Combat.OldPrevious); s.previous != nowhere {
		if err := s.needRoom("the previous location", s.previous); err != nil {
			return err
		}
	}
	for _, room := range append(file.Visited, s.location) {
		if s.world.Rooms[room] != nil { // The map may lose a room that the author has removed.
			s.visit(room)
		}
	}
	for _, id := range file.Player.Inventory {
		if err := s.needEntity("the inventory", id); err != nil {
			return err
		}
		s.carry(id)
	}
	if hp := file.Player.Stats[world.HP]; hp < 0 && s.world.Game.Stats[world.HP] >= 0 && !s.world.NegativeHP {
		return fmt.Errorf("the player's hp is %d", hp)
	}
	maps.Copy(s.stats, file.Player.Stats)
	return nil
}

func (s *state) restoreEntities(file *saveFile) error {
	for _, id := range slices.Sorted(maps.Keys(file.EntityState)) {
		saved := file.EntityState[id]
		if room, ok := strings.CutPrefix(id, roomPrefix); ok && s.world.Rooms[room] != nil {
			if err := s.restoreExits(room, saved.Props); err != nil {
				return err
			}
			continue
		}
		if err := s.needEntity("entity_state", id); err != nil {
			return err
		}
		if saved.Location == savedNowhere {
			s.places[id] = nowhere
		} else if saved.Location != "" {
			if err := s.needRoom("the location of "+id, saved.Location); err != nil {
				return err
			}
			s.places[id] = saved.Location
		}
		for prop, value := range saved.Props {
			s.setProp(id, prop, value)
		}
	}
	s.indexContents()
	return nil
}

// indexContents builds the index of places at one go, which moving each entity
// in turn would do in quadratic time.
func (s *state) indexContents() {
	hasMoved := func(e *world.Entity) bool {
		_, moved := s.places[e.ID]
		return moved
	}
	touch := func(room string) {
		if _, done := s.contents[room]; !done && room != nowhere {
			s.contents[room] = slices.DeleteFunc(slices.Clone(s.world.Contents[room]), hasMoved)
		}
	}
	for id, room := range s.places {
		if entity := s.world.Entities[id]; entity != nil {
			touch(entity.Props[world.Location].Text())
			if touch(room); room != nowhere {
				s.contents[room] = append(s.contents[room], entity)
			}
		}
	}
	for _, entities := range s.contents {
		slices.SortFunc(entities, func(a, b *world.Entity) int { return cmp.Compare(a.ID, b.ID) })
	}
}

func (s *state) restoreExits(room string, props map[string]world.Value) error {
	ways := map[string]string{}
	for _, exit := range s.world.Rooms[room].Exits {
		ways[exit.Direction] = exit.To
	}
	for prop, value := range props {
		if direction, ok := strings.CutPrefix(prop, exitPrefix); ok {
			ways[direction] = value.Text()
		}
	}
	var exits []world.Exit
	for _, direction := range slices.Sorted(maps.Keys(ways)) {
		if to := ways[direction]; to != nowhere {
			if err := s.needRoom("an exit of "+room, to); err != nil {
				return err
			}
			exits = append(exits, world.Exit{Direction: direction, To: to})
		}
	}
	s.exits[room] = exits
	return nil
}

func (s *state) restoreFight(file *saveFile) error {
	c := file.Combat
	if !c.Active {
		return nil
	}
	s.fight = fight{cmp.Or(c.EnemyID, c.OldEnemyID), cmp.Or(c.RoundCount, c.OldRoundCount), c.Defending}
	if s.kind(s.fight.enemy) != world.Enemy {
		return fmt.Errorf("the fight is with %.80q, which is no enemy", s.fight.enemy)
	}
	if s.fight.round < 0 || s.fight.round > maxTurn {
		return fmt.Errorf("round_count is %d", s.fight.round)
	}
	return nil
}

// restorePending reads the timers and the encounters.
func (s *state) restorePending(file *saveFile) error {
	if len(file.Timers) > maxTimers {
		return fmt.Errorf("there are more than %d timers", maxTimers)
	}
	for _, t := range file.Timers {
		effects, err := s.restoreEffects(t.Effects)
		if err != nil {
			return err
		}
		s.timers = append(s.timers, timer{t.Due, effects, intent{verb: t.Verb, object: t.Object, target: t.Target}})
	}
	for _, saved := range file.Waiting {
		ref := encounterRef{EncounterKind(saved.Kind), saved.ID}
		if !s.defines(ref) {
			return fmt.Errorf("the waiting %.20s %.80q is not in the adventure", saved.Kind, saved.ID)
		}
		s.await(ref)
	}
	for _, saved := range file.Encounters {
		kind := EncounterKind(saved.Kind)
		if kind != CombatKind && kind != DuelKind && kind != ArenaKind {
			return fmt.Errorf("%.80q is no kind of encounter", saved.Kind)
		}
		s.finished = append(s.finished, Finished{kind, saved.ID, saved.Won})
	}
	return nil
}

func (s *state) restoreEffects(saved []savedEffect) ([]world.Clause, error) {
	var effects []world.Clause
	for _, e := range saved {
		op, known := world.OpNamed(e.Type)
		if !known || !op.IsEffect() {
			return nil, fmt.Errorf("a timer has the unknown effect %.80q", e.Type)
		}
		inner, err := s.restoreEffects(e.Effects)
		if err != nil {
			return nil, err
		}
		effect := world.Clause{Op: op, ID: e.ID, Room: e.Room, Text: e.Text, Amount: e.Amount, Value: e.Value, Inner: inner}
		if err := s.checkIDs(&effect); err != nil {
			return nil, err
		}
		effects = append(effects, effect)
	}
	return effects, nil
}

// checkIDs refuses a saved effect that the loader would have refused.
func (s *state) checkIDs(effect *world.Clause) error {
	spec := effect.Op.Spec()
	for _, param := range spec.Params {
		switch id := effect.Arg(param.Type); {
		case id == nil || param.Type == world.TextParam:
		case *id == "":
			return fmt.Errorf("a timer's %s has no %s", spec.Type, param.Key)
		case world.IsTemplate(*id):
		case param.Type == world.EntityParam || param.Type == world.FighterParam && *id != world.Player:
			if err := s.needEntity("a timer", *id); err != nil {
				return err
			}
		}
	}
	return nil
}
