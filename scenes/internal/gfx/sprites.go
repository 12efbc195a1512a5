package gfx

import (
	"bytes"
	"fmt"
	"image"
	"sync"

	"golang.org/x/image/webp"

	"trifuse/assets"
	"trifuse/scenes/internal/sprite"
)

// Sprite draws a sprite stretched over a box.
func (c *Canvas) Sprite(id sprite.ID, r Rect) { c.Tinted(id, r, White) }

// Tinted draws a sprite with its colours multiplied by a tint.
func (c *Canvas) Tinted(id sprite.ID, r Rect, tint Color) {
	if id == sprite.None || !c.useAtlas() {
		return
	}
	w, h := id.Size()
	c.quad(c.Snap(r), c.spritePatch(id, max(r.W/w, r.H/h)).Rect, tint, tint)
}

// Swatch fills a box with the middle of a sprite, keeping its proportions. A
// margin round the sprite, in its own units, is never shown.
func (c *Canvas) Swatch(id sprite.ID, r Rect, margin float32) {
	if !c.useAtlas() || r.Empty() {
		return
	}
	w, h := id.Size()
	from := c.spritePatch(id, max(r.W/(w-2*margin), r.H/(h-2*margin)))
	c.quad(r, from.Inset(margin*from.W/w).Fit(r.W, r.H), White, White)
}

// NineSlice stretches a sprite over a box but keeps its corners, which measure
// inset in the sprite's own units, whole. They are drawn at the given zoom, or
// smaller if the box has no room for them.
func (c *Canvas) NineSlice(id sprite.ID, r Rect, inset, zoom float32, tint Color) {
	if !c.useAtlas() || r.Empty() {
		return
	}
	r = c.Snap(r)
	corner := min(c.snap(inset*zoom), r.W/2, r.H/2)
	from := c.spritePatch(id, corner/inset)
	w, _ := id.Size()
	c.slices(r, from.Rect, corner, inset*from.W/w, tint, tint, false)
}

// spritePatch returns a sprite shrunk by the whole factor that leaves it at
// most twice the size it is drawn at, which is as much as the filter can smooth.
func (c *Canvas) spritePatch(id sprite.ID, zoom float32) patch {
	place := id.Place()
	shrink := 1
	for shrink < 8 && float32(place.Zoom) > 2.1*zoom*c.Scale*float32(shrink) {
		shrink *= 2
	}
	key := keyOf(spritePatch, uint32(id), shrink, 0)
	if p, ok := c.atlas.patches[key]; ok {
		return p
	}
	return c.remember(key, shrunk(spriteSheet(), place, shrink), Point{})
}

var spriteSheet = sync.OnceValue(decodeSprites)

func decodeSprites() *image.NRGBA {
	data, err := assets.Picture("sprites.webp")
	if err == nil {
		var picture image.Image
		picture, err = webp.Decode(bytes.NewReader(data))
		if sheet, ok := picture.(*image.NRGBA); ok {
			return sheet
		}
	}
	panic(fmt.Sprintf("the embedded atlas is not an RGBA picture: %v", err))
}

// shrunk averages squares of pixels. Its border repeats the sprite's edge, so
// that tiles meet without a seam.
func shrunk(sheet *image.NRGBA, place sprite.Place, by int) *image.RGBA {
	w, h := place.W/by, place.H/by
	picture := image.NewRGBA(image.Rect(0, 0, w+2, h+2))
	for y := range h + 2 {
		top := place.Y + min(max(y-1, 0), h-1)*place.H/h
		for x := range w + 2 {
			left := place.X + min(max(x-1, 0), w-1)*place.W/w
			var r, g, b, a int
			for row := range by {
				pixels := sheet.Pix[sheet.PixOffset(left, top+row):]
				for i := 0; i < 4*by; i += 4 {
					alpha := int(pixels[i+3])
					r, g, b, a = r+int(pixels[i])*alpha, g+int(pixels[i+1])*alpha, b+int(pixels[i+2])*alpha, a+alpha
				}
			}
			if a > 0 {
				out, n := picture.Pix[picture.PixOffset(x, y):], by*by
				out[0], out[1], out[2], out[3] = uint8(r/255/n), uint8(g/255/n), uint8(b/255/n), uint8(a/n)
			}
		}
	}
	return picture
}
