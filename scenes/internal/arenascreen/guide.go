package arenascreen

import (
	"fmt"
	"strings"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
)

// howTo says how to walk, bomb and act, with a controller or by touch.
func howTo(in *input.State, c input.Controller) (walk, bomb, act string) {
	if in.Device == input.Finger {
		return "Drag on the *left* of the screen", "Tap *Bomb*", "Tap *Action*"
	}
	prompts := promptsFor(in, c)
	return "Use *" + prompts[0].key + "*", "Press *" + prompts[1].key + "*", "Press *" + prompts[2].key + "*"
}

// guide explains the arena to somebody who holds a controller.
func guide(st *stage.Stage, c input.Controller) menus.Guide {
	walk, bomb, act := howTo(st.Input, c)
	var keySets []string
	for set := range input.Controller(input.KeySets) {
		keySets = append(keySets, "*"+deviceName(st.Input, set)+"*")
	}
	return menus.Guide{Title: "How to play", Backdrop: look.Garden, Topics: []menus.Topic{
		{
			Icon: "unlit-bomb", Hue: look.EmberHue, Heading: "Drop it and run", Picture: drawBlastLesson,
			Text: fmt.Sprintf("%s to walk. %s to drop a bomb, and get round a corner: fire runs in straight lines, "+
				"breaks bricks and sets off other bombs. Your own bombs hurt too.", walk, bomb),
		},
		{
			Icon: "open-treasure-chest", Hue: look.GoldHue, Heading: "Grow stronger", Picture: drawItemLesson,
			Text: "Bricks hide more *bombs*, *radius* and *speed*. *Kick* slides a bomb that you walk into, " +
				"a *super* bomb pierces bricks, and a *shield* absorbs one hit.",
		},
		{
			Icon: "death-skull", Hue: look.VioletHue, Heading: "Remotes and skulls",
			Text: "With a *remote*, your bombs wait up to 8 seconds. " + act + " to set off the oldest. " +
				"A *skull* curses you for 10 seconds, and any bug that you touch catches it.",
		},
		{
			Icon: "crown", Hue: look.GoldHue, Heading: "Win the crowns",
			Text: "The last bug or team standing wins a crown. After two minutes of a modern match comes " +
				"*sudden death*: walls fall from the edge inwards, so keep out of their shadows.",
		},
		{
			Icon: "hourglass", Hue: look.SkyHue, Heading: "Classic rules",
			Text: "You step a whole cell at a time, and bugs block each other. The bomb button *queues* a bomb, " +
				"and your next step leaves it behind. Chains go off all at once.",
		},
		{
			Icon: "scarab-beetle", Hue: look.LeafHue, Heading: "Solo and enemies",
			Text: "Alone, or all on one team, you climb the levels by blasting every enemy. " +
				"*Wanderers* only get in the way. *Builders* leave blocks, which vanish when they die.",
		},
		{
			Icon: "keyboard", Hue: look.StoneHue, Heading: "Play together",
			Text: "Join in the lobby with a gamepad, or with " + strings.Join(keySets, ", ") +
				". Hold keys together there: any that stay dark are being dropped by your keyboard.",
		},
		{
			Icon: "treasure-map", Hue: look.EmberHue, Heading: "Your own maps",
			Text: "Type a rectangle of *#* walls, *+* bricks and *.* floor in a text file, with *1* to *8* for the players. " +
				"Drop it on the window, or put it in the data folder under *maps*.",
		},
	}}
}

// drawDiagram draws rows of map characters in a box. Fire is - and |, with o at its centre.
func drawDiagram(c *gfx.Canvas, box gfx.Rect, rows []string) {
	const fence = 5
	box = box.Inset(fence)
	cols := len(rows[0])
	side := float32(int(min(box.W/float32(cols), box.H/float32(len(rows)))))
	box = c.Snap(box.Middle(side*float32(cols), side*float32(len(rows))))
	drawFence(c, box, fence)
	var bug gfx.Rect
	for i := range cols * len(rows) {
		row, col := i/cols, i%cols
		cell := box.Cell(i, cols, len(rows), 0)
		c.Sprite(sprite.FloorA+sprite.ID((row+col)%2), cell)
		switch rows[row][col] {
		case '#':
			c.Sprite(sprite.Wall, cell)
		case '+':
			c.Sprite(sprite.Brick, cell)
		case 'r':
			c.Sprite(sprite.ItemRadius, cell)
		case '1':
			bug = cell.Centre().Square(side * bugSpan)
		case '-', '|', 'o':
			drawFlame(c, cell, diagramFire(rows, entities.Cell{Row: row, Col: col}), 0.9)
		}
	}
	drawBug(c, bug, hero)
}

func diagramFire(rows []string, at entities.Cell) entities.Fire {
	fire := entities.Fire{Centre: rows[at.Row][at.Col] == 'o'}
	for d := entities.Up; d <= entities.Right; d++ {
		next := at.Next(d)
		inside := next.Row >= 0 && next.Row < len(rows) && next.Col >= 0 && next.Col < len(rows[0])
		if inside && strings.IndexByte("-|o", rows[next.Row][next.Col]) >= 0 {
			fire.Links |= d.Set()
		}
	}
	return fire
}

var (
	wideBlast = []string{
		"+#.#|#1#.#+",
		"++--o--..r+",
		"+#.#|#.#+#+",
	}
	squareBlast = []string{
		"+.|.1",
		"+#|#.",
		"--o--",
		".#|#+",
		"r.|++",
	}
)

func drawBlastLesson(c *gfx.Canvas, box gfx.Rect) {
	if box.W > 2*box.H {
		drawDiagram(c, box, wideBlast)
	} else {
		drawDiagram(c, box, squareBlast)
	}
}

func drawItemLesson(c *gfx.Canvas, box gfx.Rect) {
	for i, bonus := range itemOrder {
		c.Sprite(items[bonus].sprite, box.Column(i, len(itemOrder), 2).Fit(1, 1))
	}
}

// lesson returns the sheet that teaches the controls before a first round.
func (p *playScene) lesson() *sheet {
	in := p.stage.Input
	walk, bomb, _ := howTo(in, p.prompted())
	if in.Device != input.Finger && p.prompted() == 0 { // A lone player may use any keys.
		walk += " or *" + steeringName(in, 1) + "*"
		if spare := in.Bindings[p.prompted().Action(input.MoveBomb)].Keys[1]; spare != input.NoKey {
			bomb += " or *" + spare.String() + "*"
		}
	}
	bomb += " to drop a bomb."
	if p.view.Rules() == arena.Classic {
		bomb += " It lands as you step away."
	}
	return &sheet{
		stage: p.stage, name: "arena-lesson", title: "Into the arena", caption: p.mission() + "!",
		hue: look.LeafHue, picture: drawBlastLesson, cue: sound.Notice,
		rows: []painter{
			lessonRow(func(c *gfx.Canvas, box gfx.Rect) { drawBug(c, box, hero) }, "This is you. "+walk+" to walk."),
			lessonRow(pictureOf(sprite.Bomb), bomb),
			lessonRow(pictureOf(sprite.Flame), "*Hide round a corner.* Fire runs in straight lines."),
			lessonRow(pictureOf(sprite.Brick), "Blast bricks to find *items*."),
		},
	}
}

func lessonRow(icon painter, text string) painter {
	return func(c *gfx.Canvas, box gfx.Rect) {
		box = box.Pad(8, 4)
		icon(c, box.CutLeft(box.H, 10))
		c.Caption(text, box, look.Prose(c.Pick(22, 16, 16)))
	}
}
