// Bake turns the SVG sources in assets/art into the pictures in assets/baked,
// and writes the sprite index that goes with the atlas. Run it from the
// repository's root; it needs rsvg-convert.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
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

	// Backdrops are soft, so they bear less than double size. With the JPEG
	// quality, that keeps the browser build small.
	backdropZoom = 1.25
	jpegQuality  = 80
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
		var file bytes.Buffer
		if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: jpegQuality}); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(bakedFolder, stem(source)+".jpg"), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func bakeIcons() error {
	for file, zoom := range map[string]float64{"icon.png": 2, "icon-512.png": 4} {
		picture, err := render(artFolder+"/icon.svg", zoom)
		if err != nil {
			return err
		}
		if err := writePNG(file, picture); err != nil {
			return err
		}
	}
	return nil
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

func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
