package cards

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
)

// career is a run under test.
type career struct {
	*Run
	t require.TestingT
}

func startRun(t require.TestingT, options RunOptions) career {
	run, err := NewRun(options)
	require.NoError(t, err)
	return career{run, t}
}

func (c career) move(move Move, index int) { require.NoError(c.t, c.Do(RunCommand{move, index})) }

// fight chooses the first foe, and wins with that result.
func (c career) fight(result Result) {
	c.move(Choose, 0)
	result.Enemy, result.Ending, result.Won = c.Setup().Enemy.ID, OutOfTime, true
	require.NoError(c.t, c.Settle(result))
}

// shopIn wins its way to a round's shop, with these coins in hand.
func (c career) shopIn(round, coins int) career {
	for c.phase != Shopping || c.round < round {
		if c.phase == Choosing {
			c.fight(Result{})
		} else {
			c.move(Continue, 0)
		}
	}
	c.player.Coins = coins
	return c
}

func TestTheSchedule(t *testing.T) {
	var attributes [Hard + 1][]int
	var tiers []int
	for round := 1; round <= lastRound; round++ {
		for d := range attributes {
			attributes[d] = append(attributes[d], Difficulty(d).Stage(round).Attributes)
		}
		tiers = append(tiers, Medium.Stage(round).Tier)
		assert.LessOrEqual(t, Easy.Stage(round).Target, Medium.Stage(round).Target)
		assert.Less(t, Medium.Stage(round).Target, Hard.Stage(round).Target)
	}
	assert.Equal(t, []int{1, 1, 1, 1, 2, 2, 2, 3, 3, 4}, tiers)
	assert.Equal(t, [...][]int{{3, 3, 3, 3, 3, 3, 3, 3, 3, 3}, {3, 3, 3, 4, 4, 4, 4, 4, 4, 5}, {4, 4, 4, 4, 4, 5, 5, 5, 5, 5}}, attributes)
	assert.Equal(t, Stage{Round: 12, Target: 2656, Tier: 4, Attributes: 5, Endless: true}, Medium.Stage(12))
	assert.Equal(t, maxAmount, Hard.Stage(500).Target)
}

func TestCharacters(t *testing.T) {
	var wins []int
	for _, c := range Characters() {
		wins = append(wins, c.Wins)
		assert.Equal(t, c, startRun(t, RunOptions{Character: c.ID}).View().Player.Character)
	}
	assert.Equal(t, []int{0, 0, 0, 1, 2, 3}, wins)
	assert.Equal(t, 30, startRun(t, RunOptions{Character: "PELICAN"}).View().Kit.Sums[enemies.StatAutoHint])
	assert.Equal(t, 1, startRun(t, RunOptions{Character: "badger"}).View().Player.Graces)
	assert.Equal(t, 4, startRun(t, RunOptions{Character: "badger", Difficulty: Easy}).View().Kit.MaxHealth)
	assert.Equal(t, 3, startRun(t, RunOptions{Character: "badger", Difficulty: Medium}).View().Kit.MaxHealth)
	_, err := NewRun(RunOptions{Character: "Corgy"})
	assert.ErrorContains(t, err, `did you mean "Corgi"?`)
}

func TestTenRoundsWinAndEndlessPlayFollows(t *testing.T) {
	c := startRun(t, RunOptions{Difficulty: Medium}).shopIn(9, 0)
	c.move(Continue, 0)
	assert.False(t, c.View().Won)
	c.fight(Result{})
	assert.True(t, c.View().Won)
	c.move(Continue, 0)
	assert.Equal(t, Victory, c.View().Phase)

	c.shopIn(40, 0)
	beaten, endlessTiers := map[string]bool{}, map[int]bool{}
	for _, fight := range c.View().Fights {
		if fight.Round <= lastRound {
			beaten[fight.Enemy] = true
			assert.Equal(t, Medium.Stage(fight.Round).Tier, fight.Foe.Enemy.Tier)
		} else {
			endlessTiers[fight.Foe.Enemy.Tier] = true
		}
	}
	assert.Len(t, beaten, lastRound, "nobody is fought twice")
	assert.Equal(t, map[int]bool{3: true, 4: true}, endlessTiers)
	assert.Equal(t, 20, c.View().RerollPrice)
}

