package arenascreen

import (
	"math"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

const (
	deathTicks = 36
	rockTicks  = 16
	swellTicks = 45
)

// shieldRadius is in cells.
const shieldRadius = 0.78

// here is where an actor is drawn, once the canvas has been moved to it.
var here gfx.Point

// swing goes between -1 and 1 with the round's own clock, so that it stops
// with the game. Under reduced motion it rests.
func (b *board) swing(ticks, period int) float32 {
	if b.effects.Calm {
		return 0
	}
	return float32(math.Sin(2 * math.Pi * float64(ticks) / float64(period)))
}

func (b *board) moveTo(c *gfx.Canvas, p entities.Point) {
	at := b.at(p)
	c.Move(at.X, at.Y)
}

func (b *board) drawBombs(c *gfx.Canvas, now int) {
	for i := range b.view.Bombs() {
		if bomb := b.view.Bomb(i); !bomb.Spent {
			c.Push()
			b.moveTo(c, bomb.Pos)
			b.drawBomb(c, &bomb, now)
			c.Pop()
		}
	}
}

func (b *board) drawBomb(c *gfx.Canvas, bomb *entities.Bomb, now int) {
	const landTicks = 8
	count, age, period := bomb.Count(b.view.Tick()), now-bomb.LaidAt, swellTicks
	if count == 1 {
		period /= 3
	}
	size := 1.04 + 0.04*b.swing(age, period)
	if age < landTicks && !b.effects.Calm {
		size *= fx.Lerp(0.5, 1, fx.Overshoot(float32(age)/landTicks))
	}
	box := here.Square(b.cell)
	c.Stretch(here, size, size)
	if bomb.Super {
		c.Glow(box.Inset(-b.cell/3), gfx.Color(0xFF7AE0FF).Alpha(0.7))
		c.Sprite(sprite.BombSuper, box)
	} else {
		c.Sprite(bombSprites[count], box)
	}
	if bomb.Remote {
		c.Sprite(sprite.ItemRemote, box.At(0.2, 0.24).Square(b.cell*0.42))
	}
}

func (b *board) drawEnemies(c *gfx.Canvas, now int) {
	for i := range b.view.Enemies() {
		enemy := b.view.Enemy(i)
		if !enemy.Alive && now-enemy.DiedAt >= deathTicks {
			continue
		}
		c.Push()
		b.moveTo(c, b.view.EnemyPos(i))
		if enemy.Alive {
			b.drawShadow(c)
			c.Turn(here, 4*b.swing(now+11*i, 70))
		} else {
			b.spinAway(c, now-enemy.DiedAt)
		}
		c.Sprite(kindOf(&enemy).sprite, here.Square(b.cell*1.14))
		c.Pop()
	}
}

func kindOf(enemy *arena.Enemy) piece {
	if enemy.Builds {
		return blockBug
	}
	return randomBug
}

func (b *board) drawShadow(c *gfx.Canvas) {
	c.Oval(gfx.Pt(0, b.cell*0.42).Box(b.cell*0.8, b.cell*0.24), look.Ink.Alpha(0.3))
}

// spinAway flips what follows on its back and throws it off, some ticks after its death.
func (b *board) spinAway(c *gfx.Canvas, age int) {
	if b.effects.Calm {
		c.Fade(1 - float32(age)/fx.FadeTicks)
		return
	}
	t := float32(age) / deathTicks
	size := 1 + 0.3*fx.Hump(t) - 0.7*fx.EaseIn(t)
	c.Fade((1 - t) * 4)
	c.Move(b.cell*0.6*t, -b.cell*1.7*fx.EaseOut(t))
	c.Turn(here, 540*fx.EaseIn(t))
	c.Stretch(here, size, size*fx.Lerp(1, -1, fx.Clamp(t*4)))
}

// drawPlayer draws a player's bug with all that it carries.
func (b *board) drawPlayer(c *gfx.Canvas, player, team, now int) {
	bug, pos := b.view.Player(player), b.view.PlayerPos(player)
	if !bug.Alive && now-bug.DiedAt >= deathTicks {
		return
	}
	box, outcome := here.Square(float32(int(max(b.cell*bugSpan, smallestBug)))).Move(0, -b.cell/14), b.view.Outcome()
	won := bug.Alive && outcome.Winners.Has(player)
	c.Push()
	defer c.Pop()
	b.moveTo(c, pos)
	if !bug.Alive {
		b.spinAway(c, now-bug.DiedAt)
		drawPosedBug(c, box, player, playerColors[player].Mix(look.Ink, 0.45), entities.Nowhere)
		return
	}
	b.drawShadow(c)
	switch {
	case won:
		hop := b.swing(now-outcome.Ticks, 36)
		c.Move(0, -b.cell*0.4*max(hop, -hop))
	case outcome.State == arena.Playing && (bug.Walking || pos != bug.Pos):
		c.Turn(here, 6*b.swing(now, rockTicks))
	}
	shell := playerColors[player]
	if bug.Curse != entities.NoCurse {
		c.Glow(box.Inset(-b.cell/3), look.VioletHue.Dark)
		shell = shell.Mix(look.VioletHue.Dark, 0.45+0.25*b.swing(now, 40))
	}
	if bug.Shield {
		c.Disc(box.Centre(), b.cell*shieldRadius, look.Sky.Alpha(0.45))
	}
	drawPosedBug(c, box, player, shell, bug.Facing)
	drawTeamBadge(c, box, team)
	b.drawLoad(c, box, &bug, now)
	if won {
		c.Sprite(sprite.Crown, box.At(0.5, -0.05).Square(b.cell*0.8))
	}
}

// drawLoad draws a bug's queued bomb, curse and shield.
func (b *board) drawLoad(c *gfx.Canvas, box gfx.Rect, bug *entities.BomberBug, now int) {
	if bug.Queued {
		bomb := sprite.Bomb
		if bug.Super {
			bomb = sprite.BombSuper
		}
		held := box.At(0.82, 0.2).Square(b.cell * 0.66)
		c.Glow(held.Inset(-b.cell/6), look.Cream)
		c.Sprite(bomb, held.Move(0, b.cell/20*b.swing(now, 24)))
	}
	if bug.Curse != entities.NoCurse {
		skull := box.At(0.12, 0.14)
		c.Arc(skull, b.cell*0.34, b.cell*0.34, 0, 360*float32(bug.CurseTicks)/float32(b.view.Tuning().CurseTicks), look.Epic)
		c.Sprite(sprite.ItemSkull, skull.Square(b.cell*0.5))
	}
	radius := b.cell * shieldRadius
	switch {
	case bug.Shield:
		c.Ring(box.Centre(), radius, max(1.5, b.cell/22), look.SkyHue.Light)
	case bug.SafeTicks > 0:
		c.Arc(box.Centre(), radius, max(2, b.cell/14), 0, 360*float32(bug.SafeTicks)/float32(b.view.Tuning().SafeTicks), look.SkyHue.Light)
	}
}

// drawMarker points out a player's bug with a word, above it unless that is off the board.
func (b *board) drawMarker(c *gfx.Canvas, player int, word string) {
	at, style := b.at(b.view.PlayerPos(player)), look.Heading(c.Pick(24, 16, 16)).Centred()
	side, degrees := float32(-1), bearings[entities.Down]
	if at.Y-b.window.Y < b.cell+2*style.Size {
		side, degrees = 1, bearings[entities.Up]
	}
	c.Ring(at, b.cell*0.9+4, 3, look.Cream)
	tip := at.Add(gfx.Pt(0, side*(b.cell*0.9+12+3*b.effects.Wave(40, 0))))
	look.InkedArrow(c, tip, style.Size*0.7, degrees, playerColors[player])
	label := tip.Add(gfx.Pt(0, side*style.Size*1.1)).Box(c.TextWidth(word, style)+8, style.Size)
	c.Text(word, label.Within(b.window), style)
}

// drawPointer shows at the window's edge which way something out of sight lies.
func (b *board) drawPointer(c *gfx.Canvas, to entities.Point, color gfx.Color) {
	target := b.at(to)
	if b.window.Contains(target) {
		return
	}
	at := target.Square(28).Within(b.window).Centre()
	way := target.Sub(at)
	look.InkedArrow(c, at, 14, float32(math.Atan2(float64(way.Y), float64(way.X))*180/math.Pi), color)
}
