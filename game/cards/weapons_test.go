package cards

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
)

func TestThereAre77WeaponsWithIDsAndPictures(t *testing.T) {
	var byRarity [numRarities]int
	for _, w := range Weapons() {
		byRarity[w.Rarity]++
		assert.Equal(t, w, weapon(t, w.ID))
		assert.NotContains(t, w.Text, "%!")
		_, err := os.Stat("../../assets/icons/" + w.Icon + ".svg")
		assert.NoError(t, err)
	}
	assert.Equal(t, [...]int{18, 18 + 11 + 1, 18, 11}, byRarity)
}

func TestFindWeapon(t *testing.T) {
	for typed, id := range map[string]string{
		"blast powder": "blast_powder:common", "Fortune’s Favor: EPIC": "fortunes_favor:epic",
		"Flint Spark Mastery": "fire_mastery", "snowball:legendary": "snowball",
	} {
		assert.Equal(t, id, weapon(t, typed).ID)
	}
	for typed, want := range map[string]string{
		"Blast Powdr:rare": `did you mean "Blast Powder"?`, "Blast Powder:raer": `did you mean "rare"?`, "Snowball:epic": `"legendary"`, "": "unknown weapon",
	} {
		_, err := FindWeapon(typed)
		assert.ErrorContains(t, err, want)
	}
}

var chanceFamilies = []struct {
	name          string
	stat          enemies.Stat
	chances       [3]int
	cap, epicCap  int
	extra         enemies.PerStat // Of the epic.
	masteryRaises int
	shownBy       EventKind
}{
	{"Blast Powder", enemies.StatExplosion, [3]int{10, 30, 25}, 40, 50, enemies.PerStat{}, 10, CardDestroyed},
	{"Flint Spark", enemies.StatFire, [3]int{10, 30, 25}, 50, 60, enemies.PerStat{}, 10, CardIgnited},
	{"Prismatic Ray", enemies.StatLaser, [3]int{3, 9, 25}, 30, 35, enemies.PerStat{}, 5, LaserSwept},
	{"Chaos Shard", enemies.StatRicochet, [3]int{10, 30, 25}, 60, 60, enemies.PerStat{enemies.StatExplosion: 10}, 10, CardDestroyed},
	{"Echo Stone", enemies.StatEcho, [3]int{5, 15, 25}, 25, 30, enemies.PerStat{}, 5, Echoed},
	{"Time Drop", enemies.StatTime, [3]int{5, 15, 25}, 40, 40, enemies.PerStat{enemies.StatEcho: 5}, 10, TimeGained},
	{"Mending Charm", enemies.StatHealing, [3]int{5, 15, 25}, 50, 60, enemies.PerStat{}, 10, Healed},
	{"Fortune Token", enemies.StatGrace, [3]int{5, 15, 25}, 30, 35, enemies.PerStat{}, 5, GraceGained},
	{"Seeker Lens", enemies.StatHint, [3]int{5, 15, 25}, 40, 40, enemies.PerStat{enemies.StatXP: 5}, 10, HintGained},
	{"Growth Seed", enemies.StatGrowth, [3]int{5, 15, 25}, 60, 60, enemies.PerStat{enemies.StatHealing: 10}, 10, BoardGrew},
	{"Fortune's Favor", enemies.StatCoin, [3]int{20, 40, 25}, 70, 85, enemies.PerStat{}, 15, CoinGained},
	{"Scholar's Tome", enemies.StatXP, [3]int{20, 40, 25}, 100, 100, enemies.PerStat{enemies.StatCoin: 10}, 0, XPGained},
	{"Oracle Eye", enemies.StatAutoHint, [3]int{15, 45, 25}, 100, 100, enemies.PerStat{enemies.StatGrace: 10}, 0, AutoHint},
}

