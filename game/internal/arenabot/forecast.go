package arenabot

import (
	"trifuse/entities"
	"trifuse/game/arena"
)

// remoteGrace is how long a bot dares assume that another's remote bomb will wait.
const remoteGrace = 45

// span holds every tick on which a square may be deadly: from from, to before until.
type span struct {
	from, until int32
	shunned     bool // The bot does not walk in from outside, even with time to spare.
}

func (s span) threatens() bool { return s.until != 0 }

func (s *span) cover(from, until int) {
	s.from, s.until = min(s.from, int32(from)), max(s.until, int32(until))
}

// fuse is a bomb in a forecast. It goes off between soonest and latest.
type fuse struct {
	at              square
	radius          int
	super           bool
	mine            bool
	shunned         bool
	soonest, latest int
	done            bool
}

// forecast says when each square will burn, chains and falling bricks included.
type forecast struct {
	danger    []span
	brickGone []int32
	noticed   []fuse // The real bombs.
	fuses     []fuse // Those, and any that the bot supposes.
}

// noticeBombs puts on the board the bombs that the bot knows of.
func (b *Bot) noticeBombs() {
	const usualBombs = 64
	f, m := &b.forecast, &b.board
	f.noticed, f.fuses = sized(f.noticed, usualBombs)[:0], sized(f.fuses, usualBombs)
	for i := range b.view.Bombs() {
		laid := b.view.Bomb(i)
		if !b.notices(&laid) {
			continue
		}
		if !laid.Spent {
			f.noticed = append(f.noticed, b.fuseOf(&laid))
		}
		m.traits[m.square(laid.Cell())] |= bomb
	}
}

func (b *Bot) fuseOf(laid *entities.Bomb) fuse {
	m := &b.board
	f := fuse{
		at: m.square(laid.Cell()), radius: laid.Radius, super: laid.Super,
		mine: laid.Owner == b.player, soonest: laid.DueAt, latest: laid.DueAt,
	}
	if laid.Remote && !f.mine {
		f.soonest, f.shunned = min(f.soonest, b.now+remoteGrace), b.skill.cunning
	}
	// A teammate could not allow for the bot walking into the blast.
	f.shunned = f.shunned || b.me.Teammates().Has(laid.Owner)
	if way := m.ways[laid.Sliding]; way != 0 {
		distance := laid.Pos.Past(laid.Sliding) + (laid.DueAt-b.now+1)*b.tuning.KickSpeed
		for ; distance >= entities.CellSize/2 && !m.is(f.at+way, solid|item|skull|rival|teammate); distance -= entities.CellSize {
			f.at += way
		}
	}
	return f
}

// predict makes the forecast for the noticed bombs and any supposed ones.
func (b *Bot) predict(supposed ...fuse) {
	f, m := &b.forecast, &b.board
	f.fuses = append(append(f.fuses[:0], f.noticed...), supposed...)
	f.brickGone = append(f.brickGone[:0], m.brickGone...)
	f.danger = sized(f.danger, len(m.traits))
	for s, until := range m.burnsUntil {
		f.danger[s] = span{from: never}
		if int(until) > b.now {
			f.danger[s] = span{until: until}
		}
	}
	for range f.fuses {
		var first *fuse
		for i := range f.fuses {
			if next := &f.fuses[i]; !next.done && (first == nil || next.latest < first.latest) {
				first = next
			}
		}
		b.blast(first)
	}
	b.predictFalls()
}

func (b *Bot) blast(source *fuse) {
	f, m := &b.forecast, &b.board
	source.done = true
	until := source.latest + b.tuning.FireTicks
	f.danger[source.at].cover(source.soonest, until)
	for _, way := range m.ways[entities.Up:] {
		sure := true // No block that may vanish has been in the ray's way.
		for s, left := source.at+way, source.radius; left > 0; s, left = s+way, left-1 {
			t := m.traits[s]
			if t&(wall|built) == wall {
				break
			}
			f.danger[s].cover(source.soonest, until)
			f.danger[s].shunned = f.danger[s].shunned || source.shunned
			if t&brick != 0 && int(f.brickGone[s]) > source.latest {
				if sure {
					f.brickGone[s] = min(f.brickGone[s], int32(source.latest+b.tuning.CrumbleTicks+1))
				}
				if !source.super && t&built == 0 {
					break
				}
			}
			sure = sure && t&built == 0
			if b.chain(source, s, sure) && b.view.Rules() == arena.Modern {
				break
			}
		}
	}
}

// chain shortens the fuse of any bomb on s, and reports whether one is sure to be there.
func (b *Bot) chain(source *fuse, s square, sure bool) bool {
	for i := range b.forecast.fuses {
		if struck := &b.forecast.fuses[i]; struck.at == s && !struck.done {
			struck.soonest = min(struck.soonest, source.soonest+b.tuning.ChainTicks)
			if sure {
				struck.latest = min(struck.latest, source.latest+b.tuning.ChainTicks)
			}
			return struck.soonest > source.latest
		}
	}
	return false
}

// predictFalls marks sudden death's next walls. A bot out of patience heeds only
// their shadows, so that there is somewhere left to fight.
func (b *Bot) predictFalls() {
	const endgameSight = 3
	falls, shadowsOnly := b.skill.foresight, !b.patient()
	if b.inEndgame() {
		falls, shadowsOnly = min(endgameSight, b.view.Falls()-1), false // The refuge counts as safe.
	}
	for n := range falls {
		fall, found := b.view.Fall(n)
		if !found || !fall.Shadow && (shadowsOnly || fall.At > b.now+falls*b.tuning.FallTicks) {
			return
		}
		for _, cell := range fall.Cells {
			b.forecast.danger[b.board.square(cell)].cover(fall.At, never)
		}
	}
}
