package questscreen

import (
	"strconv"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
)

// A die tumbles and lands, and then the terms of its sum appear one by one.
const (
	tumbleTicks = 36
	termTicks   = 6
	rollTicks   = tumbleTicks + 4*termTicks
)

var dieFaces = [...]sprite.ID{sprite.Die1, sprite.Die2, sprite.Die3, sprite.Die4, sprite.Die5, sprite.Die6}

const attackColor gfx.Color = 0xFFAE66FF

// term is one number of a sum, with the sign before it and a word under it.
type term struct {
	sign, value, name string
	color             gfx.Color
}

func number(sign string, value int, name string, color gfx.Color) term {
	return term{sign, strconv.Itoa(value), name, color}
}

// blowSum spells out an attack. A blow always does some damage, so the sum may not be an equation.
func blowSum(blow quest.Attacked) []term {
	terms := []term{
		number("", blow.Roll, "Roll", look.Cream),
		number("+", blow.Attack, "Attack", attackColor),
		number("−", blow.Defense, "Defense", look.Sky),
	}
	if blow.Guard != 0 {
		terms = append(terms, number("−", blow.Guard, "Guard", look.Sky))
	}
	if blow.Roll+blow.Attack-blow.Defense-blow.Guard < blow.Damage {
		return append(terms, number("<", blow.Damage, "At least", look.Gold))
	}
	return append(terms, number("=", blow.Damage, "Damage", look.Gold))
}

// flightSum spells out a try at running away.
func flightSum(flight quest.Fled) []term {
	outcome := term{"", "No!", "Caught", look.Rose}
	if flight.Escaped {
		outcome = term{"", "Yes!", "Escaped", look.Mint}
	}
	return []term{number("", flight.Roll, "Roll", look.Cream), number("vs", flight.Needed, "Needed", look.Sky), outcome}
}

// formula stands on the board until the first roll.
var formula = []term{
	{"", "?", "Roll", look.Cream}, {"+", "?", "Attack", attackColor}, {"−", "?", "Defense", look.Sky}, {"=", "?", "Damage", look.Gold},
}

// diceTable shows the latest roll: the die, and its sum on a board.
type diceTable struct {
	die, board gfx.Rect

	effects *fx.Effects
	face    int
	terms   []term
	from    float32 // The side that threw: -1 for the left, 1 for the right.
	thrown  fx.Moment
}

func newDiceTable(effects *fx.Effects) diceTable {
	return diceTable{effects: effects, face: len(dieFaces), terms: formula}
}

func (t *diceTable) throw(face int, from float32, terms []term) {
	t.face, t.from, t.terms, t.thrown = face, from, terms, t.effects.Now()
}

// settle ends a roll at once.
func (t *diceTable) settle() { t.thrown = 0 }

// update makes the sounds of a roll.
func (t *diceTable) update(mixer *sound.Mixer) {
	switch age := int(t.effects.Now() - t.thrown); {
	case age == 1:
		mixer.Play(sound.DieRattle)
	case age == tumbleTicks:
		mixer.Play(sound.DieLand)
		t.effects.Burst(t.die.Centre(), fx.Burst{Count: 8, Sprite: sprite.Spark, Color: look.Cream, Size: t.die.W / 7, Speed: t.die.W / 16})
	case age > tumbleTicks && age < tumbleTicks+len(t.terms)*termTicks && age%termTicks == 0:
		mixer.PlayPitched(sound.Count, float64(age-tumbleTicks)/3)
	}
}

func (t *diceTable) draw(c *gfx.Canvas) {
	t.drawDie(c)
	look.Panel(c, t.board)
	look.Rim(c, t.board, look.Gold)
	row := t.board.Pad(t.board.H*0.12, t.board.H*0.1)
	for i, term := range t.terms {
		t.drawTerm(c, term, row.Column(i, len(t.terms), 0), t.thrown+fx.Moment(tumbleTicks+i*termTicks), i == len(t.terms)-1)
	}
}

func (t *diceTable) drawDie(c *gfx.Canvas) {
	centre, side := t.die.Centre(), t.die.W
	c.Glow(centre.Square(side*2.4), look.Sky.Alpha(0.25))
	c.Sunburst(centre, side*1.15, 360*t.effects.Cycle(2400), look.Gold.Alpha(0.55))

	flight := t.effects.Travel(t.thrown, tumbleTicks)
	left := 1 - fx.EaseOut(flight)
	bounce := fx.Wobble(flight, 1.5)
	lift := max(bounce, -bounce) * side * 0.45
	c.Oval(t.die.At(0.5, 1.08).Add(gfx.Pt(t.from*left*side, 0)).Box(side*0.95-lift/2, side*0.14), look.Ink.Alpha(0.4))

	face := t.face - 1
	if flight < 1 {
		face += 5 * int((1-flight)*9) // Each step of five changes the face, and the last step is none.
	}
	at := centre.Add(gfx.Pt(t.from*left*side, -lift))
	c.Push()
	if t.effects.Calm {
		c.Fade(t.effects.Progress(t.thrown+tumbleTicks-fx.FadeTicks, fx.FadeTicks))
	}
	c.Turn(at, -9+t.from*left*540)
	c.Sprite(dieFaces[face%len(dieFaces)], at.Square(side))
	c.Pop()
}

func (t *diceTable) drawTerm(c *gfx.Canvas, term term, box gfx.Rect, due fx.Moment, last bool) {
	shown := t.effects.Progress(due, termTicks)
	if shown == 0 {
		return
	}
	size, name := c.Pick(58, 30, 34), look.Strong(c.Pick(16, 13, 14)).In(look.Lilac).Centred()
	if last {
		size, name.Color = size*1.2, term.color
	}
	c.Push()
	c.Fade(shown)
	c.Text(term.name, box.CutBottom(c.Pick(24, 16, 18), 0), name)
	c.Text(term.sign, box.At(0, 0.5).Box(box.H/2, box.H), look.Label(c.Pick(40, 22, 24)).Centred())
	grown := fx.Lerp(1.6, 1, t.effects.Travel(due, termTicks))
	c.Stretch(box.Centre(), grown, grown)
	c.Text(term.value, box.Pad(box.H*0.28, 0), look.Heading(size).In(term.color).Centred())
	c.Pop()
}
