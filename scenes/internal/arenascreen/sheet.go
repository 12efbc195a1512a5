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

// sheet gathers what goes on a [menus.Sheet] over the board: a picture with a
// caption, rows, and a few buttons. Results and the first lesson are sheets.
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
	opened         fx.Moment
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
	shown := menus.Sheet{
		Name: s.name, Title: s.title, Picture: s.paintPicture, Body: s, Buttons: s.buttons, Confetti: s.confetti, DeafTicks: s.deaf,
	}
	if len(s.buttons) > 1 {
		shown.OnBack = s.buttons[len(s.buttons)-1].OnPress
	}
	s.opened = st.FX.Now()
	st.Push(menus.NewSheet(st, shown))
	st.FX.Clear()
	st.Sound.Play(s.cue)
	st.Announce(s.title + " " + s.caption)
}

func (s *sheet) paintPicture(c *gfx.Canvas, box gfx.Rect) {
	look.Frame(c, box, s.hue)
	caption := box.CutBottom(c.Pick(64, 50, 42), 0).Pad(8, 4)
	s.picture(c, box.Inset(8))
	c.Caption(s.caption, caption, look.Heading(c.Pick(22, 16, 17)).Centred())
}

// Height implements [menus.Body].
func (s *sheet) Height(screen gfx.Screen, _ float32) float32 {
	row := screen.Pick(70, 50, 56)
	if len(s.rows) > 5 {
		row = screen.Pick(58, 48, 52)
	}
	return float32(len(s.rows))*(row+rowGap) - rowGap
}

// Draw implements [menus.Body]. The rows slide in one after another.
func (s *sheet) Draw(c *gfx.Canvas, room gfx.Rect) {
	for i, row := range s.rows {
		box, entered := room.Row(i, len(s.rows), rowGap), s.opened+fx.Moment(3*i)
		c.Push()
		c.Fade(s.stage.FX.Progress(entered, fx.FadeTicks))
		c.Move(10*(1-fx.EaseOut(s.stage.FX.Travel(entered, 14))), 0)
		look.Well(c, box)
		row(c, box)
		c.Pop()
	}
}
