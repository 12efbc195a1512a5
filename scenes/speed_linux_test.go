package scenes

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"trifuse/game"
	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/stage"
)

// timedVariable makes the test program play a busy scene in a real window, or
// "empty", in place of its tests. A process has only one game loop.
const timedVariable = "TRIFUSE_TIME_SCENE"

func init() {
	if name := os.Getenv(timedVariable); name != "" {
		instead = func() error { return timeScene(name) }
	}
}

// timing is what a timed window prints as its last line.
type timing struct {
	Frames []time.Duration // CPU time of an Update and a Draw.
	FPS    float64
}

// stopwatch times a game's frames by the CPU time of their thread, so that
// software rendering on the other threads does not count.
type stopwatch struct {
	*host // Nil for an empty game.
	timing

	ticks, limit int
	update       time.Duration // The longest since the last Draw, as a slow display gets several.
	began        time.Time
}

func cpuTime(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var before, after unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &before)
	work()
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &after)
	return time.Duration(after.Nano() - before.Nano())
}

// warmUpTicks covers the countdown, in which the scene's art is first drawn.
const warmUpTicks = 120

func (s *stopwatch) Update() (err error) {
	switch s.ticks++; s.ticks {
	case warmUpTicks:
		s.Frames, s.began = nil, time.Now()
	case warmUpTicks + s.limit:
		s.FPS = float64(len(s.Frames)) / time.Since(s.began).Seconds()
		return ebiten.Termination
	}
	if s.host != nil {
		s.update = max(s.update, cpuTime(func() { err = s.host.Update() }))
	}
	return err
}

func (s *stopwatch) Draw(frame *ebiten.Image) {
	if s.host != nil {
		s.update += cpuTime(func() { s.host.Draw(frame) })
	}
	s.Frames, s.update = append(s.Frames, s.update), 0
}

func (s *stopwatch) LayoutF(width, height float64) (float64, float64) {
	if s.host == nil {
		return width, height
	}
	return s.host.LayoutF(width, height)
}

func timeScene(name string) error {
	watch := &stopwatch{limit: busyTicks}
	if name == "cards" {
		watch.limit = 60 * 60 // A round of the usual length.
	}
	ebiten.SetWindowSize(1280, 720)
	if open := busyScenes[name]; open != nil {
		watch.host = windowless(game.MemoryProfile(), 1)
		watch.window.open(&watch.stage.Settings)
		if err := open(watch.stage); err != nil {
			return err
		}
	}
	if err := ebiten.RunGame(watch); err != nil {
		return err
	}
	if watch.host != nil && watch.stage.Info().Name != name {
		return fmt.Errorf("%s ended while it was being timed", name)
	}
	return json.NewEncoder(os.Stdout).Encode(watch.timing)
}

func build(b *testing.B, args ...string) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "program")
	output, err := exec.CommandContext(b.Context(), "go", slices.Insert(args, 1, "-o", program)...).CombinedOutput()
	require.NoError(b, err, "%s", output)
	return program
}

func playTimed(b *testing.B, program, scene string) (log string, result timing) {
	b.Helper()
	command := exec.CommandContext(b.Context(), program)
	command.Env = append(os.Environ(), timedVariable+"="+scene)
	output, err := command.CombinedOutput()
	require.NoError(b, err, "%.2000s", output)
	log, last, _ := strings.Cut(string(output), `{"Frames"`)
	require.NoError(b, json.NewDecoder(strings.NewReader(`{"Frames"`+last)).Decode(&result))
	return log, result
}

func percentile[T time.Duration | int](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func BenchmarkFrames(b *testing.B) {
	harness.NeedDisplay(b)
	logging := build(b, "test", "-c", "-tags", "ebitenginedebug", ".")
	for _, scene := range append([]string{"empty"}, slices.Sorted(maps.Keys(busyScenes))...) {
		b.Run(scene, func(b *testing.B) {
			var result timing
			for b.Loop() {
				_, result = playTimed(b, os.Args[0], scene)
			}
			log, _ := playTimed(b, logging, scene)
			var calls []int
			for frame := range strings.SplitSeq(log, "----") {
				calls = append(calls, strings.Count(frame, "draw-triangles"))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(percentile(result.Frames, 50)), "median-ms")
			b.ReportMetric(milliseconds(percentile(result.Frames, 99)), "p99-ms")
			b.ReportMetric(milliseconds(slices.Max(result.Frames)), "worst-ms")
			b.ReportMetric(result.FPS, "fps")
			b.ReportMetric(float64(percentile(calls, 50)), "median-draw-calls")
			b.ReportMetric(float64(slices.Max(calls)), "most-draw-calls")
		})
	}
}

// firstFrame times a program from its launch to its second tick, which comes
// once the first frame has been drawn.
func firstFrame(b *testing.B, program string) time.Duration {
	b.Helper()
	folder := b.TempDir()
	file := filepath.Join(folder, "report")
	command, began := exec.CommandContext(b.Context(), program, "--data", folder, "--report", file), time.Now()
	require.NoError(b, command.Start())
	defer func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}()
	for report := (stage.Report{}); report.Tick < 2; time.Sleep(time.Millisecond) {
		require.Less(b, time.Since(began), time.Minute)
		data, _ := os.ReadFile(file)
		_ = json.Unmarshal(data, &report) // It may be half written.
	}
	return time.Since(began)
}

func BenchmarkFirstFrame(b *testing.B) {
	harness.NeedDisplay(b)
	trifuse, empty := build(b, "build", "trifuse"), build(b, "build", "./testdata/empty")
	var ours, theirs []time.Duration
	for b.Loop() {
		for range 11 {
			ours, theirs = append(ours, firstFrame(b, trifuse)), append(theirs, firstFrame(b, empty))
		}
	}
	title, bare := milliseconds(percentile(ours, 50)), milliseconds(percentile(theirs, 50))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(title, "title-ms")
	b.ReportMetric(bare, "empty-ms")
	b.ReportMetric(title/bare, "title/empty")
}

// BenchmarkHourOfPlay has the monkey play for an hour of ticks, really drawing
// a frame every few seconds, and weighs the live heap on the way.
func BenchmarkHourOfPlay(b *testing.B) {
	harness.NeedDisplay(b)
	const minute = 60 * 60
	frame := offscreen()
	for b.Loop() {
		m := newMonkey(b, game.OpenProfile(b.TempDir()))
		began := m.stage.FX.Now()
		for _, minutes := range []int{15, 30, 45, 60} {
			for int(m.stage.FX.Now()-began) < minutes*minute {
				m.play(100)
				m.host.resize(1280, 720, 1)
				m.host.draw(frame)
				harness.EndFrame()
			}
			m.stage.Home()
			require.NoError(b, m.stage.Profile.Flush())
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, fmt.Sprintf("MB-at-%d-min", minutes))
		}
	}
}
