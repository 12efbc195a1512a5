//go:build !js

// Package harness plays the unchanged game from a test: it injects keys,
// clicks, touches and pads, advances ticks, and reads texts, sounds and pixels.
//
// The game runs as a guest of the test, through Ebitengine's exp/vmhost. The
// test's TestMain must call [Main], and needs a display; Xvfb will do.
package harness

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/stretchr/testify/require"

	"trifuse/scenes/internal/stage"
)

// patience bounds any one wait for the guest, so that a hang fails its own test.
const patience = 3 * time.Minute

var (
	hasDisplay bool
	workshop   string // Holds the guest program and the sockets, whose paths must be short.
)

// Main runs a package's tests inside a hidden window, and returns their status.
// Without a display it runs them bare, and those that need one skip.
func Main(m *testing.M) int {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return m.Run()
	}
	var err error
	host := &testHost{tests: m}
	if workshop, err = os.MkdirTemp("", "trifuse"); err == nil {
		defer os.RemoveAll(workshop)
		hasDisplay = true
		ebiten.SetWindowVisible(false)
		err = ebiten.RunGame(host)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "harness:", err)
		return 1
	}
	return host.status
}

// testHost waits in Update, where images may be used, while the tests run.
type testHost struct {
	tests  *testing.M
	done   chan int
	status int
	drawn  bool
}

// frameEnds carries EndFrame's request, and then its answer.
var frameEnds = make(chan struct{})

// EndFrame lets the hidden window finish a frame, which is when Ebitengine
// frees what drawing has used.
func EndFrame() {
	frameEnds <- struct{}{}
	<-frameEnds
}

func (h *testHost) Update() error {
	switch {
	case h.done == nil:
		h.done = make(chan int)
		go func() { h.done <- h.tests.Run() }()
	case !h.drawn:
		return nil
	default:
		frameEnds <- struct{}{}
	}
	h.drawn = false
	select {
	case <-frameEnds:
		return nil
	case h.status = <-h.done:
		return ebiten.Termination
	}
}

func (h *testHost) Draw(*ebiten.Image) { h.drawn = true }

func (h *testHost) Layout(width, height int) (int, int) { return width, height }

// NeedDisplay skips a test that has no display, or fails it under TRIFUSE_TEST_ALL.
func NeedDisplay(tb testing.TB) {
	tb.Helper()
	if hasDisplay {
		return
	}
	const reason = `no display: run "make test", or go test under xvfb-run`
	if os.Getenv("TRIFUSE_TEST_ALL") != "" {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}

var buildGuest = sync.OnceValues(func() (string, error) {
	program := filepath.Join(workshop, "guest")
	build := exec.CommandContext(context.Background(), "go", "build", "-tags", "ebitenginevmguest", "-ldflags=-s -w", "-o", program, "trifuse")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the game: %w\n%s", err, output)
	}
	return program, nil
})

// Game is a running game. Its methods fail the test if the game has ended.
type Game struct {
	// Report describes the latest tick.
	stage.Report

	// Data is the game's data folder.
	Data string
	// Rumbles counts the times that a gamepad was shaken.
	Rumbles int

	t          testing.TB
	guest      *vmhost.GuestSession
	process    *exec.Cmd
	output     bytes.Buffer
	screen     *ebiten.Image
	reportFile string
	pads       []vmhost.GamepadState
	streams    []*vmhost.GuestAudioStream
	touches    int
}

