//go:build !js && !ebitenginevmguest

package sound

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/ebitengine/oto/v3"

	"trifuse/scenes/internal/sound/synth"
)

// Ebitengine ends the game if it cannot open the sound device, and a process
// gets only one try. So a copy of the program tries first.
const (
	probeVariable = "TRIFUSE_SOUND_PROBE"
	probeSuccess  = "sound device found"
	probeTimeout  = 5 * time.Second
)

// ServeProbe must be called before anything else that opens a window. In the
// copy of the program that [Open] starts, it tries the sound device and exits.
// Otherwise it does nothing.
func ServeProbe() {
	if os.Getenv(probeVariable) == "" {
		return
	}
	if err := tryDevice(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Print(probeSuccess)
	os.Exit(0)
}

func tryDevice() error {
	driver, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.SampleRate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
	})
	if err != nil {
		return err
	}
	<-ready
	return driver.Err()
}

func hasDevice() bool {
	if os.Getenv(probeVariable) != "" {
		return false // A copy that missed ServeProbe must not start copies of its own.
	}
	program, err := os.Executable()
	if err != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	probe := exec.CommandContext(ctx, program)
	probe.Env = append(os.Environ(), probeVariable+"=1")
	answer, err := probe.Output()
	return err == nil && string(answer) == probeSuccess
}
