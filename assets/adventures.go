package assets

import (
	"embed"
	"io/fs"
)

//go:embed adventures
var adventures embed.FS

// Adventure returns the files of a built-in adventure, by the name of its
// folder in assets/adventures, or nil if there is no such adventure.
func Adventure(name string) fs.FS {
	folder := "adventures/" + name
	if info, err := fs.Stat(adventures, folder); err != nil || !info.IsDir() {
		return nil
	}
	files, _ := fs.Sub(adventures, folder) // Stat has accepted the path.
	return files
}
