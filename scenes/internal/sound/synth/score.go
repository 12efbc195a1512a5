package synth

import (
	"fmt"
	"strings"
)

// stepsPerBeat makes a step, the unit of a score, a sixteenth note.
const stepsPerBeat = 4

// A Score is a piece of music in writing.
type Score struct {
	Tempo    float64 // Beats a minute.
	Beats    int     // In a bar.
	Swing    float64 // Share of a step by which every second step is late.
	Gain     float32 // Scales every line.
	Sections []Section
}

// A Section is a run of bars. In all of its strings "|" ends a bar.
type Section struct {
	// Chords sets the length of the section, as in "C | Am7 | F G". Chords
	// that share a bar share it evenly.
	Chords string
	Lines  []Line
}

// A Line is what one instrument plays in a section. Make one with
// [Tone.Melody] or [Tone.Pattern].
type Line struct {
	instrument Tone
	text       string
	parse      func(l Line, bars []string, steps int, chords []chord) ([]note, error)
}

// Melody returns a line of written notes, such as "C5:2 Eb5 r:4 G5:8". The
// number after a colon is a length in steps, and stands until the next one;
// "r" is a rest. The instrument's Pitch transposes the melody.
//
// Here and in patterns, an instrument's Hold is the share of a note's length
// for which it is held: zero for one that is struck or plucked.
func (t Tone) Melody(notes string) Line { return Line{t, notes, parseMelody} }

// Pattern returns a line that follows the chords, and repeats until the
// section ends. It has one character a step:
//
//	1 3 5 8  the chord's root, third, fifth or octave
//	c        the whole chord
//	x o      a hit at the instrument's own pitch, loud or soft
//	-        the note before goes on
//	.        a rest
//
// Roots and whole chords lie in the octave above the instrument's Pitch.
func (t Tone) Pattern(steps string) Line { return Line{t, steps, parsePattern} }

// From returns the line played only from the given tension upwards.
func (l Line) From(tension float32) Line {
	l.instrument.Tension = tension
	return l
}

// Track turns the score into a track that repeats after its last bar.
func (s Score) Track() (*Track, error) {
	var tones Phrase
	steps, start := s.Beats*stepsPerBeat, 0
	for i, section := range s.Sections {
		chords, err := parseChords(section.Chords, steps)
		if err != nil {
			return nil, fmt.Errorf("section %d: %w", i+1, err)
		}
		for j, line := range section.Lines {
			notes, err := line.parse(line, strings.Split(line.text, "|"), steps, chords)
			if err != nil {
				return nil, fmt.Errorf("section %d, line %d: %w", i+1, j+1, err)
			}
			for _, n := range notes {
				tones = append(tones, s.perform(line.instrument, n, start))
			}
		}
		start += len(chords)
	}
	track := NewTrack(tones)
	track.length = s.seconds(start)
	return track, nil
}

// perform returns the tone for a note of a section that begins at start.
func (s Score) perform(tone Tone, n note, start int) Tone {
	// Leaning on the beats keeps even notes from sounding like a machine.
	accents := [stepsPerBeat]float32{1, 0.8, 0.9, 0.8}

	step := start + n.step
	begin, end := s.seconds(step), s.seconds(step+n.length)
	tone.Start = float32(begin)
	tone.Hold *= float32(end - begin)
	tone.Pitch = n.pitch
	tone.Gain *= s.Gain * n.gain * accents[step%stepsPerBeat]
	return tone
}

func (s Score) seconds(step int) float64 {
	return (float64(step) + s.Swing*float64(step%2)) * 60 / (s.Tempo * stepsPerBeat)
}
