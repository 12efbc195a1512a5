package title

import (
	"fmt"
	"slices"

	"trifuse/game"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// modeArt gives each mode's rows a picture.
var modeArt = map[game.Mode]struct {
	icon string
	hue  look.Hue
}{
	game.ModeCampaign:  {"crown", look.GoldHue},
	game.ModeCards:     {"card-random", look.SkyHue},
	game.ModeArena:     {"unlit-bomb", look.LeafHue},
	game.ModeAdventure: {"goblin-head", look.EmberHue},
}

// shelf is one tab of the collection.
type shelf struct {
	name, icon string
	empty      string
	rows       func(st *stage.Stage) []*ui.Control
}

var shelves = []shelf{
	{"Records", "trophy-cup", "No records yet. Finish a card run or an arena level to set one.", recordRows},
	{"Replays", "film-projector", "No replays yet. Every card round and arena round is recorded, and the latest 50 are kept here.", replayRows},
	{"Progress", "save", "", progressRows},
}

// collection shows what the player has earned and kept.
type collection struct {
	stage  *stage.Stage
	page   *ui.Page
	scroll *ui.Scroll
	tabs   []*ui.Control
	shelf  shelf
	rows   []*ui.Control
	panel  gfx.Rect
}

func showCollection(st *stage.Stage) {
	s := &collection{stage: st, page: ui.NewPage(st, "Collection", look.Stone)}
	s.show(shelves[0])
	s.scroll = s.page.NewScroll()
	var names []string
	for _, shelf := range shelves {
		names = append(names, shelf.name)
	}
	s.tabs = ui.Tabs(names, 0, func(i int) {
		s.show(shelves[i])
		s.scroll.Jump(0)
		s.Layout(st.Screen)
	})
	s.tabs = slices.Insert(s.tabs, 2, ui.Button("Bestiary", "", look.Violet, func() { cardscreen.ShowBestiary(st) }))
	st.Push(s)
}

// show makes a shelf's rows once: they cost reading every replay, and new ones
// would lose the focus to the first of the same name.
func (s *collection) show(shelf shelf) { s.shelf, s.rows = shelf, shelf.rows(s.stage) }

func (s *collection) Info() stage.Info { return stage.Info{Name: "collection"} }

func (s *collection) Layout(screen gfx.Screen) {
	room := s.page.Frame(screen)
	room = room.Middle(1160, room.H)
	ui.Spread(room.CutTop(screen.Pick(52, ui.Target, ui.Target), 10).Middle(800, 60), 6, s.tabs...)
	s.panel, s.scroll.View = room, room.Inset(6)
	ui.Grid(s.scroll.Inner(), int(screen.Pick(2, 2, 1)), screen.Pick(80, 66, 70)*screen.TextScale, 8, s.rows...)
	s.scroll.Hold(s.rows...)
	s.page.Set(slices.Concat(s.tabs, s.rows)...)
}

func (s *collection) Update() { s.page.Update() }

func (s *collection) Draw(c *gfx.Canvas) {
	s.page.DrawFrame(c)
	look.Panel(c, s.panel)
	if len(s.rows) == 0 {
		note := s.panel.Inset(20).Middle(480, 260)
		look.Portrait(c, note.CutTop(note.H*0.5, 14).Fit(1, 1), s.shelf.icon, look.VioletHue)
		c.Paragraph(s.shelf.empty, note, look.Body(c.Pick(20, 17, 17)).In(look.Lilac).Centred())
	}
	s.page.Draw(c)
}

// row makes a line of the collection: a picture, two lines of text and a figure.
func row(icon string, hue look.Hue, name, detail, figure string, onPress func()) *ui.Control {
	return &ui.Control{Label: name, OnPress: onPress, Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		look.Well(c, box)
		box = box.Inset(8).Move(0, 2*state.Sunk)
		look.Portrait(c, box.CutLeft(min(box.H, 64), 12).Fit(1, 1), icon, hue)
		big := look.Heading(c.Pick(28, 22, 22)).In(look.Gold).Flush()
		c.Text(figure, box.CutRight(min(c.TextWidth(figure, big)+10, box.W/3), 4).Pad(4, 0), big)
		c.Text(name, box.CutTop(box.H*0.5, 0), look.Heading(c.Pick(22, 18, 18)))
		c.Caption(detail, box, look.Body(16).In(look.Lilac))
	}}
}

// clock writes a count of ticks as minutes and seconds.
func clock(st *stage.Stage, ticks int) string {
	return st.Screen.Clock(ticks / 60)
}

func recordRows(st *stage.Stage) []*ui.Control {
	var rows []*ui.Control
	for _, record := range st.Profile.Records() {
		figure, detail := st.Screen.Format("%n", record.Value), record.When.Local().Format("2 Jan 2006")
		if record.Timed {
			figure = clock(st, record.Value)
		}
		if record.Speed < 100 {
			detail += fmt.Sprintf(" · at %d%% speed", record.Speed)
		}
		art := modeArt[record.Mode]
		rows = append(rows, row(art.icon, art.hue, record.Title, detail, figure, nil))
	}
	return rows
}

func replayRows(st *stage.Stage) []*ui.Control {
	var rows []*ui.Control
	for _, info := range st.Profile.Replays() {
		art, detail := modeArt[info.Mode], info.Result+" · "+info.When.Local().Format("2 Jan 15:04")
		rows = append(rows, row(art.icon, art.hue, info.Title, detail, clock(st, info.Ticks), func() {
			menus.Show(st, menus.Dialog{Title: info.Title, Icon: art.icon, Hue: art.hue, Text: detail, Cancel: "Back", Choices: []menus.Choice{
				{Label: "Watch", Icon: "play-button", Tone: look.Primary, Do: func() { watchKept(st, info.ID) }},
				{Label: "Save as a file", Icon: "save", Do: func() { exportReplay(st, info.ID) }},
			}})
		}))
	}
	return rows
}
