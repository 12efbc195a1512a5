package scenes

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/title"
)

// mostCrashes is how many panics are survived, lest one on the title repeat for ever.
const mostCrashes = 3

// host joins the stage to Ebitengine and to the page.
type host struct {
	stage       *stage.Stage
	options     Options
	canvas      gfx.Canvas
	devices     input.Snapshot
	window      window
	reporter    *reporter
	interrupted <-chan struct{}

	started  bool
	hadFocus bool       // Some systems never say that the window has it.
	drawn    gfx.Screen // What the frame was last drawn for.
	crashes  int
	fatal    error
	startErr error
}

func newHost(profile *game.Profile, mixer *sound.Mixer, options Options) *host {
	options, err := withQuery(options)
	st := stage.New(profile, mixer, options.Seed)
	st.OnDrop = func(files fs.FS) { title.OpenDropped(st, files) }
	st.Push(title.New(st))
	return &host{stage: st, options: options, startErr: err}
}

// Update implements [ebiten.Game].
func (h *host) Update() error {
	if h.fatal != nil {
		return h.fatal
	}
	if h.leaving() {
		return ebiten.Termination
	}
	defer h.survive()
	st := h.stage
	if !h.started {
		h.started = true
		input.FollowLayout()
		h.begin()
	}
	focused := ebiten.IsFocused()
	if h.hadFocus = h.hadFocus || focused; h.hadFocus {
		st.SetFocused(focused)
	}
	if files := ebiten.DroppedFiles(); files != nil {
		st.Drop(files)
	}
	h.poll()
	st.Update(&h.devices)
	h.window.follow(st)

	box, zoom := st.Keyboard, st.Screen.Zoom
	page.OfferKeyboard(float64(box.X*zoom), float64(box.Y*zoom), float64(box.W*zoom), float64(box.H*zoom))
	page.SetScene(st.Info().Name)
	return h.reporter.write(st)
}

func (h *host) leaving() bool {
	select {
	case <-h.interrupted:
		return true
	default:
		return h.stage.Quitting || ebiten.IsWindowBeingClosed()
	}
}

func (h *host) begin() {
	err := h.startErr
	if err == nil {
		err = start(h.stage, h.options)
	}
	if err != nil {
		menus.Problem(h.stage, "That did not open", err)
		warn(err)
	}
}

// poll reads the devices, and adds what only the page knows of them.
func (h *host) poll() {
	h.devices.Poll()
	for _, r := range page.Typed() {
		h.devices.Chars = append(h.devices.Chars, r)
	}
	density := h.stage.Screen.Scale / h.stage.Screen.Zoom
	page.LostTaps(func(x, y float64) {
		h.devices.Taps = append(h.devices.Taps, gfx.Pt(float32(x), float32(y)).Mul(density))
	})
}

// Draw implements [ebiten.Game].
func (h *host) Draw(frame *ebiten.Image) {
	defer h.survive()
	if h.stage.Asleep() && h.drawn == h.stage.Screen {
		return // The frame keeps its last picture.
	}
	h.draw(frame)
	if h.drawn == (gfx.Screen{}) {
		page.Ready()
	}
	h.drawn = h.stage.Screen
}

func (h *host) draw(frame *ebiten.Image) {
	h.canvas.Begin(frame, h.stage.Screen)
	h.stage.Draw(&h.canvas)
	h.canvas.End()
}

// Layout implements [ebiten.Game], which prefers LayoutF.
func (h *host) Layout(width, height int) (int, int) { return width, height }

// LayoutF gives the frame one pixel for each of the device's.
func (h *host) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	h.resize(width, height, density)
	return max(1, width*density), max(1, height*density)
}

func (h *host) resize(width, height, density float64) {
	top, right, bottom, left := page.SafeArea()
	notches := gfx.Insets{Top: float32(top), Right: float32(right), Bottom: float32(bottom), Left: float32(left)}
	h.stage.Resize(gfx.NewScreen(float32(width), float32(height), float32(density), notches, h.stage.Screen.Typesetter))
}

// survive turns a panic into a crash report and a way back to the title. It
// saves nothing, since the game that panicked may be unsound.
func (h *host) survive() {
	cause := recover()
	if cause == nil {
		return
	}
	report := fmt.Sprintf("Trifuse %s\npanic: %v\n\n%s", game.Version(), cause, debug.Stack())
	message := "The game hit a bug. Your last save is untouched. "
	if place, err := h.stage.Profile.WriteCrashReport(report); err == nil {
		message += "A crash report was written to " + place + "."
	} else {
		message += fmt.Sprintf("The crash report could not be written (%v):\n%s", err, report)
	}
	problem := errors.New(message)
	warn(problem)
	if h.crashes++; h.crashes > mostCrashes {
		h.fatal = problem
	}
	page.Crash(report)
	h.canvas.Unclip()
	h.stage.Abandon()
	menus.Problem(h.stage, "Sorry!", problem)
}

// close saves everything, and waits until it is written.
func (h *host) close() error {
	if h.started {
		h.stage.Save()
	}
	if err := h.stage.Profile.Flush(); err != nil {
		return fmt.Errorf("progress was not saved: %w", err)
	}
	return nil
}
