package entities

// Fire is the flame in one cell. It kills the bugs that touch it.
type Fire struct {
	LitAt  int               // The tick of the latest blast to reach the cell.
	OutAt  int               // The first tick on which it is gone; zero is no fire.
	Left   [MaxPlayers]uint8 // How long each player's own flame lasts from LitAt.
	Links  DirectionSet      // The sides through which the flame runs on.
	Centre bool              // A bomb went off here.
}

// Burning reports whether there is any fire.
func (f Fire) Burning() bool { return f.OutAt != 0 }

// Light adds the flame of owner's bomb to the cell, for so many ticks. The
// cell keeps its latest expiry.
func (f *Fire) Light(owner, tick, ticks int) {
	for player, left := range f.Left {
		f.Left[player] = uint8(max(0, int(left)-(tick-f.LitAt)))
	}
	f.Left[owner] = uint8(ticks)
	f.LitAt, f.OutAt = tick, max(f.OutAt, tick+ticks)
}

// Owners returns the players whose flames are in the cell on the given tick.
func (f Fire) Owners(tick int) PlayerSet {
	var owners PlayerSet
	for player, left := range f.Left {
		if tick < f.LitAt+int(left) {
			owners |= OnlyPlayer(player)
		}
	}
	return owners
}

// Tip returns the way the flame points if it is the leading edge of a ray,
// and Nowhere if it is a middle piece or a centre.
func (f Fire) Tip() Direction {
	for d := Up; d <= Right && !f.Centre; d++ {
		if f.Links == d.Set() {
			return d.Opposite()
		}
	}
	return Nowhere
}

// Stage is 1 for the leading edge of a ray and 2 for the rest.
func (f Fire) Stage() int {
	if f.Tip() != Nowhere {
		return 1
	}
	return 2
}
