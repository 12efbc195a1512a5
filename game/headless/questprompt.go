//go:build !js

package headless

import (
	"bufio"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"trifuse/game/internal/text"
)

const (
	promptText = "> "

	// longestLine is well past the limit for a command, so a line that is cut
	// to it is still refused.
	longestLine = 64 << 10
)

// A prompt returns the next line of input, or [io.EOF].
type prompt func() (string, error)

// newPrompt edits lines where the terminal allows it, and otherwise reads them.
func newPrompt(in io.Reader, out io.Writer, complete func(string) []string) prompt {
	keyboard, atKeyboard := terminalOf(in)
	display, hasDisplay := terminalOf(out)
	if atKeyboard && hasDisplay && takesEscapes(display) {
		return editingPrompt(keyboard, display, complete)
	}
	lines := bufio.NewReaderSize(in, longestLine)
	return func() (string, error) {
		if atKeyboard {
			if _, err := io.WriteString(out, promptText); err != nil {
				return "", err
			}
		}
		return readLine(lines)
	}
}

func readLine(lines *bufio.Reader) (string, error) {
	start, more, err := lines.ReadLine()
	if err != nil {
		return "", err
	}
	line := text.Decode(start)
	for more && err == nil {
		_, more, err = lines.ReadLine()
	}
	return line, nil
}

// editingPrompt has cursor keys, history, and completion on Tab.
func editingPrompt(keyboard, display *os.File, complete func(string) []string) prompt {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, display}, promptText)
	editor.AutoCompleteCallback = completer(complete)

	return func() (string, error) {
		// The terminal is raw only while a line is typed, so no exit can leave it so.
		cooked, err := term.MakeRaw(int(keyboard.Fd()))
		if err != nil {
			return "", err
		}
		if width, height, err := term.GetSize(int(display.Fd())); err == nil && width > 0 {
			_ = editor.SetSize(width, height) // A display that is gone fails the next call too.
		}
		line, err := editor.ReadLine()
		if errors.Is(err, io.EOF) {
			_, _ = io.WriteString(display, "\r\n") // Only so that the shell's prompt starts a line.
		}
		return line, errors.Join(err, term.Restore(int(keyboard.Fd()), cooked))
	}
}

// completer returns a key handler that steps through the completions of what
// was typed, one for each press of Tab.
func completer(complete func(string) []string) func(line string, pos int, key rune) (string, int, bool) {
	var choices []string
	var chosen int
	return func(line string, pos int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		if len(choices) > 1 && line == choices[chosen] {
			chosen = (chosen + 1) % len(choices)
		} else {
			choices, chosen = complete(line), 0
			for i, choice := range choices {
				choices[i] = strings.ReplaceAll(text.Printable(choice), "\n", " ")
			}
		}
		if len(choices) == 0 {
			return line, pos, true
		}
		return choices[chosen], len(choices[chosen]), true
	}
}

// terminalOf returns the terminal that a reader or a writer is, if it is one.
func terminalOf(stream any) (*os.File, bool) {
	file, ok := stream.(*os.File)
	return file, ok && term.IsTerminal(int(file.Fd()))
}

func isTerminal(in io.Reader) bool {
	_, ok := terminalOf(in)
	return ok
}

// takesEscapes reports whether a terminal understands escape sequences.
func takesEscapes(display *os.File) bool {
	return os.Getenv("TERM") != "dumb" && enableEscapes(display)
}
