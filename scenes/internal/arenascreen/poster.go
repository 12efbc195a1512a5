package arenascreen

import (
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// Poster draws the mode's picture on the title screen.
func Poster(c *gfx.Canvas, box gfx.Rect, effects *fx.Effects) {
	c.Round(box, 12, look.Ink)
	lawn := box.Inset(3)
	c.Round(lawn, 9, grass)
	unit := min(lawn.H, lawn.W/1.9)
	tile := unit * 0.36
	for x := lawn.X + tile; x+tile < lawn.Right()-tile/2; x += 2 * tile {
		c.Fill(gfx.Box(x, lawn.Y, tile, lawn.H), gfx.White.Alpha(0.08))
	}
	corner := func(x, y float32) gfx.Rect { return lawn.At(x, y).Square(tile).Within(lawn.Inset(1)) }
	c.Sprite(sprite.Wall, corner(0, 0))
	c.Sprite(sprite.Wall, corner(1, 1))
	c.Sprite(sprite.Brick, corner(0, 1))
	c.Sprite(sprite.Brick, corner(1, 0))
	c.Sprite(sprite.Brick, corner(1, 0).Move(-tile, 0))

	rival, hero, bomb := lawn.At(0.15, 0.53), lawn.At(0.5, 0.5), lawn.At(0.85, 0.56)
	drawRockingBug(c, rival.Square(unit*0.56), 1, 5*effects.Wave(70, 0.3))
	c.Oval(hero.Add(gfx.Pt(0, unit*0.36)).Box(unit*0.62, unit*0.16), look.Ink.Alpha(0.3))
	drawRockingBug(c, hero.Square(unit*0.94), 0, 3*effects.Wave(110, 0))
	swell := 1 + 0.05*effects.Wave(45, 0)
	c.Push()
	c.Stretch(bomb, swell, swell)
	c.Sprite(sprite.Bomb2, bomb.Square(unit*0.52))
	c.Pop()
}

func drawRockingBug(c *gfx.Canvas, box gfx.Rect, player int, degrees float32) {
	c.Push()
	c.Turn(box.Centre(), degrees)
	drawBug(c, box, player)
	c.Pop()
}
