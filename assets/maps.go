package assets

import (
	"embed"
	"io/fs"
)

//go:embed maps
var maps embed.FS

// Maps returns the built-in arena maps, a text file each.
func Maps() fs.FS {
	files, _ := fs.Sub(maps, "maps") // The path is valid.
	return files
}
