package sound

import "syscall/js"

// ServeProbe does nothing in a browser.
func ServeProbe() {}

func hasDevice() bool {
	return js.Global().Get("AudioContext").Truthy() || js.Global().Get("webkitAudioContext").Truthy()
}
