//go:build !js

package headless

import (
	"fmt"

	"github.com/spf13/pflag"

	"trifuse/game"
	"trifuse/game/quest"
)

func checkCommand() command {
	return command{
		name:    "check",
		args:    "[DIR]",
		summary: "Find the mistakes in an adventure",
		details: "DIR is a folder or a zip; without it, the campaign is checked.\n" +
			"Errors give status 1. Warnings do not.",
		define: func(flags *pflag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return func(c *console, args []string) error {
				return check(c, adventureIn(args), *asJSON)
			}
		},
	}
}

func check(c *console, adventure string, asJSON bool) error {
	report := game.CheckAdventure(adventure)
	for _, problem := range report.Errors {
		c.warnf("error: %s\n", problem)
	}
	if asJSON {
		if err := c.printJSON(newCheckJSON(report)); err != nil {
			return err
		}
	} else {
		for _, problem := range report.Warnings {
			c.printf("warning: %s\n", problem)
		}
		c.printf("%s, %s, %s.\n",
			countOf(report.Rooms, "room"), countOf(len(report.Errors), "error"), countOf(len(report.Warnings), "warning"))
	}
	if len(report.Errors) > 0 {
		return errReported
	}
	return nil
}

type checkJSON struct {
	Errors   []quest.Problem `json:"errors"`
	Warnings []quest.Problem `json:"warnings"`
	Rooms    int             `json:"rooms"`
}

// newCheckJSON makes sure that an empty list prints as [] and not as null.
func newCheckJSON(report quest.Report) checkJSON {
	return checkJSON{
		Errors:   append([]quest.Problem{}, report.Errors...),
		Warnings: append([]quest.Problem{}, report.Warnings...),
		Rooms:    report.Rooms,
	}
}

func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
