//go:build !js

package arenascreen

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

// lanes keeps two players, and an enemy, out of each other's way.
const lanes = "1.......\n########\n2.......\n########\n?######."

func column(p *playScene, player int) int { return p.view.PlayerPos(player).Cell().Col }

func TestEveryCueOfTheClassicRulesIsHeard(t *testing.T) {
	r := newRig(t)
	setup := seated(human(""), human("keys2"))
	setup.Rules = arena.Classic
	r.play(setup, "R1s..\n###.#\n2+#.#")
	for _, key := range []ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyD, ebiten.KeyQ, ebiten.KeyD, ebiten.KeyS} {
		r.press(key)
		r.wait(8)
	}
	r.wait(200)
	r.press(ebiten.KeyQ, ebiten.KeyS)
	r.await("arena-results", 300)

	for _, cue := range []sound.Cue{
		sound.BugStep, sound.DeadBug, sound.HitWall, sound.HitBrick, sound.BombDropped, sound.BombArmed, sound.SuperBomb,
		sound.Ticking, sound.Fuse3, sound.Fuse2, sound.Fuse1, sound.Fireball, sound.BonusRevealed, sound.BonusGotten, sound.GameOver,
	} {
		assert.Positive(t, r.heard[cue], cue.String())
	}
	assert.Equal(t, 3, r.heard[sound.CountdownBeep])
	assert.Contains(t, r.texts(), "Blue wins the round!")
	assert.Contains(t, r.texts(), "Own bomb")
}

func TestALonePlayerUsesAnyKeySetOrPad(t *testing.T) {
	r := newRig(t)
	r.raw.Pads = []input.Pad{{ID: 4}, {ID: 9}}
	p := r.play(seated(human("keys1")), lanes)
	for i, key := range []ebiten.Key{ebiten.KeyD, ebiten.KeyArrowRight, ebiten.KeyH, ebiten.KeyL} {
		r.hold(16, key)
		assert.Equal(t, i+1, column(p, 0), key)
	}
	r.raw.Pads[1].X = 1
	r.wait(16)
	assert.Equal(t, 5, column(p, 0))
	assert.Contains(t, r.texts(), "Stick", "the prompts follow")
}

func TestJoinedControllersSteerOnlyTheirOwnSeats(t *testing.T) {
	r := newRig(t)
	p := r.play(seated(human("keys2"), human("keys1")), lanes)
	r.hold(32, ebiten.KeyD, ebiten.KeyH)
	assert.Equal(t, []int{0, 2}, []int{column(p, 0), column(p, 1)})
}

func TestGameSpeedSlowsALonePlayerOnlyAndLosesNoTap(t *testing.T) {
	for humans, wantTicks := range map[int]int{1: 50, 2: 100} {
		r := newRig(t)
		r.Settings.Speed = 50
		p := r.play(seated([]game.Seat{human(""), human("keys2")}[:humans]...), lanes)
		r.wait(100)
		require.Equal(t, wantTicks, p.view.Tick())
		r.press(ebiten.KeyQ) // At half speed, on a tick that is skipped.
		assert.Equal(t, 1, p.view.Bombs())
	}
}

func TestThumbsWalkBombAndDetonateAtOnce(t *testing.T) {
	r := newRig(t)
	r.resize(390, 844)
	p := r.play(seated(human("")), strings.Replace(lanes, "1.", "1d", 1))
	pad := &p.steering.touch
	r.raw.Touches = []input.Touch{{ID: 1, At: gfx.Pt(30, 600)}} // Nowhere near where the stick rests.
	r.wait(1)
	r.raw.Touches[0].At.X += 50
	r.wait(16)
	r.raw.Touches = append(r.raw.Touches, input.Touch{ID: 2, At: pad.bomb.Centre()})
	r.wait(64)
	assert.Equal(t, 1, p.view.Bombs())
	r.raw.Touches = append(r.raw.Touches, input.Touch{ID: 3, At: pad.action.Centre()})
	r.wait(16)
	assert.Equal(t, 1, r.heard[sound.Detonate])
	assert.Equal(t, 1, r.heard[sound.Fireball])
	assert.Equal(t, 6, column(p, 0))

	r.raw.Touches = nil
	r.wait(16)
	assert.Equal(t, 6, column(p, 0))
}

func TestAnUnpluggedPadPausesOnceAndSpareKeysTakeOver(t *testing.T) {
	r := newRig(t)
	r.raw.Pads = []input.Pad{{ID: 1}}
	p := r.play(seated(human("keys1"), human("pad1")), lanes)
	r.raw.Pads = nil
	r.await("pause", 20)
	assert.Contains(t, r.texts(), "Blue (seat 2) has lost Gamepad 1")
	r.click("Resume")
	r.await("arena", 120)
	r.hold(16, ebiten.KeyL)
	assert.Equal(t, []int{0, 1}, []int{column(p, 0), column(p, 1)})
}

func TestMashingTheBombKeyDoesNotDismissTheResults(t *testing.T) {
	r := newRig(t)
	p := r.play(seated(human("keys1"), human("keys2")), lanes)
	for !p.bout.Finished() {
		r.press(ebiten.KeySpace)
	}
	r.press(slices.Repeat([]ebiten.Key{ebiten.KeySpace}, 10)...)
	assert.Equal(t, "arena-results", r.Info().Name)
	r.wait(30)
	r.press(ebiten.KeySpace)
	assert.Contains(t, r.texts(), "Round 2")
}

