package game

import (
	"encoding/json"
	"fmt"
	"slices"

	"trifuse/game/arena"
	"trifuse/game/cards"
	"trifuse/game/internal/replay"
)

// replayEvents collects the events of one step, from whichever copy of the
// round is playing.
type replayEvents struct {
	wanted bool
	cards  []cards.Event
	arena  []arena.Event
}

func (e *replayEvents) reset(wanted bool) {
	e.wanted, e.cards, e.arena = wanted, e.cards[:0], e.arena[:0]
}

// cardActions is how many actions a recorded card command has room for.
const cardActions = 8

// cardCode packs a card command for a recording.
func cardCode(c cards.Command) uint32 { return uint32(c.Action) + cardActions*uint32(c.Pos) }

func cardCommand(code uint32) cards.Command {
	return cards.Command{Action: cards.Action(code % cardActions), Pos: int(code / cardActions)}
}

// cardPlayback is a card round as a [replay.Round].
type cardPlayback struct {
	round  *cards.Round
	events *replayEvents
}

func restoreCardPlayback(r *replay.Recording, events *replayEvents) (replay.Round, error) {
	round := new(cards.Round)
	if err := json.Unmarshal(r.Start, round); err != nil {
		return nil, err
	}
	if r.Players() != 1 {
		return nil, fmt.Errorf("a card round has commands for %d players", r.Players())
	}
	return &cardPlayback{round: round, events: events}, nil
}

func (p *cardPlayback) Command(_ int, code uint32) error {
	defer p.collect()
	return p.round.Do(cardCommand(code))
}

func (p *cardPlayback) Tick() {
	p.round.Tick(1)
	p.collect()
}

func (p *cardPlayback) collect() {
	if events := p.round.TakeEvents(); p.events.wanted {
		p.events.cards = append(p.events.cards, events...)
	}
}

func (p *cardPlayback) Hash() uint64 { return p.round.Hash() }

func (p *cardPlayback) Clone() replay.Round {
	return &cardPlayback{round: p.round.Clone(), events: p.events}
}

// arenaPlayback is an arena round as a [replay.Round]. A command is the
// buttons that a player holds until their next one.
type arenaPlayback struct {
	round  *arena.Round
	held   []arena.Command
	events *replayEvents
}

func restoreArenaPlayback(r *replay.Recording, events *replayEvents) (replay.Round, error) {
	round := new(arena.Round)
	if err := json.Unmarshal(r.Start, round); err != nil {
		return nil, err
	}
	if players := round.View().Players(); r.Players() != players {
		return nil, fmt.Errorf("a round for %d players has commands for %d", players, r.Players())
	}
	return &arenaPlayback{round: round, held: make([]arena.Command, r.Players()), events: events}, nil
}

func (p *arenaPlayback) Command(player int, code uint32) error {
	if uint32(arena.Command(code)) != code {
		return fmt.Errorf("player %d holds buttons that do not exist", player+1)
	}
	p.held[player] = arena.Command(code)
	return nil
}

func (p *arenaPlayback) Tick() {
	if events := p.round.Step(p.held); p.events.wanted {
		p.events.arena = append(p.events.arena, events...)
	}
}

func (p *arenaPlayback) Hash() uint64 { return p.round.Hash() }

func (p *arenaPlayback) Clone() replay.Round {
	var snapshot arena.Snapshot
	p.round.Save(&snapshot)
	round := new(arena.Round)
	round.Restore(&snapshot)
	return &arenaPlayback{round: round, held: slices.Clone(p.held), events: p.events}
}
