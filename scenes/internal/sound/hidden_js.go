package sound

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// playWhileVisible plays for as long as the page is in view. A hidden tab gets
// no ticks, so the game itself cannot stop its music or a hissing fuse there.
func playWhileVisible(player *audio.Player) {
	document := js.Global().Get("document")
	follow := func() {
		if document.Get("hidden").Truthy() {
			player.Pause()
		} else {
			player.Play()
		}
	}
	follow()
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		go follow() // A callback must not wait for the player's lock.
		return nil
	}))
}
