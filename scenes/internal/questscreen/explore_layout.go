package questscreen

import (
	"slices"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/ui"
)

// exploreBoxes are the parts of the explore screen that are not controls.
type exploreBoxes struct {
	paper              gfx.Rect
	bagPanel, bagTitle gfx.Rect
}

func (s *exploreScene) Layout(screen gfx.Screen) {
	for _, control := range s.fixedControls() {
		control.Box = gfx.Rect{}
	}
	s.boxes = exploreBoxes{}
	var bag gfx.Rect
	switch screen.Shape {
	case gfx.Wide:
		bag = s.layOutWide(screen.Safe.Middle(1560, 1000))
	case gfx.Compact:
		s.layOutCompact(screen.Safe)
	case gfx.Upright:
		s.layOutUpright(screen.Safe.Middle(720, 1200))
	}
	s.bag.layOut(bag, gfx.Pt(96, 80))
	s.picture.layOut(screen)

	sheet := s.boxes.paper.Pad(screen.Pick(12, 7, 7), screen.Pick(9, 7, 7))
	s.tray.layOut(screen, &sheet)
	s.transcript.place(sheet, screen.Pick(20, 16, 17))
	s.menu.Set(slices.Concat(s.tray.controls, s.picture.controls, s.bag.controls, s.fixedControls())...)
}

// fixedControls are those that last from turn to turn. Each shape places some of them.
func (s *exploreScene) fixedControls() []*ui.Control {
	return append(slices.Clip(s.verbs), s.verbMenu, s.bagButton, s.mapButton, s.mapPanel, s.hint, s.undo, s.pause, s.enter, &s.field.Control)
}

func (s *exploreScene) layOutWide(room gfx.Rect) (bag gfx.Rect) {
	side := room.CutRight(340, 16)
	s.hero.box = side.CutTop(104, 14)
	s.boxes.bagPanel = side.CutBottom(max(240, side.H*0.42), 14)
	s.mapPanel.Box = side
	bag = s.boxes.bagPanel.Pad(4, 7)
	s.boxes.bagTitle = bag.CutTop(38, -5).Pad(16, 0)

	ui.Spread(room.CutBottom(46, 12), 10, s.verbs...)
	s.layOutCommandLine(room.CutBottom(54, 12), 112)
	s.picture.box = room.CutTop(room.H*pictureShare(s.stage.Screen, 0.5), 12)
	s.boxes.paper = room

	tools := s.picture.box.Inset(14)
	tools = tools.CutTop(ui.Target, 0)
	ui.Spread(tools.CutRight(3*46+16, 8), 8, s.hint, s.undo, s.pause)
	s.picture.nameRoom = tools.W
	return bag
}

func (s *exploreScene) layOutCompact(room gfx.Rect) {
	side := room.CutLeft(max(room.W*0.42, 5*ui.Target+16), 8)
	s.layOutTopBar(side.CutTop(ui.Target, 6))
	s.layOutToolBar(side.CutBottom(48, 8))
	s.picture.box, s.picture.nameRoom = side, side.W
	s.layOutCommandLine(room.CutBottom(ui.Target, 8), 52)
	s.boxes.paper = room
}

func (s *exploreScene) layOutUpright(room gfx.Rect) {
	s.layOutTopBar(room.CutTop(48, 8))
	s.layOutToolBar(room.CutBottom(52, 8))
	s.layOutCommandLine(room.CutBottom(46, 8), 52)
	s.picture.box, s.picture.nameRoom = room.CutTop(max(room.H*pictureShare(s.stage.Screen, 0.33), 150), 8), room.W
	s.boxes.paper = room
}

// pictureShare gives up some of the picture's height to text that the player has enlarged.
func pictureShare(screen gfx.Screen, usual float32) float32 {
	return usual * 2 / (1 + screen.TextScale)
}

func (s *exploreScene) layOutTopBar(bar gfx.Rect) {
	s.pause.Box = bar.CutRight(bar.H, 6)
	s.hero.box = bar
}

func (s *exploreScene) layOutToolBar(bar gfx.Rect) {
	ui.Spread(bar, 4, s.verbMenu, s.bagButton, s.mapButton, s.undo, s.hint)
}

func (s *exploreScene) layOutCommandLine(line gfx.Rect, button float32) {
	s.enter.Box = line.CutRight(button, 8)
	s.field.Box = line
}

func (s *exploreScene) Draw(c *gfx.Canvas) {
	look.Stone.Draw(c)
	s.picture.draw(c)
	s.hero.draw(c, s.stage.FX)
	look.Paper(c, s.boxes.paper)
	s.tray.draw(c)
	if title := s.boxes.bagTitle; !title.Empty() {
		look.Panel(c, s.boxes.bagPanel)
		c.Text(s.bag.count(c), title.CutRight(110, 0), look.Body(17).In(look.Lilac).Flush())
		c.Text("Inventory", title, look.Heading(26))
	}
	s.menu.Draw(c)
	s.transcript.drawMore(c)
}

func (s *exploreScene) paintMapPanel(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	box = box.Move(0, 3*state.Sunk)
	look.Paper(c, box)
	inside := box.Inset(10)
	title := inside.CutTop(34, 0).Pad(12, 0)
	c.Text(s.chart.count(c), title.CutRight(180, 0), look.Strong(16).In(look.PaperOld).Flush())
	c.Text("Map", title, look.Label(26).In(look.PaperInk))
	s.chart.draw(c, inside, s.chart.aim(inside, s.chart.centre))
}

// paintEnter draws the button that submits a command, or with none typed offers keys on the screen.
func (s *exploreScene) paintEnter(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	switch {
	case s.field.Text() == "":
		look.Legend(c, look.Button(c, box, look.Violet, state.Sunk), look.Violet, "keyboard", look.Hue{}, "", 26)
	case c.Shape == gfx.Wide:
		look.Legend(c, look.Button(c, box, look.Primary, state.Sunk).Pad(8, 0), look.Primary, "", look.Hue{}, "Enter", 22)
	default:
		look.Arrow(c, look.Button(c, box, look.Primary, state.Sunk).Centre(), 20, 0, look.Ink)
	}
}

// tool makes a button that is an icon, with its name beneath where there is room.
func tool(label, icon string, hue look.Hue, onPress func()) *ui.Control {
	control := &ui.Control{Label: label, OnPress: onPress}
	control.Paint = func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		tone := look.Violet
		if control.Disabled {
			tone = look.Off
		}
		face := look.Button(c, box, tone, state.Sunk).Inset(3)
		if box.H >= 48 && c.Shape != gfx.Wide {
			c.Text(label, face.CutBottom(14, -4), tone.Text(14).Centred())
		}
		look.Legend(c, face, tone, icon, hue, "", box.H)
	}
	return control
}
