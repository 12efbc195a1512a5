package entities

import (
	"math/bits"
	"math/rand/v2"
)

// Rand is a seeded generator. It is a value: a copy repeats the same draws.
type Rand struct{ rand.PCG }

// NewRand returns a generator. Each stream of a seed is a sequence of its own.
func NewRand(seed, stream uint64) Rand {
	var r Rand
	r.Seed(seed, stream)
	return r
}

// IntN returns a number from 0 to n-1. It always takes exactly one draw, so
// that recordings do not depend on how the standard library reduces a range.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}
