package arenascreen

import (
	"trifuse/entities"
	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// bugSpan is how many cells a bug's picture is wide, horns and legs included.
const bugSpan = 1.35

// smallestBug keeps players visible on a huge map that is shown whole.
const smallestBug = 18

const (
	grass     gfx.Color = 0x62B84EFF
	timber    gfx.Color = 0xC98A45FF
	timberEnd gfx.Color = 0x8A5226FF
	fireGlow  gfx.Color = 0xFFE14AFF
	brickDust gfx.Color = 0xD9783AFF
)

var playerColors = [entities.MaxPlayers]gfx.Color{
	0xFF4D55FF, 0x3F9BFFFF, 0x2FE0A4FF, 0xFFD43CFF, 0xC58AFFFF, 0xFF9440FF, 0xFF9CD0FF, 0xF2F2F8FF,
}

// teams are told apart by letter, as well as by colour. Team 0 is no team.
var teams = [game.MaxTeams + 1]struct {
	name, letter string
	color        gfx.Color
}{
	{"No team", "", look.Lilac},
	{"Team A", "A", look.Gold},
	{"Team B", "B", look.Sky},
	{"Team C", "C", look.Mint},
	{"Team D", "D", look.Rose},
}

var pilotNames = map[game.Pilot]string{game.EasyBot: "Easy bot", game.NormalBot: "Normal bot", game.HardBot: "Hard bot"}

// A piece is something found on the board, as a legend explains it.
type piece struct {
	sprite       sprite.ID
	name, effect string
}

var items = [...]piece{
	entities.BombBonus:   {sprite.ItemBomb, "Bomb", "One more bomb"},
	entities.RadiusBonus: {sprite.ItemRadius, "Radius", "Longer blast"},
	entities.SpeedBonus:  {sprite.ItemSpeed, "Speed", "Walk faster"},
	entities.KickBonus:   {sprite.ItemKick, "Kick", "Slide bombs"},
	entities.SuperBonus:  {sprite.ItemSuper, "Super", "Pierces bricks"},
	entities.RemoteBonus: {sprite.ItemRemote, "Remote", "Detonate at will"},
	entities.ShieldBonus: {sprite.ItemShield, "Shield", "Absorbs one hit"},
	entities.SkullBonus:  {sprite.ItemSkull, "Skull", "Contagious curse"},
}

// itemOrder lists the items as the screens do, the commonest first.
var itemOrder = []entities.Bonus{
	entities.BombBonus, entities.RadiusBonus, entities.SpeedBonus, entities.KickBonus,
	entities.SuperBonus, entities.RemoteBonus, entities.ShieldBonus, entities.SkullBonus,
}

var (
	randomBug = piece{sprite.BugRandom, "Wanderer", "Gets in the way"}
	blockBug  = piece{sprite.BugBlock, "Builder", "Leaves blocks"}
)

var curseNames = [...]string{
	entities.SlowCurse:        "Slow",
	entities.FastCurse:        "Too fast",
	entities.ReversedCurse:    "Reversed",
	entities.NoBombsCurse:     "No bombs",
	entities.ForcedDropsCurse: "Leaking bombs",
	entities.ShortBlastCurse:  "Short blast",
}

// bombSprites are by the number that a bomb shows.
var bombSprites = [...]sprite.ID{sprite.Bomb, sprite.Bomb1, sprite.Bomb2, sprite.Bomb3}

func playerHue(player int) look.Hue {
	color := playerColors[player]
	return look.Hue{Light: color.Mix(gfx.White, 0.6), Middle: color, Dark: color.Mix(look.PanelFoot, 0.5)}
}

// drawBug draws a player's bug in a square box.
func drawBug(c *gfx.Canvas, box gfx.Rect, player int) {
	drawPosedBug(c, box, player, playerColors[player], entities.Nowhere)
}

// drawPosedBug is drawBug with a shell of any colour and its head turned.
func drawPosedBug(c *gfx.Canvas, box gfx.Rect, player int, shell gfx.Color, facing entities.Direction) {
	const smallestNumbered = 24
	dx, dy := facing.Delta()
	c.Sprite(sprite.BugRim1+sprite.ID(player), box)
	c.Tinted(sprite.BugPlayer, box, shell)
	c.Tinted(sprite.BugHorns1+sprite.ID(player), box, shell)
	c.Sprite(sprite.BugFace, box.Move(float32(dx)*box.W/30, float32(min(dy, 0))*box.W/40))
	if box.W >= smallestNumbered {
		size := float32(int(box.W * 0.27))
		c.Text(c.Format("%d", player+1), box.At(0.5, 0.375).Box(box.W, size), look.Heading(size).Centred())
	}
}

// drawTeamBadge pins a team's letter on the corner of a bug's box.
func drawTeamBadge(c *gfx.Canvas, bug gfx.Rect, team int) {
	if team == 0 {
		return
	}
	size := float32(int(max(bug.W*0.24, 9)))
	badge := bug.At(0.84, 0.8).Square(size * 1.2)
	c.Round(badge.Inset(-size/8), size*0.45, look.Ink)
	c.Round(badge, size*0.33, teams[team].color)
	c.Text(teams[team].letter, badge.Centre().Box(2*size, size), look.Label(size).In(look.Ink).Centred())
}

// drawCrowns draws a crown for each win and a hollow for each still needed,
// from the left of a strip. The newest crown is drawn at the given scale.
func drawCrowns(c *gfx.Canvas, strip gfx.Rect, wins, target int, newest float32) {
	side := min(strip.H, strip.W/float32(max(target, 1)))
	for i := range target {
		box := strip.CutLeft(side, 0).Fit(1, 1)
		if i >= wins || i == wins-1 && newest < 1 {
			c.Disc(box.Centre(), side*0.3, look.PanelEdge)
			c.Disc(box.Centre(), side*0.24, look.Ink)
		}
		if i >= wins {
			continue
		}
		c.Push()
		if i == wins-1 {
			c.Stretch(box.Centre(), newest, newest)
		}
		c.Sprite(sprite.Crown, box)
		c.Pop()
	}
}

// drawFence draws the wooden frame round a board.
func drawFence(c *gfx.Canvas, board gfx.Rect, width float32) {
	outer := board.Inset(-width)
	c.Round(outer.Move(0, width/2), 1.4*width, look.Ink.Alpha(0.5))
	c.Round(outer, 1.4*width, look.Ink)
	c.Shade(outer.Inset(width*0.28), 1.1*width, timber, timberEnd)
	c.Round(board.Inset(-width*0.24), width*0.5, look.Ink)
}

// bearings are the directions in degrees clockwise from the right.
var bearings = [...]float32{entities.Up: 270, entities.Down: 90, entities.Left: 180, entities.Right: 0}

// drawFlame draws the fire in one cell, at a share of its full thickness.
func drawFlame(c *gfx.Canvas, box gfx.Rect, fire entities.Fire, thickness float32) {
	across := fire.Links.Has(entities.Left) || fire.Links.Has(entities.Right)
	upright := fire.Links.Has(entities.Up) || fire.Links.Has(entities.Down)
	switch tip := fire.Tip(); {
	case tip != entities.Nowhere:
		drawRay(c, sprite.FireTip, box, box, tip, thickness)
	case !fire.Centre && across && !upright:
		drawRay(c, sprite.FireArm, box, box, entities.Right, thickness)
	case !fire.Centre && upright && !across:
		drawRay(c, sprite.FireArm, box, box, entities.Down, thickness)
	default:
		half := gfx.Box(box.Centre().X, box.Y, box.W/2, box.H)
		for d := entities.Up; d <= entities.Right; d++ {
			if fire.Links.Has(d) {
				drawRay(c, sprite.FireArm, box, half, d, thickness)
			}
		}
		c.Push()
		c.Stretch(box.Centre(), thickness, thickness)
		c.Sprite(sprite.FireCentre, box)
		c.Pop()
	}
}

// drawRay draws a piece of fire that points right in part of a cell, turned to a direction.
func drawRay(c *gfx.Canvas, id sprite.ID, cell, part gfx.Rect, d entities.Direction, thickness float32) {
	c.Push()
	c.Turn(cell.Centre(), bearings[d])
	c.Stretch(cell.Centre(), 1, thickness)
	c.Sprite(id, part)
	c.Pop()
}

// drawExit draws the way out of a campaign arena. The pulse runs from -1 to 1.
func drawExit(c *gfx.Canvas, box gfx.Rect, pulse float32) {
	c.Glow(box.Inset(-box.W*0.5), look.Gold.Alpha(0.75+0.25*pulse))
	look.Portrait(c, box.Inset(box.W*0.04), "exit-door", look.GoldHue)
}
