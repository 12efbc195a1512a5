//go:build !js

package scenes

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/stage"
)

const monkeyInputs = 200_000

var monkeySeed = flag.Uint64("monkey", 1, "the monkey's seed")

// monkey plays at random on a stage with no window. It sees only what a player would.
type monkey struct {
	t      testing.TB
	host   *host
	stage  *stage.Stage
	random *rand.Rand
	seen   stage.Report
	raw    input.Snapshot
	inputs int
	left   map[string]int // How many escapes began in each scene.
}

func newMonkey(t testing.TB, profile *game.Profile) *monkey {
	t.Setenv("TMPDIR", t.TempDir()) // For what it exports.
	m := &monkey{t: t, random: rand.New(rand.NewPCG(*monkeySeed, 0)), left: map[string]int{}}
	m.open(profile)
	return m
}

func (m *monkey) open(profile *game.Profile) {
	m.host = windowless(profile, m.random.Uint64N(1e6))
	m.stage, m.raw = m.host.stage, input.Snapshot{}
	m.wait(1)
}

// wait runs some ticks, and looks at the last.
func (m *monkey) wait(ticks int) {
	for range ticks {
		m.stage.Update(&m.raw)
		m.raw.Struck, m.raw.Chars, m.raw.Taps, m.raw.MouseStruck, m.raw.Wheel = nil, nil, nil, false, 0
	}
	m.seen.Update(m.stage)
}

func (m *monkey) settle() {
	for !m.stage.Settled() {
		m.stage.Update(&m.raw)
	}
	m.wait(1)
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m *monkey) press(key ebiten.Key) {
	m.raw.Keys, m.raw.Struck = []ebiten.Key{key}, []ebiten.Key{key}
	m.wait(1)
	m.raw.Keys = nil
}

func (m *monkey) push(button input.Button) {
	m.raw.Pads = []input.Pad{{Buttons: input.Buttons(0).With(button)}}
	m.stage.Update(&m.raw)
	m.raw.Pads[0].Buttons = 0
	m.wait(1)
}

func (m *monkey) point(device input.Device, at gfx.Point) {
	if device == input.Mouse {
		m.raw.Cursor, m.raw.MouseStruck, m.raw.MouseDown = at, true, false
	} else {
		m.raw.Taps = []gfx.Point{at}
	}
	m.raw.Touches = nil
	m.wait(1)
}

func (m *monkey) anywhere() gfx.Point {
	return m.stage.Screen.Full.At(m.random.Float32(), m.random.Float32()).Mul(m.stage.Screen.Scale)
}

// control returns the middle of a random control, of those with some labels if there are any.
func (m *monkey) control(labels ...string) gfx.Point {
	choices := slices.DeleteFunc(slices.Clone(m.seen.Controls), func(c stage.ControlReport) bool { return c.Hidden })
	if liked := slices.DeleteFunc(slices.Clone(choices), func(c stage.ControlReport) bool { return !slices.Contains(labels, c.Label) }); len(liked) > 0 {
		choices = liked
	}
	if len(choices) == 0 {
		return m.anywhere()
	}
	c := oneOf(m, choices...)
	return gfx.Box(c.X, c.Y, c.Width, c.Height).Centre()
}

var (
	monkeyKeys    = []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyEnter}
	monkeyButtons = []input.Button{input.ButtonUp, input.ButtonDown, input.ButtonLeft, input.ButtonRight, input.ButtonA}
	monkeyLines   = []string{"n\n", "s\n", "e\n", "w\n", "take all\n", "attack\n", "undo\n", "hint\n", "talk\n", "12345\n", "Ωж*%\x00", "\b\b"}
)

// fidget gives one random input.
func (m *monkey) fidget() {
	m.inputs++
	switch roll := m.random.IntN(1000); {
	case roll < 300:
		m.point(oneOf(m, input.Mouse, input.Finger), m.control())
	case roll < 450:
		m.press(oneOf(m, monkeyKeys...))
	case roll < 560:
		m.press(ebiten.Key(m.random.IntN(int(ebiten.KeyMax) + 1)))
	case roll < 680:
		m.push(oneOf(m, monkeyButtons...))
	case roll < 720:
		m.push(input.ButtonA + input.Button(m.random.IntN(int(input.ButtonRight))))
	default:
		m.fumble(roll - 720)
	}
}

