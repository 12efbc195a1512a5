package questscreen

import (
	"strings"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// cover is how an adventure looks on the shelf.
type cover struct {
	blurb, backdrop, icon string
	hue                   look.Hue
}

func coverOf(entry game.AdventureEntry) cover {
	switch {
	case entry.ID == game.Campaign:
		return cover{"The campaign: dice, cards and bombs, and one night to clear your name.", "gates", "crown", look.GoldHue}
	case entry.ID == game.SampleAdventure:
		return cover{"A short tale. The mill stands still, and the village is out of bread.", "shore", "water-mill", look.SkyHue}
	case entry.Dropped:
		return cover{"Kept from when you added it.", guessBackdrop(entry.Name), guessIcon(entry.Name, "open-book"), look.LeafHue}
	default:
		return cover{"From your adventures folder.", guessBackdrop(entry.Name), guessIcon(entry.Name, "open-book"), look.EmberHue}
	}
}

// shelfScene is the Adventure menu.
type shelfScene struct {
	stage  *stage.Stage
	page   *ui.Page
	scroll *ui.Scroll
	help   *ui.Control
}

func newShelfScene(st *stage.Stage) *shelfScene {
	s := &shelfScene{stage: st, page: ui.NewPage(st, "Adventure", look.Dusk)}
	s.scroll = s.page.NewScroll()
	s.help = ui.IconButton("How to play", "help", func() { menus.ShowGuide(st, howToPlay) })
	return s
}

func (s *shelfScene) Info() stage.Info {
	return stage.Info{Name: "adventures", Music: sound.TitleTheme}
}

// Layout lists the adventures anew, so that any just added are there on coming back.
func (s *shelfScene) Layout(screen gfx.Screen) {
	var tiles []*ui.Control
	for _, entry := range append(s.stage.Profile.Adventures(), game.AdventureEntry{ID: game.Campaign, Name: "The Lost Crown"}) {
		tiles = append(tiles, tile(printable(entry.Name), coverOf(entry), func() { s.open(entry) }))
	}
	own := cover{"Play anyone's adventure from a folder or a zip, or write one.", "library", "quill-ink", look.VioletHue}
	tiles = append(tiles, tile("Add your own", own, s.explainAdding))

	room := s.page.Frame(screen)
	header := s.page.Header
	s.help.Box = header.CutRight(header.H+4, 0)
	columns, gap := int(screen.Pick(3, 3, 1)), screen.Pick(18, 8, 10)
	height := screen.Pick(400, 270, 190)
	if len(tiles) > 3 {
		height = screen.Pick(262, 230, 170)
	}
	s.scroll.View = room.Middle(room.W, ui.Grid(gfx.Rect{}, columns, height, gap, tiles...)+20)
	ui.Grid(s.scroll.Inner(), columns, height, gap, tiles...)
	s.scroll.Hold(tiles...)
	s.page.Set(append(tiles, s.help)...)
}

func tile(name string, art cover, open func()) *ui.Control {
	backdrop := painted(art.backdrop)
	return &ui.Control{Label: name, OnPress: open, Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		box = box.Move(0, 4*state.Sunk)
		look.Panel(c, box)
		inside := box.Inset(c.Pick(12, 8, 8))
		blurb := inside.CutBottom(c.Pick(54, 64, 44), 0).Pad(4, 0)
		title, style := inside.CutBottom(c.Pick(42, 28, 30), 4), look.Heading(c.Pick(32, 22, 24)).Centred()
		if state.Focused {
			style.Color = look.Gold
		}
		c.Round(inside, 12, look.Ink)
		backdrop.draw(c, inside.Inset(3), 9, gfx.White)
		emblem := inside.Centre().Square(min(inside.H*0.72, 150))
		c.Glow(emblem.Inset(-emblem.W/4), look.Ink.Alpha(0.6))
		look.Emblem(c, emblem, art.icon, art.hue)
		c.Text(name, title, style)
		c.Paragraph(art.blurb, blurb, look.Body(c.Pick(18, 16, 16)).In(look.Lilac).Centred())
	}}
}

