package game

import (
	"errors"
	"fmt"
	"slices"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/game/internal/store"
)

const (
	// FirstSoloLevel is the first level with enemies, where solo play starts.
	FirstSoloLevel = 3
	// MaxTeams is the number of teams to choose from.
	MaxTeams = 4
)

var arenaSetupDoc = store.Doc{Name: "arena-setup", Format: 1}

// A Seat is one player's place in the arena's lobby.
type Seat struct {
	Pilot Pilot
	Team  int // From 1 to MaxTeams; zero plays alone.
	// Device is the lobby's own note of what a human plays with. It is only remembered.
	Device string
}

// ArenaSetup is what is chosen in the arena's lobby.
type ArenaSetup struct {
	Rules arena.Rules
	Seats []Seat // Seat i is player i.

	Map       string // The ID of an [ArenaMap]; empty generates the boards.
	Level     int    // The first level of a match on generated boards.
	SoloLevel int    // The first level of solo play.
	Enemies   bool   // Whether a match's generated boards have enemies. Solo play always does.

	Without      entities.BonusSet // The items that are switched off.
	BestOf       int               // One of [BestOfChoices].
	FriendlyFire bool
}

// DefaultArenaSetup returns a modern match between one human and three bots.
func DefaultArenaSetup() ArenaSetup {
	return ArenaSetup{
		Rules: arena.Modern,
		Seats: []Seat{{Pilot: Human}, {Pilot: NormalBot}, {Pilot: EasyBot}, {Pilot: EasyBot}},
		Level: 4, SoloLevel: FirstSoloLevel, BestOf: 5, FriendlyFire: true,
	}
}

// BestOfChoices lists the lengths that a match may have.
func BestOfChoices() []int { return []int{1, 3, 5, 7} }

// SetRules changes the rules, and switches enemies on or off as is usual under them.
func (s *ArenaSetup) SetRules(rules arena.Rules) { s.Rules, s.Enemies = rules, rules == arena.Classic }

// Solo reports whether everyone is on one side. They then climb the levels
// against the enemies, instead of playing a match.
func (s *ArenaSetup) Solo() bool {
	for _, seat := range s.Seats {
		if len(s.Seats) > 1 && (seat.Team == 0 || seat.Team != s.Seats[0].Team) {
			return false
		}
	}
	return true
}

func (s *ArenaSetup) firstLevel() int {
	if s.Solo() {
		return s.SoloLevel
	}
	return s.Level
}

func (s *ArenaSetup) clone() ArenaSetup {
	clone := *s
	clone.Seats = slices.Clone(s.Seats)
	return clone
}

// validate refuses values that no lobby offers.
func (s *ArenaSetup) validate() error {
	switch {
	case len(s.Seats) > entities.MaxPlayers:
		return fmt.Errorf("there are %d seats, and at most %d can play", len(s.Seats), entities.MaxPlayers)
	case s.Level < 1 || s.Level > arena.MaxLevel:
		return fmt.Errorf("there is no level %d", s.Level)
	case s.SoloLevel < FirstSoloLevel || s.SoloLevel > arena.MaxLevel:
		return fmt.Errorf("there is no solo level %d", s.SoloLevel)
	case !slices.Contains(BestOfChoices(), s.BestOf):
		return fmt.Errorf("a match cannot be the best of %d", s.BestOf)
	}
	for _, seat := range s.Seats {
		if !slices.Contains([]Pilot{Human, EasyBot, NormalBot, HardBot}, seat.Pilot) {
			return fmt.Errorf("there is no pilot %q", seat.Pilot)
		}
		if seat.Team < 0 || seat.Team > MaxTeams {
			return fmt.Errorf("there is no team %d", seat.Team)
		}
	}
	return nil
}

// config returns the first round of the set-up on board, which is nil for
// generated boards, or says why it cannot be played.
func (s *ArenaSetup) config(board *arena.Map) (arena.Config, error) {
	config := arena.Config{
		Rules: s.Rules, Players: len(s.Seats), Map: board, Stock: true, Level: s.firstLevel(),
		Enemies: s.Enemies || s.Solo(), Without: s.Without, NoFriendlyFire: !s.FriendlyFire,
	}
	if err := s.validate(); err != nil {
		return config, err
	}
	for player, seat := range s.Seats {
		config.Teams[player] = seat.Team
	}
	switch {
	case len(s.Seats) == 0:
		return config, errors.New("nobody has a seat yet")
	case board != nil && s.Solo() && board.Enemies() == 0:
		return config, errors.New("this map has no enemies, so it needs a rival: add a bot")
	}
	return config, config.Validate()
}

type storedArenaSetup struct {
	Format       int          `json:"format,omitzero"`
	Rules        arena.Rules  `json:"rules"`
	Seats        []storedSeat `json:"seats"`
	Map          string       `json:"map,omitzero"`
	Level        int          `json:"level"`
	SoloLevel    int          `json:"solo_level"`
	Enemies      bool         `json:"enemies"`
	Without      []string     `json:"without,omitempty"`
	BestOf       int          `json:"best_of"`
	FriendlyFire bool         `json:"friendly_fire"`
}

type storedSeat struct {
	Pilot  Pilot  `json:"pilot"`
	Team   int    `json:"team,omitzero"`
	Device string `json:"device,omitzero"`
}

func (s *ArenaSetup) stored() storedArenaSetup {
	stored := storedArenaSetup{
		Rules: s.Rules, Map: s.Map, Level: s.Level, SoloLevel: s.SoloLevel,
		Enemies: s.Enemies, BestOf: s.BestOf, FriendlyFire: s.FriendlyFire,
	}
	for _, seat := range s.Seats {
		stored.Seats = append(stored.Seats, storedSeat(seat))
	}
	for _, item := range entities.Bonuses() {
		if s.Without.Has(item) {
			stored.Without = append(stored.Without, item.String())
		}
	}
	return stored
}

func (f *storedArenaSetup) setup() (ArenaSetup, error) {
	s := ArenaSetup{
		Rules: f.Rules, Map: f.Map, Level: f.Level, SoloLevel: f.SoloLevel,
		Enemies: f.Enemies, BestOf: f.BestOf, FriendlyFire: f.FriendlyFire,
	}
	for _, seat := range f.Seats {
		s.Seats = append(s.Seats, Seat(seat))
	}
	for _, name := range f.Without {
		item, known := entities.BonusNamed(name)
		if !known {
			return s, fmt.Errorf("there is no item %q", name)
		}
		s.Without |= item.Set()
	}
	return s, s.validate()
}
