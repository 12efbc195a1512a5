// Package menus holds the screens that every mode shares: dialogs, pause, help,
// settings and text entry.
package menus

import (
	"cmp"
	"slices"
	"strings"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Dialog is a panel with some text and a list of choices. Either scrolls if it must.
type Dialog struct {
	Name    string // The scene's name; "dialog" if empty.
	Title   string
	Icon    string
	Hue     look.Hue
	Text    string
	Marked  bool // Text is the game's own, with *starred* words.
	Choices []Choice
	// Cancel is the label of a last choice that only closes the dialog. Back, or
	// a tap outside, does the same. Without it the player has to choose.
	Cancel string
	// Meanwhile, if set, runs on every tick while the dialog is on top.
	Meanwhile func()
}

// Choice is one of a dialog's buttons.
type Choice struct {
	Label, Icon, Tip string
	Hue              look.Hue // Of the icon.
	Tone             look.Tone
	Disabled         bool
	Stays            bool   // The dialog stays open under whatever Do shows.
	Do               func() // Runs once the dialog has closed. It may be nil.
}

type dialogScene struct {
	Dialog

	stage      *stage.Stage
	menu       *ui.Menu
	buttons    []*ui.Control
	text, list *ui.Scroll
	panel      gfx.Rect
	portrait   gfx.Rect
	closedBy   input.Action
}

// Show opens a dialog above the top scene.
func Show(st *stage.Stage, dialog Dialog) { st.Push(newDialog(st, dialog)) }

// Confirm asks before something that cannot be undone.
func Confirm(st *stage.Stage, title, text, verb string, do func()) {
	d := newDialog(st, Dialog{Title: title, Text: text, Choices: []Choice{{Label: verb, Tone: look.Red, Do: do}}, Cancel: "Cancel"})
	d.menu.Focus(d.buttons[1])
	st.Push(d)
}

// Problem tells the player what went wrong, with a way back.
func Problem(st *stage.Stage, title string, err error) {
	st.Sound.Play(sound.Refuse)
	Show(st, Dialog{Name: "problem", Title: title, Icon: "hazard-sign", Hue: look.RoseHue, Text: err.Error(), Cancel: "Back"})
}

func newDialog(st *stage.Stage, dialog Dialog) *dialogScene {
	d := &dialogScene{Dialog: dialog, stage: st, menu: ui.NewMenu(st)}
	d.text, d.list = d.menu.NewScroll(), d.menu.NewScroll()
	d.text.Reads, d.text.Paint = true, d.paintText
	for _, choice := range dialog.Choices {
		d.add(choice)
	}
	if dialog.Cancel != "" {
		d.menu.OnBack = st.Pop
		d.add(Choice{Label: dialog.Cancel})
	}
	if i := slices.IndexFunc(d.buttons, func(k *ui.Control) bool { return !k.Disabled }); i > 0 {
		d.menu.Focus(d.buttons[i])
	}
	st.Announce(dialog.spoken())
	return d
}

// spoken is the dialog as a screen reader should have it.
func (d Dialog) spoken() string {
	title, text := d.Title, d.Text
	if !strings.HasSuffix(title, "?") && !strings.HasSuffix(title, "!") {
		title += "."
	}
	if d.Marked {
		text = strings.ReplaceAll(text, "*", "")
	}
	return strings.TrimSpace(title + " " + text)
}

func (d *dialogScene) add(choice Choice) {
	button := ui.Button(choice.Label, choice.Icon, choice.Tone, func() {
		if !choice.Stays {
			d.stage.Leave(d)
		}
		if choice.Do != nil {
			choice.Do()
		}
	})
	button.Hue, button.Tip, button.Disabled = choice.Hue, choice.Tip, choice.Disabled
	d.buttons = append(d.buttons, button)
}

func (d *dialogScene) Info() stage.Info {
	return stage.Info{Name: cmp.Or(d.Name, "dialog"), Overlay: true}
}

func (d *dialogScene) style(screen gfx.Screen) gfx.Style {
	style := look.Body(screen.Pick(20, 17, 17))
	if d.Marked {
		style = style.Marked(look.Gold)
	}
	if len(d.Text) < 200 {
		style = style.Centred()
	}
	return style
}

// columns is how many choices stand side by side.
func (d *dialogScene) columns(screen gfx.Screen) int {
	switch count := len(d.buttons); {
	case count < 2 || screen.Shape == gfx.Upright:
		return 1
	case count == 2 || count > 7 || screen.Shape == gfx.Compact:
		return 2
	default:
		return 1
	}
}

func (d *dialogScene) Layout(screen gfx.Screen) {
	const margin = 20 // A scroll's own, top and bottom together.
	columns, row, gap := d.columns(screen), screen.Pick(56, ui.Target, 50), screen.Pick(12, 8, 10)
	width := screen.Pick(460, 600, 374)
	if screen.Shape == gfx.Wide && (columns > 1 || d.Text != "") {
		width = 640
	}
	width = min(width, screen.Safe.W-8)
	head, edge := screen.Pick(40, 26, 32), screen.Pick(14, 8, 8)
	var portrait, text float32
	if d.Icon != "" && screen.Shape != gfx.Compact {
		portrait = screen.Pick(96, 0, 80)
	}
	if d.Text != "" {
		text = screen.TextHeight(d.Text, width-2*edge-margin, d.style(screen)) + margin
	}
	list := ui.Grid(gfx.Rect{}, columns, row, gap, d.buttons...) + margin

	room := screen.Safe.H - 20 - head - portrait - edge
	shownList := min(list, max(room-text, room*0.55))
	shownText := min(text, room-shownList)
	d.panel = screen.Safe.Middle(width, head+portrait+shownText+shownList+edge).Move(0, 10)
	inside := d.panel.Pad(edge, 0)
	inside.CutTop(head, 0)
	d.portrait = inside.CutTop(portrait, 0).Fit(1, 1).Inset(2)
	d.text.View, d.text.Height = inside.CutTop(shownText, 0), text
	d.list.View = inside.CutTop(shownList, 0)
	ui.Grid(d.list.Inner(), columns, row, gap, d.buttons...)
	d.list.Hold(d.buttons...)
	d.menu.Set(d.buttons...)
}

func (d *dialogScene) Update() {
	if d.stage.Input.Pressed(d.closedBy) {
		d.stage.Sound.Play(sound.Back)
		d.stage.Pop()
		return
	}
	if d.Cancel != "" && CloseOnTapOutside(d.stage, d.panel) {
		return
	}
	d.menu.Update()
	if d.Meanwhile != nil && d.stage.Shows(d) {
		d.Meanwhile()
	}
}

func (d *dialogScene) Draw(c *gfx.Canvas) {
	TitledPanel(c, d.panel, d.Title)
	if !d.portrait.Empty() {
		look.Portrait(c, d.portrait, d.Icon, cmp.Or(d.Hue, look.VioletHue))
	}
	d.menu.Draw(c)
}

func (d *dialogScene) paintText(c *gfx.Canvas, _ gfx.Rect) {
	box := d.text.Inner()
	box.H = d.text.Height
	c.Paragraph(d.Text, box, d.style(c.Screen))
}
