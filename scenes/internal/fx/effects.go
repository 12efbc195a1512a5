// Package fx animates: a clock, easing, particles, shakes and flashes.
//
// Its randomness is seeded and its own, so a frame can be drawn again and no
// rule is touched. It honours reduced motion and no flashes for its callers.
package fx

import (
	"math/rand/v2"

	"trifuse/scenes/internal/gfx"
)

// Moment is when something happened. The zero Moment is long ago.
type Moment int

const (
	dawn       Moment = 1 << 20
	shakeTicks        = 18
	flashTicks        = 14
	// FadeTicks is how long the fades last that stand in for motion.
	FadeTicks = 8
)

// Effects is the animation clock and whatever is flying about.
type Effects struct {
	Calm      bool // Reduced motion.
	NoFlashes bool

	now        Moment
	random     *rand.Rand
	particles  []particle
	shaken     Moment
	shake      float32
	flashed    Moment
	flashColor gfx.Color
}

// New returns effects that are the same for the same seed.
func New(seed uint64) *Effects {
	return &Effects{now: dawn, random: rand.New(rand.NewPCG(seed, 0)), particles: make([]particle, 0, mostParticles)}
}

// Update runs one tick.
func (e *Effects) Update() {
	e.now++
	e.moveParticles()
}

// Clear ends everything in flight.
func (e *Effects) Clear() { e.particles, e.shaken, e.flashed = e.particles[:0], 0, 0 }

// Now is the present. Keep it, and animate with Progress; add ticks to start later.
func (e *Effects) Now() Moment { return e.now }

// Progress runs from 0 to 1 over some ticks from a moment.
func (e *Effects) Progress(from Moment, ticks int) float32 {
	return Clamp(float32(e.now-from) / float32(ticks))
}

// Travel is Progress for things that move: under reduced motion they have arrived.
func (e *Effects) Travel(from Moment, ticks int) float32 {
	if e.Calm {
		return 1
	}
	return e.Progress(from, ticks)
}

// Cycle runs from 0 to 1 again and again. Under reduced motion it stays at 0.
func (e *Effects) Cycle(ticks int) float32 {
	if e.Calm {
		return 0
	}
	return float32(int(e.now-dawn)%ticks) / float32(ticks)
}

// Wave swings between -1 and 1, a fraction of a turn ahead of the others.
// Under reduced motion it stays put.
func (e *Effects) Wave(ticks int, ahead float32) float32 { return sine(e.Cycle(ticks) + ahead) }

// Between returns a random number in a range. Call it from Update, never Draw.
func (e *Effects) Between(low, high float32) float32 { return Lerp(low, high, e.random.Float32()) }

// Shake jolts whatever is drawn at Offset.
func (e *Effects) Shake(distance float32) {
	if distance >= e.shake*(1-e.Progress(e.shaken, shakeTicks)) {
		e.shaken, e.shake = e.now, distance
	}
}

// Offset is how far the shake displaces things just now.
func (e *Effects) Offset() gfx.Point {
	t := e.Travel(e.shaken, shakeTicks)
	return gfx.Pt(Wobble(t, 4.3), Wobble(t, 3.1)).Mul(e.shake)
}

// Flash tints the whole screen for an instant.
func (e *Effects) Flash(color gfx.Color) { e.flashed, e.flashColor = e.now, color }

// Glare is the strength, from 1 down to 0, of a flash that a scene draws
// itself. It is always 0 for a player who wants none.
func (e *Effects) Glare(from Moment, ticks int) float32 {
	if e.NoFlashes || e.Calm || e.now < from {
		return 0
	}
	return 1 - e.Progress(from, ticks)
}

// Draw draws the particles and the flash.
func (e *Effects) Draw(c *gfx.Canvas) {
	for i := range e.particles {
		e.particles[i].draw(c)
	}
	if glare := e.Glare(e.flashed, flashTicks); glare > 0 {
		c.Fill(c.Full, e.flashColor.Alpha(0.28*glare))
	}
}
