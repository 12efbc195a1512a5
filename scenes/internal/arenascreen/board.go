package arenascreen

import (
	"iter"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// finestDetail is the size of cell below which grass and shadows are not worth drawing.
const finestDetail = 14

// board puts a round's grid on the screen: all of it, or the part near a player.
type board struct {
	view    arena.View
	effects *fx.Effects

	window  gfx.Rect  // What shows, inside the fence.
	fence   float32   // Its width.
	cell    float32   // A whole number of device pixels.
	origin  gfx.Point // The top left corner of the grid.
	scrolls bool
	scale   float32
}

// fit shows the whole grid in some room, as large as it goes.
func (b *board) fit(screen gfx.Screen, room gfx.Rect, fence float32) {
	const largestCell = 84
	rows, cols := b.view.Size()
	room = room.Inset(fence)
	b.place(screen, room, fence, min(room.W/float32(cols), room.H/float32(rows), largestCell))
}

// place shows as much of the grid as some room holds, at a given size of cell.
func (b *board) place(screen gfx.Screen, room gfx.Rect, fence, cell float32) {
	rows, cols := b.view.Size()
	b.fence, b.scale = fence, screen.Scale
	b.cell = max(1, float32(int(cell*screen.Scale))) / screen.Scale
	width, height := b.cell*float32(cols), b.cell*float32(rows)
	b.window = screen.Snap(room.Middle(width, height))
	b.origin, b.scrolls = b.window.At(0, 0), width > room.W+1 || height > room.H+1
}

// centreOn scrolls a point as near to the middle as the edges allow.
func (b *board) centreOn(p entities.Point) {
	rows, cols := b.view.Size()
	to := b.window.Centre().Sub(b.at(p).Sub(b.origin))
	whole := func(v float32) float32 { return float32(int(v*b.scale)) / b.scale }
	b.origin.X = min(max(whole(to.X), b.window.Right()-b.cell*float32(cols)), b.window.X)
	b.origin.Y = min(max(whole(to.Y), b.window.Bottom()-b.cell*float32(rows)), b.window.Y)
}

func (b *board) at(p entities.Point) gfx.Point {
	return b.origin.Add(gfx.Pt(float32(p.X), float32(p.Y)).Mul(b.cell / entities.CellSize))
}

func (b *board) box(cell entities.Cell) gfx.Rect {
	return gfx.Box(b.origin.X+float32(cell.Col)*b.cell, b.origin.Y+float32(cell.Row)*b.cell, b.cell, b.cell)
}

// visible yields the cells that the window shows, row by row.
func (b *board) visible() iter.Seq[entities.Cell] {
	return func(yield func(entities.Cell) bool) {
		rows, cols := b.view.Size()
		from, to := b.window.At(0, 0).Sub(b.origin).Mul(1/b.cell), b.window.At(1, 1).Sub(b.origin).Mul(1/b.cell)
		for row := int(from.Y); row < min(rows, int(to.Y)+1); row++ {
			for col := int(from.X); col < min(cols, int(to.X)+1); col++ {
				if !yield(entities.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// drawTerrain draws whatever keeps to its cell, as it is on a tick.
func (b *board) drawTerrain(c *gfx.Canvas, now int) {
	if b.cell >= finestDetail {
		b.drawLawn(c)
	} else {
		c.Fill(b.window, grass)
	}
	if c.HighContrast {
		c.Fill(b.window, look.Ink.Alpha(0.6))
	}
	for cell := range b.visible() {
		switch tile, box := b.view.Tile(cell), b.box(cell); {
		case tile.Terrain == entities.WallTerrain:
			c.Sprite(sprite.Wall, box)
		case tile.Terrain == entities.BrickTerrain && tile.Brick.Broken():
			b.drawRubble(c, box, 1-float32(tile.Brick.GoneAt-now)/float32(max(b.view.Tuning().CrumbleTicks, 1)))
		case tile.Terrain == entities.BrickTerrain:
			c.Sprite(sprite.Brick, box)
		case tile.Bonus != entities.NoBonus:
			bob := b.effects.Wave(80, float32(cell.Row+cell.Col)/5) * b.cell / 28
			c.Glow(box.Inset(-b.cell/4), gfx.White.Alpha(0.45))
			c.Sprite(items[tile.Bonus].sprite, box.Move(0, bob))
		case tile.Exit:
			drawExit(c, box, b.effects.Wave(60, 0))
		}
	}
	b.drawFalls(c, now)
}

func (b *board) drawLawn(c *gfx.Canvas) {
	rows, cols := b.view.Size()
	lawn := gfx.Box(b.origin.X, b.origin.Y, b.cell*float32(cols), b.cell*float32(rows))
	for cell := range b.visible() {
		c.Sprite(sprite.FloorA+sprite.ID((cell.Row+cell.Col)%2), b.box(cell))
	}
	for cell := range b.visible() {
		if tile := b.view.Tile(cell); tile.Terrain != entities.FloorTerrain && !tile.Brick.Broken() {
			shadow := b.box(cell).Inset(b.cell/16).Move(b.cell/8, b.cell/6)
			c.Tinted(sprite.Wall, shadow.Within(lawn), look.Ink.Alpha(0.3))
		}
	}
}

// drawRubble draws a struck brick, which glows and falls apart as t goes from 0 to 1.
func (b *board) drawRubble(c *gfx.Canvas, box gfx.Rect, t float32) {
	t = fx.Clamp(t)
	tint := gfx.White.Mix(0xB03820FF, t)
	c.Glow(box.Inset(-b.cell/4), look.Ember.Alpha(1-t))
	for i := range 4 {
		chunk := box.Cell(i, 2, 2, 0)
		c.Push()
		c.Fade((1 - t) * 5)
		if !b.effects.Calm {
			size := 1 - 0.45*fx.EaseIn(t)
			c.Move(0, b.cell*0.12*fx.EaseIn(t))
			c.Turn(chunk.Centre(), [...]float32{-30, 22, 16, -24}[i]*t)
			c.Stretch(chunk.Centre(), size, size)
		}
		c.Tinted(sprite.Brick, chunk, tint)
		c.Pop()
	}
}

// drawFalls draws the shadows of sudden death's walls, and the walls on their way down.
func (b *board) drawFalls(c *gfx.Canvas, now int) {
	const dropTicks = 10
	for n := 0; ; n++ {
		fall, ok := b.view.Fall(n)
		if !ok || !fall.Shadow {
			return
		}
		left := float32(fall.At - now)
		near := fx.Clamp(1 - left/float32(b.view.Tuning().ShadowTicks))
		for _, cell := range fall.Cells {
			box := b.box(cell)
			c.Round(box.Inset(b.cell*0.3*(1-near)), b.cell/6, look.Ink.Alpha(0.3+0.4*near))
			c.Outline(box, b.cell/6, b.cell/14, look.Rose)
			if left < dropTicks && !b.effects.Calm {
				c.Tinted(sprite.Wall, box.Move(0, -b.cell*left/dropTicks), gfx.White.Alpha(1-left/dropTicks))
			}
		}
	}
}

// drawFires draws every flame over its glow. Flames thin as they expire.
func (b *board) drawFires(c *gfx.Canvas, now int) {
	life := float32(b.view.Tuning().FireTicks)
	for cell := range b.visible() {
		if fire := b.view.Tile(cell).Fire; fire.OutAt > now && !b.effects.NoFlashes {
			c.Glow(b.box(cell).Inset(-b.cell*0.8), fireGlow.Alpha(0.5*float32(fire.OutAt-now)/life))
		}
	}
	for cell := range b.visible() {
		if fire := b.view.Tile(cell).Fire; fire.OutAt > now {
			drawFlame(c, b.box(cell), fire, fx.Lerp(0.3, 1, fx.EaseOut(fx.Clamp(float32(fire.OutAt-now)/life))))
		}
	}
}

// drawThumbnail draws a board that has not been played on.
func (b *board) drawThumbnail(c *gfx.Canvas) {
	drawFence(c, b.window, b.fence)
	b.drawTerrain(c, 0)
	b.drawEnemies(c, 0)
	for player := range b.view.Players() {
		drawBug(c, b.at(b.view.PlayerPos(player)).Square(max(b.cell*1.6, smallestBug)), player)
	}
}
