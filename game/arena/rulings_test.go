package arena

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
)

func TestTwoBugsEnterOneCell(t *testing.T) {
	t.Run("classic: neither moves, and bombs stay queued", func(t *testing.T) {
		s := draw(t, Classic, "1r2")
		s.hold(20, Right|Bomb, Left|Bomb)
		s.shows("1r2")
		assert.True(t, s.players[0].Queued && s.players[1].Queued)
	})
	t.Run("classic: nor do a player and an enemy", func(t *testing.T) {
		s := draw(t, Classic, "1.?")
		s.enemies[0].NextAt = 0
		s.hold(1, Right)
		s.shows("1.?")
	})
	t.Run("modern: both enter, and both get the item", func(t *testing.T) {
		for picture, ways := range map[string][]Command{
			"1r2": {Right, Left}, "2r1": {Left, Right}, "1 r 2": {Down, Up}, "1r #2": {Right, Up}, "r1 2#": {Left, Up},
		} {
			s := draw(t, Modern, picture)
			s.stepAll(ways...)
			assert.Equal(t, s.players[0].Cell(), s.players[1].Cell(), picture)
			assert.Equal(t, []int{3, 3}, []int{s.players[0].Radius, s.players[1].Radius}, picture)
		}
	})
	t.Run("modern: one who comes a tick later gets nothing", func(t *testing.T) {
		s := draw(t, Modern, "1r2")
		s.hold(1, Right)
		s.stepAll(Right, Left)
		assert.Equal(t, []int{3, 2}, []int{s.players[0].Radius, s.players[1].Radius})
	})
}

func TestSwappingAndFollowing(t *testing.T) {
	tests := map[string]struct {
		rules  Rules
		second Command
		want   string
	}{
		"classic swap":   {Classic, Left, "12."},
		"classic follow": {Classic, Right, "1.2"},
		"modern swap":    {Modern, Left, "21."},
		"modern follow":  {Modern, Right, ".12"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			s := draw(t, tt.rules, "12.")
			s.stepAll(Right, tt.second)
			s.shows(tt.want)
		})
	}
}

func TestBombKeyTwice(t *testing.T) {
	t.Run("queues one bomb, and never cancels it", func(t *testing.T) {
		s := draw(t, Classic, "1...")
		s.players[0].Bombs = 2
		s.stepAll(Bomb)
		s.stepAll(Bomb)
		s.stepAll(Right)
		s.stepAll(Right)
		s.shows("o.1.")
		assert.Len(t, s.seen(BombDropped), 1)
	})
	t.Run("a press with no free slot is forgotten", func(t *testing.T) {
		s := draw(t, Classic, "1....")
		s.stepAll(Bomb | Right)
		s.stepAll(Bomb | Right)
		s.stepAll(Right)
		s.wait(200)
		s.stepAll(Right)
		s.shows("....1")
	})
	t.Run("radius and super are fixed before that step's pickup", func(t *testing.T) {
		s := draw(t, Classic, "1rs")
		s.players[0].Bombs = 2
		s.stepAll(Bomb | Right)
		s.stepAll(Bomb | Right)
		s.shows("oo1")
		assert.Equal(t, []int{2, 3}, []int{s.bombs[0].Radius, s.bombs[1].Radius})
		assert.False(t, s.bombs[1].Super)
		assert.True(t, s.players[0].Super)
	})
}

func TestSimultaneousDrops(t *testing.T) {
	t.Run("the player nearest the centre acts", func(t *testing.T) {
		s := draw(t, Modern, "12")
		s.hold(12, Right)
		s.hold(1, Bomb, Bomb)
		require.Len(t, s.bombs, 1)
		assert.Equal(t, 1, s.bombs[0].Owner)
	})
	t.Run("on a tie nobody does", func(t *testing.T) {
		s := draw(t, Modern, "12")
		s.stepAll(Right)
		s.hold(1, Bomb, Bomb)
		assert.Empty(t, s.bombs)
	})
}

func TestSimultaneousKicks(t *testing.T) {
	setUp := func(t *testing.T) *scene {
		s := draw(t, Modern, `
			#2##
			1...
			#.##`)
		s.players[0].Kick, s.players[1].Kick = true, true
		return s
	}
	t.Run("the player nearest the centre acts", func(t *testing.T) {
		s := setUp(t)
		s.hold(1, 0, Down)
		s.plant(0, at(1, 1), 100)
		s.hold(1, Right, Down)
		s.wait(20)
		s.shows("#2## 1... #o##")
	})
	t.Run("on a tie nobody does", func(t *testing.T) {
		s := setUp(t)
		s.plant(0, at(1, 1), 100)
		s.hold(20, Right, Down)
		s.shows("#2## 1o.. #.##")
	})
	t.Run("bombs sliding into one cell both stop", func(t *testing.T) {
		s := draw(t, Modern, "1.....2")
		s.players[0].Kick, s.players[1].Kick = true, true
		s.plant(0, at(0, 1), 100)
		s.plant(1, at(0, 5), 100)
		s.hold(1, Right, Left)
		s.wait(30)
		s.shows("1.o.o.2")
		assert.Equal(t, at(0, 2).Centre(), s.bombs[0].Pos)
		assert.Equal(t, at(0, 4).Centre(), s.bombs[1].Pos)
	})
}

