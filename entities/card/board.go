package card

import (
	"iter"
	"slices"
)

// The shape of every board.
const (
	Rows     = 3
	MinCards = 6 // Removal stops here, duds included.
	MaxCards = 21
)

// Board is the cards on the table. Positions count from 0 down each column:
// position p is in row p%Rows of column p/Rows. No two cards share a face.
type Board []Card

// Count returns how many cards there are, duds included and holes not.
func (b Board) Count() int {
	count := 0
	for i := range b {
		if !b[i].Hole() {
			count++
		}
	}
	return count
}

// Find returns the position of a card, or -1.
func (b Board) Find(id ID) int {
	return slices.IndexFunc(b, func(c Card) bool { return c.ID == id && !c.Hole() })
}

// FindFace returns the position of the card with that face, up or down, or -1.
func (b Board) FindFace(face Face) int {
	for pos := range b {
		if c := &b[pos]; c.Face == face && !c.Hole() && !c.Dud {
			return pos
		}
	}
	return -1
}

// Where returns the positions of the cards that pass a test. It skips holes.
func (b Board) Where(test func(Card) bool) []int {
	positions := make([]int, 0, len(b))
	for pos, c := range b {
		if !c.Hole() && test(c) {
			positions = append(positions, pos)
		}
	}
	return positions
}

// Neighbors returns the positions above, below, left and right of one.
func (b Board) Neighbors(pos int) []int {
	near := make([]int, 0, 4)
	for _, other := range [...]int{pos - Rows, pos - 1, pos + 1, pos + Rows} {
		inLine := other/Rows == pos/Rows || other%Rows == pos%Rows
		if other >= 0 && other < len(b) && inLine {
			near = append(near, other)
		}
	}
	return near
}

// Trio returns the faces at three positions.
func (b Board) Trio(at [3]int) Trio {
	return Trio{b[at[0]].Face, b[at[1]].Face, b[at[2]].Face}
}

// Sets yields the positions of every set of selectable cards, in order.
func (b Board) Sets() iter.Seq[[3]int] {
	return func(yield func([3]int) bool) {
		var positionOf [256]uint8 // 0 also stands for none: it is never a set's last.
		for pos := range b {
			if b[pos].Selectable() {
				positionOf[b[pos].Face] = uint8(pos)
			}
		}
		for i := range b {
			for j := i + 1; j < len(b) && b[i].Selectable(); j++ {
				if !b[j].Selectable() {
					continue
				}
				k := int(positionOf[Third(b[i].Face, b[j].Face)])
				if k > j && !yield([3]int{i, j, k}) {
					return
				}
			}
		}
	}
}

// Urgent returns the position of the most urgent marked card, or -1: a
// countdown, else the shortest bomb, else the most worn tough card.
func (b Board) Urgent() int {
	urgent := -1
	for pos, c := range b {
		if c.Marked() && (urgent < 0 || c.moreUrgent(b[urgent])) {
			urgent = pos
		}
	}
	return urgent
}

// Solution returns the first set that holds the most urgent marked card, or
// the first of all if no card is marked.
func (b Board) Solution() (set [3]int, ok bool) {
	urgent := b.Urgent()
	for set := range b.Sets() {
		if urgent < 0 || slices.Contains(set[:], urgent) {
			return set, true
		}
	}
	return set, false
}

// Age runs every card's timer and fire down by dt, stopping at zero.
func (b Board) Age(dt Time) {
	for i := range b {
		c := &b[i]
		c.Timer, c.BurnLeft = max(0, c.Timer-dt), max(0, c.BurnLeft-dt)
	}
}
