package arenascreen

import (
	"strconv"
	"strings"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
)

// deviceID is how a seat remembers its controller. It is stored.
func deviceID(c input.Controller) string {
	if c.IsPad() {
		return "pad" + strconv.Itoa(int(c-input.FirstPad)+1)
	}
	return "keys" + strconv.Itoa(int(c)+1)
}

// controllerOf returns the controller that has joined in a seat, if one has.
func controllerOf(seat game.Seat) (c input.Controller, joined bool) {
	for c := range input.Controllers {
		if seat.Pilot == game.Human && seat.Device == deviceID(c) {
			return c, true
		}
	}
	return 0, false
}

// keyName is what the player sees on the key or button of a move.
func keyName(in *input.State, c input.Controller, move input.Move) string {
	binding := in.Bindings[c.Action(move)]
	if c.IsPad() {
		return binding.Button.String()
	}
	return binding.Keys[0].String()
}

// steeringName sums up the four directions of a controller, such as "WASD".
func steeringName(in *input.State, c input.Controller) string {
	if c.IsPad() {
		return "Stick"
	}
	name := func(move input.Move) string { return keyName(in, c, move) }
	switch keys := name(input.MoveUp) + name(input.MoveLeft) + name(input.MoveDown) + name(input.MoveRight); {
	case keys == "UpLeftDownRight":
		return "Arrows"
	case len([]rune(keys)) == 4:
		return keys
	default:
		return c.String()
	}
}

// deviceName names a controller on its player's card.
func deviceName(in *input.State, c input.Controller) string {
	if c.IsPad() {
		return strings.Replace(c.String(), "Pad", "Gamepad", 1)
	}
	return steeringName(in, c) + " + " + keyName(in, c, input.MoveBomb)
}

// A prompt is a key cap and what it does.
type prompt struct {
	key, word string
	round     bool
}

// promptsFor lists how to move, bomb and act with a controller.
func promptsFor(in *input.State, c input.Controller) []prompt {
	return []prompt{
		{steeringName(in, c), "Move", c.IsPad()},
		{keyName(in, c, input.MoveBomb), "Bomb", c.IsPad()},
		{keyName(in, c, input.MoveAction), "Action", c.IsPad()},
	}
}

// drawPrompts draws prompts in a row or, in a tall box, one under another.
func drawPrompts(c *gfx.Canvas, box gfx.Rect, prompts []prompt) {
	const height = 26
	stacked := box.H >= 3*height
	for i, p := range prompts {
		row := box
		if stacked {
			row = box.CutTop(height, 2)
		}
		width := look.KeyCapWidth(c.Screen, height, p.key)
		look.KeyCap(c, row.CutLeft(width, 6).Middle(width, height), p.key, p.round)
		if !stacked {
			row.W = min(row.W, box.W/float32(len(prompts)-i)-20)
		}
		if width = c.Text(p.word, row, look.Strong(c.Pick(17, 16, 16)).Outlined(look.Ink)); !stacked {
			box.CutLeft(row.X+width-box.X, 16)
		}
	}
}
