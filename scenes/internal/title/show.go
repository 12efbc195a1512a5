package title

import (
	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
)

// A show lasts until a little after its round ends, and at most 45 seconds.
const showTicks, curtainTicks = 45 * 60, 90

// showScene has bots play for whoever has left the title idle.
type showScene struct {
	stage.Spectacle

	stage  *stage.Stage
	left   int
	banner gfx.Rect
}

// showBots starts the n-th show since start-up. The two real-time modes take turns.
func showBots(st *stage.Stage, n int) {
	demo := cardscreen.Demo
	if n%2 == 1 {
		demo = arenascreen.Demo
	}
	st.Push(&showScene{Spectacle: demo(st, uint64(st.FX.Between(0, 1e6))), stage: st, left: showTicks})
}

func (s *showScene) Info() stage.Info { return stage.Info{Name: "demo"} }

func (s *showScene) Layout(screen gfx.Screen) {
	s.banner = screen.Safe.CutBottom(screen.Pick(34, 24, 30), 4)
	s.Spectacle.Layout(screen)
}

func (s *showScene) Update() {
	if !s.Step() {
		s.left = min(s.left, curtainTicks)
	}
	in := s.stage.Input
	if s.left--; s.left <= 0 || in.Stirred && (in.Device != input.Mouse || in.Pointer.Pressed) {
		s.stage.Pop()
	}
}

func (s *showScene) Draw(c *gfx.Canvas) {
	s.Spectacle.Draw(c)
	c.Push()
	c.Fade(0.8 + 0.2*s.stage.FX.Wave(90, 0))
	c.Text("Bots are playing. Press anything!", s.banner, look.Heading(c.Pick(26, 18, 20)).In(look.Gold).Centred())
	c.Pop()
}
