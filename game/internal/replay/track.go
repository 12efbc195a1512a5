package replay

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// letters are the digits in which a command is written.
const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

const base = uint32(len(letters))

// A track is one player's commands in their stored form. Each is the number
// of ticks since the one before, in decimal, and then the command in letters:
// "0b12a" gives command 1 before tick 0 and command 0 before tick 12.
type track struct {
	text []byte // Only ever appended to, so that snapshots can share it.
	entry
}

// entry is a command, and what it adds up to with those before it.
type entry struct {
	tick    int
	command uint32
	digest  uint64
}

func (e entry) followedBy(tick int, command uint32) entry {
	return entry{tick: tick, command: command, digest: mix(mix(e.digest, uint64(tick)), uint64(command))}
}

func (t *track) add(tick int, command uint32) {
	t.text = strconv.AppendInt(t.text, int64(tick-t.tick), 10)
	t.text = appendLetters(t.text, command)
	t.entry = t.followedBy(tick, command)
}

func appendLetters(text []byte, n uint32) []byte {
	if n >= base {
		text = appendLetters(text, n/base)
	}
	return append(text, letters[n%base])
}

// parseTrack reads a stored track to its end, from where it can be continued.
func parseTrack(text string) (track, error) {
	t := track{text: []byte(text)}
	for rest := t.text; len(rest) > 0; {
		next, size := t.read(rest)
		if size == 0 {
			return track{}, fmt.Errorf("cannot be read after tick %d", t.tick)
		}
		t.entry, rest = next, rest[size:]
	}
	return t, nil
}

// read returns the entry that follows e at the start of text, and its size in
// bytes, which is 0 if there is none.
func (e entry) read(text []byte) (next entry, size int) {
	var gap, command int64
	for ; size < len(text) && '0' <= text[size] && text[size] <= '9' && gap <= math.MaxInt32; size++ {
		gap = gap*10 + int64(text[size]-'0')
	}
	digits := size
	for ; size < len(text) && command <= math.MaxUint32; size++ {
		letter := strings.IndexByte(letters, text[size])
		if letter < 0 {
			break
		}
		command = command*int64(base) + int64(letter)
	}
	if digits == 0 || size == digits || int64(e.tick)+gap > math.MaxInt32 || command > math.MaxUint32 {
		return entry{}, 0
	}
	return e.followedBy(e.tick+int(gap), uint32(command)), size
}
