package gfx

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// pathReader turns SVG path data into a figure, scaled as it goes.
type pathReader struct {
	figure
	rest     string
	scale    float32
	at       Point // The current point.
	control  Point // The last curve's last control point, for smooth curves to mirror.
	relative bool
	err      error
}

func parsePath(data string, scale float32) (figure, error) {
	r := pathReader{rest: data, scale: scale}
	var command, previous byte
	for r.skip(); r.rest != "" && r.err == nil; r.skip() {
		if letter := rune(r.rest[0]); unicode.IsLetter(letter) {
			command, r.relative, r.rest = byte(unicode.ToUpper(letter)), unicode.IsLower(letter), r.rest[1:]
		} else if command == 'M' {
			command = 'L' // Further pairs after a move are lines.
		} else if command == 'Z' {
			return figure{}, fmt.Errorf("a number follows a closed path at %.12q", r.rest)
		}
		if len(r.contours) == 0 && command != 'M' {
			return figure{}, fmt.Errorf("the path does not start with a move at %.12q", r.rest)
		}
		r.follow(command, previous)
		r.at, previous = r.position(), command
	}
	return r.figure, r.err
}

func (r *pathReader) follow(command, previous byte) {
	switch command {
	case 'M':
		r.moveTo(r.point())
	case 'L':
		r.lineTo(r.point())
	case 'H':
		r.lineTo(Point{r.coordinate(r.at.X), r.at.Y})
	case 'V':
		r.lineTo(Point{r.at.X, r.coordinate(r.at.Y)})
	case 'C', 'S':
		first := r.firstControl(command == 'C', previous == 'C' || previous == 'S')
		r.control = r.point()
		r.cubeTo(first, r.control, r.point())
	case 'Q', 'T':
		r.control = r.firstControl(command == 'Q', previous == 'Q' || previous == 'T')
		r.quadTo(r.control, r.point())
	case 'A':
		radii, tilt := Point{r.number(), r.number()}.Mul(r.scale), r.number()
		large, clockwise := r.flag(), r.flag()
		r.arcTo(radii, tilt, large, clockwise, r.point())
	case 'Z':
		r.moveTo(r.contours[len(r.contours)-1][0])
	default:
		r.err = fmt.Errorf("unknown path command %q", command)
	}
}

func (r *pathReader) firstControl(given, continuesCurve bool) Point {
	switch {
	case given:
		return r.point()
	case continuesCurve:
		return r.control.Toward(r.at, 2)
	default:
		return r.at
	}
}

// arcTo finds the ellipse through both ends by squashing it to a unit circle.
func (r *pathReader) arcTo(radii Point, tilt float32, large, clockwise bool, to Point) {
	if radii.X == 0 || radii.Y == 0 || to == r.at {
		r.lineTo(to)
		return
	}
	half := rotated(r.at.Sub(to).Mul(0.5), Polar(1, -tilt))
	half = Point{half.X / radii.X, half.Y / radii.Y}
	if length := half.Len(); length > 1 { // Radii too small to reach are scaled up.
		radii, half = radii.Mul(length), half.Mul(1/length)
	}
	depth := float32(math.Sqrt(float64(max(0, 1/half.dot(half)-1))))
	if large == clockwise {
		depth = -depth
	}
	centre := Point{half.Y, -half.X}.Mul(depth)
	start, end := degreesOf(half.Sub(centre)), degreesOf(half.Mul(-1).Sub(centre))
	sweep := end - start
	if clockwise && sweep < 0 {
		sweep += 360
	} else if !clockwise && sweep > 0 {
		sweep -= 360
	}
	middle := r.at.Toward(to, 0.5)
	steps := 2 + int(math.Abs(float64(sweep))/60*math.Sqrt(float64(max(radii.X, radii.Y))))
	for i := 1; i < steps; i++ {
		p := centre.Add(Polar(1, start+sweep*float32(i)/float32(steps)))
		r.lineTo(middle.Add(rotated(Point{p.X * radii.X, p.Y * radii.Y}, Polar(1, tilt))))
	}
	r.lineTo(to)
}

func degreesOf(p Point) float32 {
	return float32(math.Atan2(float64(p.Y), float64(p.X)) * 180 / math.Pi)
}

func (r *pathReader) skip() { r.rest = strings.TrimLeft(r.rest, " ,\t\r\n") }

func (r *pathReader) point() Point { return Point{r.coordinate(r.at.X), r.coordinate(r.at.Y)} }

func (r *pathReader) coordinate(current float32) float32 {
	if r.relative {
		return current + r.number()*r.scale
	}
	return r.number() * r.scale
}

// flag reads one digit, which needs nothing to part it from the next number.
func (r *pathReader) flag() bool {
	r.skip()
	set := strings.HasPrefix(r.rest, "1")
	r.rest = r.rest[min(1, len(r.rest)):]
	return set
}

// number reads up to where the next must start: "1.5.5-2" is three numbers.
func (r *pathReader) number() float32 {
	r.skip()
	end, dotted := 0, false
	for ; end < len(r.rest); end++ {
		b := r.rest[end]
		sign := (b == '-' || b == '+') && (end == 0 || r.rest[end-1] == 'e')
		if !sign && b != 'e' && (b != '.' || dotted) && (b < '0' || b > '9') {
			break
		}
		dotted = dotted || b == '.'
	}
	value, err := strconv.ParseFloat(r.rest[:end], 32)
	if err != nil && r.err == nil {
		r.err = fmt.Errorf("expected a number at %.12q", r.rest)
	}
	r.rest = r.rest[end:]
	return float32(value)
}
