package table

import (
	"trifuse/enemies"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
)

// goalPitch is the room for each of a goal's bars on a wide screen.
const goalPitch = 32

var aimStyle = look.Strong(17).Marked(look.Gold)

var dummyNotes = art.Notes{
	{Icon: "hourglass", Hue: "sky", Text: "*No clock*: take your time"},
	{Icon: "shamrock", Hue: "leaf", Text: "Wrong picks cost *nothing*"},
	{Icon: "light-bulb", Hue: "gold", Text: "Hints are *free*"},
	{Icon: "card-random", Hue: "violet", Text: "In a *set*, each attribute is all the same or all different"},
}

// Traits describes an enemy. The dummy of practice has none, so it tells what practice allows.
func Traits(enemy *enemies.Row, forgiving bool) art.Notes {
	if enemy.IsDummy() && forgiving {
		return dummyNotes
	}
	return enemy.Traits()
}

func (t *Table) traits() art.Notes { return Traits(&t.enemy, t.view.FreeHints) }

func (t *Table) drawEnemy(c *gfx.Canvas) {
	at := &t.at
	look.Panel(c, at.enemy)
	t.drawPortrait(c)
	if c.Shape == gfx.Upright {
		c.Text(t.enemy.Name, at.name, look.Heading(23))
		art.Stars(c, at.stars, t.enemy.Tier)
	} else {
		look.Ribbon(c, at.name, t.enemy.Name)
	}
	t.drawTraits(c)
	t.drawInactivity(c)
	t.drawGoal(c)
	t.drawReward(c)
}

func (t *Table) drawPortrait(c *gfx.Canvas) {
	box, hue, effects := t.at.portrait, look.HueNamed(t.enemy.Hue), t.stage.FX
	look.Frame(c, box, hue)
	side := min(box.W, box.H) * 0.78
	lunge := 1 + 0.16*fx.Hump(effects.Travel(t.bumped[enemyActs], stampTicks))
	c.Push()
	c.Move(0, side/70*effects.Wave(150, 0))
	c.Turn(box.At(0.5, 0.8), -7*fx.Wobble(effects.Travel(t.bumped[enemyHit], 30), 2))
	c.Stretch(box.Centre(), lunge, lunge)
	look.Emblem(c, box.Middle(side, side), t.enemy.Icon, hue)
	c.Pop()
	art.Tier(c, box, t.enemy.Tier)
	if t.view.GoalMet && len(t.goals) > 0 {
		stamp := box.At(0.5, 0.8).Box(min(box.W, 150), c.Pick(34, 26, 24))
		size := 2 - fx.Overshoot(effects.Travel(t.bumped[goalPart], stampTicks))
		c.Push()
		c.Stretch(stamp.Centre(), size, size)
		c.Turn(stamp.Centre(), -6)
		look.Badge(c, stamp, look.Green, "", "Goal met!")
		c.Pop()
	}
}

// drawTraits draws what a phone has room for, and everything on a wide screen.
func (t *Table) drawTraits(c *gfx.Canvas) {
	at, traits := &t.at, t.traits()
	switch {
	case c.Shape == gfx.Wide:
		traits.Draw(c, at.traits)
	case !at.more.Empty():
		look.Badge(c, at.more, look.Off, "", t.moreLabel(c))
	case c.Shape == gfx.Compact && len(traits) == 1:
		c.Caption(traits[0].Text, at.traits, look.Prose(16).Centred())
	case len(traits) == 1 && c.TextWidth(traits[0].Text, look.Prose(13)) < at.traits.W:
		c.Text(traits[0].Text, at.traits, look.Prose(16))
	default:
		row := at.traits.Middle(at.traits.W, 28)
		for _, trait := range traits[:min(len(traits), int(row.W/32))] {
			look.Emblem(c, row.CutLeft(26, 6), trait.Icon, look.HueNamed(trait.Hue))
		}
		if row.W > 76 {
			c.Text("Details", row, look.Body(16).In(look.Lilac))
		}
	}
}

// moreLabel counts the effects that have no chip of their own.
func (t *Table) moreLabel(c *gfx.Canvas) string {
	shown := len(t.at.badges)
	if rest := max(len(t.view.Badges), len(t.traits())) - shown; rest > 0 {
		return c.Format("+%d", rest)
	}
	return "?"
}

