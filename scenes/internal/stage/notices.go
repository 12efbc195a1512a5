package stage

import (
	"slices"

	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/sound"
)

const mostToasts = 8

type notices struct {
	toasts  []string // The first is showing.
	since   fx.Moment
	message string
	warning string
}

// Announce gives the latest message to screen readers and testers.
func (s *Stage) Announce(message string) {
	s.notices.message = message
	page.Announce(message)
}

// Toast shows a short message at the top of the screen, after any before it.
func (s *Stage) Toast(message string) {
	n := &s.notices
	if slices.Contains(n.toasts, message) || len(n.toasts) == mostToasts {
		return
	}
	if n.toasts = append(n.toasts, message); len(n.toasts) == 1 {
		s.showToast()
	}
}

func (s *Stage) showToast() {
	s.notices.since = s.FX.Now()
	s.Sound.Play(sound.Notice)
	s.Announce(s.notices.toasts[0])
}

// readingTicks is how long a message stays.
func readingTicks(message string) int { return 110 + 3*min(len(message), 200) }

func (s *Stage) updateNotices() {
	n := &s.notices
	for _, notice := range s.Profile.Notices() {
		s.Toast(notice)
	}
	if warning := s.Profile.Warning(); warning != n.warning {
		if n.warning = warning; warning != "" {
			s.Toast(warning)
		}
	}
	if len(n.toasts) > 0 && s.FX.Progress(n.since, readingTicks(n.toasts[0])) == 1 {
		if n.toasts = n.toasts[1:]; len(n.toasts) > 0 {
			s.showToast()
		}
	}
}

func (s *Stage) drawNotices(c *gfx.Canvas) {
	n := &s.notices
	if n.warning != "" {
		const icon, words = "hazard-sign", "Progress is not being saved"
		badge := gfx.Pt(c.Safe.Centre().X, c.Safe.Bottom()-4).Box(look.BadgeWidth(c.Screen, 26, icon, words), 26)
		look.Badge(c, badge.Within(c.Full), look.Red, icon, words)
	}
	if len(n.toasts) == 0 {
		return
	}
	const padding = 14
	message, style := n.toasts[0], look.Body(c.Pick(20, 16, 16)).Centred()
	width := min(c.TextWidth(message, style)+1, c.Safe.W-2*padding, 760)
	box := c.Safe.Middle(width+2*padding, min(c.TextHeight(message, width, style)+2*padding, c.Safe.H/2))
	box.Y = c.Safe.Y + 6 - 30*(1-fx.EaseOut(s.FX.Travel(n.since, 12)))
	ending := n.since + fx.Moment(readingTicks(message)-fx.FadeTicks)
	c.Push()
	c.Fade(s.FX.Progress(n.since, fx.FadeTicks) - s.FX.Progress(ending, fx.FadeTicks))
	look.Plate(c, box, look.Sky)
	c.Caption(message, box.Inset(padding), style)
	c.Pop()
}
