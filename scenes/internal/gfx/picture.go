package gfx

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg" // Backdrops.
	_ "image/png"  // Adventures' own pictures.

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/assets"
)

// Picture is an image too large or too rare for the atlas. Each one drawn
// costs a draw call.
type Picture struct {
	size  Point
	read  func() (image.Image, error)
	image *ebiten.Image // Decoded when first drawn.
}

// NewPicture checks a PNG or JPEG file and wraps it for drawing.
func NewPicture(file []byte) (*Picture, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("not a readable picture: %w", err)
	}
	return newPicture(config.Width, config.Height, func() (image.Image, error) {
		decoded, _, err := image.Decode(bytes.NewReader(file))
		return decoded, err
	})
}

// PictureOf wraps a decoded image for drawing.
func PictureOf(decoded image.Image) (*Picture, error) {
	return newPicture(decoded.Bounds().Dx(), decoded.Bounds().Dy(), func() (image.Image, error) { return decoded, nil })
}

func newPicture(width, height int, read func() (image.Image, error)) (*Picture, error) {
	// Ebitengine pads images, so the very largest size would not fit a texture.
	if limit := largestPageSide - 96; max(width, height) > limit || width*height == 0 {
		return nil, fmt.Errorf("the picture is %d×%d; each side must be 1 to %d pixels", width, height, limit)
	}
	return &Picture{size: Point{float32(width), float32(height)}, read: read}, nil
}

// Size is the picture's size in its own pixels.
func (p *Picture) Size() (w, h float32) { return p.size.X, p.size.Y }

// Baked returns a built-in picture such as "room-gates.jpg", or nil if there is none.
func (c *Canvas) Baked(file string) *Picture {
	picture, known := c.pictures[file]
	if !known {
		if data, err := assets.Picture(file); err == nil {
			picture, _ = NewPicture(data) // A test decodes every baked picture.
		}
		if c.pictures == nil {
			c.pictures = map[string]*Picture{}
		}
		c.pictures[file] = picture
	}
	return picture
}

// Cover fills a rounded box with the middle of a picture, keeping its
// proportions. A nil or damaged picture draws nothing.
func (c *Canvas) Cover(p *Picture, r Rect, radius float32, tint Color) {
	if p == nil || c.frame == nil || r.Empty() || !p.decode() {
		return
	}
	c.use(p.image)
	// The inset keeps the filter from reading past the picture's edge.
	texels := Rect{W: p.size.X, H: p.size.Y}.Inset(0.5).Fit(r.W, r.H)
	if radius == 0 {
		c.quad(c.Snap(r), texels, tint, tint)
		return
	}
	c.fillPath(c.roundPath(r, radius), paint{box: r, texels: texels, top: tint, bottom: tint})
}

func (p *Picture) decode() bool {
	if p.read != nil {
		if decoded, err := p.read(); err == nil {
			p.image = ebiten.NewImageFromImageWithOptions(decoded, &ebiten.NewImageFromImageOptions{Unmanaged: true})
		}
		p.read = nil
	}
	return p.image != nil
}
