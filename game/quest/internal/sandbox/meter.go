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
	// maxTime catches few but slow instructions, such as comparing huge strings.
	maxTime = 7 * time.Second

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
	failure      *Error
	stopped      chan struct{} // Always closed.

	timeLeft  time.Duration
	deadline  time.Time // Zero while no Lua runs.
	weighed   time.Time
	heap      []metrics.Sample
	heapFloor int64
	heapLimit int64
}

func newMeter(s *Sandbox) *meter {
	m := &meter{
		Context:   context.Background(),
		sandbox:   s,
		stopped:   make(chan struct{}),
		timeLeft:  maxTime,
		heapLimit: maxMemory,
		heap:      []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}},
	}
	close(m.stopped)
	m.heapFloor = m.heapGrowth()
	return m
}

func clock() time.Time {
	return time.Now() //nolint:forbidigo // It can refuse a load, but never changes what one yields.
}

func (m *meter) resume() { m.deadline = clock().Add(m.timeLeft) }

func (m *meter) pause() { m.timeLeft, m.deadline = m.deadline.Sub(clock()), time.Time{} }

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
	now := clock()
	if m.failure != nil || now.Sub(m.weighed) < timePerWeighing {
		return
	}
	m.weighed = now
	if !m.deadline.IsZero() && now.After(m.deadline) {
		m.fail(fmt.Sprintf("the Lua code ran past the time limit of %d seconds", maxTime/time.Second))
	}
	if m.heapGrowth() > m.heapLimit {
		// Garbage does not count, but without some room to spare every poll
		// would collect again.
		if runtime.GC(); m.heapGrowth() > m.heapLimit-maxString {
			m.fail(fmt.Sprintf("loading needs more than the memory limit of %d MB", maxMemory>>20))
		}
	}
}

func (m *meter) heapGrowth() int64 {
	metrics.Read(m.heap)
	return int64(m.heap[0].Value.Uint64()) - m.heapFloor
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
