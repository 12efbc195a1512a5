package synth

import (
	"fmt"
	"strconv"
	"strings"
)

const octave = 12

// A note is a parsed piece of a line, timed in steps from its section's start.
type note struct {
	step, length int
	pitch, gain  float32
}

// A chord is a root, in semitones above C, and the intervals over it.
type chord struct {
	root      int
	intervals []int
}

func chordIntervals(kind string) []int {
	switch kind {
	case "":
		return []int{0, 4, 7}
	case "m":
		return []int{0, 3, 7}
	case "7":
		return []int{0, 4, 7, 10}
	case "m7":
		return []int{0, 3, 7, 10}
	case "maj7":
		return []int{0, 4, 7, 11}
	}
	return nil
}

// cutNoteName reads a leading name such as "C", "F#" or "Bb" as semitones
// above C.
func cutNoteName(word string) (semitones int, rest string, ok bool) {
	if word == "" {
		return 0, "", false
	}
	semitones = strings.IndexByte("C D EF G A B", word[0])
	if semitones < 0 {
		return 0, "", false
	}
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return semitones + 1, rest, true
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return semitones - 1, rest, true
	}
	return semitones, word[1:], true
}

// parseChords returns the chord at every step.
func parseChords(text string, steps int) ([]chord, error) {
	var chords []chord
	for i, bar := range strings.Split(text, "|") {
		names := strings.Fields(bar)
		if len(names) == 0 || steps%len(names) != 0 {
			return nil, fmt.Errorf("bar %d: %d chords cannot share %d steps", i+1, len(names), steps)
		}
		for _, name := range names {
			root, kind, ok := cutNoteName(name)
			intervals := chordIntervals(kind)
			if !ok || intervals == nil {
				return nil, fmt.Errorf("bar %d: unknown chord %q", i+1, name)
			}
			for range steps / len(names) {
				chords = append(chords, chord{root, intervals})
			}
		}
	}
	return chords, nil
}

func parseMelody(l Line, bars []string, steps int, chords []chord) ([]note, error) {
	if len(bars)*steps != len(chords) {
		return nil, fmt.Errorf("%d bars of melody over %d bars of chords", len(bars), len(chords)/steps)
	}
	var notes []note
	length := stepsPerBeat
	for i, bar := range bars {
		filled := 0
		for word := range strings.FieldsSeq(bar) {
			name, count, hasCount := strings.Cut(word, ":")
			if hasCount {
				var err error
				if length, err = strconv.Atoi(count); err != nil || length < 1 {
					return nil, fmt.Errorf("bar %d: bad length in %q", i+1, word)
				}
			}
			if name != "r" {
				pitch, ok := parsePitch(name)
				if !ok {
					return nil, fmt.Errorf("bar %d: unknown note %q", i+1, word)
				}
				notes = append(notes, note{i*steps + filled, length, l.instrument.Pitch + float32(pitch), 1})
			}
			filled += length
		}
		if filled != steps {
			return nil, errBarLength(i, filled, steps)
		}
	}
	return notes, nil
}

func parsePitch(name string) (pitch int, ok bool) {
	semitones, rest, ok := cutNoteName(name)
	number, err := strconv.Atoi(rest)
	return (number+1)*octave + semitones, ok && err == nil
}

func parsePattern(l Line, bars []string, steps int, chords []chord) ([]note, error) {
	for i := range bars {
		bars[i] = strings.TrimSpace(bars[i])
		if len(bars[i]) != steps {
			return nil, errBarLength(i, len(bars[i]), steps)
		}
	}
	pattern := strings.Join(bars, "")

	var notes []note
	for step, c := range chords {
		at := step % len(pattern)
		after := pattern[at+1:]
		length := 1 + len(after) - len(strings.TrimLeft(after, "-"))
		add := func(pitch int, gain float32) { notes = append(notes, note{step, length, float32(pitch), gain}) }

		low := int(l.instrument.Pitch)
		root := above(low, c.root)
		switch symbol := pattern[at]; symbol {
		case '1', '3', '5':
			add(root+c.intervals[(symbol-'1')/2], 1)
		case '8':
			add(root+octave, 1)
		case 'c':
			for _, interval := range c.intervals {
				add(above(low, root+interval), 1)
			}
		case 'x':
			add(low, 1)
		case 'o':
			add(low, 0.5)
		case '-', '.':
		default:
			return nil, fmt.Errorf("bar %d: unknown step %q", at/steps+1, symbol)
		}
	}
	return notes, nil
}

// above moves a pitch by octaves into the octave that begins at low.
func above(low, pitch int) int { return low + ((pitch-low)%octave+octave)%octave }

func errBarLength(index, got, want int) error {
	return fmt.Errorf("bar %d has %d steps, not %d", index+1, got, want)
}
