package questscreen

import (
	"fmt"
	"strings"

	"trifuse/enemies"
	"trifuse/game"
	"trifuse/game/quest"
	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// meet shows the duel or arena that the story waits for: its card, or the
// round itself, paused, if it has begun.
func (p *play) meet(briefing game.Briefing, news []quest.Output) {
	card := newBriefingScene(p, briefing, news)
	p.stage.Push(card)
	if p.quest.InRound() {
		card.enter()
	}
}

// enter opens the round above its card.
func (s *briefingScene) enter() {
	if err := s.openRound(); err != nil {
		menus.Problem(s.stage, "That did not start", err)
	}
}

func (s *briefingScene) openRound() error {
	if s.briefing.Kind == quest.DuelKind {
		duel, err := s.quest.Duel()
		if err == nil {
			cardscreen.Encounter(s.stage, duel, enemies.Plain(s.stake()), s.settle)
		}
		return err
	}
	bout, err := s.quest.Bout()
	if err == nil {
		arenascreen.Encounter(s.stage, bout, s.settle)
	}
	return err
}

// settle hands the round's result to the story. One that is not over is given up.
func (p *play) settle() {
	outputs, err := p.quest.Settle()
	if err != nil {
		menus.Problem(p.stage, "That did not finish", err)
		return
	}
	p.announce(outputs)
	p.arrive(outputs)
}

// clause is one of an encounter's terms, as a row of its card.
type clause struct {
	figure  figure
	heading string
	text    string // The game's own, with *starred* words.
	box     gfx.Rect
}

// briefingScene is the card between the story and a duel or an arena.
type briefingScene struct {
	*play

	briefing             game.Briefing
	menu                 *ui.Menu
	scroll               *ui.Scroll
	begin, giveUp, pause *ui.Control
	leadIn, kind         string
	foe                  figure
	clauses              []clause

	panel, portrait, kindBox, leadInBox gfx.Rect
}

func newBriefingScene(p *play, b game.Briefing, news []quest.Output) *briefingScene {
	st := p.stage
	s := &briefingScene{play: p, briefing: b, menu: ui.NewMenu(st), kind: "Bomb arena", pause: ui.PauseButton(st)}
	if b.Kind == quest.DuelKind {
		s.kind = "Card duel"
	}
	if b.Attempt > 1 {
		s.kind += fmt.Sprintf(" · try %d", b.Attempt)
	}
	s.foe = p.art.figure(b.Icon, "", "crossed-swords", look.HueNamed(b.Hue))
	s.leadIn = tell(news, quest.Story, quest.Speech)
	s.clauses = s.clausesOf(b)
	s.scroll = s.menu.NewScroll()
	s.scroll.Reads, s.scroll.Paint = true, s.paint
	s.begin = ui.Button("Begin", "play-button", look.Primary, s.enter)
	s.giveUp = ui.Button("Give up", "flying-flag", look.Violet, func() {
		menus.Confirm(st, "Give up", enemies.Plain(s.stake()), "Give up", p.settle)
	})
	st.Sound.Play(sound.CombatStart)
	st.Announce(fmt.Sprintf("%s\n%s: %s. %s %s", s.leadIn, s.kind, b.Title, enemies.Plain(b.Goal), enemies.Plain(s.stake())))
	return s
}

func (s *briefingScene) stake() string {
	switch stake, hp := s.briefing.Stake, s.quest.Game().Hero().HP; {
	case stake == 0:
		return "Losing costs nothing."
	case stake >= hp:
		return fmt.Sprintf("Losing or giving up costs *%d health*. You have *%d*, so it would be fatal.", stake, hp)
	default:
		return fmt.Sprintf("Losing or giving up costs *%d* of your %d health.", stake, hp)
	}
}

func (s *briefingScene) clausesOf(b game.Briefing) []clause {
	goal := strings.Join(append([]string{b.Goal}, b.Notes...), "\n")
	clauses := []clause{
		{figure: figure{icon: "eye-target", hue: look.LeafHue}, heading: "Goal", text: goal},
		{figure: figure{icon: "broken-heart", hue: look.RoseHue}, heading: "Stake", text: s.stake()},
	}
	for _, gear := range b.Gear {
		row := clause{heading: gfx.Capital(gear.Name), text: gear.Text}
		for _, t := range s.explore.bag.things {
			if t.ID == gear.Item {
				row.figure = t.figure
			}
		}
		clauses = append(clauses, row)
	}
	if len(b.Gear) == 0 {
		clauses = append(clauses, clause{figure: figure{icon: "knapsack", hue: look.StoneHue}, heading: "Gear", text: "Nothing that you carry helps here."})
	}
	return clauses
}

func (s *briefingScene) Info() stage.Info {
	return stage.Info{Name: "encounter", Overlay: true, Pace: stage.Reading}
}

func (s *briefingScene) PauseMenu() stage.Scene { return s.pauseMenu() }

func leadInStyle(screen gfx.Screen) gfx.Style {
	return look.Body(screen.Pick(19, 16, 16)).In(look.PaperInk)
}

func clauseStyle(screen gfx.Screen) gfx.Style { return look.Prose(screen.Pick(18, 16, 16)) }

func (s *briefingScene) Layout(screen gfx.Screen) {
	room := menus.PanelRoom(screen)
	room = room.Middle(screen.Pick(1000, 820, 480), room.H)
	s.layOutPanel(screen, room)
	spare := max(0, s.scroll.View.H-max(s.scroll.Height, screen.Pick(290, 200, 0)))
	s.layOutPanel(screen, room.Middle(room.W, room.H-spare))
	s.menu.Set(s.begin, s.giveUp, s.pause)
}

func (s *briefingScene) layOutPanel(screen gfx.Screen, panel gfx.Rect) {
	s.panel = panel
	inside := panel.Inset(screen.Pick(20, 10, 10))
	inside.CutTop(screen.Pick(16, 12, 18), 0)
	buttons := inside.CutBottom(screen.Pick(60, 46, 52), screen.Pick(10, 4, 6))
	s.pause.Box = buttons.CutLeft(buttons.H, 8)
	buttons = buttons.CutRight(min(buttons.W, screen.Pick(520, 380, 480)), 0)
	ui.Spread(buttons, screen.Pick(16, 8, 8), s.giveUp, s.begin)

	var side gfx.Rect
	if screen.Shape == gfx.Upright {
		side = inside.CutTop(screen.Safe.H/5, 0)
	} else {
		side = inside.CutLeft(screen.Pick(250, 150, 0), 4)
		side = side.Middle(side.W, side.W+40).Inset(6)
	}
	s.kindBox = side.CutBottom(screen.Pick(34, 28, 28), 8)
	s.portrait = side.Fit(1, 1)

	s.scroll.View = inside
	// The story leads in where there is room. On a phone the terms come first, so as to be in view.
	column := s.scroll.Inner()
	if screen.Shape == gfx.Wide {
		s.layOutLeadIn(screen, &column)
	}
	for i := range s.clauses {
		row, icon := &s.clauses[i], clauseIcon(screen)
		row.box = column.CutTop(max(icon, clauseHeading+screen.TextHeight(row.text, column.W-icon-12, clauseStyle(screen))), 10)
	}
	if screen.Shape != gfx.Wide {
		s.layOutLeadIn(screen, &column)
	}
	s.scroll.Height = column.Y - inside.Y
}

func (s *briefingScene) layOutLeadIn(screen gfx.Screen, column *gfx.Rect) {
	if s.leadIn != "" {
		s.leadInBox = column.CutTop(screen.TextHeight(s.leadIn, column.W-2*leadInPadding, leadInStyle(screen))+2*leadInPadding, 14)
	}
}

const leadInPadding, clauseHeading = 16, 26

func clauseIcon(screen gfx.Screen) float32 { return screen.Pick(52, 40, 40) }

func (s *briefingScene) Update() {
	if !s.watchFiles() {
		s.menu.Update()
	}
}

func (s *briefingScene) Draw(c *gfx.Canvas) {
	c.Sunburst(s.panel.Centre(), s.panel.W*0.8, 360*s.stage.FX.Cycle(2400), s.foe.hue.Middle.Alpha(0.4))
	menus.TitledPanel(c, s.panel, s.briefing.Title)
	s.drawPortrait(c)
	look.Badge(c, s.kindBox.Middle(look.BadgeWidth(c.Screen, s.kindBox.H, "", s.kind), s.kindBox.H), look.Blue, "", s.kind)
	s.menu.Draw(c)
}

// drawPortrait draws a duel's enemy, or for an arena a bug and a bomb.
func (s *briefingScene) drawPortrait(c *gfx.Canvas) {
	box := s.portrait
	if s.briefing.Kind == quest.DuelKind {
		s.foe.portrait(c, box)
		return
	}
	look.Frame(c, box, s.foe.hue)
	c.Sprite(sprite.BugRandom, box.At(0.38, 0.4).Square(box.W*0.66).Fit(sprite.BugRandom.Size()))
	c.Sprite(sprite.Bomb, box.At(0.66, 0.66).Square(box.W*(0.56+0.02*s.stage.FX.Wave(45, 0))).Fit(sprite.Bomb.Size()))
}

func (s *briefingScene) paint(c *gfx.Canvas, _ gfx.Rect) {
	if s.leadIn != "" {
		look.Paper(c, s.leadInBox)
		c.Paragraph(s.leadIn, s.leadInBox.Inset(leadInPadding), leadInStyle(c.Screen))
	}
	for _, row := range s.clauses {
		icon := row.box.CutLeft(clauseIcon(c.Screen), 12)
		row.figure.portrait(c, icon.CutTop(icon.W, 0))
		c.Text(row.heading, row.box.CutTop(clauseHeading, 0), look.Heading(c.Pick(22, 19, 19)))
		c.Paragraph(row.text, row.box, clauseStyle(c.Screen))
	}
}
