package menus

import (
	"slices"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Question asks for a line of text.
type Question struct {
	Title   string
	Text    string // What the field holds at first.
	Limit   int    // In characters.
	Numeric bool   // The on-screen keys are digits only.
	// Answer runs once the scene has closed, unless the player cancels.
	Answer func(text string)
}

// askScene is a field with on-screen keys, so that a pad or a mouse can type too.
type askScene struct {
	Question

	menu    *ui.Menu
	field   *ui.Field
	keys    []*ui.Control
	actions []*ui.Control
	panel   gfx.Rect
}

// Ask opens a question above the top scene.
func Ask(st *stage.Stage, question Question) {
	s := &askScene{Question: question, menu: ui.NewMenu(st)}
	s.menu.OnBack = st.Pop
	s.field = ui.NewField(st, "Text", question.Limit, func(text string) {
		st.Leave(s)
		question.Answer(text)
	})
	s.field.SetText(question.Text)
	key := func(label string, r rune) *ui.Control {
		return &ui.Control{Label: label, Silent: true, OnPress: func() { s.field.Type(r) }}
	}
	letters := "1234567890"
	if !question.Numeric {
		letters = "abcdefghijklmnopqrstuvwxyz" + letters
		s.actions = append(s.actions, key("Space", ' '))
	}
	for _, r := range letters {
		s.keys = append(s.keys, key(string(r), r))
	}
	s.actions = append(s.actions, key("Delete", '\b'),
		ui.Button("Cancel", "", look.Violet, st.Pop), ui.Button("Done", "", look.Primary, s.field.Submit))
	st.Push(s)
}

func (s *askScene) Info() stage.Info { return stage.Info{Name: "typing", Overlay: true, Typing: true} }

func (s *askScene) Layout(screen gfx.Screen) {
	columns, side, gap := int(screen.Pick(12, 12, 6)), screen.Pick(54, ui.Target, 46), screen.Pick(8, 4, 6)
	if s.Numeric {
		columns = 5
	}
	head, edge := screen.Pick(44, 28, 34), screen.Pick(22, 12, 14)
	keys := ui.Grid(gfx.Rect{}, columns, side, gap, s.keys...)
	s.panel = screen.Safe.Middle(screen.Pick(780, 680, 374), head+keys+2*(side+2*gap)+edge).Move(0, 10)
	inside := s.panel.Pad(edge, 0).Move(0, head)
	s.field.Box = inside.CutTop(side, 2*gap)
	inside.CutTop(ui.Grid(inside, columns, side, gap, s.keys...), 2*gap)
	ui.Spread(inside.CutTop(side, 0), gap, s.actions...)
	s.menu.Set(slices.Concat([]*ui.Control{&s.field.Control}, s.keys, s.actions)...)
}

func (s *askScene) Update() {
	s.field.Update(s.menu)
	s.menu.Update()
}

func (s *askScene) Draw(c *gfx.Canvas) {
	TitledPanel(c, s.panel, s.Title)
	s.menu.Draw(c)
}
