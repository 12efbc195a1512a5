//go:build !js

package arenascreen

import (
	"fmt"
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
	"trifuse/scenes/internal/stage/stagetest"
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
		r.Press(key)
		r.Wait(8)
	}
	r.Wait(200)
	r.Press(ebiten.KeyQ, ebiten.KeyS)
	r.Await("arena-results", 300)

	for _, cue := range []sound.Cue{
		sound.BugStep, sound.DeadBug, sound.HitWall, sound.HitBrick, sound.BombDropped, sound.BombArmed, sound.SuperBomb,
		sound.Ticking, sound.Fuse3, sound.Fuse2, sound.Fuse1, sound.Fireball, sound.BonusRevealed, sound.BonusGotten, sound.GameOver,
	} {
		assert.Positive(t, r.Heard[cue], cue.String())
	}
	assert.Equal(t, 3, r.Heard[sound.CountdownBeep])
	assert.Contains(t, r.Texts(), "Blue wins the round!")
	assert.Contains(t, r.Texts(), "Own bomb")
}

func TestALonePlayerUsesAnyKeySetOrPad(t *testing.T) {
	r := newRig(t)
	r.Raw.Pads = []input.Pad{{ID: 4}, {ID: 9}}
	p := r.play(seated(human("keys1")), lanes)
	for i, key := range []ebiten.Key{ebiten.KeyD, ebiten.KeyArrowRight, ebiten.KeyH, ebiten.KeyL} {
		r.Hold(16, key)
		assert.Equal(t, i+1, column(p, 0), key)
	}
	r.Raw.Pads[1].X = 1
	r.Wait(16)
	assert.Equal(t, 5, column(p, 0))
	assert.Contains(t, r.Texts(), "Stick", "the prompts follow")
}

func TestJoinedControllersSteerOnlyTheirOwnSeats(t *testing.T) {
	r := newRig(t)
	p := r.play(seated(human("keys2"), human("keys1")), lanes)
	r.Hold(32, ebiten.KeyD, ebiten.KeyH)
	assert.Equal(t, []int{0, 2}, []int{column(p, 0), column(p, 1)})
}

func TestGameSpeedSlowsALonePlayerOnlyAndLosesNoTap(t *testing.T) {
	for humans, wantTicks := range map[int]int{1: 50, 2: 100} {
		r := newRig(t)
		r.Settings.Speed = 50
		p := r.play(seated([]game.Seat{human(""), human("keys2")}[:humans]...), lanes)
		r.Wait(100)
		require.Equal(t, wantTicks, p.view.Tick())
		r.Press(ebiten.KeyQ) // At half speed, on a tick that is skipped.
		assert.Equal(t, 1, p.view.Bombs())
	}
}

func TestThumbsWalkBombAndDetonateAtOnce(t *testing.T) {
	r := newRig(t)
	r.SetWindow(390, 844)
	p := r.play(seated(human("")), strings.Replace(lanes, "1.", "1d", 1))
	pad := &p.steering.touch
	r.Raw.Touches = []input.Touch{{ID: 1, At: gfx.Pt(30, 600)}} // Nowhere near where the stick rests.
	r.Wait(1)
	r.Raw.Touches[0].At.X += 50
	r.Wait(16)
	r.Raw.Touches = append(r.Raw.Touches, input.Touch{ID: 2, At: pad.bomb.Centre()})
	r.Wait(64)
	assert.Equal(t, 1, p.view.Bombs())
	r.Raw.Touches = append(r.Raw.Touches, input.Touch{ID: 3, At: pad.action.Centre()})
	r.Wait(16)
	assert.Equal(t, 1, r.Heard[sound.Detonate])
	assert.Equal(t, 1, r.Heard[sound.Fireball])
	assert.Equal(t, 6, column(p, 0))

	r.Raw.Touches = nil
	r.Wait(16)
	assert.Equal(t, 6, column(p, 0))
}

func TestAnUnpluggedPadPausesOnceAndSpareKeysTakeOver(t *testing.T) {
	r := newRig(t)
	r.Raw.Pads = []input.Pad{{ID: 1}}
	p := r.play(seated(human("keys1"), human("pad1")), lanes)
	r.Raw.Pads = nil
	r.Await("pause", 20)
	assert.Contains(t, r.Texts(), "Blue (seat 2) has lost Gamepad 1")
	r.Click("Resume")
	r.Await("arena", 120)
	r.Hold(16, ebiten.KeyL)
	assert.Equal(t, []int{0, 1}, []int{column(p, 0), column(p, 1)})
}

