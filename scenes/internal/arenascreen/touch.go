package arenascreen

import (
	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// touchPad is a floating stick under one thumb and two buttons under the other.
type touchPad struct {
	zone         gfx.Rect // A finger that lands here takes the stick.
	home         gfx.Rect // Where the stick rests.
	bomb, action gfx.Rect // Classic rules have no action.

	steering   bool
	finger     int
	base, knob gfx.Point
	heading    entities.Direction
	held       arena.Command
}

func (t *touchPad) layOut(screen gfx.Screen, stick, buttons gfx.Rect, withAction bool) {
	t.zone = screen.Full.Column(0, 2, 0)
	t.home = stick.Middle(176, 176).Fit(1, 1)
	room := buttons.Middle(190, 210)
	side := min(room.W*0.72, room.H*0.62, 120)
	t.bomb, t.action = room.Centre().Square(side), gfx.Rect{}
	if withAction {
		t.bomb = room.At(0.42, 1).Square(side).Within(room.Pad(0, 4))
		t.action = room.At(1, 0).Square(max(side*0.6, 54)).Within(room)
	}
}

// travel is how far the knob moves from the middle of the stick.
func (t *touchPad) travel() float32 { return t.home.W * 0.26 }

// read returns what the fingers hold on this tick.
func (t *touchPad) read(in *input.State) arena.Command {
	steered := false
	t.held = 0
	for _, touch := range in.Touches {
		if !t.steering && t.zone.Contains(touch.At) {
			t.steering, t.finger, t.base = true, touch.ID, touch.At
		}
		// The buttons reach well beyond their pictures, since nobody looks at their thumbs.
		switch {
		case t.steering && touch.ID == t.finger:
			steered = true
			t.lean(touch.At, in.DeadZone)
		case !t.action.Empty() && touch.At.Sub(t.action.Centre()).Len() < t.action.W*0.65:
			t.held |= arena.Action
		case touch.At.Sub(t.bomb.Centre()).Len() < t.bomb.W*0.9:
			t.held |= arena.Bomb
		}
	}
	if t.steering = steered; !steered {
		t.heading = entities.Nowhere
	}
	return t.held | arena.Toward(t.heading)
}

// lean moves the knob to a finger, dragging the base along if that is too far.
func (t *touchPad) lean(to gfx.Point, deadZone float32) {
	// The axis in use is favoured, so that a thumb on the diagonal does not chatter.
	const loyalty = 1.25
	by := to.Sub(t.base)
	if reach := by.Len(); reach > t.travel() {
		by = by.Mul(t.travel() / reach)
	}
	t.base, t.knob = to.Sub(by), to
	across, upright := max(by.X, -by.X), max(by.Y, -by.Y)
	if dx, dy := t.heading.Delta(); dx != 0 {
		across *= loyalty
	} else if dy != 0 {
		upright *= loyalty
	}
	switch {
	case by.Len() < deadZone*t.travel():
		t.heading = entities.Nowhere
	case across > upright && by.X < 0:
		t.heading = entities.Left
	case across > upright:
		t.heading = entities.Right
	case by.Y < 0:
		t.heading = entities.Up
	default:
		t.heading = entities.Down
	}
}

// draw draws the controls. The action button is dim until there is a remote to work.
func (t *touchPad) draw(c *gfx.Canvas, hasRemote bool) {
	base, knob := t.home.Centre(), t.home.Centre()
	c.Push()
	if t.steering {
		base, knob = t.base, t.knob
		c.Fade(0.8)
	}
	drawStick(c, base.Square(t.home.W), knob, t.heading)
	c.Pop()
	c.NoteControl(gfx.Control{Label: "Stick", Box: t.home})

	drawRoundButton(c, t.bomb, look.GoldHue, look.Primary, sprite.Bomb, "Bomb", t.held&arena.Bomb != 0)
	c.NoteControl(gfx.Control{Label: "Bomb", Box: t.bomb})
	if t.action.Empty() {
		return
	}
	c.Push()
	if !hasRemote {
		c.Fade(0.75)
	}
	drawRoundButton(c, t.action, look.VioletHue, look.Violet, sprite.ItemRemote, "Action", t.held&arena.Action != 0)
	c.Pop()
	c.NoteControl(gfx.Control{Label: "Action", Box: t.action})
}

func drawStick(c *gfx.Canvas, box gfx.Rect, knob gfx.Point, heading entities.Direction) {
	base, radius := box.Centre(), box.W/2
	c.Disc(base, radius, look.Ink.Alpha(0.65))
	c.Ring(base, radius, 2.5, look.Cream.Alpha(0.6))
	for d := entities.Up; d <= entities.Right; d++ {
		color := look.Cream
		if d == heading {
			color = look.Gold
		}
		look.Arrow(c, base.Add(gfx.Polar(radius*0.78, bearings[d])), radius/5, bearings[d], color)
	}
	c.Disc(knob.Add(gfx.Pt(0, 2)), radius*0.47, look.Ink)
	c.Shade(knob.Square(radius*0.86), radius*0.43, look.VioletHue.Middle.Mix(look.PanelEdge, 0.4), look.VioletHue.Dark)
	c.Ring(knob, radius*0.29, 2, gfx.White.Alpha(0.25))
}

func drawRoundButton(c *gfx.Canvas, box gfx.Rect, hue look.Hue, tone look.Tone, picture sprite.ID, label string, held bool) {
	lip := box.H / 16
	c.Round(box.Inset(-3).Move(0, lip), box.W, look.Ink)
	c.Round(box.Move(0, lip), box.W, hue.Dark)
	if held {
		box = box.Move(0, lip)
	}
	c.Round(box.Inset(-1.5), box.W, look.Ink)
	c.Shade(box.Inset(1), box.W, hue.Middle.Mix(hue.Light, 0.4), hue.Middle.Mix(hue.Dark, 0.15))
	c.Sprite(picture, box.At(0.5, 0.37).Square(box.W*0.58))
	size := float32(int(max(box.W/6, 13)))
	c.Text(label, box.At(0.5, 0.77).Box(box.W, size), tone.Text(size).Centred())
}
