package text_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/game/internal/text"
)

func TestDecodeReadsTextAsPeopleSaveIt(t *testing.T) {
	tests := map[string]string{
		"UTF-8":             "é€\nx",
		"UTF-8 with a mark": "\xef\xbb\xbfé€\nx",
		"CRLF":              "é€\r\nx",
		"CR":                "é€\rx",
		"Windows-1252":      "\xe9\x80\r\nx",
		"UTF-16LE":          "\xff\xfe\xe9\x00\xac\x20\r\x00\n\x00x\x00",
		"UTF-16BE":          "\xfe\xff\x00\xe9\x20\xac\x00\n\x00x",
	}
	for name, saved := range tests {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, "é€\nx", text.Decode([]byte(saved)))
		})
	}
}

func TestDecodeAlwaysGivesUTF8(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mark := rapid.SampledFrom([]string{"", "\xff\xfe", "\xfe\xff", "\xef\xbb\xbf"}).Draw(t, "mark")
		decoded := text.Decode(append([]byte(mark), rapid.SliceOf(rapid.Byte()).Draw(t, "data")...))
		assert.True(t, utf8.ValidString(decoded))
		assert.NotContains(t, decoded, "\r")
	})
}

func TestReadFileNamesTheFileAndTheCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "script.txt")
	_, err := text.ReadFile(path, 4)
	require.ErrorIs(t, err, fs.ErrNotExist)
	require.ErrorContains(t, err, path)

	require.NoError(t, os.WriteFile(path, []byte("look"), 0o600))
	got, err := text.ReadFile(path, 4)
	require.NoError(t, err)
	assert.Equal(t, "look", got)

	_, err = text.ReadFile(path, 3)
	require.ErrorIs(t, err, text.ErrTooLarge)
	assert.EqualError(t, err, "cannot read "+path+": larger than the limit of 3 bytes")
}

func TestLinesKeepTheirNumbers(t *testing.T) {
	got := maps.Collect(text.Lines("# Start\n\n  look \t\n\uFEFF # more\nsay #1"))
	assert.Equal(t, map[int]string{3: "look", 5: "say #1"}, got)
}

func TestPrintableDropsControlCharacters(t *testing.T) {
	assert.Equal(t, "[2Ja\tb\né", text.Printable("\x1b[2Ja\tb\r\n\u009b\u202e\x00é"))
}

func TestSuggest(t *testing.T) {
	names := []string{"Junk Rat", "Night Owl", "take", "go"}
	tests := map[string]string{
		"junk_rat":                 `; did you mean "Junk Rat"?`,
		"OWL":                      `; did you mean "Night Owl"?`,
		"tkae":                     `; did you mean "take"?`,
		"xy":                       "",
		"":                         "",
		strings.Repeat("z", 1<<16): "",
	}
	for name, want := range tests {
		assert.Equal(t, want, text.Suggest(name, names), "%.20s", name)
	}
}

func TestUnknownAlwaysOffersTheNearest(t *testing.T) {
	names := []string{"Junk Rat", "Night Owl"}
	require.EqualError(t, text.Unknown("enemy", "Junk Cat", names), `unknown enemy "Junk Cat"; did you mean "Junk Rat"?`)
	require.EqualError(t, text.Unknown("enemy", "Knight", names), `unknown enemy "Knight"; the nearest is "Night Owl"`)
	require.EqualError(t, text.Unknown("enemy", "Knight", nil), `unknown enemy "Knight"`)
}
