//go:build !js

package harness

import (
	"bytes"
	"encoding/binary"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"

	"github.com/stretchr/testify/require"

	"trifuse/scenes/internal/sound"
)

var update = flag.Bool("update", false, "redraw the golden pictures")

// Graphics drivers round differently, so a golden picture allows each channel
// some slack, and a few pixels more than that.
const (
	channelSlack = 24
	strayShare   = 0.002
)

// Heard is how often a cue has played.
func (g *Game) Heard(cue sound.Cue) int { return g.Sounds[cue.String()] }

// Loudness listens to the next quarter of a second of what the game sends to
// its sound device, and returns the peak, from 0 to 1.
func (g *Game) Loudness() float64 {
	peak := 0.0
	for _, stream := range g.streams {
		samples := make([]float32, g.guest.AudioSampleRate()/2)
		_ = binary.Read(stream, binary.LittleEndian, samples) // A stream that has ended is silent.
		for _, sample := range samples {
			peak = max(peak, math.Abs(float64(sample)))
		}
	}
	return peak
}

// Picture draws a frame.
func (g *Game) Picture() *image.RGBA {
	g.t.Helper()
	g.guest.AdvanceFrame()
	require.True(g.t, g.guest.WaitFrame() && g.guest.CompositeFrame(), "no frame: %v", g.guest.Err())
	picture := image.NewRGBA(g.screen.Bounds())
	g.screen.ReadPixels(picture.Pix)
	return picture
}

// Save draws a frame to a PNG file.
func (g *Game) Save(path string) {
	g.t.Helper()
	g.write(path, g.Picture())
}

func (g *Game) write(path string, picture image.Image) {
	g.t.Helper()
	var file bytes.Buffer
	require.NoError(g.t, png.Encode(&file, picture))
	require.NoError(g.t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(g.t, os.WriteFile(path, file.Bytes(), 0o600))
}

// AssertGolden compares a frame with testdata/NAME.png, or with -update redraws
// that. On a mismatch it writes the frame and the difference to testdata/failed.
func (g *Game) AssertGolden(name string) {
	g.t.Helper()
	path, got := filepath.Join("testdata", name+".png"), g.Picture()
	if *update {
		g.write(path, got)
		return
	}
	file, err := os.ReadFile(path)
	require.NoError(g.t, err, "draw it with -update")
	want, err := png.Decode(bytes.NewReader(file))
	require.NoError(g.t, err)
	require.Equal(g.t, want.Bounds(), got.Bounds())
	if marked, share := Difference(want, got); share > strayShare {
		failed := filepath.Join("testdata", "failed", name)
		g.write(failed+".png", got)
		g.write(failed+"-difference.png", marked)
		g.t.Errorf("%.2f%% of the pixels differ from %s; see %s-difference.png", 100*share, path, failed)
	}
}

// Difference returns a dim copy of a picture with the pixels in which another
// differs in magenta, and their share of the whole.
func Difference(want, got image.Image) (marked *image.RGBA, share float64) {
	marked = image.NewRGBA(want.Bounds())
	apart := func(a, b uint32) bool { return max(a, b)-min(a, b) > channelSlack<<8 }
	for y := range marked.Rect.Dy() {
		for x := range marked.Rect.Dx() {
			r, g, b, _ := want.At(x, y).RGBA()
			r2, g2, b2, _ := got.At(x, y).RGBA()
			marked.Set(x, y, color.Gray16{Y: uint16((r + g + b) / 9)})
			if apart(r, r2) || apart(g, g2) || apart(b, b2) {
				marked.SetRGBA(x, y, color.RGBA{R: 0xFF, B: 0xFF, A: 0xFF})
				share++
			}
		}
	}
	return marked, share / float64(marked.Rect.Dx()*marked.Rect.Dy())
}
