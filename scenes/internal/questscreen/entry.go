// Package questscreen holds the screens of one mode.
package questscreen

import (
	"errors"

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

// OpenCampaign starts or resumes the campaign.
func OpenCampaign(st *stage.Stage) { Open(st) }

// Continue resumes an adventure.
func Continue(st *stage.Stage, _ string) { Open(st) }

// Quick plays the adventure in a folder or zip, or the default one.
func Quick(*stage.Stage, string) error { return errAbsent }

// QuickCampaign plays the campaign, skipping menus.
func QuickCampaign(*stage.Stage) error { return errAbsent }

// QuickFight starts the fight with the Cave Goblin.
func QuickFight(*stage.Stage) error { return errAbsent }
