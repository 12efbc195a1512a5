package cardscreen

import (
	"fmt"
	"slices"
	"time"

	"trifuse/enemies"
	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// menuScene is the mode's front page: the run, and a tile for everything else.
type menuScene struct {
	stage          *stage.Stage
	page           *ui.Page
	resume, fresh  *ui.Control
	heading, pitch string

	hero, poster, words gfx.Rect
}

func newMenuScene(st *stage.Stage) *menuScene {
	return &menuScene{
		stage: st, page: ui.NewPage(st, "Cards", look.Felt),
		resume: ui.Button("Continue", "play-button", look.Primary, func() { resumeRun(st) }),
		fresh:  ui.Button("New run", "crossed-swords", look.Primary, func() { st.Push(newSetupScene(st)) }),
	}
}

func (s *menuScene) Info() stage.Info { return stage.Info{Name: "cards-menu", Music: sound.CardsTheme} }

// describe brings the page up to date with the profile, and returns the run's buttons.
func (s *menuScene) describe() []*ui.Control {
	s.heading, s.pitch = "Ten rounds, one life", "Spot *sets* against the clock, slay enemies for their weapons, and beat the boss."
	s.fresh.Tone = look.Primary
	if wins := s.stage.Profile.Count(game.CardRunsWon); wins > 0 {
		s.pitch += fmt.Sprintf(" Runs won: *%d*.", wins)
	}
	saved, ok := game.ResumeCards(s.stage.Profile)
	if !ok {
		return []*ui.Control{s.fresh}
	}
	view := saved.View()
	s.heading, s.pitch, s.fresh.Tone = fmt.Sprintf("Round %d awaits", view.Round), describeRun(&view), look.Violet
	return []*ui.Control{s.resume, s.fresh}
}

func (s *menuScene) tiles() []*ui.Control {
	st := s.stage
	_, slain := bestiaryCount(st.Profile)
	return []*ui.Control{
		menuTile("Tutorial", "Learn sets in a minute", "graduate-cap", look.LeafHue, func() { showTutorial(st) }),
		menuTile("Daily run", "The same for everyone today", "calendar", look.GoldHue, func() { playDaily(st, time.Now()) }),
		menuTile("Practice", "Any enemy, or no clock", "target-dummy", look.EmberHue, func() { showPractice(st) }),
		menuTile("Bestiary", fmt.Sprintf("%d of %d slain", slain, len(enemies.Roster())), "dragon-head", look.RoseHue, func() { ShowBestiary(st) }),
	}
}

func (s *menuScene) Layout(screen gfx.Screen) {
	room, buttons, tiles := s.page.Frame(screen).Middle(1080, 720), s.describe(), s.tiles()
	help := ui.IconButton("How to play", "help", func() { menus.ShowGuide(s.stage, guide()) })
	header := s.page.Header
	help.Box = header.CutRight(header.H+4, 0)

	var inside gfx.Rect
	switch screen.Shape {
	case gfx.Wide:
		ui.Spread(room.CutBottom(room.H*0.44, 20), 16, tiles...)
		s.hero, inside = room, room.Inset(16)
		s.poster = inside.CutLeft(inside.W*0.48, 24)
	case gfx.Compact:
		s.hero = room.CutLeft(room.W*0.52, 10)
		ui.Grid(room, 1, (room.H-3*6)/4, 6, tiles...)
		inside = s.hero.Inset(10)
		s.poster = inside.CutTop(inside.H-150, 4)
	case gfx.Upright:
		list := room.CutBottom(min(room.H*0.47, 340), 12)
		ui.Grid(list, 1, (list.H-3*8)/4, 8, tiles...)
		s.hero, inside = room, room.Inset(10)
		s.poster = inside.CutTop(inside.H-164, 4)
	}
	ui.Spread(inside.CutBottom(screen.Pick(70, 48, 54), 6), 10, buttons...)
	s.words = inside
	s.page.Set(slices.Concat(buttons, tiles, []*ui.Control{help})...)
}

func (s *menuScene) Update() { s.page.Update() }

func (s *menuScene) Draw(c *gfx.Canvas) {
	s.page.DrawFrame(c)
	look.Panel(c, s.hero)
	Poster(c, s.poster, s.stage.FX)
	words := s.words.Middle(s.words.W, 160)
	c.Text(s.heading, words.CutTop(c.Pick(60, 30, 34), 0), look.Heading(c.Pick(42, 24, 26)).Centred())
	c.Caption(s.pitch, words, look.Prose(c.Pick(21, 16, 16)).Centred())
	s.page.Draw(c)
}

func menuTile(name, blurb, icon string, hue look.Hue, open func()) *ui.Control {
	return &ui.Control{Label: name, OnPress: open, Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		box = box.Move(0, 4*state.Sunk)
		look.Panel(c, box)
		box = box.Inset(c.Pick(12, 8, 8))
		title, small := look.Heading(c.Pick(30, 21, 22)), look.Body(c.Pick(17, 16, 16)).In(look.Lilac)
		if state.Focused {
			title = title.In(look.Gold)
		}
		if c.Shape == gfx.Wide {
			c.Text(blurb, box.CutBottom(24, 0), small.Centred())
			c.Text(name, box.CutBottom(38, 4), title.Centred())
			look.Portrait(c, box, icon, hue)
			return
		}
		look.Portrait(c, box.CutLeft(box.H, 10), icon, hue)
		c.Text(name, box.CutTop(box.H*0.55, 0), title)
		c.Text(blurb, box, small)
	}}
}
