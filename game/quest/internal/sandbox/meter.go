package sandbox

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxInstructions = 5_000_000
	maxMemory       = 512 << 20
	// maxString bounds what one instruction can allocate, and with it how far
	// the heap can pass maxMemory before the meter looks again.
	maxString = 32 << 20
	// maxTree is the share of a file's syntax tree. The parser's stack grows by
	// doubling, so it has to be stopped early.
	maxTree = 320 << 20

	// The rest catch few but slow instructions. maxChurn counts garbage too,
	// as of a string that is copied to make it one byte longer.
	maxChurn = 4 << 30
	maxSteps = 100_000_000 // Inside library functions.
	// maxTime is for what Lua's machine does out of sight, such as comparing
	// huge strings. It is read on a [stopwatch].
	maxTime = 6 * time.Second

	instructionsPerPoll = 8
	timePerWeighing     = time.Millisecond
)

// meter enforces the limits. It is a context because the Lua machine asks for
// Done before every instruction; a real timeout would never fire in
// WebAssembly, where nothing interrupts a busy loop.
type meter struct {
	context.Context

	sandbox      *Sandbox
	instructions int
	steps        int
	failure      *Error
	stopped      chan struct{} // Always closed.

	stopwatch stopwatch
	weighed   time.Time
	heap      []metrics.Sample
	heapLimit int64

	heapFloor, churnFloor int64 // As they stood before the sandbox.
}

func newMeter(s *Sandbox) *meter {
	m := &meter{
		Context:   context.Background(),
		sandbox:   s,
		stopped:   make(chan struct{}),
		stopwatch: newStopwatch(),
		heapLimit: maxMemory,
		heap:      []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/allocs:bytes"}},
	}
	close(m.stopped)
	m.heapFloor, m.churnFloor = m.weigh()
	return m
}

// Done counts one instruction. Once a limit is passed it stays closed, so
// pcall cannot carry on.
func (m *meter) Done() <-chan struct{} {
	m.instructions++
	if m.instructions > maxInstructions {
		m.fail("the Lua code ran past the limit of 5 million instructions: is there an endless loop?")
	}
	m.checkString(m.stringsInRegisters())
	if m.instructions%instructionsPerPoll == 0 {
		m.poll()
	}
	if m.failure != nil {
		return m.stopped
	}
	return nil
}

func (m *meter) Err() error {
	if m.failure == nil {
		return nil
	}
	return context.Canceled
}

// stringsInRegisters is the longest string that the next instruction could
// make by concatenation.
func (m *meter) stringsInRegisters() int {
	state, total := m.sandbox.L, 0
	for i := state.GetTop(); i > 0; i-- {
		if s, ok := state.Get(i).(lua.LString); ok {
			total += len(s)
		}
	}
	return total
}

func (m *meter) checkString(length int) {
	if length > maxString {
		m.fail(fmt.Sprintf("strings grew past %d MB, their share of the memory limit of %d MB", maxString>>20, maxMemory>>20))
	}
}

// poll checks time and memory. Filling memory takes time, so weighing the heap
// once a millisecond misses little and costs almost nothing.
func (m *meter) poll() {
	now := m.stopwatch.now()
	if m.failure != nil || now.Sub(m.weighed) < timePerWeighing {
		return
	}
	m.weighed = now
	if m.stopwatch.advance(now); m.stopwatch.elapsed >= maxTime {
		m.fail(fmt.Sprintf("the Lua code ran past the time limit of %d seconds: is there an endless loop?", maxTime/time.Second))
	}
	held, churned := m.weigh()
	if churned > maxChurn {
		m.fail(fmt.Sprintf("the Lua code made strings and tables past the memory limit of %d MB, or %d GB with those it threw away",
			maxMemory>>20, maxChurn>>30))
	}
	if held > m.heapLimit {
		// Garbage does not count, but without some room to spare every poll
		// would collect again.
		runtime.GC()
		if held, _ = m.weigh(); held > m.heapLimit-maxString {
			m.fail(fmt.Sprintf("loading needs more than the memory limit of %d MB", maxMemory>>20))
		}
	}
}

// weigh returns the bytes that loading holds, and all that it has ever taken.
func (m *meter) weigh() (held, churned int64) {
	metrics.Read(m.heap)
	return int64(m.heap[0].Value.Uint64()) - m.heapFloor, int64(m.heap[1].Value.Uint64()) - m.churnFloor
}

func (m *meter) fail(message string) {
	if m.failure == nil {
		file, line := m.sandbox.Where()
		m.failure = &Error{file, line, message}
	}
}

// allow lets a library function go on, and build a string of the given length,
// or raises a Lua error if a limit has been passed.
func (m *meter) allow(length int) {
	m.checkString(length)
	m.poll()
	if m.failure != nil {
		m.sandbox.L.RaiseError("%s", m.failure.Message)
	}
}

// allowSteps is like allow, for the work inside a library function.
func (m *meter) allowSteps(steps int) {
	if m.steps += steps; m.steps > maxSteps {
		m.fail("string patterns and table shifts ran past the limit of 100 million steps: is there an endless loop?")
	}
	m.allow(0)
}
