package arena

import "trifuse/entities"

// collect hands out the bonuses underfoot, and lets curses run and spread.
// Players who share a cell each get its bonus.
func (r *Round) collect() {
	var takers, cursed entities.PlayerSet
	drawn := entities.NoCurse
	for i := range r.players {
		bug := &r.players[i]
		if !bug.Alive {
			continue
		}
		if bug.Curse != entities.NoCurse {
			bug.Recover()
		}
		cell := r.pickupCell(bug)
		if bonus := r.grid.At(cell).Bonus; bonus != entities.NoBonus {
			takers |= entities.OnlyPlayer(i)
			drawn = r.curseOf(bonus, drawn)
			r.give(bug, bonus, drawn)
			bug.Collected++
			r.emit(BonusTaken, i, cell).Bonus = bonus
		}
		if bug.Curse != entities.NoCurse {
			cursed |= entities.OnlyPlayer(i)
		}
	}
	if takers|cursed == 0 {
		return
	}
	for i := range r.players {
		bug := &r.players[i]
		if takers.Has(i) {
			r.grid.At(bug.Cell()).Bonus = entities.NoBonus
		}
		if bug.Alive && !cursed.Has(i) {
			r.infect(bug, cursed)
		}
	}
}

// pickupCell returns the cell whose bonus a bug gets: its own, or one that
// another is taking while the bug stands exactly on its border. A border belongs
// to the cell below it or to its right, which must not decide a dead heat.
func (r *Round) pickupCell(bug *entities.BomberBug) entities.Cell {
	cell := bug.Cell()
	if r.rules == Classic || r.grid.At(cell).Bonus != entities.NoBonus {
		return cell
	}
	for _, way := range [...]entities.Direction{entities.Up, entities.Left} {
		if bug.Pos.Past(way) != entities.CellSize/2 {
			continue
		}
		if next := cell.Next(way); r.grid.Contains(next) && entities.PlayersAt(r.players, next) != 0 {
			return next
		}
	}
	return cell
}

// curseOf draws a skull's curse, unless one has been drawn. All the skulls of
// one tick share a draw, since otherwise the order of players would deal them.
func (r *Round) curseOf(bonus entities.Bonus, drawn entities.Curse) entities.Curse {
	if bonus == entities.SkullBonus && drawn == entities.NoCurse {
		return entities.RandomCurse(&r.rand)
	}
	return drawn
}

func (r *Round) give(bug *entities.BomberBug, bonus entities.Bonus, curse entities.Curse) {
	bonus.Apply(bug, &r.tuning)
	if bonus == entities.SkullBonus {
		bug.Afflict(curse, r.tuning.CurseTicks)
		r.emit(Cursed, bug.Player, bug.Cell())
	}
}

// infect gives a healthy bug the longest curse among the carriers in its cell.
func (r *Round) infect(bug *entities.BomberBug, carriers entities.PlayerSet) {
	for i := range r.players {
		carrier := &r.players[i]
		if !carriers.Has(i) || carrier.Cell() != bug.Cell() {
			continue
		}
		if carrier.CurseTicks > bug.CurseTicks || carrier.CurseTicks == bug.CurseTicks && carrier.Curse > bug.Curse {
			bug.Afflict(carrier.Curse, carrier.CurseTicks)
		}
	}
	if bug.Curse != entities.NoCurse {
		r.emit(Cursed, bug.Player, bug.Cell())
	}
}
