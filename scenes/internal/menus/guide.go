package menus

import (
	"cmp"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Guide is a page to read, such as how to play a mode.
type Guide struct {
	Name     string // The scene's name; "help" if empty.
	Title    string
	Backdrop look.Backdrop
	Topics   []Topic
}

// Topic is one panel of a guide.
type Topic struct {
	Icon    string
	Hue     look.Hue
	Heading string
	Text    string         // The game's own, with *starred* words.
	Actions []input.Action // Shown under the text, as the device in use has them.
	// Picture, if set, is drawn under the text, in a box four times as wide as high.
	Picture func(c *gfx.Canvas, box gfx.Rect)
}

const (
	topicPadding = 16
	keyCapHeight = 28
)

type guideScene struct {
	Guide

	stage  *stage.Stage
	page   *ui.Page
	scroll *ui.Scroll
	parts  []topicParts
}

type topicParts struct{ panel, icon, heading, text, keys, picture gfx.Rect }

// ShowGuide opens a guide above the top scene.
func ShowGuide(st *stage.Stage, guide Guide) {
	g := &guideScene{Guide: guide, stage: st, page: ui.NewPage(st, guide.Title, cmp.Or(guide.Backdrop, look.Stone))}
	g.scroll = g.page.NewScroll()
	g.scroll.Reads, g.scroll.Paint = true, g.paint
	st.Push(g)
}

func (g *guideScene) Info() stage.Info { return stage.Info{Name: cmp.Or(g.Name, "help")} }

func topicStyle(screen gfx.Screen) gfx.Style { return look.Prose(screen.Pick(19, 16, 16)) }

func (g *guideScene) Layout(screen gfx.Screen) {
	g.scroll.View = g.page.Frame(screen)
	inner, count := g.scroll.Inner(), int(screen.Pick(2, 2, 1))
	g.parts, g.scroll.Height = g.parts[:0], 0
	for first := 0; first < len(g.Topics); first += count {
		top, height := inner.Y+g.scroll.Height, float32(0)
		for i, topic := range g.Topics[first:min(first+count, len(g.Topics))] {
			parts := layOutTopic(screen, topic, gfx.Box(inner.X, top, inner.W, 0).Column(i, count, 16))
			g.parts, height = append(g.parts, parts), max(height, parts.panel.H)
		}
		for i := first; i < len(g.parts); i++ {
			g.parts[i].panel.H = height
		}
		g.scroll.Height += height + 16
	}
	g.scroll.Height += 4
	g.page.Set()
}

func layOutTopic(screen gfx.Screen, topic Topic, column gfx.Rect) topicParts {
	parts := topicParts{panel: column}
	inside := column.Inset(topicPadding)
	parts.heading = inside.CutTop(screen.Pick(44, 36, 36), 8)
	parts.icon = parts.heading.CutLeft(parts.heading.H, 12)
	parts.text = inside.CutTop(screen.TextHeight(topic.Text, inside.W, topicStyle(screen)), 0)
	if len(topic.Actions) > 0 {
		parts.keys = inside.CutTop(keyCapHeight+8, 0)
		parts.keys.CutTop(8, 0)
	}
	if topic.Picture != nil {
		parts.picture = inside.CutTop(min(inside.W/4, 100)+10, 0).Pad(0, 5).Move(0, 5).Fit(4, 1)
	}
	parts.panel.H = inside.Y - column.Y + topicPadding
	return parts
}

func (g *guideScene) Update() { g.page.Update() }

func (g *guideScene) Draw(c *gfx.Canvas) {
	g.page.DrawFrame(c)
	g.page.Draw(c)
}

func (g *guideScene) paint(c *gfx.Canvas, visible gfx.Rect) {
	for i, parts := range g.parts {
		if !parts.panel.Overlaps(visible) {
			continue
		}
		topic := &g.Topics[i]
		look.Panel(c, parts.panel)
		look.Portrait(c, parts.icon, topic.Icon, cmp.Or(topic.Hue, look.VioletHue))
		c.Text(topic.Heading, parts.heading, look.Heading(c.Pick(28, 22, 22)))
		c.Paragraph(topic.Text, parts.text, topicStyle(c.Screen))
		for _, action := range topic.Actions {
			name := g.stage.Input.Prompt(action)
			if width := look.KeyCapWidth(c.Screen, keyCapHeight, name); name != "" && width <= parts.keys.W {
				look.KeyCap(c, parts.keys.CutLeft(width, 6), name, g.stage.Input.Device == input.Gamepad)
			}
		}
		if topic.Picture != nil {
			topic.Picture(c, parts.picture)
		}
	}
}
