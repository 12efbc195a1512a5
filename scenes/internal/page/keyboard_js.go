package page

import (
	"fmt"
	"strings"
	"syscall/js"
)

// A phone shows its keyboard only for a real text field, focused during a
// real tap. An invisible one therefore lies over the game's own.
var keyboard struct {
	area  area
	open  bool
	text  []rune // What the invisible field holds.
	typed string // Its edits that the game has not collected.
}

type area struct{ x, y, w, h float64 }

func (a area) contains(x, y float64) bool {
	return x >= a.x && x < a.x+a.w && y >= a.y && y < a.y+a.h
}

// OfferKeyboard marks where a tap opens the device's keyboard, until the next
// call. An empty area withdraws the offer and closes the keyboard.
func OfferKeyboard(x, y, w, h float64) {
	offered := area{x, y, w, h}
	if offered == keyboard.area {
		return
	}
	keyboard.area = offered
	// The browser pans to keep this place above the keyboard.
	element("keyboard").Get("style").Set("cssText", fmt.Sprintf("left:%.0fpx;top:%.0fpx;width:%.0fpx;height:%.0fpx", x, y, w, h))
	if keyboard.open && (w <= 0 || h <= 0) {
		closeKeyboard()
	}
}

// Typed returns what was typed on the device's keyboard since the last call,
// with '\b' for each character rubbed out and '\n' for Enter.
func Typed() string {
	typed := keyboard.typed
	keyboard.typed = ""
	return typed
}

func watchKeyboard() {
	field := element("keyboard")
	empty := func() {
		field.Set("value", "")
		keyboard.text = nil
	}
	onCanvasTouch("touchend", func(t touch) {
		if keyboard.area.contains(t.x, t.y) {
			empty()
			field.Call("focus")
		}
	})
	listen(field, "focus", func(js.Value) { keyboard.open = true })
	listen(field, "blur", func(js.Value) { keyboard.open = false })
	listen(field, "input", func(js.Value) {
		text := []rune(field.Get("value").String())
		keyboard.typed += edits(keyboard.text, text)
		keyboard.text = text
	})
	listen(field, "keydown", func(event js.Value) {
		switch key := event.Get("key").String(); {
		case event.Get("isComposing").Truthy():
		case key == "Enter":
			keyboard.typed += "\n"
			empty()
		case key == "Backspace" && len(keyboard.text) == 0:
			keyboard.typed += "\b" // The game's line may hold words that a button put there.
		case key == "Escape":
			closeKeyboard()
		}
	})
}

func closeKeyboard() {
	document.Call("querySelector", "canvas").Call("focus")
}

// edits returns the keystrokes that turn one text into another. Phone
// keyboards rewrite whole words, so their key events say nothing.
func edits(before, after []rune) string {
	same := 0
	for same < min(len(before), len(after)) && before[same] == after[same] {
		same++
	}
	return strings.Repeat("\b", len(before)-same) + string(after[same:])
}
