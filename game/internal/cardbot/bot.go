// Package cardbot plays the card game as a steady, fallible person might: it
// finds a set every few seconds, sometimes errs, and shops without a plan.
//
// It plays through the same commands as a person, and keeps its own generator,
// so it never disturbs a round's.
package cardbot

import (
	"math/rand/v2"
	"slices"

	"trifuse/entities/card"
	"trifuse/game/cards"
)

const (
	// errorPct is how many picks in a hundred are wrong.
	errorPct = 5
	// ticksPerCard is the time between the cards of one pick, for a bot that is watched.
	ticksPerCard = 20
)

// Bot is one player's pace, generator and train of thought.
type Bot struct {
	dice *rand.Rand
	pace int // Mean ticks between picks.

	wait int         // Ticks until the next pick is complete.
	plan []card.Card // The cards of a pick under way.
}

// New returns a bot that picks after gaps of 50% to 150% of pace ticks.
func New(seed uint64, pace int) *Bot {
	const stream = 0xb07
	return &Bot{dice: rand.New(rand.NewPCG(seed, stream)), pace: pace}
}

func (b *Bot) gap() int { return max(1, b.pace/2+b.dice.IntN(b.pace+1)) }

// choose returns the next pick: now and then three cards that are no set, and
// otherwise any set that holds the most urgent marked card.
func (b *Bot) choose(board card.Board) (pick [3]int, ok bool) {
	if b.dice.IntN(100) < errorPct {
		open := board.Where(card.Card.Selectable)
		b.dice.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
		if pick, ok = Miss(board, open, 1); ok {
			return pick, true
		}
	}
	sets := slices.Collect(board.Sets())
	if urgent := board.Urgent(); urgent >= 0 {
		sets = slices.DeleteFunc(sets, func(set [3]int) bool { return !slices.Contains(set[:], urgent) })
	}
	if len(sets) == 0 {
		return pick, false
	}
	return sets[b.dice.IntN(len(sets))], true
}

// Miss returns the first three of some positions that are wrong in at least so
// many attributes. No grace can save a pick that is wrong in two.
func Miss(board card.Board, among []int, wrong int) (trio [3]int, ok bool) {
	for i, a := range among {
		for j := i + 1; j < len(among); j++ {
			for _, c := range among[j+1:] {
				if trio = [3]int{a, among[j], c}; len(board.Trio(trio).Wrong()) >= wrong {
					return trio, true
				}
			}
		}
	}
	return trio, false
}

// Step is called once a tick, and gives the round its commands through do. It
// picks card by card, so that it can be watched, and thinks again if the enemy
// spoils a pick under way.
func (b *Bot) Step(round *cards.Round, do func(cards.Command) error) error {
	if b.wait == 0 {
		b.wait = b.gap()
	}
	b.wait--
	stillToPick := b.wait / ticksPerCard
	if stillToPick >= len(card.Trio{}) || b.wait%ticksPerCard != 0 {
		return nil
	}
	board := round.Board()
	changed := func(c card.Card) bool { return board.Find(c.ID) < 0 || board[board.Find(c.ID)].Face != c.Face }
	if len(b.plan) == 0 || slices.ContainsFunc(b.plan, changed) {
		pick, ok := b.choose(board)
		if !ok {
			return nil
		}
		b.plan = []card.Card{board[pick[0]], board[pick[1]], board[pick[2]]}
		if round.View().Selected > 0 {
			if err := do(cards.Command{Action: cards.Clear}); err != nil {
				return err
			}
		}
	}
	for _, c := range b.plan[round.View().Selected : len(b.plan)-stillToPick] {
		if err := do(cards.Command{Action: cards.Pick, Pos: board.Find(c.ID)}); err != nil {
			return err
		}
	}
	if stillToPick == 0 {
		b.plan = nil
	}
	return nil
}
