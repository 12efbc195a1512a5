// Package cards holds the rules of the card game: one [Round] of matching sets
// against an enemy, and the [Run] that strings rounds, weapons and shops together.
//
// A round changes only in [Round.Do] and [Round.Tick], and reports what
// happened as events. The same seed and commands give the same round on every
// platform, so people, bots, scripts and replays all play through them. The
// package never draws, plays sound, or reads a device or the time of day.
//
// Texts mark key numbers with asterisks, as those of package enemies do.
package cards

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// TicksPerSecond is how many ticks make one second of real time.
const TicksPerSecond = 60

// Round is one round against one enemy.
type Round struct {
	terms  terms
	player Player // As the round began; for display.
	enemy  *enemies.Enemy
	mods   enemies.Modifiers

	state state
	board card.Board
	deck  []card.Face
	stats enemies.Stats // Its Standing is only as fresh as updateStanding.
	dice  dice

	goals   []enemies.Progress
	events  []Event
	pending pending
}

// state is the plain numbers of a round in play.
type state struct {
	Ending  Ending        `json:"ending,omitempty"`
	Elapsed card.Time     `json:"elapsed"`
	Clock   card.Time     `json:"clock"`
	Score   enemies.Score `json:"score"`
	Health  int           `json:"health"`
	Graces  int           `json:"graces"`
	Hints   int           `json:"hints"`
	Coins   int           `json:"coins"` // Earned in this round, as is XP.
	XP      int           `json:"xp"`
	GoalMet bool          `json:"goal_met,omitempty"`

	LastID   card.ID   `json:"last_id"`
	Selected []card.ID `json:"selected,omitempty"`
	Hinted   []card.ID `json:"hinted,omitempty"`
	Flashed  []card.ID `json:"flashed,omitempty"`

	FlashLeft  card.Time `json:"flash_left,omitempty"`
	AutoHintIn card.Time `json:"auto_hint_in"`
	TimeGained card.Time `json:"time_gained,omitempty"`

	// Kept to tell the player what went wrong.
	Drained        enemies.Score           `json:"drained,omitempty"`
	Stolen         card.Time               `json:"stolen,omitempty"`
	PickDamage     int                     `json:"pick_damage,omitempty"`
	TimedDamage    int                     `json:"countdown_damage,omitempty"`
	WrongAttribute [card.MaxAttributes]int `json:"wrong_by_attribute"`
}

// pending is what a command or a moment of time has left for settle to do. It
// is empty between calls.
type pending struct {
	vacant       []int   // Positions to refill.
	dealtAfter   card.ID // Cards with greater IDs were just dealt.
	remove       []card.ID
	removeRandom int
	shuffle      bool
	toughCleared int
	death        bool
}

// NewRound deals a round. Its first events are the deal and the enemy's opening.
func NewRound(setup Setup) (*Round, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	if setup.Enemy.IsDummy() {
		setup.Enemy = enemies.Dummy()
	}
	r := &Round{player: setup.Player, dice: newDice(setup.Seed, roundStream)}
	row := setup.Enemy.Drawn(r.dice.Rand)
	kit := setup.Player.Kit()
	r.enemy, r.mods = row.New(), row.Modifiers()
	r.terms = setup.terms(kit, r.mods.Counters)
	r.state = state{
		Clock: r.terms.Clock, Health: kit.MaxHealth, AutoHintIn: r.terms.AutoHintWait,
		Graces:  min(max(setup.Player.Graces, kit.bonus.openingGraces), kit.MaxGraces),
		Hints:   min(max(setup.Player.Hints, 0), kit.MaxHints),
		GoalMet: row.IsDummy(),
	}
	r.open(setup.Opening, setup.boardSize(kit))
	r.apply(r.enemy.OnRoundStart(r.table()))
	r.settle()
	return r, nil
}

// Clone returns a copy that plays on independently, with no events waiting.
func (r *Round) Clone() *Round {
	c := *r
	c.enemy, c.dice, c.events = r.enemy.Clone(), r.dice.clone(), nil
	c.board, c.deck, c.goals = slices.Clone(r.board), slices.Clone(r.deck), slices.Clone(r.goals)
	c.state.Selected, c.state.Hinted = slices.Clone(r.state.Selected), slices.Clone(r.state.Hinted)
	c.state.Flashed = slices.Clone(r.state.Flashed)
	c.stats.MatchTimes, c.stats.ToughCleared = slices.Clone(r.stats.MatchTimes), slices.Clone(r.stats.ToughCleared)
	return &c
}

// Over reports whether the round has ended.
func (r *Round) Over() bool { return r.state.Ending != "" }

// Ticks returns how many ticks have been played. At the enemy's speed of s
// percent, a tick is s units of game time.
func (r *Round) Ticks() int { return (int(r.state.Elapsed) + r.mods.Speed - 1) / r.mods.Speed }
