package arenabot

import (
	"trifuse/entities"
	"trifuse/game/arena"
)

// think makes a new plan, and returns any button to press at once.
func (b *Bot) think() arena.Command {
	b.look()
	b.noticeBombs()
	b.board.measure(b.board.toRival, rival, false)
	b.markRefuge()
	goal := prey
	if b.escaping() {
		goal = exit
	} else if b.inEndgame() {
		goal = refuge
	}
	b.board.measure(b.board.toGoal, goal, true)
	if b.whim == 0 {
		b.restUntil, b.whim = b.now+b.rand.IntN(b.skill.rest+1), b.newWhim()
	}

	if b.mayHold(b.board.square(b.me.Cell())) {
		return b.holdRefuge()
	}
	if b.shouldTrigger() {
		b.next = move{}
		return arena.Action
	}
	if b.me.Queued || b.me.Curse == entities.ForcedDropsCurse && b.canLay() {
		// The bomb is coming whatever the bot thinks of it.
		if b.planEscape() {
			return 0
		}
	}
	target := b.planRoute()
	if !b.wantsBomb(target) {
		return 0
	}
	route := b.next
	if !b.planEscape() {
		b.next = route
		return 0
	}
	b.restUntil, b.whim = b.now+b.rand.IntN(b.skill.rest+1), b.newWhim()
	return arena.Bomb
}

func (b *Bot) newWhim() uint32 { return uint32(b.rand.Uint64()) | 1 }

func (b *Bot) canLay() bool {
	return b.me.CanLay() && !b.board.is(b.board.square(b.me.Cell()), bomb)
}

// planRoute heads for the best place in reach, and returns it.
func (b *Bot) planRoute() place {
	b.predict()
	w := b.self()
	if b.me.Queued && !b.forecast.danger[w.from].threatens() {
		b.next = move{} // A step would lay a bomb from which there is no escape.
		return place{}
	}
	found := b.search(&w, false)
	if !found && w.wary {
		w.wary = false
		found = b.search(&w, false)
	}
	if !found {
		w.careful, w.margin, w.blocks = false, 0, b.board.blocks
		found = b.search(&w, false)
	}
	if !found {
		b.next = b.lastResort(w.from)
		return place{}
	}
	target := b.bestPlace(&w)
	b.next = b.routes.first[target.stop]
	b.linger(w.from)
	if target.purpose == leaving {
		b.awaitRefuge(w.from)
	}
	return target
}

// linger now and then puts off a step from one safe square to another.
func (b *Bot) linger(from square) {
	const odds = 2
	danger, to := b.forecast.danger, from+b.board.ways[b.next.way]
	if b.skill.dawdle > 0 && !danger[from].threatens() && !danger[to].threatens() && b.rand.IntN(odds) == 0 {
		b.next.at += b.rand.IntN(b.skill.dawdle)
	}
}

// lastResort kicks a way out if it can, and otherwise makes for the square that will burn last.
func (b *Bot) lastResort(from square) move {
	m, danger := &b.board, b.forecast.danger
	for way := entities.Up; way <= entities.Right && b.me.Kick; way++ {
		if next := from + m.ways[way]; m.is(next, bomb) && !m.is(next+m.ways[way], solid|item|skull|rival|teammate) {
			return move{way: way}
		}
	}
	best := before(from)
	for _, p := range b.routes.reached {
		if danger[p.square()].from > danger[best.square()].from {
			best = p
		}
	}
	return b.routes.first[best]
}

// nextFuse returns the bomb that the bot would lay now. A classic one waits for the next step.
func (b *Bot) nextFuse() fuse {
	tick := b.now
	if b.view.Rules() == arena.Classic {
		tick = b.entryTick(&b.me, entities.Nowhere)
	}
	next := b.me.NextBomb(b.me.Cell(), tick, &b.tuning)
	return b.fuseOf(&next)
}

