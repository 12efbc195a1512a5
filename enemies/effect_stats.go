package enemies

import (
	"fmt"
	"slices"
)

const iconCounter = "cracked-shield"

// hintsOff blocks auto-hints, or all hints.
type hintsOff struct {
	noEffect
	all bool
}

func readHintsOff(f *fields) effect { return hintsOff{all: f.choice("scope", "auto", "all") == "all"} }

func (h hintsOff) modify(m *Modifiers) {
	m.AutoHintsOff = true
	m.HintsOff = m.HintsOff || h.all
}

func (h hintsOff) describe() Trait {
	if h.all {
		return Trait{iconNoHints, "violet", "All hints are *off*"}
	}
	return Trait{iconNoHints, "violet", "Auto-hints are *off*"}
}

// counter lowers the chance of one weapon stat.
type counter struct {
	noEffect
	stat      Stat
	reduction int
}

func readCounter(f *fields) effect {
	return counter{stat: choose(f, "stat", Counterable()...), reduction: f.number("reduction_pp", 1, 100)}
}

func (c counter) modify(m *Modifiers) { m.Counters[c.stat] += c.reduction }

func (c counter) describe() Trait { return describeCounters([]Stat{c.stat}, c.reduction) }

func describeCounters(stats []Stat, reduction int) Trait {
	names := make([]string, len(stats))
	for i, stat := range stats {
		names[i] = stat.String()
	}
	icon, verb := iconCounter, "chances drop"
	if len(stats) == 1 {
		icon, verb = statLooks[stats[0]].icon, "chance drops"
	}
	return Trait{icon, "stone", fmt.Sprintf("%s %s *%d* percentage points", capital(listed(names)), verb, reduction)}
}

// randomCounters stands for counters that are not drawn yet. [Row.Drawn]
// replaces it by them.
type randomCounters struct {
	noEffect
	count, reduction int
}

func readRandomCounters(f *fields) effect {
	return randomCounters{count: f.number("count_stats", 1, len(Counterable())), reduction: f.number("reduction_pp", 1, 100)}
}

func (c randomCounters) describe() Trait {
	return Trait{iconCounter, "stone", fmt.Sprintf("*%d* random weapon %s *%d* percentage points",
		c.count, plural(c.count, "chance drops", "chances drop"), c.reduction)}
}

func readScale(f *fields) int { return f.number("scale_pct", minScale, maxScale) }

// damageScale scales all damage that the player takes.
type damageScale struct {
	noEffect
	scale int
}

func readDamageScale(f *fields) effect { return damageScale{scale: readScale(f)} }

func (s damageScale) modify(m *Modifiers) { m.Damage = scaled(m.Damage, s.scale) }

func (s damageScale) describe() Trait {
	return Trait{"broken-heart", "rose", fmt.Sprintf("You take *%s* damage", times(s.scale))}
}

// pointsScale scales all points that the player earns.
type pointsScale struct {
	noEffect
	scale int
}

func readPointsScale(f *fields) effect { return pointsScale{scale: readScale(f)} }

func (s pointsScale) modify(m *Modifiers) { m.Points = scaled(m.Points, s.scale) }

func (s pointsScale) describe() Trait {
	return Trait{"round-star", "gold", fmt.Sprintf("You earn *%s* points", times(s.scale))}
}

// describeAll words the effects, one line each. Counters of one strength share
// a line, as do equal scales of damage and points, to fit beside the board.
func describeAll(effects []effect) []Trait {
	var traits []Trait
	for rest := slices.Clone(effects); len(rest) > 0; rest = rest[1:] {
		trait := rest[0].describe()
		switch first := rest[0].(type) {
		case counter:
			stats := []Stat{first.stat}
			others := slices.DeleteFunc(rest[1:], func(e effect) bool {
				other, ok := e.(counter)
				if ok = ok && other.reduction == first.reduction; ok {
					stats = append(stats, other.stat)
				}
				return ok
			})
			rest, trait = rest[:1+len(others)], describeCounters(stats, first.reduction)
		case damageScale:
			if i := slices.Index(rest, effect(pointsScale{scale: first.scale})); i >= 0 {
				rest = slices.Delete(rest, i, i+1)
				trait.Text = fmt.Sprintf("*%s* damage and points", times(first.scale))
			}
		}
		traits = append(traits, trait)
	}
	return traits
}
