package cards

import (
	"trifuse/enemies"
	"trifuse/entities/card"
)

// EventKind names something that happened in a round. The kinds declared in
// package enemies, such as [enemies.BombExploded], are passed on as well, with
// their card in [Event.Cards].
type EventKind = enemies.EventKind

// What happens in a round. Each comment names the [Event] fields in use.
const (
	CardDealt      EventKind = "card_dealt"      // Cards; its face is in the view, as a repair may still change it.
	CardSwapped    EventKind = "card_swapped"    // Cards: the old one, which a repair replaces.
	CardSelected   EventKind = "card_selected"   // Cards, Amount now selected
	CardDeselected EventKind = "card_deselected" // Cards

	Matched    EventKind = "match"       // Cards, Points, Coins, XP, Amount of the streak
	Invalid    EventKind = "invalid"     // Cards, Wrong
	GraceSpent EventKind = "grace_spent" // Cards, Wrong; Matched follows.
	ToughHit   EventKind = "tough_hit"   // Cards, Amount of health left; at 0 it is cleared.
	Damaged    EventKind = "damage"      // Amount, Harm

	// WeaponFired is a chance roll won: Weapon, Stat, From. What it achieves
	// follows as one of the events below, unless there was nothing to gain.
	WeaponFired   EventKind = "weapon_fired"
	CardDestroyed EventKind = "card_destroyed" // Cards, Stat, From, Points, Coins
	CardIgnited   EventKind = "card_ignited"   // Cards, From
	LaserSwept    EventKind = "laser_swept"    // From, Column; CardDestroyed follows for each card hit.
	Echoed        EventKind = "echo"           // Cards, Points, Coins, XP
	BoardGrew     EventKind = "board_grew"     // Amount of positions now
	TimeGained    EventKind = "time_gained"    // Time
	Healed        EventKind = "healed"         // Amount
	GraceGained   EventKind = "grace_gained"   // Amount
	HintGained    EventKind = "hint_gained"    // Amount
	CoinGained    EventKind = "coin_gained"    // Coins
	XPGained      EventKind = "xp_gained"      // XP
	AutoHint      EventKind = "auto_hint"      // Cards

	HintShown     EventKind = "hint"           // Cards
	LevelReached  EventKind = "level_reached"  // Amount
	TargetReached EventKind = "target_reached" // Again, if a drain had taken the score back under.
	GoalMet       EventKind = "goal_met"
	GoalFailed    EventKind = "goal_failed"
	RoundWon      EventKind = "round_won"
	RoundLost     EventKind = "round_lost"
)

// Placed is a card as it was, and where it lay, when an event happened.
type Placed struct {
	card.Card
	Pos int
}

// Event reports one thing that happened, for pictures and sound.
type Event struct {
	Kind  EventKind
	Tick  int
	Cards []Placed // For PositionsShuffled, every card before it moved.

	Points, Coins, XP int
	Amount            int
	Time              card.Time

	Wrong     []card.Attribute
	Attribute card.Attribute
	Harm      enemies.Harm
	Fatal     bool

	Weapon string // The ID of one that the player holds.
	Stat   enemies.Stat
	From   int  // The position that a weapon strikes from, or -1.
	Column bool // The laser runs down From's column, not along its row.
}

// Trio returns the faces of an event about three cards, which can explain
// why they are or are not a set.
func (e Event) Trio() (trio card.Trio) {
	for i, placed := range e.Cards[:min(len(e.Cards), len(trio))] {
		trio[i] = placed.Face
	}
	return trio
}

// TakeEvents returns what has happened since it was last called.
func (r *Round) TakeEvents() []Event {
	events := r.events
	r.events = nil
	return events
}

// DropEvents forgets what has happened, at no cost to those who do not watch.
func (r *Round) DropEvents() { r.events = r.events[:0] }

// emit records an event about the cards at some positions.
func (r *Round) emit(e Event, positions ...int) {
	e.Tick = r.Ticks()
	for _, pos := range positions {
		e.Cards = append(e.Cards, Placed{Card: r.board[pos], Pos: pos})
	}
	if r.events == nil {
		const typicalMatch = 12
		r.events = make([]Event, 0, typicalMatch)
	}
	r.events = append(r.events, e)
}
