package questscreen

import (
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sprite"
)

var howToPlay = menus.Guide{Title: "How to play", Backdrop: look.Stone, Topics: []menus.Topic{
	{
		Icon: "magnifying-glass", Hue: look.SkyHue, Heading: "Point at things",
		Text: "Choose anything in the picture or in your bag to see what you can do with it. " +
			"*Underlined words* can be pressed too. The blue buttons are the ways out, and the *map* walks you back to any room you have found.",
	},
	{
		Icon: "keyboard", Hue: look.VioletHue, Heading: "Or type",
		Text: "Try *look*, *take lamp*, *use key on door*, *ask miller about wheel* or just *n* for north. " +
			"*Tab* completes a word, or moves to the buttons. *Up* brings back earlier lines, and *help* lists more.",
	},
	{
		Icon: "crossed-swords", Hue: look.EmberHue, Heading: "Fight with dice",
		Text: "A blow does *the roll plus attack, less defense*, and always at least 1. " +
			"*Defend* adds 2 defense for the round. *Flee* needs a 4 or more. *Use* an item to turn the fight.",
		Actions: []input.Action{input.Attack, input.Defend, input.Flee, input.Use},
		Picture: drawSampleBlow,
	},
	{
		Icon: "card-random", Hue: look.GoldHue, Heading: "Duels and arenas",
		Text: "Some quarrels are settled at *cards*, or with *bombs*. A card tells you the goal first, " +
			"and the health that *losing or giving up* costs. Gear that you carry comes along by itself.",
	},
	{
		Icon: "light-bulb", Hue: look.GoldHue, Heading: "Stuck?",
		Text: "A *hint* is free, and each is plainer than the last. *Undo* takes back a turn, even a fatal one, " +
			"but the dice will fall the same way again. After a defeat, the *checkpoint* goes back to before the fight.",
	},
	{
		Icon: "save", Hue: look.LeafHue, Heading: "Saving",
		Text: "The game saves itself after every turn. To keep a place to come back to, pause and choose *Saved games*.",
	},
}}

func drawSampleBlow(c *gfx.Canvas, box gfx.Rect) {
	c.Sprite(sprite.Die4, box.CutLeft(box.H, 8).Inset(box.H/10))
	c.Text("+ 5 − 1 = 8 damage", box, look.Heading(c.Pick(34, 24, 24)).In(look.Gold))
}
