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

// combatScene is a fight with dice. The rules settle a round at once; the scene
// then acts out what they reported, and skips to the end if the player acts first.
type combatScene struct {
	*play

	menu                      *ui.Menu
	attack, defend, flee, use *ui.Control
	undo, pause               *ui.Control
	field                     *ui.Field // Hidden until the player types.
	boxes                     combatBoxes

	setting     setting
	hero, enemy fighter
	table       diceTable
	log         *paper
	round       int

	beats  []quest.Output // Still to be acted out.
	due    fx.Moment      // When the next may start.
	rolled bool           // The first beat's die has been thrown.
	won    *spoils
}

// newCombatScene shows a fight as it stands, with the lines that led up to it.
func newCombatScene(p *play, fight quest.Fight, before []quest.Output) *combatScene {
	st := p.stage
	s := &combatScene{play: p, menu: ui.NewMenu(st), setting: p.explore.picture.room.setting, table: newDiceTable(st.FX)}
	s.hero, s.enemy = fighter{effects: st.FX, side: -1}, fighter{effects: st.FX, side: 1}
	s.log = newPaper(st, s.menu)
	s.log.marksLast = true
	s.face(fight)
	for _, output := range before {
		s.write(output)
	}

	button := func(label, icon string, hue look.Hue, tone look.Tone, shortcut input.Action, do func()) *ui.Control {
		return &ui.Control{Label: label, Icon: icon, Hue: hue, Tone: tone, Shortcut: shortcut, OnPress: do}
	}
	s.attack = button("Attack", "crossed-swords", look.Hue{}, look.Primary, input.Attack, func() { s.say("attack") })
	s.defend = button("Defend", "shield", look.SkyHue, look.Blue, input.Defend, func() { s.say("defend") })
	s.flee = button("Flee", "run", look.StoneHue, look.Violet, input.Flee, func() { s.say("flee") })
	s.use = button("Use", "heart-bottle", look.RoseHue, look.Green, input.Use, s.offerItems)
	s.undo = ui.IconButton("Undo", "anticlockwise-rotation", func() { s.send("undo") })
	s.pause = ui.PauseButton(st)
	s.field = newCommandLine(p, s.sayTyped)
	s.field.Hidden = true
	return s
}

// face brings both sides up to date with the rules.
func (s *combatScene) face(fight quest.Fight) {
	if fight.Enemy.ID != s.enemy.stats.ID || s.enemy.fled || s.enemy.fallen {
		s.enemy = fighter{effects: s.enemy.effects, side: 1, plate: s.enemy.plate, frame: s.enemy.frame}
	}
	s.hero.figure, s.enemy.figure = s.art.fighter(fight.Hero), s.art.fighter(fight.Enemy)
	s.hero.fled, s.hero.fallen, s.round = false, false, fight.Round+1
	fight.Enemy.Name = gfx.Capital(fight.Enemy.Name)
	s.hero.match(fight.Hero)
	s.enemy.match(fight.Enemy)
}

func (s *combatScene) Info() stage.Info {
	return stage.Info{Name: "combat", Music: sound.CombatTheme, Pace: stage.Turns, Typing: !s.field.Hidden}
}

func (s *combatScene) PauseMenu() stage.Scene { return s.pauseMenu() }

func (s *combatScene) over() bool {
	_, on := s.quest.Game().Fight()
	return !on
}

// say gives a command, or if the fight is already decided moves on to its result.
func (s *combatScene) say(line string) {
	if s.over() {
		s.skip()
		s.finish()
	} else {
		s.send(line)
	}
}

// sayTyped is say for a typed line, which is not lost if the fight is decided.
func (s *combatScene) sayTyped(line string) {
	if s.over() {
		s.do(line)
	} else {
		s.send(line)
	}
}

func (s *combatScene) send(line string) {
	s.skip()
	outputs, ok := s.ask(line)
	if !ok {
		return
	}
	fight, on := s.quest.Game().Fight()
	switch {
	case !slices.ContainsFunc(outputs, is[quest.Rewound]):
		s.beats = outputs
	case !on:
		s.arrive(outputs)
	default:
		s.stage.Sound.Play(sound.Back)
		s.face(fight)
		s.table.terms, s.won = formula, nil
		s.write(quest.Output{Kind: quest.Notice, Text: tell(outputs, quest.Notice)})
	}
}

func (s *combatScene) offerItems() {
	if s.over() {
		s.say("")
		return
	}
	o := offers{s.play, s.say}
	choices := o.thingsFor(func(a quest.Action) bool { return !a.NeedsTarget })
	if pairs := o.thingsFor(func(a quest.Action) bool { return a.NeedsTarget }); len(pairs) > 0 {
		choices = append(choices, menus.Choice{Label: "Use one on…", Tone: look.Blue, Do: func() { o.show("Use what?", pairs) }})
	}
	choices = append(choices, o.roomActions("attack", "defend", "flee")...)
	o.show("Use what?", append(choices, o.command("Look around", "look")))
}

func (s *combatScene) Update() {
	if s.watchFiles() {
		return
	}
	s.hero.health.update()
	s.enemy.health.update()
	s.table.update(s.stage.Sound)
	s.log.update()
	s.stage.Sound.Tension(tension(s.hero.health.share()))
	s.undo.Disabled = !s.quest.Game().CanUndo()

	if !s.field.Hidden || typedCommand(s.stage.Input) != nil {
		s.field.Hidden = false
		s.field.Update(s.menu)
		if s.field.Hidden = s.field.Text() == ""; s.field.Hidden {
			s.menu.Focus(s.attack)
		}
	}
	s.menu.Update()
	if s.stage.Shows(s) && s.act() && s.over() && s.field.Hidden {
		s.finish()
	}
}

// finish leaves a fight that is over, by way of its loot if it was won.
func (s *combatScene) finish() {
	leave := func(typed []rune) {
		s.arrive(nil)
		s.explore.typeAhead(typed)
	}
	if s.won == nil || s.quest.Game().Ending().Kind == quest.Defeat {
		leave(nil)
	} else {
		showLoot(s.stage, *s.won, leave)
	}
}
