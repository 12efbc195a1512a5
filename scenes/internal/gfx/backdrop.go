package gfx

import "github.com/hajimehoshi/ebiten/v2"

// backdrop is a picture as last stretched over the frame. Copying that costs
// far less than filtering it anew, which matters where there is no real GPU.
type backdrop struct {
	picture *Picture
	tint    Color
	image   *ebiten.Image
}

// Backdrop replaces the whole frame with a picture, whatever transform is in force.
func (c *Canvas) Backdrop(p *Picture, tint Color) {
	if c.frame == nil {
		return
	}
	c.flush()
	b := &c.backdrop
	if b.image == nil || b.image.Bounds() != c.frame.Bounds() {
		if b.image != nil {
			b.image.Deallocate()
		}
		*b = backdrop{image: ebiten.NewImageWithOptions(c.frame.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})}
	}
	if b.picture != p || b.tint != tint {
		b.picture, b.tint = p, tint
		c.Push()
		c.pen, c.target = plainPen(c.Scale), b.image
		c.Cover(p, c.Full.Inset(-1), 0, tint)
		c.flush()
		c.target = c.frame
		c.Pop()
	}
	c.frame.DrawImage(b.image, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}
