package card_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/entities/card"
)

func TestEveryPairHasExactlyOneThird(t *testing.T) {
	size := card.Face(card.DeckSize(4))
	for a := range size {
		for b := range a {
			var thirds []card.Face
			for c := range size {
				if len(card.Trio{a, b, c}.Wrong()) == 0 {
					thirds = append(thirds, c)
				}
			}
			require.Equal(t, []card.Face{card.Third(a, b)}, thirds)
		}
	}
}

func TestDeckSizes(t *testing.T) {
	assert.Equal(t, []int{27, 81, 243}, []int{card.DeckSize(3), card.DeckSize(4), card.DeckSize(5)})
}

func TestATrioExplainsEachAttribute(t *testing.T) {
	trio := card.Trio{card.NewFace(0, 0, 2, 0), card.NewFace(0, 1, 0, 1), card.NewFace(0, 0, 2, 2)}
	assert.Equal(t, []card.Attribute{card.Color, card.Number}, trio.Wrong())
	assert.Equal(t, "all oval", trio.Explain(card.Shape))
	assert.Equal(t, "two red, one teal", trio.Explain(card.Color))
	assert.Equal(t, "two triple, one single", trio.Explain(card.Number))
	assert.Equal(t, "all different", trio.Explain(card.Shading))
}

func TestAFaceIsDescribedByItsActiveAttributes(t *testing.T) {
	assert.Equal(t, "one red oval", card.NewFace().Describe(3))
	assert.Equal(t, "three striped teal diamonds on checks", card.NewFace(2, 1, 2, 1, 2).Describe(5))
}

func TestTimeIsWrittenAndRoundedUp(t *testing.T) {
	assert.Equal(t, "7.5 s", (15 * card.Second / 2).String())
	assert.Equal(t, []int{0, 1, 1, 2}, []int{card.Time(0).Ceil(), card.Time(1).Ceil(), card.Second.Ceil(), (card.Second + 1).Ceil()})
}

func TestNeighborsAreOrthogonalAndDoNotWrap(t *testing.T) {
	board := make(card.Board, 13)
	for pos, want := range map[int][]int{0: {1, 3}, 2: {1, 5}, 3: {0, 4, 6}, 4: {1, 3, 5, 7}, 10: {7, 9, 11}, 12: {9}} {
		assert.Equal(t, want, board.Neighbors(pos), "position %d", pos)
	}
}

func TestTheMostUrgentCard(t *testing.T) {
	worn := card.Card{ID: 5}.WithHealth(3)
	worn.Health--
	byUrgency := card.Board{
		card.Card{ID: 9}.WithTimer(card.Countdown, 20*card.Second),
		card.Card{ID: 8}.WithTimer(card.Bomb, card.Second),
		card.Card{ID: 6}.WithTimer(card.Bomb, 2*card.Second),
		card.Card{ID: 7}.WithTimer(card.Bomb, 2*card.Second),
		worn,
		card.Card{ID: 4}.WithHealth(1),
	}
	for i, want := range byUrgency {
		board := append(slices.Clone(byUrgency[i:]), card.Card{ID: 1})
		slices.Reverse(board)
		assert.Equal(t, want, board[board.Urgent()])
	}
	assert.Equal(t, -1, card.Board{{ID: 1}}.Urgent())
}

func TestSetsFindsWhatBruteForceFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		most := card.DeckSize(rapid.IntRange(3, 5).Draw(t, "attributes")) - 1
		var board card.Board
		for i, face := range rapid.SliceOfNDistinct(rapid.IntRange(0, most), 6, 18, rapid.ID).Draw(t, "faces") {
			whole := card.Card{ID: card.ID(i + 1), Face: card.Face(face)}
			hidden, dud := whole, whole
			hidden.FaceDown, dud.Dud = true, true
			board = append(board, rapid.SampledFrom([]card.Card{whole, whole, whole, whole, hidden, dud, {}}).Draw(t, "state"))
		}
		var want [][3]int
		open := board.Where(card.Card.Selectable)
		for _, a := range open {
			for _, b := range open {
				for _, c := range open {
					if at := [3]int{a, b, c}; a < b && b < c && len(board.Trio(at).Wrong()) == 0 {
						want = append(want, at)
					}
				}
			}
		}
		assert.Equal(t, want, slices.Collect(board.Sets()))
	})
}
