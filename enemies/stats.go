package enemies

import "trifuse/entities/card"

// Stats is a round's statistics, on which defeat goals are judged.
type Stats struct {
	Standing
	Tally
}

// Standing is how the round stands at this moment.
type Standing struct {
	Score, Target int
	Clock         card.Time
	Cards         int
	Hints, Graces int
}

// Tally is what has happened in the round so far. Echoes count for nothing
// but Triggers.
type Tally struct {
	MatchTimes         []card.Time // Of each match, since the round's start.
	Streak, BestStreak int
	Invalid            int
	GracesSpent        int
	Damage             int

	// True sets, not those saved by a grace, by pattern and by shared value.
	AllDifferent, WithSquiggle int
	SetsOf                     [card.MaxAttributes][3]int

	// Matched cards, by value and by state.
	CardsOf                     [card.MaxAttributes][3]int
	Bombs, Countdowns, Revealed int

	ToughCleared []ToughClear
	Removed      int     // Cards that left holes.
	Triggers     PerStat // Chance rolls that weapons won.
}

// ToughClear is how the round stood when a tough card was cleared.
type ToughClear struct {
	Clock   card.Time `json:"clock"`
	Removed int       `json:"removed"`
}

// AddMatch counts a match of three cards, made at a time since the start.
func (t *Tally) AddMatch(cards [3]card.Card, attributes int, at card.Time) {
	t.MatchTimes = append(t.MatchTimes, at)
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)

	var trio card.Trio
	for i, c := range cards {
		trio[i] = c.Face
		t.addCard(c, attributes)
	}
	if len(trio.Wrong()) > 0 {
		t.GracesSpent++
		return
	}
	allDifferent := true
	for a := range card.Attribute(attributes) {
		if trio.Compare(a) == card.AllSame {
			t.SetsOf[a][trio[0].Value(a)]++
			allDifferent = false
		}
	}
	if allDifferent {
		t.AllDifferent++
	}
	const squiggle = 1
	if trio.Compare(card.Shape) == card.AllDifferent || trio[0].Value(card.Shape) == squiggle {
		t.WithSquiggle++
	}
}

func (t *Tally) addCard(c card.Card, attributes int) {
	for a := range card.Attribute(attributes) {
		t.CardsOf[a][c.Face.Value(a)]++
	}
	if c.Mark == card.Bomb {
		t.Bombs++
	}
	if c.Mark == card.Countdown {
		t.Countdowns++
	}
	if c.Revealed {
		t.Revealed++
	}
}

// AddInvalid counts a wrong pick.
func (t *Tally) AddInvalid() {
	t.Invalid++
	t.Streak = 0
}
