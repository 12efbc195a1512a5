package cards

import (
	"slices"

	"trifuse/enemies"
)

const foesOffered = 3

// Foe is an enemy on offer, with the Slayer Reward for meeting its goal.
type Foe struct {
	Enemy  enemies.Row
	Reward Weapon
	Coins  int
	// Obstacle says why the goal is out of the player's reach. It is empty
	// unless there were too few other enemies to offer.
	Obstacle string
}

var slayerRewards = [enemies.MaxTier + 1]struct {
	odds        [numRarities]int
	least, most int // Coins.
}{
	1: {[numRarities]int{Rare: 50, Epic: 50}, 10, 15},
	2: {[numRarities]int{Rare: 40, Epic: 40, Legendary: 20}, 20, 30},
	3: {[numRarities]int{Rare: 20, Epic: 40, Legendary: 40}, 40, 60},
	4: {[numRarities]int{Legendary: 100}, 50, 100},
}

// offerFoes draws the round's choice. Enemies whose goal is out of reach are
// withheld for as long as there are others.
func (r *Run) offerFoes() []Foe {
	var within, beyond []Foe
	kit := r.player.Kit()
	for _, row := range r.candidates() {
		foe := Foe{Enemy: row, Obstacle: row.Obstacle(enemies.Prospect{
			Clock: Setup{}.fullClock(kit), Chances: kit.Chances(row.Modifiers().Counters),
			Hints: r.player.Hints, Graces: max(r.player.Graces, kit.bonus.openingGraces),
		})}
		if foe.Obstacle != "" {
			beyond = append(beyond, foe)
		} else if within = append(within, foe); len(within) == foesOffered {
			break
		}
	}
	foes := slices.Concat(within, beyond)[:foesOffered]
	for i := range foes {
		reward := slayerRewards[foes[i].Enemy.Tier]
		foes[i].Reward = r.drawWeapon(Rarity(r.dice.weighted(reward.odds[:])), nil)
		foes[i].Coins = reward.least + r.dice.IntN(reward.most-reward.least+1)
	}
	return foes
}

// candidates returns the enemies that the round may offer, in random order.
func (r *Run) candidates() []enemies.Row {
	const all = 1000
	stage := r.stage()
	rows := enemies.Random(r.dice.Rand, stage.Tier, all)
	if stage.Endless {
		rows = append(rows, enemies.Random(r.dice.Rand, stage.Tier-1, all)...)
		r.dice.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		return rows
	}
	for i := 0; i < len(r.fights) && len(rows) > foesOffered; i++ {
		rows = slices.DeleteFunc(rows, func(row enemies.Row) bool { return row.ID == r.fights[i].Enemy })
	}
	return rows
}
