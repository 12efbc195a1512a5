package enemies

import (
	"fmt"

	"trifuse/entities/card"
)

// maxMarked is the most cards that one effect marks at the opening.
const maxMarked = 3

// dud deals blank cards.
type dud struct {
	noEffect
	chance int
}

func readDud(f *fields) effect { return dud{chance: f.percent("chance_pct")} }

func (d dud) onCardDraw(t turn, drawn card.Card) Delta {
	if !drawn.Plain() || !t.roll(d.chance) {
		return Delta{}
	}
	return change(card.Card{ID: drawn.ID, Dud: true}, Event{Kind: CardBecameDud})
}

func (d dud) describe() Trait {
	return Trait{"card-discard", "stone", fmt.Sprintf("*%d%%* of new cards are blank duds", d.chance)}
}

// faceDown deals hidden cards, which each match may turn up.
type faceDown struct {
	noEffect
	chance, flipChance int
}

func readFaceDown(f *fields) effect {
	return faceDown{chance: f.percent("chance_pct"), flipChance: f.percent("flip_chance_pct")}
}

func (d faceDown) onCardDraw(t turn, drawn card.Card) Delta {
	if !drawn.Plain() || !t.roll(d.chance) {
		return Delta{}
	}
	drawn.FaceDown = true
	return change(drawn, Event{Kind: CardBecameFaceDown})
}

func (d faceDown) onValidMatch(t turn) Delta {
	var delta Delta
	for _, c := range t.Board {
		if c.FaceDown && t.roll(d.flipChance) {
			delta.change(c.TurnedUp(), Event{Kind: CardFlipped})
		}
	}
	return delta
}

func (d faceDown) describe() Trait {
	return Trait{"card-random", "violet", fmt.Sprintf("*%d%%* arrive face down; a match flips *%d%%*", d.chance, d.flipChance)}
}

// tough opens the round with cards that take several matches.
type tough struct {
	noEffect
	count, health int
}

func readTough(f *fields) effect {
	return tough{count: f.number("count_cards", 1, maxMarked), health: f.number("health_hits", 1, 9)}
}

func (g tough) onRoundStart(t turn) Delta {
	var delta Delta
	for _, c := range t.plainCards(g.count) {
		delta.change(c.WithHealth(g.health), Event{Kind: CardBecameTough})
	}
	return delta
}

func (g tough) describe() Trait {
	return Trait{"checked-shield", "stone", fmt.Sprintf("*%d* tough %s *%d* %s to clear",
		g.count, plural(g.count, "card takes", "cards each take"), g.health, plural(g.health, "match", "matches"))}
}

// bomb puts fuses on cards. A card whose fuse ends leaves a hole.
type bomb struct {
	noEffect
	atStart, chance int
	fuse            card.Time
}

func readBomb(f *fields) effect {
	return bomb{atStart: f.number("start_cards", 0, maxMarked), chance: f.percent("chance_pct"), fuse: f.seconds("fuse_s", 1)}
}

func (b bomb) onRoundStart(t turn) Delta {
	var delta Delta
	for _, c := range t.plainCards(b.atStart) {
		delta.change(c.WithTimer(card.Bomb, b.fuse), Event{Kind: BombPlaced, Time: b.fuse})
	}
	return delta
}

func (b bomb) onCardDraw(t turn, drawn card.Card) Delta {
	if !drawn.Plain() || !t.roll(b.chance) {
		return Delta{}
	}
	return change(drawn.WithTimer(card.Bomb, b.fuse), Event{Kind: BombPlaced, Time: b.fuse})
}

func (bomb) untilDue(board card.Board, _ memory) card.Time {
	due := never
	for i := range board {
		if board[i].Mark == card.Bomb {
			due = min(due, board[i].Timer)
		}
	}
	return due
}

func (bomb) onTick(t turn, _ card.Time) Delta {
	var delta Delta
	for i := range t.Board {
		if c := &t.Board[i]; c.Mark == card.Bomb && c.Timer == 0 {
			delta.Remove = append(delta.Remove, c.ID)
			delta.Events = append(delta.Events, Event{Kind: BombExploded, Card: c.ID})
		}
	}
	return delta
}

func (b bomb) describe() Trait {
	var which string
	switch opening := plural(b.atStart, "card starts as a bomb", "cards start as bombs"); {
	case b.atStart == 0:
		which = fmt.Sprintf("*%d%%* of new cards are bombs", b.chance)
	case b.chance == 0:
		which = fmt.Sprintf("*%d* %s", b.atStart, opening)
	default:
		which = fmt.Sprintf("*%d* %s, as do *%d%%* of new ones", b.atStart, opening, b.chance)
	}
	return Trait{"unlit-bomb", "ember", fmt.Sprintf("%s, gone in *%v*", which, b.fuse)}
}

// countdown keeps one card at a time that hurts unless it is matched soon. Its
// memory holds that card or, while there is none, the rest until the next.
type countdown struct {
	noEffect
	limit, rest card.Time
}

func readCountdown(f *fields) effect {
	return countdown{limit: f.seconds("limit_s", 1), rest: f.seconds("rest_s", 1)}
}

func (c countdown) onRoundStart(t turn) Delta { return c.place(t) }

func (c countdown) place(t turn) Delta {
	free := t.plainCards(1)
	if len(free) == 0 {
		t.Timer = card.Second // Every card is taken: try again shortly.
		return Delta{}
	}
	*t.memory = memory{Card: free[0].ID}
	return change(free[0].WithTimer(card.Countdown, c.limit), Event{Kind: CountdownPlaced, Time: c.limit})
}

func (countdown) untilDue(board card.Board, own memory) card.Time {
	if pos := board.Find(own.Card); pos >= 0 {
		return untilWarningOrEnd(board[pos].Timer)
	}
	return own.Timer
}

func (c countdown) onTick(t turn, dt card.Time) Delta {
	pos := t.Board.Find(t.Card)
	if pos < 0 {
		if t.Timer -= dt; t.Timer > 0 {
			return Delta{}
		}
		return c.place(t)
	}
	switch timed := t.Board[pos]; {
	case timed.Timer == 0:
		*t.memory = memory{Timer: c.rest}
		delta := change(timed.WithoutMark(), Event{Kind: CountdownExpired})
		delta.Damage = []Harm{HarmCountdown}
		return delta
	case warns(timed.Timer, dt):
		return Delta{Events: []Event{{Kind: CountdownWarning, Card: timed.ID, Time: timed.Timer}}}
	default:
		return Delta{}
	}
}

func (c countdown) onCardRemove(t turn, gone card.Card) Delta {
	if gone.ID == t.Card {
		*t.memory = memory{Timer: c.rest}
	}
	return Delta{}
}

func (c countdown) describe() Trait {
	return Trait{"stopwatch", "rose", fmt.Sprintf("Match the timed card in *%v* or take damage", c.limit)}
}
