package entities

// A fuse ends with three numbered cycles, which the bomb shows as 3, 2 and 1.
const (
	cycleTicks    = 45
	countedCycles = 3
)

// Bomb is a laid bomb. Its radius and kind are fixed when it is laid.
type Bomb struct {
	ID      ID
	Owner   int // The player who laid it.
	Pos     Point
	Sliding Direction // Nowhere unless it has been kicked.
	Radius  int
	Super   bool // Its rays pierce bricks.
	Remote  bool // It has the long fuse of a remote bomb.
	LaidAt  int
	DueAt   int  // The tick on which it goes off.
	Spent   bool // It has gone off. A classic bomb stays solid while it burns.
}

// Cell returns the cell that the bomb occupies.
func (b *Bomb) Cell() Cell { return b.Pos.Cell() }

// Hasten makes the bomb go off on tick dueAt at the latest.
func (b *Bomb) Hasten(dueAt int) { b.DueAt = min(b.DueAt, dueAt) }

// Count returns the number that the bomb shows on the given tick: 3, 2 or 1,
// or 0 while it is still plain.
func (b *Bomb) Count(tick int) int {
	count := max(1, (b.DueAt-tick+cycleTicks-1)/cycleTicks)
	if b.Spent || count > countedCycles {
		return 0
	}
	return count
}

// Chimes reports whether a new number comes up on the given tick.
func (b *Bomb) Chimes(tick int) bool {
	left := b.DueAt - tick
	return left > 0 && left <= countedCycles*cycleTicks && left%cycleTicks == 0
}

// Reach returns how many cells the ray in direction d covers. A wall stops it
// short. It ends on a brick, unless the bomb is super, and on another bomb if
// bombsStop is set.
func (b *Bomb) Reach(g *Grid, d Direction, bombsStop bool) int {
	cell := b.Cell()
	for length := range b.Radius {
		cell = cell.Next(d)
		terrain := g.Terrain(cell)
		if terrain == WallTerrain {
			return length
		}
		if terrain == BrickTerrain && !b.Super || bombsStop && g.At(cell).Bomb != 0 {
			return length + 1
		}
	}
	return b.Radius
}
