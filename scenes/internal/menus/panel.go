package menus

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

// PanelRoom is the part of the screen in which a titled panel keeps its ribbon in view.
func PanelRoom(screen gfx.Screen) gfx.Rect {
	room := screen.Safe
	room.CutTop(screen.Pick(24, 18, 20), 0)
	return room
}

// TitledPanel draws a panel with a ribbon across its top edge.
func TitledPanel(c *gfx.Canvas, panel gfx.Rect, title string) {
	look.Panel(c, panel)
	height := c.Pick(60, 46, 50)
	width := min(max(c.TextWidth(title, look.Heading(height*0.58))+height*1.4, panel.W*0.55), panel.W+12)
	look.Ribbon(c, panel.At(0.5, 0).Box(width, height), title)
}

// CloseOnTapOutside pops the top scene if the player has just tapped beside
// its panel, and reports whether it did.
func CloseOnTapOutside(st *stage.Stage, panel gfx.Rect) bool {
	pointer := &st.Input.Pointer
	if !pointer.Released || panel.Contains(pointer.At) || panel.Contains(pointer.Start) {
		return false
	}
	st.Sound.Play(sound.Back)
	st.Pop()
	return true
}
