// Empty is an Ebitengine game that draws nothing: the yardstick for start-up.
// Like Trifuse, it counts its ticks in the file that its last argument names.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ tick int }

func (*game) Draw(*ebiten.Image)         {}
func (*game) Layout(w, h int) (int, int) { return w, h }

func (g *game) Update() error {
	g.tick++
	return os.WriteFile(os.Args[len(os.Args)-1], fmt.Appendf(nil, `{"tick":%d}`, g.tick), 0o600)
}

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(&game{}); err != nil {
		log.Fatal(err)
	}
}
