package questscreen

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/ui"
)

// combatBoxes are the parts of the combat screen that belong to no fighter.
type combatBoxes struct{ round, paper, logTitle gfx.Rect }

func (s *combatScene) Layout(screen gfx.Screen) {
	s.boxes = combatBoxes{}
	switch screen.Shape {
	case gfx.Wide:
		s.layOutWide(screen.Safe.Middle(1500, 860).Pad(8, 0))
	case gfx.Compact:
		s.layOutCompact(screen.Safe)
	case gfx.Upright:
		s.layOutUpright(screen.Safe.Middle(600, 1000))
	}
	sheet := s.boxes.paper.Pad(screen.Pick(12, 6, 6), screen.Pick(10, 7, 7))
	if screen.Shape == gfx.Wide {
		s.boxes.logTitle = sheet.CutTop(34, 0).Pad(10, 0)
	}
	s.log.place(sheet, screen.Pick(20, 15, 16))
	s.field.Box = s.boxes.paper
	s.field.Box = s.field.Box.CutBottom(screen.Pick(52, ui.Target, ui.Target), 0)
	s.menu.Set(s.attack, s.defend, s.flee, s.use, s.undo, s.pause, &s.field.Control)
}

func (s *combatScene) layOutWide(room gfx.Rect) {
	top := room.CutTop(122, 18)
	s.hero.plate, s.enemy.plate = top.CutLeft(402, 12), top.CutRight(402, 12)
	s.layOutRound(top.CutTop(50, 0).Middle(176+2*60, 50), 10)

	bottom := room.CutBottom(218, 32)
	s.boxes.paper = bottom.CutLeft(bottom.W*0.5, 26)
	s.layOutButtons(bottom, 18)

	middle := room.Middle(450, room.H)
	side := min(room.H-14, 340)
	s.hero.frame = gfx.Pt(s.hero.plate.Centre().X, room.Centre().Y).Square(side)
	s.enemy.frame = gfx.Pt(s.enemy.plate.Centre().X, room.Centre().Y).Square(side)
	s.table.board = middle.CutBottom(122, 0)
	s.table.die = middle.Centre().Square(170).Move(0, -50)
}

func (s *combatScene) layOutCompact(room gfx.Rect) {
	top := room.CutTop(78, 8)
	width := (top.W - 200) / 2
	s.hero.plate, s.enemy.plate = top.CutLeft(width, 4), top.CutRight(width, 4)
	s.layOutRound(top.CutTop(ui.Target, 0), 4)

	bottom := room.CutBottom(104, 10)
	s.boxes.paper = bottom.CutLeft(bottom.W*0.54, 8)
	s.layOutButtons(bottom, 6)

	side := room.H - 14
	middle := room.Middle(min(300, room.W-2*side-50), room.H)
	s.hero.frame = gfx.Pt((room.X+middle.X)/2, room.Centre().Y).Square(side)
	s.enemy.frame = gfx.Pt((room.Right()+middle.Right())/2, room.Centre().Y).Square(side)
	s.table.board = middle.CutBottom(66, 0)
	s.table.die = middle.Centre().Square(middle.H*0.95).Move(0, -20)
}

func (s *combatScene) layOutUpright(room gfx.Rect) {
	s.layOutRound(room.CutTop(ui.Target, 8), (room.W-2*ui.Target-150)/2)
	plates := room.CutTop(80, 14)
	s.hero.plate, s.enemy.plate = plates.Column(0, 2, 6), plates.Column(1, 2, 6)
	s.layOutButtons(room.CutBottom(max(106, room.H*0.2), 10), 8)
	s.boxes.paper = room.CutBottom(room.H*0.31, 10)
	s.table.board = room.CutBottom(72, 10)

	side := min(room.W*0.42, room.H*0.7)
	s.hero.frame = gfx.Pt(s.hero.plate.Centre().X-6, room.Y+side/2+4).Square(side)
	s.enemy.frame = gfx.Pt(s.enemy.plate.Centre().X+6, room.Y+side/2+4).Square(side)
	die := max(room.H-side-24, 62)
	s.table.die = room.At(0.5, 1).Square(die).Move(0, -die*0.6)
}

func (s *combatScene) layOutRound(strip gfx.Rect, gap float32) {
	s.undo.Box, s.pause.Box = strip.CutLeft(strip.H, gap), strip.CutRight(strip.H, gap)
	s.boxes.round = strip
}

func (s *combatScene) layOutButtons(box gfx.Rect, gap float32) {
	ui.Grid(box, 2, box.Row(0, 2, gap).H, gap, s.attack, s.defend, s.flee, s.use)
}

func (s *combatScene) Draw(c *gfx.Canvas) {
	s.drawSetting(c)
	shake := s.stage.FX.Offset()
	c.Push()
	c.Move(shake.X, shake.Y)
	s.hero.drawPortrait(c)
	s.enemy.drawPortrait(c)
	s.table.draw(c)
	c.Pop()

	s.hero.drawPlate(c)
	s.enemy.drawPlate(c)
	look.Panel(c, s.boxes.round)
	c.Text(c.Format("Round %d", s.round), s.boxes.round.Pad(10, 8), look.Heading(c.Pick(26, 18, 22)).Centred())
	look.Paper(c, s.boxes.paper)
	if !s.boxes.logTitle.Empty() {
		c.Text("Combat log", s.boxes.logTitle, look.Label(22).In(look.PaperInk))
	}
	s.hero.drawWound(c)
	s.enemy.drawWound(c)
	s.menu.Draw(c)
	s.log.drawMore(c)
}

// drawSetting draws the room, dimmed, above a dark floor for the log and the buttons.
func (s *combatScene) drawSetting(c *gfx.Canvas) {
	if s.setting.underground() {
		look.Cave.Draw(c)
		return
	}
	floor := c.Full
	room := floor.CutTop(s.boxes.paper.Y+40, 0)
	s.setting.draw(c, room, 0, 0x8880A8FF)
	c.Shade(room.CutBottom(110, 0), 0, look.Sunken.Alpha(0), look.Sunken)
	c.Shade(floor.Pad(0, -1), 0, look.Sunken, look.Ink)
}
