// Package arenascreen holds the screens of one mode.
package arenascreen

import (
	"errors"

	"trifuse/game"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
)

var errAbsent = errors.New("this build lacks the mode")

// Open shows the mode's own menu.
func Open(st *stage.Stage) { menus.Problem(st, "Not here", errAbsent) }

// Poster draws the mode's picture on the title screen.
func Poster(c *gfx.Canvas, box gfx.Rect, _ *fx.Effects) {
	look.Portrait(c, box, "goblin-head", look.EmberHue)
}

// Continue resumes the saved game, paused.
func Continue(st *stage.Stage) { Open(st) }

// Quick starts play with defaults, skipping menus and tutorials.
func Quick(*stage.Stage) error { return errAbsent }

// Demo returns a round played by bots, which touches no progress.
func Demo(*stage.Stage, uint64) stage.Spectacle { return nil }

// Watch shows a replay from wherever it stands.
func Watch(*stage.Stage, *game.Replay) stage.Spectacle { return nil }

// OpenMap keeps a player's map file, and opens the lobby with it chosen.
func OpenMap(*stage.Stage, string, []byte) error { return errAbsent }
