//go:build !js

// Trifuse is three games on one loop: a real-time card roguelite, a bomb arena
// and Lua adventures with dice combat. Run it with --help for its commands.
package main

import (
	"os"

	"trifuse/game/headless"
	"trifuse/scenes"
)

func main() {
	os.Exit(headless.Run(os.Args[1:], headless.Host{
		Stdin:  os.Stdin,
		Stdout: os.Stdout,
		Stderr: os.Stderr,
		Window: headless.Window{
			Scenes: scenes.Starts(),
			Open:   func(options headless.Options) error { return scenes.Run(scenes.Options(options)) },
			Shot: func(options headless.Options, frame headless.Frame) error {
				return scenes.Shot(scenes.Options(options), scenes.Frame(frame))
			},
		},
	}))
}
