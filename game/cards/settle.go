package cards

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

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
		r.stats.Damage += r.state.Health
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
	r.stats.Damage += damage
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
		r.stats.ToughCleared = append(r.stats.ToughCleared, enemies.ToughClear{Clock: r.state.Clock, Removed: r.stats.Removed})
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

func (r *Round) updateStanding() {
	r.stats.Standing = enemies.Standing{
		Score: r.state.Score.Points(), Target: r.terms.Target, Clock: r.state.Clock,
		Cards: r.board.Count(), Hints: r.state.Hints, Graces: r.state.Graces,
	}
}

// showProgress brings the goal's progress up to date, in place.
func (r *Round) showProgress() {
	r.updateStanding()
	r.goals = r.enemy.AppendProgress(r.goals[:0], &r.stats)
}

func (r *Round) goalFailed() bool {
	return slices.ContainsFunc(r.goals, func(p enemies.Progress) bool { return p.Failed })
}

func (r *Round) judgeGoal() {
	hadFailed := r.goalFailed()
	r.updateStanding()
	if r.enemy.CheckDefeat(&r.stats) && !r.state.GoalMet {
		r.state.GoalMet = true
		r.emit(Event{Kind: GoalMet})
	}
	r.showProgress()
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
