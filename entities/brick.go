package entities

// Brick blocks bugs until a blast breaks it. It may hide a bonus.
type Brick struct {
	Hidden  Bonus
	Builder ID  // The BlockBug that left it, if one did.
	GoneAt  int // The first tick on which a broken brick is gone; zero while it is whole.
}

// Raise puts the brick on t, in place of whatever was there.
func (b Brick) Raise(t *Tile) {
	*t = Tile{Terrain: BrickTerrain, Brick: b, Exit: t.Exit}
}

// Broken reports whether a blast has struck the brick. It stays solid until it falls.
func (b Brick) Broken() bool { return b.GoneAt != 0 }

// Break dooms the brick to be gone by tick goneAt, and reports whether it was
// whole. A second blast does not put the fall off.
func (b *Brick) Break(goneAt int) bool {
	if b.Broken() {
		return false
	}
	b.GoneAt = goneAt
	return true
}

// Fall takes the brick off t and leaves its bonus lying there.
func (b Brick) Fall(t *Tile) {
	t.Level()
	t.Bonus = b.Hidden
}
