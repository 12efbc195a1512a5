package title

import (
	"errors"
	"io/fs"

	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/stage"
)

func showCollection(st *stage.Stage) { cardscreen.ShowBestiary(st) }

// OpenDropped opens files dropped on the window.
func OpenDropped(*stage.Stage, fs.FS) {}

// WatchFile plays a recording.
func WatchFile(*stage.Stage, string) error { return errors.New("this build lacks the viewer") }
