package cardscreen

import (
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/cardscreen/table"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
)

type replayShow struct {
	*table.Table

	replay *game.Replay
}

// Watch shows a replay from wherever it stands.
func Watch(st *stage.Stage, replay *game.Replay) stage.Spectacle {
	return replayShow{table.New(st, replay.Cards(), table.Setting{Watched: true}), replay}
}

func (s replayShow) Step() bool {
	s.replay.Step()
	s.Update(s.replay.CardEvents())
	return !s.replay.Done()
}

type botShow struct {
	*table.Table

	duel *game.Duel
}

// Demo returns a round played by a bot, which touches no progress.
func Demo(st *stage.Stage, seed uint64) stage.Spectacle {
	duel, err := game.DemoDuel(seed)
	if err != nil {
		panic(err) // The demo is made of built-in parts alone.
	}
	return botShow{table.New(st, duel.Round(), table.Setting{Watched: true}), duel}
}

func (s botShow) Step() bool {
	s.duel.Tick()
	s.Update(s.duel.Round().TakeEvents())
	return !s.duel.Round().Over()
}

var tealHue = look.Hue{Light: 0xC8FFF4FF, Middle: 0x4FD8CCFF, Dark: 0x1C9AA0FF}

// Poster draws the mode's picture: a set, fanned out.
func Poster(c *gfx.Canvas, box gfx.Rect, effects *fx.Effects) {
	look.Frame(c, box, tealHue)
	fan := box.Inset(min(box.W, box.H)*0.07).Fit(2.05, 1)
	for _, i := range [...]int{0, 2, 1} { // The middle card lies on top.
		side := float32(i - 1)
		at := fan.At(0.5+0.29*side, 0.46+0.06*side*side)
		c.Push()
		c.Turn(at, 13*side+1.5*effects.Wave(200, float32(i)/3))
		art.Face(c, at.Box(fan.H*0.72, fan.H*0.88), card.NewFace(i, i, i, i))
		c.Pop()
	}
}
