package enemies

import (
	"fmt"
	"strconv"
	"strings"

	"trifuse/entities/card"
)

// Stat is a weapon effect that happens by chance.
type Stat uint8

// The weapon stats. Their order is part of stored rounds: add to the end.
const (
	StatExplosion Stat = iota
	StatFire
	StatLaser
	StatTime
	StatHealing
	StatGrace
	StatHint
	StatRicochet
	StatEcho
	StatGrowth
	StatCoin
	StatXP
	StatAutoHint

	// NumStats is how many stats there are.
	NumStats
)

var statLooks = [NumStats]struct{ name, icon string }{
	StatExplosion: {"explosion", "powder-bag"},
	StatFire:      {"fire", "flint-spark"},
	StatLaser:     {"laser", "prism"},
	StatTime:      {"time", "water-drop"},
	StatHealing:   {"healing", "heart-necklace"},
	StatGrace:     {"grace", "shamrock"},
	StatHint:      {"hint", "magnifying-glass"},
	StatRicochet:  {name: "ricochet"},
	StatEcho:      {name: "echo"},
	StatGrowth:    {name: "growth"},
	StatCoin:      {name: "coin"},
	StatXP:        {name: "XP"},
	StatAutoHint:  {name: "auto-hint"},
}

func (s Stat) String() string { return statLooks[s].name }

// Title returns the stat's name with a capital.
func (s Stat) Title() string { return capital(s.String()) }

// Counterable lists the stats that an enemy can lower.
func Counterable() []Stat {
	return []Stat{StatExplosion, StatFire, StatLaser, StatTime, StatHealing, StatGrace, StatHint}
}

// PerStat holds one number for each stat.
type PerStat [NumStats]int

// Modifiers is how an enemy bends the rules for a whole round.
type Modifiers struct {
	Counters PerStat // Percentage points off each chance.

	// Scales, in percent.
	Speed, Damage, Points int

	HintsOff, AutoHintsOff bool

	drain int       // Points lost a second.
	steal card.Time // Clock lost on each match.
}

// Every scale, and every product of scales, stays within these percentages.
const (
	minScale = 10
	maxScale = 1000
)

func scaled(pct, by int) int { return min(max(pct*by/100, minScale), maxScale) }

// Modifiers returns the row's standing effects: scales multiply, the rest add.
func (r Row) Modifiers() Modifiers {
	m := Modifiers{Speed: 100, Damage: 100, Points: 100}
	for _, effect := range r.effects {
		effect.modify(&m)
	}
	return m
}

// Interface is what the screen shows of an enemy's effects, beside its
// portrait and its [Progress].
type Interface struct {
	Inactivity InactivityBar
	Badges     []Badge // Shared: read only.
}

// InactivityBar is the time left to make a match. Its Limit is zero when the
// enemy does not punish waiting.
type InactivityBar struct {
	Left, Limit card.Time
	Fatal       bool
	Help        string
}

// BadgeKind tells what a badge is about, and so where it belongs.
type BadgeKind uint8

// The kinds of badge.
const (
	BadgeScoreDecay BadgeKind = iota // By the score.
	BadgeTimerSpeed                  // By the clock.
	BadgeTimeSteal                   // By the clock.
	BadgeHintsOff                    // By the hint button.
	BadgeCounter                     // By the weapons.
)

// Badge is a standing effect in a word or two, with a sentence to explain it.
type Badge struct {
	Kind  BadgeKind
	Stat  Stat // Of a BadgeCounter.
	Icon  string
	Label string
	Help  string
}

func (m Modifiers) badges() []Badge {
	var badges []Badge
	add := func(kind BadgeKind, icon, label, help string) {
		badges = append(badges, Badge{Kind: kind, Icon: icon, Label: label, Help: help})
	}
	if m.drain > 0 {
		add(BadgeScoreDecay, iconDrain, fmt.Sprintf("−%d/s", m.drain),
			fmt.Sprintf("Your score drains by *%d* a second, but never below zero.", m.drain))
	}
	if m.Speed != 100 {
		add(BadgeTimerSpeed, iconSpeed, times(m.Speed),
			fmt.Sprintf("The clock and every other timer run at *%s* speed.", times(m.Speed)))
	}
	if m.steal > 0 {
		add(BadgeTimeSteal, iconSteal, "−"+m.steal.String(),
			fmt.Sprintf("Each match takes *%v* off the clock.", m.steal))
	}
	switch {
	case m.HintsOff:
		add(BadgeHintsOff, iconNoHints, "No hints", "Hints and auto-hints are *off*. You keep the hints you hold.")
	case m.AutoHintsOff:
		add(BadgeHintsOff, iconNoHints, "No auto-hints", "Auto-hints are *off*. You can still spend a hint.")
	}
	for _, stat := range Counterable() {
		if points := m.Counters[stat]; points > 0 {
			badges = append(badges, Badge{
				Kind: BadgeCounter, Stat: stat, Icon: statLooks[stat].icon,
				Label: fmt.Sprintf("%s −%d%%", stat.Title(), points),
				Help:  fmt.Sprintf("Your weapons' %s chance is *%d* percentage points lower this round.", stat, points),
			})
		}
	}
	return badges
}

// Plain returns a text without the asterisks that mark its key numbers.
func Plain(text string) string { return strings.ReplaceAll(text, "*", "") }

// times writes a percentage as a factor: 120 is "×1.2".
func times(pct int) string { return "×" + strconv.FormatFloat(float64(pct)/100, 'f', -1, 64) }

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// plural picks the form of a word for a count.
func plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

// listed joins words as in "fire, laser and time".
func listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
