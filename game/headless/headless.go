//go:build !js

// Package headless is Trifuse's command line. It runs the sub-commands that
// need no window, and hands the others to a [Window].
package headless

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"trifuse/game/internal/text"
)

// Exit statuses.
const (
	statusDone   = 0
	statusFailed = 1
	statusUsage  = 2
)

// Host is what the commands need of the program around them.
type Host struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Window         Window
}

// Run carries out a command line, given without the program's name. It
// returns the exit status: 0 when done, 1 for bad input or a failed check, and
// 2 for wrong usage.
func Run(args []string, host Host) int {
	c := &console{stdin: host.Stdin, stdout: host.Stdout, stderr: host.Stderr, window: host.Window}
	cmd, err := dispatch(c, args)
	if err == nil {
		err = c.writeErr
	}
	if err == nil {
		return statusDone
	}
	if !errors.Is(err, errReported) {
		c.warnf("trifuse: %v\n", err)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		c.warnf("Run '%s --help' for usage.\n", cmd.title())
		return statusUsage
	}
	return statusFailed
}

// dispatch finds the command that args name, and runs it.
func dispatch(c *console, args []string) (command, error) {
	words, wantsHelp := scan(args)
	if len(words) > 0 && words[0] == "help" {
		words, wantsHelp = words[1:], true
	}
	cmd, found := find(words)
	switch {
	case found && wantsHelp:
		printHelp(c, cmd)
		return cmd, nil
	case found:
		return cmd, cmd.run(c, args)
	}

	group := commandsUnder(words[0])
	switch {
	case len(group) > 0 && wantsHelp:
		printCommands(c, group)
		return cmd, nil
	case len(group) > 0 && len(words) == 1:
		return cmd, usagef("say which: %s", strings.Join(names(group), " or "))
	case len(group) > 0:
		return cmd, usageError{text.Unknown("command", words[0]+" "+words[1], names(group))}
	}
	return cmd, usagef("unknown command %.64q%s", words[0], text.Suggest(words[0], names(commands())))
}

// scan returns the arguments that are neither flags nor their values. Flags
// may stand before the command's name, so it goes by those of every command.
func scan(args []string) (words []string, wantsHelp bool) {
	takesValue := map[string]bool{}
	for _, cmd := range append(commands(), playCommand()) {
		flags, _ := cmd.flagSet()
		flags.VisitAll(func(f *pflag.Flag) { takesValue["--"+f.Name] = f.NoOptDefVal == "" })
	}
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return append(words, args[i+1:]...), wantsHelp
		case arg == "--help", arg == "--help=true", arg == "-help", arg == "-h":
			wantsHelp = true
		case takesValue[arg]:
			i++
		case arg == "-", !strings.HasPrefix(arg, "-"):
			words = append(words, arg)
		case len(words) == 0 && !isKnown(arg, takesValue):
			// What follows may be its value. The flag is the fault to report.
			return wordsFromCommand(args[i+1:]), wantsHelp
		}
	}
	return words, wantsHelp
}

func isKnown(arg string, flags map[string]bool) bool {
	name, _, _ := strings.Cut(arg, "=")
	_, known := flags[name]
	return known
}

// wordsFromCommand returns args from the first command's name on.
func wordsFromCommand(args []string) []string {
	for i := range args {
		if _, found := find(args[i:]); found {
			return args[i:]
		}
	}
	return nil
}

// find returns the command with whose name words begin.
func find(words []string) (command, bool) {
	for _, cmd := range commands() {
		if name := strings.Fields(cmd.name); len(words) >= len(name) && slices.Equal(words[:len(name)], name) {
			return cmd, true
		}
	}
	return playCommand(), len(words) == 0
}

// commandsUnder returns the commands that share a first word, such as "sim".
func commandsUnder(word string) []command {
	return slices.DeleteFunc(commands(), func(cmd command) bool { return !strings.HasPrefix(cmd.name, word+" ") })
}

func names(cmds []command) []string {
	all := make([]string, len(cmds))
	for i, cmd := range cmds {
		all[i] = cmd.name
	}
	return all
}

// errReported fails a command that has already printed why.
var errReported = errors.New("failure already reported")

// usageError is a fault in the command line itself, not in what it names.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}
