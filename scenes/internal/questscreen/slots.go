package questscreen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"trifuse/game"
	"trifuse/game/quest"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const longestSlotName = 40

// slotsScene lists an adventure's named saves, to load, replace or delete.
type slotsScene struct {
	*play

	popup  popup
	scroll *ui.Scroll
	slots  []game.Slot
	wells  []gfx.Rect // Where further saves would go.
	footer gfx.Rect
}

func showSlots(p *play) {
	s := &slotsScene{play: p, popup: newPopup(p.stage), slots: p.quest.Slots()}
	s.scroll = s.popup.menu.NewScroll()
	s.scroll.Paint = s.paintWells
	p.stage.Push(s)
}

func (s *slotsScene) Info() stage.Info { return stage.Info{Name: "saves", Overlay: true} }

// canSave is false once the story is over, when there is nothing left to come back to.
func (s *slotsScene) canSave() bool { return s.quest.Game().Ending().Kind == quest.Playing }

func (s *slotsScene) Layout(screen gfx.Screen) {
	s.scroll.View, s.footer = s.popup.frame(screen, screen.Pick(940, 820, 480), screen.Pick(444, 400, 560))
	var rows []*ui.Control
	if s.canSave() {
		rows = append(rows, &ui.Control{Label: "New save", Icon: "save", Tone: look.Green, Size: 26, OnPress: s.askName})
	}
	for _, slot := range s.slots {
		rows = append(rows, s.row(slot))
	}
	inner, columns, height := s.scroll.Inner(), int(screen.Pick(2, 2, 1)), screen.Pick(92, 72, 76)
	const gap = 10
	ui.Grid(inner, columns, height, gap, rows...)
	s.scroll.Hold(rows...)
	s.wells = nil
	for i := len(rows); i < columns*int((inner.H+gap)/(height+gap)); i++ {
		s.wells = append(s.wells, gfx.Box(inner.X, inner.Y+float32(i/columns)*(height+gap), inner.W, height).Column(i%columns, columns, gap))
	}
	s.popup.menu.Set(append(rows, s.popup.close)...)
}

func (s *slotsScene) paintWells(c *gfx.Canvas, _ gfx.Rect) {
	for _, well := range s.wells {
		look.Well(c, well)
		c.Text("Empty", well, look.Label(20).In(look.Lilac.Alpha(0.6)).Centred())
	}
}

func (s *slotsScene) row(slot game.Slot) *ui.Control {
	when := ""
	if !slot.When.IsZero() {
		when = slot.When.Local().Format("2 Jan, 15:04")
	}
	return &ui.Control{Label: slot.Name, OnPress: func() { s.offer(slot) }, Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		box = box.Move(0, 3*state.Sunk)
		look.Well(c, box)
		c.Outline(box, 12, 2, look.PanelEdge)
		inside, small := box.Inset(c.Pick(12, 9, 9)), look.Body(c.Pick(18, 15, 15)).In(look.Lilac)
		look.Portrait(c, inside.CutLeft(inside.H, 12), "open-book", look.SkyHue)
		top := inside.CutTop(inside.H*0.55, 0)
		c.Text(when, top.CutRight(c.Pick(150, 92, 96), 6), small.Flush())
		c.Text(slot.Name, top, look.Heading(c.Pick(28, 20, 20)))
		c.Text(slot.Detail, inside, small)
	}}
}

func (s *slotsScene) offer(slot game.Slot) {
	choices := []menus.Choice{{Label: "Load", Icon: "play-button", Tone: look.Primary, Do: func() { s.load(slot.Name) }}}
	if s.canSave() {
		choices = append(choices, menus.Choice{Label: "Save here", Icon: "save", Do: func() { s.confirmSave(slot.Name) }})
	}
	choices = append(choices, menus.Choice{Label: "Delete", Icon: "trash-can", Do: func() {
		menus.Confirm(s.stage, "Delete", "Delete the saved game "+slot.Name+"?", "Delete", func() {
			s.quest.DeleteSlot(slot.Name)
			s.slots = s.quest.Slots()
		})
	}})
	menus.Show(s.stage, menus.Dialog{Title: slot.Name, Text: slot.Detail, Choices: choices, Cancel: "Cancel"})
}

func (s *slotsScene) exists(name string) bool {
	return slices.ContainsFunc(s.slots, func(slot game.Slot) bool { return strings.EqualFold(slot.Name, name) })
}

// askName suggests a name that is free, so that a pad need only accept it.
func (s *slotsScene) askName() {
	name := "Save 1"
	for i := 2; s.exists(name); i++ {
		name = fmt.Sprintf("Save %d", i)
	}
	menus.Ask(s.stage, menus.Question{Title: "Name the save", Text: name, Limit: longestSlotName, Answer: func(typed string) {
		s.confirmSave(cmp.Or(typed, name))
	}})
}

func (s *slotsScene) confirmSave(name string) {
	if !s.exists(name) {
		s.save(name)
		return
	}
	menus.Confirm(s.stage, "Replace", "Replace the saved game "+name+"?", "Replace", func() { s.save(name) })
}

func (s *slotsScene) save(name string) {
	slot, err := s.quest.Save(name)
	if err != nil {
		menus.Problem(s.stage, "Not saved", err)
		return
	}
	s.slots = s.quest.Slots()
	s.stage.Sound.Play(sound.Unlock)
	s.stage.Toast("Saved as " + slot + ".")
}

func (s *slotsScene) load(name string) {
	outputs, err := s.quest.Load(name)
	if err != nil {
		menus.Problem(s.stage, "Not loaded", err)
		return
	}
	s.announce(outputs)
	s.arrive(outputs)
}

func (s *slotsScene) Update() { s.popup.Update() }

func (s *slotsScene) Draw(c *gfx.Canvas) {
	menus.TitledPanel(c, s.popup.panel, "Saved games")
	c.Caption("The game also saves itself after every turn.", s.footer, look.Body(c.Pick(18, 16, 16)).In(look.Lilac))
	s.popup.menu.Draw(c)
}
