package questscreen

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// chartScene is the whole map. It follows drags and the focus, and choosing a room walks there.
type chartScene struct {
	popup

	chart          *chart
	rooms          []*ui.Control
	centre, target gfx.Point
	view, footer   gfx.Rect
}

func showChart(st *stage.Stage, m *chart, walk func(route []chartStep)) {
	s := &chartScene{popup: newPopup(st), chart: m}
	for i, room := range m.rooms {
		s.rooms = append(s.rooms, &ui.Control{
			Label: room.Title, Tip: room.Title, Paint: func(*gfx.Canvas, gfx.Rect, ui.State) {},
			OnFocus: func() {
				if device := st.Input.Device; device == input.Keyboard || device == input.Gamepad {
					s.target = room.at
				}
			},
			OnPress: func() { s.choose(i, walk) },
		})
	}
	s.menu.QuietFocus = true
	s.menu.Focus(s.rooms[m.here])
	st.Push(s)
}

func (s *chartScene) choose(room int, walk func(route []chartStep)) {
	route := s.chart.route(room)
	switch p := s.stage.Input.Pointer; {
	case p.Released && p.Dragged: // The room has moved with the pointer.
	case route == nil && room != s.chart.here:
		s.stage.Sound.Play(sound.Refuse)
		s.stage.Toast("You know no way there from here.")
	default:
		s.stage.Leave(s)
		walk(route)
	}
}

func (s *chartScene) Info() stage.Info { return stage.Info{Name: "map", Overlay: true} }

func (s *chartScene) Layout(screen gfx.Screen) {
	s.view, s.footer = s.frame(screen, max(s.chart.bounds.W+100, 560), max(s.chart.bounds.H+180, 420))
	s.view = s.view.Inset(8)
	s.centre = s.chart.aim(s.view, s.chart.rooms[s.chart.here].at)
	s.target = s.centre
	s.placeRooms()
	s.menu.Set(append(s.rooms, s.close)...)
}

// placeRooms moves the controls with the map. For a pointer, only those in view are there.
func (s *chartScene) placeRooms() {
	device := s.stage.Input.Device
	origin, pointing := s.view.Centre().Sub(s.centre), device == input.Mouse || device == input.Finger
	for i, control := range s.rooms {
		at := origin.Add(s.chart.rooms[i].at)
		control.Box, control.Hidden = at.Box(cellWidth, cellHeight), pointing && !s.view.Contains(at)
	}
}

func (s *chartScene) Update() {
	in := s.stage.Input
	if p := in.Pointer; p.Down && p.Dragged && s.view.Contains(p.Start) {
		s.centre = s.chart.aim(s.view, s.centre.Sub(p.Moved))
		s.target = s.centre
	}
	wheel, keys := in.Scrolled()
	s.target = s.chart.aim(s.view, s.target.Add(gfx.Pt(0, wheel+keys)))
	s.centre = gfx.Pt(fx.Approach(s.centre.X, s.target.X, 0.3), fx.Approach(s.centre.Y, s.target.Y, 0.3))
	s.placeRooms()
	s.popup.Update()
}

func (s *chartScene) Draw(c *gfx.Canvas) {
	menus.TitledPanel(c, s.panel, "Map")
	look.Paper(c, s.view.Inset(-8))
	s.chart.draw(c, s.view, s.centre)
	c.Caption("Choose a room to walk there.", s.footer, look.Body(c.Pick(18, 16, 16)).In(look.Lilac))
	s.menu.Draw(c)
}
