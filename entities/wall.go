package entities

// Wall blocks bugs and blasts, and no bomb breaks it.
type Wall struct {
	Builder ID // The BlockBug that left it, if one did.
}

// Permanent reports whether the wall lasts the round. A BlockBug's walls last
// only as long as the bug.
func (w Wall) Permanent() bool { return w.Builder == 0 }

// Raise puts the wall on t, in place of whatever was there.
func (w Wall) Raise(t *Tile) {
	*t = Tile{Terrain: WallTerrain, Wall: w, Exit: t.Exit}
}
