package art

import (
	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

var rarities = [...]struct {
	name  string
	color gfx.Color
}{
	cards.Common:    {"Common", look.Lilac},
	cards.Rare:      {"Rare", look.Sky},
	cards.Epic:      {"Epic", look.Epic},
	cards.Legendary: {"Legendary", look.Gold},
}

// Rarity returns how a rarity is spelled out and coloured.
func Rarity(r cards.Rarity) (name string, color gfx.Color) {
	return rarities[r].name, rarities[r].color
}

// Weapon draws a weapon's tile, rimmed by its rarity, with a count above 1 in its corner.
func Weapon(c *gfx.Canvas, box gfx.Rect, weapon *cards.Weapon, count int) {
	if weapon.Rarity != cards.Common {
		c.Round(box.Inset(-1.5), min(min(box.W, box.H)*0.2, 14)+1.5, rarities[weapon.Rarity].color)
	}
	look.Portrait(c, box, weapon.Icon, look.HueNamed(weapon.Hue))
	if count > 1 {
		Corner(c, box, c.Format("×%d", count))
	}
}

// Corner writes a figure on the lower right corner of a tile.
func Corner(c *gfx.Canvas, tile gfx.Rect, figure string) {
	c.Text(figure, gfx.Box(tile.X, tile.Bottom()-17, tile.W+2, 20), look.Heading(18).Flush())
}

// Enemy draws an enemy's portrait, with its tier if there is room.
func Enemy(c *gfx.Canvas, box gfx.Rect, enemy *enemies.Row) {
	look.Portrait(c, box, enemy.Icon, look.HueNamed(enemy.Hue))
	Tier(c, box, enemy.Tier)
}

// Tier draws a tier over a portrait that is large enough for it.
func Tier(c *gfx.Canvas, portrait gfx.Rect, tier int) {
	if tier == 0 || portrait.W < 200 || portrait.H < 80 {
		return
	}
	rack := gfx.Box(portrait.X+9, portrait.Y+9, 28, min(100, portrait.H-22))
	c.Round(rack, 14, look.Ink.Alpha(0.6))
	Stars(c, rack.Inset(4), tier)
	corner := gfx.Box(portrait.Right()-52, portrait.Y+10, 44, 50)
	c.Text("Tier", corner.CutTop(20, 0), look.Heading(17).Centred())
	c.Text(c.Format("%d", tier), corner, look.Heading(30).Centred())
}

// Stars draws a tier as stars, along a box or down it.
func Stars(c *gfx.Canvas, box gfx.Rect, tier int) {
	for i := range enemies.MaxTier {
		cell := box.Column(i, enemies.MaxTier, 1)
		if box.H > box.W {
			cell = box.Row(i, enemies.MaxTier, 1)
		}
		if cell = cell.Fit(1, 1); i < tier {
			c.Sprite(sprite.Star, cell)
		} else {
			c.Icon("round-star", cell.Inset(cell.W*0.1), look.PanelEdge, look.PanelEdge)
		}
	}
}

// Hearts draws health from the left of a box: a heart each, or a figure if there are too many.
func Hearts(c *gfx.Canvas, box gfx.Rect, health, most int) {
	pitch := min(box.H+1, box.W/float32(most))
	if pitch < box.H*0.62 {
		c.Sprite(sprite.Heart, box.CutLeft(box.H, 4))
		c.Text(c.Format("%d/%d", health, most), box, look.Heading(float32(int(box.H*0.8))))
		return
	}
	for i := range most {
		heart := sprite.Heart
		if i >= health {
			heart = sprite.HeartEmpty
		}
		c.Sprite(heart, box.CutLeft(pitch, 0).Fit(1, 1))
	}
}

// Coins draws a coin and a figure, placed in a box as the style is aligned.
func Coins(c *gfx.Canvas, box gfx.Rect, figure string, style gfx.Style) {
	side := min(box.H, style.Size*1.15)
	width := min(side+5+c.TextWidth(figure, style)+1, box.W)
	box.X, box.W = box.X+(box.W-width)*float32(style.Align)/2, width
	c.Sprite(sprite.Coin, box.CutLeft(side, 5).Fit(1, 1))
	c.Text(figure, box, style)
}

// Silhouette draws the portrait of somebody who is not known yet.
func Silhouette(c *gfx.Canvas, box gfx.Rect, icon string) {
	look.Frame(c, box, look.Hue{Middle: look.PanelEdge, Dark: look.PanelFoot})
	side := min(box.W, box.H) * 0.78
	c.IconOutline(icon, box.Middle(side, side), look.Ink)
	c.Icon(icon, box.Middle(side, side), look.Ink, look.Ink)
}
