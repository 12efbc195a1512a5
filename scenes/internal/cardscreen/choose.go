package cardscreen

import (
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// chooseScene offers the round's enemies. A wide screen shows them side by
// side. A phone, or text too large for that, gets their portraits and one of them in full.
type chooseScene struct {
	runPage

	foes     []*ui.Control
	dossiers []art.Column // An enemy's traits, then its goal and reward.
	fight    *ui.Control
	details  *ui.Scroll
	shown    int
	opened   fx.Moment
	lifts    []float32

	panel, banner, footer gfx.Rect
	portraitHeight        float32 // When they are side by side.
}

func newChooseScene(flow runFlow) *chooseScene {
	s := &chooseScene{runPage: newRunPage(flow, "choose", "Choose your foe"), opened: flow.stage.FX.Now()}
	if s.view.Daily != "" {
		s.title = "Today's foes"
	}
	s.fight = ui.Button("Fight", "crossed-swords", look.Primary, func() { s.do(cards.Choose, s.shown) })
	s.details = s.menu.NewScroll()
	s.details.Paint = func(c *gfx.Canvas, _ gfx.Rect) { s.dossiers[s.shown].Draw(c, s.details.Inner()) }
	for i := range s.view.Foes {
		foe := &s.view.Foes[i]
		s.dossiers = append(s.dossiers, dossier(&foe.Enemy, foe, false))
		s.foes = append(s.foes, &ui.Control{
			Label: foe.Enemy.Name, OnPress: func() { s.press(i) },
			OnFocus: func() {
				if s.stage.Input.Device != input.Mouse || s.panel.Empty() {
					s.show(i)
				}
			},
			Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) { s.paintFoe(c, box, i, state) },
		})
	}
	s.lifts = make([]float32, len(s.foes))
	s.stage.Announce(s.stage.Screen.Format("Round %d, with a target of %d. Choose your foe.", s.view.Round, s.view.Target))
	return s
}

func (s *chooseScene) press(i int) {
	if s.show(i); s.panel.Empty() {
		s.do(cards.Choose, i)
	} else {
		s.menu.Focus(s.fight)
	}
}

// show picks an enemy. In the panel, its picture takes whatever room its dossier leaves.
func (s *chooseScene) show(i int) {
	s.shown, s.banner, s.details.View, s.details.Height = i, gfx.Rect{}, gfx.Rect{}, 0
	if s.panel.Empty() {
		return
	}
	view := &s.details.View
	*view = s.panel.Inset(5)
	s.details.Height = s.dossiers[i].Height(s.stage.Screen, s.details.Inner().W) + view.W - s.details.Inner().W
	if spare := view.H - s.details.Height; spare >= 1.4*leastPortrait {
		s.banner = view.CutTop(spare, 0).Pad(8, 4).Move(0, 4)
	}
	s.details.Jump(0)
}

func (s *chooseScene) Layout(screen gfx.Screen) {
	room := s.frame(screen)
	s.panel, s.fight.Box, s.footer = gfx.Rect{}, gfx.Rect{}, gfx.Rect{}
	switch screen.Shape {
	case gfx.Wide:
		s.footer = room.CutBottom(38, 18)
		ui.Spread(room.Middle(min(room.W-40, 390*float32(len(s.foes))), room.H), 28, s.foes...)
		inside := s.foes[0].Box.Inset(12)
		spare := inside.H - fightHeight - ribbonHeight - 4 - s.tallest(screen, inside.W)
		if s.portraitHeight = min(max(spare, leastPortrait), inside.W*0.7); spare < leastPortrait && screen.TextScale > 1 {
			s.layOutList(room.Pad(60, 0), 14, 64)
		}
	case gfx.Compact:
		s.layOutList(room, 8, ui.Target+2)
	case gfx.Upright:
		s.footer = room.CutBottom(30, 10)
		ui.Spread(room.CutTop(min(room.H*0.26, 170), 12), 8, s.foes...)
		s.fight.Box, s.panel = room.CutBottom(56, 12), room
	}
	s.show(s.shown)
	s.menu.Set(append(slices.Clip(s.foes), s.fight, s.pause)...)
}

// tallest is the height of the longest dossier.
func (s *chooseScene) tallest(screen gfx.Screen, width float32) (height float32) {
	for _, dossier := range s.dossiers {
		height = max(height, dossier.Height(screen, width))
	}
	return height
}

// layOutList puts the enemies one under another, beside the dossier of one.
func (s *chooseScene) layOutList(room gfx.Rect, gap, button float32) {
	list := room.CutLeft(room.W*0.36, gap+2)
	for i, foe := range s.foes {
		foe.Box = list.Row(i, max(len(s.foes), 3), gap)
	}
	s.fight.Box, s.panel = room.CutBottom(button, gap), room
}

func (s *chooseScene) Update() {
	for i := range s.lifts {
		var goal float32
		if i == s.shown {
			goal = 1
		}
		s.lifts[i] = fx.Approach(s.lifts[i], goal, 0.25)
	}
	s.menu.Update()
}

