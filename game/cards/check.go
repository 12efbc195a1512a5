package cards

import (
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

const (
	maxCopies  = 1_000_000
	maxCombos  = 100
	maxElapsed = maxAmount * card.Second
)

// checker keeps the first impossible value found in a snapshot.
type checker struct{ err error }

func (c *checker) require(ok bool, format string, args ...any) {
	if !ok && c.err == nil {
		c.err = fmt.Errorf("impossible value: "+format, args...)
	}
}

func within[T ~int | ~uint8](c *checker, what string, value, least, most T) {
	if value < least || value > most {
		c.require(false, "%s is %d, not from %d to %d", what, int(value), int(least), int(most))
	}
}

// counts checks numbers that only need to be sane.
func (c *checker) counts(what string, values ...int) {
	for _, value := range values {
		within(c, what, value, 0, maxAmount)
	}
}

func (s *storedRound) check() error {
	var c checker
	c.require(s.Enemy != nil, "there is no enemy")
	s.Terms.check(&c)
	if c.err != nil {
		return c.err // The rest is measured against these.
	}
	s.checkState(&c)
	s.checkTally(&c)
	s.checkBoard(&c)
	if c.err == nil {
		s.checkPicks(&c)
	}
	return c.err
}

func (t *terms) check(c *checker) {
	within(c, "attributes", t.Attributes, card.MinAttributes, card.MaxAttributes)
	within(c, "target", t.Target, 1, maxAmount)
	within(c, "full clock", t.Clock, 1, maxClock)
	within(c, "maximum health", t.MaxHealth, 1, maxAmount)
	c.counts("a capacity", t.MaxGraces, t.MaxHints)
	for _, pay := range []int{t.CardPoints, t.CardCoins, t.CardXP, t.LaserPoints} {
		within(c, "a card's pay", pay, 0, 10_000)
	}
	for _, chance := range append(t.Chances[:], t.CardHintChance, t.ChainChance, t.SpreadChance) {
		within(c, "a chance", chance, 0, 100)
	}
	within(c, "the longest chain", t.ChainCards, 1, card.MaxCards)
	for _, span := range []card.Time{t.BurnTime, t.TimeGain, t.AutoHintWait, t.AutoHintEvery, t.FlashTime} {
		within(c, "a weapon's time", span, card.Second/2, maxClock)
	}
	within(c, "the number of legendaries", len(t.Combos), 0, maxCombos)
	for _, combo := range t.Combos {
		within(c, "a legendary's chance", combo.Chance, 0, 100)
		c.require(slices.ContainsFunc(singles, func(w Weapon) bool { return w.combo.When == combo.When && w.combo.Fires == combo.Fires }),
			"no legendary fires stat %d on %.40q", uint8(combo.Fires), combo.When)
	}
}

func (s *storedRound) checkState(c *checker) {
	state, t := &s.State, &s.Terms
	c.require(state.Ending == "" || slices.Contains(endings, state.Ending), "ending %.40q", state.Ending)
	c.require(state.Ending != "" || (state.Health > 0 && state.Clock > 0), "a round with no health or time left is still on")
	within(c, "elapsed time", state.Elapsed, 0, maxElapsed)
	within(c, "clock", state.Clock, 0, t.Clock)
	within(c, "time gained", state.TimeGained, 0, t.Clock)
	within(c, "time stolen", state.Stolen, 0, 2*t.Clock)
	within(c, "score", state.Score, 0, maxAmount*enemies.Point)
	within(c, "drained score", state.Drained, 0, maxAmount*enemies.Point)
	within(c, "health", state.Health, 0, t.MaxHealth)
	within(c, "graces", state.Graces, 0, t.MaxGraces)
	within(c, "hints", state.Hints, 0, t.MaxHints)
	within(c, "auto-hint timer", state.AutoHintIn, 0, max(t.AutoHintWait, t.AutoHintEvery))
	within(c, "flash timer", state.FlashLeft, 0, t.FlashTime)
	c.counts("coins or XP", state.Coins, state.XP)
	c.counts("the last card's ID", int(state.LastID))
	c.counts("damage", state.PickDamage, state.TimedDamage)
	c.counts("wrong picks", state.WrongAttribute[:]...)
}

func (s *storedRound) checkTally(c *checker) {
	t := &s.Tally
	c.counts("a statistic", t.Streak, t.BestStreak, t.Invalid, t.GracesSpent, t.Damage, t.AllDifferent, t.WithSquiggle,
		t.Bombs, t.Countdowns, t.Revealed, t.Removed)
	c.counts("a weapon's triggers", t.Triggers[:]...)
	for a := range card.MaxAttributes {
		c.counts("a statistic", append(t.SetsOf[a][:], t.CardsOf[a][:]...)...)
	}
	previous := card.Time(0)
	for _, at := range t.MatchTimes {
		within(c, "the time of a match", at, previous, s.State.Elapsed)
		previous = at
	}
}

func (s *storedRound) checkBoard(c *checker) {
	within(c, "the number of positions", len(s.Board), card.MinCards, card.MaxCards)
	if c.err != nil {
		return
	}
	board, deckSize := s.board(), card.DeckSize(s.Terms.Attributes)
	within(c, "the number of cards", board.Count(), card.MinCards, card.MaxCards)
	for pos, one := range board {
		if one.Hole() {
			c.require(one == card.Card{}, "the hole at position %d has a state", pos+1)
			continue
		}
		within(c, "a card's ID", one.ID, 1, s.State.LastID)
		within(c, "a card's face", int(one.Face), 0, deckSize-1)
		c.require(board.Find(one.ID) == pos && (one.Dud || board.FindFace(one.Face) == pos), "card %d is on the board twice", pos+1)
		c.require(consistent(one), "card %d has states that do not go together", pos+1)
	}
	for i, face := range s.Deck {
		within(c, "a face in the deck", face, 0, deckSize-1)
		c.require(board.FindFace(card.Face(face)) < 0 && slices.Index(s.Deck, face) == i, "face %d is in play twice", face)
		if c.err != nil {
			return
		}
	}
	if c.err == nil {
		_, solvable := board.Solution()
		c.require(solvable, "the board holds no set")
	}
}

// consistent reports whether play could have left a card in this state.
func consistent(c card.Card) bool {
	switch c.Mark {
	case card.Unmarked:
		bare := card.Card{ID: c.ID, Face: c.Face, Dud: c.Dud, FaceDown: c.FaceDown && !c.Dud, Revealed: c.Revealed, Burning: c.Burning}
		if c.Burning {
			bare.BurnLeft = min(max(c.BurnLeft, 0), maxClock)
		}
		return c == bare
	case card.Tough:
		fresh := c.WithHealth(c.MaxHealth)
		fresh.Health = c.Health
		return c == fresh && c.Health >= 1 && c.Health <= c.MaxHealth && c.MaxHealth <= 9
	case card.Bomb, card.Countdown:
		fresh := c.WithTimer(c.Mark, c.TimeLimit)
		fresh.Timer = c.Timer
		return c == fresh && c.Timer >= 0 && c.Timer <= c.TimeLimit && c.TimeLimit > 0 && c.TimeLimit <= maxClock
	default:
		return false
	}
}

func (s *storedRound) checkPicks(c *checker) {
	board, state := s.board(), &s.State
	c.require(len(state.Selected) < 3, "%d cards are selected", len(state.Selected))
	c.require(len(state.Hinted) == 0 || len(state.Hinted) == 3, "%d cards are hinted", len(state.Hinted))
	c.require(len(state.Flashed) <= 3, "%d cards are flashing", len(state.Flashed))
	if c.err != nil {
		return
	}
	for _, ids := range [][]card.ID{state.Selected, state.Hinted, state.Flashed} {
		for i, id := range ids {
			pos := board.Find(id)
			c.require(pos >= 0 && board[pos].Selectable() && slices.Index(ids, id) == i, "card ID %d cannot be selected or hinted", id)
		}
	}
}
