package arena

import (
	"sync"

	"github.com/solarlune/resolv"

	"trifuse/entities"
)

const (
	cellSize = entities.CellSize

	// A solid's box is a little smaller than its cell, so that resolv files it
	// under that cell alone.
	boxSize = cellSize - 2

	// reach is how far a mover's front lies from its centre: so far that it
	// touches the box ahead when it is in the middle of its own cell.
	reach = cellSize - boxSize/2

	// The space has a rim one cell wide, which holds the edges of the board.
	rim = cellSize

	// parked is where boxes wait, outside the space, while their cells are open.
	parked = -2 * cellSize
)

// newShapes guards resolv's constructors, which advance a global counter.
var newShapes sync.Mutex

// solids answers the collision queries of modern walkers and kicked bombs.
//
// It is a cache of the grid, kept in a resolv space. Movers stay outside the
// space and sweep a box through it. That uses none of resolv's shared scratch
// memory, and only whole numbers, which are exact on every processor.
type solids struct {
	space *resolv.Space
	boxes []box // One for each tile.
}

type box struct {
	shape *resolv.ConvexPolygon
	home  resolv.Vector
	solid bool
}

func newSolids(g *entities.Grid) *solids {
	width, height := g.Cols*cellSize, g.Rows*cellSize
	s := &solids{
		space: resolv.NewSpace(width+2*rim, height+2*rim, cellSize, cellSize),
		boxes: make([]box, 0, len(g.Tiles)),
	}
	newShapes.Lock()
	defer newShapes.Unlock()
	for row := -1; row <= g.Rows; row++ {
		for col := -1; col <= g.Cols; col++ {
			cell := entities.Cell{Row: row, Col: col}
			home := inSpace(cell.Centre())
			shape := resolv.NewRectangle(home.X, home.Y, boxSize, boxSize)
			s.space.Add(shape)
			if g.Contains(cell) {
				s.boxes = append(s.boxes, box{shape: shape, home: home, solid: true})
			}
		}
	}
	s.match(g)
	return s
}

func inSpace(p entities.Point) resolv.Vector {
	return resolv.NewVector(float64(p.X+rim), float64(p.Y+rim))
}

// match brings the space up to date with the whole of g.
func (s *solids) match(g *entities.Grid) {
	for i := range g.Tiles {
		if solid := g.Tiles[i].Solid(); solid != s.boxes[i].solid {
			s.set(i, solid)
		}
	}
}

// set puts a tile's box in its cell, or parks it.
func (s *solids) set(tile int, solid bool) {
	b := &s.boxes[tile]
	if b.solid = solid; solid {
		b.shape.SetPositionVec(b.home)
	} else {
		b.shape.SetPosition(parked, parked)
	}
}

// open reports whether a mover can leave cell in the given direction.
func (s *solids) open(cell entities.Cell, way entities.Direction) bool {
	return s.room(cell.Centre(), way, 1) > 0
}

// room returns how much of distance a mover at from can cover along its lane
// before it meets a solid. A solid in its own cell never holds it.
func (s *solids) room(from entities.Point, way entities.Direction, distance int) int {
	// Only the part of its box that would stick out of its cell is swept.
	length := from.Past(way) + distance
	if length <= 0 {
		return distance
	}
	back := from.Cell().Centre().Moved(way, reach)
	sweep := laneBounds(back, back.Moved(way, length))

	depth := 0.0
	cells := s.space.FilterCells(sweep)
	for y := cells.StartY; y <= cells.EndY; y++ {
		for x := cells.StartX; x <= cells.EndX; x++ {
			for _, shape := range s.space.Cell(x, y).Shapes {
				depth = max(depth, penetration(sweep.Intersection(shape.Bounds()), way))
			}
		}
	}
	return max(0, distance-int(depth))
}

// laneBounds returns the stretch of a lane between two points on its middle line.
func laneBounds(a, b entities.Point) resolv.Bounds {
	low := entities.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}
	high := entities.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}
	if a.X == b.X {
		low.X, high.X = a.X-boxSize/2, a.X+boxSize/2
	} else {
		low.Y, high.Y = a.Y-boxSize/2, a.Y+boxSize/2
	}
	return resolv.Bounds{Min: inSpace(low), Max: inSpace(high)}
}

// penetration returns how deep an overlap is along way. Boxes that only touch do not collide.
func penetration(overlap resolv.Bounds, way entities.Direction) float64 {
	switch {
	case overlap.Width() <= 0 || overlap.Height() <= 0:
		return 0
	case way == entities.Left || way == entities.Right:
		return overlap.Width()
	default:
		return overlap.Height()
	}
}
