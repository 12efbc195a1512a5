package arenabot

import (
	"encoding/json"
	"errors"
	"fmt"

	"trifuse/entities"
	"trifuse/game/arena"
)

// A bot notes where the players are every few ticks, and goes by a note as old
// as its reaction time.
const (
	glanceTicks = 4
	glances     = 8
)

// sightings holds each player's square, or zero for one who is dead or not yet seen.
type sightings [entities.MaxPlayers]square

// Memory is all that a bot carries from one tick to the next. It is a plain
// value: copy it with a round's snapshot, or marshal it as JSON with a save.
type Memory struct {
	level  Level
	player int
	rand   entities.Rand

	seen      [glances]sightings
	lastScene uint32
	thinkAt   int
	restUntil int    // It lays no bomb before this tick.
	whim      uint32 // Tilts its choice between equally good places.
	next      move
	held      arena.Command
}

// Level returns how well the bot plays.
func (m *Memory) Level() Level { return m.level }

// Player returns the seat that the bot plays.
func (m *Memory) Player() int { return m.player }

func (b *Bot) watchPlayers() {
	if b.now%glanceTicks != 0 {
		return
	}
	_, cols := b.view.Size()
	var seen sightings
	for player := range b.view.Players() {
		if bug := b.view.Player(player); bug.Alive {
			seen[player] = squareOf(bug.Cell(), cols)
		}
	}
	b.seen[b.now/glanceTicks%glances] = seen
}

// sighted returns where the players were, one reaction time ago.
func (b *Bot) sighted() *sightings {
	return &b.seen[max(0, b.now-b.skill.reaction+1)/glanceTicks%glances]
}

func (b *Bot) oldestSighting() *sightings { return &b.seen[(b.now/glanceTicks+1)%glances] }

type storedMemory struct {
	Level     Level              `json:"level"`
	Player    int                `json:"player"`
	Generator []byte             `json:"generator"`
	Seen      [glances]sightings `json:"seen"`
	LastScene uint32             `json:"last_scene"`
	ThinkAt   int                `json:"think_at"`
	RestUntil int                `json:"rest_until"`
	Whim      uint32             `json:"whim"`
	Way       entities.Direction `json:"way"`
	MoveAt    int                `json:"move_at"`
	Held      arena.Command      `json:"held"`
}

// MarshalJSON stores the memory.
func (m Memory) MarshalJSON() ([]byte, error) {
	generator, err := m.rand.MarshalBinary()
	if err != nil {
		return nil, fmt.Errorf("store a bot's generator: %w", err)
	}
	return json.Marshal(storedMemory{
		Level: m.level, Player: m.player, Generator: generator, Seen: m.seen, LastScene: m.lastScene,
		ThinkAt: m.thinkAt, RestUntil: m.restUntil, Whim: m.whim, Way: m.next.way, MoveAt: m.next.at, Held: m.held,
	})
}

// UnmarshalJSON restores a stored memory, and refuses an impossible one.
func (m *Memory) UnmarshalJSON(data []byte) error {
	var s storedMemory
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if _, known := s.Level.skill(); !known {
		return fmt.Errorf("there is no bot %q", s.Level)
	}
	var generator entities.Rand
	if s.Player < 0 || s.Player >= entities.MaxPlayers || s.Way > entities.Right || generator.UnmarshalBinary(s.Generator) != nil {
		return errors.New("a bot's memory is damaged")
	}
	*m = Memory{
		level: s.Level, player: s.Player, rand: generator, seen: s.Seen, lastScene: s.LastScene,
		thinkAt: s.ThinkAt, restUntil: s.RestUntil, whim: s.Whim, next: move{way: s.Way, at: s.MoveAt}, held: s.Held,
	}
	return nil
}
