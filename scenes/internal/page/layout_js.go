package page

import "syscall/js"

// layout maps key codes to characters, in browsers that tell.
var layout js.Value

// KeyName returns the character that the player's layout puts on the key with
// a code such as "KeyW", or "" if the browser does not say. Ebitengine's
// function waits for a promise, which hangs the page inside a callback.
func KeyName(code string) string {
	if !layout.Truthy() {
		return ""
	}
	if name := layout.Call("get", code); name.Truthy() {
		return name.String()
	}
	return ""
}

// watchLayout waits for the layout, and asks again whenever the player returns.
func watchLayout() {
	keys := window.Get("navigator").Get("keyboard")
	if !keys.Truthy() || !keys.Get("getLayoutMap").Truthy() {
		return
	}
	keep := callback(func(answer js.Value) { layout = answer })
	refused := callback(func(js.Value) {}) // As in a frame on another site.
	ask := func() js.Value { return keys.Call("getLayoutMap").Call("then", keep, refused) }

	answered := make(chan struct{})
	ask().Call("then", callback(func(js.Value) { close(answered) }))
	<-answered
	listen(window, "focus", func(js.Value) { ask() })
}
