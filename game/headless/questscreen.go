//go:build !js

package headless

import (
	"bufio"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"trifuse/game"
	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

const (
	screenBuffer = 64 << 10
	widestText   = 100 // Longer lines are hard to read, however wide the terminal.
)

// A style is the parameter of the escape sequence that selects it.
type style string

const (
	unstyled style = ""
	bold     style = "1"
	faint    style = "2"
	red      style = "31"
	green    style = "32"
	yellow   style = "33"
	cyan     style = "36"
	heading  style = "1;33"
)

func styleOf(kind quest.Kind) style {
	switch kind {
	case quest.Title:
		return heading
	case quest.Listing, quest.Notice:
		return cyan
	case quest.Speech:
		return green
	case quest.Refusal:
		return yellow
	case quest.Prompt, quest.Echo:
		return bold
	case quest.Trace:
		return faint
	default:
		return unstyled
	}
}

// screen prints a story. Only on a terminal does it wrap and colour the text,
// so that a file or a pipe gets each paragraph whole.
type screen struct {
	out     *bufio.Writer // A failed write shows when it is flushed.
	display *os.File      // The terminal, or nil.
	columns int           // 0 leaves lines as they are.
	colour  bool
}

func newScreen(out io.Writer) *screen {
	s := &screen{out: bufio.NewWriterSize(out, screenBuffer)}
	if display, ok := terminalOf(out); ok {
		s.display = display
		s.colour = os.Getenv("NO_COLOR") == "" && takesEscapes(display)
		s.measure()
	}
	return s
}

// measure follows the terminal's width, which may change between commands.
func (s *screen) measure() {
	if s.display == nil {
		return
	}
	s.columns = 80
	if columns, _, err := term.GetSize(int(s.display.Fd())); err == nil && columns > 0 {
		s.columns = min(columns, widestText)
	}
}

func (s *screen) banner(info quest.Info) {
	s.paragraph(bold, info.Title)
	if info.Author != "" {
		s.paragraph(faint, "by "+info.Author)
	}
	s.newline()
}

// echo shows a command that was not typed on this screen.
func (s *screen) echo(line string) {
	s.newline()
	s.paragraph(bold, promptText+line)
}

// show prints a reply, with the boxes that the game's state calls for.
func (s *screen) show(session *game.Quest, outputs []quest.Output) {
	inStory := false
	told := false // Some text stands above, so a heading needs a gap.
	for _, output := range outputs {
		inStory = inStory || output.Kind != quest.Notice
		if output.Kind == quest.Title && told {
			s.newline()
		}
		if output.Text != "" {
			told = output.Kind != quest.Echo
		}
		if output.Kind == quest.Prompt {
			if fight, ok := session.Game().Fight(); ok {
				s.fightBox(fight)
			}
		}
		s.write(output)
	}
	if inStory {
		s.endingBox(session)
	}
}

func (s *screen) write(output quest.Output) {
	switch {
	case output.Text == "":
	case output.Kind == quest.Echo:
		s.echo(output.Text)
	default:
		s.paragraph(styleOf(output.Kind), output.Text)
	}
}

func (s *screen) paragraph(st style, words string) {
	for _, line := range wrap(text.Printable(words), s.columns) {
		s.line(s.paint(st, line))
	}
}

func (s *screen) line(line string) {
	_, _ = s.out.WriteString(line)
	s.newline()
}

func (s *screen) newline() { _ = s.out.WriteByte('\n') }

func (s *screen) paint(st style, words string) string {
	if !s.colour || st == unstyled {
		return words
	}
	return "\x1b[" + string(st) + "m" + words + "\x1b[0m"
}

// wrap breaks text into lines of at most so many columns, at spaces where it
// can. The author's own line breaks stay. With no columns it breaks nothing.
func wrap(words string, columns int) []string {
	if columns == 0 {
		return []string{words}
	}
	var lines []string
	for rest := range strings.SplitSeq(strings.ReplaceAll(words, "\t", "    "), "\n") {
		for {
			end := fit(rest, columns)
			if end == len(rest) {
				lines = append(lines, rest)
				break
			}
			indent := len(rest) - len(strings.TrimLeft(rest, " "))
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > indent {
				end = space
			}
			lines = append(lines, strings.TrimRight(rest[:end], " "))
			if rest = strings.TrimLeft(rest[end:], " "); rest == "" {
				break
			}
		}
	}
	return lines
}

// fit returns how many bytes of s fit in so many columns: at least one
// character's, so that wrapping always advances.
func fit(s string, columns int) int {
	for i, r := range s {
		if columns -= runeColumns(r); columns < 0 && i > 0 {
			return i
		}
	}
	return len(s)
}

func columnsOf(s string) int {
	columns := 0
	for _, r := range s {
		columns += runeColumns(r)
	}
	return columns
}

func runeColumns(r rune) int {
	if r <= unicode.MaxASCII {
		return 1
	}
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}
