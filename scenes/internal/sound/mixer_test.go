package sound

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/scenes/internal/sound/synth"
)

const (
	ticksPerSecond = 60
	tickBytes      = synth.SampleRate / ticksPerSecond * synth.FrameBytes
	silent         = -80.0 // dB
)

// audible returns a mixer whose stream the test reads in place of a device.
func audible() *Mixer { return newMixer(synth.NewEngine()) }

// level returns the mixer's peak once changes have had time to settle.
func level(t *testing.T, m *Mixer) float64 {
	t.Helper()
	return record(t, m.engine, 4).between(3, 4).peak()
}

func TestRecentListsTheCuesOfOneTick(t *testing.T) {
	for name, m := range map[string]*Mixer{"mute": Open(true), "audible": audible()} {
		t.Run(name, func(t *testing.T) {
			m.Play(Fireball)
			m.PlayPitched(Select, 4)
			m.Play(Fireball)
			m.Loop(Ticking, true)
			assert.Equal(t, []Cue{Fireball, Select, Ticking}, m.Recent())

			m.Update()
			m.Loop(Ticking, true)
			assert.Empty(t, m.Recent())
			m.Play(Fireball)
			assert.Equal(t, []Cue{Fireball}, m.Recent())
		})
	}
}

func TestACrowdOfOneCueSoundsLikeOne(t *testing.T) {
	one, crowd := audible(), audible()
	one.Play(Fireball)
	for range 40 {
		crowd.Play(Fireball)
	}
	assert.Equal(t, record(t, one.engine, 0.1), record(t, crowd.engine, 0.1))
}

// pitchOf returns the pitch, in semitones, of a cue that is a plain sine.
func pitchOf(t *testing.T, m *Mixer) float64 {
	t.Helper()
	r := record(t, m.engine, 3).between(0.005, 0.03) // Before the first echo.
	var rises []float64
	for i := 2; i < len(r); i += 2 {
		if before, after := r[i-2], r[i]; before < 0 && after >= 0 {
			rises = append(rises, float64(i/2)-float64(after/(after-before)))
		}
	}
	require.NotEmpty(t, rises)
	hertz := synth.SampleRate * float64(len(rises)-1) / (rises[len(rises)-1] - rises[0])
	return 69 + 12*math.Log2(hertz/440)
}

func TestCuesStrayALittleFromTheirPitch(t *testing.T) {
	const written = 79 // Of Fuse3.
	m := audible()
	lowest, highest := math.Inf(1), math.Inf(-1)
	for range 8 {
		m.PlayPitched(Fuse3, 5)
		pitch := pitchOf(t, m)
		assert.InDelta(t, written+5, pitch, detune+0.01)
		lowest, highest = min(lowest, pitch), max(highest, pitch)
		for range repeatTicks {
			m.Update()
		}
	}
	assert.Greater(t, highest-lowest, detune/2)
}

func TestLoopsGoOnUntilStopped(t *testing.T) {
	m := audible()
	m.Loop(Ticking, true)
	assert.Greater(t, level(t, m), -30.0)
	m.Duck(true)
	assert.Less(t, level(t, m), silent, "held in a pause")
	m.Duck(false)
	assert.Greater(t, level(t, m), -30.0)
	m.StopLoops()
	assert.Less(t, level(t, m), silent)
}

func TestVolumes(t *testing.T) {
	play := func(start func(*Mixer), set func(*Mixer)) float64 {
		m := audible()
		set(m)
		start(m)
		return record(t, m.engine, 1).peak()
	}
	music := func(m *Mixer) { m.Music(ArenaTheme) }
	effect := func(m *Mixer) { m.Play(Match) }
	fullMusic, fullEffect := play(music, func(*Mixer) {}), play(effect, func(*Mixer) {})

	off := math.Inf(-1)
	tests := map[string]struct {
		set           func(*Mixer)
		music, effect float64 // Change in dB.
	}{
		"master at half": {func(m *Mixer) { m.SetVolumes(0.5, 1, 1) }, -12, -12},
		"music off":      {func(m *Mixer) { m.SetVolumes(1, 0, 1) }, off, 0},
		"effects off":    {func(m *Mixer) { m.SetVolumes(1, 1, 0) }, 0, off},
		"out of range":   {func(m *Mixer) { m.SetVolumes(7, -1, 2) }, off, 0},
		"not a number":   {func(m *Mixer) { m.SetVolumes(1, math.NaN(), 1) }, off, 0},
		"ducked":         {func(m *Mixer) { m.Duck(true) }, -10.5, 0},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			assert.InDelta(t, max(tt.music, silent), max(play(music, tt.set)-fullMusic, silent), 0.1)
			assert.InDelta(t, max(tt.effect, silent), max(play(effect, tt.set)-fullEffect, silent), 0.1)
		})
	}
}

