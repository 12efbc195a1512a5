package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

const historyKept = 200

// Field is a line of text being typed. Put its Control in a menu, call Update
// before the menu's, and set Typing in the scene's Info.
//
// Typing always goes to the field, and brings the focus to it. While it has
// the focus, the arrow keys edit; Tab with nothing to complete lets them go.
type Field struct {
	Control

	Placeholder string
	Limit       int // In characters.
	// OnSubmit takes the text when Enter is pressed.
	OnSubmit func(text string)
	// Complete, if set, returns a longer text to offer, or nothing.
	Complete func(text string) string
	// Recalls makes Up and Down go through earlier lines, and Submit clear the field.
	Recalls bool

	stage      *stage.Stage
	runes      []rune
	caret      int
	text       string // The runes, kept as strings so that drawing allocates nothing.
	head, rest string // Before the caret; what Complete would add.
	history    []string
	recalled   int
}

// NewField returns an empty field. Set its OnPress to offer a way to type without keys.
func NewField(st *stage.Stage, label string, limit int, onSubmit func(text string)) *Field {
	f := &Field{stage: st, Limit: limit, OnSubmit: onSubmit}
	f.Control = Control{Label: label, Paint: f.paint}
	return f
}

// Text is what the field holds.
func (f *Field) Text() string { return f.text }

// SetText replaces the text, and puts the caret at its end.
func (f *Field) SetText(text string) {
	f.runes = []rune(text)
	f.runes = f.runes[:min(len(f.runes), f.Limit)]
	f.caret = len(f.runes)
	f.refresh()
}

func (f *Field) refresh() {
	f.text, f.head, f.rest = string(f.runes), string(f.runes[:f.caret]), ""
	if f.Complete != nil && f.text != "" && f.caret == len(f.runes) {
		if offer := []rune(f.Complete(f.text)); len(offer) > len(f.runes) {
			f.rest = string(offer[len(f.runes):])
		}
	}
}

// Type inserts a character at the caret. A backspace deletes, and a newline submits.
func (f *Field) Type(r rune) {
	switch {
	case r == '\n':
		f.Submit()
	case r == '\b' && f.caret > 0:
		f.remove(f.caret-1, f.caret)
	case unicode.IsPrint(r) && len(f.runes) < f.Limit:
		f.runes = slices.Insert(f.runes, f.caret, r)
		f.caret++
		f.refresh()
		f.stage.Sound.Play(sound.Type)
	}
}

func (f *Field) remove(from, to int) {
	f.runes, f.caret = slices.Delete(f.runes, from, to), from
	f.refresh()
	f.stage.Sound.Play(sound.Type)
}

// Submit hands the text to OnSubmit.
func (f *Field) Submit() {
	text := strings.TrimSpace(f.text)
	if f.Recalls {
		if text != "" && (len(f.history) == 0 || f.history[len(f.history)-1] != text) {
			f.history = append(f.history[max(0, len(f.history)-historyKept):], text)
		}
		f.recalled = len(f.history)
		f.SetText("")
	}
	f.OnSubmit(text)
}

// Update handles a tick's typing, for a field in a menu.
func (f *Field) Update(menu *Menu) {
	in := f.stage.Input
	f.stage.Keyboard = f.place()
	for _, r := range in.Chars {
		menu.Focus(&f.Control)
		if f.Type(r); len(in.Chars) == 0 {
			return // A line was submitted, and changed the scene.
		}
	}
	if in.Device != input.Keyboard {
		return
	}
	if in.Edits(ebiten.KeyBackspace) {
		menu.Focus(&f.Control)
	}
	if menu.Focused() != &f.Control {
		if in.Edits(ebiten.KeyTab) {
			menu.Focus(&f.Control)
		}
		return
	}
	f.edit(in, menu)
}

