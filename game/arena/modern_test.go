package arena

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
)

func TestWalkingStopsAtTheCentreBeforeASolid(t *testing.T) {
	for speed := 16; speed <= 32; speed += 4 {
		s := draw(t, Modern, "1..+ ..## +###")
		s.players[0].Speed = speed
		s.hold(3, Right)
		assert.Equal(t, 128+3*speed, s.players[0].Pos.X)
		for _, leg := range []struct {
			command Command
			want    entities.Cell
		}{{Right, at(0, 2)}, {Left, at(0, 0)}, {Down, at(1, 0)}, {Up, at(0, 0)}} {
			s.hold(50, leg.command)
			assert.Equal(t, leg.want.Centre(), s.players[0].Pos)
		}
	}
}

func TestCornerSliding(t *testing.T) {
	tests := map[string]struct {
		picture    string
		x          int // Where the player starts, in the top row.
		ticks      int
		wantX, toY int
	}{
		"open: to the lane centre, then on":  {"1. .#", 128 + 40, 3, 128, 128 + 8},
		"blocked, 31 off centre: stays":      {"1. #.", 128 + 31, 30, 128 + 31, 128},
		"blocked, 32 off centre: goes round": {"1. #.", 128 + 32, 30, 384, 384},
		"the diagonal is blocked":            {"1. ##", 128 + 64, 30, 128 + 64, 128},
		"the side is blocked":                {"1+ #.", 128 + 64, 30, 128 + 64, 128},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			s := draw(t, Modern, tt.picture)
			s.players[0].Pos.X = tt.x
			s.hold(tt.ticks, Down)
			assert.Equal(t, entities.Point{X: tt.wantX, Y: tt.toY}, s.players[0].Pos)
		})
	}
}

func TestTheOlderDirectionWinsWhileTheNewestIsBlocked(t *testing.T) {
	s := draw(t, Modern, "1... ##.#")
	s.hold(1, Right)
	s.hold(80, Right|Down)
	s.shows(".... ##1#")
}

func TestTheLifeOfAModernBomb(t *testing.T) {
	s := draw(t, Modern, "1...")
	s.players[0].Bombs = 2
	s.hold(1, Bomb)
	s.wait(1)
	s.hold(1, Bomb)
	assert.Len(t, s.bombs, 1, "never on another bomb")
	s.hold(16, Right|Bomb)
	s.hold(20, Left)
	s.shows("o1..")
	s.hold(40, Right)
	s.wait(151 - s.tick)
	s.shows("***1")
	assert.Zero(t, s.players[0].Laid)
	assert.False(t, s.grid.At(at(0, 0)).Solid())
	s.wait(29)
	s.shows("***1")
	s.wait(1)
	s.shows("...1")
	assert.Equal(t, []int{150}, s.ticksOf(BombExploded))
}

func TestAStruckBombStopsTheRay(t *testing.T) {
	s := draw(t, Modern, "....#1")
	s.plant(0, at(0, 0), 1).Radius = 3
	s.plant(0, at(0, 1), 100).Radius = 1
	s.wait(5)
	s.shows("**..#1")
	s.wait(1)
	s.shows("***.#1")
}

func TestItemsStopAtTheirCaps(t *testing.T) {
	s := draw(t, Modern, "1fffffrrrrrrrrrbbbbbbbb")
	s.hold(400, Right)
	bug := s.players[0]
	assert.Equal(t, []int{32, 10, 8, 22}, []int{bug.Speed, bug.Radius, bug.Bombs, bug.Collected})
}

func TestAKickedBombStopsCentred(t *testing.T) {
	for _, obstacle := range []string{"#", "+", "2", "?", "r", ""} {
		s := draw(t, Modern, "1k...."+obstacle)
		s.plant(0, at(0, 2), 100)
		s.hold(17, Right)
		assert.Equal(t, at(0, 2).Centre().X+40, s.bombs[0].Pos.X)
		s.wait(30)
		s.shows(".1...o" + obstacle)
		assert.Equal(t, at(0, 5).Centre(), s.bombs[0].Pos)
		assert.Len(t, s.seen(BombKicked), 1)
	}
}

func TestFireTriggersAKickedBomb(t *testing.T) {
	s := draw(t, Modern, "1....... ####.###")
	s.players[0].Kick = true
	s.plant(0, at(0, 1), 150)
	s.plant(0, at(1, 4), 1)
	s.hold(1, Right)
	s.wait(30)
	assert.Equal(t, []int{0, 20}, s.ticksOf(BombExploded), "it enters the fire on tick 15")
}

func TestRemote(t *testing.T) {
	s := draw(t, Modern, "1db.........")
	s.hold(32, Right)
	s.hold(64, Right|Bomb)
	s.wait(1)
	s.hold(64, Right|Bomb)
	s.hold(10, Action)
	s.shows("*****.o...1.")
	s.wait(500)
	assert.Equal(t, []int{161, 97 + 480}, s.ticksOf(BombExploded))
}

