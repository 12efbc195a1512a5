package questscreen

import (
	"slices"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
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
	s.bag.things = s.art.things(g.Inventory())
	slices.Reverse(s.bag.things) // What was taken last is wanted soonest.
	s.hero.show(g.Hero(), s.art)
	s.chart.show(g.Map(), room.ID, s.art)
	s.undo.Disabled = !g.CanUndo()
	s.transcript.write(transcribe(s.quest.Transcript(), news, g.Mentions))
	s.offerNext(g.Choices())
	s.transcript.showNews()
}

// offerNext fills the tray with the answers to a question, or else the exits.
func (s *exploreScene) offerNext(choices []quest.Action) {
	s.tray.chips, s.tray.title, s.menu.OnBack = nil, "Exits", nil
	if len(choices) > 0 {
		s.tray.title, s.menu.OnBack = "Choose", func() { s.offerNext(nil) }
		for _, choice := range choices {
			s.tray.chips = append(s.tray.chips, chip{label: gfx.Capital(choice.Label), tone: look.Green, do: func() { s.say(choice.Command) }})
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
	way, name := gfx.Capital(exit.Direction), exit.Title
	if name == "" {
		name = "?"
	}
	return chip{label: way + ": " + name, brief: way, way: exit.Direction, tone: look.Blue, do: do}
}
