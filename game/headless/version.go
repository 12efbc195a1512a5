//go:build !js

package headless

import (
	"runtime"

	"github.com/spf13/pflag"

	"trifuse/game"
)

func versionCommand() command {
	return command{
		name:    "version",
		summary: "Print the version",
		define: func(flags *pflag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return func(c *console, _ []string) error { return printVersion(c, *asJSON) }
		},
	}
}

func printVersion(c *console, asJSON bool) error {
	build := struct {
		Version  string `json:"version"`
		Platform string `json:"platform"`
	}{game.Version(), runtime.GOOS + "/" + runtime.GOARCH}
	if asJSON {
		return c.printJSON(build)
	}
	c.printf("trifuse %s %s\n", build.Version, build.Platform)
	return nil
}
