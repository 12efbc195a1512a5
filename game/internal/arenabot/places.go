package arenabot

import (
	"trifuse/entities"
	"trifuse/game/arena"
)

// purpose is why a bot goes to a place. A later one outranks an earlier.
type purpose uint8

const (
	nothing purpose = iota
	waiting
	bombing
	collecting
	leaving
)

// place is a shelter that the bot can reach, and what it is worth.
type place struct {
	stop    stop
	purpose purpose
	score   int
}

// What things are worth, in eighths of a step's walk.
const (
	stepWorth    = 8
	goalWorth    = 11 // For each step nearer the goal: more than the walk, so that it is worth taking.
	brickWorth   = 20
	preyWorth    = 56
	deadEndWorth = 120
	roomWorth    = 40 // For keeping clear of teammates.
	apartWorth   = 30 // For each step that keeps a shelter from a rival's.
	whimWorth    = 8
)

// bestPlace picks among the shelters that the last search found.
func (b *Bot) bestPlace(w *walker) place {
	best := place{score: -never}
	escaping := b.escaping()
	fleeing := b.forecast.danger[w.from].threatens()
	armed := b.me.CanLay() && b.me.Laid < b.skill.bombs && !fleeing && !b.inEndgame()
	for _, p := range b.routes.reached {
		if !b.isShelter(p) {
			continue
		}
		s := p.square()
		walk := (int(b.routes.arrival[p]) - b.now + w.step - 1) * stepWorth / w.step
		here := place{stop: p, purpose: waiting, score: b.appeal(s, w) - walk}
		switch {
		case escaping && b.board.is(s, exit):
			here.purpose = leaving
		case b.board.is(s, refuge):
			here.purpose = nothing // Too early to stand there.
			if b.mayHold(s) || !fleeing && s != w.from {
				here.purpose = leaving
			}
		case b.board.is(s, item) && !p.isAfter() && walk <= b.skill.greed*stepWorth && !b.isDeadEnd(s, *w):
			here.purpose, here.score = collecting, -walk
		case fleeing:
			here.score -= 2*walk + b.huddle(s)
		case armed && best.purpose <= bombing:
			if worth := b.blastWorth(s); worth > 0 && (best.purpose < bombing || here.score+worth > best.score) && b.hasCover(s, w) {
				here.purpose, here.score = bombing, here.score+worth
			}
		}
		if here.purpose > best.purpose || here.purpose == best.purpose && here.score > best.score {
			best = here
		}
	}
	return best
}

// appeal is what a square is worth to stand on.
func (b *Bot) appeal(s square, w *walker) int {
	const golden = 2654435761
	worth := int((b.whim * uint32(s) * golden >> 16) % whimWorth)
	if toGoal := b.board.toGoal[s]; toGoal != never {
		worth -= goalWorth * int(toGoal)
	}
	if b.board.is(s, crowded) {
		worth -= roomWorth
	}
	if b.isDeadEnd(s, *w) {
		worth -= deadEndWorth
	}
	return worth
}

// huddle is the cost of sheltering on s, near a rival. Under modern rules two
// who flee to one place end up in one cell, where a single bomb draws the round.
func (b *Bot) huddle(s square) int {
	const apart = 3
	if b.view.Rules() == arena.Classic {
		return 0
	}
	return apartWorth * max(0, apart-int(b.board.toRival[s]))
}

// isDeadEnd reports whether a rival is near enough to shut the bot in on s.
func (b *Bot) isDeadEnd(s square, w walker) bool {
	w.wary = true
	return int(b.board.toRival[s]) < b.skill.caution && !b.hasCover(s, &w)
}

func (b *Bot) radius() int {
	if b.me.Curse == entities.ShortBlastCurse {
		return 1
	}
	return b.me.Radius
}

// blastWorth is the good that a bomb on s would do, beyond what others are about to.
func (b *Bot) blastWorth(s square) int {
	m := &b.board
	if m.is(s, crowded) {
		return 0
	}
	worth := 0
	if m.is(s, prey) {
		worth = preyWorth
	}
	for _, way := range m.ways[entities.Up:] {
		for at, left := s+way, b.radius(); left > 0 && !m.is(at, wall|bomb); at, left = at+way, left-1 {
			switch t := m.traits[at]; {
			case t&teammate != 0:
				return 0
			case t&brick != 0 && b.forecast.brickGone[at] == never:
				worth += brickWorth
			case b.forecast.danger[at].threatens():
			case t&prey != 0:
				worth += preyWorth
			case t&(enemy|skull) != 0:
				worth += brickWorth
			case t&item != 0:
				worth -= brickWorth / 2
			}
			if m.is(at, brick) && !b.me.Super {
				break
			}
		}
	}
	return worth
}

// hasCover reports whether a short, clear walk leads out of a blast from s. It
// is a quick test for choosing where to go; a timed search precedes the bomb.
func (b *Bot) hasCover(s square, w *walker) bool {
	m, radius := &b.board, b.radius()
	lead := w.step / 2 // The first step starts from the middle of a cell or, in classic, is instant.
	if b.view.Rules() == arena.Classic {
		lead = w.step
	}
	usable := func(at square, steps int) bool {
		return !m.is(at, w.blocks) && !b.forecast.danger[at].threatens() && !b.mayGetBlocked(w, at, b.now+steps*w.step-lead)
	}
	most := min(radius+1, (b.tuning.FuseTicks-w.margin)/w.step-1)
	for _, way := range m.ways[entities.Up:] {
		for at, steps := s+way, 1; steps <= most && usable(at, steps); at, steps = at+way, steps+1 {
			if steps > radius {
				return true
			}
			for _, side := range m.ways[entities.Up:] {
				if side != way && side != -way && usable(at+side, steps+1) {
					return true
				}
			}
		}
	}
	return false
}
