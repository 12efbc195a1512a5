// Package title holds the title screen, and the screens that belong to no one
// mode: the collection, replays, credits and the bots' show.
package title

import (
	"slices"

	"trifuse/game"
	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/questscreen"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// idleTicks is how long the title waits before bots start to play.
const idleTicks = 25 * 60

const campaignName = "The Lost Crown"

type scene struct {
	stage    *stage.Stage
	menu     *ui.Menu
	gold     *ui.Control
	campaign *ui.Control // Shown when the gold button continues something else.
	quit     *ui.Control // Shown when the window has no close button.
	tiles    []*ui.Control
	extras   []*ui.Control
	caption  string
	version  string
	idle     int
	shows    int

	logo, captionBox, footer gfx.Rect
}

// New returns the title screen.
func New(st *stage.Stage) stage.Scene {
	s := &scene{stage: st, menu: ui.NewMenu(st), version: game.Version()}
	s.gold = &ui.Control{OnPress: func() { Continue(st) }, Paint: s.paintGold}
	s.campaign = ui.Button(campaignName, "crown", look.Blue, func() { questscreen.OpenCampaign(st) })
	s.campaign.Hue = look.GoldHue
	s.quit = ui.IconButton("Quit", "exit-door", func() { st.Quitting = true })
	s.tiles = []*ui.Control{
		s.tile("Cards", "Spot sets against the clock", cardscreen.Poster, cardscreen.Open),
		s.tile("Arena", "Bomb battles for 1 to 8", arenascreen.Poster, arenascreen.Open),
		s.tile("Adventure", "Explore, talk and roll", questscreen.Poster, questscreen.Open),
	}
	s.extras = []*ui.Control{
		{Label: "Collection", Icon: "trophy-cup", Hue: look.GoldHue, OnPress: func() { showCollection(st) }},
		{Label: "Settings", Icon: "cog", Hue: look.StoneHue, OnPress: func() { menus.ShowSettings(st) }},
		{Label: "Credits", Icon: "quill-ink", Hue: look.VioletHue, OnPress: func() { menus.ShowCredits(st) }},
	}
	return s
}

// Continue resumes whatever was last played, or else starts the campaign.
func Continue(st *stage.Stage) {
	last, _ := st.Profile.LastPlayed()
	switch last.Mode {
	case game.ModeCards:
		cardscreen.Continue(st)
	case game.ModeArena:
		arenascreen.Continue(st)
	case game.ModeAdventure:
		questscreen.Continue(st, last.Adventure)
	default:
		questscreen.OpenCampaign(st)
	}
}

var modeNames = map[game.Mode]string{
	game.ModeCampaign: campaignName, game.ModeCards: "Cards", game.ModeArena: "Arena", game.ModeAdventure: "Adventure",
}

func (s *scene) Info() stage.Info { return stage.Info{Name: "title", Music: sound.TitleTheme} }

func (s *scene) describeGold() {
	last, played := s.stage.Profile.LastPlayed()
	s.gold.Label, s.caption, s.campaign.Hidden = campaignName, "Begin the campaign", true
	switch {
	case !played:
		return
	case last.Mode == game.ModeCampaign:
		s.caption = "Continue the campaign"
	default:
		s.gold.Label, s.caption, s.campaign.Hidden = "Continue", modeNames[last.Mode], false
	}
	if last.Detail != "" {
		s.caption += " · " + last.Detail
	}
}

func (s *scene) Layout(screen gfx.Screen) {
	s.describeGold()
	s.idle = 0
	s.footer = gfx.Box(screen.Safe.X+10, screen.Safe.Bottom()-37, screen.Safe.W-20, 26)
	var gold gfx.Rect
	switch screen.Shape {
	case gfx.Wide:
		gold = s.layOutWide(screen.Safe.Middle(880, 760))
	case gfx.Compact:
		gold = s.layOutCompact(screen.Safe.Middle(820, 420))
	case gfx.Upright:
		gold = s.layOutUpright(screen.Safe.Middle(420, 900))
	}
	s.gold.Box, s.quit.Box = gold, gfx.Box(screen.Safe.Right()-52, screen.Safe.Y, 52, 48)
	s.quit.Hidden = !s.stage.Settings.Fullscreen || page.InBrowser()
	for _, extra := range s.extras {
		extra.Size = screen.Pick(21, 18, 15)
	}
	if !s.campaign.Hidden && screen.Shape == gfx.Wide {
		pair := gold.Centre().Box(720, gold.H)
		s.gold.Box, s.campaign.Box = pair.CutLeft(360, 24), pair
		s.captionBox = s.gold.Box.At(0.5, 0).Box(560, s.captionBox.H).Move(0, s.captionBox.Centre().Y-gold.Y)
	}
	s.menu.Set(slices.Concat([]*ui.Control{s.gold, s.campaign}, s.tiles, s.extras, []*ui.Control{s.quit})...)
}

func (s *scene) layOutWide(room gfx.Rect) (gold gfx.Rect) {
	ui.Spread(room.CutBottom(48, 22).Middle(540, 48), 16, s.extras...)
	ui.Spread(room.CutBottom(226, 16), 14, s.tiles...)
	s.captionBox = room.CutBottom(32, 12)
	gold = room.CutBottom(76, 12).Middle(388, 76)
	s.logo = room.Pad(0, -6).Middle(772, 252).Fit(sprite.Logo.Size())
	return gold
}

func (s *scene) layOutCompact(room gfx.Rect) (gold gfx.Rect) {
	ui.Spread(room.CutBottom(ui.Target, 10).Middle(520, ui.Target), 10, s.extras...)
	ui.Spread(room.CutBottom(room.H*0.47, 8), 10, s.tiles...)
	s.logo = room.CutLeft(room.W*0.56, 8).Fit(sprite.Logo.Size())
	return s.stackGold(room.Middle(300, s.goldHeight(52)), 52)
}

func (s *scene) layOutUpright(room gfx.Rect) (gold gfx.Rect) {
	ui.Spread(room.CutBottom(48, 14), 6, s.extras...)
	tiles := room.CutBottom(room.H*0.5, 8)
	for i, tile := range s.tiles {
		tile.Box = tiles.Row(i, len(s.tiles), 10)
	}
	gold = s.stackGold(room.CutBottom(s.goldHeight(62), 10).Pad(20, 0), 62)
	s.logo = room.Fit(sprite.Logo.Size())
	return gold
}

// goldHeight is the room that stackGold needs.
func (s *scene) goldHeight(button float32) float32 {
	if s.campaign.Hidden {
		return button + 34
	}
	return button + 34 + ui.Target + 4
}

// stackGold puts the gold button above its caption and the campaign's button.
func (s *scene) stackGold(box gfx.Rect, button float32) (gold gfx.Rect) {
	gold = box.CutTop(button, 6)
	s.captionBox = box.CutTop(26, 2).Pad(-16, 0)
	s.campaign.Box = box.CutTop(ui.Target, 0)
	return gold
}

func (s *scene) Update() {
	if s.idle++; s.stage.Input.Stirred {
		s.idle = 0
	}
	if s.idle == idleTicks {
		s.shows++
		showBots(s.stage, s.shows)
		return
	}
	s.menu.Update()
}

func (s *scene) Draw(c *gfx.Canvas) {
	look.Dusk.Draw(c)
	drawFireflies(c, s.stage.FX)
	drawLogo(c, s.logo, s.stage.FX)
	c.Text(s.caption, s.captionBox, look.Heading(c.Pick(22, 17, 18)).Centred())
	if footer := s.footer; c.Shape == gfx.Wide {
		c.Text(s.version, footer.CutRight(300, 0), look.Body(16).In(look.Lilac).Flush())
		ui.Prompt(c, s.stage.Input, &footer, input.Confirm, "Select")
	}
	s.menu.Draw(c)
}

func (s *scene) paintGold(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	face := look.Button(c, box, look.Primary, state.Sunk).Pad(14, 0)
	style := look.Primary.Text(c.Pick(36, 26, 30))
	row := face.Middle(c.TextWidth(s.gold.Label, style)+face.H*0.7+13, face.H)
	if icon := row.CutLeft(face.H*0.7, 12).Fit(1, 1); s.campaign.Hidden {
		c.Sprite(sprite.Crown, icon)
	} else {
		look.Arrow(c, icon.Centre(), icon.H*0.7, 0, look.Ink)
	}
	c.Text(s.gold.Label, row, style)
	if state.Focused && c.Shape == gfx.Wide {
		look.InkedArrow(c, box.At(0, 0.5).Add(gfx.Pt(4*s.stage.FX.Wave(50, 0)-32, 0)), 22, 0, gfx.White)
	}
}

// tile makes a mode's button: its poster, its name and a line about it.
func (s *scene) tile(name, blurb string, poster func(*gfx.Canvas, gfx.Rect, *fx.Effects), open func(*stage.Stage)) *ui.Control {
	return &ui.Control{Label: name, OnPress: func() { open(s.stage) }, Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		box = box.Move(0, 4*state.Sunk)
		look.Panel(c, box)
		words := box.Inset(c.Pick(11, 8, 8))
		title, small := look.Heading(c.Pick(32, 22, 26)), look.Body(c.Pick(17, 16, 16)).In(look.Lilac)
		if state.Focused {
			title = title.In(look.Gold)
		}
		switch c.Shape {
		case gfx.Wide:
			poster(c, words.CutTop(136, 6), s.stage.FX)
			c.Text(name, words.CutTop(38, 0), title.Centred())
			c.Text(blurb, words, small.Centred())
		case gfx.Compact:
			c.Text(name, words.CutBottom(28, 2), title.Centred())
			poster(c, words, s.stage.FX)
		case gfx.Upright:
			poster(c, words.CutLeft(min(words.H*1.7, words.W*0.5), 12), s.stage.FX)
			words = words.Middle(words.W, 76)
			c.Text(name, words.CutTop(32, 0), title)
			c.Paragraph(blurb, words, small)
		}
	}}
}