func (t *Table) drawInactivity(c *gfx.Canvas) {
	box, bar := t.at.inactivity, &t.view.Inactivity
	if box.Empty() {
		return
	}
	icon := "broken-heart"
	if bar.Fatal {
		icon = "death-skull"
	}
	if bar.Left <= urgent {
		c.Halo(box, 12, 12, look.Rose.Alpha(0.6+0.3*t.stage.FX.Wave(30, 0)))
	}
	fill := share(bar.Left, bar.Limit)
	if c.Shape != gfx.Wide {
		look.Emblem(c, box.CutLeft(box.H, 3), icon, look.RoseHue)
		look.Bar(c, box, fill, 0, look.RoseHue)
		c.Text(c.Format("Match in %d s", bar.Left.Ceil()), box.Pad(4, 0), look.Heading(16).Centred())
		return
	}
	c.Round(box.Inset(-2), 14, look.Ink)
	c.Round(box, 12, look.RoseHue.Dark.Mix(look.Ink, 0.45))
	c.Outline(box, 12, 2, look.Rose)
	box = box.Pad(8, 6)
	look.Emblem(c, box.CutLeft(34, 6), icon, look.StoneHue)
	look.Bar(c, box.CutBottom(15, 1), fill, 0, look.RoseHue)
	c.Text(c.Format("%d s", bar.Left.Ceil()), box.CutRight(56, 0), look.Heading(20).Flush())
	c.Text("Match within", box, look.Strong(17))
}

func (t *Table) drawGoal(c *gfx.Canvas) {
	if !t.at.aim.Empty() {
		c.Caption(t.aim, t.at.aim, look.Prose(16))
	}
	box, parts := t.at.goal, len(t.goals)
	if parts == 0 {
		return
	}
	if c.Shape == gfx.Wide {
		heading, color := "DEFEAT GOAL", look.Mint
		if t.view.GoalFailed {
			heading, color = "GOAL MISSED", look.Rose
		}
		look.Well(c, box)
		box = box.Pad(12, 7)
		c.Text(heading, box.CutTop(24, 0), look.Label(17).In(color))
		bars := box.CutBottom(goalPitch*float32(parts), 2)
		c.Caption(t.aim, box, aimStyle)
		box = bars
	}
	for i := range t.goals {
		bar := box.Row(i, parts, 0).Pad(0, 2)
		if c.Shape == gfx.Upright {
			bar = box.Column(i, parts, 4)
		}
		t.drawProgress(c, bar, &t.goals[i], &t.view.Goals[i])
	}
}

func (t *Table) drawProgress(c *gfx.Canvas, bar gfx.Rect, meter *goalMeter, goal *enemies.Progress) {
	words, style := goal.Unit, look.Heading(c.Pick(19, 16, 16)).Centred()
	if !goal.AtRoundEnd {
		words = c.Format(meter.format, goal.Have, goal.Need)
		if c.TextWidth(words, style) > 1.1*bar.W*c.TextScale {
			words = c.Format("%n/%n", goal.Have, goal.Need)
		}
	}
	hue := look.LeafHue
	if goal.Failed {
		hue, style = look.StoneHue, style.In(look.Rose)
	}
	meter.Draw(c, bar, hue)
	c.Text(words, bar.Pad(4, 0), style)
	if goal.Met || goal.Failed {
		art.Stamp(c, bar.At(1, 0.2).Square(c.Pick(22, 16, 16)).Move(-5, 0), goal.Met, false)
	}
}

func (t *Table) drawReward(c *gfx.Canvas) {
	box := t.at.reward
	if box.Empty() {
		return
	}
	c.Push()
	if t.view.GoalFailed {
		c.Fade(0.4)
	}
	if c.Shape == gfx.Wide {
		art.Reward{Foe: t.Foe, Brief: true}.Draw(c, box)
	} else {
		art.Weapon(c, box.CutLeft(box.H, 5).Inset(1), &t.Foe.Reward, 1)
		if box.W > 170 {
			art.Coins(c, box.CutRight(56, 2), c.Format("+%d", t.Foe.Coins), look.Heading(16).In(look.Gold).Flush())
		}
		c.Text(t.Foe.Reward.Name, box, look.Strong(16).In(look.Gold))
	}
	c.Pop()
}
