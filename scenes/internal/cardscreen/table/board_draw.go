package table

import (
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
)

// How long things take, in ticks.
const (
	dealTicks  = 14
	pickTicks  = 6
	flipTicks  = 12
	moveTicks  = 24
	shakeTicks = 18
	stampTicks = 16
	ghostTicks = 24
	beamTicks  = 20
)

// ghost is a card on its way off the board.
type ghost struct {
	cards.Placed

	fate  fate
	since fx.Moment
}

type fate uint8

const (
	matched fate = iota
	rejected
	destroyed
	removed
)

// beam is a laser's sweep.
type beam struct {
	box   gfx.Rect
	since fx.Moment
}

// Draw draws the felt and the cards. While play is paused it shows only their backs.
func (b *Board) Draw(c *gfx.Canvas) {
	if c.Shape == gfx.Wide {
		c.Round(b.felt, 18, look.Ink.Alpha(0.16))
		c.Outline(b.felt, 18, 2, 0x5FB8B858)
	}
	if b.controls != nil && !b.round.Over() && (c.Covered || b.stage.Paused()) {
		b.drawHidden(c)
		return
	}
	// Cards that stand out are drawn last, so that their rings and signs lie on top.
	for _, raised := range [...]bool{false, true} {
		for pos := range b.slots {
			if slot := b.round.Slot(pos); raised == standsOut(&slot) {
				b.drawSlot(c, pos, &slot)
			}
		}
	}
	for i := range b.ghosts {
		b.drawGhost(c, &b.ghosts[i])
	}
	for _, laser := range b.beams {
		b.drawBeam(c, laser)
	}
}

func standsOut(slot *cards.Slot) bool {
	return slot.Selected || slot.Hinted || slot.Flashed || slot.Marked() || slot.Burning
}

func (b *Board) drawHidden(c *gfx.Canvas) {
	for pos := range b.slots {
		if box := b.places[pos].box; b.round.Ticks() == 0 || b.round.Slot(pos).Hole() {
			art.Hole(c, box)
		} else {
			art.Back(c, box)
		}
	}
}

func (b *Board) drawSlot(c *gfx.Canvas, pos int, slot *cards.Slot) {
	p, effects := &b.places[pos], b.stage.FX
	if slot.Hole() || effects.Progress(p.dealt, dealTicks) < 1 {
		art.Hole(c, p.box)
	}
	if slot.Hole() {
		return
	}
	c.Push()
	defer c.Pop()
	b.pose(c, pos, slot)
	if turn := effects.Travel(p.flipped, flipTicks); turn < 0.5 {
		art.Back(c, p.box)
		return
	}
	drawRings(c, p.box, slot, effects)
	art.Card(c, p.box, slot.Card)
	if glare := effects.Glare(max(p.flipped, p.stamped), 2*flipTicks); glare > 0 {
		c.Round(p.box, art.Radius(p.box), gfx.White.Alpha(0.5*glare))
	}
	drawSigns(c, p, slot, effects)
	if in := b.stage.Input; b.controls != nil && in.Device == input.Keyboard && slot.Selectable() {
		drawKey(c, p.box, in.Prompt(input.Card(pos)))
	}
}

// pose moves the canvas to where a card is in its flight, turn or shake.
func (b *Board) pose(c *gfx.Canvas, pos int, slot *cards.Slot) {
	p, effects, in := &b.places[pos], b.stage.FX, b.stage.Input
	centre := p.box.Centre()
	c.Fade(effects.Progress(p.dealt, fx.FadeTicks))
	if effects.Calm {
		c.Fade(effects.Progress(max(p.moved, p.flipped), fx.FadeTicks))
	}
	away := 1 - fx.Overshoot(effects.Travel(p.dealt, dealTicks))
	offset := b.felt.At(0.5, 1).Sub(centre).Mul(0.5 * away)
	moved := effects.Travel(p.moved, moveTicks)
	offset = offset.Add(p.from.Sub(centre).Mul(1 - fx.Smooth(moved)))
	offset.Y -= fx.Hump(moved) * min(40, p.from.Sub(centre).Len()/4)
	offset.X += 8 * fx.Wobble(effects.Travel(p.shaken, shakeTicks), 3)

	lift := fx.EaseOut(effects.Travel(p.picked, pickTicks))
	if !slot.Selected {
		lift = 1 - lift
	}
	offset.Y -= c.Pick(5, 3, 3) * lift
	if b.controls != nil && in.Device == input.Mouse && slot.Selectable() && p.box.Contains(in.Pointer.At) {
		offset.Y -= 2
	}
	c.Move(offset.X, offset.Y)
	if tilt := 2.5*lift*float32(1-pos%2*2) + 14*away; tilt != 0 {
		c.Turn(centre, tilt)
	}
	if turn := effects.Travel(p.flipped, flipTicks); turn < 1 {
		c.Stretch(centre, max(1-2*turn, 2*turn-1, 0.05), 1+0.08*fx.Hump(turn))
	}
}

