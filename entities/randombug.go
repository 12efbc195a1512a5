package entities

// An enemy draws its interval once: a whole number of beats, 2 to 7 seconds.
const (
	beatTicks   = 6
	fewestBeats = 20
	mostBeats   = 70
)

// RandomBug is an enemy that wanders a whole cell at a time. It blocks players
// without hurting them, and fire kills it.
type RandomBug struct {
	ID        ID
	Cell      Cell
	From      Cell // The cell that it last left.
	Facing    Direction
	SteppedAt int // The tick on which it left From.
	Interval  int // Ticks between its steps.
	NextAt    int // The tick on which it next tries to step.
	Alive     bool
	DiedAt    int
}

// NewRandomBug returns an enemy on cell, with an interval of its own.
func NewRandomBug(id ID, cell Cell, r *Rand) RandomBug {
	interval := beatTicks * (fewestBeats + r.IntN(mostBeats-fewestBeats+1))
	return RandomBug{ID: id, Cell: cell, From: cell, Facing: Down, Interval: interval, NextAt: interval, Alive: true}
}

// Due reports whether the bug tries to step on the given tick.
func (b *RandomBug) Due(tick int) bool { return tick >= b.NextAt && b.Alive }

// RestsUntil returns the first tick on which the bug might step again, as far
// as an onlooker can tell.
func (b *RandomBug) RestsUntil() int { return b.SteppedAt + fewestBeats*beatTicks }

// Choose spends the bug's turn on picking an empty or burning neighbour. It
// returns Nowhere if there is none.
func (b *RandomBug) Choose(g *Grid, players []BomberBug, tick int, r *Rand) Direction {
	b.NextAt = tick + b.Interval
	ways := make([]Direction, 0, 4)
	for d := Up; d <= Right; d++ {
		if next := b.Cell.Next(d); g.Contains(next) && g.At(next).Vacant() && PlayersAt(players, next) == 0 {
			ways = append(ways, d)
		}
	}
	if len(ways) == 0 {
		return Nowhere
	}
	return ways[r.IntN(len(ways))]
}

// Step moves the bug one cell.
func (b *RandomBug) Step(g *Grid, d Direction, tick int) {
	g.At(b.Cell).Enemy = 0
	b.From, b.Cell, b.Facing, b.SteppedAt = b.Cell, b.Cell.Next(d), d, tick
	g.At(b.Cell).Enemy = b.ID
}

// Die kills the bug and takes it off the grid.
func (b *RandomBug) Die(g *Grid, tick int) {
	b.Alive, b.DiedAt = false, tick
	g.At(b.Cell).Enemy = 0
}

// PlayersAt returns the living players who occupy c.
func PlayersAt(players []BomberBug, c Cell) PlayerSet {
	var found PlayerSet
	for i := range players {
		if players[i].Alive && players[i].Cell() == c {
			found |= OnlyPlayer(i)
		}
	}
	return found
}
