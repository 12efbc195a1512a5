package cards

import (
	"fmt"
	"slices"

	"trifuse/entities/card"
)

// Ending is what brought a round to its end. It is empty while the round is on.
type Ending string

// The endings. The first two are wins if the target is met.
const (
	OutOfTime   Ending = "time"
	Finished    Ending = "finished"
	OutOfHealth Ending = "health"
	Caught      Ending = "inactivity" // By an enemy whose penalty for waiting is death.
	Conceded    Ending = "conceded"
)

var endings = []Ending{OutOfTime, Finished, OutOfHealth, Caught, Conceded}

// Result is how a round went, or is going.
type Result struct {
	Enemy  string // Its ID, if it is on the roster.
	Name   string // The enemy's.
	Ending Ending
	Won    bool
	// GoalMet tells of the goal alone. The enemy is slain only in a round won.
	GoalMet bool

	Score, Target int
	Coins, XP     int // Earned in the round.
	Graces, Hints int // Left at its end.
	Ticks         int

	Matches, Invalid, BestStreak int
	WrongByAttribute             [card.MaxAttributes]int // Wrong picks in which each attribute failed.

	Damage, PickDamage, TimedDamage int // All of it; that from wrong picks; that from countdowns.
	Drained                         int // Points.
	Stolen                          card.Time
}

// Result returns how the round went.
func (r *Round) Result() Result {
	s, row := &r.state, r.enemy.Row()
	return Result{
		Enemy: row.ID, Name: row.Name, Ending: s.Ending, Won: r.won(), GoalMet: s.GoalMet,
		Score: s.Score.Points(), Target: r.terms.Target, Coins: s.Coins, XP: s.XP, Graces: s.Graces, Hints: s.Hints, Ticks: r.Ticks(),
		Matches: len(r.stats.MatchTimes), Invalid: r.stats.Invalid, BestStreak: r.stats.BestStreak, WrongByAttribute: s.WrongAttribute,
		Damage: r.stats.Damage, PickDamage: s.PickDamage, TimedDamage: s.TimedDamage, Drained: s.Drained.Points(), Stolen: s.Stolen,
	}
}

// Slain reports whether the round was won with the enemy's goal met.
func (r Result) Slain() bool { return r.Won && r.GoalMet }

// Why says in one sentence why the round was won or lost.
func (r Result) Why() string {
	switch {
	case r.Ending == "":
		return "The round is still on."
	case r.Won:
		return fmt.Sprintf("You scored *%d* against a target of *%d*.", r.Score, r.Target)
	case r.Ending == OutOfHealth:
		return "You ran out of health."
	case r.Ending == Caught:
		return fmt.Sprintf("You went too long without a match, and %s struck.", r.Name)
	case r.Ending == Conceded:
		return "You gave up."
	default:
		return fmt.Sprintf("Time ran out *%d* points short of the target.", r.Target-r.Score)
	}
}

// Costs lists what worked against the player, a sentence each.
func (r Result) Costs() []string {
	var costs []string
	add := func(amount int, format string) {
		if amount > 0 {
			costs = append(costs, fmt.Sprintf(format, amount))
		}
	}
	add(r.PickDamage, "Wrong picks cost *%d* health.")
	add(r.TimedDamage, "Timed cards cost *%d* health.")
	if r.Ending != Caught {
		add(r.Damage-r.PickDamage-r.TimedDamage, "Waiting too long cost *%d* health.")
	}
	add(r.Drained, "The drain took *%d* points.")
	add(r.Stolen.Ceil(), "Matches cost *%d s* of the clock.")
	if most := slices.Max(r.WrongByAttribute[:]); most > 1 {
		attribute := card.Attribute(slices.Index(r.WrongByAttribute[:], most))
		costs = append(costs, fmt.Sprintf("The *%v* was off in *%d* wrong picks.", attribute, most))
	}
	return costs
}

// Advice suggests what to try after a loss. It is empty otherwise.
func (r Result) Advice() string {
	switch {
	case r.Won || r.Ending == "" || r.Ending == Conceded:
		return ""
	case r.Ending == Caught:
		return "Keep a hint for when the inactivity bar runs low."
	case r.Ending == OutOfHealth && 2*r.TimedDamage > r.Damage:
		return "The timed card is always part of a set: start from it."
	case r.Ending == OutOfHealth:
		return "A *Life Vessel* adds health, and a *grace* forgives a pick with one attribute off."
	case r.Drained >= r.Target-r.Score:
		return "Against a drain, finish the round as soon as you pass the target."
	default:
		return "A *Chrono Shard* buys time, and weapons that destroy cards score for you."
	}
}
