// Package synth is a small real-time synthesiser.
//
// Effects and music are both a [Track]: a list of timed tones, each either a
// sine bent by a second sine (frequency modulation) or a band of noise. An
// [Engine] computes the samples as they are read, so nothing is rendered ahead
// or kept in memory. The package opens no device, and the same calls give the
// same samples.
package synth

import (
	"cmp"
	"slices"
)

// SampleRate is the number of stereo frames in a second.
const SampleRate = 48000

// A Tone is one note or one hit. Times are in seconds, and pitches in
// semitones with middle C at 60. A Tone that sets only the timbre serves as an
// instrument: see [Tone.Notes].
type Tone struct {
	Start float32
	Pitch float32 // Of the note, or of the middle of the band of noise.
	Gain  float32
	Pan   float32 // From -1, left, to 1, right.

	Attack float32 // Time to reach full level.
	Hold   float32 // Time from the start until the fade begins.
	Fade   float32 // Time to fall by 60 dB.

	Slide     float32 // Semitones added to the pitch over SlideTime.
	SlideTime float32
	Vibrato   float32 // Depth in semitones.

	Noise  float32 // Width of the band, from 0.1 (whistle) to 2 (hiss); 0 for a note.
	Ratio  float32 // Frequency of the modulator, as a multiple of the note's.
	Bright float32 // Depth of the modulation, in radians.
	Mellow float32 // Time for Bright to fall by 60 dB; 0 keeps it.

	Tension float32 // The tone is left out below this tension.
}

// Notes returns the tone played at each of the pitches, gap seconds apart. A
// gap of zero makes a chord.
func (t Tone) Notes(gap float32, pitches ...float32) Phrase {
	phrase := make(Phrase, len(pitches))
	for i, pitch := range pitches {
		phrase[i] = t
		phrase[i].Start = gap * float32(i)
		phrase[i].Pitch = pitch
	}
	return phrase
}

// Note returns the tone played once at the given pitch.
func (t Tone) Note(pitch float32) Phrase { return t.Notes(0, pitch) }

// A Phrase is a few tones being shaped together. Its methods change it in
// place and return it, so that calls can be chained.
type Phrase []Tone

// After delays the phrase.
func (p Phrase) After(seconds float32) Phrase {
	return p.each(func(t *Tone) { t.Start += seconds })
}

// Gain scales the level of every tone.
func (p Phrase) Gain(factor float32) Phrase {
	return p.each(func(t *Tone) { t.Gain *= factor })
}

// Swell makes every tone rise to its full level over the given time.
func (p Phrase) Swell(seconds float32) Phrase {
	return p.each(func(t *Tone) { t.Attack = seconds })
}

// Hold keeps every tone at its full level for the given time.
func (p Phrase) Hold(seconds float32) Phrase {
	return p.each(func(t *Tone) { t.Hold = seconds })
}

// Fade sets the time in which every tone dies away.
func (p Phrase) Fade(seconds float32) Phrase {
	return p.each(func(t *Tone) { t.Fade = seconds })
}

// Slide bends every tone by some semitones over the given time.
func (p Phrase) Slide(semitones, seconds float32) Phrase {
	return p.each(func(t *Tone) { t.Slide, t.SlideTime = semitones, seconds })
}

func (p Phrase) each(change func(*Tone)) Phrase {
	for i := range p {
		change(&p[i])
	}
	return p
}

// A Track is an effect or a piece of music, ready to play.
type Track struct {
	tones  []Tone // In order of Start.
	length float64
}

// NewTrack returns a track that plays the phrases together, and lasts until
// the last tone begins to fade.
func NewTrack(phrases ...Phrase) *Track {
	track := &Track{tones: slices.Concat(phrases...), length: blockTime}
	slices.SortStableFunc(track.tones, func(a, b Tone) int { return cmp.Compare(a.Start, b.Start) })
	for _, tone := range track.tones {
		track.length = max(track.length, float64(tone.Start+max(tone.Attack, tone.Hold))+blockTime)
	}
	return track
}

// Length returns the seconds after which the track repeats when it is looped.
// Tones that are still fading then ring on into the repeat.
func (t *Track) Length() float64 { return t.length }
