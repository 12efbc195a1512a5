package ui

import (
	"slices"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
)

// Page is a menu that fills the screen: a backdrop, a title, a back button
// and, where there is room, prompts for the device in use.
type Page struct {
	*Menu

	Title    string
	Backdrop look.Backdrop
	// Header is the strip right of the back button, with the title in its middle.
	Header gfx.Rect

	back   *Control
	footer gfx.Rect
}

// NewPage returns a page whose way back, until OnBack is changed, pops its scene.
func NewPage(st *stage.Stage, title string, backdrop look.Backdrop) *Page {
	p := &Page{Menu: NewMenu(st), Title: title, Backdrop: backdrop}
	p.OnBack = st.Pop
	p.back = BackButton(func() { p.OnBack() })
	return p
}

// Frame lays out the page's own parts, and returns the room that is left.
func (p *Page) Frame(screen gfx.Screen) gfx.Rect {
	room := screen.Safe.Middle(1400, 1000)
	p.Header = room.CutTop(screen.Pick(54, Target, Target), screen.Pick(12, 8, 10))
	p.back.Box = p.Header.CutLeft(p.Header.H+4, 8)
	p.footer = gfx.Rect{}
	if screen.Shape == gfx.Wide {
		p.footer = room.CutBottom(28, 14)
	}
	return room
}

// Set replaces the controls, and adds the back button after them.
func (p *Page) Set(controls ...*Control) { p.Menu.Set(append(slices.Clip(controls), p.back)...) }

// DrawFrame draws what lies under the page's content. Draw follows that.
func (p *Page) DrawFrame(c *gfx.Canvas) {
	p.Backdrop.Draw(c)
	title := p.Header
	title.CutRight(p.back.Box.W, 8)
	c.Text(p.Title, title, look.Heading(c.Pick(44, 30, 30)).Centred())
	if footer := p.footer; !footer.Empty() {
		Prompt(c, p.stage.Input, &footer, input.Confirm, "Select")
		Prompt(c, p.stage.Input, &footer, input.Back, "Back")
	}
}

// Prompt draws what does an action on the device in use, then a word for it,
// and cuts both from the left of a strip. For a finger it draws nothing.
func Prompt(c *gfx.Canvas, in *input.State, strip *gfx.Rect, action input.Action, word string) {
	name := in.Prompt(action)
	if name == "" || c.Covered {
		return
	}
	look.KeyCap(c, strip.CutLeft(look.KeyCapWidth(c.Screen, strip.H, name), 8), name, in.Device == input.Gamepad)
	strip.CutLeft(c.Text(word, *strip, look.Body(c.Pick(18, 16, 16)).In(look.Lilac).Outlined(look.Ink)), 22)
}
