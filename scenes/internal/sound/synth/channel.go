package synth

// voicesPerChannel bounds the tones of one track that sound together.
const voicesPerChannel = 20

// A channel plays one track. The zero channel is idle.
type channel struct {
	track     *Track
	looped    bool
	transpose float32
	serial    uint32 // Orders channels by when they started.

	clock   float64 // Seconds into the track.
	next    int     // The first tone not yet started.
	started uint32  // Tones so far, to give each its own noise.
	fader   fader
	voices  [voicesPerChannel]voice
}

// stopping reports whether the channel is idle or on its way out.
func (c *channel) stopping() bool { return c.track == nil || c.fader.target == 0 }

// addTo mixes the channel's next block into out. The track's clock runs at
// speed, and tones that need more than the given tension are left out.
func (c *channel) addTo(out *stereo, speed float64, tension float32) {
	if c.track == nil {
		return
	}
	c.startDueTones(speed, tension)

	var sum stereo
	sounding := false
	for i := range c.voices {
		if v := &c.voices[i]; v.tone != nil {
			v.addTo(&sum)
			sounding = true
		}
	}
	c.fader.mix(out, &sum)

	ended := !sounding && !c.looped && c.next == len(c.track.tones)
	if ended || c.fader.closed() {
		c.track = nil
	}
}

func (c *channel) startDueTones(speed float64, tension float32) {
	tones := c.track.tones
	if c.looped && c.next == len(tones) && c.clock >= c.track.length {
		c.clock -= c.track.length
		c.next = 0
	}
	for ; c.next < len(tones) && float64(tones[c.next].Start) <= c.clock; c.next++ {
		if tone := &tones[c.next]; tone.Tension <= tension {
			const scatter = 2654435761 // Spreads consecutive numbers over 32 bits.
			c.started++
			c.spareVoice().start(tone, c.transpose, (c.serial+c.started)*scatter)
		}
	}
	c.clock += blockTime * speed
}

// spareVoice returns a silent voice or, failing that, the oldest.
func (c *channel) spareVoice() *voice {
	spare := &c.voices[0]
	for i := range c.voices {
		v := &c.voices[i]
		if v.tone == nil {
			return v
		}
		if v.age > spare.age {
			spare = v
		}
	}
	return spare
}

// A fader is a level that moves to its target gradually, so that it never
// clicks.
type fader struct {
	level, target float32
	rate          float32 // Largest change in a block.
}

// moveTo sets the target, and the time that a move from 0 to 1 would take.
func (f *fader) moveTo(target float32, seconds float64) {
	f.target, f.rate = target, float32(blockTime/seconds)
}

// advance moves the level by one block.
func (f *fader) advance() {
	f.level = min(max(f.target, f.level-f.rate), f.level+f.rate)
}

func (f *fader) closed() bool { return f.level == 0 && f.target == 0 }

// mix advances the fader, and adds in to out at its level.
func (f *fader) mix(out, in *stereo) {
	level := f.level
	f.advance()
	step := (f.level - level) / blockFrames
	for i := range blockFrames {
		out.left[i] += in.left[i] * level
		out.right[i] += in.right[i] * level
		level += step
	}
}
