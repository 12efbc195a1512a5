package game

import (
	"encoding/json"
	"fmt"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/game/internal/arenabot"
	"trifuse/game/internal/replay"
)

// The timing of a bout, in ticks.
const (
	boutCountdown = 180
	boutAftermath = 36  // From the decision to the result screen.
	boutAutosave  = 300 // Between autosaves.
	boutSkipRate  = 120 // How many are played for each one while skipping.
)

// A Pilot is who steers an arena player.
type Pilot string

// The pilots. Their values are stored.
const (
	Human     Pilot = "human"
	EasyBot         = Pilot(arenabot.Easy)
	NormalBot       = Pilot(arenabot.Normal)
	HardBot         = Pilot(arenabot.Hard)
)

// A Bout is one arena round in play, whoever opened it: the countdown, the
// round with its bots, and the moment after it. It records itself.
type Bout struct {
	profile *Profile // Keeps the replay. Nil in a demonstration.
	title   string
	round   *arena.Round
	bots    []*arenabot.Bot // By player; nil for a human.

	recording  *replay.Recording // Nil once the bout is decided.
	countdown  int
	unattended int // Ticks played with no human alive.
	aftermath  int
	stopped    bool // It was given up or called off before the rules decided it.
	skipping   bool
	commands   [entities.MaxPlayers]arena.Command

	// Whoever opened the bout may set these.
	onAutosave func() // Stores the bout.
	onDecided  func() // Runs once, as soon as the outcome is known.
}

// newBout starts a round with a pilot for each player. The title names its replay.
func newBout(p *Profile, title string, config arena.Config, pilots []Pilot) (*Bout, error) {
	config.Players = len(pilots)
	round, err := arena.NewRound(config)
	if err != nil {
		return nil, err
	}
	start, err := json.Marshal(round)
	if err != nil {
		return nil, fmt.Errorf("recording the round: %w", err)
	}
	b := &Bout{
		profile: p, title: title, round: round, bots: make([]*arenabot.Bot, len(pilots)),
		recording: replay.New(replay.Arena, len(pilots), start, round.Hash()), countdown: boutCountdown,
	}
	for player, pilot := range pilots {
		if pilot != Human {
			b.bots[player] = arenabot.New(arenabot.Level(pilot), player, config.Seed)
		}
	}
	return b, nil
}

// DemoBout returns a round between four bots that starts at once and is not kept.
func DemoBout(seed uint64) *Bout {
	config := arena.Config{Rules: arena.Modern, Seed: seed}
	b, err := newBout(nil, "Demonstration", config, []Pilot{HardBot, NormalBot, NormalBot, HardBot})
	if err != nil {
		panic(err) // The set-up is fixed, and valid.
	}
	b.countdown = 0
	return b
}

// Title names the bout, such as "Modern, round 2".
func (b *Bout) Title() string { return b.title }

// View shows the round.
func (b *Bout) View() arena.View { return b.round.View() }

// Pilot returns who steers a player.
func (b *Bout) Pilot(player int) Pilot {
	switch bot := b.bots[player]; {
	case bot == nil:
		return Human
	case bot.Level() == arenabot.Understudy:
		return HardBot
	default:
		return Pilot(bot.Level())
	}
}

// Humans returns the players whom people steer.
func (b *Bout) Humans() entities.PlayerSet {
	var humans entities.PlayerSet
	for player, bot := range b.bots {
		if bot == nil {
			humans |= entities.OnlyPlayer(player)
		}
	}
	return humans
}

// Countdown returns how many ticks are left before the round starts.
func (b *Bout) Countdown() int { return b.countdown }

// Outcome returns how the round stands. One that was stopped is lost if it had
// a hero or no rivals, and otherwise a draw.
func (b *Bout) Outcome() arena.Outcome {
	view := b.View()
	switch {
	case !b.stopped:
		return view.Outcome()
	case view.Goal() != arena.Battle || view.Solo():
		return arena.Outcome{State: arena.Lost, Ticks: view.Tick()}
	default:
		return arena.Outcome{State: arena.Draw, Ticks: view.Tick()}
	}
}

