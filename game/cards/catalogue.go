package cards

import (
	"fmt"
	"sync"

	"trifuse/enemies"
)

// family is a weapon that comes as common, rare and epic.
type family struct {
	name, icon, hue string
	text            string // A format for the value.
	values, prices  [3]int

	// The value is either a chance in stat, with a cap, or goes through grant.
	stat    enemies.Stat
	ceiling int
	grant   func(value int) bonus

	chains [3]int // Chaos Shard's chance to go on.

	// An epic either raises the cap, or adds a chance in another stat.
	epicCeiling int
	epicStat    enemies.Stat
	epicChance  int

	masteryRaise, masteryPrice int
}

var families = []family{
	{
		name: "Blast Powder", icon: "powder-bag", hue: "ember", text: "*%d%%* to destroy each adjacent card",
		stat: enemies.StatExplosion, ceiling: 40, values: [3]int{10, 30, 25}, prices: [3]int{8, 16, 28},
		epicCeiling: 10, masteryRaise: 10, masteryPrice: 15,
	},
	{
		name: "Flint Spark", icon: "flint-spark", hue: "ember", text: "*%d%%* to ignite each adjacent card",
		stat: enemies.StatFire, ceiling: 50, values: [3]int{10, 30, 25}, prices: [3]int{8, 16, 28},
		epicCeiling: 10, masteryRaise: 10, masteryPrice: 15,
	},
	{
		name: "Prismatic Ray", icon: "prism", hue: "violet", text: "*%d%%* to destroy a row or column",
		stat: enemies.StatLaser, ceiling: 30, values: [3]int{3, 9, 25}, prices: [3]int{10, 20, 32},
		epicCeiling: 5, masteryRaise: 5, masteryPrice: 18,
	},
	{
		name: "Chaos Shard", icon: "crystal-shine", hue: "violet", text: "*%d%%* to destroy a random card",
		stat: enemies.StatRicochet, ceiling: 60, values: [3]int{10, 30, 25}, prices: [3]int{8, 16, 32},
		chains: [3]int{5, 15, 0}, epicStat: enemies.StatExplosion, epicChance: 10, masteryRaise: 10, masteryPrice: 15,
	},
	{
		name: "Echo Stone", icon: "echo-ripples", hue: "sky", text: "*%d%%* to match another set",
		stat: enemies.StatEcho, ceiling: 25, values: [3]int{5, 15, 25}, prices: [3]int{8, 16, 30},
		epicCeiling: 5, masteryRaise: 5, masteryPrice: 15,
	},
	{
		name: "Time Drop", icon: "water-drop", hue: "sky", text: "*%d%%* to gain 10 s on a match",
		stat: enemies.StatTime, ceiling: 40, values: [3]int{5, 15, 25}, prices: [3]int{6, 12, 28},
		epicStat: enemies.StatEcho, epicChance: 5, masteryRaise: 10, masteryPrice: 15,
	},
	{
		name: "Mending Charm", icon: "heart-necklace", hue: "rose", text: "*%d%%* to heal on a match",
		stat: enemies.StatHealing, ceiling: 50, values: [3]int{5, 15, 25}, prices: [3]int{5, 10, 26},
		epicCeiling: 10, masteryRaise: 10, masteryPrice: 12,
	},
	{
		name: "Fortune Token", icon: "shamrock", hue: "leaf", text: "*%d%%* for a grace on a match",
		stat: enemies.StatGrace, ceiling: 30, values: [3]int{5, 15, 25}, prices: [3]int{6, 12, 24},
		epicCeiling: 5, masteryRaise: 5, masteryPrice: 12,
	},
	{
		name: "Seeker Lens", icon: "magnifying-glass", hue: "gold", text: "*%d%%* for a hint on a match",
		stat: enemies.StatHint, ceiling: 40, values: [3]int{5, 15, 25}, prices: [3]int{6, 12, 24},
		epicStat: enemies.StatXP, epicChance: 5, masteryRaise: 10, masteryPrice: 12,
	},
	{
		name: "Growth Seed", icon: "plant-seed", hue: "leaf", text: "*%d%%* to add a card on a match",
		stat: enemies.StatGrowth, ceiling: 60, values: [3]int{5, 15, 25}, prices: [3]int{6, 12, 26},
		epicStat: enemies.StatHealing, epicChance: 10, masteryRaise: 10, masteryPrice: 12,
	},
	{
		name: "Fortune's Favor", icon: "two-coins", hue: "gold", text: "*%d%%* for a coin on a match",
		stat: enemies.StatCoin, ceiling: 70, values: [3]int{20, 40, 25}, prices: [3]int{8, 16, 30},
		epicCeiling: 15, masteryRaise: 15, masteryPrice: 18,
	},
	{
		name: "Scholar's Tome", icon: "spell-book", hue: "violet", text: "*%d%%* for extra XP on a match",
		stat: enemies.StatXP, ceiling: 100, values: [3]int{20, 40, 25}, prices: [3]int{8, 16, 26},
		epicStat: enemies.StatCoin, epicChance: 10,
	},
	{
		name: "Oracle Eye", icon: "all-seeing-eye", hue: "gold", text: "*%d%%* to flash a set's card when you are stuck",
		stat: enemies.StatAutoHint, ceiling: 100, values: [3]int{15, 45, 25}, prices: [3]int{6, 12, 28},
		epicStat: enemies.StatGrace, epicChance: 10,
	},
	{
		name: "Chrono Shard", icon: "hourglass", hue: "sky", text: "*+%d s* on the clock",
		grant: func(n int) bonus { return bonus{seconds: n} }, values: [3]int{15, 45, 60}, prices: [3]int{7, 14, 30},
		epicStat: enemies.StatTime, epicChance: 10,
	},
	{
		name: "Life Vessel", icon: "heart-bottle", hue: "rose", text: "*+%d* maximum health, at +3 s of clock each",
		grant: func(n int) bonus { return bonus{health: n} }, values: [3]int{1, 3, 5}, prices: [3]int{6, 12, 28},
		epicStat: enemies.StatHealing, epicChance: 10,
	},
	{
		name: "Second Chance", icon: "angel-wings", hue: "leaf", text: "Graces *+%d*, once",
		grant: func(n int) bonus { return bonus{graces: n} }, values: [3]int{1, 3, 5}, prices: [3]int{5, 10, 26},
		epicStat: enemies.StatGrace, epicChance: 10,
	},
	{
		name: "Crystal Orb", icon: "crystal-ball", hue: "violet", text: "A hint now, and room for *%d* more",
		grant: func(n int) bonus { return bonus{hintSlots: n, hints: 1} }, values: [3]int{1, 2, 4}, prices: [3]int{5, 10, 24},
		epicStat: enemies.StatHint, epicChance: 10,
	},
	{
		name: "Field Stone", icon: "rune-stone", hue: "stone", text: "The smallest board grows by *%d*",
		grant: func(n int) bonus { return bonus{cards: n} }, values: [3]int{1, 3, 5}, prices: [3]int{7, 14, 28},
		epicStat: enemies.StatGrowth, epicChance: 10,
	},
}