func TestEachChanceWeaponAddsItsChanceUpToItsCapAndIsSeen(t *testing.T) {
	for _, f := range chanceFamilies {
		for rarity := range Legendary {
			name := fmt.Sprintf("%s:%v", f.name, rarity)
			t.Run(name, func(t *testing.T) {
				var want enemies.PerStat
				wantCap := f.cap
				if rarity == Epic {
					want, wantCap = f.extra, f.epicCap
				}
				want[f.stat] = f.chances[rarity]
				r := against(t, "", name).sturdy()
				assert.Equal(t, want, r.View().Chances)

				heap := append(slices.Repeat([]string{f.name}, 12), name)
				assert.Equal(t, wantCap, against(t, "", heap...).View().Chances[f.stat])

				for range 150 {
					got := append(r.wait(15*second), r.matchSet()...)
					i := slices.IndexFunc(got, func(e Event) bool { return e.Kind == WeaponFired && e.Stat == f.stat })
					if i >= 0 && got[i+1].Kind == f.shownBy {
						assert.Equal(t, weapon(t, name).ID, got[i].Weapon)
						return
					}
				}
				t.Error("it never fired")
			})
		}
	}
}

func TestEachMasteryRaisesItsCapThreeTimesAtMost(t *testing.T) {
	for _, f := range chanceFamilies {
		if f.masteryRaises == 0 {
			continue
		}
		p := armed(t, slices.Repeat([]string{f.name + ":rare"}, 12)...)
		for copies := 1; copies <= 4; copies++ {
			assert.Equal(t, copies <= 3, p.Take(weapon(t, f.name+" Mastery")))
			assert.Equal(t, min(100, f.cap+min(copies, 3)*f.masteryRaises), deal(t, Setup{Player: p}).View().Chances[f.stat], f.name)
		}
	}
}

func TestEachFlatWeaponGivesItsAmount(t *testing.T) {
	tests := map[string]struct {
		measure func(v View) int
		want    [3]int
		extra   enemies.Stat
	}{
		"Chrono Shard":  {func(v View) int { return v.Clock.Ceil() }, [3]int{75, 105, 120}, enemies.StatTime},
		"Life Vessel":   {func(v View) int { return 1000*v.Health + v.Clock.Ceil() }, [3]int{4063, 6069, 8075}, enemies.StatHealing},
		"Second Chance": {func(v View) int { return v.Graces }, [3]int{1, 3, 5}, enemies.StatGrace},
		"Crystal Orb":   {func(v View) int { return 10*v.Hints + v.MaxHints }, [3]int{14, 15, 17}, enemies.StatHint},
		"Field Stone":   {func(v View) int { return v.Slots }, [3]int{13, 15, 17}, enemies.StatGrowth},
	}
	for name, tt := range tests {
		for rarity := range Legendary {
			view := deal(t, Setup{Player: armed(t, name+":"+rarity.String())}).View()
			var chances enemies.PerStat
			if rarity == Epic {
				chances[tt.extra] = 10
			}
			assert.Equal(t, tt.want[rarity], tt.measure(view), name)
			assert.Equal(t, chances, view.Chances, name)
		}
	}
	assert.Equal(t, 5, armed(t, "Second Chance:rare", "Second Chance:rare").Graces)
}

// middleColumn deals a board whose second column is a set.
func middleColumn(t *testing.T, weapons ...string) (table, [3]int) {
	t.Helper()
	opening := []card.Face{3, 4, 5, 0, 1, 2, 9, 10, 12, 13, 20, 23}
	return deal(t, Setup{Opening: opening, Player: armed(t, weapons...)}), [3]int{3, 4, 5}
}

func TestExplosionsDestroyEachNeighborButMarkedOnes(t *testing.T) {
	r, set := middleColumn(t)
	r.board[7] = r.board[7].WithHealth(2)
	got := r.sure(enemies.StatExplosion).play(set)
	assert.ElementsMatch(t, []int{0, 1, 2, 6, 8}, got.of(CardDestroyed).positions())
	assert.Equal(t, []int{150 + 5*50, 3 + 5, 6, 12}, []int{r.View().Score, r.Result().Coins, r.Result().XP, r.board.Count()})
}

