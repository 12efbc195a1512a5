//go:build !js

package headless

import (
	"fmt"

	"github.com/spf13/pflag"

	"trifuse/game"
)

func replayCommand() command {
	return command{
		name:    "replay",
		args:    "FILE",
		summary: "Watch a recorded round, or check it against its hashes",
		details: "With --verify no window opens, and a recording that plays differently fails, naming the tick.",
		define: func(flags *pflag.FlagSet) action {
			var options Options
			verify := flags.Bool("verify", false, "play it without a window and compare its hashes")
			asJSON := jsonFlag(flags)
			flags.StringVar(&options.Data, "data", "", "take the window's settings from `DIR`")
			flags.BoolVar(&options.Mute, "mute", false, "watch without sound")
			flags.StringVar(&options.Report, "report", "", "write each tick's state to `FILE`, for test harnesses")
			return func(c *console, args []string) error {
				if *asJSON && !*verify {
					return usagef("--json needs --verify")
				}
				options.Replay = args[0]
				r, err := game.ReadReplay(options.Replay)
				switch {
				case err != nil:
					return err
				case *verify:
					return verifyReplay(c, options.Replay, r, *asJSON)
				}
				return c.window.Open(options)
			}
		},
	}
}

// verdict is what "replay --verify --json" prints.
type verdict struct {
	Verified bool      `json:"verified"`
	Mode     game.Mode `json:"mode"`
	Ticks    int       `json:"ticks"`
	Tick     int       `json:"tick"` // Where playback stopped.
	Hash     string    `json:"hash"`
}

func verifyReplay(c *console, path string, r *game.Replay, asJSON bool) error {
	diverged := r.Verify()
	v := verdict{
		Verified: diverged == nil, Mode: r.Info().Mode, Ticks: r.Info().Ticks,
		Tick: r.Tick(), Hash: fmt.Sprintf("%016x", r.Hash()),
	}
	if asJSON {
		if err := c.printJSON(v); err != nil {
			return err
		}
	} else if v.Verified {
		c.printf("%s: verified (%s, %d ticks, hash %s)\n", path, v.Mode, v.Ticks, v.Hash)
	}
	if diverged != nil {
		return fmt.Errorf("%s: %w", path, diverged)
	}
	return nil
}
