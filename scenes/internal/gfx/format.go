package gfx

import (
	"fmt"
	"io"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// formatsKept bounds the memory that Format uses.
const formatsKept = 2048

type formatKey struct {
	format  string
	numbers [4]int
}

// Format is fmt.Sprintf for up to four whole numbers, with %n for one whose
// thousands are grouped. It remembers its results, so drawing the same figure
// each frame allocates nothing.
func (t *Typesetter) Format(format string, numbers ...int) string {
	key := formatKey{format: format}
	copy(key.numbers[:], numbers)
	text, ok := t.formats[key]
	if !ok {
		operands := make([]any, len(numbers))
		for i, n := range numbers {
			operands[i] = number(n)
		}
		if len(t.formats) >= formatsKept {
			clear(t.formats)
		}
		text = fmt.Sprintf(format, operands...)
		t.formats[key] = text
	}
	return text
}

// Clock formats seconds as a clock shows them: 1:05.
func (t *Typesetter) Clock(seconds int) string { return t.Format("%d:%02d", seconds/60, seconds%60) }

// Capital gives text a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

type number int

// Format implements [fmt.Formatter].
func (n number) Format(state fmt.State, verb rune) {
	if verb != 'n' {
		_, _ = fmt.Fprintf(state, fmt.FormatString(state, verb), int(n))
		return
	}
	digits := strconv.Itoa(int(n))
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	_, _ = io.WriteString(state, digits)
}
