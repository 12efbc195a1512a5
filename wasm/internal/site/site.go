//go:build !js

// Package site builds and serves the browser version: static files that work
// from any host and under any path.
package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
)

const (
	pageFile   = "index.html"
	workerFile = "worker.js"
	gameFile   = "trifuse.wasm"
)

//go:embed web
var web embed.FS

// art is what the page shows before the game runs, and where each file lies in
// the repository.
var art = map[string]string{
	"logo.svg":      "assets/art/sprites/logo.svg",
	"backdrop.webp": "assets/baked/back-title.webp",
	"display.ttf":   "assets/fonts/LilitaOne.ttf",
	"icon.png":      "assets/baked/icon.png",
	"icon-512.webp": "assets/baked/icon-512.webp",
}

// byRelease lists the files that the page asks for with ?v=RELEASE, because
// they work only with others of the same build.
var byRelease = []string{gameFile, "wasm_exec.js", "page.js", "page.css"}

// Site holds the contents of each file by name.
type Site map[string][]byte

// Build compiles a main package of the repository at root, and wraps it in
// the page.
func Build(root, pkg string, linkerFlags ...string) (Site, error) {
	temp, err := os.MkdirTemp("", "trifuse-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)

	game := filepath.Join(temp, gameFile)
	if _, err := goTool(root, "build", "-ldflags=-s -w "+strings.Join(linkerFlags, " "), "-o", game, pkg); err != nil {
		return nil, err
	}
	goRoot, err := goTool(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	sources := map[string]string{gameFile: game, "wasm_exec.js": filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")}
	for name, source := range art {
		sources[name] = filepath.Join(root, source)
	}

	site := Site{}
	for name, source := range sources {
		if site[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	pageFiles, _ := fs.Glob(web, "web/*") // The pattern is well formed.
	for _, file := range pageFiles {
		if site[path.Base(file)], err = web.ReadFile(file); err != nil {
			return nil, err
		}
	}
	return site, site.stamp()
}

func goTool(dir string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// stamp fills in the page and the worker. The release is a hash of every
// file, so any change makes browsers replace their copy.
func (s Site) stamp() error {
	names := slices.Sorted(maps.Keys(s))
	hash := sha256.New()
	for _, name := range names {
		hash.Write(s[name])
	}
	facts := struct {
		Release   string
		GameBytes int
		Cached    []string
	}{Release: fmt.Sprintf("%.6x", hash.Sum(nil)), GameBytes: len(s[gameFile])}

	for _, name := range names {
		switch {
		case slices.Contains(byRelease, name):
			facts.Cached = append(facts.Cached, name+"?v="+facts.Release)
		case name != workerFile:
			facts.Cached = append(facts.Cached, name)
		}
	}
	for _, name := range []string{pageFile, workerFile} {
		blank, err := template.New(name).Parse(string(s[name]))
		if err != nil {
			return err
		}
		var filled bytes.Buffer
		if err := blank.Execute(&filled, facts); err != nil {
			return err
		}
		s[name] = filled.Bytes()
	}
	return nil
}

// Write puts the files in a folder, which it creates if need be.
func (s Site) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range s {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