func TestALostRoundEndsTheRun(t *testing.T) {
	c := startRun(t, RunOptions{})
	c.move(Choose, 2)
	r := deal(t, c.Setup())
	require.Error(t, c.Settle(r.Result()), "the round is still on")
	r.wait(100 * second)
	require.NoError(t, c.Settle(r.Result()))
	assert.Equal(t, Defeat, c.View().Phase)
	assert.NotEmpty(t, c.View().Fights[0].Advice())
	for move := range Continue + 2 {
		assert.Error(t, c.Do(RunCommand{Move: move}))
	}
}

func TestTheSlayerRewardNeedsTheGoal(t *testing.T) {
	for _, goalMet := range []bool{false, true} {
		c := startRun(t, RunOptions{})
		foe := c.View().Foes[0]
		want := c.player
		want.Coins, want.Graces, want.Hints = 7, 2, 1
		if goalMet {
			want.Coins += foe.Coins
			want.Take(foe.Reward)
		}
		c.fight(Result{GoalMet: goalMet, Coins: 7, Graces: 2, Hints: 1})
		assert.Equal(t, want, c.View().Player)
	}
}

func TestSlayerRewardsByTier(t *testing.T) {
	for round, want := range map[int]struct {
		odds        [numRarities]int
		least, most int
	}{
		1: {[...]int{0, 50, 50, 0}, 10, 15}, 5: {[...]int{0, 40, 40, 20}, 20, 30},
		8: {[...]int{0, 20, 40, 40}, 40, 60}, 10: {[...]int{0, 0, 0, 100}, 50, 100},
	} {
		c := startRun(t, RunOptions{})
		c.round = round
		var rarities [numRarities]int
		var coins []int
		for range 400 {
			for _, foe := range c.offerFoes() {
				rarities[foe.Reward.Rarity]++
				coins = append(coins, foe.Coins)
			}
		}
		for rarity, pct := range want.odds {
			assert.InDelta(t, pct, rarities[rarity]/12, 5)
		}
		assert.Equal(t, []int{want.least, want.most}, []int{slices.Min(coins), slices.Max(coins)})
	}
}

func TestEachLevelGrantsAFreePick(t *testing.T) {
	for xp, levels := range map[int]int{0: 0, 9: 0, 10: 1, 39: 1, 40: 2, 90: 3} {
		c := startRun(t, RunOptions{})
		c.fight(Result{XP: xp})
		c.move(Continue, 0)
		for left := levels; left > 0; left-- {
			require.Equal(t, left, c.View().LevelUps)
			require.Len(t, c.View().Picks, 4)
			pick := c.View().Picks[3]
			held := c.player.Count(pick.ID)
			c.move(Choose, 3)
			assert.Equal(t, held+1, c.player.Count(pick.ID))
		}
		assert.Equal(t, Shopping, c.View().Phase)
	}
	assert.Equal(t, Level{Number: 2, Have: 5, Need: 50}, levelOf(45))
}

func TestBuying(t *testing.T) {
	c := startRun(t, RunOptions{}).shopIn(1, 0)
	ware := c.View().Wares[1]
	held := c.player.Count(ware.ID)
	c.player.Coins = ware.Price - 1
	require.ErrorContains(t, c.Do(RunCommand{Buy, 1}), "that costs")
	c.player.Coins++
	c.move(Buy, 1)
	assert.Equal(t, []int{0, held + 1}, []int{c.player.Coins, c.player.Count(ware.ID)})
	require.ErrorContains(t, c.Do(RunCommand{Buy, 1}), "sold")
	require.ErrorContains(t, c.Do(RunCommand{Buy, 4}), "no choice 5")
}

