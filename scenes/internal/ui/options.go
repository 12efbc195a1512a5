package ui

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/settings"
)

// Options are rows with a name on the left and a value on the right. Left and
// Right change the value, so Up and Down visit them in the menu's order.

// option draws a row's ground and name, and returns the box for its value.
func option(c *gfx.Canvas, k *Control, box gfx.Rect) gfx.Rect {
	look.Well(c, box)
	style := look.Strong(c.Pick(20, 17, 17))
	if k.Disabled {
		style = style.In(look.Lilac.Alpha(0.6))
	}
	value := valueBox(box)
	c.Caption(k.Label, gfx.Box(box.X+12, box.Y+2, value.X-box.X-14, box.H-4), style)
	return value
}

func valueBox(row gfx.Rect) gfx.Rect { return row.CutRight(min(row.W*0.58, 320), 0) }

func valueStyle(c *gfx.Canvas) gfx.Style {
	return look.Heading(c.Pick(22, 18, 18)).In(look.Gold).Centred()
}

// Choice makes an option that steps through values. Value is asked every frame.
func Choice(label string, value func() string, adjust func(step int)) *Control {
	k := &Control{Label: label, OnAdjust: adjust, OnPress: func() { adjust(1) }}
	k.onPoint = func(at gfx.Point) {
		if box := valueBox(k.Box); at.X >= box.X-8 && at.X < box.X+max(Target, box.W/3) {
			adjust(-1)
		} else {
			adjust(1)
		}
	}
	k.Paint = func(c *gfx.Canvas, box gfx.Rect, _ State) {
		box = option(c, k, box)
		style := valueStyle(c)
		if k.Disabled {
			style = style.In(look.Lilac.Alpha(0.6))
		} else {
			look.Arrow(c, gfx.Pt(box.X+14, box.Centre().Y), 18, 180, look.Lilac)
			look.Arrow(c, gfx.Pt(box.Right()-20, box.Centre().Y), 18, 0, look.Lilac)
		}
		c.Text(value(), box.Pad(30, 2).Move(-3, 0), style)
	}
	return k
}

// Cycle steps an index through a count of values, round and round.
func Cycle[N ~int | ~uint8](index N, step, count int) N {
	return N((int(index) + step + count) % count)
}

// Toggle makes an option that switches a flag, and then calls changed.
func Toggle(label string, on *bool, changed func()) *Control {
	flip := func() {
		*on = !*on
		changed()
	}
	k := &Control{Label: label, OnPress: flip, OnAdjust: func(int) { flip() }}
	k.Paint = func(c *gfx.Canvas, box gfx.Rect, _ State) {
		box = option(c, k, box)
		track := box.CutRight(76, 0).Middle(56, 28)
		word, color, knob := "Off", look.PanelEdge, track.At(0.25, 0.5)
		if *on {
			word, color, knob = "On", look.LeafHue.Dark.Mix(look.Mint, 0.4), track.At(0.75, 0.5)
		}
		c.Round(track.Inset(-2), 16, look.Ink)
		c.Round(track, 14, color)
		drawKnob(c, knob)
		c.Text(word, box, valueStyle(c).Flush())
	}
	return k
}

// Slider makes an option that sets a percentage, and then calls changed.
func Slider(label string, percent *int, limits settings.Range, changed func()) *Control {
	set := func(to int) {
		if to = limits.Clamp(to); to != *percent {
			*percent = to
			changed()
		}
	}
	trackIn := func(row gfx.Rect) gfx.Rect {
		box := valueBox(row)
		box.CutRight(68, 0)
		return box.Middle(box.W-24, 14)
	}
	span := float32(limits.Most - limits.Least)
	k := &Control{Label: label, slides: true, OnAdjust: func(step int) { set(*percent + step*limits.Step) }}
	k.onPoint = func(at gfx.Point) {
		if track := trackIn(k.Box); at.X > track.X-Target {
			set(limits.Least + limits.Step*int((at.X-track.X)/track.W*span/float32(limits.Step)+0.5))
		}
	}
	k.Paint = func(c *gfx.Canvas, box gfx.Rect, _ State) {
		track, level := trackIn(box), float32(*percent-limits.Least)/span
		box = option(c, k, box)
		drawTrack(c, track, level)
		c.Text(c.Format("%d%%", *percent), box.CutRight(64, 0).Pad(4, 2).Move(-4, 0), valueStyle(c).Flush())
	}
	return k
}

// Scrubber makes a bare bar that shows a position from 0 to 1. Left and Right
// call step; a pointer calls jump with the position that it is at.
func Scrubber(label string, position func() float32, step func(by int), jump func(to float32)) *Control {
	trackIn := func(box gfx.Rect) gfx.Rect { return box.Middle(box.W-28, 14) }
	k := &Control{Label: label, slides: true, OnAdjust: step}
	k.onPoint = func(at gfx.Point) {
		track := trackIn(k.Box)
		jump(min(max((at.X-track.X)/track.W, 0), 1))
	}
	k.Paint = func(c *gfx.Canvas, box gfx.Rect, _ State) { drawTrack(c, trackIn(box), position()) }
	return k
}

func drawTrack(c *gfx.Canvas, track gfx.Rect, level float32) {
	look.Bar(c, track, level, 0, look.GoldHue)
	drawKnob(c, track.At(level, 0.5))
}

func drawKnob(c *gfx.Canvas, at gfx.Point) {
	c.Disc(at, 12.5, look.Ink)
	c.Disc(at, 10, look.Cream)
}

// Tabs makes a button for each name. The chosen one is blue.
func Tabs(names []string, chosen int, choose func(index int)) []*Control {
	tabs := make([]*Control, len(names))
	for i, name := range names {
		tabs[i] = Button(name, "", look.Violet, func() {
			tabs[chosen].Tone, tabs[i].Tone, chosen = look.Violet, look.Blue, i
			choose(i)
		})
	}
	tabs[chosen].Tone = look.Blue
	return tabs
}
