package main

import "syscall/js"

func report(int) error { return nil }

// ready tells the page that the first frame is drawn.
func ready() {
	js.Global().Get("document").Call("dispatchEvent", js.Global().Get("Event").New("trifuse-ready"))
}
