package arenascreen

import (
	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// A card shows more as it gets taller.
const (
	withPowers   = 80
	withPortrait = 130
)

// hurrySeconds is when the clock turns red.
const hurrySeconds = 10

// secondsLeft returns the clock's reading, if it runs down.
func (f *field) secondsLeft() (seconds int, timed bool) {
	ticks, timed := f.view.TicksLeft()
	return (ticks + ticksPerSecond - 1) / ticksPerSecond, timed
}

func (f *field) statusText(t *gfx.Typesetter) string {
	switch goal := f.view.Goal(); {
	case goal == arena.Escape:
		return "Escape"
	case goal == arena.Survive:
		return "Survive"
	case f.hasGoal():
		return t.Format("%d left", f.foesLeft())
	case f.score.BestOf > 0:
		return t.Format("First to %d", f.score.Target())
	default:
		return t.Format("%d alive", f.view.Alive().Len())
	}
}

func (f *field) drawHeader(c *gfx.Canvas) {
	if c.Shape == gfx.Wide {
		drawPlaque(c, gfx.Box(f.heading.X, f.heading.Y, f.status.Right()-f.heading.X, f.heading.H), look.PanelEdge)
		c.Caption(f.title, f.heading.Pad(10, 4), look.Heading(23).Centred())
		c.Text(f.statusText(c.Typesetter), f.status.Pad(10, 4), look.Heading(23).Centred())
	} else {
		c.Text(f.shortTitle(c), f.heading, look.Heading(18))
		c.Text(f.statusText(c.Typesetter), f.status, look.Heading(16).In(look.Lilac))
	}
	f.drawClock(c)
}

// shortTitle is the title, unless a phone has no room for it.
func (f *field) shortTitle(c *gfx.Canvas) string {
	if c.TextWidth(f.title, look.Heading(12))/c.TextScale > f.heading.W {
		return "Arena"
	}
	return f.title
}

func drawPlaque(c *gfx.Canvas, box gfx.Rect, edge gfx.Color) {
	radius := min(box.H*0.32, 16)
	c.Round(box.Inset(-1).Move(0, 3), radius+1, look.Ink.Alpha(0.5))
	c.Round(box.Inset(-1), radius+1, look.Ink)
	c.Shade(box.Inset(2), radius-2, look.PanelTop, look.PanelFoot)
	c.Outline(box.Inset(2), radius-2, 2, edge)
}

// drawClock counts down to sudden death or to the hero's limit, and otherwise up.
func (f *field) drawClock(c *gfx.Canvas) {
	seconds, timed := f.secondsLeft()
	outcome := f.view.Outcome()
	icon, hue, color := "stopwatch", look.GoldHue, look.Cream
	switch {
	case !timed && outcome.State != arena.Playing:
		seconds = outcome.Ticks / ticksPerSecond
	case !timed:
		seconds = f.view.Tick() / ticksPerSecond
	case seconds == 0 && f.view.Goal() == arena.Battle:
		icon, hue, color = "death-skull", look.RoseHue, look.Rose
	case seconds <= hurrySeconds && f.view.Goal() == arena.Survive:
		hue, color = look.LeafHue, look.Mint
	case seconds <= hurrySeconds:
		hue, color = look.RoseHue, look.Rose
	}
	c.Push()
	if ticks, _ := f.view.TicksLeft(); timed && ticks > 0 && seconds <= 5 && outcome.State == arena.Playing && !f.effects.Calm {
		size := 1 + 0.15*fx.Hump(fx.Clamp(float32(seconds*ticksPerSecond-ticks)/10))
		c.Stretch(f.clock.Centre(), size, size)
	}
	drawPlaque(c, f.clock, hue.Middle)
	row := f.clock.Pad(8, 4).Middle(f.clock.H*2.3, f.clock.H)
	look.Emblem(c, row.CutLeft(f.clock.H*0.56, 4), icon, hue)
	c.Text(c.Clock(seconds), row, look.Heading(c.Pick(44, 30, 34)).In(color).Centred())
	c.Pop()
}

// drawCard draws a player's card, with as much as its box has room for.
func (f *field) drawCard(c *gfx.Canvas, box gfx.Rect, player int) {
	bug := f.view.Player(player)
	c.Push()
	if bump := 1 + 0.06*fx.Hump(f.effects.Travel(f.gained[player], 12)); bump > 1 {
		c.Stretch(box.Centre(), bump, bump)
	}
	drawPlaque(c, box, playerColors[player])
	if box.H >= withPortrait {
		f.drawTallCard(c, box.Inset(4), &bug)
	} else {
		f.drawShortCard(c, box.Pad(min(6, box.W/24), 4), &bug)
	}
	if !bug.Alive {
		c.Round(box, min(box.H*0.32, 16), look.Ink.Alpha(0.5))
	}
	c.Pop()
}

func (f *field) drawTallCard(c *gfx.Canvas, box gfx.Rect, bug *entities.BomberBug) {
	head := box.CutTop(box.H/2, 4)
	drawCardHead(c, head, playerHue(bug.Player))
	f.drawFace(c, head.CutLeft(head.H+12, 4).Fit(1, 1), bug)
	words := head.Pad(0, 6)
	words.CutRight(6, 0)
	c.Text(game.PlayerName(bug.Player), words.CutTop(words.H*0.58, 0), look.Heading(27))
	note, style := f.roles[bug.Player].pilot, look.Strong(17).Outlined(look.Ink.Alpha(0.5))
	if bug.Alive && bug.Curse != entities.NoCurse {
		note, style = curseNames[bug.Curse], look.Strong(17).In(look.Gold).Outlined(look.Ink)
	}
	c.Text(note, words, style)

	box = box.Pad(9, 2)
	f.drawPowers(c, box.Row(0, 2, 3), bug.Player, false)
	foot := box.Row(1, 2, 3)
	for _, id := range extras(bug) {
		if id != sprite.None {
			c.Sprite(id, foot.CutRight(min(foot.H, 27), 0).Fit(1, 1))
		}
	}
	f.drawWins(c, foot, bug)
}

// drawCardHead draws the coloured head of a card.
func drawCardHead(c *gfx.Canvas, head gfx.Rect, hue look.Hue) {
	foot := hue.Dark.Mix(look.PanelFoot, 0.3)
	c.Fill(gfx.Box(head.X, head.Bottom()-12, head.W, 12), foot)
	c.Shade(head, 12, hue.Dark.Mix(hue.Middle, 0.15), foot)
	c.Rays(head, 12, gfx.White.Alpha(0.07))
}

func (f *field) drawShortCard(c *gfx.Canvas, box gfx.Rect, bug *entities.BomberBug) {
	if box.H >= withPowers-8 {
		f.drawPowers(c, box.CutBottom(26, 0), bug.Player, true)
	}
	f.drawFace(c, box.CutLeft(min(box.H, box.W*0.4), 2).Fit(1, 1), bug)
	name := game.PlayerName(bug.Player)
	if f.humans == entities.OnlyPlayer(bug.Player) {
		name = "You"
	}
	switch {
	case f.score.BestOf == 0:
		c.Text(name, box, look.Heading(18))
	case box.H < 32 || box.W < 44:
		f.drawWins(c, box, bug)
	default:
		c.Text(name, box.Row(0, 2, 0), look.Heading(min(18, float32(int(box.H/2)))))
		f.drawWins(c, box.Row(1, 2, 0), bug)
	}
}

func (f *field) drawFace(c *gfx.Canvas, box gfx.Rect, bug *entities.BomberBug) {
	drawBug(c, box, bug.Player)
	drawTeamBadge(c, box, f.roles[bug.Player].team)
	if !bug.Alive {
		look.Emblem(c, box.Inset(box.W/6), "crossed-bones", look.StoneHue)
	}
}

// drawWins draws a player's crowns or, outside a match, the items collected.
func (f *field) drawWins(c *gfx.Canvas, strip gfx.Rect, bug *entities.BomberBug) {
	if f.score.BestOf > 0 {
		drawCrowns(c, strip, f.score.Wins[bug.Player], f.score.Target(), 1)
		return
	}
	c.Text(c.Format("Items: %d", bug.Collected), strip, look.Label(17))
}

// extras returns the pictures of a bug's special powers, with gaps for those it lacks.
func extras(bug *entities.BomberBug) [4]sprite.ID {
	ids := [...]sprite.ID{sprite.ItemShield, sprite.ItemRemote, sprite.ItemSuper, sprite.ItemKick}
	for i, has := range [...]bool{bug.Shield, bug.Remote, bug.Super, bug.Kick} {
		if !has {
			ids[i] = sprite.None
		}
	}
	return ids
}

// drawPowers draws a player's bombs, radius and speed across a strip, and
// after them the special powers, if asked and as far as there is room.
func (f *field) drawPowers(c *gfx.Canvas, strip gfx.Rect, player int, withExtras bool) {
	const narrowest = 30
	bug, tuning := f.view.Player(player), f.view.Tuning()
	figures, count := [...]int{bug.Bombs, bug.Radius, 0}, 2
	if tuning.SpeedGain > 0 {
		figures[2], count = 1+(bug.Speed-tuning.StartSpeed)/tuning.SpeedGain, 3
	}
	for _, id := range extras(&bug) {
		if side := strip.H * 0.9; withExtras && id != sprite.None && strip.W-side >= float32(count)*max(narrowest, 1.6*strip.H) {
			c.Sprite(id, strip.CutRight(side, 0).Fit(1, 1))
		}
	}
	for i, figure := range figures[:count] {
		box := strip.Column(i, count, 0)
		side := min(box.H, box.W*0.5)
		c.Sprite(items[itemOrder[i]].sprite, box.CutLeft(side, side/8).Fit(1, 1))
		c.Text(c.Format("%d", figure), box, look.Heading(float32(int(max(side*0.76, 14)))))
	}
}

// drawGoal draws the card that says how a solo or campaign round is won.
func (f *field) drawGoal(c *gfx.Canvas) {
	box := f.goal
	if box.Empty() {
		return
	}
	drawPlaque(c, box, look.Mint)
	if box.H < withPortrait {
		box = box.Pad(7, 6)
		if box.W > 3*box.H {
			f.drawGoalSign(c, box.CutLeft(box.H, 6))
		}
		c.Caption(f.mission(), box, look.Heading(16).In(look.Mint))
		return
	}
	box = box.Inset(4)
	head := box.CutTop(box.H/2, 2)
	drawCardHead(c, head, look.LeafHue)
	f.drawGoalSign(c, head.CutLeft(head.H+12, 4).Fit(1, 1).Inset(8))
	c.Text(f.statusText(c.Typesetter), head.Pad(4, 8), look.Heading(30))
	box = box.Pad(10, 6)
	c.Text(f.mission(), box.CutTop(box.H*0.55, 2), look.Strong(18).In(look.Mint).Centred())
	look.Bar(c, box.Middle(box.W, 18), f.goalShare(), 0, look.LeafHue)
}

func (f *field) drawGoalSign(c *gfx.Canvas, box gfx.Rect) {
	switch f.view.Goal() {
	case arena.Escape:
		drawExit(c, box, 0)
	case arena.Survive:
		look.Portrait(c, box, "hourglass", look.SkyHue)
	default:
		c.Sprite(sprite.BugRandom, box.Inset(-box.W/10))
	}
}

// goalShare is what the goal's bar shows: the time survived, the time left to
// escape in, or the foes cleared.
func (f *field) goalShare() float32 {
	left, timed := f.view.TicksLeft()
	spent := float32(f.view.Tick()) / float32(max(f.view.Tick()+left, 1))
	switch goal := f.view.Goal(); {
	case goal == arena.Survive:
		return spent
	case goal == arena.Escape && timed:
		return 1 - spent
	case goal == arena.Escape:
		return 1
	default:
		return 1 - float32(f.foesLeft())/float32(max(f.foes(), 1))
	}
}

// drawLegends explains the items and enemies, as many as there is room for.
func (f *field) drawLegends(c *gfx.Canvas) {
	const padding = 8
	pieces, least, tallest := f.legend, c.Pick(50, 44, 44), c.Pick(67, 54, 54)
	for i, box := range f.legends {
		count := min((len(pieces)+1-i)/(2-i), int((box.H-2*padding)/least))
		if count <= 0 {
			continue
		}
		box.H = min(box.H, float32(count)*tallest+2*padding)
		c.Round(box, 16, look.Ink.Alpha(0.85))
		for row, p := range pieces[:count] {
			drawPiece(c, box.Pad(c.Pick(14, 8, 8), padding).Row(row, count, 0), p)
		}
		pieces = pieces[count:]
	}
}

func drawPiece(c *gfx.Canvas, row gfx.Rect, p piece) {
	row = row.Middle(row.W, c.Pick(46, 40, 40))
	c.Sprite(p.sprite, row.CutLeft(min(row.H, row.W/4), c.Pick(12, 6, 6)).Fit(1, 1))
	c.Text(p.name, row.Row(0, 2, 0), look.Label(c.Pick(20, 17, 17)).In(look.Cream))
	c.Text(p.effect, row.Row(1, 2, 0), look.Body(c.Pick(17, 16, 16)).In(look.Lilac))
}
