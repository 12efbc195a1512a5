package quest

import "math/rand"

// dice is the game's one generator. Its whole state is the seed and the number
// of values drawn, which is what saves and undo keep.
type dice struct {
	seed     int64
	position *int64 // Lives in the state, and may be moved back.

	source rand.Source
	drawn  int64 // How far source really is.
}

// Int63 implements [rand.Source]. Counting here and not per roll matters,
// because Intn sometimes draws twice.
func (d *dice) Int63() int64 {
	if d.source == nil || d.drawn > *d.position {
		d.source, d.drawn = rand.NewSource(d.seed), 0
	}
	for ; d.drawn < *d.position; d.drawn++ {
		d.source.Int63()
	}
	d.drawn++
	*d.position++
	return d.source.Int63()
}

// Seed implements [rand.Source].
func (d *dice) Seed(seed int64) { d.seed, d.source, *d.position = seed, nil, 0 }

// roll returns a number from 1 to sides.
func (d *dice) roll(sides int) int { return rand.New(d).Intn(sides) + 1 }
