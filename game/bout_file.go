package game

import (
	"encoding/json"
	"errors"
	"fmt"

	"trifuse/game/arena"
	"trifuse/game/internal/arenabot"
	"trifuse/game/internal/replay"
)

// storedBout is a bout inside a save. It shares nothing with the live one.
type storedBout struct {
	Title      string            `json:"title"`
	Round      json.RawMessage   `json:"round"`
	Bots       []arenabot.Memory `json:"bots,omitempty"`
	Recording  *replay.Recording `json:"recording,omitempty"`
	Countdown  int               `json:"countdown,omitzero"`
	Unattended int               `json:"unattended,omitzero"`
	Stopped    bool              `json:"stopped,omitzero"`
}

func (b *Bout) stored() (*storedBout, error) {
	round, err := json.Marshal(b.round)
	if err != nil {
		return nil, fmt.Errorf("saving the round: %w", err)
	}
	s := &storedBout{Title: b.title, Round: round, Countdown: b.countdown, Unattended: b.unattended, Stopped: b.stopped}
	if b.recording != nil {
		s.Recording = b.recording.Snapshot(b.round.Hash())
	}
	for _, bot := range b.bots {
		if bot != nil {
			s.Bots = append(s.Bots, bot.Memory)
		}
	}
	return s, nil
}

// resume returns the bout as it was stored, or says what is impossible about it.
func (s *storedBout) resume(p *Profile) (*Bout, error) {
	round := new(arena.Round)
	if err := round.UnmarshalJSON(s.Round); err != nil {
		return nil, err
	}
	players := round.View().Players()
	b := &Bout{
		profile: p, title: s.Title, round: round, bots: make([]*arenabot.Bot, players),
		countdown: s.Countdown, unattended: s.Unattended, stopped: s.Stopped,
	}
	if s.Countdown < 0 || s.Countdown > boutCountdown || s.Unattended < 0 {
		return nil, fmt.Errorf("a bout cannot have a countdown of %d and %d unattended ticks", s.Countdown, s.Unattended)
	}
	for _, memory := range s.Bots {
		if memory.Player() >= players || b.bots[memory.Player()] != nil {
			return nil, fmt.Errorf("a bot has no seat as player %d", memory.Player()+1)
		}
		b.bots[memory.Player()] = arenabot.Resume(memory)
	}
	if b.Decided() {
		return b, nil
	}
	r := s.Recording
	if r == nil || r.Kind != replay.Arena || r.Players() != players || !r.EndsAt(round.Hash()) {
		return nil, errors.New("the arena round does not match its recording")
	}
	b.recording = r.Snapshot(round.Hash())
	return b, nil
}
