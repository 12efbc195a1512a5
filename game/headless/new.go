//go:build !js

package headless

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/pflag"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"trifuse/assets"
	"trifuse/game/internal/bundle"
)

const starterTitle = "The Dark Lighthouse"

func newCommand() command {
	return command{
		name:    "new",
		args:    "DIR",
		summary: "Write a small working adventure to start from",
		details: "DIR is created if need be. Nothing in it is ever overwritten.",
		define: func(*pflag.FlagSet) action {
			return func(c *console, args []string) error {
				if err := writeStarter(args[0]); err != nil {
					return err
				}
				c.printf("Wrote an adventure to %[1]s.\n\n"+
					"  trifuse --adventure %[1]s    play it; saving a file reloads it\n"+
					"  trifuse quest %[1]s          play it in the terminal\n"+
					"  trifuse check %[1]s          find mistakes\n", args[0])
				return nil
			}
		},
	}
}

func writeStarter(dir string) error {
	starter := assets.Adventure("starter")
	files, err := fs.ReadDir(starter, ".")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot create the folder: %w", err)
	}
	if bundle.HasLua(os.DirFS(dir)) {
		return fmt.Errorf("%s already holds an adventure; choose another folder", dir)
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s already exists; choose another folder", path)
		}
	}
	// Saves are filed by title, so each new adventure needs its own.
	title := []byte(titleFor(dir))
	for _, file := range files {
		data, err := fs.ReadFile(starter, file.Name())
		if err != nil {
			return err
		}
		data = bytes.ReplaceAll(data, []byte(starterTitle), title)
		if err := os.WriteFile(filepath.Join(dir, file.Name()), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// titleFor makes "Salt Road" of a folder named salt_road.
func titleFor(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	words := strings.FieldsFunc(filepath.Base(dir), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	if len(words) == 0 {
		return starterTitle
	}
	return cases.Title(language.Und, cases.NoLower).String(strings.Join(words, " "))
}
