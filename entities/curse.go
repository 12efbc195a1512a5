package entities

// Curse is what a skull does to a player.
type Curse uint8

// The curses.
const (
	NoCurse Curse = iota
	SlowCurse
	FastCurse
	ReversedCurse
	NoBombsCurse
	ForcedDropsCurse
	ShortBlastCurse
)

var curseNames = [...]string{
	SlowCurse:        "slow",
	FastCurse:        "fast",
	ReversedCurse:    "reversed",
	NoBombsCurse:     "no_bombs",
	ForcedDropsCurse: "forced_drops",
	ShortBlastCurse:  "short_blast",
}

// RandomCurse draws one of the curses, with equal odds.
func RandomCurse(r *Rand) Curse { return NoCurse + 1 + Curse(r.IntN(len(curseNames)-1)) }

// CurseNamed returns the curse with the given name; "" names NoCurse.
func CurseNamed(name string) (Curse, bool) {
	for c, known := range curseNames {
		if known == name {
			return Curse(c), true
		}
	}
	return NoCurse, false
}

// String returns the curse's stable name, such as "no_bombs".
func (c Curse) String() string { return curseNames[c] }