func TestMashingTheBombKeyDoesNotDismissTheResults(t *testing.T) {
	r := newRig(t)
	p := r.play(seated(human("keys1"), human("keys2")), lanes)
	for !p.bout.Finished() {
		r.Press(ebiten.KeySpace)
	}
	r.Press(slices.Repeat([]ebiten.Key{ebiten.KeySpace}, 10)...)
	assert.Equal(t, "arena-results", r.Info().Name)
	r.Wait(30)
	r.Press(ebiten.KeySpace)
	assert.Contains(t, r.Texts(), "Round 2")
}

func TestSuddenDeathIsProclaimedAndCrushes(t *testing.T) {
	r := newRig(t)
	r.play(seated(human("keys1"), human("keys2")), "1...\n....\n..2.\n....")
	r.Await("arena-results", 7400)
	assert.Equal(t, 5, r.Heard[sound.ClockTick])
	assert.Equal(t, 1, r.Heard[sound.SuddenDeath])
	assert.Contains(t, r.Texts(), "Crushed by a wall")
}

// largest is a map of the greatest size, with a player in two of its corners.
var largest = "1" + strings.Repeat(".", 62) + "\n" + strings.Repeat(strings.Repeat(".+", 31)+".\n", 61) + strings.Repeat(".", 62) + "2"

func TestTheLargestMapScrollsForOnePlayerAndShrinksForTwo(t *testing.T) {
	r := newRig(t)
	p := r.play(seated(human(""), game.Seat{Pilot: game.EasyBot}), largest)
	r.Hold(16*30, ebiten.KeyD)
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
			r.AssertFits()
			for _, window := range stagetest.Windows {
				r.SetWindow(window.X, window.Y)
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
	r.AssertFits()
}

func TestASoloMapIsClearedAndPlayedAgain(t *testing.T) {
	r := newRig(t)
	r.play(seated(human("")), "?1....\n######")
	r.Press(ebiten.KeyQ)
	r.Hold(64, ebiten.KeyD)
	r.Await("arena-results", 200)
	assert.Contains(t, r.Texts(), "Cleared!")
	assert.Contains(t, r.Texts(), "1 of 1")
	r.Click("Play again")
	assert.Contains(t, r.Texts(), "1 left")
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
		r.Wait(1)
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

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for name, r := range map[string]*rig{"lobby": newRig(t), "play": busiest(t)} {
		assert.Zero(t, testing.AllocsPerRun(30, r.Frame), name)
	}
}

func TestTwoPeoplePlayClassicRulesThroughToARematch(t *testing.T) {
	for name, press := range map[string]func(r *rig, player int, move input.Move){
		"keys": func(r *rig, player int, move input.Move) {
			r.Press([]map[input.Move]ebiten.Key{
				{input.MoveBomb: ebiten.KeyQ, input.MoveRight: ebiten.KeyD, input.MoveLeft: ebiten.KeyA}, {input.MoveBomb: ebiten.KeySlash},
			}[player][move])
		},
		"pads": func(r *rig, player int, move input.Move) {
			r.PressPad(player, r.Input.Bindings[input.FirstPad.Action(move)].Button)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.Raw.Pads = []input.Pad{{ID: 1}, {ID: 2}}
			r.Click("Green's seat", "Nobody", "Green's seat", "Nobody", "Rules", "Enemies")
			press(r, 0, input.MoveBomb)
			press(r, 1, input.MoveBomb)
			for _, button := range []string{"Start", "Next round", "Next round"} {
				r.Click(button)
				r.Wait(200)
				press(r, 0, input.MoveBomb)
				press(r, 0, input.MoveRight)
				r.Wait(10)
				press(r, 0, input.MoveLeft) // Corners change from round to round.
				r.Await("arena-results", 400)
			}
			assert.Contains(t, r.Texts(), "Blue wins the match!")
			r.Click("Rematch")
			assert.Contains(t, r.Texts(), "Round 1")
			assert.Equal(t, 2, r.lobby.mode.Bout().Humans().Len())
			assert.Equal(t, arena.Classic, r.lobby.mode.Playing().Rules)
		})
	}
}

func TestClearingASoloLevelLeadsToTheNext(t *testing.T) {
	r := newRig(t)
	helper := game.Seat{Pilot: game.HardBot, Team: 1}
	r.play(seated(game.Seat{Pilot: game.Human, Team: 1}, helper, helper), "")
	r.Await("arena-results", 20_000)
	require.Contains(t, r.Texts(), "Cleared!")
	r.AssertFits()
	r.Click("Next level")
	assert.Contains(t, r.Report().Texts, fmt.Sprint("Level ", game.FirstSoloLevel+1))
}
