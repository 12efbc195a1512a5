package fx

import "math"

// Clamp limits t to the range from 0 to 1.
func Clamp(t float32) float32 { return min(max(t, 0), 1) }

// Lerp returns the value a fraction t of the way from one number to another.
func Lerp(from, to, t float32) float32 { return from + (to-from)*t }

// EaseOut starts fast and settles.
func EaseOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// EaseIn starts slowly.
func EaseIn(t float32) float32 { return t * t }

// Smooth starts and ends slowly.
func Smooth(t float32) float32 { return t * t * (3 - 2*t) }

// Overshoot passes 1 by a tenth and comes back.
func Overshoot(t float32) float32 {
	const spring = 1.7
	t--
	return 1 + t*t*((spring+1)*t+spring)
}

// Hump rises from 0 to 1 and falls back.
func Hump(t float32) float32 { return 4 * t * (1 - t) }

// Wobble swings between -1 and 1 a number of times, dying away as t nears 1.
func Wobble(t, swings float32) float32 { return sine(t*swings) * (1 - t) }

// Approach moves a value part of the way to a target, and onto it once near.
func Approach(value, target, rate float32) float32 {
	if gap := target - value; max(gap, -gap) > 0.002 {
		return value + gap*rate
	}
	return target
}

func sine(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
