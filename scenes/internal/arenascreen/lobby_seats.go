package arenascreen

import (
	"slices"

	"trifuse/game"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/ui"
)

var botPilots = []game.Pilot{game.EasyBot, game.NormalBot, game.HardBot}

// seatCard is a seat as the lobby shows it. The first empty one adds a bot.
type seatCard struct {
	card, team *ui.Control
	box        gfx.Rect // Of both.
	pilot      string
	controller input.Controller
	joined     bool
	hopped     fx.Moment
}

func (l *lobby) makeSeats() {
	for i := range l.seats {
		l.seats[i].card = &ui.Control{
			OnPress: func() { l.pressSeat(i) },
			Paint:   func(c *gfx.Canvas, box gfx.Rect, state ui.State) { l.paintSeat(c, box.Move(0, 3*state.Sunk), i) },
		}
		l.seats[i].team = &ui.Control{
			Label: game.PlayerName(i) + "'s team",
			OnPress: func() {
				l.setup.Seats[i].Team = ui.Cycle(l.setup.Seats[i].Team, 1, len(teams))
				l.stage.Announce(game.PlayerName(i) + ": " + teams[l.setup.Seats[i].Team].name)
				l.changed()
			},
			Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
				team := teams[l.setup.Seats[i].Team]
				c.Text(team.name, look.Button(c, box, look.Violet, state.Sunk).Pad(6, 2), look.Heading(c.Pick(18, 16, 16)).In(team.color).Centred())
			},
		}
	}
}

func (l *lobby) reviewSeats() {
	for i := range l.seats {
		s, count := &l.seats[i], len(l.setup.Seats)
		s.card.Hidden, s.team.Hidden = i > count, i >= count
		if s.card.Label = "Add a bot"; i >= count {
			continue
		}
		seat := l.setup.Seats[i]
		s.card.Label = game.PlayerName(i) + "'s seat"
		switch s.controller, s.joined = controllerOf(seat); {
		case i >= len(l.playing.Seats):
			s.pilot = "No room"
		case s.joined:
			s.pilot = deviceName(l.stage.Input, s.controller)
		case isHuman(seat):
			s.pilot = "You"
		default:
			s.pilot = pilotNames[seat.Pilot]
		}
	}
}

// placeSeats fills a box with rows of seats. Rows that it lacks are not shown.
func (l *lobby) placeSeats(room gfx.Rect, across int, gap, teamHeight float32) {
	rows := min(len(l.setup.Seats), len(l.seats)-1)/across + 1
	for i := range l.seats {
		s := &l.seats[i]
		if s.box = (gfx.Rect{}); i < rows*across {
			s.box = room.Cell(i, across, rows, gap)
		}
		if s.card.Box = s.box; !s.team.Hidden {
			s.team.Box = s.card.Box.CutBottom(teamHeight, 4)
		}
	}
}

func (l *lobby) pressSeat(i int) {
	if i == len(l.setup.Seats) {
		l.seat(i, game.NormalBot, "")
		return
	}
	open := slices.IndexFunc(l.setup.Seats, isOpen)
	choices := []menus.Choice{{
		Label: "Player", Icon: "person", Tip: "Steered by touch, or by any keys or gamepad that nobody else has joined with.",
		Disabled: open != nobody && open != i, Do: func() { l.seat(i, game.Human, "") },
	}}
	if choices[0].Disabled {
		choices[0].Tip = "Further players join by pressing their bomb button in the lobby."
	}
	for _, pilot := range botPilots {
		choices = append(choices, menus.Choice{Label: pilotNames[pilot], Icon: "robot-antennas", Do: func() { l.seat(i, pilot, "") }})
	}
	choices[slices.Index(botPilots, l.setup.Seats[i].Pilot)+1].Tone = look.Blue
	choices = append(choices, menus.Choice{Label: "Nobody", Icon: "cancel", Disabled: len(l.setup.Seats) == 1, Do: func() {
		l.setup.Seats = slices.Delete(l.setup.Seats, i, i+1)
		l.changed()
	}})
	menus.Show(l.stage, menus.Dialog{Name: "seat", Title: "Who plays " + game.PlayerName(i) + "?", Choices: choices, Cancel: "Cancel"})
}

func (l *lobby) paintSeat(c *gfx.Canvas, box gfx.Rect, i int) {
	if i == len(l.setup.Seats) {
		drawNewSeat(c, box)
		return
	}
	s, seat, effects := &l.seats[i], l.setup.Seats[i], l.stage.FX
	drawPlaque(c, box, playerColors[i])
	inside := box.Inset(4)
	words := inside.CutBottom(c.Pick(56, 34, 28), 0).Pad(3, 2)
	drawCardHead(c, inside, playerHue(i))

	bug := inside.Inset(2).Fit(1, 1)
	c.Push()
	c.Move(0, -bug.H*0.16*fx.Hump(effects.Travel(s.hopped, 16)))
	c.Turn(bug.Centre(), 3*effects.Wave(120, float32(i)/3))
	drawBug(c, bug, i)
	drawTeamBadge(c, bug, seat.Team)
	c.Pop()
	for star := range slices.Index(botPilots, seat.Pilot) + 1 {
		side := c.Pick(22, 14, 14)
		c.Sprite(sprite.Star, gfx.Box(inside.X+3, inside.Bottom()-side*float32(star+1)-2, side, side))
	}

	if c.Shape == gfx.Wide {
		c.Text(game.PlayerName(i), words.CutTop(28, 0), look.Heading(24).Centred())
	}
	pilot, style := s.pilot, look.Strong(16).In(look.Lilac).Centred()
	switch {
	case s.joined && !l.stage.Input.Connected(s.controller):
		pilot, style = "Unplugged", style.In(look.Rose)
	case isHuman(seat):
		style = style.In(look.Gold)
	}
	c.Caption(pilot, words, style)
	if i >= len(l.playing.Seats) {
		c.Round(box, 16, look.Ink.Alpha(0.5))
	}
}

