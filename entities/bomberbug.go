package entities

import "math/bits"

// MaxPlayers is the most players that a round can hold.
const MaxPlayers = 8

// PlayerSet is a set of players, who are numbered from 0.
type PlayerSet uint8

// OnlyPlayer returns the set that holds just the given player.
func OnlyPlayer(player int) PlayerSet { return 1 << uint(player) }

// Has reports whether the player is in the set.
func (s PlayerSet) Has(player int) bool { return s&OnlyPlayer(player) != 0 }

// Len returns the number of players in the set.
func (s PlayerSet) Len() int { return bits.OnesCount8(uint8(s)) }

// First returns the lowest player in the set, or -1 if it is empty.
func (s PlayerSet) First() int {
	if s == 0 {
		return -1
	}
	return bits.TrailingZeros8(uint8(s))
}

// BomberBug is a player's bug, whether a human or a bot steers it.
type BomberBug struct {
	Player int       // Its number, from 0.
	Side   PlayerSet // Itself and its teammates.

	Pos       Point // In classic, always the centre of a cell.
	From      Cell  // The cell that it last left.
	Facing    Direction
	SteppedAt int  // The tick on which it left From.
	Walking   bool // It moved on the latest tick.

	Alive    bool
	DiedAt   int
	KilledBy PlayerSet // Empty if a wall fell on it.

	Bombs     int  // How many it may have out at once.
	Laid      int  // How many it has out.
	Queued    bool // Classic: its next step lays a bomb.
	Radius    int
	Speed     int // Modern: units a tick, curses aside.
	Super     bool
	Kick      bool
	Remote    bool
	Shield    bool
	SafeTicks int // What is left of the grace after a shield breaks.

	Curse      Curse
	CurseTicks int
	Collected  int // Bonuses picked up this round.
}

// NewBomberBug returns a player at its spawn, with the starting powers.
func NewBomberBug(player int, spawn Cell, t *Tuning) BomberBug {
	return BomberBug{
		Player: player, Side: OnlyPlayer(player), Alive: true,
		Pos: spawn.Centre(), From: spawn, Facing: Down, SteppedAt: -t.StepTicks,
		Bombs: t.StartBombs, Radius: t.StartRadius, Speed: t.StartSpeed,
	}
}

// Cell returns the cell under the bug's centre.
func (b *BomberBug) Cell() Cell { return b.Pos.Cell() }

// MoveTo puts the bug at p and reports whether that is in another cell.
func (b *BomberBug) MoveTo(p Point, tick int) bool {
	from := b.Cell()
	b.Pos, b.Walking = p, true
	if b.Cell() == from {
		return false
	}
	b.From, b.SteppedAt = from, tick
	return true
}

// Pace returns how far the bug walks in a modern tick.
func (b *BomberBug) Pace(t *Tuning) int {
	switch b.Curse {
	case SlowCurse:
		return t.SlowSpeed
	case FastCurse:
		return t.FastSpeed
	default:
		return b.Speed
	}
}

// CanLay reports whether the bug has a bomb to lay.
func (b *BomberBug) CanLay() bool { return b.Laid < b.Bombs && b.Curse != NoBombsCurse }

// NextBomb returns the bomb that the bug would lay on cell at the given tick.
func (b *BomberBug) NextBomb(cell Cell, tick int, t *Tuning) Bomb {
	bomb := Bomb{
		Owner: b.Player, Pos: cell.Centre(), Radius: b.Radius, Super: b.Super,
		Remote: b.Remote, LaidAt: tick, DueAt: tick + t.FuseTicks,
	}
	if b.Remote {
		bomb.DueAt = tick + t.RemoteFuseTicks
	}
	if b.Curse == ShortBlastCurse {
		bomb.Radius = 1
	}
	return bomb
}

// Lay returns the bug's next bomb, and spends a slot and any super bonus on it.
func (b *BomberBug) Lay(cell Cell, tick int, t *Tuning) Bomb {
	bomb := b.NextBomb(cell, tick, t)
	b.Laid++
	b.Super, b.Queued = false, false
	return bomb
}

// Afflict curses the bug for the given time, in place of any earlier curse.
func (b *BomberBug) Afflict(curse Curse, ticks int) { b.Curse, b.CurseTicks = curse, ticks }

// Recover lets one tick of a curse pass.
func (b *BomberBug) Recover() {
	if b.CurseTicks--; b.CurseTicks <= 0 {
		b.Afflict(NoCurse, 0)
	}
}

// Teammates returns the other players on the bug's side.
func (b *BomberBug) Teammates() PlayerSet { return b.Side &^ OnlyPlayer(b.Player) }

// Absorb spends the bug's shield on a hit, and reports whether it had one.
func (b *BomberBug) Absorb(t *Tuning) bool {
	if !b.Shield {
		return false
	}
	b.Shield, b.SafeTicks = false, t.SafeTicks
	return true
}

// Die kills the bug. A queued bomb is lost with it.
func (b *BomberBug) Die(tick int, killers PlayerSet) {
	b.Alive, b.DiedAt, b.KilledBy = false, tick, killers
	b.Queued, b.Walking = false, false
}
