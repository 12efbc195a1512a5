package campaign

import (
	"cmp"
	"errors"
	"fmt"

	"trifuse/assets"
	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

const (
	defaultTarget = 300
	defaultClock  = 60 // Seconds.
	longestClock  = 3600
	duelIcon      = "crossed-swords"
)

// DuelSetup returns the card round of a waiting duel, with the hero's gear.
func DuelSetup(e quest.Encounter) cards.Setup {
	setup, _ := duelSetup(*e.Duel) // Load has refused a duel with problems.
	setup.Seed = e.Seed
	arm(&setup.Player, e.Gear)
	return setup
}

// duelSetup puts a default in place of each part that is wrong, so that one
// mistake does not hide the next.
func duelSetup(duel quest.Duel) (setup cards.Setup, problems []error) {
	enemy, err := duelEnemy(duel)
	if err != nil {
		problems = append(problems, err)
	}
	if duel.Clock < 0 || duel.Clock > longestClock {
		problems = append(problems, fmt.Errorf("clock must be from 1 to %d seconds, not %d", longestClock, duel.Clock))
		duel.Clock = 0
	}
	setup = cards.Setup{
		Enemy:      enemy,
		Attributes: cmp.Or(duel.Attributes, card.MinAttributes),
		Target:     cmp.Or(duel.Target, defaultTarget),
		Clock:      card.Time(cmp.Or(duel.Clock, defaultClock)) * card.Second,
	}
	return setup, append(problems, setup.Validate())
}

func duelEnemy(duel quest.Duel) (enemies.Row, error) {
	switch {
	case duel.Row != nil:
		return enemies.ParseRow(duel.Row)
	case duel.Enemy != "":
		return enemies.Find(duel.Enemy)
	}
	return enemies.Dummy(), errors.New(`it needs an enemy: a name from "trifuse enemies", or a table`)
}

func checkDuel(f findings, duel quest.Duel) {
	setup, problems := duelSetup(duel)
	f.fail(problems...)
	if icon := setup.Enemy.Icon; icon != "" && !assets.HasIcon(icon) {
		f.warn(text.Unknown("icon", icon, assets.IconNames()))
	}
}

// arm gives the player each weapon among the gear, and says what it does. A
// name that a rule has changed to no weapon's is left out.
func arm(player *cards.Player, gear []quest.Gear) []Help {
	var helps []Help
	for _, item := range gear {
		if item.Weapon == "" {
			continue
		}
		if weapon, err := cards.FindWeapon(item.Weapon); err == nil && player.Take(weapon) {
			helps = append(helps, Help{Item: item.Item, Name: item.Name, Text: weapon.Text})
		}
	}
	return helps
}

func briefDuel(e quest.Encounter) Briefing {
	setup, _ := duelSetup(*e.Duel)
	enemy := setup.Enemy
	b := Briefing{
		Kind: quest.DuelKind, Title: cmp.Or(e.Duel.Name, enemy.Name), Icon: enemy.Icon, Hue: enemy.Hue,
		Goal:  fmt.Sprintf("Score *%d* in *%d s* against %s.", setup.Target, setup.Clock/card.Second, enemy.Name),
		Stake: e.Stake, Gear: arm(&setup.Player, e.Gear), Attempt: e.Attempt,
	}
	if !assets.HasIcon(b.Icon) {
		b.Icon = duelIcon
	}
	for _, trait := range enemy.Traits() {
		b.Notes = append(b.Notes, trait.Text)
	}
	return b
}
