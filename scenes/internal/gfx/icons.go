package gfx

import "trifuse/assets"

const (
	iconUnits   = 512 // The side of every icon's own square.
	largestIcon = 512 // In pixels; larger icons are stretched.
)

// Icon draws a built-in icon in the middle of a box, fading from top to
// bottom. An unknown name draws nothing.
func (c *Canvas) Icon(name string, r Rect, top, bottom Color) { c.icon(name, r, false, top, bottom) }

// IconOutline draws an icon thickened all round, to go behind it.
func (c *Canvas) IconOutline(name string, r Rect, color Color) { c.icon(name, r, true, color, color) }

func (c *Canvas) icon(name string, r Rect, outlined bool, top, bottom Color) {
	if c.Notes != nil && !outlined && name != "" && !assets.HasIcon(name) {
		c.Notes.Cut = append(c.Notes.Cut, "missing icon "+name)
	}
	if !c.useAtlas() || r.Empty() {
		return
	}
	r = c.Snap(r.Fit(1, 1))
	pixels := min(max(int(round(r.W*c.Scale)), 1), largestIcon)
	if pixels > 64 { // Near sizes share a picture where the eye cannot tell.
		pixels = (pixels + 15) &^ 15
	}
	variant, grow := 0, float32(0)
	if outlined {
		const width, thinnest = 20.0 / iconUnits, 2 // Small icons need a bolder line.
		variant, grow = 1, max(width, thinnest/max(r.W, 20))*float32(pixels)
	}
	key := keyOf(iconPatch, c.atlas.iconNumber(name), pixels, variant)
	p, ok := c.atlas.patches[key]
	if !ok {
		data, _ := assets.Icon(name)
		shape, _ := parsePath(data, float32(pixels)/iconUnits) // A test parses every icon.
		picture, corner := shape.rasterise(grow)
		p = c.remember(key, picture, corner)
	}
	k := r.W / float32(pixels)
	c.quad(Rect{r.X + p.offset.X*k, r.Y + p.offset.Y*k, p.W * k, p.H * k}, p.Rect, top, bottom)
}

func (a *atlas) iconNumber(name string) uint32 {
	number, ok := a.icons[name]
	if !ok {
		if a.icons == nil {
			a.icons = map[string]uint32{}
		}
		number = uint32(len(a.icons))
		a.icons[name] = number
	}
	return number
}
