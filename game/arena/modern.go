package arena

import "trifuse/entities"

// claims holds the cell on which each of some players wants to act.
type claims struct {
	players entities.PlayerSet
	cells   [entities.MaxPlayers]entities.Cell
}

func (c *claims) add(player int, cell entities.Cell) {
	c.players |= entities.OnlyPlayer(player)
	c.cells[player] = cell
}

// granted reports whether the player has a claim, and is nearer to the centre
// of that cell than all who share it. On an exact tie nobody acts.
func (c *claims) granted(player int, bugs []entities.BomberBug) bool {
	if !c.players.Has(player) {
		return false
	}
	centre := c.cells[player].Centre()
	for rival := range bugs {
		if rival != player && c.players.Has(rival) && c.cells[rival] == c.cells[player] &&
			bugs[rival].Pos.Distance(centre) <= bugs[player].Pos.Distance(centre) {
			return false
		}
	}
	return true
}

// moveModern lays bombs underfoot, and then moves players, kicked bombs and enemies.
func (r *Round) moveModern() {
	var drops, kicks claims
	for i := range r.players {
		bug, pressed := &r.players[i], r.pads[i].pressed
		if !bug.Alive {
			continue
		}
		if pressed&Action != 0 && bug.Remote {
			r.triggerOldest(i)
		}
		wantsBomb := pressed&Bomb != 0 || bug.Curse == entities.ForcedDropsCurse
		if wantsBomb && bug.CanLay() && r.grid.At(bug.Cell()).Bomb == 0 {
			drops.add(i, bug.Cell())
		}
	}
	for i := range r.players {
		if drops.granted(i, r.players) {
			r.emit(BombDropped, i, drops.cells[i])
			r.lay(&r.players[i])
		}
	}
	for i := range r.players {
		if r.players[i].Alive {
			r.walk(&r.players[i], &kicks)
		}
	}
	for i := range r.players {
		if kicks.granted(i, r.players) {
			r.kick(&r.players[i], kicks.cells[i])
		}
	}
	r.slideBombs()
	r.planEnemySteps()
	r.takeSteps()
}

// walk follows the newest held direction that leads anywhere.
func (r *Round) walk(bug *entities.BomberBug, kicks *claims) {
	for i, way := range r.pads[bug.Player].newest {
		if way == entities.Nowhere {
			return
		}
		if bug.Curse == entities.ReversedCurse {
			way = way.Opposite()
		}
		ahead := bug.Cell().Next(way)
		if bug.Kick && bug.Pos.Past(way) >= 0 && r.kickable(ahead, way) {
			bug.Facing = way
			kicks.add(bug.Player, ahead)
			return
		}
		if to := r.stride(bug.Pos, way, bug.Pace(&r.tuning)); to != bug.Pos {
			bug.Facing = way
			r.movePlayer(bug, to)
			return
		}
		if i == 0 {
			bug.Facing = way
			r.bump(bug.Player, ahead)
		}
	}
}

// stride returns where one tick's walk leads, sliding round corners.
func (r *Round) stride(from entities.Point, way entities.Direction, pace int) entities.Point {
	cell := from.Cell()
	side, drift := from.Drift(way)
	switch {
	case drift == 0:
	case r.solids.open(cell, way):
		slide := min(drift, pace)
		return from.Moved(side.Opposite(), slide).Moved(way, pace-slide)
	case drift >= r.tuning.CornerSlack && r.solids.open(cell, side) && r.solids.open(cell.Next(side), way):
		return from.Moved(side, pace)
	}
	return from.Moved(way, r.solids.room(from, way, pace))
}
