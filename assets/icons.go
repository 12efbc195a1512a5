package assets

import (
	"embed"
	"io/fs"
	"strings"
)

// Each icon is a one-path SVG, 512 units square, whose desc names its artist.
//
//go:embed icons/*.svg
var icons embed.FS

// IconNames lists the built-in icons in alphabetical order.
func IconNames() []string {
	return baseNames(icons, "icons", ".svg")
}

// HasIcon reports whether name is a built-in icon.
func HasIcon(name string) bool {
	_, err := fs.Stat(icons, "icons/"+name+".svg")
	return err == nil
}

// Icon returns an icon's SVG path data and its artist, or two empty strings
// if there is no such icon.
func Icon(name string) (path, artist string) {
	svg, err := icons.ReadFile("icons/" + name + ".svg")
	if err != nil {
		return "", ""
	}
	return between(string(svg), ` d="`, `"`), between(string(svg), "<desc>", "</desc>")
}

func between(s, opening, closing string) string {
	_, rest, _ := strings.Cut(s, opening)
	inside, _, _ := strings.Cut(rest, closing)
	return inside
}
