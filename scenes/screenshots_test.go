//go:build !js

package scenes

import (
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/sound"
)

var screenshots = flag.Bool("screenshots", false, "redraw the pictures in the docs")

const pictures = "../docs/pictures/"

func createPicture(t *testing.T, name string) *os.File {
	t.Helper()
	require.NoError(t, os.MkdirAll(pictures, 0o750))
	file, err := os.Create(pictures + name)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, file.Close()) })
	return file
}

func TestScreenshots(t *testing.T) {
	if !*screenshots {
		t.Skip(`"make screenshots" redraws the pictures in the docs`)
	}
	snap := func(g *harness.Game, name string) {
		g.Hover(0, 0)
		g.Wait(1)
		require.NoError(t, jpeg.Encode(createPicture(t, name+".jpg"), g.Picture(), &jpeg.Options{Quality: 88}))
	}
	g := harness.Start(t)
	snap(g, "title")

	g.Click("Cards", "Practice", "Charging Boar", "Fight", "Skip")
	g.Await("cards", 200)
	g.Wait(200)
	g.Click(findTrio(t, g, 0)...)
	g.Wait(200)
	g.Click(findTrio(t, g, 0)[:2]...)
	g.Wait(20)
	snap(g, "cards")

	g = harness.Start(t, "--scene", "campaign")
	for _, command := range []string{"take lantern", "talk to warden", "north"} {
		g.Enter(command)
		g.Wait(60)
	}
	snap(g, "explore")

	g = harness.Start(t, "--scene", "combat")
	g.Wait(60)
	g.Click("Attack")
	g.Wait(84)
	snap(g, "combat")

	g = harness.Start(t, "--scene", "arena")
	g.Wait(8 * 60)
	blasts := g.Heard(sound.Fireball)
	g.Until("a blast", 600, func() bool { return g.Heard(sound.Fireball) > blasts })
	snap(g, "arena")

	g = harness.Start(t, "replay", storedReplays+"arena-modern.json")
	g.Resize(640, 360)
	g.Wait(10 * 60)
	require.NoError(t, gif.EncodeAll(createPicture(t, "replay.gif"), film(g, 80)))
}

// film records frames at 20 a second. Each holds only the pixels that changed.
func film(g *harness.Game, frames int) *gif.GIF {
	var shots []*image.RGBA
	for range frames {
		g.Wait(3)
		shots = append(shots, g.Picture())
	}
	palette := append(commonColors(shots, 255), color.Transparent)
	nearest := map[color.RGBA]uint8{}
	animation := &gif.GIF{}
	for i, shot := range shots {
		frame := image.NewPaletted(shot.Rect, palette)
		draw.Draw(frame, frame.Rect, image.Transparent, image.Point{}, draw.Src)
		for at := range frame.Pix {
			x, y := at%frame.Stride, at/frame.Stride
			if c := shot.RGBAAt(x, y); i == 0 || c != shots[i-1].RGBAAt(x, y) {
				if _, known := nearest[c]; !known {
					nearest[c] = uint8(palette.Index(c))
				}
				frame.Pix[at] = nearest[c]
			}
		}
		animation.Image, animation.Delay = append(animation.Image, frame), append(animation.Delay, 5)
	}
	return animation
}

// commonColors picks the most used of 4,096 coarse colours.
func commonColors(shots []*image.RGBA, count int) color.Palette {
	uses := map[uint32]int{}
	for _, shot := range shots {
		for pixel := range slices.Chunk(shot.Pix, 4) {
			uses[uint32(pixel[0]>>4)<<8|uint32(pixel[1]>>4)<<4|uint32(pixel[2]>>4)]++
		}
	}
	ranked := slices.SortedFunc(maps.Keys(uses), func(a, b uint32) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	var palette color.Palette
	for _, c := range ranked[:min(count, len(ranked))] {
		palette = append(palette, color.RGBA{uint8(c>>8)<<4 | 8, uint8(c>>4)<<4 | 8, uint8(c)<<4 | 8, 0xFF})
	}
	return palette
}
