package menus

import (
	"slices"

	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
)

// Pause returns the pause menu, with a reason for pausing if there is one to
// give, the mode's help, and any choices of the mode's own.
func Pause(st *stage.Stage, reason string, help Guide, own ...Choice) stage.Scene {
	d := newDialog(st, Dialog{Name: "pause", Title: "Paused", Text: reason, Choices: slices.Concat(
		[]Choice{{Label: "Resume", Icon: "play-button", Tone: look.Primary}},
		own,
		[]Choice{
			{Label: "How to play", Icon: "help", Stays: true, Do: func() { ShowGuide(st, help) }},
			{Label: "Settings", Icon: "cog", Stays: true, Do: func() { ShowSettings(st) }},
			{Label: "Save and quit", Icon: "exit-door", Do: st.Home},
		},
	)})
	d.menu.OnBack, d.closedBy = st.Pop, input.Pause
	return d
}
