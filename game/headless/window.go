//go:build !js

package headless

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"trifuse/game/internal/text"
)

const (
	smallestShot = 64
	largestShot  = 8192
	latestTick   = 60 * 60 * 60 // An hour of play.
)

// Window carries out the commands that draw.
type Window struct {
	// Scenes lists the names that --scene accepts.
	Scenes []string
	// Open runs the game until the player leaves it.
	Open func(Options) error
	// Shot draws one frame into a file.
	Shot func(Options, Frame) error
}

// Options says what the window starts with. The zero value is the title screen.
type Options struct {
	Scene     string  // One of [Window.Scenes].
	Seed      *uint64 // Nil leaves the seed to the game.
	Adventure string  // An adventure's folder.
	Data      string  // The folder for saves and settings.
	Replay    string  // A recording to watch.
	Mute      bool
	Report    string // A file for a test harness's report on each tick.
}

// Frame says which picture to draw, and where to put it.
type Frame struct {
	Tick, Width, Height int
	Out                 string
}

// playCommand is what runs when no sub-command is named.
func playCommand() command {
	return command{
		summary: "Trifuse: cards against the clock, a bomb arena, and adventures with dice",
		details: "With no command, the game opens in a window.",
		define: func(flags *pflag.FlagSet) action {
			start := defineStart(flags)
			flags.BoolVar(&start.options.Mute, "mute", false, "play without sound")
			flags.StringVar(&start.options.Report, "report", "", "write each tick's state to `FILE`, for test harnesses")
			version := flags.Bool("version", false, "print the version")
			return func(c *console, _ []string) error {
				if *version {
					return printVersion(c, false)
				}
				options, err := start.resolve(c.window)
				if err != nil {
					return err
				}
				return c.window.Open(options)
			}
		},
	}
}

func shotCommand() command {
	return command{
		name:    "shot",
		summary: "Draw one frame into a PNG file, the same each time",
		details: "It needs a display; on a server, run it under xvfb-run.",
		define: func(flags *pflag.FlagSet) action {
			start := defineStart(flags)
			flags.StringVar(&start.options.Replay, "replay", "", "draw a frame of the recording in `FILE`")
			tick := intFlag(flags, "tick", 60, 0, latestTick, "draw tick `N`, counted from 0 at 60 to the second")
			size := sizeValue{1280, 720}
			flags.Var(&size, "size", "the picture's size in pixels")
			out := flags.String("out", "", "write the picture to `FILE.png`")
			return func(c *console, _ []string) error {
				options, err := start.resolve(c.window)
				switch {
				case err != nil:
					return err
				case *out == "":
					return usagef("shot needs --out FILE.png")
				case options.Scene != "" && options.Replay != "":
					return usagef("give --scene or --replay, not both")
				}
				return c.window.Shot(options, Frame{Tick: *tick, Width: size.width, Height: size.height, Out: *out})
			}
		},
	}
}

// startFlags are the flags that the window and shot share.
type startFlags struct {
	flags   *pflag.FlagSet
	seed    *uint64
	options Options
}

func defineStart(flags *pflag.FlagSet) *startFlags {
	s := &startFlags{flags: flags}
	flags.StringVar(&s.options.Scene, "scene", "", "skip the menus and start `NAME`: cards, arena, combat, quest or campaign")
	s.seed = seedFlag(flags, "seed the game with `N`, to get the same one again")
	flags.StringVar(&s.options.Adventure, "adventure", "", "play the adventure in `DIR`")
	flags.StringVar(&s.options.Data, "data", "", "keep saves and settings in `DIR`")
	return s
}

func (s *startFlags) resolve(window Window) (Options, error) {
	options := s.options
	options.Scene = strings.ToLower(options.Scene)
	if s.flags.Changed("scene") && !slices.Contains(window.Scenes, options.Scene) {
		return Options{}, usagef("unknown scene %.64q (choose from %s)%s",
			s.options.Scene, strings.Join(window.Scenes, ", "), text.Suggest(options.Scene, window.Scenes))
	}
	if s.flags.Changed("seed") {
		options.Seed = s.seed
	}
	return options, nil
}

type sizeValue struct{ width, height int }

func (*sizeValue) Type() string     { return "WxH" }
func (v *sizeValue) String() string { return fmt.Sprintf("%dx%d", v.width, v.height) }

func (v *sizeValue) Set(s string) error {
	w, h, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(s), "x")
	width, widthErr := strconv.Atoi(w)
	height, heightErr := strconv.Atoi(h)
	if widthErr != nil || heightErr != nil {
		return errors.New("must be a width and a height, such as 1280x720")
	}
	if min(width, height) < smallestShot || max(width, height) > largestShot {
		return fmt.Errorf("each side must be from %d to %d pixels", smallestShot, largestShot)
	}
	*v = sizeValue{width, height}
	return nil
}