func (s *chooseScene) Draw(c *gfx.Canvas) {
	s.drawFrame(c)
	if !s.panel.Empty() {
		look.Panel(c, s.panel)
	}
	if !s.banner.Empty() {
		enemyPortrait(&s.view.Foes[s.shown].Enemy).draw(c, s.banner, true, s.stage.FX)
	}
	if footer := s.footer; !footer.Empty() {
		drawTrack(c, footer.Middle(470, footer.H), s.view.Round, s.view.Rounds)
		if prompts := footer.Pad(10, 6); c.Shape == gfx.Wide {
			ui.Prompt(c, s.stage.Input, new(prompts.CutRight(170, 0)), input.Confirm, "Fight")
			ui.Prompt(c, s.stage.Input, &prompts, input.Pause, "Pause")
		}
	}
	s.menu.Draw(c)
}

func (s *chooseScene) paintFoe(c *gfx.Canvas, box gfx.Rect, i int, state ui.State) {
	enemy := &s.view.Foes[i].Enemy
	c.Push()
	defer c.Pop()
	dealIn(c, s.stage, box, s.opened+12, i)
	look.Panel(c, box)
	if i == s.shown {
		look.Rim(c, box, look.Gold)
	}
	inside := box.Inset(c.Pick(12, 8, 8))
	switch {
	case s.panel.Empty():
		s.paintDossier(c, inside, i, state)
	case c.Shape == gfx.Upright:
		c.Caption(enemy.Name, inside.CutBottom(42, 2), look.Heading(17).Centred())
		art.Enemy(c, inside, enemy)
	default:
		art.Enemy(c, inside.CutLeft(min(inside.H, inside.W*0.4), 8), enemy)
		stars := inside.CutBottom(c.Pick(28, 18, 18), 0)
		art.Stars(c, stars.Middle(stars.H*4.4, stars.H), enemy.Tier)
		c.Caption(enemy.Name, inside, look.Heading(c.Pick(24, 20, 20)).Centred())
	}
}

// The parts of a dossier that stands by itself.
const leastPortrait, ribbonHeight, fightHeight = 84, 50, 52

func (s *chooseScene) paintDossier(c *gfx.Canvas, box gfx.Rect, i int, state ui.State) {
	enemy, traits, terms := &s.view.Foes[i].Enemy, s.dossiers[i][0], s.dossiers[i][1:]
	tone := look.Violet
	if i == s.shown {
		tone = look.Primary
	}
	look.Legend(c, look.Button(c, box.CutBottom(fightHeight, 8), tone, state.Sunk), tone, "crossed-swords", look.StoneHue, "Fight", 28)
	terms.Draw(c, box.CutBottom(terms.Height(c.Screen, box.W), 4))
	portrait := box.CutTop(s.portraitHeight, -4)
	side, hue := min(portrait.W, portrait.H)*0.78, look.HueNamed(enemy.Hue)
	look.Frame(c, portrait, hue)
	c.Push()
	if size := 1 + s.lifts[i]*(0.08+0.02*s.stage.FX.Wave(80, 0)); !s.stage.FX.Calm {
		c.Stretch(portrait.Centre(), size, size)
	}
	look.Emblem(c, portrait.Middle(side, side), enemy.Icon, hue)
	c.Pop()
	art.Tier(c, portrait, enemy.Tier)
	look.Ribbon(c, box.CutTop(ribbonHeight, 4).Pad(-18, 0), enemy.Name)
	traits.Draw(c, box)
}

// introduce shows the attribute that comes into play with this round, if one does.
func (s *chooseScene) introduce() {
	before := card.MinAttributes
	if s.view.Round > 1 {
		before = s.view.Difficulty.Stage(s.view.Round - 1).Attributes
	}
	if s.view.Attributes == before {
		return
	}
	attribute, plain := card.Attribute(s.view.Attributes-1), card.NewFace(0, 2, 1)
	rule := fmt.Sprintf("Cards are now *%s*, *%s* or *%s*. In a set, the %v too is all the same or all different.",
		attribute.ValueName(0), attribute.ValueName(1), attribute.ValueName(2), attribute)
	s.stage.Announce(enemies.Plain(rule))
	s.stage.Push(sheet{
		name: "new-attribute", title: "New: " + attribute.String(),
		blocks:  art.Column{art.Example{plain, plain.With(attribute, 1), plain.With(attribute, 2)}, art.Headline(rule)},
		buttons: []*ui.Control{ui.Button("Got it", "", look.Primary, s.stage.Pop)},
	}.scene(s.stage))
}

// dealIn turns the n-th of some panels into view, from a moment on.
func dealIn(c *gfx.Canvas, st *stage.Stage, box gfx.Rect, since fx.Moment, n int) {
	since += fx.Moment(3 * n)
	c.Fade(st.FX.Progress(since, fx.FadeTicks))
	if turn := st.FX.Travel(since, 12); turn < 1 {
		c.Stretch(box.Centre(), max(0.05, fx.Overshoot(turn)), 1)
	}
}
