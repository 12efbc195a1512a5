//go:build !js

package scenes

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// interrupts reports Ctrl-C and requests to end, so that the game can save
// first. A second one ends the program at once.
func interrupts() <-chan struct{} {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(interrupted, stop)
	return interrupted.Done()
}

// lostVariable tells the program that it is standing in for one that lost its sound device.
const lostVariable = "TRIFUSE_SOUND_LOST"

func soundWasLost() bool { return os.Getenv(lostVariable) != "" }

// restartMuted carries on in a new process, from the save just made. An audio
// error ends Ebitengine's loop, and a process has only one.
func restartMuted(options Options) error {
	program, err := os.Executable()
	if err == nil {
		again := exec.CommandContext(context.Background(), program)
		if options.Data != "" {
			again.Args = append(again.Args, "--data", options.Data)
		}
		again.Env = append(os.Environ(), lostVariable+"=1")
		again.Stdout, again.Stderr = os.Stdout, os.Stderr
		err = again.Run()
	}
	if err != nil {
		return fmt.Errorf("the sound device was lost; the game is saved, but could not go on without it: %w", err)
	}
	return nil
}
