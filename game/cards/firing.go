package cards

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// volley is the circumstances in which weapons fire.
type volley struct {
	origin    []int // Where the matched cards lay; empty outside a match.
	echo      bool  // An echo caused it, so it cannot echo.
	legendary bool  // A legendary caused it, so it sets off none.
}

// oncePerMatch lists the stats that a match rolls once, after its echo and its
// neighbours.
var oncePerMatch = []enemies.Stat{
	enemies.StatLaser, enemies.StatRicochet, enemies.StatTime, enemies.StatHealing, enemies.StatGrace,
	enemies.StatHint, enemies.StatGrowth, enemies.StatCoin, enemies.StatXP,
}

// rollWeapons gives every weapon its chance after a match. The echo goes
// first, while the other sets are still whole.
func (r *Round) rollWeapons(v volley) {
	if !v.echo {
		r.rollStat(enemies.StatEcho, v.origin[0], v)
	}
	var rolled []int
	for _, from := range v.origin {
		for _, pos := range r.board.Neighbors(from) {
			if !exposed(r.board[pos]) || slices.Contains(rolled, pos) {
				continue
			}
			rolled = append(rolled, pos)
			switch {
			case r.wins(enemies.StatExplosion, from):
				r.destroy(pos, enemies.StatExplosion, from, v)
				r.setOff(onExplosion, v)
			case flammable(r.board[pos]) && r.wins(enemies.StatFire, from):
				r.ignite(pos, from)
			}
		}
	}
	for _, stat := range oncePerMatch {
		if r.terms.Chances[stat] > 0 {
			r.rollStat(stat, r.dice.pick(v.origin), v)
		}
	}
}

// exposed reports whether weapons can hit a card.
func exposed(c card.Card) bool { return !c.Hole() && !c.Marked() }

func flammable(c card.Card) bool { return exposed(c) && !c.Burning }

// wins rolls a stat's chance, and counts and reports a success.
func (r *Round) wins(stat enemies.Stat, from int) bool {
	if !r.dice.roll(r.terms.Chances[stat]) {
		return false
	}
	r.triggered(r.terms.Sources[stat], stat, from)
	return true
}

func (r *Round) triggered(weapon string, stat enemies.Stat, from int) {
	r.stats.Triggers[stat]++
	r.emit(Event{Kind: WeaponFired, Weapon: weapon, Stat: stat, From: from})
}

func (r *Round) rollStat(stat enemies.Stat, from int, v volley) {
	if r.wins(stat, from) {
		r.fire(stat, from, v)
	}
}

// setOff gives each legendary that waits for this moment its own roll.
func (r *Round) setOff(now moment, v volley) {
	if v.legendary {
		return
	}
	v.legendary = true
	for _, c := range r.terms.Combos {
		if c.When != now || (v.echo && c.Fires == enemies.StatEcho) || !r.dice.roll(c.Chance) {
			continue
		}
		from := r.dice.pick(v.origin)
		if c.Fires == enemies.StatExplosion {
			from = r.dice.pick(r.board.Where(func(card.Card) bool { return true }))
		}
		r.triggered(c.Weapon, c.Fires, from)
		r.fire(c.Fires, from, v)
	}
}

// fire does what a stat does, striking from a position. Explosion and fire
// come here only from legendaries; a match rolls them neighbour by neighbour.
func (r *Round) fire(stat enemies.Stat, from int, v volley) {
	switch stat {
	case enemies.StatExplosion:
		for _, pos := range r.board.Neighbors(from) {
			r.destroy(pos, stat, from, v)
		}
	case enemies.StatFire:
		r.ignite(r.dice.pick(r.board.Where(flammable)), from)
	case enemies.StatLaser:
		r.laser(from, v)
	case enemies.StatRicochet:
		r.ricochet(from, v)
	case enemies.StatEcho:
		r.echo(v)
	case enemies.StatTime:
		r.gainTime(v)
	case enemies.StatHealing:
		r.gain(Healed, &r.state.Health, r.terms.MaxHealth)
	case enemies.StatGrace:
		r.gain(GraceGained, &r.state.Graces, r.terms.MaxGraces)
	case enemies.StatHint:
		r.gain(HintGained, &r.state.Hints, r.terms.MaxHints)
	case enemies.StatGrowth:
		r.grow()
	case enemies.StatCoin:
		r.pay(Event{Kind: CoinGained, Coins: 1})
		r.setOff(onCoinRoll, v)
	case enemies.StatXP:
		r.pay(Event{Kind: XPGained, XP: 1})
		r.setOff(onXPRoll, v)
	case enemies.StatAutoHint:
		r.flash()
		r.setOff(onAutoHint, v)
	case enemies.NumStats:
	}
}

