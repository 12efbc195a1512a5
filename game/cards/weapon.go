package cards

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"trifuse/enemies"
	"trifuse/game/internal/text"
)

// Rarity is how seldom a weapon is offered.
type Rarity uint8

// The rarities.
const (
	Common Rarity = iota
	Rare
	Epic
	Legendary

	numRarities
)

var rarityNames = [numRarities]string{"common", "rare", "epic", "legendary"}

func (r Rarity) String() string { return rarityNames[r] }

// Weapon is one entry of the catalogue. Copies of a weapon add up.
type Weapon struct {
	ID     string // Stable, for saves; such as "blast_powder:rare".
	Name   string
	Rarity Rarity
	Price  int
	Limit  int // How many copies can be held; 0 for any number.
	Icon   string
	Hue    string
	Text   string // What it does, with key numbers marked as *12*.

	alias string // A second name that FindWeapon accepts.
	bonus bonus
	combo combo

	// A Mastery is offered only to those with some chance in its stat.
	mastery bool
	stat    enemies.Stat
}

// Weapons returns the whole catalogue.
func Weapons() []Weapon { return slices.Clone(catalogue()) }

// FindWeapon returns the weapon written as NAME or NAME:RARITY, in any case.
// With no rarity it is the commonest of that name. IDs have the same form.
func FindWeapon(spec string) (Weapon, error) {
	name, rarity, hasRarity := strings.Cut(spec, ":")
	var names, rarities []string
	for _, w := range catalogue() {
		names = append(names, w.Name)
		if !sameName(name, w.Name) && (w.alias == "" || !sameName(name, w.alias)) {
			continue
		}
		if !hasRarity || sameName(rarity, w.Rarity.String()) {
			return w, nil
		}
		rarities = append(rarities, w.Rarity.String())
	}
	if rarities == nil {
		return Weapon{}, text.Unknown("weapon", name, names)
	}
	return Weapon{}, fmt.Errorf("weapon %q: %w", strings.TrimSpace(name), text.Unknown("rarity", rarity, rarities))
}

// commonWeapon returns the first weapon of a family that the code names.
func commonWeapon(name string) Weapon {
	return catalogue()[slices.IndexFunc(catalogue(), func(w Weapon) bool { return w.Name == name })]
}

// weaponByID finds a weapon that a save names.
func weaponByID(id string) (Weapon, error) {
	all := catalogue()
	for i := range all {
		if all[i].ID == id {
			return all[i], nil
		}
	}
	return Weapon{}, fmt.Errorf("unknown weapon %.60q", id)
}

// sameName compares names by their letters and digits alone.
func sameName(a, b string) bool {
	letters := func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}
	return strings.EqualFold(strings.Map(letters, a), strings.Map(letters, b))
}

// idOf turns a name such as "Fortune's Eye" into "fortunes_eye".
func idOf(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(name), " ", "_"), "'", "")
}

// bonus is what holding a weapon is worth. Every number adds up over copies.
type bonus struct {
	chance, ceiling enemies.PerStat // In percentage points.
	chain           int             // A ricochet's chance to go on.

	seconds, health, hintSlots, cards int
	graces, hints                     int // Given once, when the weapon is taken.

	earlyAutoHint int // Any at all shortens the wait for auto-hints.
	openingGraces int // Rounds begin with at least so many.
	luck          int // Each makes epics and legendaries a tenth likelier.
}

func (b *bonus) add(other *bonus, copies int) {
	for stat := range b.chance {
		b.chance[stat] += copies * other.chance[stat]
		b.ceiling[stat] += copies * other.ceiling[stat]
	}
	b.chain += copies * other.chain
	b.seconds += copies * other.seconds
	b.health += copies * other.health
	b.hintSlots += copies * other.hintSlots
	b.cards += copies * other.cards
	b.earlyAutoHint += copies * other.earlyAutoHint
	b.openingGraces += copies * other.openingGraces
	b.luck += copies * other.luck
}

// moment is something in a round that can set off a legendary.
type moment string

const (
	onAutoHint   moment = "auto_hint"
	onEcho       moment = "echo"
	onExplosion  moment = "explosion"
	onTimeGain   moment = "time_gain"
	onDestroyed  moment = "destroyed"
	onCoinRoll   moment = "coin_roll"
	onXPRoll     moment = "xp_roll"
	onGraceSpent moment = "grace_spent"
	onDamage     moment = "damage"
)

// combo is one copy of a legendary: at its moment, a chance to fire a stat.
type combo struct {
	Weapon string       `json:"weapon"`
	When   moment       `json:"when"`
	Chance int          `json:"chance_pct"`
	Fires  enemies.Stat `json:"fires"`
}
