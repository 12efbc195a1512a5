package arena

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
)

func TestHoldingRepeatsEveryEightTicks(t *testing.T) {
	s := draw(t, Classic, "1....")
	s.hold(17, Right)
	assert.Equal(t, []int{0, 8, 16}, s.ticksOf(Stepped))
}

func TestTheLatestEarlyPressIsBuffered(t *testing.T) {
	s := draw(t, Classic, "1.. ...")
	for _, command := range []Command{Right, 0, Right, Down} {
		s.hold(1, command)
	}
	s.wait(30)
	s.shows("... .1.")
	assert.Equal(t, []int{0, 8}, s.ticksOf(Stepped))
}

func TestPressesOfOneTickRankUpDownLeftRight(t *testing.T) {
	tests := map[Command]string{
		directions:          ".1. ... ...",
		Down | Left | Right: "... ... .1.",
		Left | Right:        "... 1.. ...",
	}
	bothRules(t, func(t *testing.T, rules Rules) {
		for command, want := range tests {
			s := draw(t, rules, "... .1. ...")
			s.stepAll(command)
			s.shows(want)
		}
	})
}

func TestReleasingTheNewestDirectionReturnsToTheOlder(t *testing.T) {
	s := draw(t, Classic, "1.. ...")
	s.hold(8, Right)
	s.hold(8, Right|Down)
	s.hold(1, Right)
	s.shows("... ..1")
}

func TestABumpSoundsOncePerPress(t *testing.T) {
	s := draw(t, Classic, "1+")
	s.hold(20, Right)
	s.wait(1)
	s.hold(20, Right)
	s.hold(20, Up)
	assert.Equal(t, []int{0, 21}, s.ticksOf(HitBrick))
	assert.Equal(t, []int{41}, s.ticksOf(HitWall), "the edge counts as a wall")
}

func TestTheLifeOfAClassicBomb(t *testing.T) {
	s := draw(t, Classic, "1s.. #.##")
	s.stepAll(Right)
	s.stepAll(Left)
	s.hold(1, Bomb)
	s.shows("1... #.##")
	s.wait(3)
	s.stepAll(Right) // Lays it on tick 20.
	s.stepAll(Down)
	s.wait(200 - s.tick)
	s.shows("o... #1##")
	assert.True(t, s.View().Ticking())

	s.wait(18)
	s.shows("***. #1##")
	assert.True(t, s.grid.At(at(0, 0)).Solid(), "it is solid while it burns")
	assert.False(t, s.players[0].CanLay())
	assert.False(t, s.View().Ticking())
	s.hold(1, Bomb)
	s.shows(".... #1##")

	assert.Equal(t, []int{16, 218}, s.ticksOf(BombDropped))
	assert.Equal(t, []Event{{Kind: BombLaid, Tick: 20, Super: true}}, s.seen(BombLaid))
	assert.Equal(t, []int{20}, s.ticksOf(BombArmed))
	assert.Equal(t, []Event{
		{Kind: BombCounted, Tick: 65, Count: 3}, {Kind: BombCounted, Tick: 110, Count: 2}, {Kind: BombCounted, Tick: 155, Count: 1},
	}, s.seen(BombCounted))
	assert.Equal(t, []int{200}, s.ticksOf(BombExploded))
}

func TestClassicPowersHaveNoCap(t *testing.T) {
	s := draw(t, Classic, "1rrrrrrrrrrbbbbbbbbbb")
	s.hold(200, Right)
	assert.Equal(t, []int{12, 11}, []int{s.players[0].Radius, s.players[0].Bombs})
}

func TestStepsGlideInTheView(t *testing.T) {
	s := draw(t, Classic, "1.")
	s.hold(2, Right)
	assert.Equal(t, entities.Point{X: 128 + 64, Y: 128}, s.View().PlayerPos(0))
	s.wait(60)
	assert.Equal(t, at(0, 1).Centre(), s.View().PlayerPos(0))
}

func TestRandomBugKeepsItsIntervalAndAvoidsBonuses(t *testing.T) {
	s := draw(t, Classic, "r?.#1")
	interval := s.enemies[0].Interval
	require.True(t, interval >= 120 && interval <= 420 && interval%6 == 0, interval)
	s.wait(interval)
	s.shows("r?.#1")
	s.wait(1)
	s.shows("r.?#1")
	s.wait(interval)
	s.shows("r?.#1")
}

func TestRandomBugWalksIntoFireAndSoloIsWon(t *testing.T) {
	s := draw(t, Classic, "?...#1")
	s.plant(0, at(0, 3), 1)
	s.wait(1)
	s.nudge()
	s.shows(".***#1")
	assert.Equal(t, Outcome{State: Won, Winners: 1, Ticks: 2}, s.outcome)
}

func TestBlockBugTakesItsBlocksWithIt(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, `
			%.....+
			rrrrrrr
			1rrrrr2`)
		for range 4 {
			s.nudge()
		}
		assert.Regexp(t, `^[+#]{4}%\.\+$`, s.Rows()[0])
		s.plant(0, at(1, 4), 1).Radius = 1
		s.wait(31)
		assert.Equal(t, "......+", s.Rows()[0])
		assert.Len(t, s.seen(BlockVanished), 4)
	})
}

func TestTheLastClassicPlayerWinsAtOnce(t *testing.T) {
	s := draw(t, Classic, "1.#2?")
	s.plant(0, at(0, 1), 5)
	s.wait(100)
	assert.Equal(t, Outcome{State: Won, Winners: entities.OnlyPlayer(1), Ticks: 5}, s.outcome)
	assert.Equal(t, []int{4}, s.ticksOf(RoundDecided))
	s.shows("..#2?")
}

func TestAMinuteWithoutABlastIsADraw(t *testing.T) {
	s := draw(t, Classic, "1#.#2")
	s.plant(0, at(0, 2), 100)
	s.wait(4000)
	assert.Equal(t, Outcome{State: Draw, Ticks: 3700}, s.outcome)
}

func TestALonePlayerWithNoEnemiesPlaysOn(t *testing.T) {
	bothRules(t, func(t *testing.T, rules Rules) {
		s := draw(t, rules, "1.")
		s.wait(7000)
		assert.Equal(t, Playing, s.outcome.State)
	})
}
