package stage

import (
	"io/fs"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/sound"
)

// Scene is one screen.
type Scene interface {
	// Info describes the scene as it is just now. It is asked often.
	Info() Info
	// Layout places things. It is called before the scene is first shown, when
	// the scene above it leaves, and when the window or the text size changes.
	Layout(screen gfx.Screen)
	// Update runs one tick. Only the top scene is updated.
	Update()
	// Draw changes nothing, and allocates nothing in a steady frame.
	Draw(c *gfx.Canvas)
}

// Info is what the stage needs to know of a scene.
type Info struct {
	Name    string      // For the page and for testers: "title", "cards", "shop".
	Music   sound.Theme // Silence keeps the music of the scene below.
	Overlay bool        // The scene below shows through, dimmed.
	Pace    Pace        // Anything but Still needs the scene to be Pausable.
	Typing  bool        // Keys that print something type it, and are no actions.
}

// Pace says how a scene is paused.
type Pace uint8

// The paces.
const (
	Still    Pace = iota // A menu: there is nothing to pause.
	Reading              // Paused only when the player asks.
	Turns                // Paused on losing focus too.
	RealTime             // And resumed after a countdown.
)

// Pausable is a scene of play.
type Pausable interface {
	// PauseMenu returns the overlay to show while paused.
	PauseMenu() Scene
}

// Saver is a scene with something to keep. Save is called on pausing, on
// losing focus, on going Home and on closing, wherever the scene is in the stack.
type Saver interface {
	Save()
}

// DropTarget is a scene that takes files dropped on the window.
type DropTarget interface {
	// Drop reports whether the scene took the files.
	Drop(files fs.FS) bool
}

// Spectacle is play that nobody steers: a replay, or bots. It keeps inside the
// safe part of the screen that it is given, and reads no input.
type Spectacle interface {
	Layout(screen gfx.Screen)
	// Step runs one tick of the rules and animates it. It reports whether play goes on.
	Step() bool
	Draw(c *gfx.Canvas)
}
