package replay

import (
	"fmt"
	"slices"
)

const (
	// Seeking goes on from a copy of the round kept at most every
	// keyframeInterval ticks. Very long rounds space them more widely.
	keyframeInterval = 600
	maxKeyframes     = 64
)

// A Round is a mode's rules, as a [Player] drives them.
type Round interface {
	// Command gives a player's command, or says why no player could.
	Command(player int, command uint32) error
	// Tick runs one tick.
	Tick()
	// Hash returns the hash that was given to the recording.
	Hash() uint64
	// Clone returns a copy that shares nothing that changes.
	Clone() Round
}

// A DivergenceError reports that playing back gives another round than was recorded.
type DivergenceError struct {
	Tick   int   // Where it was noticed.
	Agreed int   // The tick of the last hash that matched.
	Cause  error // Why a command was refused, or nil if a hash differs.
}

func (d *DivergenceError) Error() string {
	switch {
	case d.Cause != nil:
		return fmt.Sprintf("diverges at tick %d: %v", d.Tick, d.Cause)
	case d.Tick == d.Agreed:
		return fmt.Sprintf("diverges at tick %d: the hash differs", d.Tick)
	}
	return fmt.Sprintf("diverges at tick %d: the hash differs, and last matched at tick %d", d.Tick, d.Agreed)
}

// A Player plays a recording back, comparing hashes as it goes.
type Player struct {
	recording *Recording
	position
	keyframes []position // Ascending by tick, from 0.
	stride    int
}

// position is how far playback has come.
type position struct {
	round Round
	// played holds the commands given so far. Its tracks are prefixes of the
	// recording's, and its hashes are unused.
	played     Recording
	agreed     int
	ended      bool
	divergence *DivergenceError
}

func (p position) clone() position {
	p.round = p.round.Clone()
	p.played.tracks = slices.Clone(p.played.tracks)
	return p
}

// NewPlayer returns a player at tick 0 of r. The round must have been
// restored from r.Start, and belongs to the player from now on.
func NewPlayer(r *Recording, round Round) *Player {
	p := &Player{recording: r, stride: max(keyframeInterval, r.ticks/maxKeyframes)}
	p.round = round
	p.played.tracks = make([]track, len(r.tracks))
	p.compare(r.hashes[0])
	p.keyframes = []position{p.clone()}
	return p
}

// Round returns the round as it stands. Seeking may replace it.
func (p *Player) Round() Round { return p.round }

// Tick returns how many ticks have been played.
func (p *Player) Tick() int { return p.played.ticks }

// Done reports whether playback has reached the end, or has diverged.
func (p *Player) Done() bool { return p.ended || p.divergence != nil }

// Err returns the [DivergenceError] at which playback has stopped, if it has.
func (p *Player) Err() error {
	if p.divergence == nil {
		return nil
	}
	return p.divergence
}

// Step gives the commands that are due and runs a tick. The last step also
// gives the commands that came after the last tick.
func (p *Player) Step() {
	if p.Done() {
		return
	}
	if p.Tick() < p.recording.ticks && p.giveCommands() {
		p.round.Tick()
		p.played.ticks++
		if p.Tick()%hashInterval == 0 {
			p.compare(p.recording.hashes[p.Tick()/hashInterval])
		}
	}
	if p.Tick() == p.recording.ticks && !p.Done() && p.giveCommands() {
		p.compare(p.recording.final)
		p.ended = true
	}
	if p.Tick() == len(p.keyframes)*p.stride {
		p.keyframes = append(p.keyframes, p.clone())
	}
}

// Seek goes to a tick, or as near to it as the recording plays.
func (p *Player) Seek(tick int) {
	tick = max(tick, 0)
	nearest := p.keyframes[min(tick/p.stride, len(p.keyframes)-1)]
	if tick < p.Tick() || nearest.played.ticks > p.Tick() {
		p.position = nearest.clone()
	}
	for !p.Done() && (p.Tick() < tick || tick >= p.recording.ticks) {
		p.Step()
	}
}

// giveCommands gives every command of this tick, and reports whether the
// round took them all.
func (p *Player) giveCommands() bool {
	for player := range p.played.tracks {
		played, text := &p.played.tracks[player], p.recording.tracks[player].text
		for {
			next, size := played.read(text[len(played.text):])
			if size == 0 || next.tick > p.Tick() {
				break
			}
			if err := p.round.Command(player, next.command); err != nil {
				p.divergence = &DivergenceError{Tick: p.Tick(), Agreed: p.agreed, Cause: err}
				return false
			}
			played.entry, played.text = next, text[:len(played.text)+size]
		}
	}
	return true
}

func (p *Player) compare(want uint32) {
	if p.played.seal(p.round.Hash()) != want {
		p.divergence = &DivergenceError{Tick: p.Tick(), Agreed: p.agreed}
		return
	}
	p.agreed = p.Tick()
}
