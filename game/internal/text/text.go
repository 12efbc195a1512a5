// Package text reads text files as people save them, suggests the name that
// somebody meant, and makes text from outside safe to show.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MB is the unit in which limits are stated.
	MB = 1 << 20
	// FileLimit is the size of the largest save, replay or script.
	FileLimit = 64 * MB
)

// ErrTooLarge is wrapped by the error for input past its limit.
var ErrTooLarge = errors.New("larger than the limit")

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns the text of a file, with "\n" between its lines. It reads
// UTF-8, UTF-16 with a byte-order mark, and anything else as Windows-1252.
func Decode(data []byte) string {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		// These decoders replace what they cannot read, so they never fail.
		data, _, _ = transform.Bytes(xunicode.BOMOverride(charmap.Windows1252.NewDecoder()), data)
	}
	return newlines.Replace(string(data))
}

// ReadAll reads r to its end, and fails as soon as it passes limit bytes.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%w of %s", ErrTooLarge, size(limit))
	}
	return data, nil
}

// ReadBytes reads a file of at most limit bytes. Its errors name the file.
func ReadBytes(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, readError(path, err)
	}
	defer file.Close()

	data, err := ReadAll(file, limit)
	if err != nil {
		return nil, readError(path, err)
	}
	return data, nil
}

// ReadFile is [ReadBytes] followed by [Decode].
func ReadFile(path string, limit int) (string, error) {
	data, err := ReadBytes(path, limit)
	return Decode(data), err
}

func readError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // Its own text would repeat the path.
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func size(n int) string {
	if n >= MB && n%MB == 0 {
		return fmt.Sprintf("%d MB", n/MB)
	}
	return fmt.Sprintf("%d bytes", n)
}

// Lines yields each line of a script with its number, counted from 1. Lines
// are trimmed; blank ones, and comments starting with #, are left out.
func Lines(script string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(script) {
			number++
			line = strings.TrimFunc(line, isBlank)
			if line != "" && line[0] != '#' && !yield(number, line) {
				return
			}
		}
	}
}

// isBlank includes the byte-order mark, which joining two files leaves inside.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\uFEFF'
}

// Printable drops the characters with which text could command a terminal or
// reorder what stands around it. Newlines and tabs stay.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return -1
		}
		return r
	}, s)
}
