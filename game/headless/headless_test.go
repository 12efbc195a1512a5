//go:build !js

package headless

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// outcome is what a command line did.
type outcome struct {
	status         int
	stdout, stderr string
	opened         *Options // What the window was asked for, if anything.
	frame          Frame
}

// trifuse runs a command line with nothing on standard input.
func trifuse(args ...string) outcome {
	return trifuseWithInput("", args...)
}

func trifuseWithInput(stdin string, args ...string) outcome {
	var (
		got            outcome
		stdout, stderr strings.Builder
	)
	got.status = Run(args, Host{
		Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr,
		Window: Window{
			Scenes: []string{"cards", "arena", "quest"},
			Open:   func(o Options) error { got.opened = &o; return nil },
			Shot:   func(o Options, f Frame) error { got.opened, got.frame = &o, f; return nil },
		},
	})
	got.stdout, got.stderr = stdout.String(), stderr.String()
	return got
}

func TestEveryCommandHasHelp(t *testing.T) {
	overview := trifuse("--help").stdout
	for _, cmd := range commands() {
		assert.Contains(t, overview, cmd.summary)
		name := strings.Fields(cmd.name)
		for _, args := range [][]string{append(name, "--help"), append([]string{"-h"}, name...), append([]string{"help"}, name...)} {
			got := trifuse(args...)
			assert.Equal(t, statusDone, got.status, args)
			assert.Contains(t, got.stdout, "Usage: trifuse "+cmd.name, args)
		}
	}
}

func TestWrongUsageNamesTheCause(t *testing.T) {
	tests := map[string]string{
		"verison":                               `unknown command "verison"; did you mean "version"?`,
		"--sead 3":                              "unknown flag --sead; did you mean --seed?",
		"-seed 3":                               "unknown flag -seed; did you mean --seed?",
		"--jsno version":                        "unknown flag --jsno; did you mean --json?",
		"--seed":                                "needs an argument: --seed",
		"--seed many":                           `--seed "many": must be a whole number`,
		"--scene crads":                         `did you mean "cards"?`,
		"version now":                           `unexpected argument "now"`,
		"shot":                                  "shot needs --out",
		"shot --out a --size big":               "such as 1280x720",
		"shot --out a --size 0x720":             "from 64 to 8192",
		"shot --out a --tick -1":                "from 0 to",
		"shot --out a --scene=x":                `unknown scene "x"`,
		"shot --replay r --scene cards --out a": "not both",
	}
	for line, want := range tests {
		t.Run(line, func(t *testing.T) {
			got := trifuse(strings.Fields(line)...)
			assert.Equal(t, statusUsage, got.status)
			assert.Contains(t, got.stderr, want)
			assert.Empty(t, got.stdout)
			assert.Nil(t, got.opened)
		})
	}
}

func TestWindowGetsItsFlags(t *testing.T) {
	assert.Equal(t, &Options{}, trifuse().opened)
	assert.Equal(t,
		&Options{Scene: "quest", Seed: new(uint64(10)), Adventure: "version", Data: "d", Mute: true},
		trifuse("--scene", "Quest", "--seed=010", "--adventure", "version", "--data", "d", "--mute").opened)
}

func TestFlagsMayStandBeforeTheCommand(t *testing.T) {
	got := trifuse("--scene", "cards", "--size", "390x844", "shot", "--tick", "30", "--out", "a.png")
	assert.Equal(t, &Options{Scene: "cards"}, got.opened)
	assert.Equal(t, Frame{Tick: 30, Width: 390, Height: 844, Out: "a.png"}, got.frame)
}

func TestFailureOfTheWindowIsOneCleanLine(t *testing.T) {
	var stderr strings.Builder
	window := Window{Open: func(Options) error { return errors.New("no \x1bdisplay") }}
	assert.Equal(t, statusFailed, Run(nil, Host{Stderr: &stderr, Window: window}))
	assert.Equal(t, "trifuse: no display\n", stderr.String())
}

func TestVersion(t *testing.T) {
	var build struct{ Version string }
	require.NoError(t, json.Unmarshal([]byte(trifuse("--json", "version").stdout), &build))
	require.NotEmpty(t, build.Version)
	assert.Contains(t, trifuse("version").stdout, "trifuse "+build.Version)
	assert.Equal(t, trifuse("version"), trifuse("--version"))
}
