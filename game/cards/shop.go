package cards

import (
	"errors"
	"fmt"
	"slices"
)

const (
	weaponsOffered = 4
	masteryFrom    = 10 // Percent in its stat.
)

// Ware is a weapon in the shop.
type Ware struct {
	Weapon
	Locked bool // It stays through rerolls and rounds.
	Sold   bool
}

// rarityOdds returns each rarity's share of a million offers. The shares grow
// evenly from the first round to the last.
func rarityOdds(round, luck int) (odds [numRarities]int) {
	const million = 1_000_000
	between := func(first, last int) int { return first + (last-first)*(min(round, lastRound)-1)/(lastRound-1) }
	odds[Rare], odds[Epic], odds[Legendary] = between(150_000, 300_000), between(15_000, 90_000), between(3_750, 30_000)
	for range min(luck, 10) {
		odds[Epic], odds[Legendary] = odds[Epic]*11/10, odds[Legendary]*11/10
	}
	odds[Common] = million - odds[Rare] - odds[Epic] - odds[Legendary]
	return odds
}

// drawWeapon draws evenly among the weapons of a rarity that the player can
// take, leaving out those already on offer. If none is left it goes one down;
// commons have no limit.
func (r *Run) drawWeapon(rarity Rarity, onOffer []string) Weapon {
	all, sums := catalogue(), r.player.Kit().Sums
	var open []int
	for i := range all {
		w := &all[i]
		if w.Rarity == rarity && !r.player.atLimit(w) && !slices.Contains(onOffer, w.ID) && (!w.mastery || sums[w.stat] >= masteryFrom) {
			open = append(open, i)
		}
	}
	if len(open) == 0 {
		return r.drawWeapon(rarity-1, onOffer)
	}
	return all[r.dice.pick(open)]
}

func (r *Run) offerWeapon(onOffer []string) Weapon {
	odds := rarityOdds(r.round, r.player.Kit().bonus.luck)
	return r.drawWeapon(Rarity(r.dice.weighted(odds[:])), onOffer)
}

func (r *Run) offerPicks() {
	var onOffer []string
	r.picks = make([]Weapon, weaponsOffered)
	for i := range r.picks {
		r.picks[i] = r.offerWeapon(onOffer)
		onOffer = append(onOffer, r.picks[i].ID)
	}
}

// stockShop fills every shelf that is not locked.
func (r *Run) stockShop() {
	r.wares = append(r.wares, make([]Ware, weaponsOffered-len(r.wares))...)
	var onOffer []string
	for i := range r.wares {
		ware := &r.wares[i]
		// A free pick or a reward may have brought a locked weapon to its limit.
		if ware.Locked = ware.Locked && !r.player.atLimit(&ware.Weapon); ware.Locked {
			onOffer = append(onOffer, ware.ID)
		}
	}
	for i := range r.wares {
		if !r.wares[i].Locked {
			r.wares[i] = Ware{Weapon: r.offerWeapon(onOffer)}
			onOffer = append(onOffer, r.wares[i].ID)
		}
	}
}

// unsold returns the ware at an index, if it is still there.
func (r *Run) unsold(index int) (*Ware, error) {
	if err := checkIndex(index, len(r.wares)); err != nil {
		return nil, err
	}
	if r.wares[index].Sold {
		return nil, errors.New("that is sold")
	}
	return &r.wares[index], nil
}

func (r *Run) spend(price int) error {
	if r.player.Coins < price {
		return fmt.Errorf("that costs %d, and you have %d", price, r.player.Coins)
	}
	r.player.Coins -= price
	return nil
}

func (r *Run) buy(index int) error {
	ware, err := r.unsold(index)
	if err != nil {
		return err
	}
	if err := r.spend(ware.Price); err != nil {
		return err
	}
	ware.Sold, ware.Locked = true, false
	r.player.Take(ware.Weapon)
	return nil
}

func (r *Run) lock(index int) error {
	ware, err := r.unsold(index)
	if err == nil {
		ware.Locked = !ware.Locked
	}
	return err
}

// rerollPrice runs from 1 coin in the first round to 20 in the last, and rises
// by a fifth, rounded up, with each use in a round.
func (r *Run) rerollPrice() int {
	const steps = lastRound - 1
	price := 1 + (19*(min(r.round, lastRound)-1)+steps/2)/steps
	for range r.rerolls {
		price = min((price*6+4)/5, maxAmount)
	}
	return price
}

func (r *Run) reroll() error {
	if r.phase == Shopping && !slices.ContainsFunc(r.wares, func(w Ware) bool { return !w.Locked }) {
		return errors.New("everything is locked")
	}
	if err := r.spend(r.rerollPrice()); err != nil {
		return err
	}
	r.rerolls++
	r.levelUpOrShop()
	return nil
}
