package art

import (
	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// Entry is one of the player's weapons, with what it does.
type Entry cards.Held

const entryIndent = 58

// Height is that of the name and the wrapped description.
func (e *Entry) Height(s gfx.Screen, width float32) float32 {
	return max(48, 24+s.TextHeight(e.Text, width-entryIndent, smallProse))
}

// Draw draws the weapon's tile and its words.
func (e *Entry) Draw(c *gfx.Canvas, box gfx.Rect) {
	Weapon(c, box.CutLeft(entryIndent-10, 10).Middle(46, 46), &e.Weapon, e.Count)
	WeaponName(c, box.CutTop(24, 0), &e.Weapon, 18)
	c.Paragraph(e.Text, box, smallProse)
}

// Chance is how likely one weapon effect is, and how likely it can become.
type Chance struct {
	Name         string
	Percent, Cap int
}

// Chances are bars, each as long as its cap.
type Chances []Chance

// ChancesOf lists the effects that a kit has, with the chances now in force.
func ChancesOf(kit cards.Kit, inForce enemies.PerStat) (list Chances) {
	for stat := range enemies.NumStats {
		if kit.Sums[stat] > 0 {
			list = append(list, Chance{stat.Title(), inForce[stat], kit.Caps[stat]})
		}
	}
	return list
}

const chancePitch = 30

func (list Chances) grid(width float32) (columns, rows int) {
	columns = max(1, int(width/250))
	return columns, (len(list) + columns - 1) / columns
}

// Height is that of the bars.
func (list Chances) Height(_ gfx.Screen, width float32) float32 {
	_, rows := list.grid(width)
	return float32(rows) * chancePitch
}

// Draw draws the bars.
func (list Chances) Draw(c *gfx.Canvas, box gfx.Rect) {
	columns, rows := list.grid(box.W)
	for i, chance := range list {
		row := box.Row(i/columns, rows, 0).Column(i%columns, columns, 18).Pad(0, 3)
		c.Text(chance.Name, row.CutLeft(86, 6), look.Strong(16))
		look.Bar(c, row, float32(chance.Percent)/float32(chance.Cap), 0, look.VioletHue)
		c.Text(c.Format("%d%% (cap %d)", chance.Percent, chance.Cap), row, look.Heading(16).Centred())
	}
}

// Trail is the enemies of a run, in the order fought, each marked with how it went.
type Trail []cards.Fight

const trailPitch = 56

func (t Trail) columns(width float32) int { return max(1, int(width/trailPitch)) }

// Height is that of the rows of portraits.
func (t Trail) Height(_ gfx.Screen, width float32) float32 {
	columns := t.columns(width)
	return float32((len(t)+columns-1)/columns) * trailPitch
}

// Draw draws the portraits.
func (t Trail) Draw(c *gfx.Canvas, box gfx.Rect) {
	columns := t.columns(box.W)
	for i := range t {
		fight := &t[i]
		tile := gfx.Box(box.X+float32(i%columns)*trailPitch, box.Y+float32(i/columns)*trailPitch, trailPitch-7, trailPitch-7)
		Enemy(c, tile, &fight.Foe.Enemy)
		Stamp(c, tile.At(0.9, 0.9).Square(24), fight.Won, fight.Slain())
	}
}

// Stamp draws how a fight went: a star for an enemy slain, a tick for a win, or a cross.
func Stamp(c *gfx.Canvas, box gfx.Rect, won, slain bool) {
	if slain {
		c.Sprite(sprite.Star, box.Inset(-2))
		return
	}
	c.Disc(box.Centre(), box.W/2, look.Ink)
	if won {
		c.Disc(box.Centre(), box.W*0.42, look.Mint)
		look.Tick(c, box.Inset(box.W*0.14), look.Ink)
		return
	}
	c.Disc(box.Centre(), box.W*0.42, look.Rose)
	c.Line(box.At(0.33, 0.33), box.At(0.67, 0.67), box.W*0.12, look.Ink)
	c.Line(box.At(0.67, 0.33), box.At(0.33, 0.67), box.W*0.12, look.Ink)
}
