package gfx

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// White leaves a tinted sprite as it is.
const White Color = 0xFFFFFFFF

// Alpha scales the colour's opacity by a, from 0 to 1.
func (c Color) Alpha(a float32) Color {
	return c&^0xFF | Color(float32(c&0xFF)*min(max(a, 0), 1))
}

// Mix returns the colour a fraction t of the way from c to d.
func (c Color) Mix(d Color, t float32) Color {
	if c == d {
		return c
	}
	t = min(max(t, 0), 1)
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float32(c>>shift&0xFF), float32(d>>shift&0xFF)
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	return mixed
}
