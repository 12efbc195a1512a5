package arenabot

import "trifuse/game/arena"

// Sudden death crushes together all who reach the last cell to fall, which is a
// draw. So near its end a bot stops bombing and waits beside that refuge. Once
// a bomb there would never go off, it steps in and lays one to keep the others out.

// markRefuge marks the last cells to fall, if it is time to make for them.
func (b *Bot) markRefuge() {
	const approach = 12 // In falls: time to walk there, and for every fuse to run out.
	m := &b.board
	m.refugeAt = never
	last, found := b.view.Fall(b.view.Falls() - 1)
	if !found || last.At > b.now+approach*b.tuning.FallTicks {
		return
	}
	for _, cell := range last.Cells {
		if s := m.square(cell); !m.is(s, wall|brick) {
			m.traits[s] |= refuge
			m.refugeAt = last.At - b.tuning.FuseTicks + 1
		}
	}
}

func (b *Bot) inEndgame() bool { return b.board.refugeAt != never }

// mayHold reports whether s is a refuge whose time has come.
func (b *Bot) mayHold(s square) bool { return b.now >= b.board.refugeAt && b.board.is(s, refuge) }

// holdRefuge stays put, and bars the way in.
func (b *Bot) holdRefuge() arena.Command {
	b.next = move{}
	if b.canLay() && b.held&arena.Bomb == 0 {
		return arena.Bomb
	}
	return 0
}

// awaitRefuge puts off a step into the refuge until its time. Each bot is late
// by its own whim, so that two seldom enter together.
func (b *Bot) awaitRefuge(from square) {
	const spread = 24
	if b.board.is(from+b.board.ways[b.next.way], refuge) {
		b.next.at = max(b.next.at, b.board.refugeAt+int(b.whim>>8)%(spread+2*b.skill.reaction))
	}
}
