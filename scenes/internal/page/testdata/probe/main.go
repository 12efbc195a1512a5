//go:build js

// Probe stands in for the game in the browser tests. It hands package page to
// their scripts as the global "probe", and starts in a fraction of the time.
package main

import (
	"syscall/js"

	"trifuse/scenes/internal/page"
)

// release is set by tests that need two different builds.
var release = "first"

func main() {
	global := js.Global()
	document := global.Get("document")
	canvas := document.Call("createElement", "canvas")
	canvas.Set("tabIndex", 1)
	document.Get("body").Call("appendChild", canvas)
	// Ebitengine does the same, so that a touch is not also a click.
	canvas.Call("addEventListener", "touchend", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return args[0].Call("preventDefault")
	}))

	probe := global.Get("Object").New()
	global.Set("probe", probe)
	probe.Set("release", release)
	for name, f := range queries {
		probe.Set(name, js.FuncOf(func(js.Value, []js.Value) any { return f() }))
	}
	for name, f := range actions(probe) {
		probe.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			f(args)
			return nil
		}))
	}

	page.OnHide(func() { global.Get("localStorage").Call("setItem", "saved", release) })
	page.SetScene("title")
	page.Announce(page.Query("say"))
	page.Ready()
	select {}
}

var queries = map[string]func() any{
	"typed":         func() any { return page.Typed() },
	"reducedMotion": func() any { return page.PrefersReducedMotion() },
	"safeArea": func() any {
		top, right, bottom, left := page.SafeArea()
		return []any{top, right, bottom, left}
	},
	"lostTaps": func() any {
		var taps []any
		page.LostTaps(func(x, y float64) { taps = append(taps, x, y) })
		return taps
	},
}

func actions(probe js.Value) map[string]func([]js.Value) {
	return map[string]func([]js.Value){
		"crash":    func(args []js.Value) { page.Crash(args[0].String()) },
		"panic":    func([]js.Value) { go panic("the probe was asked to") },
		"download": func(args []js.Value) { page.Download(args[0].String(), []byte(args[1].String())) },
		"pickFile": func([]js.Value) {
			page.PickFile(func(name string, data []byte) { probe.Set("picked", name+": "+string(data)) })
		},
		"offerKeyboard": func(args []js.Value) {
			page.OfferKeyboard(args[0].Float(), args[1].Float(), args[2].Float(), args[3].Float())
		},
	}
}
