package questscreen

import (
	"slices"
	"strings"

	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const highlighter gfx.Color = 0xFFD870FF

// passage is a paragraph to be written on paper.
type passage struct {
	text   string
	font   gfx.Font
	color  gfx.Color
	icon   string // Drawn in the margin.
	opens  bool   // It starts an exchange, so it stands a little apart.
	stress []span // In order.
}

// span is a stressed part of a passage, in bytes.
type span struct {
	from, to int
	noun     string // If set, the words are underlined and can be pressed.
}

func (p passage) equal(q passage) bool {
	return p.text == q.text && p.font == q.font && p.color == q.color && p.icon == q.icon && slices.Equal(p.stress, q.stress)
}

// run is part of a line in one style, placed from its paragraph's corner.
type run struct {
	text     string
	box      gfx.Rect
	stressed bool
	noun     string
}

type paragraph struct {
	passage

	runs        []run
	top, height float32
}

// paper is scrolling text: the story's transcript, or a fight's log.
type paper struct {
	// marksLast runs a highlighter over the last passage.
	marksLast bool

	stage      *stage.Stage
	scroll     *ui.Scroll
	passages   []passage
	paragraphs []paragraph
	news       int // The first passage that is not yet old.
	written    fx.Moment
	size       float32
	lineHeight float32
}

func newPaper(st *stage.Stage, menu *ui.Menu) *paper {
	p := &paper{stage: st, scroll: menu.NewScroll()}
	p.scroll.Paint = p.paint
	return p
}

// place moves the paper. Text keeps its place unless it must be wrapped anew.
func (p *paper) place(view gfx.Rect, size float32) {
	lineHeight := p.stage.Screen.LineHeight(look.Body(size)) + size/10
	reflow := view.W != p.scroll.View.W || lineHeight != p.lineHeight
	moved := view != p.scroll.View
	p.scroll.View, p.size, p.lineHeight = view, size, lineHeight
	if reflow {
		p.paragraphs = nil
		p.typeset()
	}
	if reflow || moved {
		p.showNews()
	}
}

// write replaces the text, and scrolls to the passages from news on.
func (p *paper) write(passages []passage, news int) {
	p.passages, p.news, p.written = passages, news, p.stage.FX.Now()
	if p.size > 0 {
		p.typeset()
		p.showNews()
	}
}

// showNews scrolls to the end, but no further than the start of the news.
func (p *paper) showNews() {
	offset := p.scroll.Height
	if p.news < len(p.paragraphs) {
		offset = p.paragraphs[p.news].top - 4
	}
	p.scroll.Jump(offset)
}

// typeset wraps the passages that have changed, and stacks them all.
func (p *paper) typeset() {
	p.paragraphs = p.paragraphs[:min(len(p.paragraphs), len(p.passages))]
	y := float32(4)
	for i, next := range p.passages {
		if i == len(p.paragraphs) {
			p.paragraphs = append(p.paragraphs, p.wrap(next))
		} else if !p.paragraphs[i].equal(next) {
			p.paragraphs[i] = p.wrap(next)
		}
		if next.opens && i > 0 {
			y += p.size * 0.35
		}
		p.paragraphs[i].top = y
		y += p.paragraphs[i].height + p.size*0.15
	}
	p.scroll.Height = y + 2
}

func (p *paper) style(text passage, stressed bool) gfx.Style {
	if stressed {
		return gfx.Style{Font: gfx.Bold, Size: p.size, Color: look.PaperNoun}
	}
	return gfx.Style{Font: text.font, Size: p.size, Color: text.color}
}

func (p *paper) wrap(text passage) paragraph {
	screen := p.stage.Screen
	plain, bold := p.style(text, false), p.style(text, true)
	left := float32(8)
	if text.icon != "" {
		left += p.size * 1.7
	}
	width := p.scroll.View.W - left - 12

	// Lines are broken as plain text, so they leave room for bold to be wider.
	var swell float32
	for _, s := range text.stress {
		words := text.text[s.from:s.to]
		swell += screen.TextWidth(words, bold) - screen.TextWidth(words, plain)
	}

	wrapped, start := paragraph{passage: text}, 0
	for _, line := range screen.Wrap(text.text, width-min(swell, width/8), plain) {
		start += strings.Index(text.text[start:], line)
		end, x := start+len(line), left
		add := func(to int, stressed bool, noun string) {
			if to = min(to, end); to > start {
				words := text.text[start:to]
				box := gfx.Box(x, wrapped.height, screen.TextWidth(words, p.style(text, stressed)), p.lineHeight)
				wrapped.runs = append(wrapped.runs, run{words, box, stressed, noun})
				start, x = to, box.Right()
			}
		}
		for _, s := range text.stress {
			add(s.from, false, "")
			add(s.to, true, s.noun)
		}
		add(end, false, "")
		wrapped.height += p.lineHeight
	}
	return wrapped
}

// update scrolls by keys and stick, wherever the menu's focus is.
func (p *paper) update() {
	if _, keys := p.stage.Input.Scrolled(); keys != 0 {
		p.scroll.Jump(p.scroll.Offset() + keys)
	}
}

// nounAt returns the noun that is underlined at a point of the screen, if any.
func (p *paper) nounAt(at gfx.Point) string {
	view := p.scroll.View
	if !view.Contains(at) {
		return ""
	}
	at = at.Sub(gfx.Pt(view.X, view.Y-p.scroll.Offset()))
	for i := range p.paragraphs {
		for _, r := range p.paragraphs[i].runs {
			if r.noun != "" && r.box.Move(0, p.paragraphs[i].top).Pad(-4, 0).Contains(at) {
				return r.noun
			}
		}
	}
	return ""
}

func (p *paper) paint(c *gfx.Canvas, visible gfx.Rect) {
	view := p.scroll.View
	for i := range p.paragraphs {
		text := &p.paragraphs[i]
		box := gfx.Box(view.X, view.Y+text.top, view.W-8, text.height)
		if !box.Overlaps(visible) {
			continue
		}
		c.Push()
		if i >= p.news {
			c.Fade(p.stage.FX.Progress(p.written, fx.FadeTicks))
		}
		if p.marksLast && i == len(p.paragraphs)-1 {
			c.Round(box.Pad(0, -1), 8, highlighter)
		}
		p.paintParagraph(c, text, box, visible, i < p.news)
		c.Pop()
	}
}

func (p *paper) paintParagraph(c *gfx.Canvas, text *paragraph, box, visible gfx.Rect, old bool) {
	plain, bold := p.style(text.passage, false), p.style(text.passage, true)
	if old {
		plain.Color = look.PaperOld
	}
	if text.icon != "" {
		c.Icon(text.icon, gfx.Pt(box.X+8+p.size*0.65, box.Y+p.lineHeight/2).Square(p.size*1.2), plain.Color, plain.Color)
	}
	for _, r := range text.runs {
		at := r.box.Move(box.X, box.Y)
		switch {
		case !at.Overlaps(visible):
		case !r.stressed:
			c.Text(r.text, at, plain)
		default:
			c.Text(r.text, at, bold)
			if r.noun != "" {
				c.Fill(c.Snap(gfx.Box(at.X, at.Y+at.H*0.86, at.W, 1.5)), look.PaperNoun)
			}
		}
	}
}

// drawMore points at text that lies below the view. It goes above the menu's drawing.
func (p *paper) drawMore(c *gfx.Canvas) {
	view := p.scroll.View
	if p.scroll.Height-p.scroll.Offset()-view.H > p.lineHeight/2 {
		at := gfx.Pt(view.Right()-22, view.Bottom()-12+2*p.stage.FX.Wave(50, 0))
		look.InkedArrow(c, at, 13, 90, look.Gold)
	}
}
