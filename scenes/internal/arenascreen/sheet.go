package arenascreen

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// sheet is a panel over the board: a picture with a caption, rows that scroll
// if they must, and a few buttons. Results and the first lesson are sheets.
type sheet struct {
	stage          *stage.Stage
	name           string
	title, caption string
	hue            look.Hue
	picture        painter
	rows           []painter
	buttons        []*ui.Control
	cue            sound.Cue
	confetti       sprite.ID
	deaf           int // Ticks for which it ignores input.

	menu                    *ui.Menu
	scroll                  *ui.Scroll
	opened                  fx.Moment
	panel, frame, captioned gfx.Rect
	rowHeight               float32
}

type painter func(c *gfx.Canvas, box gfx.Rect)

const rowGap = 6

// button adds a button. The first is the gold one.
func (s *sheet) button(label, icon string, do func()) {
	tone := look.Violet
	if len(s.buttons) == 0 {
		tone = look.Primary
	}
	s.buttons = append(s.buttons, ui.Button(label, icon, tone, do))
}

func (s *sheet) open() {
	st := s.stage
	s.menu, s.opened = ui.NewMenu(st), st.FX.Now()
	s.scroll = s.menu.NewScroll()
	s.scroll.Reads, s.scroll.Paint = true, s.paintRows
	if len(s.buttons) > 1 {
		s.menu.OnBack = s.buttons[len(s.buttons)-1].OnPress
	}
	st.Push(s)
	st.FX.Clear()
	st.Sound.Play(s.cue)
	st.Announce(s.title + " " + s.caption)
	if s.confetti != sprite.None {
		st.FX.Shower(st.Screen.Full, s.confetti, 36)
	}
}

func (s *sheet) Info() stage.Info { return stage.Info{Name: s.name, Overlay: true} }

func (s *sheet) Layout(screen gfx.Screen) {
	const margin = 20 // A scroll's own, top and bottom together.
	head, edge, buttons := screen.Pick(36, 20, 30), screen.Pick(18, 10, 10), screen.Pick(60, ui.Target, 52)
	if s.rowHeight = screen.Pick(70, 50, 56); len(s.rows) > 5 {
		s.rowHeight = screen.Pick(58, 48, 52)
	}
	s.scroll.Height = float32(len(s.rows))*(s.rowHeight+rowGap) - rowGap + margin
	body := max(s.scroll.Height, screen.Pick(300, 220, 0))
	picture := min(screen.Safe.H/4, 190)
	if screen.Shape == gfx.Upright {
		body += picture
	}
	room := screen.Safe
	room.CutTop(screen.Pick(18, 14, 18), 0)
	s.panel = room.Middle(screen.Pick(1040, 780, 420), head+body+buttons+edge+4)

	inside := s.panel
	inside.CutTop(head, 0)
	inside.CutBottom(edge, 0)
	ui.Spread(inside.CutBottom(buttons, 4).Pad(edge+4, 0).Middle(300*float32(len(s.buttons)), buttons), 12, s.buttons...)
	if screen.Shape == gfx.Upright {
		s.frame = inside.CutTop(picture, 0).Pad(edge+4, 0)
		inside = inside.Pad(4, 0)
	} else {
		inside = inside.Pad(edge-6, 0)
		s.frame = inside.CutLeft(inside.W*0.29, 0).Inset(10)
	}
	foot := s.frame
	s.captioned = foot.CutBottom(screen.Pick(64, 50, 42), 0).Pad(8, 4)
	s.scroll.View = inside.Middle(inside.W, s.scroll.Height)
	s.menu.Set(s.buttons...)
}

func (s *sheet) Update() {
	if s.deaf > 0 {
		s.deaf--
		return
	}
	s.menu.Update()
}

func (s *sheet) Draw(c *gfx.Canvas) {
	menus.TitledPanel(c, s.panel, s.title)
	look.Frame(c, s.frame, s.hue)
	picture := s.frame.Inset(8)
	picture.CutBottom(s.captioned.H, 0)
	s.picture(c, picture)
	c.Caption(s.caption, s.captioned, look.Heading(c.Pick(22, 16, 17)).Centred())
	s.menu.Draw(c)
}

// paintRows slides the rows in, one after another.
func (s *sheet) paintRows(c *gfx.Canvas, visible gfx.Rect) {
	room := s.scroll.Inner()
	for i, row := range s.rows {
		box := room.CutTop(s.rowHeight, rowGap)
		if !box.Overlaps(visible) {
			continue
		}
		entered := s.opened + fx.Moment(3*i)
		c.Push()
		c.Fade(s.stage.FX.Progress(entered, fx.FadeTicks))
		c.Move(10*(1-fx.EaseOut(s.stage.FX.Travel(entered, 14))), 0)
		look.Well(c, box)
		row(c, box)
		c.Pop()
	}
}
