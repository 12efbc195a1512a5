package scenes

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/questscreen"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/title"
)

// Starts lists the values of [Options.Scene].
func Starts() []string { return []string{"title", "cards", "arena", "combat", "quest", "campaign"} }

// start opens what the options ask for, above the title screen.
func start(st *stage.Stage, options Options) error {
	if soundWasLost() {
		st.Toast("The sound device was lost, so the game goes on in silence.")
		if _, played := st.Profile.LastPlayed(); played {
			title.Continue(st)
		}
		return nil
	}
	if options.Replay != "" {
		return title.WatchFile(st, options.Replay)
	}
	switch scene := strings.ToLower(options.Scene); {
	case scene == "cards":
		return cardscreen.Quick(st)
	case scene == "arena":
		return arenascreen.Quick(st)
	case scene == "combat":
		return questscreen.QuickFight(st)
	case scene == "campaign":
		return questscreen.QuickCampaign(st)
	case scene == "quest" || scene == "" && options.Adventure != "":
		return questscreen.Quick(st, options.Adventure)
	case scene == "title" || scene == "":
		return nil
	default:
		return fmt.Errorf("there is no scene %q; the scenes are %s", options.Scene, strings.Join(Starts(), ", "))
	}
}

// withQuery fills in options from the page's address.
func withQuery(options Options) (Options, error) {
	if scene := page.Query("scene"); scene != "" {
		options.Scene = scene
	}
	if text := page.Query("seed"); text != "" {
		seed, err := strconv.ParseUint(text, 10, 64)
		if negative, signedErr := strconv.ParseInt(text, 10, 64); err != nil && signedErr == nil {
			seed, err = uint64(negative), nil // It wraps round, as on the command line.
		}
		if err != nil {
			return options, fmt.Errorf("the seed %q in the page's address is not a whole number of at most 19 digits", text)
		}
		options.Seed = &seed
	}
	return options, nil
}

// warn repeats on the terminal what the window is showing.
func warn(err error) {
	if !page.InBrowser() {
		fmt.Fprintln(os.Stderr, "trifuse:", err)
	}
}
