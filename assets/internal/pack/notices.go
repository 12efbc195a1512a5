//go:build !js

package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"trifuse/assets"
)

const creditsIntro = `Trifuse is free software: see LICENSE.txt.

The licenses folder holds the terms of the Go runtime, of each library in this
build, and of the fonts, which use the SIL Open Font License.

Icons come from https://game-icons.net, under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). They are recoloured and
outlined. Their artists:
`

// notices returns our licence, the credits, and the licence of everything
// that a platform's build contains.
func notices(p platform) ([]file, error) {
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	files := []file{{name: "LICENSE.txt", data: licence}, {name: "CREDITS.txt", data: credits()}}

	patterns, err := licencePatterns(p)
	if err != nil {
		return nil, err
	}
	for _, owner := range slices.Sorted(maps.Keys(patterns)) {
		found, err := readFiles(patterns[owner])
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", owner, err)
		}
		for _, f := range found {
			files = append(files, file{name: path.Join("licenses", owner, f.name), data: f.data})
		}
	}
	return files, nil
}

// licencePatterns says where each part of a build keeps its terms.
func licencePatterns(p platform) (map[string]string, error) {
	goRoot, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := p.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	const anyLicence = "*[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"
	patterns := map[string]string{
		"go":    filepath.Join(goRoot, anyLicence),
		"fonts": filepath.Join("assets", "fonts", anyLicence),
	}
	for line := range strings.Lines(modules) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		patterns[module] = filepath.Join(dir, anyLicence)
	}
	return patterns, nil
}

func credits() []byte {
	icons := map[string][]string{}
	for _, name := range assets.IconNames() {
		_, artist := assets.Icon(name)
		icons[artist] = append(icons[artist], name)
	}
	text := []byte(creditsIntro)
	for _, artist := range slices.Sorted(maps.Keys(icons)) {
		text = fmt.Appendf(text, "\n%s: %s\n", artist, strings.Join(icons[artist], ", "))
	}
	return text
}

// readFiles returns the files that match a pattern, which must be some.
func readFiles(pattern string) ([]file, error) {
	paths, err := filepath.Glob(pattern)
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("no file matches %s", pattern)
	}
	files := make([]file, len(paths))
	for i, match := range paths {
		files[i].name = filepath.Base(match)
		if files[i].data, err = os.ReadFile(match); err != nil {
			return nil, err
		}
	}
	return files, nil
}
