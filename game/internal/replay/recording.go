// Package replay records rounds and plays them back.
//
// A [Recording] is a starting snapshot, the commands that every player gave,
// and a hash for each second of play. The package knows no rules: a snapshot
// is JSON and a command is a number, both defined by the mode.
//
// Each hash covers the round and all commands so far, so even an altered
// command that changes nothing in the round is noticed.
package replay

import (
	"encoding/json"
	"slices"
)

// hashInterval is the number of ticks between hashes. It is part of the format.
const hashInterval = 60

// A Kind says which rules play a recording.
type Kind string

// The kinds. Their values are stored.
const (
	Cards Kind = "cards"
	Arena Kind = "arena"
)

// A Recording is one round, finished or not. It marshals as a replay file,
// alone or as a field of a save.
//
// While the round is played, tell it of each command with [Recording.Add] or
// [Recording.Hold], and of each tick with [Recording.Tick]. Store only what
// [Recording.Snapshot] returns; an unmarshalled recording can be continued.
type Recording struct {
	Kind Kind
	// Title and Result describe the round in a list: "Junk Rat", "Won".
	Title, Result string
	// Start holds everything that shapes the round. It must not be changed.
	Start json.RawMessage

	ticks  int
	tracks []track
	hashes []uint32 // At tick 0, hashInterval, and so on, before that tick's commands.
	final  uint32   // After the last command. Set by Snapshot.
}

// New begins a recording of a round that has the given snapshot and hash.
func New(kind Kind, players int, start json.RawMessage, hash uint64) *Recording {
	r := &Recording{Kind: kind, Start: start, tracks: make([]track, players)}
	r.hashes = append(r.hashes, r.seal(hash))
	return r
}

// Ticks returns the length of the recording.
func (r *Recording) Ticks() int { return r.ticks }

// Players returns the number of players.
func (r *Recording) Players() int { return len(r.tracks) }

// Add records a command that a player, counted from 0, gives before the next tick.
func (r *Recording) Add(player int, command uint32) { r.tracks[player].add(r.ticks, command) }

// Hold records a command that stands until the player's next, such as the
// buttons held. It costs nothing while the command, at first 0, stays the same.
func (r *Recording) Hold(player int, command uint32) {
	if r.tracks[player].command != command {
		r.Add(player, command)
	}
}

// Tick records that the round has run one tick. It calls hash once a second.
func (r *Recording) Tick(hash func() uint64) {
	r.ticks++
	if r.ticks%hashInterval == 0 {
		r.hashes = append(r.hashes, r.seal(hash()))
	}
}

// Snapshot returns the recording so far of a round that now has the given
// hash. It copies next to nothing, and may be marshalled on another goroutine
// while r goes on.
func (r *Recording) Snapshot(hash uint64) *Recording {
	s := *r
	s.final = r.seal(hash)
	s.hashes = slices.Clip(r.hashes)
	s.tracks = slices.Clone(r.tracks)
	for i := range s.tracks {
		s.tracks[i].text = slices.Clip(s.tracks[i].text)
	}
	return &s
}

// EndsAt reports whether a stored recording ends in a round with this hash,
// as the one in a save must if it is to be continued.
func (r *Recording) EndsAt(hash uint64) bool { return r.final == r.seal(hash) }

func (r *Recording) seal(hash uint64) uint32 {
	sum := mix(hash, uint64(r.ticks))
	for i := range r.tracks {
		sum = mix(sum, r.tracks[i].digest)
	}
	return uint32(sum)
}

// mix folds a value into a sum with the SplitMix64 finaliser.
func mix(sum, value uint64) uint64 {
	z := sum*0x9e3779b97f4a7c15 + value + 1
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
