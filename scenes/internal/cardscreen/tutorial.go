package cardscreen

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/cardscreen/table"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// tutorialSeen is the profile's mark of a player who has been offered the tutorial.
const tutorialSeen = "cards.tutorial"

// offerTutorial tells a newcomer the controls and offers the lessons. It reports whether it did.
func offerTutorial(st *stage.Stage) bool {
	if st.Profile.Seen(tutorialSeen) {
		return false
	}
	st.Profile.MarkSeen(tutorialSeen)
	menus.Show(st, menus.Dialog{
		Name: "tutorial-offer", Title: "New to sets?", Icon: "graduate-cap", Hue: look.LeafHue, Marked: true,
		Text:    "Pick three cards whose shape, color and number are each *all the same* or *all different*. " + controlsText,
		Choices: []menus.Choice{{Label: "Teach me", Tone: look.Primary, Do: func() { showTutorial(st) }}},
		Cancel:  "Skip",
	})
	return true
}

// tutorialScene has the player find a set on each of a few small boards, and
// checks the picks attribute by attribute as they are made.
type tutorialScene struct {
	stage   *stage.Stage
	menu    *ui.Menu
	lessons []cards.Lesson
	lesson  int
	duel    *game.Duel
	board   *table.Board
	picks   []card.Face // Those selected, or the three last submitted.
	checks  [card.MinAttributes]check
	solved  fx.Moment

	hint, skip, next *ui.Control

	header, coach, felt gfx.Rect
}

// check is how the picks compare in one attribute.
type check struct {
	words        string
	judged, good bool
}

func showTutorial(st *stage.Stage) {
	st.Profile.MarkSeen(tutorialSeen)
	s := &tutorialScene{stage: st, menu: ui.NewMenu(st), lessons: cards.Lessons()}
	s.menu.QuietFocus, s.menu.OnBack = true, st.Pop
	s.hint = ui.Button("Hint", "light-bulb", look.Blue, func() { _ = s.duel.Do(cards.Command{Action: cards.Hint}) }) // Refused only while one shows.
	s.hint.Shortcut, s.hint.Hue = input.Hint, look.GoldHue
	s.skip = ui.Button("Skip", "", look.Violet, st.Pop)
	s.next = ui.Button("Next", "", look.Primary, func() {
		if s.lesson == len(s.lessons)-1 {
			st.Pop()
		} else if s.begin(s.lesson + 1) {
			s.Layout(st.Screen)
		}
	})
	if s.begin(0) {
		st.Push(s)
	}
}

// begin deals a lesson, counted from 0.
func (s *tutorialScene) begin(number int) bool {
	lesson := &s.lessons[number]
	duel, err := game.NewDuel(nil, lesson.Setup)
	if err != nil {
		menus.Problem(s.stage, "That did not start", err)
		return false
	}
	s.lesson, s.duel, s.board, s.solved, s.picks = number, duel, table.NewBoard(s.stage, duel.Round()), 0, nil
	if s.lesson == len(s.lessons)-1 {
		s.next.Label = "Done"
	}
	s.compare()
	s.stage.Announce(enemies.Plain(lesson.Prompt))
	return true
}

func (s *tutorialScene) Info() stage.Info {
	return stage.Info{Name: "tutorial", Music: sound.CardsTheme}
}

func (s *tutorialScene) Layout(screen gfx.Screen) {
	room, gap := screen.Safe.Middle(1300, 820), screen.Pick(16, 8, 8)
	s.header = room.CutTop(screen.Pick(56, ui.Target, ui.Target), gap)
	s.skip.Box = s.header.CutRight(screen.Pick(140, 84, 76), gap)
	var button gfx.Rect
	if screen.Shape == gfx.Upright {
		button, s.coach = room.CutBottom(52, gap), room.CutTop(min(room.H*0.38, 220), gap)
	} else {
		s.coach = room.CutLeft(screen.Pick(440, 290, 0), gap)
		button = s.coach.CutBottom(screen.Pick(62, ui.Target, 0), gap)
	}
	s.felt, s.hint.Box, s.next.Box = room, button, button
	places := s.board.Controls(s.duel.Do)
	s.board.Layout(s.felt)
	if s.menu.QuietFocus = s.solved == 0; s.solved != 0 {
		s.menu.Set(s.next, s.skip)
		s.menu.Focus(s.next)
		return
	}
	if focused := s.menu.Focused(); focused == nil || focused == s.next {
		s.menu.Focus(places[0])
	}
	s.menu.Set(slices.Concat([]*ui.Control{s.hint, s.skip}, places)...)
}

func (s *tutorialScene) Update() {
	s.menu.Update()
	events := s.duel.Round().TakeEvents()
	s.board.Update(events)
	for i := range events {
		s.react(&events[i])
	}
}

