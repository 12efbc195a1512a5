package page

import (
	"strconv"
	"strings"
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")

	// What the page was last told or asked, so that a tick that changes
	// nothing makes no call into JavaScript.
	scene         string
	insets        struct{ top, right, bottom, left float64 }
	reducedMotion bool
)

func init() {
	if !document.Truthy() {
		return // Tests run under Node.js, which has no page.
	}
	measureInsets(js.Undefined())
	listen(window, "resize", measureInsets)

	motion := window.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	readMotion := func(js.Value) { reducedMotion = motion.Get("matches").Bool() }
	readMotion(js.Undefined())
	listen(motion, "change", readMotion)

	watchTouches()
	watchKeyboard()
	watchPicker()
	watchLayout()
}

// InBrowser reports whether the game runs in a web page.
func InBrowser() bool { return true }

// Query returns a parameter of the page's address, or "" if it has none.
func Query(name string) string {
	value := window.Get("URLSearchParams").New(window.Get("location").Get("search")).Call("get", name)
	if value.IsNull() {
		return ""
	}
	return value.String()
}

// SetScene publishes the current scene's name as <body data-scene>.
func SetScene(name string) {
	if name != scene {
		scene = name
		document.Get("body").Get("dataset").Set("scene", name)
	}
}

// Announce puts a message in the live region, where screen readers find it.
func Announce(text string) {
	element("live").Set("textContent", text)
}

// Ready takes the loading screen away. Call it once the first frame is drawn.
func Ready() {
	signal("trifuse-ready", "")
}

// Crash covers the game with an apology, the report and a way to start again.
func Crash(report string) {
	signal("trifuse-crash", report)
}

// SafeArea returns how much of each edge a notch or a system bar covers.
func SafeArea() (top, right, bottom, left float64) {
	return insets.top, insets.right, insets.bottom, insets.left
}

// PrefersReducedMotion reports whether the player's system asks for less motion.
func PrefersReducedMotion() bool { return reducedMotion }

// BarsFullscreen reports whether the page may not fill the screen, as on an
// iPhone or in a frame without leave.
func BarsFullscreen() bool { return !document.Truthy() || !document.Get("fullscreenEnabled").Truthy() }

// OnHide calls save whenever the page is hidden or left. No tick may follow,
// so this is the last chance to store anything.
func OnHide(save func()) {
	listen(window, "pagehide", func(js.Value) { save() })
	listen(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			save()
		}
	})
}

// measureInsets reads an element padded with them: only CSS knows the insets.
func measureInsets(js.Value) {
	style := window.Call("getComputedStyle", element("safe-area"))
	pixels := func(property string) float64 {
		n, _ := strconv.ParseFloat(strings.TrimSuffix(style.Get(property).String(), "px"), 64) // Unknown is 0.
		return n
	}
	insets.top, insets.right = pixels("paddingTop"), pixels("paddingRight")
	insets.bottom, insets.left = pixels("paddingBottom"), pixels("paddingLeft")
}

func element(id string) js.Value {
	return document.Call("getElementById", id)
}

func signal(event, detail string) {
	document.Call("dispatchEvent", window.Get("CustomEvent").New(event, map[string]any{"detail": detail}))
}

// listen handles an event for as long as the page lives.
func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, callback(handle))
}

func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}
