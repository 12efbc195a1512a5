// Package assets embeds the game's art, fonts, maps and adventures.
//
// The SVG sources are in art. "make assets" bakes them into baked, which is
// committed so that a build needs only Go.
package assets

import (
	"embed"
	"slices"
	"strings"
)

// baseNames lists, in order, the files of an embedded folder that end in
// suffix, without it.
func baseNames(files embed.FS, folder, suffix string) []string {
	entries, _ := files.ReadDir(folder) // The compiler has checked that it exists.
	names := make([]string, 0, len(entries))
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), suffix); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
