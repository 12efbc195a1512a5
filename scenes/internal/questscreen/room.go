package questscreen

import (
	"fmt"
	"slices"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/ui"
)

const walkTicks = 18

// place is a room as it is pictured.
type place struct {
	id, name string
	setting  setting
	figure   figure
}

// roomPicture is the window onto the room: its backdrop, its name, and the
// things in it, each of which is a control.
type roomPicture struct {
	box gfx.Rect

	effects *fx.Effects
	onThing func(thing)
	onMore  func()

	room, before place
	things       []thing
	controls     []*ui.Control
	heading      gfx.Point // Of the walk from the room before.
	entered      fx.Moment
	appeared     map[string]fx.Moment
	nameRoom     float32 // How wide the ribbon may grow.
}

// show changes the picture. Another room slides in from where the player was heading.
func (r *roomPicture) show(room place, things []thing, heading gfx.Point) {
	if room.id != r.room.id {
		if r.room.id != "" {
			r.before, r.heading, r.entered = r.room, heading, r.effects.Now()
		}
		r.appeared = nil
	}
	appeared := make(map[string]fx.Moment, len(things))
	for i, t := range things {
		since, known := r.appeared[t.ID]
		switch {
		case known:
		case r.appeared == nil:
			since = r.entered + fx.Moment(walkTicks/2+2*min(i, 6))
		default:
			since = r.effects.Now()
		}
		appeared[t.ID] = since
	}
	r.room, r.things, r.appeared = room, things, appeared
}

// layOut stands the things on the floor. If there are too many, the last place lists them all.
func (r *roomPicture) layOut(screen gfx.Screen) {
	floor := r.box.Pad(screen.Pick(20, 4, 6), screen.Pick(5, 4, 4))
	floor = floor.CutBottom(min(floor.H-screen.Pick(70, 44, 40), screen.Pick(150, 104, 104)), 0)
	places := min(len(r.things), max(1, int(floor.W/screen.Pick(96, 58, 58))))

	// With room to spare, an even number of places keeps the middle of the backdrop in view.
	columns := places + places%2
	if floor.W/float32(columns) < screen.Pick(130, 80, 80) {
		columns = places
	}
	// Where names would not fit side by side, they take two rows.
	tagWidth, tagHeight := floor.Column(0, max(columns, 1), 2).W, screen.Pick(28, 22, 22)
	crowded := tagWidth < screen.Pick(0, 80, 80)
	if crowded {
		tagWidth *= 1.6
	}
	r.controls = make([]*ui.Control, places)
	for i := range r.controls {
		column := i
		if columns > places && i >= places/2 {
			column++
		}
		box := floor.Column(column, columns, 2).Middle(screen.Pick(136, 100, 100), floor.H)
		feet := box
		if crowded && i%2 == 1 {
			feet.CutBottom(tagHeight, 0)
		}
		tag := feet.CutBottom(tagHeight, 0).Centre().Box(tagWidth, tagHeight)
		if crowded {
			feet.H = box.H - 2*tagHeight
		}
		if i == places-1 && places < len(r.things) {
			r.controls[i] = r.more(len(r.things)-i, feet, tag)
		} else {
			r.controls[i] = r.stand(r.things[i], i, feet, tag)
		}
		r.controls[i].Box = box
	}
}

func (r *roomPicture) more(count int, room, tag gfx.Rect) *ui.Control {
	words := fmt.Sprintf("%d more", count)
	return &ui.Control{Label: words, OnPress: r.onMore, Paint: func(c *gfx.Canvas, _ gfx.Rect, state ui.State) {
		look.Emblem(c, room.Inset(room.W/8), "magnifying-glass", look.GoldHue)
		r.drawNameTag(c, tag, words, state.Focused)
	}}
}

// stand makes the control of a thing that stands at the bottom of some room, above its name.
func (r *roomPicture) stand(t thing, order int, room, tag gfx.Rect) *ui.Control {
	since, feet, side := r.appeared[t.ID], room.At(0.5, 1), min(room.W, room.H)
	if t.Kind == quest.ItemThing {
		side = min(side, max(room.H*0.66, 48))
	}
	return &ui.Control{Label: t.Name, OnPress: func() { r.onThing(t) }, Paint: func(c *gfx.Canvas, _ gfx.Rect, state ui.State) {
		c.Push()
		c.Fade(r.effects.Progress(since, fx.FadeTicks))
		c.Oval(feet.Box(side*0.85, side*0.18), look.Ink.Alpha(0.4))
		r.drawThing(c, t, feet.Square(side).Move(0, -side/2), since, order, state)
		r.drawNameTag(c, tag, shorten(c.Screen, t.Name, tag.W-16), state.Focused)
		c.Pop()
	}}
}

