// Package sound plays the game's effects and music, all of it synthesised as
// it plays.
//
// Scenes name what happened with a [Cue] and the mood with a [Theme]; the
// [Mixer] does the rest. It works the same with no sound device, in silence.
package sound

import (
	"math"
	"math/rand/v2"
	"slices"

	"trifuse/scenes/internal/sound/synth"
)

const (
	// detune is the most, in semitones, by which a cue strays from its pitch:
	// enough to liven up repeats, too little to sound out of tune.
	detune = 0.2
	// repeatTicks is the least time between two sounds of one cue. Closer
	// ones would only blur into a louder one.
	repeatTicks = 2
	// stallTicks is how long the device may go without reading before the
	// effects that wait for it are too old to be worth hearing.
	stallTicks = 30
	// duckedGain is what is left of the music while it is ducked.
	duckedGain = 0.3
)

// A Mixer plays cues and themes. Its methods are for the game's goroutine
// alone, and do not allocate, except to prepare a sound on its first use.
type Mixer struct {
	engine *synth.Engine // Nil while the mixer is known to be silent.
	device device
	random *rand.Rand

	tick    int
	recent  []Cue
	readyAt [cueCount]int // The tick from which each cue may sound again.
	looping [cueCount]bool
	theme   Theme

	musicGain, effectsGain float32
	ducked                 bool

	framesRead uint64 // At the last check for a stall.
}

// Open returns a mixer at full volume. It is silent if mute is set or the
// machine has no sound device. Open does not wait for the device: sound starts
// in a later Update, and in a browser with the player's first gesture.
//
// A process can open only one mixer that is not mute, and must have called
// [ServeProbe].
func Open(mute bool) *Mixer {
	if mute {
		return newMixer(nil)
	}
	m := newMixer(synth.NewEngine())
	m.device.found = findDevice()
	return m
}

func newMixer(engine *synth.Engine) *Mixer {
	return &Mixer{
		engine:      engine,
		random:      rand.New(rand.NewPCG(1, 2)),
		recent:      make([]Cue, 0, cueCount),
		musicGain:   1,
		effectsGain: 1,
	}
}

// Update ends a tick. Call it once in every tick, paused or not.
func (m *Mixer) Update() {
	m.tick++
	m.recent = m.recent[:0]
	if m.engine == nil {
		return
	}
	if !m.device.connect(m.engine) {
		m.engine = nil
		return
	}
	if m.tick%stallTicks == 0 {
		frames := m.engine.Frames()
		if frames == m.framesRead {
			m.engine.DropEffects()
		}
		m.framesRead = frames
	}
}

// Recent returns the cues played and the loops started since the last Update,
// each once and in order, even if the mixer is silent. The slice is valid
// until the next Update.
func (m *Mixer) Recent() []Cue { return m.recent }

// Play plays a cue. Call it for every event: the mixer thins out a crowd.
func (m *Mixer) Play(cue Cue) { m.PlayPitched(cue, 0) }

// PlayPitched plays a cue higher or lower, by at most two octaves.
func (m *Mixer) PlayPitched(cue Cue, semitones float64) {
	m.note(cue)
	if m.engine == nil || m.tick < m.readyAt[cue] {
		return
	}
	m.readyAt[cue] = m.tick + repeatTicks
	stray := detune * (2*m.random.Float32() - 1)
	m.engine.Play(effects()[cue].track, clamp(semitones, -24, 24)+stray)
}

// Loop starts or stops repeating a cue. It may be called on every tick.
func (m *Mixer) Loop(cue Cue, on bool) {
	if m.looping[cue] == on {
		return
	}
	m.looping[cue] = on
	if on {
		m.note(cue)
	}
	if m.engine != nil {
		m.engine.Loop(effects()[cue].track, on)
	}
}

// StopLoops stops every cue that is repeating.
func (m *Mixer) StopLoops() {
	for cue := range cueCount {
		m.Loop(cue, false)
	}
}

// Music cross-fades to a theme, and lets go of the tension. If the theme is
// already playing nothing changes, so it may be called on every tick.
func (m *Mixer) Music(theme Theme) {
	if theme == m.theme {
		return
	}
	m.theme = theme
	m.Tension(0)
	if m.engine != nil {
		m.engine.Music(themes[theme].track())
	}
}

// Tension tightens the music, from 0 (calm) to 1 (about to lose): the tempo
// rises and more instruments join.
func (m *Mixer) Tension(tension float64) {
	if m.engine != nil {
		m.engine.SetTension(clamp(tension, 0, 1))
	}
}

// Duck lowers the music and holds the loops, as for a pause, or restores them.
// Other cues play as usual.
func (m *Mixer) Duck(on bool) {
	m.ducked = on
	m.applyVolumes()
}

// SetVolumes takes the positions of the three volume sliders, from 0 to 1.
func (m *Mixer) SetVolumes(master, music, effects float64) {
	m.musicGain = sliderGain(master) * sliderGain(music)
	m.effectsGain = sliderGain(master) * sliderGain(effects)
	m.applyVolumes()
}

func (m *Mixer) applyVolumes() {
	if m.engine == nil {
		return
	}
	loops, music := m.effectsGain, m.musicGain
	if m.ducked {
		loops, music = 0, music*duckedGain
	}
	m.engine.SetVolumes(m.effectsGain, loops, music)
}

func (m *Mixer) note(cue Cue) {
	if !slices.Contains(m.recent, cue) {
		m.recent = append(m.recent, cue)
	}
}

// sliderGain bends a slider's position so that its steps sound about even.
func sliderGain(position float64) float32 {
	p := clamp(position, 0, 1)
	return p * p
}

// clamp keeps x within a range that holds zero. NaN, which would otherwise
// stay in the reverberation for good, counts as zero.
func clamp(x, low, high float64) float32 {
	if math.IsNaN(x) {
		return 0
	}
	return float32(min(max(x, low), high))
}
