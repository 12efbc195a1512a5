package synth

import (
	"encoding/binary"
	"math"
	"sync"
)

// FrameBytes is the size of a frame as an [Engine] gives it: left then right,
// as little-endian 32-bit floats.
const FrameBytes = 8

// Limits on what sounds at once. A new effect beyond them replaces the oldest.
const (
	maxEffects = 10
	maxCopies  = 3 // Of one effect.
	maxLoops   = 4

	// spareChannels let replaced tracks fade out instead of being cut.
	spareChannels = 2
)

// Durations of changes, in seconds.
const (
	crossFadeTime = 1.2
	tensionTime   = 1.5
	volumeTime    = 0.15
	cutTime       = 0.02
)

// TenseSpeed is the tempo of music at full tension, relative to none.
const TenseSpeed = 1.12

// An Engine mixes effects, loops and music into one endless stream. It is safe
// for concurrent use, and none of its methods allocates.
type Engine struct {
	mu sync.Mutex

	effectChannels [maxEffects + spareChannels]channel
	loopChannels   [maxLoops]channel
	musicChannels  [1 + spareChannels]channel

	effects, loops, music bus
	tension               fader
	serial                uint32

	room       room
	limiter    limiter
	idleBlocks int
	blocks     uint64

	encoded [blockFrames * FrameBytes]byte
	unread  []byte // The end of encoded.
}

// NewEngine returns a silent engine with every volume at 1.
func NewEngine() *Engine {
	e := &Engine{idleBlocks: roomTailBlocks}
	full := fader{level: 1, target: 1}
	e.effects = bus{channels: e.effectChannels[:], volume: full}
	e.loops = bus{channels: e.loopChannels[:], volume: full}
	e.music = bus{channels: e.musicChannels[:], volume: full}
	return e
}

// Play plays a track once, transposed by some semitones.
func (e *Engine) Play(track *Track, semitones float32) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if oldest, copies := e.effects.oldest(track); copies >= maxCopies {
		oldest.fader.moveTo(0, cutTime)
	} else if oldest, all := e.effects.oldest(nil); all >= maxEffects {
		oldest.fader.moveTo(0, cutTime)
	}
	c := e.start(&e.effects, track)
	c.transpose = semitones
	c.fader = fader{level: 1, target: 1}
}

// DropEffects ends every effect at once. It is meant for when nothing has been
// reading the stream, so that old effects are not heard late.
func (e *Engine) DropEffects() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for i := range e.effects.channels {
		e.effects.channels[i].track = nil
	}
}

// Loop starts or stops repeating a track. Starting it twice changes nothing.
func (e *Engine) Loop(track *Track, on bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if on {
		e.fadeIn(&e.loops, track, cutTime)
	} else if c := e.loops.find(track); c != nil {
		c.fader.moveTo(0, volumeTime)
	}
}

// Music cross-fades to a track that repeats, or to silence if track is nil.
func (e *Engine) Music(track *Track) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for i := range e.music.channels {
		e.music.channels[i].fader.moveTo(0, crossFadeTime)
	}
	if track != nil {
		// Coming in faster than the other leaves avoids a dip in the middle.
		e.fadeIn(&e.music, track, crossFadeTime/2)
	}
}

// SetTension eases the music towards a tension between 0 and 1, which raises
// its tempo and lets in the tones that wait for it.
func (e *Engine) SetTension(tension float32) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.tension.moveTo(tension, tensionTime)
}

// SetVolumes eases to the given gains, each between 0 and 1.
func (e *Engine) SetVolumes(effects, loops, music float32) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.effects.volume.moveTo(effects, volumeTime)
	e.loops.volume.moveTo(loops, volumeTime)
	e.music.volume.moveTo(music, volumeTime)
	if e.blocks == 0 { // Nothing has been heard yet, so there is nothing to ease from.
		e.effects.volume.level, e.loops.volume.level, e.music.volume.level = effects, loops, music
	}
}

// Frames returns the number of frames computed so far.
func (e *Engine) Frames() uint64 {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.blocks * blockFrames
}

// Read fills p with the next part of the stream. It never fails. Only one
// goroutine may read.
func (e *Engine) Read(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if len(e.unread) == 0 {
			e.renderBlock()
		}
		n := copy(rest, e.unread)
		rest, e.unread = rest[n:], e.unread[n:]
	}
	return len(p), nil
}

// renderBlock takes the lock for one block only, so that the game never waits
// for a whole buffer.
func (e *Engine) renderBlock() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.blocks++
	e.unread = e.encoded[:]
	e.tension.advance()

	var mix stereo
	tension := e.tension.level
	busy := e.music.addTo(&mix, 1+(TenseSpeed-1)*float64(tension), tension)
	busy = e.effects.addTo(&mix, 1, 0) || busy
	busy = e.loops.addTo(&mix, 1, 0) || busy
	switch {
	case busy:
		e.idleBlocks = 0
	case e.idleBlocks < roomTailBlocks:
		e.idleBlocks++
	default:
		clear(e.unread)
		return
	}

	e.room.process(&mix)
	e.limiter.process(&mix)
	for i := range blockFrames {
		frame := uint64(math.Float32bits(mix.left[i])) | uint64(math.Float32bits(mix.right[i]))<<32
		binary.LittleEndian.PutUint64(e.encoded[i*FrameBytes:], frame)
	}
}

// start puts a track on a spare channel of the bus, with its fader closed.
func (e *Engine) start(b *bus, track *Track) *channel {
	e.serial++
	c := b.spare()
	*c = channel{track: track, serial: e.serial}
	return c
}

// fadeIn loops a track, from where it is if it is still sounding.
func (e *Engine) fadeIn(b *bus, track *Track, seconds float64) {
	c := b.find(track)
	if c == nil {
		c = e.start(b, track)
		c.looped = true
	}
	c.fader.moveTo(1, seconds)
}
