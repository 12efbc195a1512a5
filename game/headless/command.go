//go:build !js

package headless

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"trifuse/game/internal/text"
)

// command is one sub-command.
type command struct {
	name    string // One word or two: "check", "sim cards".
	args    string // Its arguments, which are counted for it: "FILE", "[DIR]".
	summary string // One line, without a full stop.
	details string // Further help, if any.

	// define declares the flags and returns what to do once they are parsed.
	// It does nothing else, since help calls it too.
	define func(flags *pflag.FlagSet) action
}

// action carries out a command, given the arguments after its name.
type action func(c *console, args []string) error

func (cmd command) title() string {
	return strings.TrimSpace("trifuse " + cmd.name)
}

func (cmd command) flagSet() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(cmd.title(), pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	act := cmd.define(flags)
	flags.BoolP("help", "h", false, "show this help")
	return flags, act
}

// run parses the whole command line, the command's name included, and acts.
func (cmd command) run(c *console, args []string) error {
	flags, act := cmd.flagSet()
	if err := flags.Parse(args); err != nil {
		return flagError(flags, err)
	}
	args = flags.Args()[min(flags.NArg(), len(strings.Fields(cmd.name))):]

	wanted := strings.Fields(cmd.args)
	if len(args) > len(wanted) {
		return usagef("unexpected argument %.64q", args[len(wanted)])
	}
	if missing := wanted[len(args):]; len(missing) > 0 && !strings.HasPrefix(missing[0], "[") {
		return usagef("%s needs a %s", cmd.name, missing[0])
	}
	return act(c, args)
}

// flagError rewords a parser's error, and suggests the flag that was meant.
func flagError(flags *pflag.FlagSet, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return usagef("--%s %.64q: %w", invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usageError{err}
	}
	var known []string
	flags.VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })

	name, dashes := unknown.GetSpecifiedName(), "--"
	if short := unknown.GetSpecifiedShortnames(); short != "" {
		name, dashes = short, "-"
	}
	if nearest, likely := text.Nearest(name, known); likely {
		return usagef("unknown flag %s%.64s; did you mean --%s?", dashes, name, nearest)
	}
	return usagef("unknown flag %s%.64s", dashes, name)
}

func printHelp(c *console, cmd command) {
	c.printf("%s.\n\nUsage: %s [flags]\n", cmd.summary, strings.TrimSpace(cmd.title()+" "+cmd.args))
	if cmd.name == "" {
		c.printf("       trifuse COMMAND [flags]\n\n")
		printCommands(c, commands())
	}
	if cmd.details != "" {
		c.printf("\n%s\n", strings.TrimSpace(cmd.details))
	}
	flags, _ := cmd.flagSet()
	c.printf("\nFlags:\n")
	flags.VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		if f.NoOptDefVal != "" {
			value = ""
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		c.printf("  %-17s  %s\n", "--"+f.Name+" "+value, usage)
	})
}

func printCommands(c *console, cmds []command) {
	c.printf("Commands, each with its own --help:\n")
	for _, cmd := range cmds {
		c.printf("  %-14s %s\n", cmd.name+" "+cmd.args, cmd.summary)
	}
}