func (s *tutorialScene) react(e *cards.Event) {
	switch e.Kind {
	case cards.CardSelected:
		s.picks = append(s.picks[:e.Amount-1], e.Cards[0].Face)
	case cards.CardDeselected:
		s.picks = slices.DeleteFunc(s.picks, func(face card.Face) bool { return face == e.Cards[0].Face })
	case cards.Invalid:
		s.stage.Announce("Not a set. " + enemies.Plain(table.Faults(e)))
	case cards.Matched:
		s.solved = s.stage.FX.Now()
		s.stage.Announce(enemies.Plain(s.lessons[s.lesson].Moral))
		s.Layout(s.stage.Screen)
	}
	s.compare()
}

// compare words how the picks stand: with two, what the third must be; with three, the verdict.
func (s *tutorialScene) compare() {
	for i := range s.checks {
		attribute := card.Attribute(i)
		line := check{words: "all same or all different"}
		switch len(s.picks) {
		case 2:
			line.words = "the third must be *" + attribute.ValueName(card.Third(s.picks[0], s.picks[1]).Value(attribute)) + "*"
		case len(card.Trio{}):
			trio := card.Trio(s.picks)
			line = check{words: trio.Explain(attribute), judged: true, good: trio.Compare(attribute) != card.Split}
		}
		s.checks[i] = line
	}
}

var attributeNames = [card.MinAttributes]string{card.Shape: "Shape", card.Color: "Color", card.Number: "Number"}

func (s *tutorialScene) Draw(c *gfx.Canvas) {
	lesson := &s.lessons[s.lesson]
	look.Felt.Draw(c)
	header := s.header
	c.Text(c.Format("%d/%d", s.lesson+1, len(s.lessons)), header.CutLeft(c.Pick(90, 50, 46), 4), look.Heading(c.Pick(34, 24, 22)).In(look.Gold))
	c.Text(lesson.Title, header, look.Heading(c.Pick(44, 28, 26)).Centred())

	look.Panel(c, s.coach)
	box, words := s.coach.Inset(c.Pick(18, 10, 10)), lesson.Prompt
	s.drawChecks(c, box.CutBottom(c.Pick(170, 96, 96), c.Pick(16, 4, 4)))
	if c.Shape == gfx.Wide {
		s.drawPicks(c, box.CutBottom(140, 10))
	}
	if s.solved != 0 {
		words = lesson.Moral
	}
	c.Caption(words, box, look.Prose(c.Pick(25, 17, 17)).Centred())

	s.board.Draw(c)
	if s.solved != 0 {
		s.drawSolution(c)
	}
	s.menu.Draw(c)
}

func (s *tutorialScene) drawChecks(c *gfx.Canvas, box gfx.Rect) {
	for i, line := range s.checks {
		row, style := box.Row(i, len(s.checks), c.Pick(8, 4, 4)), look.Prose(c.Pick(19, 16, 16)).In(look.Lilac)
		look.Well(c, row)
		row = row.Pad(c.Pick(12, 6, 6), 3)
		c.Text(attributeNames[i], row.CutLeft(c.Pick(88, 62, 62), 4), look.Heading(c.Pick(22, 16, 16)))
		if line.judged {
			art.Stamp(c, row.CutRight(c.Pick(30, 22, 22), 2).Fit(1, 1), line.good, false)
			if style = style.In(look.Mint); !line.good {
				style = style.In(look.Rose)
			}
		}
		c.Text(line.words, row, style)
	}
}

func (s *tutorialScene) drawPicks(c *gfx.Canvas, box gfx.Rect) {
	for i := range len(card.Trio{}) {
		if place := box.Column(i, len(card.Trio{}), 14); i < len(s.picks) {
			art.Face(c, place, s.picks[i])
		} else {
			art.Hole(c, place)
		}
	}
}

// drawSolution covers the board with the set that was found.
func (s *tutorialScene) drawSolution(c *gfx.Canvas) {
	effects, shown := s.stage.FX, s.solved+10
	c.Push()
	c.Fade(effects.Progress(shown, fx.FadeTicks))
	look.Frame(c, s.felt, tealHue)
	size := fx.Lerp(0.6, 1, fx.Overshoot(effects.Travel(shown, 16)))
	c.Stretch(s.felt.Centre(), size, size)
	box := s.felt.Inset(16).Fit(2.6, 1.5)
	ribbon := box.CutTop(box.H*0.27, box.H*0.06)
	look.Ribbon(c, ribbon.Middle(box.W*0.6, 90), "A set!")
	art.Trio(c, box.Pad(box.W*0.04, 0), card.Trio(s.picks))
	c.Pop()
}
