package game

import (
	"errors"
	"fmt"
	"strings"

	"trifuse/enemies"
	"trifuse/game/arena"
	"trifuse/game/cards"
	"trifuse/game/internal/campaign"
	"trifuse/game/quest"
)

// A Briefing is what the player is told before a duel or an arena: its Kind,
// Title, Icon and Hue, its Goal and Notes, the Stake, the Attempt, and the
// Gear that applies, each with its Item, Name and Text. The texts mark key
// numbers with asterisks, which [enemies.Plain] takes out.
type Briefing = campaign.Briefing

// questRound is the waiting encounter once it has begun. At most one field is set.
type questRound struct {
	duel *Duel
	bout *Bout
}

// Encounter describes the duel or arena that the story waits for, if any.
func (q *Quest) Encounter() (Briefing, bool) {
	encounter, ok := q.game.Waiting()
	if !ok {
		return Briefing{}, false
	}
	return campaign.Brief(encounter), true
}

// InRound reports whether the waiting encounter has begun, as it has in a game
// that was saved in the middle of it.
func (q *Quest) InRound() bool { return q.round != questRound{} }

// Duel returns the waiting duel, dealing it if it has not begun. It autosaves
// the adventure as it is played. Call [Quest.Settle] when it is over.
func (q *Quest) Duel() (*Duel, error) {
	encounter, ok := q.game.Waiting()
	if !ok || encounter.Duel == nil {
		return nil, errors.New("no duel is waiting")
	}
	if !q.InRound() {
		duel, err := NewDuel(q.keeper(), campaign.DuelSetup(encounter))
		if err != nil {
			return nil, err
		}
		q.setRound(questRound{duel: duel})
	}
	return q.round.duel, nil
}

// Bout is [Quest.Duel] for the waiting arena.
func (q *Quest) Bout() (*Bout, error) {
	encounter, ok := q.game.Waiting()
	if !ok || encounter.Arena == nil {
		return nil, errors.New("no arena is waiting")
	}
	if !q.InRound() {
		config, bots := campaign.ArenaSetup(encounter)
		pilots := []Pilot{Human}
		for _, level := range bots {
			pilots = append(pilots, Pilot(level))
		}
		bout, err := newBout(q.keeper(), campaign.Brief(encounter).Title, config, pilots)
		if err != nil {
			return nil, err
		}
		q.setRound(questRound{bout: bout})
	}
	return q.round.bout, nil
}

// keeper returns the profile that gets the replays, or nil if nothing may be written.
func (q *Quest) keeper() *Profile {
	if !q.options.Autosave {
		return nil
	}
	return q.profile
}

func (q *Quest) setRound(round questRound) {
	q.round = round
	if round.duel != nil {
		round.duel.autosave = q.Autosave
	}
	if round.bout != nil {
		round.bout.onAutosave = q.Autosave
	}
}

// Settle hands the waiting encounter's result to the story. An encounter that
// is not over, or has not begun, is given up.
func (q *Quest) Settle() ([]quest.Output, error) { return q.finish(q.round.conclude()) }

// conclude gives up what is left of the round, and returns its result.
func (r questRound) conclude() quest.Result {
	switch {
	case r.duel != nil:
		_ = r.duel.Do(cards.Command{Action: cards.Concede}) // A round that is over refuses it.
		result := r.duel.Round().Result()
		return quest.Result{Won: result.Won, Slain: result.Slain(), Gold: result.Coins}
	case r.bout != nil:
		r.bout.GiveUp()
		return quest.Result{Won: r.bout.Outcome().State == arena.Won, Gold: r.bout.View().Player(0).Collected}
	}
	return quest.Result{}
}

// finish ends the waiting encounter. Its outputs come after those given.
func (q *Quest) finish(result quest.Result, before ...quest.Output) ([]quest.Output, error) {
	after, err := q.game.Finish(result)
	if err != nil {
		return nil, err
	}
	q.round = questRound{}
	outputs := q.withEncounter(append(before, after...))
	q.advance(outputs)
	return outputs, nil
}

func (q *Quest) metaWin(string) ([]quest.Output, error) { return q.finish(quest.Result{Won: true}) }

func (q *Quest) metaLose(string) ([]quest.Output, error) { return q.finish(quest.Result{}) }

func (q *Quest) metaAuto(string) ([]quest.Output, error) {
	encounter, ok := q.game.Waiting()
	if !ok {
		return nil, errors.New("no duel or arena is waiting")
	}
	var report string
	if encounter.Duel != nil {
		duel, err := q.Duel()
		if err != nil {
			return nil, err
		}
		duel.playOut(encounter.Seed)
		result := duel.Round().Result()
		report = fmt.Sprintf("A bot plays the duel. Score: %d of %d. Matches: %d. Wrong picks: %d.",
			result.Score, result.Target, result.Matches, result.Invalid)
	} else {
		bout, err := q.Bout()
		if err != nil {
			return nil, err
		}
		bout.autoplay()
		report = fmt.Sprintf("A bot plays the arena for %.1f s.", float64(bout.Outcome().Ticks)/cards.TicksPerSecond)
	}
	return q.finish(q.round.conclude(), notice(report))
}

// withEncounter adds, for the terminal, what the window shows on a card.
func (q *Quest) withEncounter(outputs []quest.Output) []quest.Output {
	if !q.options.Terminal {
		return outputs
	}
	b, ok := q.Encounter()
	if !ok {
		return outputs
	}
	heading := "Arena: "
	if b.Kind == quest.DuelKind {
		heading = "Duel: "
	}
	lines := []string{"Goal: " + enemies.Plain(b.Goal)}
	for _, note := range b.Notes {
		lines = append(lines, "  "+enemies.Plain(note))
	}
	lines = append(lines, fmt.Sprintf("Stake: %d hp.", b.Stake))
	for _, help := range b.Gear {
		lines = append(lines, fmt.Sprintf("Gear: %s. %s", help.Name, enemies.Plain(help.Text)))
	}
	return append(outputs,
		quest.Output{Kind: quest.Title, Text: heading + b.Title},
		quest.Output{Kind: quest.Listing, Text: strings.Join(lines, "\n")},
		notice("Type /win, /lose, or /auto to let a bot play it."))
}
