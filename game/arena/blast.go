package arena

import (
	"slices"

	"trifuse/entities"
)

// lay puts a bug's next bomb on the cell that it occupies.
func (r *Round) lay(bug *entities.BomberBug) {
	cell := bug.Cell()
	bomb := bug.Lay(cell, r.tick, &r.tuning)
	bomb.ID = r.newID()
	r.bombs = append(r.bombs, bomb)
	r.grid.At(cell).Bomb = bomb.ID
	r.changed(cell)
	r.emit(BombLaid, bug.Player, cell).Super = bomb.Super
}

// bombOn returns the bomb on cell, which must hold one.
func (s *state) bombOn(cell entities.Cell) *entities.Bomb {
	id := s.grid.At(cell).Bomb
	return &s.bombs[slices.IndexFunc(s.bombs, func(b entities.Bomb) bool { return b.ID == id })]
}

func (r *Round) triggerOldest(player int) {
	for i := range r.bombs {
		if r.bombs[i].Owner == player {
			r.bombs[i].Hasten(r.tick)
			return
		}
	}
}

// removeBombs takes the bombs for which gone holds off the board, and frees their owners' slots.
func (r *Round) removeBombs(gone func(*entities.Bomb) bool) {
	kept := r.bombs[:0]
	for i := range r.bombs {
		bomb := &r.bombs[i]
		if !gone(bomb) {
			kept = append(kept, *bomb)
			continue
		}
		r.players[bomb.Owner].Laid--
		r.grid.At(bomb.Cell()).Bomb = 0
		r.changed(bomb.Cell())
	}
	r.bombs = kept
}

// expireFire puts out the flames whose time is up. A classic bomb goes with its own.
func (r *Round) expireFire() {
	if len(r.burning) == 0 {
		return
	}
	kept := r.burning[:0]
	for _, cell := range r.burning {
		if fire := &r.grid.At(cell).Fire; fire.OutAt > r.tick {
			kept = append(kept, cell)
		} else {
			*fire = entities.Fire{}
		}
	}
	r.burning = kept
	if r.rules == Classic {
		r.removeBombs(func(b *entities.Bomb) bool { return b.Spent && r.tick >= b.DueAt+r.tuning.FireTicks })
	}
}

// explode sets off every bomb that is due. Bombs and bricks stay where they
// are until all rays have run, so each ray sees the same board.
func (r *Round) explode() {
	r.quietTicks++
	for r.detonateDue() {
		r.quietTicks = 0
	}
	if r.quietTicks == 0 && r.rules == Modern {
		r.removeBombs(func(b *entities.Bomb) bool { return b.Spent })
	}
	for i := range r.bombs {
		if bomb := &r.bombs[i]; bomb.Chimes(r.tick) {
			r.emit(BombCounted, bomb.Owner, bomb.Cell()).Count = bomb.Count(r.tick)
		}
	}
	r.dropBricks()
}

// detonateDue makes one pass over the bombs and reports whether any went off.
// Fire shortens a fuse: to nothing under classic rules, whose chains therefore
// run to their end within the tick.
func (r *Round) detonateDue() (wentOff bool) {
	for i := range r.bombs {
		bomb := &r.bombs[i]
		if bomb.Spent {
			continue
		}
		if len(r.burning) > 0 && r.grid.At(bomb.Cell()).Fire.Burning() {
			bomb.Hasten(r.tick + r.tuning.ChainTicks)
		}
		if bomb.DueAt <= r.tick {
			r.detonate(bomb)
			wentOff = true
		}
	}
	return wentOff
}

func (r *Round) detonate(bomb *entities.Bomb) {
	bomb.Spent = true
	origin := bomb.Cell()
	event := r.emit(BombExploded, bomb.Owner, origin)
	event.Super, event.Count = bomb.Super, bomb.Radius

	var arms entities.DirectionSet
	for way := entities.Up; way <= entities.Right; way++ {
		cell := origin
		for left := bomb.Reach(&r.grid, way, r.rules == Modern); left > 0; left-- {
			cell = cell.Next(way)
			links := way.Opposite().Set()
			if left > 1 {
				links |= way.Set()
			}
			arms |= way.Set()
			r.strike(cell, bomb.Owner, links)
		}
	}
	r.strike(origin, bomb.Owner, arms)
	r.grid.At(origin).Fire.Centre = true
}

// strike lets a ray into one cell.
func (r *Round) strike(cell entities.Cell, owner int, links entities.DirectionSet) {
	tile := r.grid.At(cell)
	if tile.Terrain == entities.BrickTerrain {
		if tile.Brick.Break(r.tick + r.tuning.CrumbleTicks + 1) {
			r.crumbling = append(r.crumbling, cell)
			r.emitAt(BrickBroken, cell)
		}
		if r.rules == Modern || tile.Brick.Hidden != entities.NoBonus {
			return
		}
	}
	if tile.Bonus != entities.NoBonus {
		r.emitAt(BonusBurned, cell).Bonus = tile.Bonus
		tile.Bonus = entities.NoBonus
	}
	if !tile.Fire.Burning() {
		r.burning = append(r.burning, cell)
	}
	tile.Fire.Light(owner, r.tick, r.tuning.FireTicks)
	tile.Fire.Links |= links
}

// dropBricks clears the broken bricks whose time is up. It follows the tick's
// blasts, so that none of them can burn what it reveals.
func (r *Round) dropBricks() {
	kept := r.crumbling[:0]
	for _, cell := range r.crumbling {
		switch tile := r.grid.At(cell); {
		case !tile.Brick.Broken(): // A wall fell on it, or its builder died.
		case tile.Brick.GoneAt > r.tick+1:
			kept = append(kept, cell)
		default:
			tile.Brick.Fall(tile)
			r.changed(cell)
			if tile.Bonus != entities.NoBonus {
				r.emitAt(BonusRevealed, cell).Bonus = tile.Bonus
			}
		}
	}
	r.crumbling = kept
}
