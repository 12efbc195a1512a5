package questscreen

import (
	"image"
	"slices"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
)

const (
	cellWidth, cellHeight = 90, 58
	pitchX, pitchY        = 108, 82
	markerRoom            = 10 // Above the topmost room, for the arrow that marks the player.

	chartInk  gfx.Color = 0x7A5A3CFF
	chartFill gfx.Color = 0xEAD29CFF
)

// chartRoom is a room that has been found, and where it lies on the map.
type chartRoom struct {
	quest.Room

	figure figure
	at     gfx.Point
}

// chart is the map that draws itself.
type chart struct {
	effects *fx.Effects
	found   int
	rooms   []chartRoom
	index   map[string]int
	unknown []passageway // Exits that have not been taken.
	links   []passageway
	bounds  gfx.Rect
	here    int
	arrived fx.Moment
	centre  gfx.Point // Follows the player's room.
}

type passageway struct {
	from, to gfx.Point
	level    bool // It follows the compass, so is no stair or door.
}

func (m *chart) show(rooms []quest.Room, here string, art *gallery) {
	first, moved := m.rooms == nil, m.rooms != nil && m.rooms[m.here].ID != here
	m.found = len(rooms)
	rooms = latestRooms(rooms, here)
	plan := survey(rooms)
	point := func(cell image.Point) gfx.Point { return gfx.Pt(float32(cell.X)*pitchX, float32(cell.Y)*pitchY) }

	m.rooms, m.index, m.links, m.unknown = make([]chartRoom, len(rooms)), plan.index, nil, nil
	var extent image.Rectangle
	for cell := range plan.taken {
		extent = extent.Union(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
	}
	for i, room := range rooms {
		at := point(plan.cells[i])
		m.rooms[i] = chartRoom{room, art.room(room), at}
		for _, exit := range room.Exits {
			_, level := compassStep(exit.Direction)
			if to, known := plan.index[exit.To]; known {
				m.links = append(m.links, passageway{at, point(plan.cells[to]), level})
			}
		}
	}
	for _, stub := range plan.stubs {
		m.unknown = append(m.unknown, passageway{m.rooms[stub.from].at, point(stub.cell), true})
	}
	corner, size := point(extent.Min), point(extent.Size())
	m.bounds = gfx.Box(corner.X-pitchX/2, corner.Y-pitchY/2-markerRoom, size.X, size.Y+markerRoom)
	if m.here = plan.index[here]; first {
		m.centre = m.rooms[m.here].at
	}
	if moved {
		m.arrived = m.effects.Now()
	}
}

func (m *chart) update() {
	to := m.rooms[m.here].at
	if m.effects.Calm {
		m.centre = to
	}
	m.centre = gfx.Pt(fx.Approach(m.centre.X, to.X, 0.15), fx.Approach(m.centre.Y, to.Y, 0.15))
}

// aim returns the point nearest to centre that can be in the middle of a view
// without wasting it on blank paper.
func (m *chart) aim(view gfx.Rect, centre gfx.Point) gfx.Point {
	middle := m.bounds.Centre()
	playX, playY := max(0, m.bounds.W-view.W)/2, max(0, m.bounds.H-view.H)/2
	return gfx.Pt(min(max(centre.X, middle.X-playX), middle.X+playX), min(max(centre.Y, middle.Y-playY), middle.Y+playY))
}

// chartStep is one move of a walk.
type chartStep struct{ command, to string }

// route returns the shortest known way from the player's room to another, or nil.
func (m *chart) route(goal int) []chartStep {
	routes := map[int][]chartStep{m.here: nil}
	for queue := []int{m.here}; len(queue) > 0; queue = queue[1:] {
		for _, exit := range m.rooms[queue[0]].Exits {
			to, known := m.index[exit.To]
			if _, reached := routes[to]; known && !reached {
				routes[to] = append(slices.Clip(routes[queue[0]]), chartStep{exit.Command, exit.To})
				queue = append(queue, to)
			}
		}
	}
	return routes[goal]
}

func (m *chart) count(c *gfx.Canvas) string {
	if m.found == 1 {
		return "1 room found"
	}
	return c.Format("%n rooms found", m.found)
}

// draw draws the map in a view, with some point of it in the middle.
func (m *chart) draw(c *gfx.Canvas, view gfx.Rect, centre gfx.Point) {
	origin := view.Centre().Sub(centre)
	c.Clip(view)
	drawGrid(c, view, origin)
	c.Push()
	c.Move(origin.X, origin.Y)
	near := centre.Box(view.W+pitchX, view.H+pitchY)
	for _, link := range m.links {
		if near.Contains(link.from) || near.Contains(link.to) {
			link.draw(c, !link.level)
		}
	}
	for _, stub := range m.unknown {
		if near.Contains(stub.from) || near.Contains(stub.to) {
			stub.draw(c, true)
			box := stub.to.Square(44)
			c.Round(box, 9, 0xFBEDCBFF)
			c.Dashes(box, 9, 2.5, 6, 0, chartInk)
			c.Text("?", box, look.Label(22).In(look.PaperOld).Centred())
		}
	}
	for i := range m.rooms {
		if i != m.here && near.Contains(m.rooms[i].at) {
			m.rooms[i].draw(c, false)
		}
	}
	m.drawHere(c)
	c.Pop()
	c.Unclip()
}

func drawGrid(c *gfx.Canvas, view gfx.Rect, origin gfx.Point) {
	const step = 32
	color := look.PaperRule.Alpha(0.35)
	for x := view.X + float32(int(origin.X-view.X)%step); x < view.Right(); x += step {
		c.Fill(gfx.Box(x, view.Y, 1, view.H), color)
	}
	for y := view.Y + float32(int(origin.Y-view.Y)%step); y < view.Bottom(); y += step {
		c.Fill(gfx.Box(view.X, y, view.W, 1), color)
	}
}

func (p passageway) draw(c *gfx.Canvas, dotted bool) {
	if !dotted {
		c.Line(p.from, p.to, 5, chartInk)
		return
	}
	dots := min(int(p.to.Sub(p.from).Len()/9), 120)
	for i := range dots {
		c.Disc(p.from.Toward(p.to, float32(i)/float32(dots)), 2.2, chartInk)
	}
}

func (m *chart) drawHere(c *gfx.Canvas) {
	room := &m.rooms[m.here]
	grown := fx.Lerp(0.6, 1, fx.Overshoot(m.effects.Travel(m.arrived, walkTicks)))
	c.Glow(room.at.Box(cellWidth*1.8, cellHeight*2.2), look.Ember.Alpha(0.5))
	c.Push()
	c.Stretch(room.at, grown, grown)
	room.draw(c, true)
	c.Pop()
	look.InkedArrow(c, room.at.Add(gfx.Pt(0, -cellHeight/2-6+2*m.effects.Wave(60, 0))), 13, 90, gfx.White)
}

func (r *chartRoom) draw(c *gfx.Canvas, here bool) {
	box := r.at.Box(cellWidth, cellHeight)
	if here {
		c.Round(box, 10, look.Ink)
		c.Shade(box.Inset(3), 7, 0xFFE680FF, 0xFFB627FF)
	} else {
		c.Round(box, 10, chartInk)
		c.Round(box.Inset(2.5), 8, chartFill)
	}
	inside := box.Inset(5)
	c.Text(shorten(c.Screen, r.Title, inside.W), inside.CutBottom(19, 0), look.Strong(15).In(look.PaperInk).Centred())
	if r.figure.picture != nil {
		r.figure.draw(c, inside)
	} else {
		c.Icon(r.figure.icon, inside, look.PaperInk, look.PaperInk)
	}
	for _, exit := range r.Exits {
		switch exit.Direction {
		case "up":
			look.Arrow(c, box.At(0.86, 0.22), 10, 270, look.PaperNoun)
		case "down":
			look.Arrow(c, box.At(0.86, 0.44), 10, 90, look.PaperNoun)
		}
	}
}
