package sound

import (
	"io"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"trifuse/scenes/internal/sound/synth"
)

// bufferTime is how far ahead of the device the sound is computed. Less would
// answer sooner, but leave gaps: the device takes up to this much at a time.
const bufferTime = 50 * time.Millisecond

// A device is the connection to the loudspeakers.
type device struct {
	found  <-chan bool   // Tells, once, whether there is a device.
	player *audio.Player // Kept so that it is not collected.
}

// connect starts playing the stream as soon as a device has been found. It
// returns false on learning that there is none.
func (d *device) connect(stream io.Reader) bool {
	select {
	case found := <-d.found:
		if !found {
			return false
		}
		player, err := audio.NewContext(synth.SampleRate).NewPlayerF32(stream)
		if err != nil {
			return false
		}
		player.SetBufferSize(bufferTime)
		playWhileVisible(player)
		d.player = player
	default:
	}
	return true
}

// findDevice looks for a sound device in the background.
func findDevice() <-chan bool {
	found := make(chan bool, 1)
	go func() { found <- hasDevice() }()
	return found
}

// DeviceLost reports whether an error from ebiten.RunGame came from the sound
// device. Ebitengine cannot go on after one, but a new, mute process can.
func DeviceLost(err error) bool {
	if err == nil {
		return false
	}
	// Neither Ebitengine nor its driver, Oto, has a type for these errors.
	text := ": " + err.Error()
	return strings.Contains(text, ": audio: audio error: ") || strings.Contains(text, ": oto: ")
}