func TestALockedOfferSurvivesRerollsAndRounds(t *testing.T) {
	c := startRun(t, RunOptions{}).shopIn(1, 100)
	c.move(Lock, 2)
	before := slices.Clone(c.View().Wares)
	c.move(Reroll, 0)
	assert.Equal(t, before[2], c.View().Wares[2])
	assert.NotEqual(t, before, c.View().Wares)
	assert.Contains(t, c.shopIn(3, 100).View().Wares, before[2])

	for i := 1; i < 4; i++ {
		c.move(Lock, i)
	}
	require.ErrorContains(t, c.Do(RunCommand{Move: Reroll}), "everything is locked")
}

func TestRerollPrices(t *testing.T) {
	c := startRun(t, RunOptions{})
	var first []int
	for round := 1; round <= lastRound; round++ {
		first = append(first, c.shopIn(round, 1000).View().RerollPrice)
		c.move(Reroll, 0)
	}
	assert.Equal(t, []int{1, 3, 5, 7, 9, 12, 14, 16, 18, 20}, first)
	for _, want := range []int{24, 29, 35} {
		coins := c.player.Coins
		c.move(Reroll, 0)
		assert.Equal(t, want, coins-c.player.Coins)
	}
}

func TestRarityRisesEvenlyAndWithFortunesEye(t *testing.T) {
	assert.Equal(t, [...]int{831_250, 150_000, 15_000, 3_750}, rarityOdds(1, 0))
	assert.Equal(t, [...]int{747_500, 200_000, 40_000, 12_500}, rarityOdds(4, 0))
	assert.Equal(t, [...]int{580_000, 300_000, 90_000, 30_000}, rarityOdds(15, 0))
	p := armed(t, "Fortune's Eye", "Fortune's Eye")
	assert.Equal(t, [...]int{554_800, 300_000, 108_900, 36_300}, rarityOdds(10, p.Kit().bonus.luck))
}

func TestOffersSkipWeaponsAtTheirLimitAndMasteriesUnder10Percent(t *testing.T) {
	c := startRun(t, RunOptions{})
	c.player = armed(t, "Blast Powder", "Prismatic Ray:rare", "Snowball")
	offered := map[string]bool{}
	for range 500 {
		offered[c.drawWeapon(Rare, nil).Name], offered[c.drawWeapon(Legendary, nil).Name] = true, true
	}
	assert.Len(t, offered, 18+1+1+10)
	assert.True(t, offered["Explosion Mastery"])
	assert.False(t, offered["Laser Mastery"] || offered["Snowball"])

	for _, w := range singles {
		for c.player.Take(weapon(t, w.Name)) {
		}
	}
	assert.Equal(t, Epic, c.drawWeapon(Legendary, nil).Rarity)
}

func TestASeedGivesTheSameRunHoweverTheShopIsRerolled(t *testing.T) {
	a, b := startRun(t, RunOptions{Seed: 7}).shopIn(2, 50), startRun(t, RunOptions{Seed: 7}).shopIn(2, 50)
	assert.Equal(t, snapshot(t, a), snapshot(t, b))
	assert.NotEqual(t, a.View().Wares, startRun(t, RunOptions{Seed: 8}).shopIn(2, 50).View().Wares)
	b.move(Reroll, 0)
	a.move(Continue, 0)
	b.move(Continue, 0)
	assert.Equal(t, a.View().Foes, b.View().Foes)
}

func TestTheDailyRunFollowsTheUTCDate(t *testing.T) {
	east := time.FixedZone("east", 9*60*60)
	want := RunOptions{Seed: 20270301, Difficulty: Medium, Character: "orange_tabby", Daily: "2027-03-01"}
	assert.Equal(t, want, Daily(time.Date(2027, 3, 2, 8, 59, 0, 0, east)))
	assert.Equal(t, "2027-03-02", Daily(time.Date(2027, 3, 2, 9, 0, 0, 0, east)).Daily)
}

func TestParseSeed(t *testing.T) {
	for typed, want := range map[string]uint64{"0": 0, "123 456": 123456, "2027-03-01": 20270301, "010": 10} {
		got, err := ParseSeed(typed)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, typed := range []string{"", "-5", "1.5", "abc", "99999999999999999999"} {
		_, err := ParseSeed(typed)
		assert.Error(t, err, typed)
	}
}
