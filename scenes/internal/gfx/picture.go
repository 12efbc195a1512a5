package gfx

import (
	"bytes"
	"fmt"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/webp"

	"trifuse/assets"
)

// Picture is an image too large or too rare for the atlas. Each one drawn
// costs a draw call.
type Picture struct {
	size  Point
	read  func() (image.Image, error)
	image *ebiten.Image // Decoded when first drawn.
}

func bakedPicture(name string) (*Picture, error) {
	file, err := assets.Picture(name)
	if err != nil {
		return nil, err
	}
	config, err := webp.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return newPicture(config.Width, config.Height, func() (image.Image, error) {
		decoded, err := webp.Decode(bytes.NewReader(file))
		return fromVideoRange(decoded), err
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

// Baked returns a built-in picture such as "room-gates.webp", or nil if there is none.
func (c *Canvas) Baked(file string) *Picture {
	picture, known := c.pictures[file]
	if !known {
		picture, _ = bakedPicture(file) // A test decodes every baked picture.
		if c.pictures == nil {
			c.pictures = map[string]*Picture{}
		}
		c.pictures[file] = picture
	}
	return picture
}

// Preload starts decoding the sprites and a built-in picture, so that this
// overlaps opening the window.
func (c *Canvas) Preload(file string) {
	picture := c.Baked(file)
	read := sync.OnceValues(picture.read)
	picture.read = read
	go func() {
		spriteSheet()
		_, _ = read() // Drawing deals with an error.
	}()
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

// fromVideoRange converts a lossy WebP picture. Its levels run from 16 to 235,
// which package image would take for 0 to 255 and so wash out.
func fromVideoRange(picture image.Image) image.Image {
	from, ok := picture.(*image.YCbCr)
	if !ok {
		return picture
	}
	level := func(v int32) uint8 { return uint8(min(max(v>>8, 0), 255)) }
	to := image.NewRGBA(from.Rect)
	for y := range from.Rect.Dy() {
		cbs, crs, row := from.Cb[y/2*from.CStride:], from.Cr[y/2*from.CStride:], to.Pix[y*to.Stride:]
		for x, luma := range from.Y[y*from.YStride:][:from.Rect.Dx()] {
			light, cb, cr := 298*(int32(luma)-16)+128, int32(cbs[x/2])-128, int32(crs[x/2])-128
			pixel := row[4*x:][:4]
			pixel[0], pixel[1], pixel[2], pixel[3] = level(light+409*cr), level(light-100*cb-208*cr), level(light+516*cb), 0xFF
		}
	}
	return to
}