func (s *shelfScene) Update() { s.page.Update() }

func (s *shelfScene) Draw(c *gfx.Canvas) {
	s.page.DrawFrame(c)
	s.page.Draw(c)
}

// open starts an adventure, first asking whether to go on with a game in progress.
func (s *shelfScene) open(entry game.AdventureEntry) {
	st, options, art := s.stage, resuming(s.stage), coverOf(entry)
	dialog := menus.Dialog{Title: entry.Name, Icon: art.icon, Hue: art.hue, Cancel: "Back"}
	q, err := game.OpenQuest(st.Profile, entry.ID, options)
	switch {
	case err != nil && !entry.Dropped:
		showLoadError(st, err)
		return
	case err != nil:
		dialog.Text = err.Error()
	case q.Game().Turn() > 1:
		dialog.Text = q.Game().Room().Title + " · " + plural(q.Game().Turn(), "turn") + " played"
		dialog.Choices = []menus.Choice{
			{Label: "Continue", Icon: "play-button", Tone: look.Primary, Do: func() { begin(st, q) }},
			{Label: "Start anew", Icon: "cycle", Do: func() { s.startAnew(entry.ID, options) }},
		}
	case entry.Dropped:
		dialog.Choices = []menus.Choice{{Label: "Play", Icon: "play-button", Tone: look.Primary, Do: func() { begin(st, q) }}}
	default:
		begin(st, q)
		return
	}
	if entry.Dropped {
		dialog.Choices = append(dialog.Choices, menus.Choice{Label: "Remove", Icon: "trash-can", Do: func() {
			menus.Confirm(st, "Remove", "Remove the copy of "+entry.Name+"? Its saved games are kept.", "Remove", func() {
				st.Profile.ForgetAdventure(entry.ID)
			})
		}})
	}
	menus.Show(st, dialog)
}

func (s *shelfScene) startAnew(id string, options game.QuestOptions) {
	options.Resume = false
	menus.Confirm(s.stage, "Start anew", "The game in progress will be replaced. Saved games are kept.", "Start anew", func() {
		s.play(game.OpenQuest(s.stage.Profile, id, options))
	})
}

func (s *shelfScene) play(q *game.Quest, err error) {
	if err != nil {
		showLoadError(s.stage, err)
		return
	}
	begin(s.stage, q)
}

func (s *shelfScene) explainAdding() {
	st := s.stage
	dialog := menus.Dialog{Title: "Add your own", Icon: "quill-ink", Hue: look.VioletHue, Cancel: "Back"}
	dialog.Text = "An adventure is a folder of Lua files, or a zip of one. Drop it on this window to play it."
	if folder := st.Profile.AdventureFolder(); folder != "" {
		dialog.Text += " To have it listed here, you can also put it in:\n" + folder
	}
	if page.InBrowser() {
		dialog.Text += "\n\nTo write one, see \"Adventures\" in the game's manual."
		dialog.Choices = []menus.Choice{{Label: "Choose a zip", Icon: "open-folder", Tone: look.Primary, Do: func() {
			page.PickFile(func(_ string, data []byte) { s.play(game.OpenZippedQuest(st.Profile, data, resuming(st))) })
		}}}
	} else {
		dialog.Text += "\n\nTo write one, run \"trifuse new DIR\". The game reloads it whenever you save a file."
		dialog.Choices = []menus.Choice{{Label: "Type a path", Icon: "open-folder", Tone: look.Primary, Do: s.askPath}}
	}
	menus.Show(st, dialog)
}

func (s *shelfScene) askPath() {
	menus.Ask(s.stage, menus.Question{Title: "Path of the folder or zip", Limit: 1024, Answer: func(path string) {
		if path = strings.Trim(path, `"'`); path != "" { // As file managers copy it.
			Continue(s.stage, path)
		}
	}})
}
