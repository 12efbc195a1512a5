//go:build !js

// Trifuse is three games on one loop: a real-time card roguelite, a bomb arena
// and Lua adventures with dice combat. Run it with --help for its commands.
package main

import (
	"errors"
	"os"

	"trifuse/game/headless"
)

func main() {
	errNoWindow := errors.New("this build has no window")
	os.Exit(headless.Run(os.Args[1:], headless.Host{
		Stdin:  os.Stdin,
		Stdout: os.Stdout,
		Stderr: os.Stderr,
		Window: headless.Window{
			Open: func(headless.Options) error { return errNoWindow },
			Shot: func(headless.Options, headless.Frame) error { return errNoWindow },
		},
	}))
}
