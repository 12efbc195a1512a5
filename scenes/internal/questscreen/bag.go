package questscreen

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const bagGap = 6

// bag is the inventory: a grid of wells that scrolls.
type bag struct {
	scroll   *ui.Scroll
	onThing  func(thing)
	things   []thing
	controls []*ui.Control
	wells    []gfx.Rect // The empty ones.
}

func newBag(menu *ui.Menu, onThing func(thing)) *bag {
	b := &bag{scroll: menu.NewScroll(), onThing: onThing}
	b.scroll.Paint = b.paintWells
	return b
}

// layOut fills a view with wells about some size, and puts the things in the first.
func (b *bag) layOut(view gfx.Rect, well gfx.Point) {
	b.scroll.View, b.controls, b.wells = view, nil, nil
	if view.Empty() {
		return
	}
	inner := b.scroll.Inner()
	columns, rows := max(1, int(inner.W/well.X)), max(1, int((inner.H+bagGap)/(well.Y+bagGap)))
	height := inner.Row(0, rows, bagGap).H
	if len(b.things) > columns*rows {
		height = min(height, (inner.H-20)/float32(rows)-bagGap) // The next row peeps out.
	}
	for i := range max(rows, (len(b.things)+columns-1)/columns) * columns {
		box := gfx.Box(inner.X, inner.Y+float32(i/columns)*(height+bagGap), inner.W, height).Column(i%columns, columns, bagGap)
		if i >= len(b.things) {
			b.wells = append(b.wells, box)
			continue
		}
		t := b.things[i]
		b.controls = append(b.controls, &ui.Control{
			Label: t.Name, Box: box, OnPress: func() { b.onThing(t) },
			Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) { drawItem(c, box.Move(0, 3*state.Sunk), t) },
		})
	}
	b.scroll.Hold(b.controls...)
	b.scroll.Jump(b.scroll.Offset())
}

func (b *bag) paintWells(c *gfx.Canvas, _ gfx.Rect) {
	for _, well := range b.wells {
		look.Well(c, well)
		c.Icon("knapsack", well.Centre().Square(well.H*0.42), look.PanelTop, look.PanelFoot)
	}
}

// drawItem draws a thing in a well, with its name and how many there are.
func drawItem(c *gfx.Canvas, box gfx.Rect, t thing) {
	look.Well(c, box)
	inside := box.Pad(4, 4)
	c.Text(shorten(c.Screen, t.Name, inside.W), inside.CutBottom(c.Pick(20, 18, 18), 0), nameTagStyle(c.Screen))
	c.Glow(inside.Fit(1, 1).Inset(-6), t.hue.Middle.Alpha(0.3))
	t.draw(c, inside.Inset(2))
	if t.Count > 1 {
		c.Text(c.Format("×%d", t.Count), inside.CutTop(22, 0).Pad(2, 0), look.Heading(19).In(look.Gold).Flush())
	}
}

func (b *bag) count(c *gfx.Canvas) string {
	total := 0
	for _, t := range b.things {
		total += max(t.Count, 1)
	}
	switch total {
	case 0:
		return "Empty"
	case 1:
		return "1 item"
	default:
		return c.Format("%d items", total)
	}
}

// bagScene is the inventory on a phone, whose explore screen has no room for it.
type bagScene struct {
	popup

	bag    *bag
	footer gfx.Rect
}

func showBag(st *stage.Stage, things []thing, onThing func(thing)) {
	s := &bagScene{popup: newPopup(st)}
	s.bag = newBag(s.menu, func(t thing) {
		st.Leave(s)
		onThing(t)
	})
	s.bag.things = things
	st.Push(s)
}

func (s *bagScene) Info() stage.Info { return stage.Info{Name: "bag", Overlay: true} }

func (s *bagScene) Layout(screen gfx.Screen) {
	var view gfx.Rect
	view, s.footer = s.frame(screen, 660, 500)
	s.bag.layOut(view, gfx.Pt(96, 84))
	s.menu.Set(append(s.bag.controls, s.close)...)
}

func (s *bagScene) Draw(c *gfx.Canvas) {
	menus.TitledPanel(c, s.panel, "Inventory")
	c.Text(s.bag.count(c), s.footer, look.Body(17).In(look.Lilac))
	s.menu.Draw(c)
}
