//go:build !js

// Pack builds the release archives in dist, each with its icon, licences and
// credits, and lists their checksums. Run it from the repository's root, as
// make dist does.
//
// Each argument is GOOS/GOARCH, or "web" for the site already in dist/web.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const distDir = "dist"

func main() {
	version := flag.String("version", "", "the release's number")
	flag.Parse()
	if *version == "" || flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "usage: pack -version N GOOS/GOARCH|web...")
		os.Exit(2)
	}
	if err := run(*version, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func run(version string, targets []string) error {
	if err := os.MkdirAll(distDir, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, target := range targets {
		name, data, err := pack(version, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		path := filepath.Join(distDir, name)
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
		fmt.Printf("Wrote %s: %.1f MB.\n", path, float64(len(data))/1e6)
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(distDir, "checksums.txt"), []byte(checksums.String()), 0o644)
}

// pack returns the archive for one target.
func pack(version, target string) (name string, data []byte, err error) {
	p, contents := platform{"js", "wasm"}, webFiles
	if target != "web" {
		goos, goarch, _ := strings.Cut(target, "/")
		p, contents = platform{goos, goarch}, desktopFiles
	}
	files, err := contents(p, version)
	if err != nil {
		return "", nil, err
	}
	papers, err := notices(p)
	if err != nil {
		return "", nil, err
	}
	files = append(files, papers...)

	name = "trifuse-" + strings.ReplaceAll(target, "/", "-")
	switch p.os {
	case "js": // Game portals look for index.html at the top.
		data, err = zipped("", files)
		return name + ".zip", data, err
	case "windows":
		data, err = zipped(name, files)
		return name + ".zip", data, err
	default:
		data, err = tarred(name, files)
		return name + ".tar.gz", data, err
	}
}

// platform is a GOOS and a GOARCH. Its zero value is this machine.
type platform struct{ os, arch string }

// goTool runs the go command for the platform, and returns what it prints.
func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
