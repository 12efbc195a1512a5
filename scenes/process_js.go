package scenes

import "errors"

func interrupts() <-chan struct{} { return nil }

func soundWasLost() bool { return false }

func restartMuted(Options) error {
	return errors.New("the sound device was lost; the game is saved, so reload the page to go on")
}
