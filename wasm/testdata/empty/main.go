//go:build js

// Empty is an Ebitengine game that draws nothing: the yardstick for start-up.
package main

import (
	"log"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ drawn bool }

func (*game) Update() error              { return nil }
func (*game) Layout(w, h int) (int, int) { return w, h }

func (g *game) Draw(*ebiten.Image) {
	if !g.drawn {
		g.drawn = true
		js.Global().Get("document").Call("dispatchEvent", js.Global().Get("Event").New("trifuse-ready"))
	}
}

func main() {
	if err := ebiten.RunGame(&game{}); err != nil {
		log.Fatal(err)
	}
}
