package store

import (
	"fmt"
	"hash/fnv"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

const (
	extension = ".json"

	// maxPart leaves room for suffixes within the usual 255 bytes of a file name.
	maxPart = 200
)

// Escape turns any text into one part of a document's name that is safe on
// every platform. Ordinary names stay as they are.
func Escape(text string) string {
	if text == "" {
		return "%"
	}
	var b strings.Builder
	for i, r := range text {
		if b.Len() > maxPart-32 {
			sum := fnv.New64a()
			sum.Write([]byte(text))
			fmt.Fprintf(&b, "-%016x", sum.Sum64())
			break
		}
		atEdge := i == 0 || i == len(text)-1
		if plain(r) && (i > 0 || !isDevice(text)) && (!atEdge || r != ' ' && r != '.') {
			b.WriteRune(r)
			continue
		}
		for _, c := range []byte(string(r)) {
			fmt.Fprintf(&b, "%%%02X", c)
		}
	}
	return b.String()
}

// Unescape undoes [Escape], except that very long text stays shortened.
func Unescape(part string) string {
	if part == "%" {
		return ""
	}
	if text, err := url.PathUnescape(part); err == nil {
		return text
	}
	return part
}

// ValidName reports whether name can name a document. No valid name leads
// out of the store.
func ValidName(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		odd := strings.ContainsFunc(part, func(r rune) bool { return !plain(r) && r != '%' })
		if odd || part == "" || len(part) > maxPart || strings.Trim(part, ". ") != part || isDevice(part) {
			return false
		}
	}
	return true
}

func plain(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune(" -_.,'()+!#&=@", r)
}

// isDevice reports whether Windows takes a file of this name for a device.
func isDevice(part string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(part), ".")
	stem = strings.TrimRight(stem, " ")
	if len(stem) == 4 && unicode.IsDigit(rune(stem[3])) {
		return stem[:3] == "com" || stem[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, stem)
}

// within reports whether name lies in folder or below it.
func within(folder, name string) bool {
	return folder == "" || strings.HasPrefix(name, folder+"/")
}
