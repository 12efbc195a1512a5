package scenes

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/game"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

// Frame says which picture [Shot] takes.
type Frame struct {
	Tick          int // The tick to draw, from 0. Nobody is at the controls until then.
	Width, Height int
	Out           string // The PNG file to write.
}

// Shot draws one frame to a file, the same each time. Unless the options say
// otherwise, the seed is 0 and the player is new. It needs a display.
func Shot(options Options, frame Frame) error {
	options.Seed = cmp.Or(options.Seed, new(uint64))
	profile := game.MemoryProfile()
	if options.Data != "" {
		profile = game.OpenProfile(options.Data)
	}
	h := newHost(profile, sound.Open(true), options)
	h.resize(float64(frame.Width), float64(frame.Height), 1)
	if err := start(h.stage, options); err != nil {
		return err
	}
	_ = profile.Flush() // So that a warning always shows from the same tick.
	for range frame.Tick + 1 {
		h.stage.Update(&input.Snapshot{})
	}
	if err := profile.Flush(); err != nil {
		warn(fmt.Errorf("progress was not saved: %w", err))
	}

	camera := &camera{host: h, picture: image.NewRGBA(image.Rect(0, 0, frame.Width, frame.Height))}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(camera); err != nil {
		return explain(err)
	}
	var file bytes.Buffer
	err := png.Encode(&file, camera.picture)
	if err == nil {
		err = os.WriteFile(frame.Out, file.Bytes(), 0o666)
	}
	if err != nil {
		return fmt.Errorf("the picture cannot be written: %w", err)
	}
	return nil
}

// camera is a game that draws the stage once, off the screen, and ends.
type camera struct {
	host    *host
	picture *image.RGBA
}

func (c *camera) Update() error {
	frame := ebiten.NewImageWithOptions(c.picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	c.host.draw(frame)
	frame.ReadPixels(c.picture.Pix)
	return ebiten.Termination
}

func (c *camera) Draw(*ebiten.Image) {}

func (c *camera) Layout(width, height int) (int, int) { return width, height }
