// Package scenes is the game in a window: the 60 Hz host and every screen.
//
// It is the only part of the program that imports Ebitengine. [Run] and [Shot]
// must be called on the main goroutine, and only one of them, once.
package scenes

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/game"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/sound"
)

// Options say how the game starts. The zero value opens the title screen.
type Options struct {
	Scene     string  // One of [Starts], to skip the menus.
	Seed      *uint64 // Of the first game; nil for a random one.
	Adventure string  // A folder or zip to play.
	Data      string  // Where progress is kept; empty for the usual place.
	Replay    string  // A recording to watch.
	Mute      bool
	Report    string // A file that describes the screen as JSON, rewritten on each tick.
}

// Run opens the window and returns when it is closed. In a browser, the page's
// ?scene= and ?seed= fill in the options.
func Run(options Options) error {
	sound.ServeProbe()
	profile := game.OpenProfile(options.Data)
	h := newHost(profile, sound.Open(options.Mute || soundWasLost()), options)
	h.canvas.Preload(string(look.Dusk))
	if options.Report != "" {
		reporter, err := openReporter(options.Report)
		if err != nil {
			return err
		}
		defer reporter.close()
		h.reporter = reporter
	}
	h.interrupted = interrupts()
	h.window.open(&h.stage.Settings)
	page.OnHide(func() {
		h.stage.SetFocused(false)
		_ = profile.Flush() // A failure shows as the profile's warning.
	})

	err := ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{X11ClassName: "Trifuse", X11InstanceName: "trifuse"})
	saved := h.close()
	if err != nil && !h.started && options.Adventure != "" {
		// With no window to show it in, a bad adventure would go unmentioned.
		if bad := start(newHost(game.MemoryProfile(), sound.Open(true), options).stage, options); bad != nil {
			warn(bad)
		}
	}
	if sound.DeviceLost(err) {
		return errors.Join(saved, restartMuted(options))
	}
	return errors.Join(explain(err), saved)
}

// explain words the errors with which Ebitengine refuses to start.
func explain(err error) error {
	if err == nil {
		return nil
	}
	if text := err.Error(); strings.Contains(text, "no window system") || strings.Contains(text, "failed to open display") {
		return errors.New("there is no display to open a window on: start it from a desktop or under xvfb-run, " +
			`play in a browser with "make serve", or see "trifuse --help" for what needs no window`)
	}
	return fmt.Errorf("the window failed: %w", err)
}
