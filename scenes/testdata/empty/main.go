// Empty is an Ebitengine game that draws nothing: the yardstick for start-up.
// It shows that it has started in the same ways as Trifuse.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct {
	tick  int
	drawn bool
}

func (*game) Layout(w, h int) (int, int) { return w, h }

func (g *game) Update() error {
	g.tick++
	return report(g.tick)
}

func (g *game) Draw(*ebiten.Image) {
	if !g.drawn {
		g.drawn = true
		ready()
	}
}

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(&game{}); err != nil {
		log.Fatal(err)
	}
}
