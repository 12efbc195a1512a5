package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"trifuse/game/internal/store"
)

// Format is the format of the replay files that this version writes.
const Format = 1

const maxPlayers = 8

// ErrNotReplay reports a sound file of another sort, such as a save.
var ErrNotReplay = errors.New("is not a replay")

type file struct {
	Format   int             `json:"format"`
	Kind     Kind            `json:"kind"`
	Title    string          `json:"title,omitempty"`
	Result   string          `json:"result,omitempty"`
	Ticks    int             `json:"ticks"`
	Commands []string        `json:"commands"`
	Hashes   []string        `json:"hashes"`
	Final    string          `json:"final_hash"`
	Start    json.RawMessage `json:"start"`
}

// Decode reads a replay file. Its error is one of the store's, or
// [ErrNotReplay], and reads as the rest of a sentence about the file.
func Decode(data []byte) (*Recording, error) {
	var f file
	if err := store.Decode(data, Format, &f); err != nil {
		return nil, err
	}
	if f.Start == nil && f.Commands == nil {
		return nil, ErrNotReplay
	}
	r, err := f.recording()
	return r, store.Impossible(err)
}

// UnmarshalJSON reads a recording that is part of a save.
func (r *Recording) UnmarshalJSON(data []byte) error {
	decoded, err := Decode(data)
	if err != nil {
		return fmt.Errorf("has a recording that %w", err)
	}
	*r = *decoded
	return nil
}

// MarshalJSON writes the replay file of a [Recording.Snapshot].
func (r *Recording) MarshalJSON() ([]byte, error) {
	f := file{
		Format: Format, Kind: r.Kind, Title: r.Title, Result: r.Result,
		Ticks: r.ticks, Final: formatHash(r.final), Start: r.Start,
	}
	for _, t := range r.tracks {
		f.Commands = append(f.Commands, string(t.text))
	}
	for _, hash := range r.hashes {
		f.Hashes = append(f.Hashes, formatHash(hash))
	}
	return json.Marshal(f)
}

func (f *file) recording() (*Recording, error) {
	switch {
	case f.Kind != Cards && f.Kind != Arena:
		return nil, fmt.Errorf("the kind is %q", f.Kind)
	case f.Start == nil:
		return nil, errors.New("the starting snapshot is missing")
	case len(f.Commands) < 1 || len(f.Commands) > maxPlayers:
		return nil, fmt.Errorf("there are commands for %d players", len(f.Commands))
	case f.Ticks < 0 || len(f.Hashes) != f.Ticks/hashInterval+1:
		return nil, fmt.Errorf("there are %d hashes for %d ticks", len(f.Hashes), f.Ticks)
	}
	r := &Recording{Kind: f.Kind, Title: f.Title, Result: f.Result, Start: f.Start, ticks: f.Ticks}
	for i, text := range f.Commands {
		t, err := parseTrack(text)
		if err != nil {
			return nil, fmt.Errorf("the commands of player %d %w", i+1, err)
		}
		if t.tick > f.Ticks {
			return nil, fmt.Errorf("player %d has a command at tick %d, past the end at tick %d", i+1, t.tick, f.Ticks)
		}
		r.tracks = append(r.tracks, t)
	}
	for i, text := range append(f.Hashes, f.Final) {
		hash, err := strconv.ParseUint(text, 16, 32)
		if err != nil {
			return nil, fmt.Errorf("the hash at tick %d is %.20q", min(i*hashInterval, f.Ticks), text)
		}
		r.hashes = append(r.hashes, uint32(hash))
	}
	r.hashes, r.final = r.hashes[:len(f.Hashes)], r.hashes[len(f.Hashes)]
	return r, nil
}

func formatHash(hash uint32) string { return fmt.Sprintf("%08x", hash) }
