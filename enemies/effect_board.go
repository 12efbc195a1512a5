package enemies

import (
	"fmt"
	"slices"

	"trifuse/entities/card"
)

const iconRemove = "card-burn"

func readRemoval(f *fields) int { return f.number("count_cards", 1, card.MaxCards-card.MinCards) }

func cardCount(count int) string {
	return fmt.Sprintf("*%d* %s", count, plural(count, "card", "cards"))
}

// removeTimed takes one card off the board at intervals.
type removeTimed struct{ periodic }

func readRemoveTimed(f *fields) effect { return removeTimed{readPeriodic(f)} }

func (r removeTimed) onTick(t turn, dt card.Time) Delta {
	if !r.due(t, dt) {
		return Delta{}
	}
	return Delta{RemoveRandom: 1}
}

func (r removeTimed) describe() Trait {
	return Trait{iconRemove, "ember", fmt.Sprintf("Removes a card every *%v*", r.interval)}
}

// removeOnMatch takes cards off the board after each match.
type removeOnMatch struct {
	noEffect
	count int
}

func readRemoveOnMatch(f *fields) effect { return removeOnMatch{count: readRemoval(f)} }

func (r removeOnMatch) onValidMatch(turn) Delta { return Delta{RemoveRandom: r.count} }

func (r removeOnMatch) describe() Trait {
	return Trait{iconRemove, "gold", "Each match removes " + cardCount(r.count)}
}

// removeOnInvalid takes cards off the board after each wrong pick.
type removeOnInvalid struct {
	noEffect
	count int
}

func readRemoveOnInvalid(f *fields) effect { return removeOnInvalid{count: readRemoval(f)} }

func (r removeOnInvalid) onInvalidMatch(turn) Delta { return Delta{RemoveRandom: r.count} }

func (r removeOnInvalid) describe() Trait {
	return Trait{iconRemove, "rose", "A wrong pick removes " + cardCount(r.count)}
}

// shift changes one attribute of one card at intervals.
type shift struct{ periodic }

func readShift(f *fields) effect { return shift{readPeriodic(f)} }

func (s shift) onTick(t turn, dt card.Time) Delta {
	if !s.due(t, dt) {
		return Delta{}
	}
	type option struct {
		pos       int
		attribute card.Attribute
		face      card.Face
	}
	var options []option
	for pos, c := range t.Board {
		if !c.Selectable() || slices.Contains(t.Selected, c.ID) {
			continue
		}
		for attribute := range card.Attribute(t.Attributes) {
			for value := range 3 {
				if face := c.Face.With(attribute, value); t.Board.FindFace(face) < 0 {
					options = append(options, option{pos, attribute, face})
				}
			}
		}
	}
	if len(options) == 0 {
		return Delta{}
	}
	chosen := options[t.Dice.IntN(len(options))]
	shifted := t.Board[chosen.pos]
	shifted.Face = chosen.face
	return change(shifted, Event{Kind: AttributeChanged, Attribute: chosen.attribute})
}

func (s shift) describe() Trait {
	return Trait{"magic-swirl", "leaf", fmt.Sprintf("A card changes every *%v*", s.interval)}
}

// shuffle moves the cards about at intervals.
type shuffle struct{ periodic }

func readShuffle(f *fields) effect { return shuffle{readPeriodic(f)} }

func (s shuffle) onTick(t turn, dt card.Time) Delta {
	if !s.due(t, dt) {
		return Delta{}
	}
	return Delta{Shuffle: true, Events: []Event{{Kind: PositionsShuffled}}}
}

func (s shuffle) describe() Trait {
	return Trait{"card-exchange", "sky", fmt.Sprintf("Shuffles the board every *%v*", s.interval)}
}