func TestABurningCardStaysSelectableUntilItBurnsOut(t *testing.T) {
	r, set := middleColumn(t)
	assert.ElementsMatch(t, []int{0, 1, 2, 6, 7, 8}, r.sure(enemies.StatFire).play(set).of(CardIgnited).positions())
	r.do(Command{Pick, 0})
	assert.Empty(t, r.wait(450-1))
	assert.Len(t, r.wait(1).of(CardDestroyed), 6)
	assert.Equal(t, 150+6*50, r.View().Score)
	assert.Zero(t, r.View().Selected)
}

func TestFireSpreadsToOneNeighborOneTimeInTen(t *testing.T) {
	spread := 0
	for seed := range uint64(1000) {
		r := deal(t, Setup{Seed: seed})
		r.ignite(4, 4)
		for _, pos := range r.wait(450).of(CardIgnited).positions() {
			require.Contains(t, []int{1, 3, 5, 7}, pos)
			spread++
		}
	}
	assert.InDelta(t, 100, spread, 30)
}

func TestALaserTakesARowOrAColumnAtDoublePay(t *testing.T) {
	seen := map[bool]bool{}
	for seed := range uint64(20) {
		r, _ := middleColumn(t)
		r.dice = newDice(seed, 0)
		r.TakeEvents()
		r.laser(4, volley{})
		got := events(r.TakeEvents())
		want := map[bool][]int{true: {3, 4, 5}, false: {1, 4, 7, 10}}[got[0].Column]
		require.Equal(t, want, got.of(CardDestroyed).positions())
		require.Equal(t, 100*len(want), r.View().Score)
		seen[got[0].Column] = true
	}
	assert.Len(t, seen, 2)
}

func TestARicochetChainsToTenCardsAtMost(t *testing.T) {
	for copies, want := range map[int]int{1: 15, 4: 60, 5: 60} {
		assert.Equal(t, want, against(t, "", slices.Repeat([]string{"Chaos Shard:rare"}, copies)...).terms.ChainChance)
	}
	for chain, want := range map[int]int{0: 1, 100: 10} {
		r := deal(t, Setup{Attributes: 5}).sure(enemies.StatRicochet)
		r.terms.ChainChance = chain
		assert.Len(t, r.matchSet().of(CardDestroyed), want)
	}
}

func TestAnEchoPaysAndRollsWeaponsButIsNoMatch(t *testing.T) {
	r := against(t, `{"kind": "time_steal", "amount_s": 5}`, "Field Stone:epic", "Field Stone:epic").sure(enemies.StatEcho, enemies.StatCoin)
	got := r.matchSet()
	require.Len(t, got.of(Echoed), 1)
	assert.Empty(t, got.of(Echoed)[0].Trio().Wrong())
	assert.Len(t, got.of(enemies.TimeStolen), 1)
	assert.Equal(t, []int{300, 8, 1}, []int{r.View().Score, r.Result().Coins, r.View().Goals[0].Have})
}

func TestTheClockNeverPassesItsStartNorGainsMoreThanThat(t *testing.T) {
	r := deal(t, Setup{Clock: 20 * card.Second}).sure(enemies.StatTime)
	for _, step := range []struct{ wait, want int }{{0, 20}, {4, 20}, {12, 18}, {10, 14}, {1, 13}} {
		r.wait(step.wait * second)
		r.matchSet()
		assert.Equal(t, card.Time(step.want)*card.Second, r.View().Clock)
	}
}

func TestGainsStopAtTheirCapacities(t *testing.T) {
	r := deal(t, Setup{})
	r.missBy(2)
	r.remove(0)
	r.settle()
	r.sure(enemies.StatHealing, enemies.StatGrace, enemies.StatHint, enemies.StatGrowth)
	for range 12 {
		r.matchSet()
	}
	view := r.View()
	assert.Equal(t, []int{3, 5, 3, 21}, []int{view.Health, view.Graces, view.Hints, view.Slots})
	assert.True(t, r.Slot(0).Hole(), "growth leaves holes alone")
}

