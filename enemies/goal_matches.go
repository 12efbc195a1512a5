package enemies

import (
	"fmt"
	"slices"

	"trifuse/entities/card"
)

// matches asks for a number of matches.
type matches struct{ matchCount }

func readMatches(f *fields) goal { return matches{readMatchCount(f)} }

func (g matches) progress(s *Stats) Progress { return g.of(len(s.MatchTimes), "matches") }

func (g matches) describe() string { return "make " + g.words("match", "matches") }

// streak asks for matches with no wrong pick between them.
type streak struct{ matchCount }

func readStreak(f *fields) goal { return streak{readMatchCount(f)} }

func (g streak) progress(s *Stats) Progress { return g.of(s.Streak, "in a row") }

func (g streak) describe() string { return "make " + g.words("match", "matches") + " in a row" }

// fastMatches asks for matches that each come soon after the one before.
type fastMatches struct {
	matchCount
	under card.Time
}

func readFastMatches(f *fields) goal {
	return fastMatches{readMatchCount(f), f.seconds("under_s", 0.1)}
}

func (g fastMatches) progress(s *Stats) Progress {
	fast, previous := 0, card.Time(0)
	for _, at := range s.MatchTimes {
		if at-previous < g.under {
			fast++
		}
		if fast == int(g.matchCount) {
			break
		}
		previous = at
	}
	return g.of(fast, "fast matches")
}

func (g fastMatches) describe() string {
	return fmt.Sprintf("make %s in under *%v*", g.words("match", "matches, each"), g.under)
}

// burst asks for matches that all fall within one window of time.
type burst struct {
	matchCount
	window card.Time
}

func readBurst(f *fields) goal { return burst{readMatchCount(f), f.seconds("window_s", 0.1)} }

func (g burst) progress(s *Stats) Progress {
	count := len(s.MatchTimes)
	if count > 0 {
		tooEarly, _ := slices.BinarySearch(s.MatchTimes, s.MatchTimes[count-1]-g.window)
		count -= tooEarly
	}
	return g.of(count, "in a burst")
}

func (g burst) describe() string {
	return fmt.Sprintf("make %s within *%v*", g.words("match", "matches"), g.window)
}

// pattern asks for sets of one sort.
type pattern struct {
	matchCount
	sort string
}

func readPattern(f *fields) goal {
	return pattern{readMatchCount(f), f.choice("pattern", "all_different", "same_color", "has_squiggle")}
}

func (g pattern) progress(s *Stats) Progress {
	switch colors := s.SetsOf[card.Color]; g.sort {
	case "all_different":
		return g.of(s.AllDifferent, "sets")
	case "same_color":
		return g.of(colors[0]+colors[1]+colors[2], "sets")
	default:
		return g.of(s.WithSquiggle, "sets")
	}
}

func (g pattern) describe() string {
	switch g.sort {
	case "all_different":
		return "match " + g.words("set", "sets") + " with nothing alike"
	case "same_color":
		return "match " + g.words("single-color set", "single-color sets")
	default:
		return "match " + g.words("set", "sets") + " with a squiggle"
	}
}

// sharedValue asks for sets that are all uniform in one and the same value.
type sharedValue struct{ matchCount }

func readSharedValue(f *fields) goal { return sharedValue{readMatchCount(f)} }

func (g sharedValue) progress(s *Stats) Progress {
	most := 0
	for _, byValue := range s.SetsOf {
		most = max(most, slices.Max(byValue[:]))
	}
	return g.of(most, "sets")
}

func (g sharedValue) describe() string {
	return "match " + g.words("set", "sets") + " alike in one way, such as all ovals"
}

// eachValue asks for cards of every value of one attribute.
type eachValue struct {
	matchCount
	attribute card.Attribute
}

func readEachValue(f *fields) goal {
	return eachValue{readCardCount(f), choose(f, "attribute", card.Shape, card.Color, card.Number, card.Shading, card.Background)}
}

func (g eachValue) progress(s *Stats) Progress {
	have, each := 0, int(g.matchCount)
	for _, count := range s.CardsOf[g.attribute] {
		have += min(count, each)
	}
	return counted(have, 3*each, "cards")
}

func (g eachValue) describe() string {
	return fmt.Sprintf("match %s of every %v", g.words("card", "cards"), g.attribute)
}