// Start runs the game at 1280×720 with some command-line arguments. Unless they
// say otherwise, the seed is 1 and the data folder is new.
func Start(tb testing.TB, args ...string) *Game {
	tb.Helper()
	NeedDisplay(tb)
	program, err := buildGuest()
	require.NoError(tb, err)
	folder, err := os.MkdirTemp(workshop, "") //nolint:usetesting // A test's own folder can be too long a path for a socket.
	require.NoError(tb, err)

	g := &Game{t: tb, Data: filepath.Join(folder, "data"), reportFile: filepath.Join(folder, "report.json")}
	args = append(slices.Clip(args), "--report", g.reportFile)
	if i := slices.Index(args, "--data"); i >= 0 {
		g.Data = args[i+1]
	} else {
		args = append(args, "--data", g.Data)
	}
	if !slices.Contains(args, "--seed") && args[0] != "replay" {
		args = append(args, "--seed", "1")
	}
	g.process = exec.CommandContext(context.Background(), program, args...)
	g.process.Stdout, g.process.Stderr = &g.output, &g.output
	g.connect(filepath.Join(folder, "socket"))
	g.Resize(1280, 720)
	return g
}

func (g *Game) connect(socket string) {
	g.t.Helper()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket, Net: "unix"})
	require.NoError(g.t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	require.NoError(g.t, err)
	g.process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint)
	require.NoError(g.t, g.process.Start())
	g.t.Cleanup(g.Close)

	require.NoError(g.t, listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	require.NoError(g.t, err)
	g.guest, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{
		IdleTimeout:        patience,
		OnGamepadVibration: func(vmhost.GamepadVibration) { g.Rumbles++ },
		OnAudioStream:      func(stream *vmhost.GuestAudioStream) { g.streams = append(g.streams, stream) },
	})
	require.NoError(g.t, err)
}

// Close closes the game's window, and waits while it saves. It fails the test
// if the game survived a panic on the way.
func (g *Game) Close() {
	if g.process.ProcessState != nil {
		return
	}
	if g.guest != nil {
		_ = g.guest.Close() // An error has already failed a tick.
	}
	stop := time.AfterFunc(patience/6, func() { _ = g.process.Process.Kill() })
	defer stop.Stop()
	_ = g.process.Wait() // The guest may take the end of its session for an error.
	reports, _ := filepath.Glob(filepath.Join(g.Data, "crashes", "*"))
	for _, report := range reports {
		text, _ := os.ReadFile(report)
		g.t.Errorf("the game panicked:\n%s", text)
	}
	if g.t.Failed() && g.output.Len() > 0 {
		g.t.Logf("the game printed:\n%s", &g.output)
	}
}

// Restart closes the game and starts it again, at its title, with the same data.
func (g *Game) Restart() *Game {
	g.t.Helper()
	g.Close()
	return Start(g.t, "--data", g.Data)
}

// Resize changes the size of the window.
func (g *Game) Resize(width, height int) {
	g.t.Helper()
	g.screen = ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
	require.NoError(g.t, g.guest.SetOutsideScreen(g.screen))
	g.Wait(2)
}

// Wait runs some ticks.
func (g *Game) Wait(ticks int) {
	g.t.Helper()
	g.guest.AdvanceTicks(ticks)
	require.True(g.t, g.guest.WaitTicks(), "the game ended: %v", g.guest.Err())
	data, err := os.ReadFile(g.reportFile)
	require.NoError(g.t, err)
	g.Report = stage.Report{}
	require.NoError(g.t, json.Unmarshal(data, &g.Report))
}

// Until runs ticks, a few at a time, until a condition holds. It fails after a limit.
func (g *Game) Until(what string, limit int, holds func() bool) {
	g.t.Helper()
	for waited := 0; !holds(); waited += 6 {
		if waited >= limit {
			g.t.Fatalf("no %s within %d ticks; scene %q shows %q", what, limit, g.Scene, g.Texts)
		}
		g.Wait(6)
	}
}

// Settle waits for any transition or countdown to end.
func (g *Game) Settle() {
	g.t.Helper()
	g.Until("end of the transition", 600, func() bool { return g.Settled })
}

// Await waits for a scene to be on top and settled. It fails after a limit in ticks.
func (g *Game) Await(scene string, limit int) {
	g.t.Helper()
	g.Until("scene "+scene, limit, func() bool { return g.Scene == scene })
	g.Settle()
}
