package game

import (
	"runtime/debug"
	"strings"
)

// release is set by the linker in builds that make produces.
var release string

// Version returns the name of this build: its release, else the version that
// the Go toolchain derived from the repository, else "dev".
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "dev"
}