func (r *roomPicture) drawThing(c *gfx.Canvas, t thing, box gfx.Rect, since fx.Moment, order int, state ui.State) {
	phase := float32(order) * 0.37
	c.Push()
	grown := fx.Overshoot(r.effects.Travel(since, 12)) - 0.08*state.Sunk
	c.Stretch(box.At(0.5, 1), grown, grown)
	switch {
	case t.Dead:
		c.Fade(0.75)
		c.Move(0, box.H*0.12)
		c.Turn(box.Centre(), 100)
	case t.Kind == quest.ItemThing:
		c.Glow(box.Inset(-box.W/3), t.hue.Middle.Alpha(0.45))
		c.Tinted(sprite.Spark, box.At(0.95, 0.08).Square(box.W*(0.2+0.08*r.effects.Wave(80, phase))), gfx.White)
	case t.Kind != quest.EntityThing:
		c.Stretch(box.At(0.5, 1), 1, 1+0.015*r.effects.Wave(150, phase))
	}
	t.draw(c, box)
	c.Pop()
}

func nameTagStyle(screen gfx.Screen) gfx.Style { return look.Strong(screen.Pick(16, 13, 13)).Centred() }

func (r *roomPicture) drawNameTag(c *gfx.Canvas, room gfx.Rect, name string, lit bool) {
	style, edge := nameTagStyle(c.Screen), look.Cream
	if lit {
		style.Color, edge = look.Gold, look.Gold
	}
	tag := room.Middle(c.TextWidth(name, style)+room.H*0.8, room.H).Within(r.box)
	c.Round(tag, tag.H/2, look.Ink)
	c.Outline(tag, tag.H/2, c.Pick(2, 1.5, 1.5), edge)
	c.Text(name, tag.Pad(c.Pick(8, 4, 4), 3), style)
}

// placeOf returns where a thing stands, or the middle of the floor.
func (r *roomPicture) placeOf(id string) gfx.Point {
	if i := slices.IndexFunc(r.things, func(t thing) bool { return t.ID == id }); i >= 0 && i < len(r.controls) {
		return r.controls[i].Box.Centre()
	}
	return r.box.At(0.5, 0.75)
}

func (r *roomPicture) draw(c *gfx.Canvas) {
	radius := c.Pick(16, 12, 12)
	c.Round(r.box.Move(0, 5), radius, look.Ink.Alpha(0.5))
	c.Round(r.box, radius, look.Ink)
	inner := r.box.Inset(3)

	if walked := r.effects.Progress(r.entered, walkTicks); walked == 1 {
		r.room.setting.draw(c, inner, radius-3, gfx.White)
	} else {
		r.drawWalk(c, inner, radius-3, walked)
	}
	c.Outline(inner, radius-3, 2, look.Gold.Alpha(0.7))

	r.drawName(c)
}

// drawName draws the room's icon in a medallion, and its name on a ribbon.
func (r *roomPicture) drawName(c *gfx.Canvas) {
	height := c.Pick(52, 34, 34)
	medallion := gfx.Box(r.box.X+c.Pick(12, 6, 6), r.box.Y+c.Pick(12, 6, 6), height*1.45, height*1.45)
	left := medallion.Right() - height/4
	width := min(c.TextWidth(r.room.name, look.Heading(height*0.58))+height*1.5, r.box.X+r.nameRoom-left)
	unrolled := fx.EaseOut(r.effects.Travel(r.entered, walkTicks))
	c.Push()
	c.Fade(unrolled)
	c.Move(-24*(1-unrolled), 0)
	look.Ribbon(c, gfx.Box(left, medallion.Centre().Y-height/2, width, height), r.room.name)
	c.Pop()
	r.room.figure.portrait(c, medallion)
}

// drawWalk slides the old room out and the new one in, or fades between them
// if the walk has no direction or the player wants less motion.
func (r *roomPicture) drawWalk(c *gfx.Canvas, box gfx.Rect, radius, walked float32) {
	if r.effects.Calm || r.heading == (gfx.Point{}) {
		r.before.setting.draw(c, box, radius, gfx.White)
		c.Push()
		c.Fade(r.effects.Progress(r.entered, fx.FadeTicks))
		r.room.setting.draw(c, box, radius, gfx.White)
		c.Pop()
		return
	}
	step, t := gfx.Pt(r.heading.X*box.W, r.heading.Y*box.H), fx.Smooth(walked)
	c.Clip(box)
	r.before.setting.draw(c, box.Move(-step.X*t, -step.Y*t), radius, gfx.White)
	r.room.setting.draw(c, box.Move(step.X*(1-t), step.Y*(1-t)), radius, gfx.White)
	c.Unclip()
}
