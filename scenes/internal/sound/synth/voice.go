package synth

import (
	"math"
	"sync"
)

// Sound is computed in blocks. Envelopes, slides and the sequencer move once a
// block, which keeps the loops over samples to a few operations.
const (
	blockFrames = 64
	blockTime   = float64(blockFrames) / SampleRate
)

const (
	sineBits = 12
	fullTurn = 1 << 32 // Phases wrap by overflowing.

	inaudible    = 0.001 // A fading voice ends at this share of its level.
	vibratoHertz = 5.5
	vibratoOnset = 0.25 // Seconds until the vibrato is at its full depth.
)

type (
	block     [blockFrames]float32
	stereo    struct{ left, right block }
	sineTable [1 << sineBits]float32
)

var sines = sync.OnceValue(func() *sineTable {
	var table sineTable
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / float64(len(table))))
	}
	return &table
})

func (s *sineTable) at(phase uint32) float32 { return s[phase>>(32-sineBits)] }

// A voice is a tone that is sounding. The zero voice is silent.
type voice struct {
	tone     *Tone
	sine     *sineTable
	age      float32
	envelope float32
	fading   float32 // What a block leaves of the envelope.

	cycles    float32 // Frequency before slide and vibrato, in cycles a frame.
	bright    float32
	mellowing float32 // What a block leaves of bright.

	carrier, modulator uint32

	random    uint32
	low, band float32 // State of the noise filter.
}

func (v *voice) start(tone *Tone, transpose float32, seed uint32) {
	*v = voice{
		tone:      tone,
		sine:      sines(),
		fading:    perBlock(tone.Fade),
		cycles:    440 * interval(tone.Pitch+transpose-69) / SampleRate,
		bright:    tone.Bright,
		mellowing: 1,
		random:    seed,
	}
	if tone.Mellow > 0 {
		v.mellowing = perBlock(tone.Mellow)
	}
}

// interval returns the ratio of two frequencies that are semitones apart.
func interval(semitones float32) float32 { return float32(math.Exp2(float64(semitones) / 12)) }

// perBlock returns the factor that, applied every block, makes a fall of 60 dB
// in the given time.
func perBlock(seconds float32) float32 {
	return float32(math.Pow(inaudible, blockTime/max(float64(seconds), blockTime)))
}

// addTo mixes the voice's next block into out.
func (v *voice) addTo(out *stereo) {
	tone := v.tone
	from := v.envelope * tone.Gain
	v.advanceEnvelope()
	step := (v.envelope*tone.Gain - from) / blockFrames
	if tone.Noise > 0 {
		v.addNoise(out, from, step)
	} else {
		v.addNote(out, from, step)
	}
	if v.envelope == 0 {
		v.tone = nil
	}
}

func (v *voice) advanceEnvelope() {
	rising := v.age <= v.tone.Attack
	v.age += float32(blockTime)
	switch {
	case rising:
		v.envelope = v.age / max(v.age, v.tone.Attack)
	case v.age <= v.tone.Hold:
	case v.envelope > inaudible:
		v.envelope *= v.fading
	default:
		v.envelope = 0
	}
}

// frequency returns the cycles a frame after slide and vibrato.
func (v *voice) frequency() float32 {
	tone, cycles := v.tone, v.cycles
	if tone.Slide != 0 {
		cycles *= interval(tone.Slide * v.age / max(v.age, tone.SlideTime))
	}
	if tone.Vibrato != 0 {
		const semitone = 0.0578 // Small intervals are nearly linear.
		wave := v.sine.at(uint32(int64(v.age * vibratoHertz * fullTurn)))
		cycles *= 1 + semitone*tone.Vibrato*wave*v.age/max(v.age, vibratoOnset)
	}
	return min(cycles, 0.45)
}

func (v *voice) addNote(out *stereo, level, step float32) {
	// Deriving both steps from one integer keeps whole ratios locked in phase.
	carrierStep := uint32(v.frequency() * fullTurn)
	modulatorStep := uint32(int64(float64(carrierStep) * float64(v.tone.Ratio)))
	depth := v.bright * (fullTurn / (2 * math.Pi))
	if v.bright > inaudible {
		v.bright *= v.mellowing
	}

	left, right := 1-v.tone.Pan, 1+v.tone.Pan
	sine, carrier, modulator := v.sine, v.carrier, v.modulator
	for i := range blockFrames {
		sample := level * sine.at(carrier+uint32(int64(depth*sine.at(modulator))))
		out.left[i] += sample * left
		out.right[i] += sample * right
		carrier += carrierStep
		modulator += modulatorStep
		level += step
	}
	v.carrier, v.modulator = carrier, modulator
}

// addNoise runs white noise through a state-variable band-pass filter, in the
// trapezoidal form that is stable at every frequency.
func (v *voice) addNoise(out *stereo, level, step float32) {
	g := float32(math.Tan(math.Pi * float64(v.frequency())))
	a1 := 1 / (1 + g*(g+v.tone.Noise))
	a2 := g * a1
	// A low or narrow band lets less through: make up for that.
	scale := float32(math.Sqrt(float64(v.tone.Noise/g))) / math.MaxInt32

	left, right := 1-v.tone.Pan, 1+v.tone.Pan
	random, low, band := v.random, v.low, v.band
	for i := range blockFrames {
		random = nextRandom(random)
		passed := a1*band + a2*(float32(int32(random))*scale-low)
		low += 2 * g * passed
		band = 2*passed - band
		sample := level * passed
		out.left[i] += sample * left
		out.right[i] += sample * right
		level += step
	}
	v.random, v.low, v.band = random, low, band
}

// nextRandom is a linear congruential generator, which is white enough for
// noise and cheap enough to run for every sample.
func nextRandom(state uint32) uint32 { return state*1664525 + 1013904223 }
