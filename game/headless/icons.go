//go:build !js

package headless

import (
	"github.com/spf13/pflag"

	"trifuse/assets"
)

func iconsCommand() command {
	return command{
		name:    "icons",
		summary: "List the built-in pictures that an adventure may name",
		define: func(flags *pflag.FlagSet) action {
			backdrops := flags.Bool("backdrops", false, "list the painted settings for rooms instead")
			asJSON := jsonFlag(flags)
			return func(c *console, _ []string) error {
				names := assets.IconNames()
				if *backdrops {
					names = assets.RoomBackdrops()
				}
				if *asJSON {
					return c.printJSON(names)
				}
				for _, name := range names {
					c.printf("%s\n", name)
				}
				return nil
			}
		},
	}
}
