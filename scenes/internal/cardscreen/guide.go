package cardscreen

import (
	"trifuse/entities/card"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/cardscreen/table"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
)

// controlsText is how a round is played, on any device.
const controlsText = "Click or tap a card to pick it, or press the *key* shown on it, or move the ring to it and select. " +
	"Pick it again to take it back. The third pick is final."

func guide() menus.Guide {
	face := card.NewFace
	return menus.Guide{Title: "How to play Cards", Backdrop: look.Felt, Topics: []menus.Topic{
		{
			Icon: "card-random", Hue: look.LeafHue, Heading: "Find a set",
			Text:    "Three cards are a *set* if their shape, their color and their number are each *all the same* or *all different*.",
			Picture: art.Example{face(0, 0, 0), face(0, 1, 1), face(0, 2, 2)}.Draw,
		},
		{
			Icon: "broken-heart", Hue: look.RoseHue, Heading: "Never two and one",
			Text:    "*Two alike and one apart*, in anything, spoils it. Here two are red and one is teal. A wrong pick costs a heart.",
			Picture: art.Example{face(2, 0, 0), face(2, 0, 1), face(2, 1, 2)}.Draw,
		},
		{
			Icon: "prism", Hue: look.VioletHue, Heading: "More attributes",
			Text:    "Later rounds add *shading*, and then *background*, under the same rule. The board always holds a set.",
			Picture: art.Example{face(1, 2, 1, 0, 0), face(1, 2, 1, 1, 1), face(1, 2, 1, 2, 2)}.Draw,
		},
		{
			Icon: "unlit-bomb", Hue: look.EmberHue, Heading: "Enemies' cards",
			Text: "*Duds* and *face-down* cards cannot be picked. A *tough* card takes several matches. " +
				"Left too long, a *bomb* leaves a hole and a *timed* card hurts you.",
			Picture: table.DrawStates,
		},
		{
			Icon: "stopwatch", Hue: look.SkyHue, Heading: "Win the round",
			Text: "A set scores *150*. Hold the *target* when the clock runs out, or end the round as soon as you have it. " +
				"Meet the *defeat goal* too for the Slayer Reward.",
			Actions: []input.Action{input.Finish},
		},
		{
			Icon: "light-bulb", Hue: look.GoldHue, Heading: "Hints and graces",
			Text:    "A *hint* marks one set. " + table.GraceTip + " Weapons bring both, and both carry over.",
			Actions: []input.Action{input.Hint},
		},
		{Icon: "keyboard", Hue: look.StoneHue, Heading: "Controls", Text: controlsText, Actions: []input.Action{input.Confirm}},
		{
			Icon: "crown", Hue: look.GoldHue, Heading: "Win the run",
			Text: "Win *ten* rounds; one loss ends the run. Levels bring free weapons and coins buy more. " +
				"Copies of a weapon add up, to a cap. Cards that weapons *burn* or destroy score for you.",
		},
	}}
}
