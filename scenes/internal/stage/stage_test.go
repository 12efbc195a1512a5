package stage

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

// probe is a scene that counts what is done to it.
type probe struct {
	info                    Info
	updates, layouts, saves int
}

func (p *probe) Info() Info        { return p.info }
func (p *probe) Layout(gfx.Screen) { p.layouts++ }
func (p *probe) Update()           { p.updates++ }
func (p *probe) Draw(*gfx.Canvas)  {}
func (p *probe) Save()             { p.saves++ }
func (p *probe) PauseMenu() Scene  { return &probe{info: Info{Name: "pause", Overlay: true}} }

func playing(pace Pace) (*Stage, *probe) {
	s := New(game.MemoryProfile(), sound.Open(true), new(uint64(7)))
	s.Push(&probe{info: Info{Name: "title"}})
	play := &probe{info: Info{Name: "play", Pace: pace}}
	s.Push(play)
	idle(s, 1)
	return s, play
}

func idle(s *Stage, ticks int) {
	for range ticks {
		s.Update(&input.Snapshot{})
	}
}

func TestPauseSavesAndResumesAfterACountdown(t *testing.T) {
	s, play := playing(RealTime)
	escape := []ebiten.Key{ebiten.KeyEscape}
	s.Update(&input.Snapshot{Keys: escape, Struck: escape})
	assert.Equal(t, "pause", s.Info().Name)
	assert.Equal(t, 1, play.saves)
	assert.False(t, s.Input.Held(input.Pause), "held keys are released")

	s.Pop()
	idle(s, beats*beatTicks-1)
	assert.True(t, s.Paused())
	idle(s, 1)
	assert.Equal(t, 1, play.updates)
	idle(s, 1)
	assert.Equal(t, 2, play.updates)
}

func TestLosingFocusPausesOnlyFightsAndRealTime(t *testing.T) {
	for pace, want := range map[Pace]string{Still: "play", Reading: "play", Turns: "pause", RealTime: "pause"} {
		s, play := playing(pace)
		s.SetFocused(false)
		s.SetFocused(false)
		assert.Equal(t, want, s.Info().Name)
		assert.Equal(t, 1, play.saves)

		assert.False(t, s.Asleep(), "the pause menu has yet to appear")
		idle(s, 60)
		assert.Equal(t, want == "pause", s.Asleep())
		s.SetFocused(true)
		assert.False(t, s.Asleep())
	}
}

func TestGameSpeedSkipsItsShareOfTicks(t *testing.T) {
	for _, speed := range []int{50, 70, 100} {
		s, _ := playing(RealTime)
		s.Settings.Speed = speed
		steps := 0
		for range 100 {
			if s.Step() {
				steps++
			}
		}
		assert.Equal(t, speed, steps)
	}
}

func TestScenesAreLaidOutOnlyWhenSomethingChanged(t *testing.T) {
	s, play := playing(Still)
	s.Resize(s.Screen)
	idle(s, 5)
	assert.Equal(t, 1, play.layouts)

	s.Settings.TextSize = 150
	s.KeepSettings()
	idle(s, 1)
	assert.Equal(t, 2, play.layouts)
}

func TestHomeSavesButAbandonDoesNot(t *testing.T) {
	s, play := playing(Turns)
	s.Home()
	s.Pop()
	assert.Equal(t, "title", s.Info().Name)
	assert.Equal(t, 1, play.saves)

	s, play = playing(Turns)
	s.Abandon()
	assert.Zero(t, play.saves)
}

func TestSeedsFollowTheOneAskedFor(t *testing.T) {
	s, _ := playing(Still)
	assert.Equal(t, []uint64{7, 8}, []uint64{s.Seed(), s.Seed()})
}

func TestToastsTakeTurns(t *testing.T) {
	s, _ := playing(Still)
	s.Toast("first")
	s.Toast("second")
	var report Report
	report.Update(s)
	assert.Equal(t, []string{"first"}, report.Texts)

	idle(s, readingTicks("first"))
	report.Update(s)
	assert.Equal(t, []string{"second"}, report.Texts)
	assert.Equal(t, "second", report.Message)
}