// singles are the weapons that belong to no family. A text with a combo is a
// format for its chance.
var singles = []Weapon{
	{
		Name: "Mystic Sight", Rarity: Legendary, Price: 25, Limit: 1, Icon: "third-eye", Hue: "violet",
		Text: "Auto-hint: *%d%%* to show two cards", combo: combo{When: onAutoHint, Chance: 33, Fires: enemies.StatAutoHint},
	},
	{
		Name: "Chain Reaction", Rarity: Legendary, Price: 25, Limit: 1, Icon: "linked-rings", Hue: "sky",
		Text: "Echo: *%d%%* to match a second set", combo: combo{When: onEcho, Chance: 30, Fires: enemies.StatEcho},
	},
	{
		Name: "Snowball", Rarity: Legendary, Price: 40, Limit: 1, Icon: "snowing", Hue: "sky",
		Text: "Rounds begin with at least *1* grace", bonus: bonus{openingGraces: 1},
	},
	{
		Name: "Chaos Conduit", Rarity: Legendary, Price: 40, Limit: 3, Icon: "lightning-arc", Hue: "ember",
		Text: "Explosion: *%d%%* for a grace", combo: combo{When: onExplosion, Chance: 10, Fires: enemies.StatGrace},
	},
	{
		Name: "Temporal Rift", Rarity: Legendary, Price: 45, Limit: 2, Icon: "time-trap", Hue: "gold",
		Text: "Time gained: *%d%%* to echo", combo: combo{When: onTimeGain, Chance: 20, Fires: enemies.StatEcho},
	},
	{
		Name: "Soul Harvest", Rarity: Legendary, Price: 35, Limit: 3, Icon: "reaper-scythe", Hue: "rose",
		Text: "Card destroyed: *%d%%* to heal", combo: combo{When: onDestroyed, Chance: 5, Fires: enemies.StatHealing},
	},
	{
		Name: "Cascade Core", Rarity: Legendary, Price: 40, Limit: 2, Icon: "burning-embers", Hue: "ember",
		Text: "Echo: *%d%%* to ignite a random card", combo: combo{When: onEcho, Chance: 15, Fires: enemies.StatFire},
	},
	{
		Name: "Fortune's Blessing", Rarity: Legendary, Price: 35, Limit: 3, Icon: "sun", Hue: "gold",
		Text: "Extra coin won: *%d%%* for a hint", combo: combo{When: onCoinRoll, Chance: 10, Fires: enemies.StatHint},
	},
	{
		Name: "Wisdom Chain", Rarity: Legendary, Price: 30, Limit: 3, Icon: "wisdom", Hue: "violet",
		Text: "Extra XP won: *%d%%* for a coin", combo: combo{When: onXPRoll, Chance: 15, Fires: enemies.StatCoin},
	},
	{
		Name: "Grace Conduit", Rarity: Legendary, Price: 45, Limit: 2, Icon: "feathered-wing", Hue: "leaf",
		Text: "Grace spent: *%d%%* to fire a laser", combo: combo{When: onGraceSpent, Chance: 25, Fires: enemies.StatLaser},
	},
	{
		Name: "Life Link", Rarity: Legendary, Price: 50, Limit: 2, Icon: "chained-heart", Hue: "rose",
		Text: "Damage: *%d%%* to blast around a random card", combo: combo{When: onDamage, Chance: 30, Fires: enemies.StatExplosion},
	},
	{
		Name: "Fortune's Eye", Rarity: Rare, Price: 15, Limit: 10, Icon: "eyeball", Hue: "gold",
		Text: "Epics and legendaries are *×1.1* as likely", bonus: bonus{luck: 1},
	},
}

