package scenes

import (
	"bytes"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/assets"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/settings"
	"trifuse/scenes/internal/stage"
)

// lookEvery is how many ticks pass between looks at what the player has done
// to the window. Each costs a trip to the main thread.
const lookEvery = 30

// window keeps the real window and its settings in step, whichever changes.
type window struct {
	fullscreen bool
	size       settings.Size
	untilLook  int
}

func (w *window) open(set *settings.Settings) {
	ebiten.SetWindowTitle("Trifuse")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(settings.SmallestWindow, settings.SmallestWindow, -1, -1)
	ebiten.SetWindowClosingHandled(!page.InBrowser())
	ebiten.SetScreenClearedEveryFrame(false) // The iris and a sleeping stage both rely on it.
	if page.InBrowser() {
		set.Fullscreen = false // A page may ask only after a gesture.
		return
	}
	if file, err := assets.Picture("icon.png"); err == nil {
		if icon, err := png.Decode(bytes.NewReader(file)); err == nil {
			ebiten.SetWindowIcon([]image.Image{icon})
		}
	}
	w.apply(set)
}

func (w *window) apply(set *settings.Settings) {
	if set.Window != w.size {
		ebiten.SetWindowSize(set.Window.Width, set.Window.Height)
	}
	if set.Fullscreen != w.fullscreen {
		ebiten.SetFullscreen(set.Fullscreen)
	}
	w.size, w.fullscreen = set.Window, set.Fullscreen
	w.untilLook = 3 * lookEvery // The system takes a while to obey.
}

func (w *window) follow(st *stage.Stage) {
	set := &st.Settings
	if st.Input.Pressed(input.Fullscreen) {
		set.Fullscreen = !set.Fullscreen
		st.KeepSettings()
	}
	if set.Window != w.size || set.Fullscreen != w.fullscreen {
		w.apply(set)
	}
	if w.untilLook--; w.untilLook > 0 {
		return
	}
	w.untilLook, w.fullscreen = lookEvery, ebiten.IsFullscreen()
	if width, height := ebiten.WindowSize(); width >= settings.SmallestWindow && !w.fullscreen && !ebiten.IsWindowMaximized() {
		w.size = settings.Size{Width: width, Height: height}
	}
	if set.Window != w.size || set.Fullscreen != w.fullscreen {
		set.Window, set.Fullscreen = w.size, w.fullscreen
		st.KeepSettings()
	}
}
