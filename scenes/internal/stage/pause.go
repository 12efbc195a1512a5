package stage

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
)

// The countdown is three beats.
const beats, beatTicks = 3, 30

// Pause saves, and opens the top scene's pause menu if it is being played.
func (s *Stage) Pause() {
	s.Save()
	if scene, ok := s.top().(Pausable); ok && s.Info().Pace != Still {
		s.Sound.Play(sound.Pause)
		s.FX.Clear()
		s.Push(scene.PauseMenu())
	}
}

// Paused reports whether play is held up by an overlay or a countdown.
func (s *Stage) Paused() bool {
	base := s.base()
	return s.countdown > 0 || base < len(s.stack)-1 && s.stack[base].Info().Pace == RealTime
}

// Countdown holds the top scene for a count of three. It starts by itself when
// a RealTime scene comes back to the top.
func (s *Stage) Countdown() { s.countdown = beats * beatTicks }

// SetFocused tells the stage whether the player is looking at the window.
func (s *Stage) SetFocused(focused bool) {
	lost := !focused && !s.unfocused
	s.unfocused = !focused
	switch {
	case lost && s.Info().Pace >= Turns:
		s.Pause()
	case lost:
		s.Save()
	}
}

// Asleep reports whether drawing can stop: play is paused, the player has
// gone elsewhere, and whatever they last did has had time to show.
func (s *Stage) Asleep() bool {
	top := len(s.stack) - 1
	return s.unfocused && s.base() < top && s.stack[s.base()].Info().Pace >= Turns &&
		s.FX.Progress(max(s.stack[top].entered, s.changed, s.stirred), 2*irisTicks) == 1
}

func (s *Stage) countDown() {
	if s.countdown%beatTicks == 0 {
		s.Sound.Play(sound.CountdownBeep)
	}
	if s.countdown--; s.countdown == 0 {
		s.Sound.Play(sound.Go)
	}
}

func (s *Stage) drawCountdown(c *gfx.Canvas) {
	if s.countdown == 0 {
		return
	}
	beat, through := (s.countdown-1)/beatTicks+1, 1-float32((s.countdown-1)%beatTicks)/beatTicks
	DrawBeat(c, s.FX, c.Full.Centre(), c.Pick(84, 60, 64), beat, through)
}

// DrawBeat draws one number of a countdown, from 0 to 1 of the way through its beat.
func DrawBeat(c *gfx.Canvas, effects *fx.Effects, centre gfx.Point, radius float32, beat int, through float32) {
	c.Push()
	if !effects.Calm {
		size := fx.Lerp(0.7, 1, fx.Overshoot(fx.Clamp(through*3)))
		c.Stretch(centre, size, size)
	}
	c.Disc(centre, radius, look.Ink.Alpha(0.85))
	c.Arc(centre, radius-5, 8, 360*through, 360*(1-through), look.Gold)
	c.Text(c.Format("%d", beat), centre.Square(radius*1.3), look.Heading(radius*1.25).Centred())
	c.Pop()
}
