package arenascreen

import (
	"trifuse/entities"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/ui"
)

// frames is where the parts round the board go. Those with no room are empty.
type frames struct {
	screen gfx.Screen
	thumbs bool // Room is kept for the touch controls.

	clock, heading, status gfx.Rect
	cards                  [entities.MaxPlayers]gfx.Rect
	goal                   gfx.Rect
	legends                [2]gfx.Rect
	powers                 gfx.Rect // A lone player's, if the cards are too small to show them.

	// These are kept free for whoever steers.
	pause, prompts, stick, buttons gfx.Rect
}

// layOut places everything, with or without room for two thumbs.
func (f *field) layOut(screen gfx.Screen, thumbs bool) {
	f.frames = frames{screen: screen, thumbs: thumbs}
	switch screen.Shape {
	case gfx.Wide:
		f.layOutWide(screen.Safe.Pad(0, -8))
	case gfx.Compact:
		f.layOutCompact(screen.Safe)
	case gfx.Upright:
		f.layOutUpright(screen.Safe)
	}
}

// placeBoard shows the whole board, unless that makes it too small to play on
// and there is one player to follow. It returns the room taken.
func (f *field) placeBoard(room gfx.Rect) gfx.Rect {
	screen := f.screen
	fence := screen.Pick(12, 6, 6)
	f.fit(screen, room, fence)
	if player, ok := f.followed(); ok && f.cell < screen.Pick(26, 17, 17) {
		f.place(screen, room.Inset(fence), fence, screen.Pick(44, 28, 28))
		f.centreOn(f.view.PlayerPos(player))
	}
	return f.window.Inset(-fence)
}

// panels returns the frames of the cards, and of the goal if it has a place.
func (f *field) panels(withGoal bool) []*gfx.Rect {
	var panels []*gfx.Rect
	for player := range f.view.Players() {
		panels = append(panels, &f.cards[player])
	}
	if withGoal && f.hasGoal() && len(panels) < entities.MaxPlayers {
		panels = append(panels, &f.goal)
	}
	return panels
}

func (f *field) layOutWide(room gfx.Rect) {
	const side, gap, cardHeight = 236, 12, 162
	header := room.CutTop(60, 6)
	f.clock = header.Middle(164, 60)
	f.heading, f.status = gfx.Box(f.clock.X-160, header.Y+7, 160, 46), gfx.Box(f.clock.Right(), header.Y+7, 160, 46)
	f.pause = header.CutRight(54, 0).Middle(54, 54)
	f.prompts = gfx.Box(header.X+6, header.Y+16, f.heading.X-header.X-12, 28)

	taken := f.placeBoard(room.Pad(side+gap, 0))
	width := max(taken.W, 700) + 2*(side+gap)
	room = room.Middle(width, max(taken.H, 630))
	columns := [2]gfx.Rect{room.CutLeft(side, 0), room.CutRight(side, 0)}
	if f.thumbs {
		f.stick, f.buttons = columns[0].CutBottom(250, gap), columns[1].CutBottom(250, gap)
	}
	panels := f.panels(true)
	if len(panels) > 4 || f.thumbs {
		stackInTurn(panels, &columns, cardHeight, 8)
		return
	}
	// Up to four take the corners, as their bugs do in a first round.
	for i, panel := range panels {
		switch {
		case i == 0:
			*panel = columns[0].CutTop(cardHeight, gap)
		case i == 2 || len(panels) == 2:
			*panel = columns[1].CutTop(cardHeight, gap)
		case i == 1:
			*panel = columns[1].CutBottom(cardHeight, gap)
		default:
			*panel = columns[0].CutBottom(cardHeight, gap)
		}
	}
	f.legends = columns
}

// stackInTurn deals panels to the tops of two columns, and cuts off what they take.
func stackInTurn(panels []*gfx.Rect, columns *[2]gfx.Rect, tallest, gap float32) {
	rows := float32((len(panels) + 1) / 2)
	height := min(tallest, (columns[0].H+gap)/rows-gap)
	for i, panel := range panels {
		*panel = columns[i%2].CutTop(height, gap)
	}
}

func (f *field) layOutCompact(room gfx.Rect) {
	const side, gap = 112, 6
	taken := f.placeBoard(room.Pad(side+gap, -2))
	width := min((room.W-taken.W)/2-gap, 220)
	columns := [2]gfx.Rect{room.CutLeft(width, 0), room.CutRight(width, 0)}
	f.clock = columns[0].CutTop(ui.Target, 4)
	header := columns[1].CutTop(ui.Target, 4)
	f.pause = header.CutRight(ui.Target, 4)
	f.heading, f.status = header.Row(0, 2, 0), header.Row(1, 2, 0)

	tallest := float32(withPowers)
	if f.thumbs {
		f.stick, f.buttons = columns[0].CutBottom(140, 2), columns[1].CutBottom(140, 2)
		tallest = 52
	} else if f.humans != 0 {
		f.prompts = columns[0].CutBottom(84, 4)
		columns[1].CutBottom(84, 4)
	}
	if f.humans.Len() == 1 && (f.thumbs || f.view.Players() > 4) {
		f.powers = columns[1].CutBottom(28, 4)
		columns[0].CutBottom(28, 4)
	}
	stackInTurn(f.panels(false), &columns, tallest, 4)
}

func (f *field) layOutUpright(room gfx.Rect) {
	const gap, leastBelow = 6, 170
	header := room.CutTop(48, gap)
	f.clock = header.Middle(128, 48)
	f.pause = header.CutRight(48, 0)
	words := gfx.Box(header.X+2, header.Y+2, f.clock.X-header.X-8, 44)
	f.heading, f.status = words.Row(0, 2, 0), words.Row(1, 2, 0)

	panels := f.panels(true)
	across, height := 2, float32(56)
	if len(panels) > 4 {
		across = 4
	}
	if room.H < 680 {
		height = 40
	}
	down := (len(panels) + across - 1) / across
	strip := room.CutTop(float32(down)*(height+gap)-gap, gap+2)
	for i, panel := range panels {
		*panel = strip.Cell(i, across, down, gap)
	}
	if !f.goal.Empty() {
		f.goal.W = strip.Right() - f.goal.X
	}

	tallest := room.H
	if f.humans != 0 {
		tallest -= leastBelow
	}
	taken := f.placeBoard(gfx.Box(room.X, room.Y, room.W, tallest))
	f.placeBoard(room.CutTop(taken.H+1, gap+4))
	if f.humans.Len() == 1 {
		f.powers = room.CutTop(min(room.H/5.5, 42), gap).Middle(300, 42)
	}
	if f.thumbs {
		room = room.CutBottom(min(room.H, 230), 0)
		f.stick, f.buttons = room.Column(0, 2, 16), room.Column(1, 2, 16)
		return
	}
	if f.humans != 0 {
		f.prompts = room.CutBottom(28, gap)
	}
	f.legends = [2]gfx.Rect{room.Column(0, 2, gap), room.Column(1, 2, gap)}
}
