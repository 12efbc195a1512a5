package enemies

import (
	"fmt"

	"trifuse/entities/card"
)

// inactivity punishes going too long without a match.
type inactivity struct {
	noEffect
	limit card.Time
	fatal bool
	help  string // Worded once, as the screen asks for it every frame.
}

func readInactivity(f *fields) effect {
	i := inactivity{limit: f.seconds("limit_s", 1), fatal: f.choice("penalty", "damage", "death") == "death"}
	i.help = i.describe().Text + ". Each match refills the bar."
	return i
}

func (i inactivity) onRoundStart(t turn) Delta { return i.onValidMatch(t) }

func (i inactivity) onValidMatch(t turn) Delta {
	t.Timer = i.limit
	return Delta{}
}

func (inactivity) untilDue(_ card.Board, own memory) card.Time { return untilWarningOrEnd(own.Timer) }

func (i inactivity) onTick(t turn, dt card.Time) Delta {
	t.Timer -= dt
	switch {
	case t.Timer <= 0:
		t.Timer += i.limit
		delta := Delta{Death: i.fatal, Events: []Event{{Kind: InactivityPenalty, Fatal: i.fatal}}}
		if !i.fatal {
			delta.Damage = []Harm{HarmInactivity}
		}
		return delta
	case warns(t.Timer, dt):
		return Delta{Events: []Event{{Kind: InactivityWarning, Time: t.Timer}}}
	default:
		return Delta{}
	}
}

func (i inactivity) describe() Trait {
	if i.fatal {
		return Trait{"death-skull", "rose", fmt.Sprintf("No match for *%v*: you lose", i.limit)}
	}
	return Trait{"broken-heart", "rose", fmt.Sprintf("No match for *%v*: take damage", i.limit)}
}

// scoreDecay drains the score without pause.
type scoreDecay struct {
	noEffect
	rate int
}

func readScoreDecay(f *fields) effect { return scoreDecay{rate: f.number("points_per_s", 1, 1000)} }

func (scoreDecay) untilDue(card.Board, memory) card.Time { return never }

func (d scoreDecay) onTick(_ turn, dt card.Time) Delta {
	return Delta{Score: -Score(d.rate) * Score(dt)}
}

func (d scoreDecay) modify(m *Modifiers) { m.drain += d.rate }

func (d scoreDecay) describe() Trait {
	return Trait{iconDrain, "ember", fmt.Sprintf("Score drains *%d* a second", d.rate)}
}

// timerSpeed changes how fast game time runs.
type timerSpeed struct {
	noEffect
	scale int
}

func readTimerSpeed(f *fields) effect { return timerSpeed{scale: readScale(f)} }

func (s timerSpeed) modify(m *Modifiers) { m.Speed = scaled(m.Speed, s.scale) }

func (s timerSpeed) describe() Trait {
	return Trait{iconSpeed, "sky", fmt.Sprintf("Time runs at *%s*", times(s.scale))}
}

// timeSteal takes time off the clock whenever the player makes a match.
type timeSteal struct {
	noEffect
	amount card.Time
}

func readTimeSteal(f *fields) effect { return timeSteal{amount: f.seconds("amount_s", 0.1)} }

func (s timeSteal) onValidMatch(turn) Delta {
	return Delta{Clock: -s.amount, Events: []Event{{Kind: TimeStolen, Time: s.amount}}}
}

func (s timeSteal) modify(m *Modifiers) { m.steal += s.amount }

func (s timeSteal) describe() Trait {
	return Trait{iconSteal, "sky", fmt.Sprintf("Each match steals *%v*", s.amount)}
}
