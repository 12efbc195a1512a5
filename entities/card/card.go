package card

import "strconv"

// Time is a span of game time, in 6000ths of a second. One tick of the 60 Hz
// loop is 100 units at normal speed, so any whole percentage of it is exact.
type Time int

// Second is one second of game time.
const Second Time = 6000

// Seconds returns the span in seconds, for display.
func (t Time) Seconds() float64 { return float64(t) / float64(Second) }

// Ceil returns the span in whole seconds, rounded up as a countdown shows it.
func (t Time) Ceil() int { return int((t + Second - 1) / Second) }

// String returns the span as in "7.5 s".
func (t Time) String() string {
	return strconv.FormatFloat(float64(t*100/Second)/100, 'f', -1, 64) + " s"
}

// ID tells a card from all others dealt in its round, wherever it moves and
// however it changes. IDs count from 1.
type ID int

// Mark is a threat that an enemy puts on a card. A card has one at most.
type Mark uint8

// The marks, from least to most urgent.
const (
	Unmarked  Mark = iota
	Tough          // Stays until it has been matched Health times.
	Bomb           // Leaves a hole when its Timer runs out.
	Countdown      // Deals damage when its Timer runs out.
)

func (m Mark) String() string {
	return [...]string{Unmarked: "", Tough: "tough", Bomb: "bomb", Countdown: "countdown"}[m]
}

// Card is one card on the board. The zero Card is a hole.
type Card struct {
	ID   ID
	Face Face // Has no meaning on a dud.

	Dud      bool
	FaceDown bool
	Revealed bool // Was face-down earlier.

	Mark              Mark
	Health, MaxHealth int  // Of a tough card: the matches it still takes, and took at first.
	Timer, TimeLimit  Time // Of a bomb or countdown: the time left, and at first.

	Burning  bool
	BurnLeft Time
}

// Hole reports whether there is no card here.
func (c Card) Hole() bool { return c.ID == 0 }

// Selectable reports whether the player can pick the card.
func (c Card) Selectable() bool { return !c.Hole() && !c.Dud && !c.FaceDown }

// Marked reports whether the card is a countdown, a bomb or tough.
func (c Card) Marked() bool { return c.Mark != Unmarked }

// Plain reports whether the card is selectable and unmarked.
func (c Card) Plain() bool { return c.Selectable() && !c.Marked() }

// WithTimer returns the card as a [Bomb] or [Countdown]. Weapons spare marked
// cards, so it stops burning.
func (c Card) WithTimer(mark Mark, limit Time) Card {
	return Card{ID: c.ID, Face: c.Face, Revealed: c.Revealed, Mark: mark, Timer: limit, TimeLimit: limit}
}

// WithHealth returns the card made [Tough].
func (c Card) WithHealth(health int) Card {
	return Card{ID: c.ID, Face: c.Face, Revealed: c.Revealed, Mark: Tough, Health: health, MaxHealth: health}
}

// WithoutMark returns the card with its mark cleared.
func (c Card) WithoutMark() Card { return Card{ID: c.ID, Face: c.Face, Revealed: c.Revealed} }

// TurnedUp returns a face-down card revealed.
func (c Card) TurnedUp() Card {
	c.FaceDown, c.Revealed = false, true
	return c
}

// moreUrgent orders marked cards. Ties go to the older card, so that moving
// cards about never changes which is the most urgent.
func (c Card) moreUrgent(other Card) bool {
	wear, otherWear := c.MaxHealth-c.Health, other.MaxHealth-other.Health
	switch {
	case c.Mark != other.Mark:
		return c.Mark > other.Mark
	case c.Timer != other.Timer:
		return c.Timer < other.Timer
	case wear != otherWear:
		return wear > otherWear
	default:
		return c.ID < other.ID
	}
}
