package menus

import (
	"cmp"
	"fmt"
	"slices"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// slot is one of the three places in a binding.
type slot int

const (
	firstKey slot = iota
	secondKey
	padButton
)

var slotNames = [...]string{"Key", "Other key", "Gamepad"}

// controlsScene rebinds keys and buttons.
type controlsScene struct {
	stage  *stage.Stage
	page   *ui.Page
	scroll *ui.Scroll
	tabs   []*ui.Control
	reset  *ui.Control
	group  input.Group
	panel  gfx.Rect
	heads  gfx.Rect
	rows   []gfx.Rect
}

func showControls(st *stage.Stage) {
	input.FollowLayout()
	groups := input.Groups()
	s := &controlsScene{stage: st, page: ui.NewPage(st, "Keys and buttons", look.Stone), group: groups[0]}
	s.scroll = s.page.NewScroll()
	s.scroll.Paint = s.paint
	var names []string
	for _, group := range groups {
		names = append(names, group.Name)
	}
	s.tabs = ui.Tabs(names, 0, func(i int) {
		s.group = groups[i]
		s.scroll.Jump(0)
		s.Layout(st.Screen)
	})
	s.reset = ui.IconButton("Reset all", "cycle", func() {
		Confirm(st, "Reset controls", "Every key and button goes back to how it came.", "Reset", func() {
			st.Settings.Bindings = input.DefaultBindings()
			st.KeepSettings()
		})
	})
	st.Push(s)
}

func (s *controlsScene) Info() stage.Info { return stage.Info{Name: "controls"} }

func slotBox(row gfx.Rect, which slot) gfx.Rect {
	return row.CutRight(row.W*0.62, 0).Column(int(which), len(slotNames), 6)
}

func (s *controlsScene) Layout(screen gfx.Screen) {
	room := s.page.Frame(screen)
	room = room.Middle(900, room.H)
	s.reset.Box = s.page.Header.Move(s.page.Header.W-s.page.Header.H-4, 0)
	s.reset.Box.W = s.page.Header.H + 4
	ui.Spread(room.CutTop(screen.Pick(50, ui.Target, ui.Target), 10), 6, s.tabs...)
	s.panel = room
	s.scroll.View = room.Inset(6)
	head := s.scroll.View.CutTop(26, 0)
	s.heads = head.Pad(10, 0).Move(0, 4)

	var slots []*ui.Control
	list := s.scroll.Inner()
	s.rows = s.rows[:0]
	for _, action := range s.group.Actions {
		row := list.CutTop(ui.Target, 6)
		s.rows = append(s.rows, row)
		for which := range slot(len(slotNames)) {
			if which == padButton && action.TakesButton() || which != padButton && action.TakesKeys() {
				slots = append(slots, s.slotButton(action, which, slotBox(row, which)))
			}
		}
	}
	s.scroll.Hold(slots...)
	s.page.Set(slices.Concat(s.tabs, slots, []*ui.Control{s.reset})...)
}

func (s *controlsScene) slotButton(action input.Action, which slot, box gfx.Rect) *ui.Control {
	bindings := &s.stage.Settings.Bindings
	name, rival := bindings[action].Button.String(), bindings.ButtonRival(action)
	if which != padButton {
		key := bindings[action].Keys[which]
		name, rival = key.String(), bindings.KeyRival(action, key)
	}
	button := &ui.Control{Label: fmt.Sprintf("%s, %s", action, slotNames[which]), Box: box}
	button.OnPress = func() { s.stage.Push(newCapture(s.stage, action, which)) }
	tone, icon := look.Violet, ""
	switch {
	case name == "":
		tone = look.Off
	case rival != input.None:
		tone, icon, button.Tip = look.Red, "hazard-sign", fmt.Sprintf("This also does *%s*.", rival)
	}
	button.Paint = func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		look.Legend(c, look.Button(c, box, tone, state.Sunk).Pad(4, 0), tone, icon, look.Hue{}, cmp.Or(name, "–"), 18)
	}
	return button
}

func (s *controlsScene) Update() { s.page.Update() }

func (s *controlsScene) Draw(c *gfx.Canvas) {
	s.page.DrawFrame(c)
	look.Panel(c, s.panel)
	for which, name := range slotNames {
		c.Text(name, slotBox(s.heads, slot(which)), look.Label(16).Centred())
	}
	s.page.Draw(c)
}

func (s *controlsScene) paint(c *gfx.Canvas, visible gfx.Rect) {
	for i, row := range s.rows {
		if row.Overlaps(visible) {
			look.Well(c, row)
			c.Caption(s.group.Actions[i].String(), gfx.Box(row.X+10, row.Y, row.W*0.38-14, row.H), look.Strong(c.Pick(19, 16, 16)))
		}
	}
}
