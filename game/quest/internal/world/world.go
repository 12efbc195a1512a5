// Package world holds an adventure's definitions as plain Go data: what the
// loader makes of the Lua files, and all that the engine needs to play them.
// Nothing here changes once [World.Index] has run, so games may share a World.
package world

import (
	"encoding/json"
	"fmt"
)

// Player is the id by which conditions and effects name the hero.
const Player = "player"

// Pos is a place in an adventure's files. Line is 0 where no line applies.
type Pos struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// String returns "file:line", or as much of it as is known.
func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// World is a whole adventure.
type World struct {
	Game     Game
	Rooms    map[string]*Room
	Entities map[string]*Entity
	Duels    map[string]*Duel
	Arenas   map[string]*Arena
	Rules    []*Rule // In the order of definition, as are the lists below.
	Handlers []*Handler
	Hints    []Hint

	index
}

// New returns an empty World.
func New() *World {
	return &World{
		Rooms:    map[string]*Room{},
		Entities: map[string]*Entity{},
		Duels:    map[string]*Duel{},
		Arenas:   map[string]*Arena{},
	}
}

// Game is what the Game constructor declares.
type Game struct {
	Pos
	Title, Author, Version string
	Start, Intro           string
	HeroName, HeroIcon     string
	Stats                  map[string]int
}

// Room is a place that the player can be in.
type Room struct {
	Pos
	ID, Name       string
	Icon, Backdrop string
	Description    string
	Details        []Detail
	Exits          []Exit // Sorted by direction.
	Fallbacks      map[string]string
	Rules          Scope
}

// Exit is a one-way passage out of a room.
type Exit struct{ Direction, To string }

// Detail is a sentence that joins a description while its conditions hold.
type Detail struct {
	Requires []Clause
	Text     string
}

// Kind tells which constructor made an entity.
type Kind string

// The kinds of entity.
const (
	Item    Kind = "item"
	NPC     Kind = "npc"
	Fixture Kind = "entity"
	Enemy   Kind = "enemy"
)

// Entity is anything that can stand in a room or be carried.
type Entity struct {
	Pos
	ID        string
	Kind      Kind
	Props     map[string]Value
	Aliases   []string
	Details   []Detail
	Topics    []Topic // Sorted by key.
	Fallbacks map[string]string
	Behavior  []Behavior
	Loot      []Drop
	Gold      int
	Rules     Scope
	Nouns     []string // What the player may call it, under its first name.
}

// Topic is something that an entity can be asked about.
type Topic struct {
	Key, Text string
	Requires  []Clause
	Effects   []Clause
}

// Behavior is one of the actions that an enemy picks from.
type Behavior struct {
	Action string
	Weight int
}

// Drop is an item that an enemy leaves Chance times in a hundred.
type Drop struct {
	Item   string
	Chance int
}

// Handler answers an event.
type Handler struct {
	Pos
	Event      string
	Conditions []Clause
	Effects    []Clause

	order int
}

// Hint is advice, from vague to plain, for as long as its conditions hold.
type Hint struct {
	Requires []Clause
	Texts    []string
}

// Duel defines one round of cards. A number that the author left out is 0,
// except for Stake, which has its default.
type Duel struct {
	Pos
	ID, Name string
	// Enemy names an enemy of the roster. Row takes its place when the author
	// composed one, and has the shape of a roster row.
	Enemy string
	Row   json.RawMessage

	Target, Attributes, Clock, Stake int
}

// Arena defines one round in the bomb arena. A field that the author left out
// is empty or 0, except for Stake, which has its default.
type Arena struct {
	Pos
	ID, Name         string
	Rules, Goal, Map string
	Bots             []string
	Seconds, Stake   int
}

// Stats and properties that the engine itself reads.
const (
	HP          = "hp"
	MaxHP       = "max_hp"
	Attack      = "attack"
	Defense     = "defense"
	Alive       = "alive"
	Defending   = "defending"
	Name        = "name"
	Description = "description"
	Location    = "location"
	Takeable    = "takeable"
	Icon        = "icon"
	Hue         = "hue"
	Weapon      = "weapon"
	Bonus       = "bonus"
)

// The flag that ends play and the counter that loot fills.
const (
	GameOver = "game_over"
	Gold     = "gold"
)

// The events that the engine emits.
const (
	ItemTaken       = "item_taken"
	ItemDropped     = "item_dropped"
	FlagChanged     = "flag_changed"
	EntityMoved     = "entity_moved"
	RoomEntered     = "room_entered"
	DialogueStarted = "dialogue_started"
	CombatStarted   = "combat_started"
	CombatEnded     = "combat_ended"
	CombatRoundEnd  = "combat_round_end"
	EntityDamaged   = "entity_damaged"
	EntityHealed    = "entity_healed"
	EnemyDefeated   = "enemy_defeated"
	EnemyFled       = "enemy_fled"
	PlayerDefeated  = "player_defeated"
	LootAwarded     = "loot_awarded"
	DuelWon         = "duel_won"
	DuelLost        = "duel_lost"
	ArenaWon        = "arena_won"
	ArenaLost       = "arena_lost"
)

// EventFields lists the data that each of the engine's events carries.
var EventFields = map[string][]string{
	ItemTaken:       {"item"},
	ItemDropped:     {"item"},
	FlagChanged:     {"flag", "value"},
	EntityMoved:     {"entity", "room"},
	RoomEntered:     {"room"},
	DialogueStarted: {"npc"},
	CombatStarted:   {"enemy"},
	CombatEnded:     {},
	CombatRoundEnd:  {"round"},
	EntityDamaged:   {"target", "amount", "remaining"},
	EntityHealed:    {"target", "amount", "current"},
	EnemyDefeated:   {"enemy"},
	EnemyFled:       {"enemy"},
	PlayerDefeated:  {"enemy"},
	LootAwarded:     {"items", "gold"},
	DuelWon:         {"duel", "slain"},
	DuelLost:        {"duel"},
	ArenaWon:        {"arena"},
	ArenaLost:       {"arena"},
}

// Hues are the colours that an entity may be drawn in.
var Hues = []string{"gold", "ember", "rose", "violet", "sky", "leaf", "stone"}
