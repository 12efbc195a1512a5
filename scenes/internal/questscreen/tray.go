package questscreen

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/ui"
)

// chip is one of the buttons under the transcript.
type chip struct {
	label string
	brief string // Shown instead where the tray is crowded.
	way   string // The direction whose arrow it bears, if it is an exit.
	tone  look.Tone
	do    func()
}

// tray holds what the player may do next: the exits, or answers to a question.
type tray struct {
	scroll   *ui.Scroll
	title    string
	chips    []chip
	controls []*ui.Control
	titleBox gfx.Rect
	rule     gfx.Rect
}

func chipStyle(screen gfx.Screen, tone look.Tone) gfx.Style {
	return tone.Text(screen.Pick(19, 17, 17))
}

// layOut cuts the tray from the bottom of the paper. It takes two or three rows
// at most, and scrolls if even brief labels need more.
func (t *tray) layOut(screen gfx.Screen, sheet *gfx.Rect) {
	t.controls, t.scroll.View, t.titleBox, t.rule = nil, gfx.Rect{}, gfx.Rect{}, gfx.Rect{}
	if len(t.chips) == 0 {
		return
	}
	const margin, gap = 6, 6
	mostRows := 2
	if sheet.H > 8*ui.Target {
		mostRows = 3
	}
	titleWidth := screen.Pick(72, 0, 0)
	width := sheet.W - titleWidth - 2*margin
	rows := t.flow(screen, width, gap, false)
	if rows > mostRows {
		rows = t.flow(screen, width, gap, true)
	}
	height := float32(min(rows, mostRows))*(ui.Target+gap) - gap + 2*margin
	if rows > mostRows {
		height += 14 // The next row peeps out.
	}
	view := sheet.CutBottom(height, 0)
	t.rule = sheet.CutBottom(2, 2).Pad(8, 0)
	t.titleBox = view.CutLeft(titleWidth, 0)
	t.titleBox = t.titleBox.CutTop(ui.Target+2*margin, 0).Pad(0, margin).Move(8, -2)
	for _, control := range t.controls {
		control.Box = control.Box.Move(view.X+margin, view.Y+margin)
	}
	t.scroll.View = view
	t.scroll.Hold(t.controls...)
	t.scroll.Height = float32(rows)*(ui.Target+gap) - gap + 2*margin
	t.scroll.Jump(0)
}

// flow makes the controls and sets them in rows from the origin. It returns how many rows.
func (t *tray) flow(screen gfx.Screen, width, gap float32, brief bool) int {
	t.controls = t.controls[:0]
	x, row := float32(0), 0
	for _, chip := range t.chips {
		words := chip.label
		if brief && chip.brief != "" {
			words = chip.brief
		}
		w := screen.TextWidth(words, chipStyle(screen, chip.tone)) + screen.Pick(30, 22, 22)
		if chip.way != "" {
			w += signWidth
		}
		if w = min(max(w, ui.Target), width); x+w > width {
			x, row = 0, row+1
		}
		t.controls = append(t.controls, &ui.Control{
			Label: chip.label, Box: gfx.Box(x, float32(row)*(ui.Target+gap), w, ui.Target), OnPress: chip.do,
			Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
				face := look.Button(c, box, chip.tone, state.Sunk).Pad(c.Pick(12, 8, 8), 0)
				if chip.way != "" {
					drawWaySign(c, face.CutLeft(signWidth, 0).At(0.4, 0.5), chip.way)
				}
				c.Text(words, face, chipStyle(c.Screen, chip.tone).Centred())
			},
		})
		x += w + gap
	}
	return row + 1
}

const signWidth = 24

// drawWaySign draws an arrow for a compass point, two for a stair, and a door for any other way.
func drawWaySign(c *gfx.Canvas, at gfx.Point, way string) {
	bearing, known := bearings[way]
	switch {
	case !known:
		look.Emblem(c, at.Square(20), "wooden-door", look.StoneHue)
	case bearing.stair:
		look.InkedArrow(c, at.Add(gfx.Polar(4, bearing.degrees)), 11, bearing.degrees, look.Cream)
		look.InkedArrow(c, at.Sub(gfx.Polar(5, bearing.degrees)), 11, bearing.degrees, look.Cream)
	default:
		c.Push()
		c.Turn(at, bearing.degrees)
		c.Round(at.Box(14, 11).Move(-4, 0), 2, look.Ink)
		look.InkedArrow(c, at.Add(gfx.Pt(4, 0)), 14, 0, look.Cream)
		c.Fill(at.Box(11, 6).Move(-3, 0), look.Cream)
		c.Pop()
	}
}

// bearing is where a direction word points, in degrees clockwise from the right.
type bearing struct {
	degrees float32
	stair   bool
}

var bearings = map[string]bearing{
	"east": {degrees: 0}, "southeast": {degrees: 45}, "south": {degrees: 90}, "southwest": {degrees: 135},
	"west": {degrees: 180}, "northwest": {degrees: 225}, "north": {degrees: 270}, "northeast": {degrees: 315},
	"up": {degrees: 270, stair: true}, "down": {degrees: 90, stair: true},
}

// slide is the way that the picture moves for a walk: along one axis, so that no corner is left bare.
func slide(way string) gfx.Point {
	bearing, known := bearings[way]
	if !known {
		return gfx.Point{}
	}
	switch step := gfx.Polar(1, bearing.degrees); {
	case step.X > 0.5:
		return gfx.Pt(1, 0)
	case step.X < -0.5:
		return gfx.Pt(-1, 0)
	case step.Y > 0:
		return gfx.Pt(0, 1)
	default:
		return gfx.Pt(0, -1)
	}
}

func (t *tray) draw(c *gfx.Canvas) {
	c.Fill(t.rule, look.PaperRule)
	if !t.titleBox.Empty() {
		c.Text(t.title, t.titleBox.Pad(2, 0), look.Label(20).In(look.PaperInk))
	}
}
