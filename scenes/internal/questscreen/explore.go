package questscreen

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// exploreScene is the room, the transcript and everything that can be done
// between fights. It stays under the adventure's other scenes until play ends.
type exploreScene struct {
	*play

	menu       *ui.Menu
	picture    roomPicture
	transcript *paper
	tray       tray
	hero       heroPanel
	chart      chart
	bag        *bag
	boxes      exploreBoxes

	field                                    *ui.Field
	verbs                                    []*ui.Control
	verbMenu, bagButton, mapButton, mapPanel *ui.Control
	hint, undo, pause, enter                 *ui.Control

	steering bool        // The arrow keys are moving the focus, and nothing has been typed since.
	exits    int         // How many the room had, so that a new one can be heard to open.
	route    []chartStep // What is left of a walk that was chosen on the map.
	walked   fx.Moment
}

func newExploreScene(p *play) *exploreScene {
	st := p.stage
	s := &exploreScene{play: p, menu: ui.NewMenu(st)}
	s.menu.QuietFocus = true
	s.transcript, s.tray.scroll, s.bag = newPaper(st, s.menu), s.menu.NewScroll(), newBag(s.menu, s.offerThing)
	s.picture = roomPicture{effects: st.FX, onThing: s.offerThing, onMore: s.offerThings}
	s.chart.effects = st.FX

	s.field = newCommandLine(p, s.say)
	s.field.OnPress, s.field.Silent = s.pressField, true
	s.enter = &ui.Control{Label: "Enter", OnPress: s.pressEnter, Paint: s.paintEnter}
	o := s.offers()
	for _, verb := range o.commonVerbs() {
		s.verbs = append(s.verbs, ui.Button(verb.Label, "", look.Violet, verb.Do))
	}
	s.verbs = append(s.verbs, ui.Button("More", "", look.Violet, func() {
		o.show("More to try", append(o.ownVerbs(), o.command("Help", "help")))
	}))
	s.verbMenu = tool("Do", "hand", look.EmberHue, func() { o.show("Do what?", append(o.commonVerbs(), o.ownVerbs()...)) })
	s.bagButton = tool("Bag", "knapsack", look.EmberHue, func() { showBag(st, s.bag.things, s.offerThing) })
	s.mapButton = tool("Map", "treasure-map", look.GoldHue, s.showMap)
	s.mapPanel = &ui.Control{Label: "Map", OnPress: s.showMap, Paint: s.paintMapPanel}
	s.undo = tool("Undo", "anticlockwise-rotation", look.SkyHue, func() { s.say("undo") })
	s.hint = tool("Hint", "light-bulb", look.GoldHue, func() { s.say("hint") })
	s.undo.Tip, s.hint.Tip, s.hint.Shortcut = "Undo the last turn", "Ask for a hint", input.Hint
	s.pause = ui.PauseButton(st)
	if st.Input.Device != input.Gamepad {
		s.menu.Focus(&s.field.Control)
	}
	return s
}

func (s *exploreScene) Info() stage.Info {
	return stage.Info{Name: "quest", Music: sound.ExploreTheme, Pace: stage.Reading, Typing: true}
}

func (s *exploreScene) PauseMenu() stage.Scene { return s.pauseMenu() }

func (s *exploreScene) Save() { s.quest.Autosave() }

// say sends a command of the player's, which ends any walk that was under way.
func (s *exploreScene) say(line string) {
	s.route = nil
	s.do(line)
}

func (s *exploreScene) Update() {
	if s.watchFiles() {
		return
	}
	s.hero.health.update()
	s.chart.update()
	s.transcript.update()
	if s.hero.hero.HasStats {
		s.stage.Sound.Tension(tension(s.hero.health.share()))
	}
	s.updateField()
	if p := s.stage.Input.Pointer; p.Released && !p.Dragged {
		s.pressNoun(s.transcript.nounAt(p.At))
	}
	s.menu.Update()
	s.walk()
}

// updateField lets the command line edit, unless the arrow keys are only passing over it.
func (s *exploreScene) updateField() {
	in := s.stage.Input
	arrows := slices.ContainsFunc([]input.Action{input.Up, input.Down, input.Left, input.Right}, in.Held)
	switch {
	case len(in.Chars) > 0 || in.Edits(ebiten.KeyTab):
		s.steering = false
	case arrows && s.menu.Focused() != &s.field.Control:
		s.steering = true
	}
	if s.field.Text() != "" && in.Edits(ebiten.KeyEnter) && !s.steering {
		s.menu.Focus(&s.field.Control) // The mouse may have strayed since the line was typed.
	}
	if !arrows || !s.steering {
		s.field.Update(s.menu)
	}
}

