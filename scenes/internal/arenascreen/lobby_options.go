package arenascreen

import (
	"slices"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/ui"
)

// lobbyOptions are the controls that choose the board and the rules.
type lobbyOptions struct {
	board, level, forget, enemies *ui.Control
	rules, bestOf, friendlyFire   *ui.Control
	items                         []*ui.Control // In itemOrder.

	hasEnemies bool // What the enemies' switch shows, which a map or solo play may decide.
}

func (o *lobbyOptions) ofBoard() []*ui.Control {
	return []*ui.Control{o.board, o.level, o.forget, o.enemies}
}

func (o *lobbyOptions) ofRules() []*ui.Control {
	return []*ui.Control{o.rules, o.bestOf, o.friendlyFire}
}

var rulesLabels = [...]struct{ name, tip string }{
	arena.Classic: {"Classic", "Whole-cell steps, queued bombs, three items and no clock."},
	arena.Modern:  {"Modern", "Smooth walking, all eight items, and sudden death after two minutes."},
}

func (l *lobby) makeOptions() {
	o, setup := &l.options, &l.setup
	choice := func(label string, value func() string, adjust func(step int)) *ui.Control {
		return ui.Choice(label, value, func(step int) {
			adjust(step)
			l.changed()
			if l.problem == "" {
				l.stage.Announce(label + ": " + value())
			}
		})
	}
	number := func(n int) string { return l.stage.Screen.Format("%d", n) }

	o.board = choice("Map", l.mapName, l.stepMap)
	o.level = choice("Level", func() string {
		level, _ := l.level()
		return number(*level)
	}, func(step int) {
		level, first := l.level()
		*level = first + ui.Cycle(*level-first, step, arena.MaxLevel-first+1)
	})
	o.forget = ui.Button("Remove map", "trash-can", look.Red, l.forgetMap)
	o.enemies = ui.Toggle("Enemies", &o.hasEnemies, func() {
		setup.Enemies = o.hasEnemies
		l.changed()
	})
	o.rules = choice("Rules", func() string { return rulesLabels[setup.Rules].name },
		func(step int) { setup.SetRules(ui.Cycle(setup.Rules, step, len(rulesLabels))) })
	o.bestOf = choice("Best of", func() string { return number(setup.BestOf) }, func(step int) {
		lengths := game.BestOfChoices()
		setup.BestOf = lengths[ui.Cycle(slices.Index(lengths, setup.BestOf), step, len(lengths))]
	})
	o.friendlyFire = ui.Toggle("Friendly fire", &setup.FriendlyFire, l.changed)
	for _, bonus := range itemOrder {
		o.items = append(o.items, l.itemSwitch(bonus))
	}
}

// level returns the first level of the kind of game set up, and the lowest that it may be.
func (l *lobby) level() (level *int, lowest int) {
	if l.playing.Solo() {
		return &l.setup.SoloLevel, game.FirstSoloLevel
	}
	return &l.setup.Level, 1
}

// mapIndex counts the maps from 1; generated boards are 0.
func (l *lobby) mapIndex() int {
	return 1 + slices.IndexFunc(l.mode.Maps(), func(m game.ArenaMap) bool { return m.ID == l.setup.Map })
}

func (l *lobby) stepMap(step int) {
	maps := l.mode.Maps()
	i := ui.Cycle(l.mapIndex(), step, len(maps)+1)
	if l.setup.Map = ""; i > 0 {
		l.setup.Map = maps[i-1].ID
	}
}

func (l *lobby) mapName() string {
	if l.chosen.ID == "" {
		return "Random"
	}
	return l.chosen.Name
}

func (l *lobby) forgetMap() {
	menus.Confirm(l.stage, "Remove the map?", l.chosen.Name+" leaves the list. The file that you dropped is not touched.", "Remove", func() {
		l.mode.RemoveMap(l.setup.Map)
		l.setup.Map = ""
		l.changed()
	})
}

func (l *lobby) itemSwitch(bonus entities.Bonus) *ui.Control {
	item := items[bonus]
	control := &ui.Control{Label: item.name + " item"}
	control.OnPress = func() {
		l.setup.Without ^= bonus.Set()
		l.changed()
		l.stage.Announce(item.name + ": " + onOrOff(!l.setup.Without.Has(bonus)))
	}
	control.Paint = func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		on := !control.Disabled && !l.setup.Without.Has(bonus)
		look.Well(c, box)
		if c.Shape == gfx.Wide {
			c.Text(item.name, box.CutBottom(24, 0).Pad(2, 2), look.Label(16).Centred())
		}
		picture := box.Inset(3).Fit(1, 1).Move(0, 3*state.Sunk)
		if on {
			c.Sprite(item.sprite, picture)
			return
		}
		c.Tinted(item.sprite, picture, gfx.White.Alpha(0.25))
		if !control.Disabled {
			c.Line(picture.At(0.15, 0.85), picture.At(0.85, 0.15), 5, look.Rose)
		}
	}
	return control
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// reviewOptions disables the options that the others leave no say, and has them tell why.
func (l *lobby) reviewOptions() {
	o, setup := &l.options, &l.playing
	generated, solo := setup.Map == "", setup.Solo()
	unless := func(control *ui.Control, applies bool, why string) {
		if control.Disabled, control.Tip = !applies, ""; !applies {
			control.Tip = why
		}
	}
	if o.hasEnemies = setup.Enemies || solo; !generated {
		o.hasEnemies = l.problem == "" && l.preview.view.Enemies() > 0
	}
	teamed := slices.ContainsFunc(setup.Seats, func(seat game.Seat) bool { return seat.Team != 0 })
	o.forget.Hidden = l.chosen.Source != game.DroppedMap
	o.level.Hidden = !o.forget.Hidden
	o.rules.Tip = rulesLabels[setup.Rules].tip
	unless(o.level, generated && (o.hasEnemies || setup.Rules == arena.Classic), "Levels are for random boards, under classic rules or with enemies.")
	unless(o.enemies, generated && !solo, "A map brings its own enemies, and solo play always has them.")
	unless(o.bestOf, !solo, "With everybody on one side, you climb the levels instead.")
	unless(o.friendlyFire, teamed, "It matters once there are teams. Your own bombs always hurt.")
	for i, bonus := range itemOrder {
		if unless(o.items[i], setup.Rules.Items().Has(bonus), "Only under modern rules."); !o.items[i].Disabled {
			o.items[i].Tip = "*" + items[bonus].name + "* is " + onOrOff(!setup.Without.Has(bonus)) + ". " + items[bonus].effect + "."
		}
	}
}

// placeOptions fills the panels; the board's options go in what its preview has left.
func (l *lobby) placeOptions(ofBoard gfx.Rect) {
	o, padding := &l.options, l.stage.Screen.Pick(14, 12, 12)
	for i, control := range []*ui.Control{o.board, o.level, o.enemies} {
		control.Box = ofBoard.Row(i, 3, rowGap)
	}
	o.forget.Box = o.level.Box
	for i, control := range o.ofRules() {
		control.Box = l.rulesPanel.Inset(padding).Row(i, 3, rowGap)
	}
	inside := l.itemsPanel.Inset(padding)
	l.itemsHeading = inside.CutTop(inside.H/6, 4)
	for i, control := range o.items {
		control.Box = inside.Cell(i, 4, 2, rowGap)
	}
}