// fumble changes something that stays changed: a stick, a finger, the window.
func (m *monkey) fumble(roll int) {
	ticks := 1
	switch {
	case roll < 50:
		m.raw.Pads = make([]input.Pad, m.random.IntN(4))
		for i := range m.raw.Pads {
			m.raw.Pads[i] = input.Pad{ID: ebiten.GamepadID(i), X: 2*m.random.Float32() - 1, Y: 2*m.random.Float32() - 1}
		}
	case roll < 110:
		m.raw.Touches = make([]input.Touch, m.random.IntN(3))
		for i := range m.raw.Touches {
			m.raw.Touches[i] = input.Touch{ID: i, At: m.anywhere()}
		}
	case roll < 170:
		m.raw.Cursor, m.raw.MouseDown, m.raw.Wheel = m.anywhere(), m.random.IntN(2) == 0, float32(m.random.IntN(5)-2)
	case roll < 220:
		m.raw.Chars = []rune(oneOf(m, monkeyLines...))
	case roll < 226:
		m.host.resize(float64(1+m.random.IntN(2600)), float64(1+m.random.IntN(1500)), oneOf(m, 1, 1.25, 2, 3))
	case roll < 228:
		m.stage.SetFocused(false)
		m.stage.SetFocused(true)
	default:
		ticks = oneOf(m, 5, 15, 30, 120)
	}
	m.wait(ticks)
}

// waysOut are the labels that a player who wants to leave would try.
var waysOut = []string{"Save and quit", "Back", "Cancel", "Pause", "Quit", "Title", "Leave", "Close", "Skip"}

// escape returns to the title with one device alone, or fails.
func (m *monkey) escape(name string) {
	from := m.seen.Scene
	m.left[from]++
	m.raw = input.Snapshot{Cursor: m.raw.Cursor, Pads: []input.Pad{{}}}
	m.host.resize(1280, 720, 1)
	for range 1500 {
		m.stage.Input.Bindings = input.DefaultBindings() // The monkey may have bound everything to one key.
		if m.settle(); m.seen.Scene == "title" {
			return
		}
		focus := slices.IndexFunc(m.seen.Controls, func(c stage.ControlReport) bool { return c.Focused })
		onWayOut := focus >= 0 && slices.Contains(waysOut, m.seen.Controls[focus].Label)
		m.tryToLeave(harness.Devices[name], onWayOut)
	}
	require.Failf(m.t, "stuck", "from %q, the %s alone gets no further than %q, which shows %q", from, name, m.seen.Scene, m.seen.Texts)
}

func (m *monkey) tryToLeave(device input.Device, onWayOut bool) {
	switch {
	case device == input.Keyboard && onWayOut:
		m.press(ebiten.KeyEnter)
	case device == input.Keyboard:
		m.press(oneOf(m, append(monkeyKeys, ebiten.KeyEscape, ebiten.KeyArrowUp)...))
	case device == input.Gamepad && onWayOut:
		m.push(input.ButtonA)
	case device == input.Gamepad:
		m.push(oneOf(m, append(monkeyButtons, input.ButtonB, input.ButtonStart, input.ButtonUp)...))
	default:
		m.point(device, m.control(waysOut...))
	}
}

// play gives random inputs. Now and then, and sooner in a scene that some
// device has yet to leave, it goes back to the title with that device alone.
func (m *monkey) play(inputs int) {
	devices := slices.Sorted(maps.Keys(harness.Devices))
	for end := m.inputs + inputs; m.inputs < end; {
		if m.fidget(); m.left[m.seen.Scene] >= len(devices) && m.random.IntN(1000) > 0 || m.random.IntN(2) > 0 {
			continue
		}
		m.escape(devices[m.left[m.seen.Scene]%len(devices)])
	}
}

// everyScene names all the scenes there are.
var everyScene = []string{
	"title", "demo", "collection", "replay", "credits", "settings", "controls", "rebind",
	"dialog", "problem", "pause", "help", "typing",
	"cards-menu", "new-run", "practice", "tutorial-offer", "tutorial", "bestiary", "enemy", "weapons",
	"choose", "new-attribute", "cards", "result", "level-up", "shop", "run-won", "summary",
	"lobby", "seat", "arena-lesson", "arena", "arena-results",
	"adventures", "quest", "actions", "map", "bag", "saves", "mistakes",
	"combat", "loot", "encounter", "victory", "ending", "game-over",
}

func TestMonkeyReachesEverySceneAndCanLeaveEach(t *testing.T) {
	m := newMonkey(t, game.MemoryProfile())
	for _, scene := range slices.Sorted(maps.Keys(headStarts)) {
		for _, device := range slices.Sorted(maps.Keys(harness.Devices)) {
			m.startAt(scene)
			m.escape(device)
		}
		m.startAt(scene)
		m.play(1000)
	}
	m.play(monkeyInputs - m.inputs)
	for _, scene := range everyScene {
		// The daily run and the dates on replays make each day's walk another.
		for m.left[scene] < len(harness.Devices) && m.inputs < 3*monkeyInputs {
			m.play(1000)
		}
		assert.GreaterOrEqual(t, m.left[scene], len(harness.Devices), "devices that have left %q", scene)
	}
	assert.Subset(t, everyScene, slices.Collect(maps.Keys(m.left)))
}
