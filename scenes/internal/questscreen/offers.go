package questscreen

import (
	"cmp"
	"slices"
	"strings"

	"trifuse/game/quest"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
)

// offers builds a command out of presses: a thing, a verb and perhaps a second
// thing, in either order. What is offered is the rules' own choice.
type offers struct {
	*play

	say func(line string)
}

var verbIcons = map[string]string{
	"look": "eyeball", "examine": "magnifying-glass", "take": "hand", "use": "gears", "talk": "conversation",
	"drop": "plain-arrow", "wait": "hourglass", "attack": "crossed-swords", "read": "open-book", "help": "help",
}

func verbOf(action quest.Action) string {
	verb, _, _ := strings.Cut(action.Command, " ")
	return verb
}

func verbChoice(label, verb string, do func()) menus.Choice {
	if icon, common := verbIcons[verb]; common {
		return menus.Choice{Label: label, Icon: icon, Do: do}
	}
	return menus.Choice{Label: label, Icon: "round-star", Hue: look.GoldHue, Tone: look.Blue, Do: do}
}

func (o offers) thingChoice(t quest.Thing, do func()) menus.Choice {
	pictured := o.art.thing(t)
	return menus.Choice{Label: gfx.Capital(t.Name), Icon: pictured.icon, Hue: pictured.hue, Do: do}
}

func (o offers) show(title string, choices []menus.Choice) {
	dialog := menus.Dialog{Name: "actions", Title: title, Choices: choices, Cancel: "Cancel"}
	if len(choices) == 0 {
		dialog.Text, dialog.Cancel = "Nothing just now.", "Back"
	}
	menus.Show(o.stage, dialog)
}

// pointable is everything that has buttons: what is here, what is carried, and the scenery.
func (o offers) pointable() []quest.Thing {
	g := o.quest.Game()
	return slices.Concat(g.Things(), g.Inventory(), g.Scenery())
}

// actions offers a choice of things to do with a thing, or does the only one.
func (o offers) actions(t quest.Thing, actions []quest.Action, extra ...menus.Choice) {
	if len(actions) == 1 && len(extra) == 0 {
		o.perform(t, actions[0])
		return
	}
	var choices []menus.Choice
	for _, action := range actions {
		choices = append(choices, verbChoice(action.Label, verbOf(action), func() { o.perform(t, action) }))
	}
	pictured := o.art.thing(t)
	menus.Show(o.stage, menus.Dialog{
		Name: "actions", Title: gfx.Capital(t.Name), Icon: pictured.icon, Hue: pictured.hue,
		Choices: append(choices, extra...), Cancel: "Cancel",
	})
}

// perform carries out an action, once the player has picked any second thing that it needs.
func (o offers) perform(t quest.Thing, action quest.Action) {
	if !action.NeedsTarget {
		o.say(action.Command)
		return
	}
	var choices []menus.Choice
	for _, target := range o.quest.Game().Targets(t, action) {
		choices = append(choices, o.thingChoice(target.Thing, func() { o.say(target.Command) }))
	}
	o.show(gfx.Capital(action.Command)+"…", choices)
}

// thingsFor lists the things that have an action of some sort.
func (o offers) thingsFor(wanted func(quest.Action) bool) []menus.Choice {
	var choices []menus.Choice
	for _, t := range o.pointable() {
		actions := slices.DeleteFunc(o.quest.Game().Actions(t), func(a quest.Action) bool { return !wanted(a) })
		if len(actions) > 0 {
			choices = append(choices, o.thingChoice(t, func() { o.actions(t, actions) }))
		}
	}
	return choices
}

// verb offers the things that a verb can be tried on.
func (o offers) verb(verb string) menus.Choice {
	label := gfx.Capital(strings.ReplaceAll(verb, "_", " "))
	title := label + " what?"
	if verb == "talk" {
		title = "Talk to whom?"
	}
	return verbChoice(label, verb, func() {
		o.show(title, o.thingsFor(func(a quest.Action) bool { return verbOf(a) == verb }))
	})
}

func (o offers) command(label, line string) menus.Choice {
	verb, _, _ := strings.Cut(line, " ")
	return verbChoice(label, verb, func() { o.say(line) })
}

// commonVerbs are those that every adventure has.
func (o offers) commonVerbs() []menus.Choice {
	return []menus.Choice{
		o.command("Look", "look"), o.verb("examine"), o.verb("take"), o.verb("use"), o.verb("talk"), o.verb("drop"), o.command("Wait", "wait"),
	}
}

// ownVerbs are the author's: those that need no thing, and those that some thing here has.
func (o offers) ownVerbs() []menus.Choice {
	g := o.quest.Game()
	listed := map[string]bool{"examine": true, "take": true, "use": true, "talk": true, "drop": true}
	var choices []menus.Choice
	for _, t := range o.pointable() {
		for _, action := range g.Actions(t) {
			if verb := verbOf(action); !listed[verb] {
				choice := o.verb(verb)
				choice.Label += "…"
				listed[verb], choices = true, append(choices, choice)
			}
		}
	}
	choices = append(choices, o.roomActions("look", "wait")...)
	slices.SortFunc(choices, func(a, b menus.Choice) int { return cmp.Compare(a.Label, b.Label) })
	return choices
}

// roomActions are the commands that need no thing, but for some that have buttons of their own.
func (o offers) roomActions(except ...string) []menus.Choice {
	var choices []menus.Choice
	for _, action := range o.quest.Game().RoomActions() {
		if !slices.Contains(except, action.Command) {
			choices = append(choices, o.command(action.Label, action.Command))
		}
	}
	return choices
}