func (f *Field) edit(in *input.State, menu *Menu) {
	in.Consume(input.Left, input.Right, input.Confirm)
	if f.Recalls {
		in.Consume(input.Up, input.Down)
	}
	switch {
	case in.Edits(ebiten.KeyEnter), in.Edits(ebiten.KeyNumpadEnter):
		f.Submit()
	case in.Edits(ebiten.KeyBackspace) && in.Commanding():
		word := strings.LastIndex(strings.TrimRight(f.head, " "), " ") + 1
		f.remove(len([]rune(f.head[:word])), f.caret)
	case in.Edits(ebiten.KeyBackspace):
		f.Type('\b')
	case in.Edits(ebiten.KeyDelete) && f.caret < len(f.runes):
		f.remove(f.caret, f.caret+1)
	case f.rest != "" && (in.Edits(ebiten.KeyTab) || in.Edits(ebiten.KeyArrowRight)):
		f.SetText(f.text + f.rest)
	case in.Edits(ebiten.KeyTab):
		if next := menu.inOrder(1); next != nil {
			menu.Focus(next)
			menu.steered = true
		}
	default:
		f.move(in)
	}
}

func (f *Field) move(in *input.State) {
	caret := f.caret
	switch {
	case in.Edits(ebiten.KeyArrowLeft):
		caret--
	case in.Edits(ebiten.KeyArrowRight):
		caret++
	case in.Edits(ebiten.KeyHome):
		caret = 0
	case in.Edits(ebiten.KeyEnd):
		caret = len(f.runes)
	case in.Edits(ebiten.KeyArrowUp) && f.recalled > 0:
		f.recall(f.recalled - 1)
		return
	case in.Edits(ebiten.KeyArrowDown) && f.recalled < len(f.history):
		f.recall(f.recalled + 1)
		return
	}
	if caret != f.caret && caret >= 0 && caret <= len(f.runes) {
		f.caret = caret
		f.refresh()
	}
}

func (f *Field) recall(line int) {
	f.recalled = line
	if line == len(f.history) {
		f.SetText("")
	} else {
		f.SetText(f.history[line])
	}
}

func (f *Field) paint(c *gfx.Canvas, box gfx.Rect, _ State) {
	look.Plate(c, box.Inset(2), look.Gold)
	row := box.Pad(14, 4)
	mark := row.CutLeft(12, 12).Middle(10, 16)
	c.Stroke([]gfx.Point{mark.At(0, 0), mark.At(1, 0.5), mark.At(0, 1)}, false, 3, look.Gold)
	if f.rest != "" && f.stage.Input.Device == input.Keyboard && row.W > 420 {
		hint := row.CutRight(140, 8).Middle(140, 26)
		look.KeyCap(c, hint.CutLeft(44, 8), "Tab", false)
		c.Text("Complete", hint, look.Body(16).In(look.Lilac))
	}
	style := look.Strong(c.Pick(22, 18, 18))
	style.Size = min(style.Size, float32(int(row.H/c.TextScale))) // So that it is drawn as it is measured.
	faint := look.Body(style.Size).In(look.Lilac.Alpha(0.7))

	// A long line loses its start, and then its end, to keep the caret in view.
	skip := 0
	for i := range f.head {
		if skip = i; c.TextWidth(f.head[i:], style) < row.W-8 {
			break
		}
	}
	shown := f.text[skip:]
	for i := range f.text[len(f.head):] {
		if c.TextWidth(f.text[skip:len(f.head)+i], style) > row.W-24 {
			shown = f.text[skip : len(f.head)+i]
			break
		}
	}
	caret := row.X + c.TextWidth(f.head[skip:], style)
	row.CutLeft(c.Text(shown, row, style), 3)
	switch {
	case f.text == "":
		c.Text(f.Placeholder, row, faint)
	case c.TextWidth(f.rest, faint) < row.W:
		c.Text(f.rest, row, faint)
	}
	if f.stage.FX.Cycle(60) < 0.6 && !c.Covered {
		c.Fill(gfx.Pt(caret+1, box.Centre().Y).Box(2, style.Size*1.3), look.Gold)
	}
}
