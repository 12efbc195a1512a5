package cards

import (
	"encoding/hex"
	"errors"
	"math/rand/v2"
)

// One seed feeds several generators, which differ by stream.
const (
	roundStream = iota
	runStream   // Plus the number of the round.
)

// dice is a random generator that can be copied and stored.
type dice struct {
	*rand.Rand
	source *rand.PCG
}

func newDice(seed, stream uint64) dice { return diceFrom(*rand.NewPCG(seed, stream)) }

func diceFrom(source rand.PCG) dice { return dice{Rand: rand.New(&source), source: &source} }

func (d dice) clone() dice { return diceFrom(*d.source) }

// roll reports whether a chance in percent comes up. It spends no number on a
// chance of none.
func (d dice) roll(pct int) bool { return pct > 0 && d.IntN(100) < pct }

// pick returns one of some positions, or -1 if there are none.
func (d dice) pick(positions []int) int {
	if len(positions) == 0 {
		return -1
	}
	return positions[d.IntN(len(positions))]
}

// weighted returns an index, with odds in proportion to its weight.
func (d dice) weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	i := 0
	for n := d.IntN(total); n >= weights[i]; i++ {
		n -= weights[i]
	}
	return i
}

func (d dice) String() string {
	data, _ := d.source.MarshalBinary() // It never fails.
	return hex.EncodeToString(data)
}

func parseDice(text string) (dice, error) {
	var source rand.PCG
	data, err := hex.DecodeString(text)
	if err != nil || source.UnmarshalBinary(data) != nil {
		return dice{}, errors.New("the random generator's state is damaged")
	}
	return diceFrom(source), nil
}
