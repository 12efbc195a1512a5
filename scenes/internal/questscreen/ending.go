package questscreen

import (
	"fmt"
	"strings"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// endingLook is how one kind of ending is shown.
type endingLook struct {
	name, title string
	icon        string
	hue         look.Hue
	backdrop    look.Backdrop
	music       sound.Theme
	cue         sound.Cue
}

func lookOfEnding(kind quest.EndingKind) endingLook {
	switch kind {
	case quest.Victory:
		return endingLook{"victory", "Victory", "crown", look.GoldHue, look.Dusk, sound.TitleTheme, sound.Victory}
	case quest.Defeat:
		return endingLook{"game-over", "Game over", "death-skull", look.RoseHue, look.Cave, sound.ExploreTheme, sound.Defeat}
	default:
		return endingLook{"ending", "The end", "open-book", look.SkyHue, look.Dusk, sound.TitleTheme, sound.Fanfare}
	}
}

// endingScene closes a story, and offers the ways back into it.
type endingScene struct {
	*play
	endingLook

	menu    *ui.Menu
	text    *paper
	buttons []*ui.Control
	tally   string
	won     bool
	opened  fx.Moment

	emblem, ribbon, sheet, tallyBox gfx.Rect
}

func newEndingScene(p *play, news []quest.Output) *endingScene {
	g, st := p.quest.Game(), p.stage
	ending := g.Ending()
	s := &endingScene{play: p, endingLook: lookOfEnding(ending.Kind), menu: ui.NewMenu(st), won: ending.Kind == quest.Victory, opened: st.FX.Now()}
	s.tally = fmt.Sprintf("%s · %s · %d gold", plural(g.Turn(), "turn"), plural(p.explore.chart.found, "room"), g.Hero().Gold)

	words := tell(news, quest.Story, quest.Speech, quest.Combat)
	if !strings.Contains(words, ending.Text) {
		words = strings.TrimSpace(words + "\n" + printable(ending.Text))
	}
	if words == "" {
		words = "So ends " + p.quest.Info().Title + "."
	}
	var passages []passage
	for line := range strings.Lines(words) {
		passages = append(passages, passage{text: strings.TrimSpace(line), color: look.PaperInk, opens: true})
	}
	s.text = newPaper(st, s.menu)
	s.text.write(passages, 0)
	st.Announce(s.title + ". " + words)

	s.buttons = s.choices(ending.Kind == quest.Defeat)
	for _, button := range s.buttons {
		if !button.Disabled {
			button.Tone = look.Primary
			s.menu.Focus(button)
			break
		}
	}
	return s
}

func (s *endingScene) choices(died bool) []*ui.Control {
	st := s.stage
	undo := ui.Button("Undo", "anticlockwise-rotation", look.Violet, func() { s.do("undo") })
	undo.Disabled = !s.quest.Game().CanUndo()
	load := ui.Button("Load", "save", look.Violet, func() { showSlots(s.play) })
	restart := ui.Button("Restart", "cycle", look.Violet, s.confirmRestart)
	leave := ui.Button("Title screen", "exit-door", look.Violet, st.Home)
	switch {
	case died:
		checkpoint := ui.Button("Checkpoint", "flying-flag", look.Violet, func() { s.do("/checkpoint") })
		checkpoint.Disabled = !s.quest.HasCheckpoint()
		return []*ui.Control{checkpoint, undo, load, restart, leave}
	case s.quest.IsCampaign():
		credits := ui.Button("Credits", "quill-ink", look.Violet, func() {
			st.Home()
			menus.ShowCredits(st)
		})
		return []*ui.Control{credits, undo, load, restart}
	default:
		return []*ui.Control{leave, undo, load, restart}
	}
}

func plural(count int, word string) string {
	if count == 1 {
		return "1 " + word
	}
	return fmt.Sprintf("%d %ss", count, word)
}

func (s *endingScene) Info() stage.Info { return stage.Info{Name: s.name, Music: s.music} }

func (s *endingScene) Layout(screen gfx.Screen) {
	var head, room gfx.Rect
	switch screen.Shape {
	case gfx.Wide:
		room = screen.Safe.Middle(1040, screen.Safe.H)
		room = room.Middle(room.W, 400+s.fitText(screen, room.Pad(100, 0)).H)
		ui.Spread(room.CutBottom(62, 26), 14, s.buttons...)
		room = room.Pad(100, 0)
		head = room.CutTop(300, 12)
	case gfx.Compact:
		room = screen.Safe
		ui.Spread(room.CutBottom(48, 10), 6, s.buttons...)
		head = room.CutLeft(room.W*0.38, 8)
	case gfx.Upright:
		room = screen.Safe.Middle(480, screen.Safe.H)
		room = room.Middle(room.W, 490+s.fitText(screen, room).H)
		wide := 2 - len(s.buttons)%2 // The rest stand in pairs.
		ui.Grid(ui.Stack(room.CutBottom(3*50+2*8, 14), 50, 8, s.buttons[:wide]...), 2, 50, 8, s.buttons[wide:]...)
		head = room.CutTop(min(300, room.H*0.55), 10)
	}
	s.tallyBox = head.CutBottom(screen.Pick(32, 26, 26), 2)
	s.ribbon = head.CutBottom(screen.Pick(76, 50, 54), -8).Middle(screen.Pick(440, 260, 280), 76)
	s.emblem = head.Inset(10).Middle(190, 190).Fit(1, 1)
	s.sheet = s.fitText(screen, room)
	s.menu.Set(s.buttons...)
}

// fitText places the text in some room, and returns a sheet of paper no taller than it needs.
func (s *endingScene) fitText(screen gfx.Screen, room gfx.Rect) gfx.Rect {
	const padding = 14
	size := screen.Pick(22, 16, 17)
	s.text.place(room.Inset(padding), size)
	sheet := room.Middle(room.W, s.text.scroll.Height+2*padding)
	s.text.place(sheet.Inset(padding), size)
	return sheet
}

func (s *endingScene) Update() {
	if s.watchFiles() {
		return
	}
	if effects := s.stage.FX; effects.Now() == s.opened+walkTicks {
		s.stage.Sound.Play(s.cue)
		if s.won {
			effects.Shower(s.stage.Screen.Full, sprite.Coin, 40)
			effects.Shower(s.stage.Screen.Full, sprite.Star, 20)
		}
	}
	s.menu.Update()
}

func (s *endingScene) Draw(c *gfx.Canvas) {
	effects := s.stage.FX
	s.backdrop.Draw(c)
	c.Fill(c.Full, look.Ink.Alpha(0.35))
	c.Glow(s.emblem.Inset(-s.emblem.W*0.7), s.hue.Middle.Alpha(0.4))
	c.Sunburst(s.emblem.Centre(), s.emblem.W*1.7, 360*effects.Cycle(2400), s.hue.Middle.Alpha(0.5))
	look.Emblem(c, s.emblem.Move(0, 3*effects.Wave(200, 0)), s.icon, s.hue)

	stamped := fx.Lerp(2, 1, fx.EaseIn(effects.Travel(s.opened+walkTicks/2, walkTicks/2)))
	c.Push()
	c.Stretch(s.ribbon.Centre(), stamped, stamped)
	look.Ribbon(c, s.ribbon, s.title)
	c.Pop()
	c.Text(s.tally, s.tallyBox, look.Heading(c.Pick(22, 17, 17)).In(look.Gold).Centred())
	look.Paper(c, s.sheet)
	s.menu.Draw(c)
	s.text.drawMore(c)
}
