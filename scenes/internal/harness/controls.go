//go:build !js

package harness

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Devices names each kind of device, for a subtest apiece.
var Devices = map[string]input.Device{
	"keyboard": input.Keyboard, "gamepad": input.Gamepad, "mouse": input.Mouse, "touch": input.Finger,
}

// Sees reports whether any text on the screen contains some words.
func (g *Game) Sees(words string) bool {
	return slices.ContainsFunc(g.Texts, func(text string) bool { return strings.Contains(text, words) })
}

// Has reports whether the screen has a control. Here and below, a label
// matches exactly or, failing that, as a prefix.
func (g *Game) Has(label string) bool { return g.find(label) >= 0 }

func (g *Game) find(label string) int {
	if i := slices.IndexFunc(g.Controls, func(c stage.ControlReport) bool { return c.Label == label }); i >= 0 {
		return i
	}
	return slices.IndexFunc(g.Controls, func(c stage.ControlReport) bool { return strings.HasPrefix(c.Label, label) })
}

// Control returns a control, or fails.
func (g *Game) Control(label string) stage.ControlReport {
	g.t.Helper()
	i := g.find(label)
	if i < 0 {
		var labels []string
		for _, c := range g.Controls {
			labels = append(labels, c.Label)
		}
		g.t.Fatalf("scene %q has no control %q, only %q", g.Scene, label, labels)
	}
	return g.Controls[i]
}

func centre(c stage.ControlReport) gfx.Point { return gfx.Box(c.X, c.Y, c.Width, c.Height).Centre() }

// Click presses controls with the mouse.
func (g *Game) Click(labels ...string) {
	g.t.Helper()
	g.Choose(input.Mouse, labels...)
}

// Choose presses controls one after another with a single device, scrolling or
// moving the focus to each as a player would, and waits for what each opens.
func (g *Game) Choose(device input.Device, labels ...string) {
	g.t.Helper()
	for _, label := range labels {
		g.Settle()
		switch device {
		case input.Mouse:
			at := g.scrollTo(label, func(from gfx.Point, down float32) {
				g.Hover(from.X, from.Y)
				g.Wheel(float64(down * 2))
			})
			g.ClickAt(at.X, at.Y)
		case input.Finger:
			at := g.scrollTo(label, func(from gfx.Point, down float32) {
				finger := g.Touch(from.X, from.Y)
				finger.Move(from.X, from.Y-down*80)
				finger.Lift()
			})
			g.Touch(at.X, at.Y).Lift()
		case input.Keyboard:
			arrows := [...]ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight}
			g.steerTo(label, func(way int) { g.Press(arrows[way]) })
			g.Press(ebiten.KeyEnter)
		case input.Gamepad:
			g.steerTo(label, func(way int) { g.Pad(0).Press(input.ButtonUp + input.Button(way)) })
			g.Pad(0).Press(input.ButtonA)
		}
		g.Settle()
	}
}

// scrollTo scrolls from the visible control listed nearest to a hidden one,
// which is taken to share its list.
func (g *Game) scrollTo(label string, scroll func(from gfx.Point, down float32)) gfx.Point {
	g.t.Helper()
	for range 200 {
		target := g.Control(label)
		if !target.Hidden {
			return centre(target)
		}
		at := g.find(label)
		down, step := float32(1), -1
		if slices.IndexFunc(g.Controls[:at], func(c stage.ControlReport) bool { return !c.Hidden }) < 0 {
			down, step = -1, 1
		}
		for g.Controls[at].Hidden {
			at += step
		}
		scroll(centre(g.Controls[at]), down)
	}
	g.t.Fatalf("cannot scroll to %q in scene %q", label, g.Scene)
	return gfx.Point{}
}

// steerTo moves the focus up, down, left or right, as ways 0 to 3. It heads
// for the target, and tries another way from wherever it has been before.
func (g *Game) steerTo(label string, move func(way int)) {
	g.t.Helper()
	visits := map[int]int{}
	for range 400 {
		target := g.Control(label)
		if target.Focused {
			return
		}
		at := max(0, slices.IndexFunc(g.Controls, func(c stage.ControlReport) bool { return c.Focused }))
		gap := centre(target).Sub(centre(g.Controls[at]))
		upright, across := 0, 2
		if gap.Y > 0 {
			upright = 1
		}
		if gap.X > 0 {
			across = 3
		}
		ways := [...]int{upright, across, upright ^ 1, across ^ 1}
		if max(gap.Y, -gap.Y) < target.Height/2 && !g.Controls[at].Adjusts {
			ways[0], ways[1] = across, upright
		}
		if g.Controls[at].Adjusts { // Left and Right would change its value.
			ways = [...]int{upright, 1, 1, 0}
		}
		move(ways[visits[at]%len(ways)])
		visits[at]++
	}
	g.t.Fatalf("the focus cannot reach %q in scene %q", label, g.Scene)
}

// Sizes are the windows that every screen must fit.
var Sizes = []struct{ Width, Height int }{{1920, 1080}, {390, 844}, {844, 390}, {360, 640}, {640, 360}, {1280, 720}}

// AssertFits checks the current screen at every size: no text is cut short, no
// control leaves the window, and each is large enough for a finger on a phone.
// It leaves the window at 1280×720.
func (g *Game) AssertFits() {
	g.t.Helper()
	g.Settle()
	for _, size := range Sizes {
		g.Resize(size.Width, size.Height)
		assert.Empty(g.t, g.Cut, "text cut short in %q at %v", g.Scene, size)
		window := gfx.Box(0, 0, float32(size.Width), float32(size.Height))
		for _, c := range g.Controls {
			assert.True(g.t, c.Hidden || window.Contains(centre(c)), "%q is off the screen in %q at %v", c.Label, g.Scene, size)
			if min(size.Width, size.Height) < 720 {
				assert.GreaterOrEqual(g.t, min(c.Width, c.Height), float32(ui.Target-0.5), "%q is too small in %q at %v", c.Label, g.Scene, size)
			}
		}
	}
}
