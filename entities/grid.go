package entities

// Terrain says what fills a cell.
type Terrain uint8

// The kinds of terrain.
const (
	FloorTerrain Terrain = iota
	WallTerrain
	BrickTerrain
)

// Tile is everything in one cell but the players, who may share it.
type Tile struct {
	Terrain Terrain
	Bonus   Bonus // Lying in the open.
	Exit    bool  // The way out of a campaign arena.
	Wall    Wall  // Zero unless Terrain is WallTerrain.
	Bomb    ID
	Enemy   ID
	Brick   Brick // Zero unless Terrain is BrickTerrain.
	Fire    Fire
}

// Solid reports whether the tile keeps bugs from entering.
func (t *Tile) Solid() bool {
	return t.Terrain != FloorTerrain || t.Bomb != 0 || t.Enemy != 0
}

// Vacant reports whether the tile holds nothing but, perhaps, fire.
func (t *Tile) Vacant() bool { return !t.Solid() && t.Bonus == NoBonus }

// Level turns a wall or a brick back into floor.
func (t *Tile) Level() {
	t.Terrain, t.Wall, t.Brick = FloorTerrain, Wall{}, Brick{}
}

// Grid is a rectangle of tiles. Its edges block like walls.
type Grid struct {
	Rows, Cols int
	Tiles      []Tile // Row by row.
}

// NewGrid returns a grid of bare floor.
func NewGrid(rows, cols int) Grid {
	return Grid{Rows: rows, Cols: cols, Tiles: make([]Tile, rows*cols)}
}

// Contains reports whether c is on the grid.
func (g *Grid) Contains(c Cell) bool {
	return uint(c.Row) < uint(g.Rows) && uint(c.Col) < uint(g.Cols)
}

// Index returns the place of c in Tiles.
func (g *Grid) Index(c Cell) int { return c.Row*g.Cols + c.Col }

// Cell returns the cell of Tiles[index].
func (g *Grid) Cell(index int) Cell { return Cell{Row: index / g.Cols, Col: index % g.Cols} }

// At returns the tile of c, which must be on the grid.
func (g *Grid) At(c Cell) *Tile { return &g.Tiles[g.Index(c)] }

// Terrain returns what fills c. Beyond the edges it is wall.
func (g *Grid) Terrain(c Cell) Terrain {
	if !g.Contains(c) {
		return WallTerrain
	}
	return g.At(c).Terrain
}

// Mirrors returns c and its images across both axes. On an axis, they repeat.
func (g *Grid) Mirrors(c Cell) [4]Cell {
	row, col := g.Rows-1-c.Row, g.Cols-1-c.Col
	return [4]Cell{c, {Row: c.Row, Col: col}, {Row: row, Col: c.Col}, {Row: row, Col: col}}
}

// Region finds the cells that walls do not part from a starting cell. It keeps
// its memory from one search to the next.
type Region struct {
	reached []bool
	queue   []Cell
}

// Fill searches g from start, through floor and bricks alike.
func (r *Region) Fill(g *Grid, start Cell) {
	if len(r.reached) != len(g.Tiles) {
		r.reached, r.queue = make([]bool, len(g.Tiles)), make([]Cell, 0, len(g.Tiles))
	}
	clear(r.reached)
	r.reached[g.Index(start)] = true
	r.queue = append(r.queue[:0], start)
	for i := 0; i < len(r.queue); i++ {
		for d := Up; d <= Right; d++ {
			if next := r.queue[i].Next(d); g.Terrain(next) != WallTerrain && !r.Has(g, next) {
				r.reached[g.Index(next)] = true
				r.queue = append(r.queue, next)
			}
		}
	}
}

// Has reports whether the last Fill of g reached c.
func (r *Region) Has(g *Grid, c Cell) bool { return r.reached[g.Index(c)] }
