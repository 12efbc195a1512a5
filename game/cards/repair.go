package cards

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// fix is one change that completes a set: the card at pos gives way to face
// or, if it has that face already, is turned up.
type fix struct {
	pos  int
	face card.Face
}

// What a fix costs the player, from least to most.
const (
	costUnseen     = iota // A plain card that was only just dealt.
	costFlip              // A face-down card turns up.
	costJustDealt         // A dud or face-down card that was only just dealt.
	costDud               // An older dud.
	costUnmarked          // A card that the player may have been looking at.
	costBurning           // Points that were on their way.
	costSelected          // Part of the player's pick.
	costTimedMark         // A bomb or a countdown.
	costToughCard         // Perhaps the goal itself.
	costNoFixFound        // Above all others.
)

// repair makes sure that the selectable cards hold a set, with the most urgent
// marked card in it if there is one. It disturbs as little as it can.
func (r *Round) repair() {
	for {
		if _, ok := r.board.Solution(); ok {
			return
		}
		fixes := r.cheapestFixes()
		if len(fixes) == 0 {
			// Fewer than two cards can be picked: uncover one more, and look again.
			fixes = r.anyCardFixes()
		}
		r.mend(fixes[r.dice.IntN(len(fixes))])
	}
}

// cheapestFixes returns the cheapest single changes that each complete a set.
func (r *Round) cheapestFixes() []fix {
	var fixes []fix
	lowest := costNoFixFound
	consider := func(f fix, cost int) {
		if cost < lowest {
			lowest, fixes = cost, fixes[:0]
		}
		if cost == lowest {
			fixes = append(fixes, f)
		}
	}
	urgent, selectable := r.board.Urgent(), r.board.Where(card.Card.Selectable)
	for i, a := range selectable {
		for _, b := range selectable[i+1:] {
			if urgent >= 0 && a != urgent && b != urgent {
				continue
			}
			needed := card.Third(r.board[a].Face, r.board[b].Face)
			if hidden := r.board.FindFace(needed); hidden >= 0 {
				consider(fix{hidden, needed}, costFlip)
				continue
			}
			for pos := range r.board {
				if pos != a && pos != b && !r.board[pos].Hole() {
					consider(fix{pos, needed}, r.swapCost(&r.board[pos]))
				}
			}
		}
	}
	return fixes
}

// anyCardFixes returns ways to put a card that can be picked in the place of
// one that cannot.
func (r *Round) anyCardFixes() []fix {
	blocked := r.board.Where(func(c card.Card) bool { return !c.Selectable() })
	pos := slices.MinFunc(blocked, func(a, b int) int { return r.swapCost(&r.board[a]) - r.swapCost(&r.board[b]) })
	var fixes []fix
	for _, face := range r.offBoard() {
		fixes = append(fixes, fix{pos, face})
	}
	return fixes
}

func (r *Round) swapCost(c *card.Card) int {
	switch justDealt := c.ID > r.pending.dealtAfter; {
	case c.Mark == card.Tough:
		return costToughCard
	case c.Marked():
		return costTimedMark
	case justDealt && c.Selectable():
		return costUnseen
	case justDealt:
		return costJustDealt
	case c.Dud:
		return costDud
	case slices.Contains(r.state.Selected, c.ID):
		return costSelected
	case c.Burning:
		return costBurning
	default:
		return costUnmarked
	}
}

// mend carries out a fix. The card that it brings skips the enemy's spawn rolls.
func (r *Round) mend(f fix) {
	switch c := &r.board[f.pos]; {
	case c.FaceDown && c.Face == f.face:
		*c = c.TurnedUp()
		r.emit(Event{Kind: enemies.CardFlipped}, f.pos)
	case r.swapCost(c) == costUnseen:
		r.takeFromDeck(f.face)
		c.Face = f.face
	default:
		r.emit(Event{Kind: CardSwapped}, f.pos)
		r.discard(f.pos)
		r.place(f.pos, f.face)
	}
}
