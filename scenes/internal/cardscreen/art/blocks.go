package art

import (
	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
)

// Block is a piece of a panel that knows how tall it wants to be.
type Block interface {
	Height(s gfx.Screen, width float32) float32
	Draw(c *gfx.Canvas, box gfx.Rect)
}

// Column is blocks one under another.
type Column []Block

const columnGap = 8

// Height is that of all the blocks.
func (col Column) Height(s gfx.Screen, width float32) (height float32) {
	for _, block := range col {
		height += block.Height(s, width) + columnGap
	}
	return max(0, height-columnGap)
}

// Draw draws the blocks from the top of a box.
func (col Column) Draw(c *gfx.Canvas, box gfx.Rect) {
	for _, block := range col {
		height := block.Height(c.Screen, box.W)
		block.Draw(c, gfx.Box(box.X, box.Y, box.W, height))
		box.Y += height + columnGap
	}
}

func prose(s gfx.Screen) gfx.Style { return look.Prose(s.Pick(18, 16, 16)) }

// Headline is a sentence that stands out.
type Headline string

func (Headline) style(s gfx.Screen) gfx.Style {
	return look.Strong(s.Pick(24, 18, 18)).Marked(look.Gold)
}

// Height is that of the wrapped sentence.
func (h Headline) Height(s gfx.Screen, width float32) float32 {
	return s.TextHeight(string(h), width, h.style(s))
}

// Draw draws the sentence.
func (h Headline) Draw(c *gfx.Canvas, box gfx.Rect) { c.Paragraph(string(h), box, h.style(c.Screen)) }

// Example is three cards, marked as a set or as none.
type Example card.Trio

// Height is that of the cards.
func (Example) Height(s gfx.Screen, width float32) float32 {
	return min(width/3.6, s.Pick(150, 96, 96))
}

// Draw draws the cards and their mark.
func (e Example) Draw(c *gfx.Canvas, box gfx.Rect) {
	box = box.Fit(3.3, 1)
	Stamp(c, box.CutRight(box.H/2, box.H/5).Fit(1, 1), card.Third(e[0], e[1]) == e[2], false)
	Trio(c, box, card.Trio(e))
}

// Score is a round's score, as a bar up to its target.
type Score struct{ Points, Target int }

// Height is that of the bar.
func (Score) Height(s gfx.Screen, _ float32) float32 { return s.Pick(38, 28, 30) }

// Draw draws the bar.
func (score Score) Draw(c *gfx.Canvas, box gfx.Rect) {
	look.Bar(c, box, float32(score.Points)/float32(max(score.Target, 1)), 0, look.GoldHue)
	c.Text(c.Format("%n / %n", score.Points, score.Target), box, look.Heading(c.Pick(24, 19, 19)).Centred())
}

// Notes are sentences with a picture each, as an enemy's traits are.
type Notes []enemies.Trait

const noteIndent, noteGap = 42, 5

func noteHeight(s gfx.Screen, text string, width float32) float32 {
	return max(s.TextHeight(text, width-noteIndent, prose(s)), s.Pick(32, 28, 28)) + noteGap
}

// Height is that of all the sentences.
func (n Notes) Height(s gfx.Screen, width float32) (height float32) {
	for _, note := range n {
		height += noteHeight(s, note.Text, width)
	}
	return height
}

// Draw draws the sentences from the top of a box, squeezed if it is too short.
func (n Notes) Draw(c *gfx.Canvas, box gfx.Rect) {
	squeeze := min(1, box.H/n.Height(c.Screen, box.W))
	for _, note := range n {
		row := box.CutTop(noteHeight(c.Screen, note.Text, box.W)*squeeze, 0)
		icon := row.CutLeft(noteIndent-8, 8).Middle(30, c.Pick(30, 26, 26))
		look.Emblem(c, icon, note.Icon, look.HueNamed(note.Hue))
		c.Caption(note.Text, row, prose(c.Screen))
	}
}

// Goal is an enemy's defeat goal.
type Goal struct {
	Heading string // In capitals.
	Text    string
	Missed  bool
}

const goalIndent = 56

