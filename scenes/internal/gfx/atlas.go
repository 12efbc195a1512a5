package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	firstPageSide   = 2048
	largestPageSide = 4096 // What every device supports.
	// A page that fills in fewer frames than this is too small for the screen.
	crowdedFrames = 120
)

// atlas is the page that sprites, glyphs and icons are copied to when first
// drawn. When it is full it is emptied, so memory stays flat.
type atlas struct {
	page    *ebiten.Image
	shelves []shelf
	patches map[patchKey]patch
	icons   map[string]uint32 // Gives each icon a number for its keys.
	white   Point             // A texel for plain colour.
	age     int               // Frames since the page was emptied.
}

type shelf struct{ top, height, used int }

// patch is a picture on the page. Its offset leads from the origin of its
// shape, such as a glyph's place on the baseline, to its top-left pixel.
type patch struct {
	Rect
	offset Point
}

type patchKind uint8

const (
	spritePatch patchKind = iota
	glyphPatch
	iconPatch
	roundPatch
	glowPatch
	raysPatch
)

// patchKey packs what identifies a patch into one word, which maps look up fastest.
type patchKey uint64

func keyOf(kind patchKind, id uint32, size, variant int) patchKey {
	return patchKey(kind)<<56 | patchKey(variant&0xFF)<<48 | patchKey(size&0xFFFF)<<32 | patchKey(id)
}

// useAtlas makes the page the source, and reports whether the frame is really drawn.
func (c *Canvas) useAtlas() bool {
	if c.frame == nil {
		return false
	}
	if c.atlas.page == nil {
		c.emptyAtlas(firstPageSide)
	}
	c.use(c.atlas.page)
	return true
}

func (c *Canvas) emptyAtlas(side int) {
	c.flush()
	a := &c.atlas
	if a.page == nil || a.page.Bounds().Dx() != side {
		if a.page != nil {
			a.page.Deallocate()
		}
		a.page = ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.source, a.shelves, a.patches, a.age = a.page, a.shelves[:0], map[patchKey]patch{}, 0
	a.white = c.store(tinted(4, 4, func(_, _ int) float32 { return 1 })).Centre()
}

// remember stores a picture under a key. The picture's outermost pixels are a
// border for the filter to blend with, and are left out of the patch.
func (c *Canvas) remember(key patchKey, picture *image.RGBA, offset Point) patch {
	p := patch{Rect: c.store(picture).Inset(1), offset: offset.Add(Point{1, 1})}
	c.atlas.patches[key] = p
	return p
}

func (c *Canvas) store(picture *image.RGBA) Rect {
	place, ok := c.atlas.reserve(picture.Rect.Size())
	if !ok {
		side := c.atlas.page.Bounds().Dx()
		if c.atlas.age < crowdedFrames {
			side = largestPageSide
		}
		c.emptyAtlas(side)
		place, _ = c.atlas.reserve(picture.Rect.Size()) // No patch is as large as an empty page.
	}
	part := c.atlas.page.RecyclableSubImage(place)
	part.WritePixels(picture.Pix)
	part.Recycle()
	return Rect{float32(place.Min.X), float32(place.Min.Y), float32(place.Dx()), float32(place.Dy())}
}

func (a *atlas) reserve(size image.Point) (image.Rectangle, bool) {
	side, top := a.page.Bounds().Dx(), 0
	for i := range a.shelves {
		s := &a.shelves[i]
		if size.Y <= s.height && s.height <= size.Y*3/2+8 && s.used+size.X <= side {
			s.used += size.X
			return image.Rect(s.used-size.X, s.top, s.used, s.top+size.Y), true
		}
		top = s.top + s.height
	}
	height := (size.Y + 7) &^ 7
	if top+height > side {
		return image.Rectangle{}, false
	}
	a.shelves = append(a.shelves, shelf{top: top, height: height, used: size.X})
	return image.Rect(0, top, size.X, top+size.Y), true
}

// tinted makes a white picture, to be tinted, from each pixel's opacity.
func tinted(w, h int, opacity func(x, y int) float32) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			level := uint8(min(max(opacity(x, y), 0), 1)*255 + 0.5)
			pixel := picture.Pix[picture.PixOffset(x, y):]
			pixel[0], pixel[1], pixel[2], pixel[3] = level, level, level, level
		}
	}
	return picture
}
