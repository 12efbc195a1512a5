package cards

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// open lays out the first board: the given faces, or a deal of that size.
func (r *Round) open(faces []card.Face, size int) {
	r.reshuffle()
	if faces != nil {
		size = len(faces)
	}
	r.board = make(card.Board, size, card.MaxCards)
	for pos := range r.board {
		if faces != nil {
			r.place(pos, faces[pos])
		} else {
			r.place(pos, r.draw())
		}
	}
}

// offBoard returns every face of the deck that is not on the board.
func (r *Round) offBoard() []card.Face {
	var faces []card.Face
	for face := range card.Face(card.DeckSize(r.terms.Attributes)) {
		if r.board.FindFace(face) < 0 {
			faces = append(faces, face)
		}
	}
	return faces
}

// reshuffle makes a deck of everything off the board. The deck keeps its order
// and draw picks from it at random, which comes to the same as shuffling.
func (r *Round) reshuffle() { r.deck = r.offBoard() }

func (r *Round) draw() card.Face {
	if len(r.deck) == 0 {
		r.reshuffle()
	}
	return r.deck[r.dice.IntN(len(r.deck))]
}

func (r *Round) takeFromDeck(face card.Face) {
	if i := slices.Index(r.deck, face); i >= 0 {
		r.deck = slices.Delete(r.deck, i, i+1)
	}
}

// place puts a new, plain card at a position.
func (r *Round) place(pos int, face card.Face) {
	r.takeFromDeck(face)
	r.state.LastID++
	r.board[pos] = card.Card{ID: r.state.LastID, Face: face}
	r.emit(Event{Kind: CardDealt}, pos)
}

// discard takes a card off the board and leaves a hole.
func (r *Round) discard(pos int) {
	gone := r.board[pos]
	r.board[pos] = card.Card{}
	r.apply(r.enemy.OnCardRemove(r.table(), gone))
}

// vacate takes a card off the board, to be replaced in place.
func (r *Round) vacate(pos int) {
	r.discard(pos)
	r.pending.vacant = append(r.pending.vacant, pos)
}

func (r *Round) refill() {
	slices.Sort(r.pending.vacant)
	for _, pos := range r.pending.vacant {
		r.place(pos, r.draw())
		r.apply(r.enemy.OnCardDraw(r.table(), pos))
	}
	r.pending.vacant = nil
}

// removeCards makes the holes that the enemy asked for, down to the smallest
// board. There, a named card is replaced, and a random removal is forgotten.
func (r *Round) removeCards() {
	for _, id := range r.pending.remove {
		if pos := r.board.Find(id); r.board.Count() > card.MinCards {
			r.remove(pos)
		} else {
			r.vacate(pos)
			r.refill()
		}
	}
	for range r.pending.removeRandom {
		removable := r.board.Where(func(c card.Card) bool { return !c.Dud && !c.Marked() })
		if r.board.Count() <= card.MinCards || len(removable) == 0 {
			return
		}
		r.remove(r.dice.pick(removable))
	}
}

func (r *Round) remove(pos int) {
	r.stats.Removed++
	r.emit(Event{Kind: enemies.CardRemoved}, pos)
	r.discard(pos)
}

// shuffle moves the cards among their places. Holes stay where they are.
func (r *Round) shuffle() {
	places := r.board.Where(func(card.Card) bool { return true })
	r.dice.Shuffle(len(places), func(i, j int) {
		r.board[places[i]], r.board[places[j]] = r.board[places[j]], r.board[places[i]]
	})
}
