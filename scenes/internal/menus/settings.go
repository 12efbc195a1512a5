package menus

import (
	"slices"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/settings"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

var windowSizes = []settings.Size{
	{Width: 960, Height: 540}, {Width: 1280, Height: 720}, {Width: 1600, Height: 900},
	{Width: 1920, Height: 1080}, {Width: 2560, Height: 1440},
}

// section is a panel of options.
type section struct {
	name, icon string
	options    []*ui.Control
	panel      gfx.Rect
}

type settingsScene struct {
	page     *ui.Page
	scroll   *ui.Scroll
	sections []section
}

// ShowSettings opens the settings above the top scene.
func ShowSettings(st *stage.Stage) {
	set, keep := &st.Settings, st.KeepSettings
	fullscreen := ui.Toggle("Fullscreen", &set.Fullscreen, keep)
	if page.BarsFullscreen() {
		fullscreen.Disabled, fullscreen.Tip = true, "The browser does not allow it here."
	}
	display := []*ui.Control{fullscreen}
	if !page.InBrowser() {
		display = append(display, windowSize(st))
	}
	speed := ui.Slider("Game speed", &set.Speed, settings.Speeds, keep)
	speed.Tip = "Slows cards, and arenas with *one* human player. Records set below 100% are marked."
	s := &settingsScene{page: ui.NewPage(st, "Settings", look.Stone), sections: []section{
		{name: "Sound", icon: "speaker", options: []*ui.Control{
			ui.Slider("Master volume", &set.Master, settings.Volumes, keep),
			ui.Slider("Music", &set.Music, settings.Volumes, keep),
			ui.Slider("Effects", &set.Effects, settings.Volumes, keep),
		}},
		{name: "Controls", icon: "gamepad", options: []*ui.Control{
			ui.Slider("Stick dead zone", &set.DeadZone, settings.DeadZones, keep),
			ui.Toggle("Rumble", &set.Rumble, keep),
			ui.Button("Keys and buttons", "keyboard", look.Blue, func() { showControls(st) }),
		}},
		{name: "Display", icon: "film-projector", options: display},
		{name: "Comfort", icon: "eye-target", options: []*ui.Control{
			textSize(st), motion(st),
			ui.Toggle("No flashes", &set.NoFlashes, keep),
			ui.Toggle("High contrast", &set.HighContrast, keep),
			speed,
		}},
	}}
	s.scroll = s.page.NewScroll()
	s.scroll.Paint = s.paint
	st.Push(s)
}

func windowSize(st *stage.Stage) *ui.Control {
	size := &st.Settings.Window
	return ui.Choice("Window size", func() string { return st.Screen.Format("%d × %d", size.Width, size.Height) }, func(step int) {
		at, listed := slices.BinarySearchFunc(windowSizes, *size, func(a, b settings.Size) int { return a.Width - b.Width })
		if !listed && step > 0 {
			step = 0 // The next listed size is already a step up.
		}
		*size = windowSizes[ui.Cycle(at, step, len(windowSizes))]
		st.KeepSettings()
	})
}

// textSize is no slider, since the page is laid out anew under the pointer at each step.
func textSize(st *stage.Stage) *ui.Control {
	size, sizes := &st.Settings.TextSize, settings.TextSizes
	return ui.Choice("Text size", func() string { return st.Screen.Format("%d%%", *size) }, func(step int) {
		count := (sizes.Most-sizes.Least)/sizes.Step + 1
		*size = sizes.Least + sizes.Step*ui.Cycle((*size-sizes.Least)/sizes.Step, step, count)
		st.KeepSettings()
	})
}

func motion(st *stage.Stage) *ui.Control {
	reduced := new(st.FX.Calm)
	return ui.Toggle("Reduced motion", reduced, func() {
		if st.Settings.Motion = settings.MotionFull; *reduced {
			st.Settings.Motion = settings.MotionReduced
		}
		st.KeepSettings()
	})
}

func (s *settingsScene) Info() stage.Info { return stage.Info{Name: "settings"} }

const sectionHead = 46

func (s *settingsScene) Layout(screen gfx.Screen) {
	const gap, padding = 7, 14
	s.scroll.View = s.page.Frame(screen)
	count, row := int(screen.Pick(2, 1, 1)), screen.Pick(50, ui.Target, 50)
	if screen.Shape == gfx.Wide {
		row = min(max((s.scroll.Inner().H-2*(sectionHead+padding)-14)/7-gap, ui.Target), 60)
	}
	var all []*ui.Control
	var column gfx.Rect
	perColumn := len(s.sections) / count
	for i := range s.sections {
		if i%perColumn == 0 {
			column = s.scroll.Inner().Column(i/perColumn, count, 16)
		}
		part := &s.sections[i]
		part.panel = column.CutTop(sectionHead+float32(len(part.options))*(row+gap)-gap+padding, 14)
		ui.Stack(part.panel.Pad(padding, 0).Move(0, sectionHead), row, gap, part.options...)
		all = append(all, part.options...)
	}
	s.scroll.Hold(all...)
	s.scroll.Height += padding
	s.page.Set(all...)
}

func (s *settingsScene) Update() { s.page.Update() }

func (s *settingsScene) Draw(c *gfx.Canvas) {
	s.page.DrawFrame(c)
	s.page.Draw(c)
}

func (s *settingsScene) paint(c *gfx.Canvas, _ gfx.Rect) {
	for _, part := range s.sections {
		look.Panel(c, part.panel)
		head := gfx.Box(part.panel.X+18, part.panel.Y+10, part.panel.W-36, sectionHead-16)
		look.Emblem(c, head.CutLeft(head.H, 10), part.icon, look.GoldHue)
		c.Text(part.name, head, look.Heading(24))
	}
}
