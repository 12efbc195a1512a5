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
// side; a phone shows their portraits, and one of them in full.
type chooseScene struct {
	runPage

	foes     []*ui.Control
	dossiers []art.Column // An enemy's traits, then its goal and reward.
	fight    *ui.Control
	details  *ui.Scroll
	shown    int
	opened   fx.Moment
	lifts    []float32

	panel, footer gfx.Rect
}

func newChooseScene(flow runFlow) *chooseScene {
	s := &chooseScene{runPage: newRunPage(flow, "choose", "Choose your foe"), opened: flow.stage.FX.Now()}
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

func (s *chooseScene) show(i int) {
	s.shown = i
	s.details.Height = s.dossiers[i].Height(s.stage.Screen, s.details.Inner().W) + s.details.View.W - s.details.Inner().W
	s.details.Jump(0)
}

func (s *chooseScene) Layout(screen gfx.Screen) {
	room := s.frame(screen)
	s.panel, s.fight.Box, s.footer = gfx.Rect{}, gfx.Rect{}, gfx.Rect{}
	switch screen.Shape {
	case gfx.Wide:
		s.footer = room.CutBottom(38, 18)
		ui.Spread(room.Middle(min(room.W-40, 390*float32(len(s.foes))), room.H), 28, s.foes...)
	case gfx.Compact:
		list := room.CutLeft(room.W*0.36, 10)
		for i, foe := range s.foes {
			foe.Box = list.Row(i, len(s.foes), 8)
		}
		s.fight.Box, s.panel = room.CutBottom(ui.Target+2, 8), room
	case gfx.Upright:
		s.footer = room.CutBottom(30, 10)
		ui.Spread(room.CutTop(min(room.H*0.26, 170), 12), 8, s.foes...)
		s.fight.Box, s.panel = room.CutBottom(56, 12), room
	}
	if s.details.View = (gfx.Rect{}); !s.panel.Empty() {
		s.details.View = s.panel.Inset(5)
		s.show(s.shown)
	} else {
		s.details.Height = 0
	}
	s.menu.Set(append(slices.Clip(s.foes), s.fight, s.pause)...)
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
	switch c.Shape {
	case gfx.Wide:
		s.paintDossier(c, inside, i, state)
	case gfx.Compact:
		art.Enemy(c, inside.CutLeft(inside.H, 8), enemy)
		art.Stars(c, inside.CutBottom(18, 0).Middle(80, 18), enemy.Tier)
		c.Caption(enemy.Name, inside, look.Heading(20).Centred())
	case gfx.Upright:
		c.Caption(enemy.Name, inside.CutBottom(42, 2), look.Heading(17).Centred())
		art.Enemy(c, inside, enemy)
	}
}

func (s *chooseScene) paintDossier(c *gfx.Canvas, box gfx.Rect, i int, state ui.State) {
	const ribbon, leastPortrait = 50, 84
	enemy, traits, terms := &s.view.Foes[i].Enemy, s.dossiers[i][0], s.dossiers[i][1:]
	tone := look.Violet
	if i == s.shown {
		tone = look.Primary
	}
	look.Legend(c, look.Button(c, box.CutBottom(52, 8), tone, state.Sunk), tone, "crossed-swords", look.StoneHue, "Fight", 28)
	terms.Draw(c, box.CutBottom(terms.Height(c.Screen, box.W), 4))
	portrait := box.CutTop(max(box.H-ribbon-max(traits.Height(c.Screen, box.W), 72), leastPortrait/c.TextScale), -4)
	side, hue := min(portrait.W, portrait.H)*0.78, look.HueNamed(enemy.Hue)
	look.Frame(c, portrait, hue)
	c.Push()
	if size := 1 + s.lifts[i]*(0.08+0.02*s.stage.FX.Wave(80, 0)); !s.stage.FX.Calm {
		c.Stretch(portrait.Centre(), size, size)
	}
	look.Emblem(c, portrait.Middle(side, side), enemy.Icon, hue)
	c.Pop()
	art.Tier(c, portrait, enemy.Tier)
	look.Ribbon(c, box.CutTop(ribbon, 4).Pad(-18, 0), enemy.Name)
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
	s.stage.Push((&sheet{
		name: "new-attribute", title: "New: " + attribute.String(),
		blocks:  art.Column{art.Example{plain, plain.With(attribute, 1), plain.With(attribute, 2)}, art.Headline(rule)},
		buttons: []*ui.Control{ui.Button("Got it", "", look.Primary, s.stage.Pop)},
	}).open(s.stage))
}

// dealIn turns the n-th of some panels into view, from a moment on.
func dealIn(c *gfx.Canvas, st *stage.Stage, box gfx.Rect, since fx.Moment, n int) {
	since += fx.Moment(3 * n)
	c.Fade(st.FX.Progress(since, fx.FadeTicks))
	if turn := st.FX.Travel(since, 12); turn < 1 {
		c.Stretch(box.Centre(), max(0.05, fx.Overshoot(turn)), 1)
	}
}
