package enemies

import (
	"fmt"

	"trifuse/entities/card"
)

// markedMatched asks for bombs, countdown cards or revealed cards to be matched.
type markedMatched struct {
	matchCount
	mark string
}

func readMarkedMatched(f *fields) goal {
	return markedMatched{readCardCount(f), f.choice("mark", "bomb", "countdown", "revealed")}
}

func (g markedMatched) progress(s *Stats) Progress {
	switch g.mark {
	case "bomb":
		return g.of(s.Bombs, "bombs")
	case "countdown":
		return g.of(s.Countdowns, "timed cards")
	default:
		return g.of(s.Revealed, "flipped cards")
	}
}

func (g markedMatched) describe() string {
	switch g.mark {
	case "bomb":
		return "match " + g.words("bomb", "bombs")
	case "countdown":
		return "match " + g.words("timed card", "timed cards")
	default:
		return "match " + g.words("card that was", "cards that were") + " face down"
	}
}

// toughCleared asks for tough cards to be cleared, perhaps early enough.
type toughCleared struct {
	matchCount
	minLeft    card.Time
	maxRemoved int // Negative for no limit.
}

func readToughCleared(f *fields) goal {
	g := toughCleared{matchCount: readCardCount(f), maxRemoved: -1}
	if f.has("min_left_s") {
		g.minLeft = f.seconds("min_left_s", 0)
	}
	if f.has("max_removed_cards") {
		g.maxRemoved = f.number("max_removed_cards", 0, card.MaxCards)
	}
	return g
}

func (g toughCleared) progress(s *Stats) Progress {
	p := g.of(len(s.ToughCleared), "cleared")
	removed := s.Removed
	if p.Met {
		last := s.ToughCleared[p.Need-1]
		removed, p.Failed = last.Removed, last.Clock < g.minLeft
	}
	p.Failed = p.Failed || (g.maxRemoved >= 0 && removed > g.maxRemoved)
	p.Met = p.Met && !p.Failed
	return p
}

func (g toughCleared) describe() string {
	var terms []string
	if g.minLeft > 0 {
		terms = append(terms, fmt.Sprintf("*%v* left", g.minLeft))
	}
	if g.maxRemoved >= 0 {
		terms = append(terms, "at most "+cardCount(g.maxRemoved)+" removed")
	}
	return "clear " + g.words("tough card", "tough cards") + with(terms)
}

func with(terms []string) string {
	if len(terms) == 0 {
		return ""
	}
	return " with " + listed(terms)
}

// weaponTriggers asks for weapons to win their chance rolls.
type weaponTriggers struct {
	count int
	scope string
}

func readWeaponTriggers(f *fields) goal {
	g := weaponTriggers{scope: f.choice("scope", "any", "destruction", "distinct")}
	most := maxGoalCount
	if g.scope == "distinct" {
		most = int(NumStats)
	}
	g.count = f.number("count_triggers", 1, most)
	return g
}

// total adds up the triggers that are in scope.
func (g weaponTriggers) total(triggers PerStat) int {
	if g.scope == "destruction" {
		return triggers[StatExplosion] + triggers[StatFire] + triggers[StatLaser] + triggers[StatRicochet]
	}
	total := 0
	for _, count := range triggers {
		if g.scope == "distinct" {
			count = min(count, 1)
		}
		total += count
	}
	return total
}

func (g weaponTriggers) progress(s *Stats) Progress {
	return counted(g.total(s.Triggers), g.count, "triggers")
}

func (g weaponTriggers) obstacle(p Prospect, _ Modifiers) string {
	var possible PerStat
	for stat, chance := range p.Chances {
		if chance > 0 {
			possible[stat] = g.count
		}
	}
	if g.total(possible) < g.count {
		return "Your weapons cannot meet this goal"
	}
	return ""
}

func (g weaponTriggers) describe() string {
	often := plural(g.count, "*once*", fmt.Sprintf("*%d* times", g.count))
	switch g.scope {
	case "destruction":
		return "trigger explosion, fire, laser or ricochet " + often
	case "distinct":
		return "trigger " + matchCount(g.count).words("weapon effect", "different weapon effects")
	default:
		return "trigger a weapon " + often
	}
}

// score asks for a share of the target, held together with other things.
type score struct {
	targetPct                     int
	minLeft                       card.Time
	minCards, minHints, minGraces int
}

func readScore(f *fields) goal {
	optional := func(key string, most int) int {
		if !f.has(key) {
			return 0
		}
		return f.number(key, 0, most)
	}
	g := score{
		targetPct: f.number("target_pct", 1, maxScale),
		minCards:  optional("min_cards", card.MaxCards),
		minHints:  optional("min_hints", 99),
		minGraces: optional("min_graces", 5),
	}
	if f.has("min_left_s") {
		g.minLeft = f.seconds("min_left_s", 0)
	}
	return g
}

func (g score) progress(s *Stats) Progress {
	p := counted(s.Score, (s.Target*g.targetPct+99)/100, "points")
	p.Met = p.Met && s.Clock >= g.minLeft && s.Cards >= g.minCards && s.Hints >= g.minHints && s.Graces >= g.minGraces
	return p
}

func (g score) obstacle(p Prospect, _ Modifiers) string {
	switch {
	case p.Hints < g.minHints:
		return fmt.Sprintf("You hold %d of the %d hints it takes", p.Hints, g.minHints)
	case p.Graces < g.minGraces:
		return fmt.Sprintf("You hold %d of the %d graces it takes", p.Graces, g.minGraces)
	default:
		return ""
	}
}

func (g score) describe() string {
	var terms []string
	if g.minLeft > 0 {
		terms = append(terms, fmt.Sprintf("*%v* left", g.minLeft))
	}
	if g.minCards > 0 {
		terms = append(terms, cardCount(g.minCards)+" on the board")
	}
	if g.minHints > 0 {
		terms = append(terms, matchCount(g.minHints).words("hint", "hints")+" in hand")
	}
	if g.minGraces > 0 {
		terms = append(terms, matchCount(g.minGraces).words("grace", "graces")+" in hand")
	}
	if g.targetPct == 100 {
		return "reach the target" + with(terms)
	}
	return fmt.Sprintf("reach *%d%%* of the target%s", g.targetPct, with(terms))
}

// avoid asks for something not to happen before the round ends.
type avoid struct{ event string }

func readAvoid(f *fields) goal { return avoid{f.choice("event", "invalid", "grace", "damage")} }

func (g avoid) progress(s *Stats) Progress {
	count, label := s.Damage, "no damage"
	switch g.event {
	case "invalid":
		count, label = s.Invalid, "no wrong pick"
	case "grace":
		count, label = s.GracesSpent, "no grace spent"
	}
	p := counted(1-min(count, 1), 1, label)
	p.Failed, p.AtRoundEnd = count > 0, true
	return p
}

func (avoid) obstacle(Prospect, Modifiers) string { return "" }

func (g avoid) describe() string {
	switch g.event {
	case "invalid":
		return "make *no* wrong pick"
	case "grace":
		return "spend *no* grace"
	default:
		return "take *no* damage"
	}
}
