package game

import (
	"errors"
	"fmt"
	"math"

	"trifuse/game/arena"
	"trifuse/game/cards"
	"trifuse/game/internal/replay"
	"trifuse/game/internal/store"
	"trifuse/game/internal/text"
)

// A Replay plays a recorded card round or arena round. It starts at tick 0;
// to pause, speed up or slow down, call [Replay.Step] less or more often.
type Replay struct {
	info   ReplayInfo
	player *replay.Player
	events *replayEvents
}

// DecodeReplay opens the contents of a replay file. Its error says whether
// the file is cut short, holds impossible values or is from a newer version.
func DecodeReplay(data []byte) (*Replay, error) {
	r, err := decodeReplay("", data)
	if err != nil {
		return nil, fmt.Errorf("the file %w", err)
	}
	return r, nil
}

// ReadReplay is [DecodeReplay] for a file on disk, which it never changes.
func ReadReplay(path string) (*Replay, error) {
	data, err := text.ReadBytes(path, store.MaxSize)
	if err != nil {
		return nil, err
	}
	r, err := decodeReplay("", data)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return r, nil
}

// OpenReplay opens one of the [Profile.Replays].
func (p *Profile) OpenReplay(id string) (r *Replay, err error) {
	err = p.store.Load(replayDoc(id), func(data []byte) error {
		r, err = decodeReplay(id, data)
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil, errors.New("that replay is no longer kept")
	}
	return r, err
}

func decodeReplay(id string, data []byte) (*Replay, error) {
	recording, err := replay.Decode(data)
	if err != nil {
		return nil, err
	}
	restore := restoreCardPlayback
	if recording.Kind == replay.Arena {
		restore = restoreArenaPlayback
	}
	events := &replayEvents{}
	round, err := restore(recording, events)
	if err != nil {
		return nil, store.Impossible(err)
	}
	return &Replay{info: describeReplay(id, recording), player: replay.NewPlayer(recording, round), events: events}, nil
}

// Info describes the recording.
func (r *Replay) Info() ReplayInfo { return r.info }

// Tick returns how many of the recording's ticks have been played.
func (r *Replay) Tick() int { return r.player.Tick() }

// Done reports whether the replay has reached its end, or cannot go on.
func (r *Replay) Done() bool { return r.player.Done() }

// Err says at which tick the replay has stopped matching its recording,
// because the file was altered or a rule has since been corrected. It is nil
// before that point, and again after seeking back.
func (r *Replay) Err() error {
	if err := r.player.Err(); err != nil {
		return fmt.Errorf("the replay %w", err)
	}
	return nil
}

// Step plays one tick, unless the replay is done.
func (r *Replay) Step() {
	r.events.reset(true)
	r.player.Step()
}

// Seek goes to a tick, or as near to it as the replay plays. It leaves no events.
func (r *Replay) Seek(tick int) {
	r.events.reset(false)
	r.player.Seek(tick)
}

// Verify plays to the end, and returns [Replay.Err].
func (r *Replay) Verify() error {
	r.Seek(math.MaxInt)
	return r.Err()
}

// Hash returns the hash of the round as it stands.
func (r *Replay) Hash() uint64 { return r.player.Round().Hash() }

// Cards returns the round of a card replay, and nil for an arena replay. It
// is only for looking at, and valid until the next [Replay.Seek].
func (r *Replay) Cards() *cards.Round {
	if p, ok := r.player.Round().(*cardPlayback); ok {
		return p.round
	}
	return nil
}

// Arena returns the round of an arena replay, and nil for a card replay. It
// is only for looking at, and valid until the next [Replay.Seek].
func (r *Replay) Arena() *arena.Round {
	if p, ok := r.player.Round().(*arenaPlayback); ok {
		return p.round
	}
	return nil
}

// CardEvents returns what happened in the latest step. They are valid until the next.
func (r *Replay) CardEvents() []cards.Event { return r.events.cards }

// ArenaEvents returns what happened in the latest step. They are valid until the next.
func (r *Replay) ArenaEvents() []arena.Event { return r.events.arena }
