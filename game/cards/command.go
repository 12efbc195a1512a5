package cards

import (
	"errors"
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// Action is a kind of [Command].
type Action uint8

// What a player can do in a round.
const (
	Pick    Action = iota + 1 // Select or deselect the card at Pos. The third pick submits.
	Clear                     // Deselect everything.
	Hint                      // Spend a hint.
	Finish                    // End the round early, with the target met.
	Concede                   // Give the round up.
)

// Command is one move by the player. It takes no time.
type Command struct {
	Action Action
	Pos    int // Counted from 0 down each column.
}

// Do carries out a command. A command that is refused changes nothing, and its
// error can be shown to the player.
func (r *Round) Do(c Command) error {
	if r.Over() {
		return errors.New("the round is over")
	}
	switch c.Action {
	case Pick:
		return r.pick(c.Pos)
	case Clear:
		r.deselect(func(card.ID) bool { return true })
	case Hint:
		return r.hint()
	case Finish:
		if !r.targetMet() {
			return errors.New("the target is not met yet")
		}
		r.end(Finished)
	case Concede:
		r.end(Conceded)
	default:
		return fmt.Errorf("unknown action %d", c.Action)
	}
	return nil
}

// CheckPick returns why the card at a position cannot be picked, or nil.
func (r *Round) CheckPick(pos int) error {
	switch {
	case pos < 0 || pos >= len(r.board):
		return fmt.Errorf("there is no position %d: the board has 1 to %d", pos+1, len(r.board))
	case r.board[pos].Hole():
		return fmt.Errorf("position %d is a hole", pos+1)
	case r.board[pos].Dud:
		return fmt.Errorf("card %d is a dud", pos+1)
	case r.board[pos].FaceDown:
		return fmt.Errorf("card %d is face down", pos+1)
	default:
		return nil
	}
}

func (r *Round) pick(pos int) error {
	if err := r.CheckPick(pos); err != nil {
		return err
	}
	id := r.board[pos].ID
	if slices.Contains(r.state.Selected, id) {
		r.deselect(func(selected card.ID) bool { return selected == id })
		return nil
	}
	r.state.Selected = append(r.state.Selected, id)
	r.emit(Event{Kind: CardSelected, Amount: len(r.state.Selected)}, pos)
	if len(r.state.Selected) == len(card.Trio{}) {
		at := [3]int(r.positions(r.state.Selected))
		r.state.Selected = nil
		r.submit(at)
	}
	return nil
}

func (r *Round) deselect(which func(card.ID) bool) {
	for _, id := range r.state.Selected {
		if which(id) {
			r.emit(Event{Kind: CardDeselected}, r.board.Find(id))
		}
	}
	r.state.Selected = slices.DeleteFunc(r.state.Selected, which)
}

func (r *Round) positions(ids []card.ID) []int {
	positions := make([]int, len(ids))
	for i, id := range ids {
		positions[i] = r.board.Find(id)
	}
	return positions
}

func (r *Round) submit(at [3]int) {
	switch wrong := r.board.Trio(at).Wrong(); {
	case len(wrong) == 0:
		r.match(at, false)
	case len(wrong) == 1 && r.state.Graces > 0:
		r.state.Graces--
		r.emit(Event{Kind: GraceSpent, Wrong: wrong}, at[:]...)
		r.match(at, true)
	default:
		r.miss(at, wrong)
	}
	r.settle()
}

func (r *Round) match(at [3]int, graced bool) {
	cards := [3]card.Card{r.board[at[0]], r.board[at[1]], r.board[at[2]]}
	r.stats.AddMatch(cards, r.terms.Attributes, r.state.Elapsed)
	r.state.Hinted, r.state.Flashed, r.state.FlashLeft = nil, nil, 0
	r.state.AutoHintIn = r.terms.AutoHintWait

	r.collect(Event{Kind: Matched, Amount: r.stats.Streak}, at)
	fired := volley{origin: at[:]}
	if graced {
		r.setOff(onGraceSpent, fired)
	}
	r.rollWeapons(fired)
	r.apply(r.enemy.OnValidMatch(r.table()))
}

// collect pays for a set and takes its cards off the board, but for tough ones
// that have health to spare.
func (r *Round) collect(e Event, at [3]int) {
	e.Points, e.Coins, e.XP = len(at)*r.terms.CardPoints, len(at)*r.terms.CardCoins, len(at)*r.terms.CardXP
	r.pay(e, at[:]...)
	for _, pos := range at {
		if r.dice.roll(r.terms.CardHintChance) {
			r.gain(HintGained, &r.state.Hints, r.terms.MaxHints)
		}
		if c := &r.board[pos]; c.Mark == card.Tough {
			c.Health--
			r.emit(Event{Kind: ToughHit, Amount: c.Health}, pos)
			if c.Health > 0 {
				continue
			}
			r.pending.toughCleared++
		}
		r.vacate(pos)
	}
}

// pay grants the points, coins and XP in an event, and reports it with the
// points scaled.
func (r *Round) pay(e Event, positions ...int) {
	level, hadTarget := levelOf(r.player.XP+r.state.XP).Number, r.targetMet()
	earned := enemies.Score(e.Points*r.mods.Points) * enemies.Point / 100
	e.Points = earned.Points()
	r.state.Score = min(r.state.Score+earned, maxAmount*enemies.Point)
	r.state.Coins += e.Coins
	r.state.XP += e.XP
	r.emit(e, positions...)
	if reached := levelOf(r.player.XP + r.state.XP).Number; reached > level {
		r.emit(Event{Kind: LevelReached, Amount: reached})
	}
	if r.targetMet() && !hadTarget {
		r.emit(Event{Kind: TargetReached})
	}
}

// gain adds one to a stock that is not full.
func (r *Round) gain(kind EventKind, stock *int, capacity int) {
	if *stock < capacity {
		*stock++
		r.emit(Event{Kind: kind, Amount: 1})
	}
}

func (r *Round) miss(at [3]int, wrong []card.Attribute) {
	r.stats.AddInvalid()
	for _, attribute := range wrong {
		r.state.WrongAttribute[attribute]++
	}
	r.emit(Event{Kind: Invalid, Wrong: wrong}, at[:]...)
	if r.terms.Forgiving {
		return
	}
	for _, pos := range at {
		if !r.board[pos].Marked() {
			r.vacate(pos)
		}
	}
	r.hurt(enemies.HarmInvalid)
	r.apply(r.enemy.OnInvalidMatch(r.table()))
}
