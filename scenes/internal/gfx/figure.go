package gfx

import (
	"encoding/binary"
	"image"
	"math"

	"golang.org/x/image/vector"
)

// figure is the outline of a glyph or an icon, flattened to straight lines, in pixels.
type figure struct {
	contours [][]Point
}

func (f *figure) moveTo(p Point) { f.contours = append(f.contours, []Point{p}) }

func (f *figure) lineTo(p Point) {
	last := len(f.contours) - 1
	f.contours[last] = append(f.contours[last], p)
}

func (f *figure) position() Point {
	contour := f.contours[len(f.contours)-1]
	return contour[len(contour)-1]
}

func (f *figure) quadTo(control, to Point) {
	f.cubeTo(f.position().Toward(control, 2.0/3), to.Toward(control, 2.0/3), to)
}

func (f *figure) cubeTo(first, second, to Point) {
	from := f.position()
	length := first.Sub(from).Len() + second.Sub(first).Len() + to.Sub(second).Len()
	steps := 1 + int(math.Sqrt(float64(length)))
	for i := 1; i <= steps; i++ {
		t := float32(i) / float32(steps)
		middle := first.Toward(second, t)
		f.lineTo(from.Toward(first, t).Toward(middle, t).Toward(middle.Toward(second.Toward(to, t), t), t))
	}
}

// bounds is the smallest box of whole pixels that holds the figure and a margin.
func (f *figure) bounds(margin float32) image.Rectangle {
	var box image.Rectangle
	for _, contour := range f.contours {
		for _, p := range contour {
			box = box.Union(pixelsAround(p, p, margin))
		}
	}
	if box.Empty() {
		return image.Rect(0, 0, 2, 2)
	}
	return box
}

func pixelsAround(a, b Point, margin float32) image.Rectangle {
	floor := func(v float32) int { return int(math.Floor(float64(v))) }
	return image.Rect(floor(min(a.X, b.X)-margin), floor(min(a.Y, b.Y)-margin),
		floor(max(a.X, b.X)+margin)+1, floor(max(a.Y, b.Y)+margin)+1)
}

// rasterise draws the figure in white, grown by the given pixels on every
// side, and returns where the picture's corner lies in the figure's space.
func (f *figure) rasterise(grow float32) (*image.RGBA, Point) {
	box := f.bounds(grow + 2)
	corner := Point{float32(box.Min.X), float32(box.Min.Y)}
	filler := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, contour := range f.contours {
		filler.MoveTo(contour[0].X-corner.X, contour[0].Y-corner.Y)
		for _, p := range contour[1:] {
			filler.LineTo(p.X-corner.X, p.Y-corner.Y)
		}
		filler.ClosePath()
	}
	mask := image.NewAlpha(box)
	filler.Draw(mask, box, image.Opaque, image.Point{})
	if grow > 0 {
		for _, contour := range f.contours {
			from := contour[0]
			for _, p := range contour[1:] {
				if step := p.Sub(from); step.dot(step) >= 1 { // Shorter steps would not show.
					thicken(mask, from, p, grow)
					from = p
				}
			}
			thicken(mask, from, contour[0], grow)
		}
	}
	picture := image.NewRGBA(image.Rectangle{Max: box.Size()})
	for i, level := range mask.Pix {
		binary.LittleEndian.PutUint32(picture.Pix[4*i:], uint32(level)*0x01010101)
	}
	return picture, corner
}

// thicken covers every pixel within reach of a line. Going by distance gives
// round joins, and no holes where a stroker's outline would cross itself.
func thicken(mask *image.Alpha, from, to Point, reach float32) {
	line := to.Sub(from)
	scaled, edge := line.Mul(1/max(line.dot(line), 1e-6)), reach+0.5
	box := pixelsAround(from, to, reach).Intersect(mask.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(box.Min.X, y):][:box.Dx()]
		for i, level := range row {
			if level == 0xFF {
				continue
			}
			offset := Point{float32(box.Min.X+i) + 0.5, float32(y) + 0.5}.Sub(from)
			if along := offset.dot(scaled); along >= 1 {
				offset = offset.Sub(line)
			} else if along > 0 {
				offset = offset.Sub(line.Mul(along))
			}
			if offset.dot(offset) < edge*edge {
				row[i] = max(level, uint8(min(int((edge-offset.Len())*255), 255)))
			}
		}
	}
}
