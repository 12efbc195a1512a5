package sound

import (
	"encoding/binary"
	"flag"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"trifuse/scenes/internal/sound/synth"
)

var wavDir = flag.String("wav", "", "write every cue and theme that the tests render to this `folder`")

// A recording is interleaved stereo samples.
type recording []float32

func samplesIn(seconds float64) int { return 2 * int(seconds*synth.SampleRate) }

// record reads the next seconds of the engine's stream.
func record(tb testing.TB, engine *synth.Engine, seconds float64) recording {
	tb.Helper()
	r := make(recording, samplesIn(seconds))
	require.NoError(tb, binary.Read(engine, binary.LittleEndian, []float32(r)))
	return r
}

func (r recording) between(from, to float64) recording { return r[samplesIn(from):samplesIn(to)] }

func (r recording) seconds() float64 { return float64(len(r)) / 2 / synth.SampleRate }

func decibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }

// peak returns the largest sample, in dB below full scale.
func (r recording) peak() float64 {
	var peak float64
	for _, sample := range r {
		peak = max(peak, math.Abs(float64(sample)))
	}
	return decibels(peak)
}

// largestStep returns the largest change from a sample to the next in its
// channel. A click shows as a large one.
func (r recording) largestStep() float64 {
	var step float64
	for i := 2; i < len(r); i++ {
		step = max(step, math.Abs(float64(r[i]-r[i-2])))
	}
	return step
}

// trimmed returns the recording without the end that is below -60 dB.
func (r recording) trimmed() recording {
	for len(r) > 0 && r[len(r)-2:].peak() < -60 {
		r = r[:len(r)-2]
	}
	return r
}

// weighted returns the recording through the K-weighting filter of ITU-R
// BS.1770, which models the ear.
func (r recording) weighted() recording {
	shelf := r.filtered(1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585)
	return shelf.filtered(1, -2, 1, -1.99004745483398, 0.99007225036621)
}

func (r recording) filtered(b0, b1, b2, a1, a2 float64) recording {
	out := make(recording, len(r))
	var state [2][2]float64
	for i, sample := range r {
		x, s := float64(sample), &state[i%2]
		y := b0*x + s[0]
		s[0], s[1] = b1*x-a1*y+s[1], b2*x-a2*y
		out[i] = float32(y)
	}
	return out
}

// loudness returns the ungated loudness, in LUFS, of a weighted recording.
func (r recording) loudness() float64 {
	var energy float64
	for _, sample := range r {
		energy += float64(sample * sample)
	}
	return -0.691 + 10*math.Log10(2*energy/float64(len(r)))
}

// loudnessRange returns the least and the greatest loudness of any window of
// the given seconds in a weighted recording.
func (r recording) loudnessRange(window float64) (least, greatest float64) {
	least, greatest = math.Inf(1), math.Inf(-1)
	for at := 0.0; at+window < r.seconds(); at += window / 4 {
		loudness := r.between(at, at+window).loudness()
		least, greatest = min(least, loudness), max(greatest, loudness)
	}
	return least, greatest
}

// save writes the recording as a 16-bit WAV file, if -wav was given.
func (r recording) save(tb testing.TB, name string) {
	tb.Helper()
	if *wavDir == "" {
		return
	}
	samples := make([]int16, len(r))
	for i, sample := range r {
		samples[i] = int16(sample * math.MaxInt16)
	}
	const pcm, channels, frameBytes, bits = 1, 2, 4, 16
	size := uint32(2 * len(samples))
	var file []byte
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16), []uint16{pcm, channels},
		[]uint32{synth.SampleRate, synth.SampleRate * frameBytes}, []uint16{frameBytes, bits},
		[]byte("data"), size, samples,
	} {
		var err error
		file, err = binary.Append(file, binary.LittleEndian, field)
		require.NoError(tb, err)
	}
	require.NoError(tb, os.MkdirAll(*wavDir, 0o750))
	require.NoError(tb, os.WriteFile(filepath.Join(*wavDir, name+".wav"), file, 0o600))
}