func drawKey(c *gfx.Canvas, box gfx.Rect, name string) {
	if name == "" {
		return
	}
	height := c.Pick(24, 20, 20)
	width := min(look.KeyCapWidth(c.Screen, height, name), box.W)
	look.KeyCap(c, gfx.Box(box.X-3, box.Bottom()-height+3, width, height), name, false)
}

func (b *Board) drawGhost(c *gfx.Canvas, g *ghost) {
	effects, box := b.stage.FX, b.places[g.Pos].box
	t, travel := effects.Progress(g.since, ghostTicks), effects.Travel(g.since, ghostTicks)
	size, ring := float32(1), look.Rose
	c.Push()
	c.Fade(fx.Clamp((1 - t) * 3))
	switch {
	case effects.Calm:
	case g.fate == matched:
		size = 1 + 0.5*travel - 1.3*travel*travel
	case g.fate == rejected:
		c.Move(8*fx.Wobble(travel, 4), 30*fx.EaseIn(fx.Clamp(3*travel-2)))
	case g.fate == destroyed:
		size = 1 - fx.EaseIn(travel)
		c.Turn(box.Centre(), 50*fx.EaseIn(travel))
	case g.fate == removed:
		size = 1 - 0.5*travel
		c.Move(0, 40*fx.EaseIn(travel))
		c.Turn(box.Centre(), -18*travel)
	}
	c.Stretch(box.Centre(), size, size)
	if g.fate == matched {
		ring = look.Gold
	}
	if g.fate <= rejected {
		drawRing(c, box, ring, 0.6)
	}
	art.Card(c, box, g.Card)
	switch g.fate {
	case matched:
		c.Round(box, art.Radius(box), gfx.White.Alpha(0.8*effects.Glare(g.since, 10)))
	case rejected:
		art.Stamp(c, signBox(box), false, false)
	case destroyed, removed:
		c.Round(box, art.Radius(box), look.Ink.Alpha(0.8*t))
	}
	c.Pop()
}

func (b *Board) sweep(from int, column bool) {
	first, last := from%card.Rows, from%card.Rows+(b.slots-1)/card.Rows*card.Rows
	if column {
		first = from - from%card.Rows
		last = first + card.Rows - 1
	}
	start, end := b.centre(first), b.centre(last)
	box := gfx.Box(start.X, start.Y, end.X-start.X, end.Y-start.Y)
	if cell := b.places[from].box; box.W > box.H {
		box = box.Pad(-cell.W/2, 0)
	} else {
		box = box.Pad(0, -cell.H/2)
	}
	b.beams = append(b.beams, beam{box, b.stage.FX.Now()})
}

func (b *Board) drawBeam(c *gfx.Canvas, laser beam) {
	left := 1 - b.stage.FX.Progress(laser.since, beamTicks)
	width := c.Pick(14, 9, 9) * left
	core := laser.box.Inset(-width)
	c.Halo(core, width, 26, look.VioletHue.Middle.Alpha(left))
	c.Round(core, width, look.Epic.Alpha(left))
	c.Round(core.Inset(width/2), width/2, gfx.White.Alpha(b.stage.FX.Glare(laser.since, beamTicks)))
}
