package page

import (
	"slices"
	"syscall/js"
)

type touch struct {
	id   int
	x, y float64
}

var (
	unseen []int   // The touches that began since the last tick.
	lost   []touch // Those of them that have also ended.
)

// LostTaps reports each touch that began and ended since the last call.
// Ebitengine looks at touches once a frame, and so misses a quick tap on a slow
// device. Call it once in every tick.
func LostTaps(tap func(x, y float64)) {
	for _, t := range lost {
		tap(t.x, t.y)
	}
	unseen, lost = unseen[:0], lost[:0]
}

func watchTouches() {
	onCanvasTouch("touchstart", func(t touch) { unseen = append(unseen, t.id) })
	onCanvasTouch("touchend", func(t touch) {
		if slices.Contains(unseen, t.id) {
			lost = append(lost, t)
		}
	})
}

func onCanvasTouch(name string, handle func(touch)) {
	listen(document, name, func(event js.Value) {
		if event.Get("target").Get("nodeName").String() != "CANVAS" {
			return
		}
		changed := event.Get("changedTouches")
		for i := range changed.Length() {
			t := changed.Index(i)
			handle(touch{t.Get("identifier").Int(), t.Get("clientX").Float(), t.Get("clientY").Float()})
		}
	})
}
