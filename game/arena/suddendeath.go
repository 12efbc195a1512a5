package arena

import (
	"slices"

	"trifuse/entities"
)

// fallOrder lists the cells of the top-left quadrant that sudden death has to
// wall, each with its mirror images: outer ring first, then by row and column.
func fallOrder(g *entities.Grid) []entities.Cell {
	var order []entities.Cell
	for row := range (g.Rows + 1) / 2 {
		for col := range (g.Cols + 1) / 2 {
			cell := entities.Cell{Row: row, Col: col}
			images := g.Mirrors(cell)
			if slices.ContainsFunc(images[:], func(c entities.Cell) bool { return !walledForGood(g.At(c)) }) {
				order = append(order, cell)
			}
		}
	}
	slices.SortStableFunc(order, func(a, b entities.Cell) int { return min(a.Row, a.Col) - min(b.Row, b.Col) })
	return order
}

func walledForGood(t *entities.Tile) bool {
	return t.Terrain == entities.WallTerrain && t.Wall.Permanent()
}

// nextFallAt returns the tick on which the next walls fall, if there is sudden death.
func (s *state) nextFallAt() int {
	first, gap := s.tuning.SuddenDeathAt, s.tuning.FallTicks
	return first + (max(0, s.tick-first)+gap-1)/gap*gap
}

// closeIn runs sudden death.
func (r *Round) closeIn() {
	warnAt := r.tuning.SuddenDeathAt - r.tuning.ShadowTicks
	if r.tuning.SuddenDeathAt == 0 || r.tick < warnAt || len(r.falls) == 0 {
		return
	}
	if r.tick == warnAt {
		r.emitAt(SuddenDeath, r.falls[0])
	}
	if r.tick != r.nextFallAt() {
		return
	}
	for _, cell := range r.grid.Mirrors(r.falls[0]) {
		if !walledForGood(r.grid.At(cell)) {
			r.crush(cell)
		}
	}
	r.falls = r.falls[1:]
}

// crush drops a wall on a cell and all that is in it. Shields do not help.
func (r *Round) crush(cell entities.Cell) {
	for i := range r.players {
		if bug := &r.players[i]; bug.Alive && bug.Cell() == cell {
			r.killPlayer(bug, 0)
		}
	}
	for i := range r.enemies {
		if enemy := &r.enemies[i]; enemy.Alive && enemy.Cell == cell {
			r.killEnemy(enemy, 0)
		}
	}
	r.removeBombs(func(b *entities.Bomb) bool { return b.Cell() == cell })
	entities.Wall{}.Raise(r.grid.At(cell))
	r.changed(cell)
	r.emitAt(WallFell, cell)
}
