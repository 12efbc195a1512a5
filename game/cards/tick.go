package cards

import (
	"trifuse/enemies"
	"trifuse/entities/card"
)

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
	reported, points := len(r.events), r.state.Score.Points()
	r.apply(delta)
	if r.alive() && r.state.Clock > 0 {
		r.burnOut()
	}
	if len(r.events) > reported || r.pending.removeRandom > 0 || r.state.Clock == 0 {
		r.settle()
	} else if r.state.Score.Points() != points {
		r.showProgress()
	}
	r.runAutoHint(dt)
}