func TestAskingForTheSameThemeChangesNothing(t *testing.T) {
	once, twice := audible(), audible()
	for _, m := range []*Mixer{once, twice} {
		m.Music(CardsTheme)
		m.Tension(1)
		record(t, m.engine, 0.5)
	}
	twice.Music(CardsTheme)
	assert.Equal(t, record(t, once.engine, 0.5), record(t, twice.engine, 0.5))
}

func TestANewThemeStartsCalm(t *testing.T) {
	calm, tense := audible(), audible()
	tense.Tension(1)
	calm.Music(CombatTheme)
	tense.Music(CombatTheme)
	assert.Equal(t, record(t, calm.engine, 1), record(t, tense.engine, 1))
}

func TestThemesCrossFadeWithoutAGap(t *testing.T) {
	m := audible()
	m.Music(ArenaTheme)
	record(t, m.engine, 2)
	m.Music(CombatTheme)
	least, greatest := record(t, m.engine, 2).weighted().loudnessRange(0.4)
	assert.Greater(t, least, -27.0)
	assert.Less(t, greatest, -18.0)

	m.Music(Silence)
	assert.Less(t, level(t, m), silent)
}

// A browser reads nothing until the first gesture.
func TestEffectsAreNotSavedUpForADeviceThatIsNotReading(t *testing.T) {
	m := audible()
	m.Play(Fanfare)
	for range 2 * stallTicks {
		m.Update()
	}
	assert.Less(t, record(t, m.engine, 0.5).peak(), silent)
}

func TestEffectsPlayToTheirEndOnADeviceThatIsReading(t *testing.T) {
	m := audible()
	m.Play(Victory)
	for range 3 * stallTicks {
		m.Update()
		record(t, m.engine, 1.0/ticksPerSecond)
	}
	assert.Greater(t, record(t, m.engine, 0.1).peak(), -15.0)
}

func TestAMixerThatFindsNoDeviceGoesOnInSilence(t *testing.T) {
	found := make(chan bool, 1)
	found <- false
	m := audible()
	m.device.found = found
	m.Update()
	assert.Nil(t, m.engine)

	playBusyTick(m)
	assert.Contains(t, m.Recent(), Fireball)
}

func TestNothingClips(t *testing.T) {
	cues := rapid.Uint8Max(uint8(cueCount) - 1)
	rapid.Check(t, func(r *rapid.T) {
		m := audible()
		m.Music(Theme(rapid.Uint8Max(uint8(themeCount)-1).Draw(r, "theme")))
		m.Tension(rapid.Float64().Draw(r, "tension"))
		for range 12 {
			m.Update()
			m.Loop(Cue(cues.Draw(r, "loop")), true)
			for _, cue := range rapid.SliceOfN(cues, 0, 30).Draw(r, "cues") {
				m.PlayPitched(Cue(cue), rapid.Float64Range(-40, 40).Draw(r, "semitones"))
			}
			require.Less(r, record(t, m.engine, 1.0/ticksPerSecond).peak(), -1.0)
		}
	})
}

func TestDeviceLost(t *testing.T) {
	lost := errors.New("audio: audio error: oto: PulseAudio error: EOF")
	assert.True(t, DeviceLost(lost))
	assert.True(t, DeviceLost(fmt.Errorf("running the game: %w", lost)))
	assert.True(t, DeviceLost(errors.New("oto: AudioQueuePause failed: -50")))
	assert.False(t, DeviceLost(errors.New("ui: no window system is available")))
	assert.False(t, DeviceLost(errors.New("open photo: no such file or directory")))
	assert.False(t, DeviceLost(nil))
}

// playBusyTick makes the calls of a tick in a chain explosion.
func playBusyTick(m *Mixer) {
	m.Update()
	m.SetVolumes(1, 1, 1)
	m.Duck(false)
	m.Music(ArenaTheme)
	m.Tension(1)
	m.StopLoops()
	m.Loop(Ticking, true)
	for _, cue := range [...]Cue{BugStep, Fuse1, Fireball, Fireball, BrickBroken, BonusRevealed, DeadBug} {
		m.Play(cue)
	}
}

func TestASteadyTickDoesNotAllocate(t *testing.T) {
	m, buffer := audible(), make([]byte, tickBytes)
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		playBusyTick(m)
		_, _ = m.engine.Read(buffer)
	}))
}

// BenchmarkTick gives the cost of one tick's sound: the game's calls, and the
// sixtieth of a second that the device then reads.
func BenchmarkTick(b *testing.B) {
	run := func(name string, tick func(*Mixer)) {
		b.Run(name, func(b *testing.B) {
			m, buffer := audible(), make([]byte, tickBytes)
			tick(m)
			b.ReportAllocs()
			for b.Loop() {
				tick(m)
				_, _ = m.engine.Read(buffer)
			}
			b.ReportMetric(100*ticksPerSecond*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
	run("silence", (*Mixer).Update)
	run("music", func(m *Mixer) {
		m.Update()
		m.Music(TitleTheme)
	})
	run("busiest", playBusyTick)
}

// BenchmarkFirstUse gives the cost of preparing the longest theme.
func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		onFirstUse(arenaScore)()
	}
}
