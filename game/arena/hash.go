package arena

// Hash sums up the round: the board, the bugs, the bombs and the generator.
// It is the same on every platform. Recordings store it, so the list of facts
// is fixed: a new field stays out of it.
func (r *Round) Hash() uint64 {
	h := newDigest()
	generator := r.rand
	h.word(generator.Uint64())
	h.word(generator.Uint64())
	h.ints(int(r.rules), r.tick, int(r.outcome.State), int(r.outcome.Winners), r.grid.Rows, r.grid.Cols)
	for i := range r.grid.Tiles {
		tile := &r.grid.Tiles[i]
		h.ints(int(charOf(tile)), tile.Brick.GoneAt, tile.Fire.OutAt)
	}
	for i := range r.players {
		bug := &r.players[i]
		h.ints(bug.Pos.X, bug.Pos.Y, bug.Bombs, bug.Radius, bug.Speed, bug.SafeTicks, int(bug.Curse), bug.CurseTicks)
		h.flags(bug.Alive, bug.Queued, bug.Super, bug.Kick, bug.Remote, bug.Shield)
	}
	for i := range r.bombs {
		bomb := &r.bombs[i]
		h.ints(bomb.Owner, bomb.Pos.X, bomb.Pos.Y, int(bomb.Sliding), bomb.Radius, bomb.DueAt)
		h.flags(bomb.Super, bomb.Spent)
	}
	for i := range r.enemies {
		enemy := &r.enemies[i]
		h.ints(enemy.Cell.Row, enemy.Cell.Col)
		h.flags(enemy.Alive, enemy.Builds)
	}
	return uint64(h)
}

// digest is FNV-1a over 64-bit words, folded so that high bits reach low ones.
type digest uint64

func newDigest() digest { return 14695981039346656037 }

func (d *digest) word(w uint64) {
	mixed := (uint64(*d) ^ w) * 1099511628211
	*d = digest(mixed ^ mixed>>32)
}

func (d *digest) ints(values ...int) {
	for _, value := range values {
		d.word(uint64(value))
	}
}

func (d *digest) flags(flags ...bool) {
	var bits uint64
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	d.word(bits)
}