// Height is that of the heading and the wrapped text.
func (g Goal) Height(s gfx.Screen, width float32) float32 {
	return s.TextHeight(g.Text, width-goalIndent-8, prose(s)) + 38
}

// Draw draws the goal in a well.
func (g Goal) Draw(c *gfx.Canvas, box gfx.Rect) {
	look.Well(c, box)
	hue, color := look.LeafHue, look.Mint
	if g.Missed {
		hue, color = look.StoneHue, look.Rose
	}
	look.Emblem(c, box.CutLeft(goalIndent, 0).Middle(38, 38), "trophy-cup", hue)
	box.CutRight(8, 0)
	box = box.Pad(0, 7)
	c.Text(g.Heading, box.CutTop(22, 2), look.Label(17).In(color))
	c.Paragraph(g.Text, box, prose(c.Screen))
}

// Reward is a Slayer Reward.
type Reward struct {
	Foe   *cards.Foe
	Brief bool // It leaves out what the weapon does.
}

const rewardIndent = 80

// Height is that of the weapon's tile, or of its description if that is more.
func (r Reward) Height(s gfx.Screen, width float32) float32 {
	if r.Brief {
		return 76
	}
	return 58 + s.TextHeight(r.Foe.Reward.Text, width-rewardIndent-10, smallProse)
}

var smallProse = look.Prose(16).In(look.Lilac)

// Draw draws the reward in a well.
func (r Reward) Draw(c *gfx.Canvas, box gfx.Rect) {
	look.Well(c, box)
	weapon := &r.Foe.Reward
	Weapon(c, box.CutLeft(rewardIndent, 0).Middle(60, 60), weapon, 1)
	box.CutRight(10, 0)
	box = box.Pad(0, 6)
	heading, coins := box.CutTop(22, 0), c.Format("+%d", r.Foe.Coins)
	if r.Brief {
		c.Text(weapon.Name, box.CutTop(22, 0), look.Strong(17))
		Coins(c, box.CutRight(76, 4), coins, look.Heading(19).In(look.Gold).Flush())
		rarity, color := Rarity(weapon.Rarity)
		c.Text(rarity, box, look.Body(16).In(color))
	} else {
		Coins(c, heading.CutRight(70, 4), coins, look.Heading(19).In(look.Gold).Flush())
		WeaponName(c, box.CutTop(23, 0), weapon, 17)
		c.Paragraph(weapon.Text, box, smallProse)
	}
	c.Text("SLAYER REWARD", heading, look.Label(17).In(look.Gold))
}

// WeaponName writes a weapon's name and then its rarity.
func WeaponName(c *gfx.Canvas, row gfx.Rect, weapon *cards.Weapon, size float32) {
	rarity, color := Rarity(weapon.Rarity)
	style := look.Label(16).In(color)
	width := min(c.TextWidth(rarity, style), row.W*0.35)
	name := row
	name.CutRight(width, 8)
	row.CutLeft(c.Text(weapon.Name, name, look.Strong(size)), 7)
	c.Text(rarity, row, style)
}

// Figure is a number with its name.
type Figure struct{ Name, Value string }

// Figures are numbers in a grid of wells.
type Figures []Figure

const figureGap = 8

func (f Figures) grid(width float32) (columns, rows int) {
	fit := max(1, int(width/88))
	rows = (len(f) + fit - 1) / fit
	return (len(f) + rows - 1) / rows, rows
}

// Height is that of the grid.
func (f Figures) Height(s gfx.Screen, width float32) float32 {
	_, rows := f.grid(width)
	return float32(rows)*(s.Pick(66, 52, 54)+figureGap) - figureGap
}

// Draw draws the grid.
func (f Figures) Draw(c *gfx.Canvas, box gfx.Rect) {
	columns, rows := f.grid(box.W)
	for i, figure := range f {
		cell := box.Cell(i, columns, rows, figureGap)
		look.Well(c, cell)
		cell = cell.Pad(5, 4)
		c.Text(figure.Name, cell.CutBottom(20, 0), look.Body(16).In(look.Lilac).Centred())
		c.Text(figure.Value, cell, look.Heading(c.Pick(30, 22, 22)).In(look.Gold).Centred())
	}
}