// catalogue holds every weapon. Callers must not change it.
var catalogue = sync.OnceValue(func() []Weapon {
	var all []Weapon
	for _, f := range families {
		all = append(all, f.weapon(Common), f.weapon(Rare), f.weapon(Epic))
		if f.masteryRaise > 0 {
			all = append(all, f.mastery())
		}
	}
	for _, w := range singles {
		w.ID = idOf(w.Name)
		if w.combo.When != "" {
			w.combo.Weapon, w.Text = w.ID, fmt.Sprintf(w.Text, w.combo.Chance)
		}
		all = append(all, w)
	}
	return all
})

// baseCeilings holds each stat's cap before any weapon raises it.
var baseCeilings = sync.OnceValue(func() (ceilings enemies.PerStat) {
	for _, f := range families {
		ceilings[f.stat] += f.ceiling
	}
	return ceilings
})

func (f family) weapon(rarity Rarity) Weapon {
	value := f.values[rarity]
	w := Weapon{
		ID: idOf(f.name) + ":" + rarity.String(), Name: f.name, Rarity: rarity,
		Price: f.prices[rarity], Icon: f.icon, Hue: f.hue, Text: fmt.Sprintf(f.text, value),
	}
	if f.grant != nil {
		w.bonus = f.grant(value)
	} else {
		w.bonus.chance[f.stat] = value
	}
	if w.bonus.chain = f.chains[rarity]; w.bonus.chain > 0 {
		w.Text += fmt.Sprintf("; *%d%%* to chain", w.bonus.chain)
	}
	switch {
	case rarity == Rare && f.stat == enemies.StatAutoHint:
		w.bonus.earlyAutoHint = 1
		w.Text += fmt.Sprintf(", *%v* sooner", autoHintWait-earlyAutoHintWait)
	case rarity == Epic && f.epicCeiling > 0:
		w.bonus.ceiling[f.stat] = f.epicCeiling
		w.Text += fmt.Sprintf("; cap *+%d*", f.epicCeiling)
	case rarity == Epic:
		w.bonus.chance[f.epicStat] += f.epicChance
		w.Text += fmt.Sprintf("; %v *+%d%%*", f.epicStat, f.epicChance)
	}
	return w
}

func (f family) mastery() Weapon {
	name := f.stat.Title() + " Mastery"
	w := Weapon{
		ID: idOf(name), Name: name, alias: f.name + " Mastery", Rarity: Rare, Price: f.masteryPrice, Limit: 3,
		Icon: f.icon, Hue: "gold", mastery: true, stat: f.stat,
		Text: fmt.Sprintf("Raises the %d%% cap on %v chance by *%d*", f.ceiling, f.stat, f.masteryRaise),
	}
	w.bonus.ceiling[f.stat] = f.masteryRaise
	return w
}
