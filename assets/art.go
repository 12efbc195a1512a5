package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run -C .. ./assets/internal/bake

//go:embed fonts/*.ttf
var fonts embed.FS

// Picture returns a baked picture by file name: the atlas "sprites.webp", a
// screen's "back-NAME.webp", a room's "room-NAME.webp" or, on the desktop, the
// window's "icon.png".
func Picture(file string) ([]byte, error) {
	return baked.ReadFile("baked/" + file)
}

// Font returns a TrueType font by file name.
func Font(file string) ([]byte, error) {
	return fonts.ReadFile("fonts/" + file)
}

// RoomBackdrops lists the painted settings that a room may name.
func RoomBackdrops() []string {
	files, _ := fs.Glob(baked, "baked/room-*.webp") // The pattern is well formed.
	for i, file := range files {
		files[i] = between(file, "room-", ".webp")
	}
	return files
}
