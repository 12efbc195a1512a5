//go:build !js

package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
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

var licenceName = regexp.MustCompile(`(?i)(licen[cs]e|notice|copying)(\.txt|\.md)?$`)

// notices returns our licence, the credits, and the licence of everything
// that a platform's build contains.
func notices(p platform) ([]file, error) {
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	files := []file{{name: "LICENSE.txt", data: licence}, {name: "CREDITS.txt", data: credits()}}

	folders, err := licenceFolders(p)
	if err != nil {
		return nil, err
	}
	for _, owner := range slices.Sorted(maps.Keys(folders)) {
		found, err := readFiles(folders[owner], licenceName)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", owner, err)
		}
		for _, f := range found {
			files = append(files, file{name: path.Join("licenses", owner, f.name), data: f.data})
		}
	}
	return files, nil
}

// licenceFolders says where each part of a build keeps its terms.
func licenceFolders(p platform) (map[string]string, error) {
	goRoot, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := p.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"go": goRoot, "fonts": filepath.Join("assets", "fonts")}
	for line := range strings.Lines(modules) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		folders[module] = dir
	}
	return folders, nil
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

// readFiles returns a folder's files whose names match, which must be some.
func readFiles(dir string, names *regexp.Regexp) ([]file, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		if entry.IsDir() || !names.MatchString(entry.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: entry.Name(), data: data})
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("no file in %s matches %s", dir, names)
	}
	return files, nil
}