func drawNewSeat(c *gfx.Canvas, box gfx.Rect) {
	c.Round(box, 16, look.Ink.Alpha(0.7))
	c.Dashes(box.Inset(2), 14, 2.5, 12, 0, look.Mint)
	plus := box.At(0.5, 0.4).Square(c.Pick(52, 34, 34))
	c.Round(plus.Middle(plus.W, plus.H/4), 4, look.Mint)
	c.Round(plus.Middle(plus.W/4, plus.H), 4, look.Mint)
	c.Text("Add a bot", box.At(0.5, 0.74).Box(box.W-10, 26), look.Heading(c.Pick(22, 16, 16)).Centred())
}

func drawEmptySeat(c *gfx.Canvas, box gfx.Rect, player int) {
	if box.Empty() {
		return
	}
	c.Round(box, 16, look.Ink.Alpha(0.55))
	c.Dashes(box.Inset(2), 14, 2, 12, 0, look.PanelEdge)
	c.Tinted(sprite.BugRim1+sprite.ID(player), box.At(0.5, 0.4).Square(box.W*0.7), look.PanelEdge.Alpha(0.5))
	c.Text("Free", box.At(0.5, 0.74).Box(box.W-10, 26), look.Label(c.Pick(20, 16, 16)).Centred())
}

// drawKeySets shows how to join with each key set and a pad, and lights the keys that are held.
func (l *lobby) drawKeySets(c *gfx.Canvas) {
	const count = input.KeySets + 1
	across, down := count, 1
	if c.Shape == gfx.Upright {
		across, down = 3, 2
	}
	for i := range input.Controller(count) {
		box, seat := l.keySets.Cell(int(i), across, down, 6), l.joined[i]
		c.Round(box, 12, look.Ink.Alpha(0.85))
		inside := box.Pad(6, 4)
		words := inside.CutBottom(20, 1)
		if i.IsPad() {
			l.drawPadHint(c, inside, words)
			continue
		}
		if seat == nobody {
			l.drawKeys(c, inside, i, look.Gold)
			drawKeyHint(c, words, keyName(l.stage.Input, i, input.MoveBomb), "to join")
			continue
		}
		c.Outline(box, 12, 2, playerColors[seat])
		l.drawKeys(c, inside, i, playerColors[seat])
		if l.trial && l.trying == i {
			drawKeyHint(c, words, l.stage.Input.Bindings[input.Back].Keys[0].String(), "for menu")
			continue
		}
		c.Text(game.PlayerName(seat), words, look.Heading(17).In(playerColors[seat]).Centred())
	}
}

// keyPlaces lays a key set out as WASD lies, in a grid three keys wide.
var keyPlaces = [...]int{
	input.MoveBomb: 0, input.MoveUp: 1, input.MoveAction: 2, input.MoveLeft: 3, input.MoveDown: 4, input.MoveRight: 5,
}

func (l *lobby) drawKeys(c *gfx.Canvas, box gfx.Rect, set input.Controller, light gfx.Color) {
	held, _ := l.stage.Input.Moves(set)
	box = box.Middle(box.H*2, box.H)
	for move, place := range keyPlaces {
		key, name := box.Cell(place, 3, 2, 1), keyName(l.stage.Input, set, input.Move(move))
		if look.KeyCapWidth(c.Screen, key.H, name) > key.W+12 {
			name = "·" // A long name will not go on so small a key.
		}
		look.KeyCap(c, key, name, false)
		if held.Has(input.Move(move)) {
			c.Halo(key, 5, 8, light)
			c.Round(key, 5, light.Alpha(0.45))
		} else {
			c.Round(key, 5, look.PanelEdge.Alpha(0.5))
		}
	}
}

func (l *lobby) drawPadHint(c *gfx.Canvas, picture, words gfx.Rect) {
	hue := look.StoneHue
	for pad := input.FirstPad; pad < input.Controllers; pad++ {
		if held, _ := l.stage.Input.Moves(pad); held != 0 {
			hue = look.GoldHue
		}
	}
	picture = picture.Middle(96, picture.H)
	look.Emblem(c, picture.CutLeft(56, 6), "gamepad", hue)
	look.KeyCap(c, picture.Middle(34, 28), keyName(l.stage.Input, input.FirstPad, input.MoveBomb), true)
	c.Text("to join", words, look.Body(16).In(look.Lilac).Centred())
}

func drawKeyHint(c *gfx.Canvas, box gfx.Rect, key, words string) {
	stressed, plain := look.Strong(16).In(look.Gold), look.Body(16).In(look.Lilac)
	width := c.TextWidth(key, stressed)
	box = box.Middle(width+6+c.TextWidth(words, plain), box.H)
	c.Text(key, box.CutLeft(min(width, box.W-44), 5), stressed)
	c.Text(words, box, plain)
}
