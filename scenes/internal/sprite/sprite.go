// Package sprite names the pictures in the baked atlas.
package sprite

// ID names a sprite. Numbered sprites are consecutive, so Die1+2 is Die3.
type ID uint8

// Place is where a sprite lies in the atlas, in pixels.
type Place struct {
	X, Y, W, H int
	Zoom       int // Atlas pixels per unit of the SVG source.
}

// Place finds the sprite in the atlas.
func (id ID) Place() Place { return places[id] }

// Size is the sprite's natural size: that of its SVG source.
func (id ID) Size() (w, h float32) {
	p := places[id]
	return float32(p.W / p.Zoom), float32(p.H / p.Zoom)
}
