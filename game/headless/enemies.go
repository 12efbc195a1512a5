//go:build !js

package headless

import (
	"encoding/json"
	"strings"

	"github.com/spf13/pflag"

	"trifuse/enemies"
)

func enemiesCommand() command {
	return command{
		name:    "enemies",
		summary: "List the card enemies",
		define: func(flags *pflag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return func(c *console, _ []string) error {
				if *asJSON {
					return printRoster(c)
				}
				listEnemies(c)
				return nil
			}
		},
	}
}

func listEnemies(c *console) {
	for i, row := range enemies.Roster() {
		if i > 0 {
			c.printf("\n")
		}
		c.printf("%s (tier %d)\n", row.Name, row.Tier)
		for _, line := range traitLines(row) {
			c.printf("  %s\n", line)
		}
		c.printf("  Goal: %s\n", enemies.Plain(row.Goal()))
	}
}

func traitLines(row enemies.Row) []string {
	var lines []string
	for _, trait := range row.Traits() {
		lines = append(lines, enemies.Plain(trait.Text))
	}
	return lines
}

// listedEnemy is a roster row, and the texts that are generated from it.
type listedEnemy struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	Tier        int             `json:"tier"`
	Icon        string          `json:"icon"`
	Hue         string          `json:"hue"`
	Effects     json.RawMessage `json:"effects"`
	Defeat      json.RawMessage `json:"defeat"`
	Description string          `json:"description"`
	Goal        string          `json:"goal"`
}

func printRoster(c *console) error {
	var roster struct {
		Enemies []listedEnemy `json:"enemies"`
	}
	for _, row := range enemies.Roster() {
		listed := listedEnemy{Description: strings.Join(traitLines(row), ". ") + ".", Goal: enemies.Plain(row.Goal()) + "."}
		data, err := json.Marshal(row)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(data, &listed); err != nil {
			return err
		}
		roster.Enemies = append(roster.Enemies, listed)
	}
	return c.printJSON(roster)
}
