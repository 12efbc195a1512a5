package table

import (
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

func (t *Table) drawScore(c *gfx.Canvas) {
	at, score := &t.at, int(t.score)
	if c.Shape != gfx.Wide {
		bar := at.scoreBar
		if t.view.CanFinish && !t.Watched {
			bar.CutRight(at.finish.W, 5)
		}
		t.scoreBar.Draw(c, bar, look.GoldHue)
		t.swell(c, scorePart, bar)
		c.Text(c.Format("%n / %n", score, t.view.Target), bar.Pad(6, 0), look.Heading(21).Centred())
		c.Pop()
		return
	}
	look.Panel(c, at.scorePanel)
	if box := at.round; !box.Empty() {
		c.Fill(gfx.Box(box.Right()+11, box.Y+4, 2, box.H-8), look.PanelEdge)
		c.Text("ROUND", box.CutTop(26, 0), look.Label(16).Centred())
		number := c.Format("%d/%d", t.Round, t.Rounds)
		if t.Round > t.Rounds {
			number = c.Format("%d", t.Round)
		}
		c.Text(number, box, look.Heading(26).Centred())
	}
	row := at.score
	target := row.CutRight(110, 0)
	t.swell(c, scorePart, row.Centre().Square(0).Move(40-row.W/2, 0))
	width := c.Text(c.Format("%n", score), row, look.Heading(34).In(look.Gold))
	c.Pop()
	target.X = row.X + width + 10
	c.Text(c.Format("/ %n", t.view.Target), target.Move(0, 3), look.Label(21))
	t.scoreBar.Draw(c, at.scoreBar, look.GoldHue)
	star := at.scoreBar.At(1, 0.45).Square(38)
	if t.view.CanFinish {
		c.Glow(star.Inset(-20), look.Gold.Alpha(0.5+0.2*t.stage.FX.Wave(60, 0)))
	}
	c.Sprite(sprite.Star, star)
}

func (t *Table) drawClock(c *gfx.Canvas) {
	look.Panel(c, t.at.clockPanel)
	box, v := t.at.clock, &t.view
	hue, style := look.SkyHue, look.Heading(c.Pick(48, 26, 26))
	if t.hurried() {
		hue, style = look.RoseHue, style.In(look.Rose)
		look.Rim(c, t.at.clockPanel, look.Rose)
	}
	look.Emblem(c, box.CutLeft(c.Pick(44, 26, 26), c.Pick(10, 4, 4)), "stopwatch", hue)
	if v.Untimed {
		c.Text("No clock", box, look.Label(c.Pick(30, 16, 16)))
		return
	}
	t.swell(c, clockPart, box)
	c.Text(c.Clock(v.Clock.Ceil()), box, style)
	c.Pop()
}

func (t *Table) drawPlayer(c *gfx.Canvas) {
	at, v := &t.at, &t.view
	look.Panel(c, at.player)
	if !at.character.Empty() {
		character := t.round.Character()
		look.Portrait(c, at.character, character.Icon, look.HueNamed(character.Hue))
	}
	t.swell(c, healthPart, at.hearts)
	art.Hearts(c, at.hearts, v.Health, v.MaxHealth)
	c.Pop()
	t.drawLevel(c)

	graces := c.Format("%d", v.Graces)
	if c.Shape == gfx.Wide {
		graces = c.Format("%d/%d", v.Graces, v.MaxGraces)
	}
	look.Emblem(c, t.drawStock(c, gracePart, at.graces, graces, "Graces"), "shamrock", look.LeafHue)
	c.Sprite(sprite.Coin, t.drawStock(c, coinPart, at.coins, c.Format("%n", v.Coins), "Coins"))
	t.drawWeapons(c)
}

func (t *Table) drawLevel(c *gfx.Canvas) {
	box, words := t.at.level, c.Format("Lv %d", t.view.Level.Number)
	t.swell(c, levelPart, box)
	if c.Shape == gfx.Wide {
		c.Text(words, box.CutLeft(44, 2), look.Heading(17))
		c.Text("XP", box.CutRight(24, 4), look.Label(16).Flush())
	} else {
		c.Text(words, box.CutTop(box.H/2, 0), look.Heading(17).Centred())
	}
	t.levelBar.Draw(c, box.Middle(box.W, 15), look.VioletHue)
	c.Pop()
}

// drawStock draws how many of a thing the player has, and returns the place for its picture.
func (t *Table) drawStock(c *gfx.Canvas, p part, box gfx.Rect, figure, name string) (picture gfx.Rect) {
	if c.Shape == gfx.Wide {
		look.Well(c, box)
		box = box.Pad(6, 3)
	}
	picture = box.CutLeft(c.Pick(28, 21, 21), 4).Fit(1, 1)
	if c.Shape == gfx.Wide {
		c.Text(name, box.CutBottom(20, 0), look.Body(16).In(look.Lilac))
	}
	t.swell(c, p, box)
	c.Text(figure, box, look.Heading(c.Pick(22, 18, 18)))
	c.Pop()
	return picture
}

// tileOf is the tile that shows a weapon. The last one stands for all that have none of their own.
func (t *Table) tileOf(weapon int) int { return min(weapon, len(t.at.weapons)-1) }

// crowded is how many more weapons there are than tiles.
func (t *Table) crowded() int { return max(0, len(t.view.Weapons)-len(t.at.weapons)) }

func (t *Table) drawWeapons(c *gfx.Canvas) {
	for i, tile := range t.at.weapons {
		if i >= len(t.view.Weapons) {
			look.Well(c, tile)
			continue
		}
		shared := t.crowded() > 0 && i == len(t.at.weapons)-1
		if shared {
			i = max(i, t.lastFired)
		}
		held, hop := &t.view.Weapons[i], fx.Hump(t.stage.FX.Travel(t.fired[i], stampTicks))
		c.Push()
		c.Move(0, -14*hop)
		c.Stretch(tile.Centre(), 1+0.3*hop, 1+0.3*hop)
		if lit := 1 - t.stage.FX.Progress(t.fired[i], 3*stampTicks); lit > 0 {
			c.Halo(tile, 9, 16, look.Cream.Alpha(lit))
		}
		if shared {
			art.Weapon(c, tile, &held.Weapon, 1)
			art.Corner(c, tile, c.Format("+%d", t.crowded()))
		} else {
			art.Weapon(c, tile, &held.Weapon, held.Count)
		}
		c.Pop()
	}
}
