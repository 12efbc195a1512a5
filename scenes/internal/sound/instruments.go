package sound

import "trifuse/scenes/internal/sound/synth"

// The instruments of the toy box, which effects and themes share. They are of
// about equal loudness.
var (
	// Struck or plucked.
	wood    = synth.Tone{Gain: .5, Fade: .11, Ratio: 2.76, Bright: 1.3, Mellow: .05}
	marimba = synth.Tone{Gain: .42, Fade: .5, Ratio: 3, Bright: 1.5, Mellow: .2}
	pluck   = synth.Tone{Gain: .42, Fade: .45, Ratio: 1, Bright: 2.8, Mellow: .5}
	harp    = synth.Tone{Gain: .38, Attack: .003, Fade: 1.2, Ratio: 1, Bright: 1.4, Mellow: 1.2}
	bell    = synth.Tone{Gain: .34, Fade: 1, Ratio: 3.5, Bright: .8, Mellow: .7}
	metal   = synth.Tone{Gain: .38, Fade: .5, Ratio: 1.41, Bright: 2.4, Mellow: 1}
	thump   = synth.Tone{Gain: .6, Fade: .28, Slide: -19, SlideTime: .08, Ratio: 1, Bright: 1.2, Mellow: .25}

	// Blown.
	pure  = synth.Tone{Gain: .4, Attack: .003, Fade: .15}
	flute = synth.Tone{Gain: .32, Attack: .025, Fade: .25, Ratio: 1, Bright: .6, Vibrato: .16}
	reed  = synth.Tone{Gain: .32, Attack: .004, Fade: .12, Ratio: 2, Bright: 1.2, Vibrato: .12}
	brass = synth.Tone{Gain: .36, Attack: .018, Fade: .16, Ratio: 1, Bright: 2.5, Mellow: 9, Vibrato: .12}
	ghost = synth.Tone{Gain: .32, Attack: .05, Fade: .4, Ratio: 2.01, Bright: .9, Vibrato: 1.2}

	// Noises.
	click  = synth.Tone{Gain: .33, Fade: .03, Noise: .4}
	paper  = synth.Tone{Gain: .35, Attack: .008, Fade: .09, Noise: .8}
	air    = synth.Tone{Gain: .35, Attack: .004, Fade: .25, Noise: .5}
	rumble = synth.Tone{Gain: .35, Fade: .4, Noise: .8}
)

// The drum kit, at its level in the themes.
var (
	kick   = synth.Tone{Pitch: 53, Gain: .17, Fade: .22, Slide: -20, SlideTime: .05, Ratio: 1, Bright: 1, Mellow: .08}
	tom    = synth.Tone{Pitch: 55, Gain: .12, Fade: .35, Slide: -8, SlideTime: .14, Ratio: 1.5, Bright: .8, Mellow: .2, Pan: -.2}
	snare  = synth.Tone{Pitch: 96, Gain: .11, Fade: .2, Noise: 1.2}
	rim    = synth.Tone{Pitch: 79, Gain: .06, Fade: .07, Ratio: 2.76, Bright: 1.6, Mellow: .05, Pan: -.3}
	hat    = synth.Tone{Pitch: 121, Gain: .05, Fade: .06, Noise: .5, Pan: .3}
	shaker = synth.Tone{Pitch: 115, Gain: .03, Attack: .012, Fade: .09, Noise: .5, Pan: .4}
)

// seat places an instrument in a theme. For a melody, pitch transposes it; for
// a pattern, it is the lowest note. Hold is the share of each note's length
// that is held.
func seat(instrument synth.Tone, pitch, gain, pan, hold float32) synth.Tone {
	instrument.Pitch = pitch
	instrument.Gain *= gain
	instrument.Pan = pan
	instrument.Hold = hold
	return instrument
}
