//go:build !js

package headless

import (
	"encoding/json"
	"fmt"
	"io"

	"trifuse/game/internal/text"
)

// console is a command's way to the user.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	window         Window

	writeErr error // The first failure of printf, which fails the command.
}

// printf writes to standard output, without control characters.
func (c *console) printf(format string, args ...any) {
	_, err := io.WriteString(c.stdout, text.Printable(fmt.Sprintf(format, args...)))
	if c.writeErr == nil {
		c.writeErr = err
	}
}

// warnf writes to standard error, without control characters.
func (c *console) warnf(format string, args ...any) {
	// There is nowhere left to report a failure of this write.
	_, _ = io.WriteString(c.stderr, text.Printable(fmt.Sprintf(format, args...)))
}

// printJSON writes the one value that --json promises.
func (c *console) printJSON(value any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
