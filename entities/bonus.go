package entities

import "strings"

// Bonus is an item that a player collects by walking onto it. Fire destroys it.
type Bonus uint8

// The bonuses. The first three exist in both rulesets, the rest only in modern.
const (
	NoBonus Bonus = iota
	RadiusBonus
	BombBonus
	SuperBonus
	SpeedBonus
	KickBonus
	RemoteBonus
	ShieldBonus
	SkullBonus
)

// bonusTable gives each bonus its stable name and its letter in a map.
var bonusTable = [...]struct {
	name   string
	letter rune
}{
	NoBonus:     {name: ""},
	RadiusBonus: {name: "radius", letter: 'r'},
	BombBonus:   {name: "bomb", letter: 'b'},
	SuperBonus:  {name: "super", letter: 's'},
	SpeedBonus:  {name: "speed", letter: 'f'},
	KickBonus:   {name: "kick", letter: 'k'},
	RemoteBonus: {name: "remote", letter: 'd'},
	ShieldBonus: {name: "shield", letter: 'h'},
	SkullBonus:  {name: "skull", letter: 'x'},
}

// Bonuses lists every bonus.
func Bonuses() []Bonus {
	all := make([]Bonus, 0, len(bonusTable))
	for b := NoBonus + 1; int(b) < len(bonusTable); b++ {
		all = append(all, b)
	}
	return all
}

// BonusNamed returns the bonus with the given name, in any case.
func BonusNamed(name string) (Bonus, bool) {
	for b, row := range bonusTable {
		if strings.EqualFold(row.name, name) {
			return Bonus(b), Bonus(b) != NoBonus
		}
	}
	return NoBonus, false
}

// BonusLettered returns the bonus that a small letter stands for in a map.
func BonusLettered(letter rune) (Bonus, bool) {
	for b, row := range bonusTable {
		if row.letter == letter {
			return Bonus(b), Bonus(b) != NoBonus
		}
	}
	return NoBonus, false
}

// String returns the bonus's stable name, such as "radius".
func (b Bonus) String() string { return bonusTable[b].name }

// Letter returns the small letter that stands for the bonus in a map.
func (b Bonus) Letter() rune { return bonusTable[b].letter }

// Apply gives the bonus to bug. A skull's curse is drawn by the caller, who
// holds the generator, and laid with [BomberBug.Afflict].
func (b Bonus) Apply(bug *BomberBug, t *Tuning) {
	switch b {
	case RadiusBonus:
		bug.Radius = raised(bug.Radius, 1, t.MaxRadius)
	case BombBonus:
		bug.Bombs = raised(bug.Bombs, 1, t.MaxBombs)
	case SpeedBonus:
		bug.Speed = raised(bug.Speed, t.SpeedGain, t.MaxSpeed)
	case SuperBonus:
		bug.Super = true
	case KickBonus:
		bug.Kick = true
	case RemoteBonus:
		bug.Remote = true
	case ShieldBonus:
		bug.Shield = true
	case SkullBonus, NoBonus:
	}
}

// raised adds gain to value, up to limit. A limit of zero is no limit.
func raised(value, gain, limit int) int {
	if limit == 0 {
		return value + gain
	}
	return min(value+gain, limit)
}

// BonusSet is a set of bonuses.
type BonusSet uint16

// Set returns the set that holds only b.
func (b Bonus) Set() BonusSet { return 1 << b >> 1 }

// Has reports whether b is in the set.
func (s BonusSet) Has(b Bonus) bool { return s&b.Set() != 0 }
