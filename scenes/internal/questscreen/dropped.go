package questscreen

import (
	"io/fs"

	"trifuse/scenes/internal/stage"
)

// OpenDropped plays an adventure that was dropped on the window: a folder, a zip or Lua files.
func OpenDropped(*stage.Stage, fs.FS) error { return errAbsent }
