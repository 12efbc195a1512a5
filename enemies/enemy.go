// Package enemies holds the opponents of the card game.
//
// An enemy is a [Row] of data: a few effects and a defeat goal. The rows of
// the game are in roster.json, and [ParseRow] reads one that an author has
// composed of the same parts. [Row.New] makes a fresh [Enemy] for one round.
//
// The round calls the enemy's hooks at fixed points and applies the [Delta]
// that each returns. A hook never changes the board, and the round knows no
// enemy by name.
//
// Texts are generated from the data. They mark key numbers with asterisks, as
// in "Each match steals *5 s*"; [Plain] takes the marks out.
package enemies

import (
	"math"
	"math/rand/v2"
	"slices"

	"trifuse/entities/card"
)

// never is a time further off than the end of any round.
const never card.Time = math.MaxInt32

// Table is what a hook may look at. Only the dice change.
type Table struct {
	Board      card.Board
	Attributes int // How many are in play.
	Selected   []card.ID
	Dice       *rand.Rand
}

// Enemy is one opponent in one round: its row, its effects' timers, and the
// parts of its goal that have been met.
type Enemy struct {
	row      Row
	memories []memory // One for each effect.
	latched  []bool   // One for each part of the goal.
	ended    bool
}

// New returns a fresh enemy, for one round.
func (r Row) New() *Enemy {
	return &Enemy{row: r, memories: make([]memory, len(r.effects)), latched: make([]bool, len(r.goals))}
}

// Row returns the data that the enemy was made from.
func (e *Enemy) Row() Row { return e.row }

// Clone returns a copy that plays on independently.
func (e *Enemy) Clone() *Enemy {
	return &Enemy{row: e.row, memories: slices.Clone(e.memories), latched: slices.Clone(e.latched), ended: e.ended}
}

// OnRoundStart is called once, after the opening deal.
func (e *Enemy) OnRoundStart(t Table) Delta { return e.each(t, effect.onRoundStart) }

// UntilDue returns how much game time can pass before an effect acts or warns.
func (e *Enemy) UntilDue(board card.Board) card.Time {
	due := never
	for i, effect := range e.row.tickers {
		if effect != nil {
			due = min(due, effect.untilDue(board, e.memories[i]))
		}
	}
	return due
}

// OnTick is called when dt of game time has passed and the board has aged by
// it. The round cuts longer spans at [Enemy.UntilDue], so that things happen
// in order and no remainder is lost.
func (e *Enemy) OnTick(t Table, dt card.Time) (total Delta) {
	for i, effect := range e.row.tickers {
		if effect != nil {
			delta := effect.onTick(turn{Table: t, memory: &e.memories[i]}, dt)
			total.merge(&delta, &t)
		}
	}
	return total
}

// OnValidMatch is called for each of the player's own matches, once its cards
// have left the board and before new ones are dealt.
func (e *Enemy) OnValidMatch(t Table) Delta { return e.each(t, effect.onValidMatch) }

// OnInvalidMatch is called for each wrong pick that no grace has saved.
func (e *Enemy) OnInvalidMatch(t Table) Delta { return e.each(t, effect.onInvalidMatch) }

// OnCardDraw is called for a card newly dealt to pos. The opening deal and
// repairs skip it.
func (e *Enemy) OnCardDraw(t Table, pos int) Delta {
	return e.each(t, func(f effect, t turn) Delta { return f.onCardDraw(t, t.Board[pos]) })
}

// OnCardRemove is called for each card that has left the board, however.
func (e *Enemy) OnCardRemove(t Table, gone card.Card) Delta {
	return e.each(t, func(f effect, t turn) Delta { return f.onCardRemove(t, gone) })
}

// OnRoundEnd is called once, before the last [Enemy.CheckDefeat]. It settles
// the goals that ask for something never to happen.
func (e *Enemy) OnRoundEnd() { e.ended = true }

// each gives one hook to every effect in turn, and merges what they return.
func (e *Enemy) each(t Table, hook func(effect, turn) Delta) (total Delta) {
	for i, effect := range e.row.effects {
		delta := hook(effect, turn{Table: t, memory: &e.memories[i]})
		total.merge(&delta, &t)
	}
	return total
}

// CheckDefeat reports whether the whole goal is met. A part that has once been
// met stays met, so the round calls this after every change to stats.
func (e *Enemy) CheckDefeat(stats *Stats) bool {
	for i, goal := range e.row.goals {
		if !e.latched[i] {
			progress := goal.progress(stats)
			e.latched[i] = progress.Met && (e.ended || !progress.AtRoundEnd)
		}
	}
	return !slices.Contains(e.latched, false)
}

// AppendProgress appends how far each part of the goal has come.
func (e *Enemy) AppendProgress(parts []Progress, stats *Stats) []Progress {
	for i, goal := range e.row.goals {
		p := goal.progress(stats)
		p.Have, p.Met = min(p.Have, p.Need), e.latched[i]
		if p.Met {
			p.Have, p.Failed = p.Need, false
		}
		parts = append(parts, p)
	}
	return parts
}

// Interface returns what the screen shows of the enemy's effects now. It
// allocates nothing.
func (e *Enemy) Interface() Interface {
	shown := Interface{Badges: e.row.badges}
	for i, effect := range e.row.effects {
		if idle, ok := effect.(inactivity); ok {
			if left := e.memories[i].Timer; shown.Inactivity.Limit == 0 || left < shown.Inactivity.Left {
				shown.Inactivity = InactivityBar{Left: left, Limit: idle.limit, Fatal: idle.fatal, Help: idle.help}
			}
		}
	}
	return shown
}
