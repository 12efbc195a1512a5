package arena

import "trifuse/entities"

// EventKind says what an [Event] reports.
type EventKind uint8

// The kinds of event. Each has a Tick and a Cell; the comments name the other
// fields that it sets.
const (
	Stepped       EventKind = iota // Player entered Cell.
	HitWall                        // Player bumped a wall or the edge, once a press.
	HitBrick                       // Player bumped a brick, once a press.
	BombDropped                    // Player's bomb button was accepted.
	BombLaid                       // Player's bomb appeared; Super.
	BombArmed                      // Player stepped off a bomb.
	BombKicked                     // Player kicked a bomb.
	BombCounted                    // A fuse reached Count: 3, 2 or 1.
	BombExploded                   // Player's bomb went off; Super; Count is its radius.
	BrickBroken                    // A blast struck a whole brick.
	BonusRevealed                  // Bonus fell out of its brick.
	BonusTaken                     // Player collected Bonus.
	BonusBurned                    // A blast destroyed Bonus.
	Cursed                         // Player caught a curse, from a skull or a player.
	ShieldBroken                   // Player's shield absorbed a hit.
	PlayerDied                     // Player was killed By these players, or by a falling wall.
	EnemyDied                      // An enemy was killed By these players.
	BlockBuilt                     // A BlockBug left a block.
	BlockVanished                  // A dead BlockBug's block went with it.
	SuddenDeath                    // The first shadow appeared.
	WallFell                       // Sudden death walled a cell.
	RoundDecided                   // The round has its [Outcome].
)

// Event is something that happened during a tick.
type Event struct {
	Kind   EventKind
	Bonus  entities.Bonus
	By     entities.PlayerSet
	Super  bool
	Tick   int
	Player int
	Count  int
	Cell   entities.Cell
}

// emit reports an event and returns it, for the caller to add details.
func (r *Round) emit(kind EventKind, player int, cell entities.Cell) *Event {
	r.events = append(r.events, Event{Kind: kind, Tick: r.tick, Player: player, Cell: cell})
	return &r.events[len(r.events)-1]
}

// emitAt reports an event that is no player's.
func (r *Round) emitAt(kind EventKind, cell entities.Cell) *Event { return r.emit(kind, 0, cell) }