func TestSuddenDeathIsProclaimedAndCrushes(t *testing.T) {
	r := newRig(t)
	r.play(seated(human("keys1"), human("keys2")), "1...\n....\n..2.\n....")
	r.await("arena-results", 7400)
	assert.Equal(t, 5, r.heard[sound.ClockTick])
	assert.Equal(t, 1, r.heard[sound.SuddenDeath])
	assert.Contains(t, r.texts(), "Crushed by a wall")
}

// largest is a map of the greatest size, with a player in two of its corners.
var largest = "1" + strings.Repeat(".", 62) + "\n" + strings.Repeat(strings.Repeat(".+", 31)+".\n", 61) + strings.Repeat(".", 62) + "2"

func TestTheLargestMapScrollsForOnePlayerAndShrinksForTwo(t *testing.T) {
	r := newRig(t)
	p := r.play(seated(human(""), game.Seat{Pilot: game.EasyBot}), largest)
	r.hold(16*30, ebiten.KeyD)
	assert.InDelta(t, p.window.Centre().X, p.at(p.view.PlayerPos(0)).X, 1)
	assert.EqualValues(t, 44, p.cell)

	r = newRig(t)
	p = r.play(seated(human("keys1"), human("keys2")), largest)
	assert.True(t, p.window.Contains(p.at(p.view.PlayerPos(0))) && p.window.Contains(p.at(p.view.PlayerPos(1))))
}

func TestNothingOverlapsInAnyWindow(t *testing.T) {
	for players := 1; players <= entities.MaxPlayers; players++ {
		r := newRig(t)
		p := r.play(seated(append([]game.Seat{human("")}, slices.Repeat([]game.Seat{{Pilot: game.EasyBot}}, players-1)...)...), "")
		for _, p.steering.grip = range []grip{buttonGrip, thumbGrip} {
			r.assertFits()
			for _, window := range windows {
				r.resize(window.X, window.Y)
				p.Layout(r.Screen)
				parts := append(p.cards[:players:players], p.window, p.clock, p.pause, p.goal, p.powers, p.prompts, p.stick, p.buttons)
				parts = slices.DeleteFunc(parts, gfx.Rect.Empty)
				for i, part := range parts {
					assert.Equal(t, part, part.Within(r.Screen.Full), "part %d of %d players at %v", i, players, window)
					assert.False(t, slices.ContainsFunc(parts[:i], part.Overlaps), "part %d of %d players at %v", i, players, window)
				}
			}
		}
	}
}

func TestTheScoreboardOfEightFits(t *testing.T) {
	r := newRig(t)
	setup := seated(slices.Repeat([]game.Seat{{Pilot: game.EasyBot}}, entities.MaxPlayers)...)
	setup.BestOf = 7
	p := r.play(setup, "")
	for player := range entities.MaxPlayers {
		p.score.Kills[player] = [...]int{2, 3, 2, 4, 2, 2, 3, 2}
	}
	results := p.matchResults(arena.Outcome{State: arena.Won, Winners: entities.OnlyPlayer(5)})
	results.button("Next round", "play-button", nil)
	results.open()
	r.assertFits()
}

func TestASoloMapIsClearedAndPlayedAgain(t *testing.T) {
	r := newRig(t)
	r.play(seated(human("")), "?1....\n######")
	r.press(ebiten.KeyQ)
	r.hold(64, ebiten.KeyD)
	r.await("arena-results", 200)
	assert.Contains(t, r.texts(), "Cleared!")
	assert.Contains(t, r.texts(), "1 of 1")
	r.click("Play again")
	assert.Contains(t, r.texts(), "1 left")
}

func TestAWatchedReplayEndsAsItWasPlayed(t *testing.T) {
	r := newRig(t)
	replay, err := game.ReadReplay("../../../game/testdata/replays/arena-modern.json")
	require.NoError(t, err)
	show := Watch(r.Stage, replay)
	show.Layout(r.Screen)
	steps := 1
	for show.Step() {
		steps++
	}
	assert.Equal(t, replay.Info().Ticks, steps)
	assert.NoError(t, replay.Err())
}

// busiest returns eight players' round with twenty cells on fire.
func busiest(tb testing.TB) *rig {
	tb.Helper()
	r := newRig(tb)
	p := r.play(seated(slices.Repeat([]game.Seat{{Pilot: game.HardBot}}, entities.MaxPlayers)...), "")
	for burning := 0; burning < 20; {
		r.wait(1)
		require.False(tb, p.bout.Decided())
		burning = 0
		for cell := range p.visible() {
			if p.view.Tile(cell).Fire.Burning() {
				burning++
			}
		}
	}
	return r
}

func (r *rig) frame(c *gfx.Canvas) {
	r.Update(&r.raw)
	c.Begin(nil, r.Screen)
	r.Draw(c)
	c.End()
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for name, r := range map[string]*rig{"lobby": newRig(t), "play": busiest(t)} {
		var c gfx.Canvas
		assert.Zero(t, testing.AllocsPerRun(30, func() { r.frame(&c) }), name)
	}
}