// pressField offers keys on the screen to a player who has no others.
func (s *exploreScene) pressField() {
	if device := s.stage.Input.Device; device == input.Gamepad || device == input.Finger && !page.InBrowser() {
		askCommand(s.stage, s.field)
	}
}

func (s *exploreScene) pressEnter() {
	if s.field.Text() == "" {
		askCommand(s.stage, s.field)
	} else {
		s.field.Submit()
	}
}

// typeAhead takes letters that were typed at a scene above this one.
func (s *exploreScene) typeAhead(typed []rune) {
	for _, r := range typed {
		s.menu.Focus(&s.field.Control)
		s.field.Type(r)
	}
}

func (s *exploreScene) offers() offers { return offers{s.play, s.say} }

func (s *exploreScene) offerThing(t thing) {
	var ask []menus.Choice
	if topics := s.quest.Game().Topics(t.ID); len(topics) > 1 {
		ask = append(ask, verbChoice("Ask about…", "talk", func() { s.offerNext(topics) }))
	}
	s.offers().actions(t.Thing, s.quest.Game().Actions(t.Thing), ask...)
}

// offerThings lists what is in the room, for when the picture cannot hold it all.
func (s *exploreScene) offerThings() {
	var choices []menus.Choice
	for _, t := range s.picture.things {
		choices = append(choices, s.offers().thingChoice(t.Thing, func() { s.offerThing(t) }))
	}
	s.offers().show("You see", choices)
}

func (s *exploreScene) pressNoun(id string) {
	if id == "" {
		return
	}
	things := s.offers().pointable()
	if i := slices.IndexFunc(things, func(t quest.Thing) bool { return t.ID == id }); i >= 0 {
		s.stage.Sound.Play(sound.Press)
		s.offerThing(s.art.thing(things[i]))
	}
}

func (s *exploreScene) showMap() {
	showChart(s.stage, &s.chart, func(route []chartStep) { s.route = route })
}

// walk takes the next step of a route from the map, for as long as the steps are uneventful.
func (s *exploreScene) walk() {
	if len(s.route) == 0 || !s.stage.Shows(s) || s.stage.FX.Progress(s.walked, walkTicks) < 1 {
		return
	}
	step := s.route[0]
	s.route, s.walked = s.route[1:], s.stage.FX.Now()
	if s.do(step.command); s.picture.room.id != step.to || !s.stage.Shows(s) {
		s.route = nil
	}
}

// refresh shows the game as it stands after some outputs, which start at news in the transcript.
func (s *exploreScene) refresh(outputs []quest.Output, news int) {
	g := s.quest.Game()
	room, way := g.Room(), ""
	for _, output := range outputs {
		if moved, ok := output.Event.(quest.Moved); ok {
			way = moved.Direction
		}
	}
	s.picture.show(s.art.place(room), s.art.things(g.Things()), slide(way))
	s.exits = len(room.Exits)
	carried := len(s.bag.things)
	s.bag.things = s.art.things(g.Inventory())
	s.hero.show(g.Hero(), s.art)
	s.chart.show(g.Map(), room.ID, s.art)
	s.undo.Disabled = !g.CanUndo()
	s.transcript.write(transcribe(s.quest.Transcript(), news, g.Mentions))
	s.offerNext(g.Choices())
	s.transcript.showNews()
	if wells := s.bag.controls; len(wells) > carried {
		s.bag.scroll.Reveal(wells[len(wells)-1].Box)
	}
}

// offerNext fills the tray with the answers to a question, or else the exits.
func (s *exploreScene) offerNext(choices []quest.Action) {
	s.tray.chips, s.tray.title, s.menu.OnBack = nil, "Exits", nil
	if len(choices) > 0 {
		s.tray.title, s.menu.OnBack = "Choose", func() { s.offerNext(nil) }
		for _, choice := range choices {
			s.tray.chips = append(s.tray.chips, chip{label: capital(choice.Label), tone: look.Green, do: func() { s.say(choice.Command) }})
		}
		s.tray.chips = append(s.tray.chips, chip{label: "Done", do: s.menu.OnBack})
	} else {
		for _, exit := range s.quest.Game().Room().Exits {
			s.tray.chips = append(s.tray.chips, exitChip(exit, func() { s.say(exit.Command) }))
		}
	}

	typing := s.stage.Input.Device != input.Gamepad && s.menu.Focused() == &s.field.Control
	s.Layout(s.stage.Screen)
	if len(choices) > 0 && !typing && !slices.Contains(s.tray.controls, s.menu.Focused()) {
		s.menu.Focus(s.tray.controls[0])
	}
}

