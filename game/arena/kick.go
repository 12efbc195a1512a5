package arena

import "trifuse/entities"

// slide is where a kicked bomb is about to go.
type slide struct {
	bomb  *entities.Bomb
	to    entities.Point
	stops bool
}

// kickable reports whether cell holds a resting bomb with no solid behind it.
func (r *Round) kickable(cell entities.Cell, way entities.Direction) bool {
	if !r.grid.Contains(cell) || r.grid.At(cell).Bomb == 0 {
		return false
	}
	return r.bombOn(cell).Sliding == entities.Nowhere && r.solids.open(cell, way)
}

func (r *Round) kick(bug *entities.BomberBug, cell entities.Cell) {
	if !r.catchesBombs(cell.Next(bug.Facing)) {
		r.bombOn(cell).Sliding = bug.Facing
		r.emit(BombKicked, bug.Player, cell)
	}
}

// catchesBombs reports whether a player or an item is on cell. They are not
// solid, yet a kicked bomb stops before them.
func (r *Round) catchesBombs(cell entities.Cell) bool {
	return r.grid.Contains(cell) &&
		(r.grid.At(cell).Bonus != entities.NoBonus || entities.PlayersAt(r.players, cell) != 0)
}

// slideBombs moves the kicked bombs, all judged on where they were before.
func (r *Round) slideBombs() {
	r.slides = r.slides[:0]
	for i := range r.bombs {
		if bomb := &r.bombs[i]; bomb.Sliding != entities.Nowhere {
			r.slides = append(r.slides, r.planSlide(bomb))
		}
	}
	for i := range r.slides {
		one := &r.slides[i]
		for j := range r.slides[:i] {
			if other := &r.slides[j]; one.to.Cell() == other.to.Cell() {
				one.stops, other.stops = true, true
			}
		}
	}
	for _, s := range r.slides {
		r.takeSlide(s)
	}
}

func (r *Round) planSlide(bomb *entities.Bomb) slide {
	way, speed := bomb.Sliding, r.tuning.KickSpeed
	room := r.solids.room(bomb.Pos, way, speed)
	passesCentre := bomb.Pos.Past(way)+speed > 0
	stops := room < speed || passesCentre && r.catchesBombs(bomb.Cell().Next(way))
	if stops {
		return slide{bomb: bomb, to: bomb.Pos, stops: true}
	}
	return slide{bomb: bomb, to: bomb.Pos.Moved(way, speed)}
}

func (r *Round) takeSlide(s slide) {
	from := s.bomb.Cell()
	if s.stops {
		s.bomb.Pos, s.bomb.Sliding = from.Centre(), entities.Nowhere
		return
	}
	s.bomb.Pos = s.to
	if to := s.to.Cell(); to != from {
		r.grid.At(from).Bomb, r.grid.At(to).Bomb = 0, s.bomb.ID
		r.changed(from)
		r.changed(to)
	}
}
