package synth

// A bus is a group of channels with one volume.
type bus struct {
	channels []channel
	volume   fader
}

// addTo mixes the bus's next block into out, and reports whether any channel
// played. See [channel.addTo] for speed and tension.
func (b *bus) addTo(out *stereo, speed float64, tension float32) bool {
	if b.volume.closed() {
		b.keepOnlyLoops()
		return false
	}
	var sum stereo
	busy := false
	for i := range b.channels {
		if c := &b.channels[i]; c.track != nil {
			c.addTo(&sum, speed, tension)
			busy = true
		}
	}
	if busy {
		b.volume.mix(out, &sum)
	} else {
		b.volume.advance()
	}
	return busy
}

// keepOnlyLoops stands in for playing while the volume is zero, at no cost:
// loops wait where they are, and everything else is dropped.
func (b *bus) keepOnlyLoops() {
	for i := range b.channels {
		if c := &b.channels[i]; !c.looped || c.stopping() {
			c.track = nil
		}
	}
}

// find returns a channel that is playing track, or nil.
func (b *bus) find(track *Track) *channel {
	for i := range b.channels {
		if c := &b.channels[i]; c.track == track {
			return c
		}
	}
	return nil
}

// oldest counts the channels that play track, or any track if it is nil, and
// returns the one that started first. Those on their way out do not count.
func (b *bus) oldest(track *Track) (oldest *channel, count int) {
	for i := range b.channels {
		c := &b.channels[i]
		if c.stopping() || track != nil && c.track != track {
			continue
		}
		count++
		if oldest == nil || c.serial < oldest.serial {
			oldest = c
		}
	}
	return oldest, count
}

// spare returns an idle channel or, failing that, the one that will be missed
// the least.
func (b *bus) spare() *channel {
	spare := &b.channels[0]
	for i := range b.channels {
		c := &b.channels[i]
		if c.track == nil {
			return c
		}
		if c.fader.level+c.fader.target < spare.fader.level+spare.fader.target {
			spare = c
		}
	}
	return spare
}
