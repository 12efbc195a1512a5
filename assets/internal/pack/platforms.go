//go:build !js

package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"trifuse/assets"
)

// resourceTool puts the icon and version into a Windows program.
const resourceTool = "github.com/tc-hib/go-winres@v0.3.3"

const readme = `Trifuse %s
Cards against the clock, a bomb arena, and adventures with dice.

%s

In a terminal, "trifuse --help" lists the commands for writing adventures,
running bots and checking replays. See also LICENSE.txt and CREDITS.txt.
`

var howToStart = map[string]string{
	"linux": `Run ./trifuse. It needs glibc, X11 or XWayland, and OpenGL. For a menu entry:

  install -D trifuse ~/.local/bin/trifuse
  install -D -m 644 trifuse.png ~/.local/share/icons/hicolor/256x256/apps/trifuse.png
  install -D -m 644 trifuse.desktop ~/.local/share/applications/trifuse.desktop`,
	"darwin": `Open Trifuse.app. It is not notarised, so the first time you must allow it
under System Settings, Privacy & Security.`,
	"windows": `Open trifuse.exe. It is not signed, so the first time Windows may ask you to
choose "More info" and "Run anyway".`,
}

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Trifuse
Comment=Cards, bombs and adventures
Exec=trifuse
Icon=trifuse
Categories=Game;
`

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Trifuse</string>
	<key>CFBundleIdentifier</key><string>game.trifuse</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleExecutable</key><string>trifuse</string>
	<key>CFBundleIconFile</key><string>trifuse.icns</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

func webFiles(platform, string) ([]file, error) {
	return readFiles(filepath.Join(distDir, "web"), regexp.MustCompile(`^[^.]`))
}

// desktopFiles builds the program, and lays it out as its system expects.
func desktopFiles(p platform, version string) ([]file, error) {
	start, known := howToStart[p.os]
	if !known {
		return nil, fmt.Errorf("no package is defined for %q", p.os)
	}
	icon, err := assets.Picture("icon.png")
	if err != nil {
		return nil, err
	}
	program, err := build(p, version, icon)
	if err != nil {
		return nil, err
	}

	files := []file{{name: "README.txt", data: fmt.Appendf(nil, readme, version, start)}}
	switch p.os {
	case "windows":
		return append(files, file{name: "trifuse.exe", data: program, executable: true}), nil
	case "darwin":
		const contents = "Trifuse.app/Contents/"
		return append(files,
			file{name: contents + "MacOS/trifuse", data: program, executable: true},
			file{name: contents + "Info.plist", data: fmt.Appendf(nil, infoPlist, version)},
			file{name: contents + "Resources/trifuse.icns", data: icns(icon)},
			file{name: "trifuse", linkTo: contents + "MacOS/trifuse", executable: true},
		), nil
	default:
		return append(files,
			file{name: "trifuse", data: program, executable: true},
			file{name: "trifuse.png", data: icon},
			file{name: "trifuse.desktop", data: []byte(desktopEntry)},
		), nil
	}
}

func build(p platform, version string, icon []byte) ([]byte, error) {
	temp, err := os.MkdirTemp("", "trifuse-pack")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)

	program := filepath.Join(temp, "trifuse")
	if _, err := p.goTool("build", "-trimpath", "-ldflags=-s -w", "-o", program, "."); err != nil {
		return nil, err
	}
	if p.os == "windows" {
		if err := addResources(program, version, icon); err != nil {
			return nil, err
		}
	}
	return os.ReadFile(program)
}

const resources = `{
	"RT_GROUP_ICON": {"APP": {"0000": "icon.png"}},
	"RT_VERSION": {"#1": {"0000": {
		"fixed": {"file_version": %[1]q, "product_version": %[1]q},
		"info": {"0409": {"ProductName": "Trifuse", "FileDescription": "Trifuse", "FileVersion": %[1]q, "ProductVersion": %[1]q}}
	}}}
}`

func addResources(program, version string, icon []byte) error {
	dir := filepath.Dir(program)
	list := filepath.Join(dir, "winres.json")
	if err := errors.Join(
		os.WriteFile(list, fmt.Appendf(nil, resources, version), 0o644),
		os.WriteFile(filepath.Join(dir, "icon.png"), icon, 0o644),
	); err != nil {
		return err
	}
	_, err := platform{}.goTool("run", resourceTool, "patch", "--in", list, "--no-backup", program)
	return err
}

// icns wraps a PNG, 256 pixels square, as a macOS icon.
func icns(png []byte) []byte {
	chunk := func(kind string, body []byte) []byte {
		const headerBytes = 8
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerBytes+len(body))), body...)
	}
	return chunk("icns", chunk("ic08", png))
}
