// Bake turns the SVG sources in assets/art into the pictures in assets/baked,
// and writes the sprite index that goes with the atlas. Run it from the
// repository's root; it needs rsvg-convert and cwebp.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	artFolder   = "assets/art"
	bakedFolder = "assets/baked"

	// Backdrops are soft, so they bear less than double size. That, and WebP,
	// which halves what PNG and JPEG would take, keep the browser build small.
	backdropZoom = 1.25
)

func main() {
	log.SetFlags(0)
	if err := errors.Join(bakeAtlas(), bakeBackdrops(), bakeIcons()); err != nil {
		log.Fatal("bake: ", err)
	}
}

func bakeBackdrops() error {
	sources, err := filepath.Glob(artFolder + "/backdrops/*.svg")
	if err != nil {
		return err
	}
	for _, source := range sources {
		picture, err := render(source, backdropZoom)
		if err != nil {
			return err
		}
		quality := "86"
		if strings.HasPrefix(stem(source), "room-") {
			quality = "80" // A room fills only part of the screen.
		}
		if err := writeWebP(stem(source), picture, "-q", quality, "-m", "6", "-sharp_yuv", "-noalpha"); err != nil {
			return err
		}
	}
	return nil
}

func bakeIcons() error {
	small, err := render(artFolder+"/icon.svg", 2)
	if err != nil {
		return err
	}
	large, err := render(artFolder+"/icon.svg", 4)
	if err != nil {
		return err
	}
	return errors.Join(writePNG("icon.png", small), writeWebP("icon-512", large, "-q", "90", "-m", "6", "-sharp_yuv"))
}

func render(source string, zoom float64) (image.Image, error) {
	command := exec.Command("rsvg-convert", "--zoom", fmt.Sprint(zoom), source)
	command.Stderr = os.Stderr
	rendered, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("drawing %s with rsvg-convert (Debian: librsvg2-bin): %w", source, err)
	}
	return png.Decode(bytes.NewReader(rendered))
}

func writePNG(name string, picture image.Image) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(bakedFolder, name), file.Bytes(), 0o644)
}

func writeWebP(name string, picture image.Image, options ...string) error {
	var source bytes.Buffer
	if err := png.Encode(&source, picture); err != nil {
		return err
	}
	command := exec.Command("cwebp", append(options, "-quiet", "-o", filepath.Join(bakedFolder, name+".webp"), "--", "-")...)
	command.Stdin, command.Stderr = &source, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("compressing %s with cwebp (Debian: webp): %w", name, err)
	}
	return nil
}

func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