func TestAShieldAbsorbsOneHitThenGivesNinetySafeTicks(t *testing.T) {
	s := draw(t, Modern, "1h.")
	s.stepAll(Right)
	s.plant(0, at(0, 0), 1)
	s.plant(0, at(0, 2), 85).Radius = 1
	s.bombs[0].Radius = 1
	s.wait(200)
	assert.Equal(t, []int{16}, s.ticksOf(ShieldBroken))
	assert.Equal(t, []int{16 + 91}, s.ticksOf(PlayerDied))
}

func TestCurses(t *testing.T) {
	tests := map[entities.Curse]struct {
		command      Command
		moved, bombs int
	}{
		entities.SlowCurse:        {Right, 8, 0},
		entities.FastCurse:        {Right, 48, 0},
		entities.ReversedCurse:    {Right, -16, 0},
		entities.NoBombsCurse:     {Bomb, 0, 0},
		entities.ForcedDropsCurse: {0, 0, 1},
		entities.ShortBlastCurse:  {Bomb, 0, 1},
	}
	for curse, tt := range tests {
		t.Run(curse.String(), func(t *testing.T) {
			s := draw(t, Modern, ".1.")
			s.players[0].Afflict(curse, 10)
			s.hold(1, tt.command)
			assert.Equal(t, 384+tt.moved, s.players[0].Pos.X)
			require.Len(t, s.bombs, tt.bombs)
			if curse == entities.ShortBlastCurse {
				assert.Equal(t, 1, s.bombs[0].Radius)
			}
		})
	}
}

func TestASkullLastsTenSecondsAndSpreadsWithTheTimeRemaining(t *testing.T) {
	s := draw(t, Modern, "1x2")
	s.hold(8, Right)
	assert.Equal(t, 600, s.players[0].CurseTicks)
	s.players[0].Curse = entities.NoBombsCurse
	s.hold(9, 0, Left)
	assert.Equal(t, entities.NoBombsCurse, s.players[1].Curse)
	assert.Equal(t, 591, s.players[1].CurseTicks)
	s.wait(591)
	assert.Zero(t, s.players[0].Curse+s.players[1].Curse)
	assert.Equal(t, []int{7, 16}, s.ticksOf(Cursed))
}

func TestSuddenDeath(t *testing.T) {
	s := draw(t, Modern, `
		.#...#.
		.......
		..1.2..
		.......
		.#...#.`)
	s.players[0].Shield = true
	s.wait(7140)
	fall, _ := s.View().Fall(0)
	assert.False(t, fall.Shadow)
	s.wait(1)
	fall, _ = s.View().Fall(0)
	assert.Equal(t, Fall{Cells: [4]entities.Cell{at(0, 0), at(0, 6), at(4, 0), at(4, 6)}, At: 7200, Shadow: true}, fall)
	assert.Equal(t, []int{7140}, s.ticksOf(SuddenDeath))

	s.plant(0, at(0, 0), 100)
	s.wait(60)
	s.shows("##...## ....... ..1.2.. ....... ##...##")
	assert.Zero(t, s.players[0].Laid, "a crushed bomb is refunded")
	s.wait(30)
	s.shows("###.### ....... ..1.2.. ....... ###.###")
	s.wait(4 * 30)
	s.shows("####### ##...## #.1.2.# ##...## #######")
	s.wait(500)
	assert.Equal(t, Draw, s.outcome.State, "a shield is no help")
	assert.Empty(t, s.seen(BombExploded))
}

func TestTheLastSideMustSurviveThirtyMoreTicks(t *testing.T) {
	for fuse, want := range map[int]Outcome{31: {State: Draw, Ticks: 31}, 32: {State: Won, Winners: 1, Ticks: 31}} {
		s := draw(t, Modern, "1.#.2")
		s.plant(0, at(0, 3), 1)
		s.plant(1, at(0, 1), fuse)
		s.wait(100)
		assert.Equal(t, want, s.outcome)
	}
}

func TestTeams(t *testing.T) {
	teams := func(friendlyFire bool) func(*Config) {
		return func(c *Config) { c.Teams, c.NoFriendlyFire = [8]int{1, 1, 2}, !friendlyFire }
	}
	t.Run("the dead share their side's win", func(t *testing.T) {
		s := draw(t, Modern, "2.3#1", teams(true))
		s.plant(0, at(0, 1), 1)
		s.wait(31)
		s.shows("...#1")
		assert.Equal(t, entities.PlayerSet(0b011), s.outcome.Winners)
	})
	t.Run("without friendly fire only your own bombs and rivals' hurt", func(t *testing.T) {
		s := draw(t, Modern, "2.31", teams(false))
		s.plant(0, at(0, 1), 1)
		s.wait(1)
		s.shows("2***")
	})
	t.Run("a teammate's later fire does not make your own safe", func(t *testing.T) {
		s := draw(t, Modern, "...#3 #1#2#", teams(false))
		s.plant(0, at(0, 0), 1).Radius = 1
		s.plant(1, at(0, 2), 3).Radius = 1
		s.hold(10, Up)
		assert.Equal(t, entities.OnlyPlayer(0), s.players[0].KilledBy)
	})
}
