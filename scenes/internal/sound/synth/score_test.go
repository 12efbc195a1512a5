package synth

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// twoBars returns a score with two beats to the bar, and a step to the second.
func twoBars(chords string, line Line) Score {
	return Score{Tempo: 15, Beats: 2, Gain: 1, Sections: []Section{{Chords: chords, Lines: []Line{line}}}}
}

func TestLinesBecomeTones(t *testing.T) {
	type played struct{ start, pitch, hold float32 }
	lead, bass := Tone{Hold: 1}, Tone{Pitch: 36, Hold: 0.5}
	tests := map[string]struct {
		line Line
		want []played
	}{
		"melody":     {lead.Melody("C4:2 F#4 r:4 | Bb3 A4"), []played{{0, 60, 2}, {2, 66, 2}, {8, 58, 4}, {12, 69, 4}}},
		"transposed": {Tone{Pitch: -12}.Melody("C4:8 | r"), []played{{0, 48, 0}}},
		"degrees": {bass.Pattern("1-3.58.. | ....1---"), []played{
			{0, 45, 1}, {2, 48, .5}, {4, 52, .5}, {5, 57, .5}, {12, 43, 2},
		}},
		"repeats":     {bass.Pattern(".x......"), []played{{1, 36, .5}, {9, 36, .5}}},
		"whole chord": {bass.Pattern("........ | c......."), []played{{8, 41, .5}, {8, 45, .5}, {8, 36, .5}}},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			track, err := twoBars("Am | F G7", tt.line).Track()
			require.NoError(t, err)
			var got []played
			for _, tone := range track.tones {
				got = append(got, played{tone.Start, tone.Pitch, tone.Hold})
			}
			assert.Equal(t, tt.want, got)
			assert.InDelta(t, 16, track.Length(), 1e-9)
		})
	}
}

func TestSwingDelaysEverySecondStep(t *testing.T) {
	score := twoBars("C", Tone{}.Pattern("xxx....."))
	score.Swing = 0.25
	track, err := score.Track()
	require.NoError(t, err)
	require.Len(t, track.tones, 3)
	assert.Equal(t, []float32{0, 1.25, 2}, []float32{track.tones[0].Start, track.tones[1].Start, track.tones[2].Start})
}

func TestMistakesInAScoreAreLocated(t *testing.T) {
	var tone Tone
	rest := tone.Pattern("........")
	for want, score := range map[string]Score{
		`section 1: bar 2: unknown chord "H"`:                       twoBars("C | H", rest),
		`section 1: bar 1: unknown chord "Csus"`:                    twoBars("Csus | C", rest),
		`section 1: bar 2: 0 chords cannot share 8 steps`:           twoBars("C |", rest),
		`section 1: bar 1: 3 chords cannot share 8 steps`:           twoBars("C F G", rest),
		`section 1, line 1: 1 bars of melody over 2 bars of chords`: twoBars("C | C", tone.Melody("C4:8")),
		`section 1, line 1: bar 2 has 7 steps, not 8`:               twoBars("C | C", tone.Melody("C4:8 | C4:7")),
		`section 1, line 1: bar 1: unknown note "C:8"`:              twoBars("C", tone.Melody("C:8")),
		`section 1, line 1: bar 1: unknown note ":8"`:               twoBars("C", tone.Melody(":8")),
		`section 1, line 1: bar 1: bad length in "C4:0"`:            twoBars("C", tone.Melody("C4:0")),
		`section 1, line 1: bar 1 has 3 steps, not 8`:               twoBars("C", tone.Pattern("x..")),
		`section 1, line 1: bar 1: unknown step '2'`:                twoBars("C", tone.Pattern("2.......")),
	} {
		_, err := score.Track()
		assert.EqualError(t, err, want)
	}
}
