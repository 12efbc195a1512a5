package arenascreen

import (
	"slices"
	"strings"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// lobby is where people join and a game is set up.
type lobby struct {
	stage *stage.Stage
	mode  *game.Arena
	setup game.ArenaSetup

	// These follow from the set-up.
	playing game.ArenaSetup // Less any bots that sit out.
	chosen  game.ArenaMap   // Zero for generated boards.
	preview board
	problem string // Why the game cannot start.
	seats   [entities.MaxPlayers]seatCard
	joined  [input.Controllers]int // Each controller's seat, or nobody.

	// During a trial, a key set that also steers the menu only lights its keys.
	trial  bool
	trying input.Controller

	page                *ui.Page
	scroll              *ui.Scroll
	options             lobbyOptions
	start, resume, help *ui.Control

	boardPanel, rulesPanel, itemsPanel gfx.Rect
	previewBox, itemsHeading, keySets  gfx.Rect
}

func openLobby(st *stage.Stage) *lobby {
	l := newLobby(st, game.OpenArena(st.Profile))
	st.Push(l)
	return l
}

func newLobby(st *stage.Stage, mode *game.Arena) *lobby {
	l := &lobby{stage: st, mode: mode, setup: mode.Setup(), page: ui.NewPage(st, "Arena", look.Garden)}
	l.scroll = l.page.NewScroll()
	l.scroll.Paint = l.paintPanels
	l.start = ui.Button("Start", "play-button", look.Primary, l.pressStart)
	l.resume = ui.Button("Resume", "", look.Blue, func() { playRound(st, mode) })
	l.help = ui.IconButton("How to play", "help", func() {
		var holding input.Controller
		if st.Input.Device == input.Gamepad {
			holding = st.Input.LastPad
		}
		menus.ShowGuide(st, guide(st, holding))
	})
	l.makeSeats()
	l.makeOptions()
	// A lone player is not held to last time's device. One who came by gamepad
	// has joined already, so that the next press starts the game.
	if l.seating().humans() == 1 {
		seat := &l.setup.Seats[slices.IndexFunc(l.setup.Seats, isHuman)]
		if seat.Device = ""; st.Input.Device == input.Gamepad {
			seat.Device = deviceID(st.Input.LastPad)
		}
	}
	return l
}

func (l *lobby) seating() seating { return l.setup.Seats }

func (l *lobby) Info() stage.Info { return stage.Info{Name: "lobby", Music: sound.ArenaTheme} }

// changed keeps the set-up and shows it.
func (l *lobby) changed() {
	l.mode.Remember(l.setup)
	l.Layout(l.stage.Screen)
	if l.problem != "" {
		l.stage.Announce(l.problem)
	}
}

// review works out what follows from the set-up.
func (l *lobby) review() {
	room := l.setup.Rules.MaxPlayers()
	l.chosen = game.ArenaMap{}
	if i := l.mapIndex(); i > 0 {
		l.chosen = l.mode.Maps()[i-1]
		if l.chosen.Err == nil {
			room = l.chosen.Players
		}
	}
	l.playing = l.setup
	l.playing.Seats = l.seating().playing(room)
	view, err := l.mode.Preview(l.playing)
	if l.preview, l.problem = (board{view: view, effects: l.stage.FX}), ""; err != nil {
		l.problem = err.Error() + "."
		if l.chosen.Err == nil { // Otherwise it starts with a file's name.
			l.problem = gfx.Capital(l.problem)
		}
	}
	l.start.Disabled = err != nil
	if l.resume.Hidden = !unfinished(l.mode); !l.resume.Hidden {
		l.resume.Tip = "Go back to the unfinished game, at *" + strings.ToLower(roundTitle(l.mode)) + "*."
	}
	for c := range input.Controllers {
		l.joined[c] = l.seating().seatOf(c)
	}
	l.reviewSeats()
	l.reviewOptions()
}

// pressStart asks first if starting would end an unfinished game.
func (l *lobby) pressStart() {
	if !unfinished(l.mode) {
		l.begin()
		return
	}
	at := strings.ToLower(roundTitle(l.mode))
	menus.Show(l.stage, menus.Dialog{
		Title: "Start afresh?", Text: "Your unfinished game, at " + at + ", will end.", Cancel: "Cancel",
		Choices: []menus.Choice{{Label: "Start afresh", Tone: look.Primary, Do: l.begin}},
	})
}

func (l *lobby) begin() {
	l.trial = false
	l.mode.Remember(l.setup)
	if err := l.mode.Start(l.playing, l.stage.Seed()); err != nil {
		menus.Problem(l.stage, "That did not start", err)
		return
	}
	playRound(l.stage, l.mode)
}

func (l *lobby) Update() {
	for c := range input.Controllers {
		if _, pressed := l.stage.Input.Moves(c); pressed != 0 {
			l.heed(c, pressed)
		}
	}
	l.runTrial()
	l.page.Update()
}

// seat puts a pilot in a seat.
func (l *lobby) seat(i int, pilot game.Pilot, device string) {
	l.setup.Seats = l.seating().with(i, pilot, device)
	l.seats[i].hopped = l.stage.FX.Now()
	l.changed()
}

func (l *lobby) Layout(screen gfx.Screen) {
	l.review()
	room := l.page.Frame(screen)
	header := l.page.Header
	l.help.Box = header.CutRight(header.H+4, 8)
	switch screen.Shape {
	case gfx.Wide:
		room = room.Middle(room.W, 640)
		foot := room.CutBottom(84, 2)
		l.placeStart(foot.CutRight(400, 14).Middle(400, 74))
		l.keySets = foot
		l.scroll.View = room.Inset(-10)
		l.layOutWide(l.scroll.Inner().Pad(0, 1))
	case gfx.Compact:
		l.placeStart(header.CutRight(header.W*0.36, 0))
		l.scroll.View = room.Pad(-4, -4)
		l.layOutNarrow(l.scroll.Inner(), 2)
	case gfx.Upright:
		l.placeStart(room.CutBottom(58, 8))
		l.scroll.View = room.Pad(-8, -1)
		l.layOutNarrow(l.scroll.Inner(), 1)
	}
	if l.problem == "" {
		l.preview.fit(screen, l.previewBox, 6)
	}
	var scrolled []*ui.Control
	for i := range l.seats {
		scrolled = append(scrolled, l.seats[i].card, l.seats[i].team)
	}
	scrolled = slices.Concat(scrolled, l.options.ofBoard(), l.options.ofRules(), l.options.items)
	l.scroll.Hold(scrolled...)
	if screen.Shape != gfx.Wide {
		l.scroll.Height = l.keySets.Bottom() - l.scroll.View.Y + 10
	}
	l.page.Set(slices.Concat([]*ui.Control{l.start, l.resume}, scrolled, []*ui.Control{l.help})...)
}

func (l *lobby) placeStart(box gfx.Rect) {
	if !l.resume.Hidden {
		l.resume.Box = box.CutLeft(box.W*0.42, 8)
	}
	l.start.Box = box
}

func (l *lobby) layOutWide(room gfx.Rect) {
	const gap = 12
	l.placeSeats(room.CutTop(room.H*0.44, gap), entities.MaxPlayers, 10, 40)
	room.CutBottom(10, 0)
	l.boardPanel, l.itemsPanel = room.CutLeft(room.W*0.48, gap), room.CutRight(310, gap)
	l.rulesPanel = room
	inside := l.boardPanel.Inset(14)
	l.previewBox = inside.CutLeft(inside.W*0.45, gap)
	l.placeOptions(inside)
}

// layOutNarrow runs the parts down a phone's screen, in one column of panels or two.
func (l *lobby) layOutNarrow(room gfx.Rect, columns int) {
	const gap, seatHeight, row = 10, 140, ui.Target + rowGap
	across := entities.MaxPlayers * columns / 2
	rows := min(len(l.setup.Seats), entities.MaxPlayers-1)/across + 1
	l.placeSeats(room.CutTop(float32(rows)*(seatHeight+6)-6, gap), across, 6, ui.Target)
	left, right := &room, &room
	if columns == 2 {
		left, right = new(room.Column(0, 2, gap)), new(room.Column(1, 2, gap))
	}
	const padding = 2*12 - rowGap
	l.boardPanel = left.CutTop(170+3*row+padding, gap)
	l.rulesPanel = right.CutTop(3*row+padding, gap)
	l.itemsPanel = right.CutTop(160, gap)
	inside := l.boardPanel.Inset(12)
	l.previewBox = inside.CutTop(170-rowGap, rowGap)
	l.placeOptions(inside)
	l.keySets = gfx.Box(room.X, max(left.Y, right.Y), room.W, 84*float32(3-columns))
}

func (l *lobby) Draw(c *gfx.Canvas) {
	l.page.DrawFrame(c)
	if c.Shape == gfx.Wide {
		l.drawKeySets(c)
	}
	l.page.Draw(c)
}

func (l *lobby) paintPanels(c *gfx.Canvas, _ gfx.Rect) {
	look.Panel(c, l.boardPanel)
	look.Panel(c, l.rulesPanel)
	look.Panel(c, l.itemsPanel)
	c.Text("Items", l.itemsHeading, look.Heading(c.Pick(24, 18, 18)).Centred())
	if l.problem == "" {
		l.preview.drawThumbnail(c)
	} else {
		box := l.previewBox
		look.Well(c, box)
		look.Emblem(c, box.CutTop(box.H*0.3, 0).Inset(8), "hazard-sign", look.RoseHue)
		c.Caption(l.problem, box.Inset(8), look.Body(17).In(look.Rose).Centred())
	}
	for i := len(l.setup.Seats) + 1; i < len(l.seats); i++ {
		drawEmptySeat(c, l.seats[i].box, i)
	}
	if c.Shape != gfx.Wide {
		l.drawKeySets(c)
	}
}
