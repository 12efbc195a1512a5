package entities

// BlockBug wanders like a [RandomBug] and leaves a block on each cell that it
// quits. Its blocks vanish when it dies.
type BlockBug struct{ RandomBug }

// Build leaves a brick or a wall on the cell that the bug has just left, and
// reports whether it did. It builds nothing that would leave a player no
// shelter from their own bomb, and no wall that would cut the board in two.
func (b *BlockBug) Build(g *Grid, players []BomberBug, t *Tuning, r *Rand, scratch *Region) bool {
	tile := g.At(b.From)
	wantsWall := r.IntN(t.WallOdds) == 0
	if tile.Exit {
		return false
	}
	Wall{Builder: b.ID}.Raise(tile)
	for i := range players {
		if players[i].Alive && confines(g, b.From, players[i].Cell()) {
			tile.Level()
			return false
		}
	}
	if !wantsWall || splits(g, b.From, scratch) {
		Brick{Builder: b.ID}.Raise(tile)
	}
	return true
}

// Built reports whether t is one of the bug's blocks.
func (b *BlockBug) Built(t *Tile) bool {
	return t.Wall.Builder == b.ID || t.Brick.Builder == b.ID
}

// confines reports whether block helps to hold the floor around player to one
// row or one column.
func confines(g *Grid, block, player Cell) bool {
	return closesLane(g, block, player, Right, Down) || closesLane(g, block, player, Down, Right)
}

// closesLane reports whether the floor that runs along through start has no
// opening across, and has block on its border.
func closesLane(g *Grid, block, start Cell, along, across Direction) bool {
	borders := false
	for _, d := range [...]Direction{along, along.Opposite()} {
		for c := start; g.Terrain(c) == FloorTerrain; c = c.Next(d) {
			one, other := c.Next(across), c.Next(across.Opposite())
			if g.Terrain(one) == FloorTerrain || g.Terrain(other) == FloorTerrain {
				return false
			}
			borders = borders || block == one || block == other || block == c.Next(d)
		}
	}
	return borders
}

// splits reports whether the wall on c parts its neighbours from one another.
func splits(g *Grid, c Cell, region *Region) bool {
	filled := false
	for d := Up; d <= Right; d++ {
		switch next := c.Next(d); {
		case g.Terrain(next) == WallTerrain:
		case !filled:
			region.Fill(g, next)
			filled = true
		case !region.Has(g, next):
			return true
		}
	}
	return false
}
