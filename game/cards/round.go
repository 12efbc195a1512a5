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
	tally enemies.Tally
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
	c.board, c.deck = slices.Clone(r.board), slices.Clone(r.deck)
	c.state.Selected, c.state.Hinted = slices.Clone(r.state.Selected), slices.Clone(r.state.Hinted)
	c.state.Flashed = slices.Clone(r.state.Flashed)
	c.tally.MatchTimes, c.tally.ToughCleared = slices.Clone(r.tally.MatchTimes), slices.Clone(r.tally.ToughCleared)
	return &c
}

// Over reports whether the round has ended.
func (r *Round) Over() bool { return r.state.Ending != "" }

// Ticks returns how many ticks have been played. At the enemy's speed of s
// percent, a tick is s units of game time.
func (r *Round) Ticks() int { return (int(r.state.Elapsed) + r.mods.Speed - 1) / r.mods.Speed }

// Tick lets some ticks of real time pass. One long call does exactly what many
// short ones do. With nothing due it allocates nothing.
func (r *Round) Tick(ticks int) {
	left := card.Time(min(ticks, maxAmount) * r.mods.Speed)
	for left > 0 && !r.Over() {
		step := min(left, r.untilDue())
		r.advance(step)
		left -= step
	}
}

// TicksUntilDue returns the first tick from now on which anything but the
// running of timers and drains can happen.
func (r *Round) TicksUntilDue() int { return max(1, (int(r.untilDue())+r.mods.Speed-1)/r.mods.Speed) }

func (r *Round) untilDue() card.Time {
	due := r.enemy.UntilDue(r.board)
	if !r.terms.Untimed {
		due = min(due, r.state.Clock)
	}
	if r.autoHints() {
		due = min(due, r.state.AutoHintIn)
	}
	for i := range r.board {
		if r.board[i].Burning {
			due = min(due, r.board[i].BurnLeft)
		}
	}
	return due
}

// advance passes a stretch of game time in which nothing is due before its end.
func (r *Round) advance(dt card.Time) {
	r.state.Elapsed += dt
	if !r.terms.Untimed {
		r.state.Clock -= dt
	}
	r.board.Age(dt)
	delta := r.enemy.OnTick(r.table(), dt)
	if r.state.Clock == 0 {
		// The round's end wins ties: only the drain up to it still counts.
		delta = enemies.Delta{Score: delta.Score}
	}
	reported := len(r.events)
	r.apply(delta)
	if r.alive() && r.state.Clock > 0 {
		r.burnOut()
	}
	if len(r.events) > reported || r.pending.removeRandom > 0 || r.state.Clock == 0 {
		r.settle()
	}
	r.runAutoHint(dt)
}

func (r *Round) alive() bool { return r.state.Health > 0 }

func (r *Round) table() enemies.Table {
	return enemies.Table{Board: r.board, Attributes: r.terms.Attributes, Selected: r.state.Selected, Dice: r.dice.Rand}
}

// apply carries out what an enemy's hook returned. Whatever moves cards off
// the board, or about it, waits for settle.
func (r *Round) apply(delta enemies.Delta) {
	score := max(0, r.state.Score+delta.Score)
	r.state.Drained += max(0, r.state.Score-score)
	r.state.Score = score
	if delta.Clock != 0 && !r.terms.Untimed {
		clock := min(max(0, r.state.Clock+delta.Clock), r.terms.Clock)
		r.state.Stolen += max(0, r.state.Clock-clock)
		r.state.Clock = clock
	}
	for _, changed := range delta.Changed {
		r.board[r.board.Find(changed.ID)] = changed
		if !changed.Dud {
			r.takeFromDeck(changed.Face)
		}
	}
	for _, e := range delta.Events {
		r.emit(Event{Kind: e.Kind, Attribute: e.Attribute, Time: e.Time, Fatal: e.Fatal}, r.concerned(e)...)
	}
	r.pending.remove = append(r.pending.remove, delta.Remove...)
	r.pending.removeRandom += delta.RemoveRandom
	r.pending.shuffle = r.pending.shuffle || delta.Shuffle
	if delta.Death {
		r.tally.Damage += r.state.Health
		r.state.Health, r.pending.death = 0, true
	}
	for _, harm := range delta.Damage {
		r.hurt(harm)
	}
}

// concerned returns the positions of the cards that an enemy's event is about.
func (r *Round) concerned(e enemies.Event) []int {
	return r.board.Where(func(c card.Card) bool { return c.ID == e.Card || e.Kind == enemies.PositionsShuffled })
}

// hurt deals one point of damage, scaled.
func (r *Round) hurt(harm enemies.Harm) {
	if !r.alive() {
		return
	}
	damage := max(1, (r.mods.Damage+50)/100)
	r.state.Health = max(0, r.state.Health-damage)
	r.tally.Damage += damage
	switch harm {
	case enemies.HarmInvalid:
		r.state.PickDamage += damage
	case enemies.HarmCountdown:
		r.state.TimedDamage += damage
	case enemies.HarmInactivity: // What is left of the tally's damage.
	}
	r.emit(Event{Kind: Damaged, Amount: damage, Harm: harm})
	if r.alive() {
		r.setOff(onDamage, volley{})
	}
}

// settle brings the board back into order after any change, then judges the
// goal and the round.
func (r *Round) settle() {
	r.refill()
	r.removeCards()
	if r.pending.shuffle {
		r.shuffle()
	}
	r.repair()
	r.dropStalePicks()
	for range r.pending.toughCleared {
		r.tally.ToughCleared = append(r.tally.ToughCleared, enemies.ToughClear{Clock: r.state.Clock, Removed: r.tally.Removed})
	}
	death := r.pending.death
	r.pending = pending{dealtAfter: r.state.LastID}

	r.judgeGoal()
	switch {
	case death:
		r.end(Caught)
	case !r.alive():
		r.end(OutOfHealth)
	case r.state.Clock == 0:
		r.end(OutOfTime)
	case r.terms.EndAtTarget && r.targetMet():
		r.end(Finished)
	}
}

func (r *Round) targetMet() bool { return r.state.Score.Points() >= r.terms.Target }

func (r *Round) stats() *enemies.Stats {
	return &enemies.Stats{Tally: r.tally, Standing: enemies.Standing{
		Score: r.state.Score.Points(), Target: r.terms.Target, Clock: r.state.Clock,
		Cards: r.board.Count(), Hints: r.state.Hints, Graces: r.state.Graces,
	}}
}

func (r *Round) goalFailed() bool {
	return slices.ContainsFunc(r.goals, func(p enemies.Progress) bool { return p.Failed })
}

func (r *Round) judgeGoal() {
	stats, hadFailed := r.stats(), r.goalFailed()
	if r.enemy.CheckDefeat(stats) && !r.state.GoalMet {
		r.state.GoalMet = true
		r.emit(Event{Kind: GoalMet})
	}
	r.goals = r.enemy.Progress(stats)
	if r.goalFailed() && !hadFailed {
		r.emit(Event{Kind: GoalFailed})
	}
}

func (r *Round) end(how Ending) {
	r.state.Ending = how
	r.state.Selected, r.state.Hinted, r.state.Flashed, r.state.FlashLeft = nil, nil, nil, 0
	r.enemy.OnRoundEnd()
	r.judgeGoal()
	if r.won() {
		r.emit(Event{Kind: RoundWon})
	} else {
		r.emit(Event{Kind: RoundLost})
	}
}

func (r *Round) won() bool {
	return (r.state.Ending == OutOfTime || r.state.Ending == Finished) && r.targetMet()
}
