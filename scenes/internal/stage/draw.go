package stage

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
)

const (
	irisTicks    = 24 // Half to close, half to open.
	overlayTicks = 9
)

// closing reports whether the iris is still closing over the previous scene.
func (s *Stage) closing() bool { return s.FX.Travel(s.changed, irisTicks) < 0.5 }

// Settled reports whether no transition or countdown is under way.
func (s *Stage) Settled() bool {
	return s.countdown == 0 && s.FX.Progress(s.changed, irisTicks) == 1 &&
		s.FX.Progress(s.stack[len(s.stack)-1].entered, overlayTicks) == 1
}

// Draw draws the visible scenes. The frame must still hold the previous one:
// the iris closes over that, as the scene it showed may be gone.
func (s *Stage) Draw(c *gfx.Canvas) {
	s.settle()
	c.HighContrast = s.Settings.HighContrast
	if !s.closing() {
		base := s.base()
		for i := base; i < len(s.stack); i++ {
			c.Covered = i < len(s.stack)-1
			c.Push()
			if i > base {
				s.raiseOverlay(c, s.stack[i].entered)
			}
			s.stack[i].Draw(c)
			c.Pop()
		}
		s.FX.Draw(c)
		s.drawCountdown(c)
		s.drawNotices(c)
	}
	s.drawIris(c)
}

func (s *Stage) raiseOverlay(c *gfx.Canvas, entered fx.Moment) {
	c.Fade(s.FX.Progress(entered, overlayTicks) * 1.5)
	c.Fill(c.Full, look.Ink.Alpha(0.72))
	size := fx.Lerp(0.9, 1, fx.Overshoot(s.FX.Travel(entered, overlayTicks)))
	c.Stretch(c.Full.Centre(), size, size)
}

func (s *Stage) drawIris(c *gfx.Canvas) {
	if s.FX.Calm {
		if t := s.FX.Progress(s.changed, fx.FadeTicks); t < 1 {
			c.Fill(c.Full, look.Ink.Alpha(1-t))
		}
		return
	}
	if t := s.FX.Progress(s.changed, irisTicks); t < 1 {
		reach := c.Full.Centre().Len() + 8
		c.Ring(c.Full.Centre(), reach, reach*fx.Smooth(fx.Clamp(min(t, 1-t)*2.2)), look.Ink)
	}
}
