package cards

import (
	"slices"
	"sort"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/internal/text"
)

const (
	baseHealth        = 3
	baseHintSlots     = 3
	maxGraces         = 5
	maxChain          = 60 // Percent.
	clockPerHealth    = 3 * card.Second
	autoHintWait      = 15 * card.Second
	earlyAutoHintWait = 10 * card.Second
)

// Character is who the player plays as: a face and two starting weapons.
type Character struct {
	ID, Name  string
	Icon, Hue string
	Weapons   [2]Weapon
	Wins      int // Runs that must be won to unlock it.
}

// Characters returns every character, in the order in which they unlock.
func Characters() []Character {
	character := func(name, icon, hue string, wins int, weapons ...string) Character {
		c := Character{ID: idOf(name), Name: name, Icon: icon, Hue: hue, Wins: wins}
		for i, weapon := range weapons {
			c.Weapons[i] = commonWeapon(weapon)
		}
		return c
	}
	return []Character{
		character("Orange Tabby", "cat", "ember", 0, "Life Vessel", "Mending Charm"),
		character("Sly Fox", "fox-head", "ember", 0, "Flint Spark", "Blast Powder"),
		character("Emperor Penguin", "penguin", "sky", 0, "Crystal Orb", "Seeker Lens"),
		character("Corgi", "sitting-dog", "gold", 1, "Field Stone", "Growth Seed"),
		character("Pelican", "eating-pelican", "rose", 2, "Oracle Eye", "Oracle Eye"),
		character("Badger", "badger", "stone", 3, "Second Chance", "Fortune Token"),
	}
}

// FindCharacter returns the character with that name or ID, in any case.
func FindCharacter(name string) (Character, error) {
	var names []string
	for _, c := range Characters() {
		if sameName(name, c.Name) {
			return c, nil
		}
		names = append(names, c.Name)
	}
	return Character{}, text.Unknown("character", name, names)
}

// Held is a weapon, and how many copies of it the player has.
type Held struct {
	Weapon
	Count int
}

// Player is what the player carries from round to round. The zero Player is
// nobody in particular, with nothing.
type Player struct {
	Character     Character // Its ID is empty for nobody in particular.
	Weapons       []Held    // In the order first taken. Add to it with Take.
	Graces, Hints int
	Coins, XP     int
}

// NewPlayer returns a character with its starting weapons.
func NewPlayer(c Character) Player {
	p := Player{Character: c}
	for _, w := range c.Weapons {
		p.Take(w)
	}
	return p
}

// Take adds a weapon and grants what it gives once. It reports false, and does
// nothing, if the player holds as many as the weapon allows.
func (p *Player) Take(w Weapon) bool {
	if p.atLimit(&w) {
		return false
	}
	// Either way the list is a new one: copies of the player keep what they had.
	if i := p.find(w.ID); i >= 0 {
		p.Weapons = slices.Clone(p.Weapons)
		p.Weapons[i].Count++
	} else {
		p.Weapons = slices.Concat(p.Weapons, []Held{{Weapon: w, Count: 1}})
	}
	p.Graces = min(p.Graces+w.bonus.graces, maxGraces)
	p.Hints = min(p.Hints+w.bonus.hints, p.Kit().MaxHints)
	return true
}

func (p *Player) find(id string) int {
	for i := range p.Weapons {
		if p.Weapons[i].ID == id {
			return i
		}
	}
	return -1
}

// Count returns how many copies of a weapon the player holds.
func (p *Player) Count(id string) int {
	if i := p.find(id); i >= 0 {
		return p.Weapons[i].Count
	}
	return 0
}

func (p *Player) atLimit(w *Weapon) bool { return w.Limit > 0 && p.Count(w.ID) >= w.Limit }

// Kit is what a player's weapons come to.
type Kit struct {
	MaxHealth, MaxGraces, MaxHints int
	ExtraClock                     card.Time
	Sums, Caps                     enemies.PerStat // Each stat's chance as added up, and its cap.

	bonus bonus
}

// Kit adds up the player's weapons.
func (p *Player) Kit() Kit {
	total := bonus{ceiling: baseCeilings()}
	for i := range p.Weapons {
		total.add(&p.Weapons[i].bonus, p.Weapons[i].Count)
	}
	for stat := range total.ceiling {
		total.ceiling[stat] = min(total.ceiling[stat], 100)
	}
	return Kit{
		MaxHealth: baseHealth + total.health, MaxGraces: maxGraces, MaxHints: baseHintSlots + total.hintSlots,
		ExtraClock: card.Time(total.seconds)*card.Second + card.Time(total.health)*clockPerHealth,
		Sums:       total.chance, Caps: total.ceiling, bonus: total,
	}
}

// Chances returns each stat's chance in percent, after counters and caps.
func (k Kit) Chances(counters enemies.PerStat) (chances enemies.PerStat) {
	for stat := range chances {
		chances[stat] = min(k.Caps[stat], max(0, k.Sums[stat]-counters[stat]))
	}
	return chances
}

// Level is how far some XP goes.
type Level struct {
	Number     int
	Have, Need int // XP into this level, and from it to the next.
}

// levelOf returns the level that a total of XP reaches: ⌊√(XP/10)⌋.
func levelOf(xp int) Level {
	start := func(level int) int { return 10 * level * level }
	level := sort.Search(min(xp, 1<<20), func(level int) bool { return start(level+1) > xp })
	return Level{Number: level, Have: xp - start(level), Need: start(level+1) - start(level)}
}