// Decided reports whether the outcome is known.
func (b *Bout) Decided() bool { return b.Outcome().State != arena.Playing }

// Finished reports whether it is time to show the result.
func (b *Bout) Finished() bool { return b.stopped || b.aftermath >= boutAftermath }

// Tick runs one tick. held[i] is what player i holds; the entries of bots are
// ignored. The events are valid until the next Tick. Ticks after the decision
// let the fires burn out.
func (b *Bout) Tick(held []arena.Command) []arena.Event {
	switch {
	case b.stopped:
		return nil
	case b.countdown > 0:
		b.countdown--
		return nil
	case b.Decided():
		b.aftermath = min(b.aftermath+1, boutAftermath)
		return b.round.Step(nil)
	case b.skipping:
		return b.skip()
	}
	events := b.step(held)
	if !b.Decided() && b.View().Tick()%boutAutosave == 0 {
		b.Autosave()
	}
	return events
}

// skip plays many ticks, and returns the events of the deciding one.
func (b *Bout) skip() []arena.Event {
	for range boutSkipRate {
		if events := b.step(nil); b.Decided() {
			return events
		}
	}
	return nil
}

func (b *Bout) step(held []arena.Command) []arena.Event {
	view := b.View()
	for player, bot := range b.bots {
		var command arena.Command
		if bot != nil {
			command = bot.Command(view)
		} else if player < len(held) && view.Alive().Has(player) {
			command = held[player] & arena.AllButtons
		}
		b.commands[player] = command
		b.recording.Hold(player, uint32(command))
	}
	events := b.round.Step(b.commands[:len(b.bots)])
	b.recording.Tick(b.round.Hash)

	if b.CanSkip() {
		// With no clock, bots could keep each other busy for ever.
		_, timed := view.TicksLeft()
		b.unattended++
		b.stopped = !timed && b.unattended >= arenabot.MaxTicks
	}
	if b.Decided() {
		b.conclude()
	}
	return events
}

// conclude keeps the replay, and tells whoever opened the bout.
func (b *Bout) conclude() {
	b.recording.Title, b.recording.Result = b.title, b.result()
	if b.profile != nil && b.recording.Ticks() > 0 {
		b.profile.keepReplay(b.recording.Snapshot(b.round.Hash()))
	}
	b.recording = nil
	if b.onDecided != nil {
		b.onDecided()
	}
	b.Autosave()
}

func (b *Bout) result() string {
	switch outcome, view := b.Outcome(), b.View(); {
	case outcome.State == arena.Draw:
		return "Draw"
	case outcome.State == arena.Lost:
		return "Lost"
	case view.Goal() != arena.Battle || view.Solo():
		return "Won"
	case outcome.Winners.Len() > 1:
		return PlayerName(outcome.Winners.First()) + "'s team won"
	default:
		return PlayerName(outcome.Winners.First()) + " won"
	}
}

// PlayerName returns the colour by which an arena player is known.
func PlayerName(player int) string {
	return [entities.MaxPlayers]string{"Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "White"}[player]
}

// CanSkip reports whether only bots are left in an undecided round.
func (b *Bout) CanSkip() bool { return !b.Decided() && b.View().Alive()&b.Humans() == 0 }

// Skip hurries to the result, if only bots are left. They play on, many ticks
// to each [Bout.Tick].
func (b *Bout) Skip() { b.skipping = b.CanSkip() }

// GiveUp ends the bout at once, unless it is decided.
func (b *Bout) GiveUp() {
	if !b.Decided() {
		b.stopped = true
		b.conclude()
	}
}

// Autosave stores the game that the bout belongs to. The bout does so itself
// every few seconds; call it as well on pausing and on leaving.
func (b *Bout) Autosave() {
	if b.onAutosave != nil {
		b.onAutosave()
	}
}

// autoplay hands player 0 to a bot with a person's reactions, and plays to the decision.
func (b *Bout) autoplay() {
	b.bots[0], b.countdown = arenabot.New(arenabot.Understudy, 0, b.round.Hash()), 0
	for !b.Decided() {
		b.step(nil)
	}
}