// destroy pays for the card at pos and has it replaced, if weapons can hit it.
func (r *Round) destroy(pos int, by enemies.Stat, from int, v volley) {
	if !exposed(r.board[pos]) {
		return
	}
	e := Event{Kind: CardDestroyed, Stat: by, From: from, Points: r.terms.CardPoints, Coins: r.terms.CardCoins}
	if by == enemies.StatLaser {
		e.Points = r.terms.LaserPoints
	}
	r.pay(e, pos)
	r.vacate(pos)
	r.setOff(onDestroyed, v)
}

// ignite sets fire to the card at pos, unless pos is -1.
func (r *Round) ignite(pos, from int) {
	if pos >= 0 {
		r.board[pos].Burning, r.board[pos].BurnLeft = true, r.terms.BurnTime
		r.emit(Event{Kind: CardIgnited, From: from}, pos)
	}
}

// burnOut destroys the cards whose fire has run its course.
func (r *Round) burnOut() {
	for pos := range r.board {
		if c := &r.board[pos]; !c.Burning || c.BurnLeft > 0 {
			continue
		}
		r.destroy(pos, enemies.StatFire, pos, volley{})
		if r.dice.roll(r.terms.SpreadChance) {
			fuel := slices.DeleteFunc(r.board.Neighbors(pos), func(near int) bool { return !flammable(r.board[near]) })
			r.ignite(r.dice.pick(fuel), pos)
		}
	}
}

func (r *Round) laser(from int, v volley) {
	column := r.dice.roll(50)
	r.emit(Event{Kind: LaserSwept, From: from, Column: column})
	for pos := range r.board {
		if (column && pos/card.Rows == from/card.Rows) || (!column && pos%card.Rows == from%card.Rows) {
			r.destroy(pos, enemies.StatLaser, from, v)
		}
	}
}

func (r *Round) ricochet(from int, v volley) {
	for range r.terms.ChainCards {
		pos := r.dice.pick(r.board.Where(exposed))
		if pos < 0 {
			return
		}
		r.destroy(pos, enemies.StatRicochet, from, v)
		if !r.dice.roll(r.terms.ChainChance) {
			return
		}
		from = pos
	}
}

// echo matches another set of unmarked cards, if the board holds one. It pays
// and rolls weapons, but the enemy and its goal take no notice.
func (r *Round) echo(v volley) {
	sets := slices.DeleteFunc(slices.Collect(r.board.Sets()), func(set [3]int) bool {
		return r.board[set[0]].Marked() || r.board[set[1]].Marked() || r.board[set[2]].Marked()
	})
	if len(sets) == 0 {
		return
	}
	set := sets[r.dice.IntN(len(sets))]
	r.collect(Event{Kind: Echoed}, set)
	r.setOff(onEcho, v)
	r.rollWeapons(volley{origin: set[:], echo: true, legendary: v.legendary})
}

// gainTime winds the clock back. It never passes its start, and gains at most
// that much in a round.
func (r *Round) gainTime(v volley) {
	gain := min(r.terms.TimeGain, r.terms.Clock-r.state.Clock, r.terms.Clock-r.state.TimeGained)
	if gain > 0 {
		r.state.Clock += gain
		r.state.TimeGained += gain
		r.emit(Event{Kind: TimeGained, Time: gain})
	}
	r.setOff(onTimeGain, v)
}

// grow adds a place at the end of the board. Holes stay holes.
func (r *Round) grow() {
	if len(r.board) < card.MaxCards {
		r.pending.vacant = append(r.pending.vacant, len(r.board))
		r.board = append(r.board, card.Card{})
		r.emit(Event{Kind: BoardGrew, Amount: len(r.board)})
	}
}
