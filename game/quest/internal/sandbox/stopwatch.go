package sandbox

import (
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	lap = time.Second

	// A 2.6 GHz Xeon runs the yardstick in referenceTime.
	yardstick     = `local t = {} for i = 1, 1000 do t[i % 8 + 1] = { "n" .. i } end`
	referenceTime = time.Millisecond
	// sampleTime is long enough for a busy system to take the processor away.
	sampleTime = 60 * time.Millisecond
)

// A stopwatch tells how long the Lua would have run on a reference machine
// with nothing else to do. It weighs each lap by the speed at which this
// machine runs Lua just then, so a slow or busy one, or a browser, gets longer.
// However long the program is suspended, that is only one lap.
type stopwatch struct {
	now   func() time.Time
	speed func() float64 // As a share of the reference machine's.

	running bool
	read    time.Time
	thisLap time.Duration
	elapsed time.Duration
}

func newStopwatch() stopwatch { return stopwatch{now: clock, speed: measureSpeed} }

func clock() time.Time {
	return time.Now() //nolint:forbidigo // It can refuse a load, but never changes what one yields.
}

func (w *stopwatch) start() { w.running, w.read = true, w.now() }

func (w *stopwatch) stop() {
	w.advance(w.now())
	w.running = false
}

func (w *stopwatch) advance(now time.Time) {
	if !w.running {
		return
	}
	w.thisLap += now.Sub(w.read)
	w.read = now
	if w.thisLap >= lap {
		w.elapsed += time.Duration(float64(lap) * min(w.speed(), 1))
		w.thisLap, w.read = 0, w.now()
	}
}

func measureSpeed() float64 {
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	var done, taken time.Duration
	for start := clock(); taken < sampleTime; taken = clock().Sub(start) {
		_ = state.DoString(yardstick) // It cannot fail.
		done += referenceTime
	}
	return float64(done) / float64(taken)
}