func TestAutoHintsFlashACardOfASetAfterAWait(t *testing.T) {
	for name, wait := range map[string]int{"Oracle Eye": 15, "Oracle Eye:rare": 10} {
		r := against(t, "", name).sure(enemies.StatAutoHint)
		pos, set := r.exactlyAfter(wait*second, AutoHint).Cards[0].Pos, r.solution()
		assert.Contains(t, set[:], pos)
		r.wait(89)
		assert.True(t, r.Slot(pos).Flashed)
		r.wait(1)
		assert.False(t, r.Slot(pos).Flashed)
		r.exactlyAfter(30, AutoHint)
		r.matchSet()
		r.exactlyAfter(wait*second, AutoHint)
	}
}

func TestSnowballGrantsAGraceOnlyToThoseWithNone(t *testing.T) {
	for held, want := range []int{1, 1, 2} {
		p := armed(t, "Snowball")
		p.Graces = held
		assert.Equal(t, want, deal(t, Setup{Player: p}).View().Graces)
	}
}

func TestEachLegendaryRollsOncePerCopyAtItsMoment(t *testing.T) {
	matchWith := func(stat enemies.Stat) func(table) events {
		return func(r table) events { r.wait(second); return r.sure(stat).matchSet() }
	}
	tests := map[string]struct {
		chance, limit int
		act           func(table) events
		cause, effect EventKind
	}{
		"Mystic Sight":       {33, 1, func(r table) events { return r.sure(enemies.StatAutoHint).wait(15 * second) }, AutoHint, AutoHint},
		"Chain Reaction":     {30, 1, matchWith(enemies.StatEcho), Echoed, Echoed},
		"Chaos Conduit":      {10, 3, matchWith(enemies.StatExplosion), CardDestroyed, GraceGained},
		"Temporal Rift":      {20, 2, matchWith(enemies.StatTime), TimeGained, Echoed},
		"Soul Harvest":       {5, 3, matchWith(enemies.StatRicochet), CardDestroyed, Healed},
		"Cascade Core":       {15, 2, matchWith(enemies.StatEcho), Echoed, CardIgnited},
		"Fortune's Blessing": {10, 3, matchWith(enemies.StatCoin), CoinGained, HintGained},
		"Wisdom Chain":       {15, 3, matchWith(enemies.StatXP), XPGained, CoinGained},
		"Grace Conduit":      {25, 2, func(r table) events { r.state.Graces = 1; return r.missBy(1) }, GraceSpent, LaserSwept},
		"Life Link":          {30, 2, func(r table) events { return r.missBy(2) }, Damaged, CardDestroyed},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			p := armed(t, slices.Repeat([]string{name}, tt.limit)...)
			assert.False(t, p.Take(weapon(t, name)))
			id, rolls, fired, seen := weapon(t, name).ID, 0, 0, 0
			for seed := range uint64(500) {
				got := tt.act(deal(t, Setup{Seed: seed, Player: p, Opening: []card.Face{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}).sturdy())
				for i, e := range got {
					byLegendary := i > 0 && got[i-1].Weapon == id
					if e.Kind == tt.cause && !byLegendary {
						rolls += tt.limit
					}
					if e.Weapon == id {
						fired++
					}
					if byLegendary && e.Kind == tt.effect {
						seen++
					}
				}
			}
			want := float64(tt.chance) / 100
			assert.InDelta(t, want, float64(fired)/float64(rolls), 3.5*math.Sqrt(want*(1-want)/float64(rolls)))
			assert.Greater(t, seen, fired*8/10)
		})
	}
}

func TestLegendariesNeverSetOffLegendaries(t *testing.T) {
	r := against(t, "", "Wisdom Chain", "Fortune's Blessing", "Life Link", "Soul Harvest", "Chaos Conduit").sure(enemies.StatXP)
	for i := range r.terms.Combos {
		r.terms.Combos[i].Chance = 100
	}
	var fired []string
	for _, e := range append(r.matchSet(), r.missBy(2)...).of(WeaponFired) {
		fired = append(fired, e.Weapon)
	}
	assert.Equal(t, []string{"", "wisdom_chain", "life_link"}, fired)
}
