package cards

import (
	"errors"
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

var (
	errHintsOff  = errors.New("this enemy blocks hints")
	errNoHints   = errors.New("you have no hints")
	errHintShown = errors.New("a hint is already showing")
)

func (r *Round) checkHint() error {
	switch {
	case r.mods.HintsOff:
		return errHintsOff
	case len(r.state.Hinted) > 0:
		return errHintShown
	case r.state.Hints == 0 && !r.terms.Forgiving:
		return errNoHints
	default:
		return nil
	}
}

func (r *Round) hint() error {
	if err := r.checkHint(); err != nil {
		return err
	}
	if !r.terms.Forgiving {
		r.state.Hints--
	}
	r.showHint()
	return nil
}

// showHint highlights one set, until the next match.
func (r *Round) showHint() {
	set, _ := r.board.Solution() // Repair sees to it that there is one.
	r.state.Hinted = []card.ID{r.board[set[0]].ID, r.board[set[1]].ID, r.board[set[2]].ID}
	r.emit(Event{Kind: HintShown}, set[:]...)
}

// dropStalePicks forgets cards that have left the board. A hint whose set has
// been broken moves to another, so that it is never wasted.
func (r *Round) dropStalePicks() {
	gone := func(id card.ID) bool { return r.board.Find(id) < 0 }
	r.state.Selected = slices.DeleteFunc(r.state.Selected, gone)
	r.state.Flashed = slices.DeleteFunc(r.state.Flashed, gone)
	if hinted := r.state.Hinted; len(hinted) > 0 {
		if slices.ContainsFunc(hinted, gone) || len(r.board.Trio([3]int(r.positions(hinted))).Wrong()) > 0 {
			r.showHint()
		}
	}
}

func (r *Round) autoHints() bool {
	return r.terms.Chances[enemies.StatAutoHint] > 0 && !r.mods.AutoHintsOff
}

func (r *Round) runAutoHint(dt card.Time) {
	if !r.autoHints() {
		return
	}
	if r.state.FlashLeft = max(0, r.state.FlashLeft-dt); r.state.FlashLeft == 0 {
		r.state.Flashed = nil
	}
	if r.state.AutoHintIn -= dt; r.state.AutoHintIn > 0 || r.Over() {
		return
	}
	r.state.AutoHintIn = r.terms.AutoHintEvery
	r.state.Flashed = nil
	r.rollStat(enemies.StatAutoHint, -1, volley{})
	r.settle()
}

// flash lights up one more card of a set for a moment.
func (r *Round) flash() {
	set, _ := r.board.Solution()
	pos := r.dice.pick(slices.DeleteFunc(set[:], func(pos int) bool { return slices.Contains(r.state.Flashed, r.board[pos].ID) }))
	if pos >= 0 {
		r.state.Flashed, r.state.FlashLeft = append(r.state.Flashed, r.board[pos].ID), r.terms.FlashTime
		r.emit(Event{Kind: AutoHint}, pos)
	}
}
