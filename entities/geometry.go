package entities

// CellSize is the width and height of a cell, in the units of a [Point].
const CellSize = 256

// Cell is a place on the grid, counted from the top left.
type Cell struct{ Row, Col int }

// Next returns the neighbour of c in direction d.
func (c Cell) Next(d Direction) Cell {
	dx, dy := d.Delta()
	return Cell{Row: c.Row + dy, Col: c.Col + dx}
}

// Centre returns the middle of the cell.
func (c Cell) Centre() Point {
	return Point{X: c.Col*CellSize + CellSize/2, Y: c.Row*CellSize + CellSize/2}
}

// Point is an exact position, with [CellSize] units to a cell.
type Point struct{ X, Y int }

// Cell returns the cell under p, which must be on the grid.
func (p Point) Cell() Cell { return Cell{Row: p.Y / CellSize, Col: p.X / CellSize} }

// Moved returns p shifted by distance in direction d.
func (p Point) Moved(d Direction, distance int) Point {
	dx, dy := d.Delta()
	return Point{X: p.X + dx*distance, Y: p.Y + dy*distance}
}

// Distance returns how far it is from p to q along the lanes.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}

// Past returns how far p lies beyond the centre of its cell, looking in
// direction d. It is negative while the centre is still ahead.
func (p Point) Past(d Direction) int {
	dx, dy := d.Delta()
	return dx*(p.X%CellSize-CellSize/2) + dy*(p.Y%CellSize-CellSize/2)
}

// Drift returns the side to which p strays from the lane that runs in
// direction d, and by how much.
func (p Point) Drift(d Direction) (side Direction, distance int) {
	side = Right
	if d == Left || d == Right {
		side = Down
	}
	if distance = p.Past(side); distance < 0 {
		return side.Opposite(), -distance
	}
	return side, distance
}

// Direction is one of the four ways to walk. They run from Up to Right in the
// order that breaks ties between buttons pressed on the same tick.
type Direction uint8

// The directions.
const (
	Nowhere Direction = iota
	Up
	Down
	Left
	Right
)

// Delta returns the change of column and of row for one step in direction d.
func (d Direction) Delta() (dx, dy int) {
	switch d {
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	default:
		return 0, 0
	}
}

// Opposite returns the way back.
func (d Direction) Opposite() Direction {
	return [...]Direction{Nowhere, Down, Up, Right, Left}[d]
}

// DirectionSet is a set of directions.
type DirectionSet uint8

// Set returns the set that holds only d, and the empty set for Nowhere.
func (d Direction) Set() DirectionSet { return 1 << d >> 1 }

// Has reports whether d is in the set.
func (s DirectionSet) Has(d Direction) bool { return s&d.Set() != 0 }