func TestClassicChainResolvesInOneTick(t *testing.T) {
	s := draw(t, Classic, `
		.....++.
		#######3
		1#2#####`)
	last := s.plant(1, at(0, 4), 100)
	last.Radius, last.Super = 3, true
	s.plant(0, at(0, 3), 100).Radius = 1
	s.plant(0, at(0, 1), 1)
	s.wait(1)
	s.shows("******** #######3 1#2#####")
	assert.Equal(t, []int{0, 0, 0}, s.ticksOf(BombExploded))
	assert.Equal(t, entities.OnlyPlayer(1), s.grid.At(at(0, 7)).Fire.Owners(0))
}

func TestTwoBlastsOneBrick(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, `
			#r##
			.Br#
			#.#1`)
		s.plant(0, at(1, 0), 1)
		s.plant(0, at(2, 1), 1)
		s.wait(31)
		s.shows("#r## .br# #.#1")
		assert.Len(t, s.seen(BonusRevealed), 1)
	})
}

func TestRevealedBonus(t *testing.T) {
	t.Run("classic: survives its tick, without fire, but no later blast", func(t *testing.T) {
		s := draw(t, Classic, "+.R.#1")
		s.plant(0, at(0, 1), 1).Radius = 1
		s.plant(0, at(0, 3), 1).Super = true
		s.wait(1)
		s.shows("**r*#1")
		s.wait(20)
		s.plant(0, at(0, 1), 1)
		s.wait(20)
		s.shows("....#1")
	})
	t.Run("modern: survives a blast on the tick that its brick falls", func(t *testing.T) {
		s := draw(t, Modern, ".R.#1")
		s.plant(0, at(0, 0), 1)
		s.plant(0, at(0, 2), 31)
		s.wait(30)
		s.shows("*Ro#1")
		s.wait(1)
		s.shows(".r*#1")
	})
}

func TestOverlappingFireKeepsItsLatestExpiry(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, ".....#1")
		s.plant(0, at(0, 0), 1)
		s.plant(0, at(0, 4), 11)
		s.wait(s.tuning.FireTicks)
		s.shows("*****#1")
		s.wait(10)
		s.shows("..***#1")
		s.wait(1)
		s.shows(".....#1")
	})
}

func TestSuperBomb(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, `
			.+r+?+
			+#####
			##.ss1
			+#####`)
		s.stepAll(Left)
		s.stepAll(Left)
		s.plant(0, at(0, 0), 1).Radius = 4
		assert.False(t, s.players[0].Super, "two pickups make one super bomb")
		assert.Len(t, s.seen(BonusTaken), 2)
		s.wait(40)
		s.shows(".....+ .##### ##.1.. +#####")
	})
}

func TestDeadOwner(t *testing.T) {
	t.Run("laid bombs keep their fuses and credit, and a queued one is lost", func(t *testing.T) {
		s := draw(t, Classic, "1.#2.#3")
		s.plant(0, at(0, 4), 50)
		s.plant(2, at(0, 1), 2)
		s.players[0].Bombs = 2
		s.hold(1, Bomb)
		s.wait(49)
		s.shows("..#**#3")
		assert.Equal(t, []int{1, 49}, s.ticksOf(BombExploded))
		assert.Equal(t, entities.OnlyPlayer(0), s.players[1].KilledBy)
		assert.False(t, s.players[0].Queued)
	})
	t.Run("a remote fuse drops to 150", func(t *testing.T) {
		s := draw(t, Modern, "1.#.#2#3")
		s.plant(0, at(0, 3), 480).Remote = true
		s.plant(1, at(0, 1), 1)
		s.wait(200)
		assert.Equal(t, []int{0, 150}, s.ticksOf(BombExploded))
	})
}

func TestEverybodyDiesOnOneTick(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		for picture, want := range map[string]State{"1.2": Draw, "1.?": Lost} {
			s := draw(t, rules, picture)
			s.plant(0, at(0, 1), 1)
			s.wait(1)
			assert.Equal(t, Outcome{State: want, Ticks: 1}, s.outcome, picture)
		}
	})
}

func TestThePositionAfterMovingCountsOnTheBlastTick(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, `
			..1.
			2.##`)
		ticks := []int{Classic: 1, Modern: 8}[rules]
		s.plant(0, at(0, 1), ticks).Radius = 1
		s.hold(ticks, Right, Right)
		s.shows("***1 .*##")
	})
}

func TestBlockBugNeverSealsAPlayerIn(t *testing.T) {
	build := func(t *testing.T, picture string, seed uint64) *scene {
		s := draw(t, Classic, picture, func(c *Config) { c.Seed = seed })
		s.nudge()
		return s
	}
	walls := 0
	for seed := range uint64(40) {
		// The player's only way out of the top row stays open.
		build(t, "1r. #%# #.#", seed).shows("1r. #.# #%#")
		// A wall here would part the two ends of the corridor.
		build(t, "1.r%. ..###", seed).shows("1.r+% ..###")
		// Here nothing is at stake.
		if build(t, "1.r%. ..rrr", seed).Rows()[0] == "1.r#%" {
			walls++
		}
	}
	assert.InDelta(t, 10, walls, 6, "a quarter of blocks are walls")
}
