package synth

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// listen returns the left channel of the engine's next seconds.
func listen(t *testing.T, e *Engine, seconds float64) []float32 {
	t.Helper()
	frames := make([][2]float32, int(seconds*SampleRate))
	require.NoError(t, binary.Read(e, binary.LittleEndian, frames))
	left := make([]float32, len(frames))
	for i, frame := range frames {
		left[i] = frame[0]
	}
	return left
}

// drone returns a track of one long sine.
func drone(gain float32) *Track {
	return NewTrack(Tone{Gain: gain, Attack: 0.01, Hold: 100}.Note(57))
}

func peakOf(samples []float32) (peak float32) {
	for _, sample := range samples {
		peak = max(peak, sample, -sample)
	}
	return peak
}

func playing(b *bus) (count int) {
	for i := range b.channels {
		if b.channels[i].track != nil {
			count++
		}
	}
	return count
}

func TestAToneHasItsPitch(t *testing.T) {
	e := NewEngine()
	e.Play(drone(0.5), 12)
	samples := listen(t, e, 2)[SampleRate:]
	rises := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			rises++
		}
	}
	assert.InDelta(t, 440, rises, 1)
}

func TestTheLimiterTurnsDownInsteadOfClipping(t *testing.T) {
	e := NewEngine()
	e.Play(drone(20), 0)
	samples := listen(t, e, 2)
	assert.InDelta(t, ceiling, peakOf(samples), 1e-4)

	// A clipped sine would have nearly the power of a square wave, twice this.
	var power float64
	for _, sample := range samples[SampleRate:] {
		power += float64(sample*sample) / SampleRate
	}
	assert.InDelta(t, ceiling*ceiling/2, power, 0.02)
}

func TestEffectsAreLimitedInNumber(t *testing.T) {
	t.Run("copies of one", func(t *testing.T) {
		e, track := NewEngine(), drone(0.01)
		for range 50 {
			e.Play(track, 0)
		}
		listen(t, e, 0.1)
		assert.Equal(t, maxCopies, playing(&e.effects))
	})
	t.Run("the newest stay", func(t *testing.T) {
		e := NewEngine()
		tracks := make([]*Track, 50)
		for i := range tracks {
			tracks[i] = drone(0.01)
			e.Play(tracks[i], 0)
		}
		listen(t, e, 0.1)
		for i, track := range tracks {
			assert.Equal(t, i >= len(tracks)-maxEffects, e.effects.find(track) != nil, "effect %d", i)
		}
	})
}

// beats returns the times of the beats in the next seconds.
func beats(t *testing.T, e *Engine, seconds float64) (times []float64) {
	t.Helper()
	last := math.Inf(-1)
	for i, sample := range listen(t, e, seconds) {
		if now := float64(i) / SampleRate; sample > 0.25 && now-last > 0.05 {
			times, last = append(times, now), now
		}
	}
	return times
}

func TestMusicKeepsTimeOverItsSeamAndTightens(t *testing.T) {
	beep := Tone{Pitch: 96, Gain: 0.6, Fade: 0.05}
	track, err := Score{Tempo: 120, Beats: 2, Gain: 1, Sections: []Section{{Chords: "C", Lines: []Line{
		beep.Pattern("x...x..."),
		beep.Pattern("..x...x.").From(0.7),
	}}}}.Track()
	require.NoError(t, err)

	for tension, gap := range map[float32]float64{
		0:   0.5,
		0.5: 0.5 / 1.06,
		1:   0.25 / TenseSpeed,
	} {
		e := NewEngine()
		e.Music(track)
		e.SetTension(tension)
		listen(t, e, 2.1)
		times := beats(t, e, 4)
		require.Greater(t, len(times), 6)
		for i := 2; i < len(times); i++ {
			assert.InDelta(t, gap, times[i]-times[i-1], 2*blockTime, "tension %v", tension)
		}
	}
}

func TestMusicThatIsStillFadingOutCarriesOn(t *testing.T) {
	e, first, second := NewEngine(), drone(0.1), drone(0.1)
	e.Music(first)
	listen(t, e, 1)
	e.Music(second)
	listen(t, e, 0.5)
	assert.Equal(t, 2, playing(&e.music))
	e.Music(first)
	listen(t, e, 1.5)
	require.Equal(t, 1, playing(&e.music))
	assert.InDelta(t, 3, e.music.find(first).clock, 0.01)
}

func TestTheStreamIsTheSameInReadsOfAnySize(t *testing.T) {
	stream := func(size int) []byte {
		e := NewEngine()
		e.Play(NewTrack(Tone{Gain: 0.3, Fade: 1, Noise: 1}.Note(80)), 0)
		var all bytes.Buffer
		for all.Len() < 9000 {
			_, err := io.CopyN(&all, e, int64(size))
			require.NoError(t, err)
		}
		return all.Bytes()[:9000]
	}
	assert.Equal(t, stream(9000), stream(13))
}

func TestTheGameMayCallWhileTheDeviceReads(t *testing.T) {
	e, track := NewEngine(), drone(0.3)
	var game sync.WaitGroup
	game.Go(func() {
		for i := range 500 {
			e.Play(track, 0)
			e.Loop(track, i%2 == 0)
			e.Music(track)
			e.SetTension(1)
			e.SetVolumes(1, 1, 1)
			e.DropEffects()
		}
	})
	peak := peakOf(listen(t, e, 0.5))
	game.Wait()
	assert.Less(t, peak, float32(0.9))
}
