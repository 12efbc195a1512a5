//go:build !js

package sound

import "github.com/hajimehoshi/ebiten/v2/audio"

// playWhileVisible just plays on the desktop, where a hidden game still gets
// ticks and pauses itself.
func playWhileVisible(player *audio.Player) { player.Play() }
