package menus

import (
	"slices"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Sheet is a titled panel with a picture, a body that scrolls if it must, and a
// row of buttons. Results, summaries, descriptions and lessons are all sheets.
type Sheet struct {
	Name, Title string
	Picture     func(c *gfx.Canvas, box gfx.Rect) // It may be nil.
	Body        Body
	Buttons     []*ui.Control
	// Backdrop makes the sheet a screen of its own. Without one it is an overlay.
	Backdrop func(c *gfx.Canvas)
	Music    sound.Theme
	Confetti sprite.ID

	OnBack      func() // It may be nil.
	Dismissible bool   // A tap outside closes it.
	DeafTicks   int    // For how long it ignores players who are still pressing buttons.
}

// Body is what a sheet has to say.
type Body interface {
	Height(screen gfx.Screen, width float32) float32
	Draw(c *gfx.Canvas, box gfx.Rect)
}

type sheetScene struct {
	Sheet

	stage                *stage.Stage
	menu                 *ui.Menu
	scroll               *ui.Scroll
	panel, picture, body gfx.Rect
	age                  int
}

// NewSheet returns the scene that shows a sheet.
func NewSheet(st *stage.Stage, sheet Sheet) stage.Scene {
	s := &sheetScene{Sheet: sheet, stage: st, menu: ui.NewMenu(st)}
	s.menu.OnBack = sheet.OnBack
	s.scroll = s.menu.NewScroll()
	s.scroll.Reads = true
	s.scroll.Paint = func(c *gfx.Canvas, _ gfx.Rect) { s.Body.Draw(c, s.body) }
	return s
}

func (s *sheetScene) Info() stage.Info {
	return stage.Info{Name: s.Name, Music: s.Music, Overlay: s.Backdrop == nil}
}

func (s *sheetScene) Layout(screen gfx.Screen) {
	const margin = 20 // The scroll's own, on both sides together.
	head, edge, row := screen.Pick(36, 20, 30), screen.Pick(14, 4, 6), screen.Pick(58, ui.Target, 50)
	width := min(screen.Pick(980, 780, 440), screen.Safe.W)
	var beside, above float32 // The room for the picture.
	switch {
	case s.Picture == nil:
		width = min(width, 680)
	case screen.Shape == gfx.Upright:
		above = min(screen.Safe.H*0.22, 180)
	default:
		beside = screen.Pick(280, 180, 0)
	}
	rows := [][]*ui.Control{s.Buttons}
	if screen.Shape == gfx.Upright && len(s.Buttons) > 2 {
		rows = [][]*ui.Control{s.Buttons[:1], s.Buttons[1:]}
	}
	gap := screen.Pick(10, 4, 10)
	s.scroll.Height = s.Body.Height(screen, width-2*edge-beside-margin) + margin
	s.panel = PanelRoom(screen).Middle(width, head+above+max(s.scroll.Height, beside)+float32(len(rows))*(row+gap)+edge+8)

	inside := s.panel.Pad(edge, 0)
	inside.CutTop(head, 0)
	inside.CutBottom(edge+8, 0)
	for _, line := range slices.Backward(rows) {
		ui.Spread(inside.CutBottom(row, gap).Pad(10, 0).Middle(screen.Pick(300, 300, 440)*float32(len(line)), row), 10, line...)
	}
	if s.picture = inside.CutTop(above, 0).Pad(10, 2); beside > 0 {
		s.picture = inside.CutLeft(beside, 0).Inset(10)
	}
	s.scroll.View = inside.Middle(inside.W, s.scroll.Height)
	s.body = s.scroll.Inner()
	s.body.H = s.scroll.Height - margin
	s.menu.Set(s.Buttons...)
}

func (s *sheetScene) Update() {
	const confettiTick = 12 // Once a change of scene has begun to uncover the sheet.
	if s.age++; s.age == confettiTick && s.Confetti != sprite.None {
		s.stage.FX.Shower(s.stage.Screen.Full, s.Confetti, 30)
	}
	if s.age > s.DeafTicks && (!s.Dismissible || !CloseOnTapOutside(s.stage, s.panel)) {
		s.menu.Update()
	}
}

func (s *sheetScene) Draw(c *gfx.Canvas) {
	if s.Backdrop != nil {
		s.Backdrop(c)
	}
	TitledPanel(c, s.panel, s.Title)
	if s.Picture != nil {
		s.Picture(c, s.picture)
	}
	s.menu.Draw(c)
}