// wantsBomb reports whether a bomb on the bot's own square would do any good.
func (b *Bot) wantsBomb(target place) bool {
	if b.inEndgame() || !b.canLay() || b.me.Laid >= b.skill.bombs || b.me.Queued || b.held&arena.Bomb != 0 {
		return false
	}
	here := b.board.square(b.me.Cell())
	toRival := int(b.board.toRival[here])
	if toRival == 0 && b.board.rivalMoves && b.view.Rules() == arena.Modern {
		return false // The two would run the same way, and die together.
	}
	if b.skill.cunning && toRival <= b.me.Radius+1 && b.traps(here) {
		return true
	}
	// A rival who stands still is crowded only on a whim, or the bot might never come close enough to hit.
	const near = 3
	crowds := b.now >= b.skill.crowding && toRival <= near && (b.board.rivalMoves || b.whim&2 != 0) && !b.escaping()
	return b.now >= b.restUntil && (crowds || target.purpose == bombing && target.stop == before(here))
}

// traps reports whether a bomb here leaves some rival no way out.
func (b *Bot) traps(here square) bool {
	const reaction = 12 // What the bot expects of a rival.
	b.board.traits[here] |= bomb
	b.predict(b.nextFuse())
	trapped := b.anyTrapped(^b.me.Side, reaction)
	b.board.traits[here] &^= bomb
	return trapped
}

// anyTrapped reports whether the forecast leaves one of the players no shelter.
func (b *Bot) anyTrapped(players entities.PlayerSet, delay int) bool {
	for player := range b.view.Players() {
		if s, seen := b.whereIs(player); seen && players.Has(player) && b.forecast.danger[s].threatens() {
			if w := b.other(player, s, delay); !b.search(&w, true) {
				return true
			}
		}
	}
	return false
}

// planEscape supposes a bomb on the bot's square, and plans the way out. It
// reports false if there is none, or if the bomb would put a teammate at risk.
func (b *Bot) planEscape() bool {
	w, laid := b.self(), b.nextFuse()
	b.board.traits[w.from] |= bomb
	defer func() { b.board.traits[w.from] &^= bomb }()
	b.predict(laid)
	if b.endangersTeam(w.from) || !b.search(&w, false) {
		return false
	}
	b.next = b.routes.first[b.bestPlace(&w).stop]
	return true
}

// endangersTeam reports whether a teammate is in or beside the forecast's blasts, near the bot.
func (b *Bot) endangersTeam(here square) bool {
	if !b.view.FriendlyFire() || b.me.Queued {
		return false
	}
	m := &b.board
	if m.is(here, crowded) {
		return true
	}
	for _, way := range m.ways[entities.Up:] {
		for s, left := here, b.me.Radius; left >= 0 && !m.is(s, wall); s, left = s+way, left-1 {
			for _, side := range m.ways {
				if m.is(s+side, teammate) {
					return true
				}
			}
		}
	}
	const slowest = 24
	return b.anyTrapped(b.me.Teammates(), slowest)
}

// shouldTrigger reports whether to set off the bot's oldest bomb by remote:
// as soon as it and its teammates are clear of every blast.
func (b *Bot) shouldTrigger() bool {
	if !b.me.Remote || b.me.Laid == 0 || b.held&arena.Action != 0 {
		return false
	}
	for i := range b.forecast.noticed {
		if oldest := &b.forecast.noticed[i]; oldest.mine {
			untouched := *oldest
			oldest.soonest, oldest.latest = b.now, b.now
			b.predict()
			*oldest = untouched
			break
		}
	}
	for s, t := range b.board.traits {
		if t&teammate != 0 && b.view.FriendlyFire() && b.nearDanger(square(s)) {
			return false
		}
	}
	return !b.forecast.danger[b.board.square(b.me.Cell())].threatens()
}

func (b *Bot) nearDanger(s square) bool {
	for _, way := range b.board.ways {
		if b.forecast.danger[s+way].threatens() {
			return true
		}
	}
	return false
}