func exitChip(exit quest.Exit, do func()) chip {
	way, name := capital(exit.Direction), exit.Title
	if name == "" {
		name = "?"
	}
	return chip{label: way + ": " + name, brief: way, way: exit.Direction, tone: look.Blue, do: do}
}

// react answers a turn's outputs with sound and motion. It goes before refresh,
// while the picture still shows where things were.
func (s *exploreScene) react(outputs []quest.Output) {
	st := s.stage
	if slices.ContainsFunc(outputs, is[quest.Rewound]) {
		st.Sound.Play(sound.Back)
		return
	}
	for _, output := range outputs {
		switch event := output.Event.(type) {
		case quest.Moved:
			st.Sound.Play(sound.Footsteps)
		case quest.Took:
			st.Sound.Play(sound.Take)
			st.FX.Burst(s.picture.placeOf(event.Thing.ID), fx.Sparks)
			st.FX.Fly(sprite.Star, s.picture.placeOf(event.Thing.ID), s.bagPlace(), 34, 0)
		case quest.Dropped:
			st.Sound.Play(sound.Drop)
		}
		switch output.Kind {
		case quest.Speech:
			st.Sound.Play(sound.Talk)
		case quest.Refusal:
			st.Sound.Play(sound.Refuse)
		case quest.Notice:
			st.Sound.Play(sound.Notice)
		}
	}
	if room := s.quest.Game().Room(); room.ID == s.picture.room.id && len(room.Exits) > s.exits {
		st.Sound.Play(sound.Door)
	}
	s.reactToHero(s.hero.hero, s.quest.Game().Hero())
}

func (s *exploreScene) reactToHero(was, is quest.Hero) {
	st, at := s.stage, s.hero.box.At(0.6, 1)
	switch change := is.HP - was.HP; {
	case change < 0:
		s.hero.hurt = st.FX.Now()
		st.Sound.Play(sound.Thud)
		st.Input.RumbleInUse(0.6)
		st.FX.Float(st.Screen.Format("−%d", -change), at, 34, look.Rose)
	case change > 0:
		st.Sound.Play(sound.Heal)
		st.FX.Float(st.Screen.Format("+%d", change), at, 34, look.Mint)
	}
	switch change := is.Gold - was.Gold; {
	case change < 0:
		st.Sound.Play(sound.Buy)
	case change > 0:
		st.Sound.Play(sound.Coin)
		for i := range min(change, 8) {
			st.FX.Fly(sprite.Coin, s.picture.box.Centre(), s.hero.purse(), 28, 3*i)
		}
	}
	if is.Attack > was.Attack || is.Defense > was.Defense {
		st.Sound.Play(sound.Discover)
		st.FX.Burst(s.hero.box.At(0.15, 0.5), fx.Sparks)
	}
}

func (s *exploreScene) bagPlace() gfx.Point {
	if s.boxes.bagPanel.Empty() {
		return s.bagButton.Box.Centre()
	}
	return s.boxes.bagPanel.Centre()
}

// tension is how tight the music should be at some share of full health.
func tension(health float32) float64 { return float64(fx.Clamp(1.2 - 2*health)) }

const longestCommand = 500

// newCommandLine returns a field with history and completion.
func newCommandLine(p *play, say func(line string)) *ui.Field {
	field := ui.NewField(p.stage, "Command", longestCommand, func(line string) {
		if line != "" {
			say(line)
		}
	})
	field.Placeholder, field.Recalls = "Type a command", true
	field.Complete = func(line string) string {
		if lines := p.quest.Complete(line); len(lines) > 0 {
			return lines[0]
		}
		return ""
	}
	return field
}

// askCommand lets a pad or a mouse type into a command line.
func askCommand(st *stage.Stage, field *ui.Field) {
	menus.Ask(st, menus.Question{Title: "Type a command", Text: field.Text(), Limit: longestCommand, Answer: func(line string) {
		field.SetText(line)
		field.Submit()
	}})
}
