package enemies

import (
	"slices"

	"trifuse/entities/card"
)

// Score is an amount of points that keeps fractions. Its unit is what a drain
// of one point a second takes in one unit of game time, so drains are exact.
type Score int

// Point is one whole point.
const Point = Score(card.Second)

// Points returns the score rounded down.
func (s Score) Points() int { return int(s / Point) }

// Harm is a source of damage.
type Harm string

// The sources of damage.
const (
	HarmInvalid    Harm = "invalid"
	HarmCountdown  Harm = "countdown"
	HarmInactivity Harm = "inactivity"
)

// Delta is what a hook asks the round to do.
type Delta struct {
	Score  Score     // Added to the score, which stops at zero.
	Clock  card.Time // Added to the clock.
	Damage []Harm    // One point each, before scaling.
	Death  bool      // The round is lost outright.

	Changed      []card.Card // Each takes the place of the card with its ID.
	Remove       []card.ID   // These leave holes, or are replaced on the smallest board.
	RemoveRandom int         // So many more leave holes, once the board is refilled.
	Shuffle      bool

	Events []Event
}

// merge adds one effect's delta to a hook's. It also shows later effects the
// cards as this one would leave them, so that no two claim the same card.
func (d *Delta) merge(other *Delta, t *Table) {
	if len(other.Changed) > 0 || len(other.Remove) > 0 {
		t.Board = other.preview(t.Board)
	}
	d.Score += other.Score
	d.Clock += other.Clock
	d.Damage = append(d.Damage, other.Damage...)
	d.Death = d.Death || other.Death
	d.Changed = append(d.Changed, other.Changed...)
	d.Remove = append(d.Remove, other.Remove...)
	d.RemoveRandom += other.RemoveRandom
	d.Shuffle = d.Shuffle || other.Shuffle
	d.Events = append(d.Events, other.Events...)
}

// preview returns a copy of the board with the named cards changed or removed.
func (d *Delta) preview(board card.Board) card.Board {
	board = slices.Clone(board)
	for _, c := range d.Changed {
		board[board.Find(c.ID)] = c
	}
	for _, id := range d.Remove {
		board[board.Find(id)] = card.Card{}
	}
	return board
}

// change adds an altered card, and the event that reports it.
func (d *Delta) change(c card.Card, event Event) {
	event.Card = c.ID
	d.Changed, d.Events = append(d.Changed, c), append(d.Events, event)
}

// change returns a delta of just one altered card.
func change(c card.Card, event Event) (delta Delta) {
	delta.change(c, event)
	return delta
}

// EventKind names something that happened in a round.
type EventKind string

// What enemies make happen. Each comment names the [Event] fields in use.
const (
	CardBecameDud      EventKind = "card_became_dud"      // Card
	CardBecameFaceDown EventKind = "card_became_facedown" // Card
	CardFlipped        EventKind = "card_flipped"         // Card
	CardBecameTough    EventKind = "card_became_tough"    // Card
	AttributeChanged   EventKind = "attribute_changed"    // Card, Attribute
	CardRemoved        EventKind = "card_removed"         // Card; reported by the round as it removes it.
	PositionsShuffled  EventKind = "positions_shuffled"
	InactivityWarning  EventKind = "inactivity_warning" // Time left
	InactivityPenalty  EventKind = "inactivity_penalty" // Fatal
	CountdownPlaced    EventKind = "countdown_placed"   // Card, Time allowed
	CountdownWarning   EventKind = "countdown_warning"  // Card, Time left
	CountdownExpired   EventKind = "countdown_expired"  // Card
	BombPlaced         EventKind = "bomb_placed"        // Card, Time of the fuse
	BombExploded       EventKind = "bomb_exploded"      // Card
	TimeStolen         EventKind = "time_stolen"        // Time
)

// Event reports one thing that an effect did, for pictures and sound.
type Event struct {
	Kind      EventKind
	Card      card.ID
	Attribute card.Attribute
	Time      card.Time
	Fatal     bool
}
