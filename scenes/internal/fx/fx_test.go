package fx

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/sprite"
)

// explode sets off one of everything, and runs a tick.
func explode(e *Effects) *Effects {
	e.Burst(gfx.Point{}, Sparks)
	e.Shower(gfx.Box(0, 0, 100, 100), sprite.Coin, 5)
	e.Ripple(gfx.Point{}, 10, gfx.White)
	e.Shake(8)
	e.Flash(gfx.White)
	e.Update()
	return e
}

func TestTheSameSeedGivesTheSameParticles(t *testing.T) {
	first := explode(New(3)).particles
	assert.Equal(t, first, explode(New(3)).particles)
	assert.NotEqual(t, first, explode(New(4)).particles)
}

func TestComfortSettings(t *testing.T) {
	tests := map[string]struct{ calm, noFlashes, moves, flashes bool }{
		"neither":        {moves: true, flashes: true},
		"no flashes":     {noFlashes: true, moves: true},
		"reduced motion": {calm: true},
	}
	for name, tt := range tests {
		e := New(1)
		e.Calm, e.NoFlashes = tt.calm, tt.noFlashes
		explode(e)
		assert.Equal(t, tt.moves, len(e.particles) > 0, name)
		assert.Equal(t, tt.moves, e.Offset().Len() > 0, name)
		assert.Equal(t, tt.flashes, e.Glare(e.flashed, flashTicks) > 0, name)
	}
}

func TestParticlesAreBoundedAndAllEnd(t *testing.T) {
	e := New(1)
	e.Burst(gfx.Point{}, Burst{Count: 10 * mostParticles})
	assert.Len(t, e.particles, mostParticles)
	for range 30 {
		e.Update()
	}
	assert.Empty(t, e.particles)
}
