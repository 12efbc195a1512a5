package enemies

import "trifuse/entities/card"

// effectKinds holds the reader of each kind of effect.
var effectKinds = map[string]func(*fields) effect{
	"dud":               readDud,
	"face_down":         readFaceDown,
	"tough":             readTough,
	"bomb":              readBomb,
	"countdown":         readCountdown,
	"inactivity":        readInactivity,
	"score_decay":       readScoreDecay,
	"timer_speed":       readTimerSpeed,
	"time_steal":        readTimeSteal,
	"remove_timed":      readRemoveTimed,
	"remove_on_match":   readRemoveOnMatch,
	"remove_on_invalid": readRemoveOnInvalid,
	"shift":             readShift,
	"shuffle":           readShuffle,
	"hints_off":         readHintsOff,
	"counter":           readCounter,
	"random_counters":   readRandomCounters,
	"damage_scale":      readDamageScale,
	"points_scale":      readPointsScale,
}

// effect is one thing that an enemy does. Its numbers never change; what it
// must remember during a round is in a memory of its own.
type effect interface {
	onRoundStart(t turn) Delta
	onValidMatch(t turn) Delta
	onInvalidMatch(t turn) Delta
	onCardDraw(t turn, drawn card.Card) Delta
	onCardRemove(t turn, gone card.Card) Delta
	modify(m *Modifiers)
	describe() Trait
}

// ticker is an effect that time acts on. Ticks come sixty times a second, so
// they go only to the effects that have these two hooks.
type ticker interface {
	untilDue(board card.Board, own memory) card.Time
	onTick(t turn, dt card.Time) Delta
}

// Trait is one line of an enemy's description, with its picture.
type Trait struct {
	Icon, Hue string
	Text      string
}

// Pictures that a trait shares with a badge.
const (
	iconDrain   = "plain-arrow"
	iconSpeed   = "fast-forward-button"
	iconSteal   = "hourglass"
	iconNoHints = "sight-disabled"
)

// memory is one effect's state in one round.
type memory struct {
	Timer card.Time `json:"timer,omitempty"` // Counts down.
	Card  card.ID   `json:"card,omitempty"`
}

// turn is one effect's view of one hook.
type turn struct {
	Table
	*memory
}

func (t turn) roll(pct int) bool { return t.Dice.IntN(100) < pct }

// plainCards draws up to count different cards that can take a mark.
func (t turn) plainCards(count int) []card.Card {
	free := t.Board.Where(card.Card.Plain)
	t.Dice.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	cards := make([]card.Card, min(count, len(free)))
	for i := range cards {
		cards[i] = t.Board[free[i]]
	}
	return cards
}

// noEffect supplies the hooks that an effect leaves alone.
type noEffect struct{}

func (noEffect) onRoundStart(turn) Delta            { return Delta{} }
func (noEffect) onValidMatch(turn) Delta            { return Delta{} }
func (noEffect) onInvalidMatch(turn) Delta          { return Delta{} }
func (noEffect) onCardDraw(turn, card.Card) Delta   { return Delta{} }
func (noEffect) onCardRemove(turn, card.Card) Delta { return Delta{} }
func (noEffect) modify(*Modifiers)                  {}

// periodic supplies the timer of an effect that acts at a fixed interval.
type periodic struct {
	noEffect
	interval card.Time
}

func readPeriodic(f *fields) periodic { return periodic{interval: f.seconds("interval_s", 1)} }

func (p periodic) onRoundStart(t turn) Delta { //nolint:unparam // The hook's signature is the interface's.
	t.Timer = p.interval
	return Delta{}
}

func (periodic) untilDue(_ card.Board, own memory) card.Time { return own.Timer }

// due runs the timer, and restarts it when it has run out.
func (p periodic) due(t turn, dt card.Time) bool {
	t.Timer -= dt
	if t.Timer > 0 {
		return false
	}
	t.Timer += p.interval
	return true
}

// warningTime is how long before a penalty the player is warned.
const warningTime = 5 * card.Second

// untilWarningOrEnd returns the time to the next moment of note on a timer.
func untilWarningOrEnd(left card.Time) card.Time {
	if left > warningTime {
		return left - warningTime
	}
	return left
}

// warns reports whether a timer that just ran down by dt crossed warningTime.
func warns(left, dt card.Time) bool { return left <= warningTime && left+dt > warningTime }
