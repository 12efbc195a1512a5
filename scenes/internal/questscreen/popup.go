package questscreen

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// popup is a panel above another scene, which its button or a tap outside closes.
type popup struct {
	stage *stage.Stage
	menu  *ui.Menu
	close *ui.Control
	panel gfx.Rect
}

func newPopup(st *stage.Stage) popup {
	s := popup{stage: st, menu: ui.NewMenu(st), close: ui.Button("Close", "", look.Primary, st.Pop)}
	s.menu.OnBack = st.Pop
	return s
}

// frame places a panel of at most some size, and returns the room for its
// content and the strip beside its button.
func (s *popup) frame(screen gfx.Screen, width, height float32) (content, footer gfx.Rect) {
	s.panel = menus.PanelRoom(screen).Middle(width, height)
	content = s.panel.Inset(screen.Pick(16, 10, 10))
	content.CutTop(screen.Pick(20, 14, 18), 0)
	footer = content.CutBottom(screen.Pick(50, ui.Target, ui.Target), screen.Pick(10, 6, 8))
	s.close.Box = footer.CutRight(screen.Pick(160, 110, 110), 10)
	return content, footer.Pad(6, 0)
}

func (s *popup) Update() {
	if !menus.CloseOnTapOutside(s.stage, s.panel) {
		s.menu.Update()
	}
}
