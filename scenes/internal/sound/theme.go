package sound

import (
	"fmt"
	"sync"

	"trifuse/scenes/internal/sound/synth"
)

// A Theme is a piece of background music.
type Theme uint8

// The themes.
const (
	Silence Theme = iota
	TitleTheme
	CardsTheme
	ArenaTheme
	ExploreTheme
	CombatTheme

	themeCount
)

var themes = [themeCount]struct {
	name  string
	track func() *synth.Track
}{
	Silence:      {"Silence", func() *synth.Track { return nil }},
	TitleTheme:   {"TitleTheme", onFirstUse(titleScore)},
	CardsTheme:   {"CardsTheme", onFirstUse(cardsScore)},
	ArenaTheme:   {"ArenaTheme", onFirstUse(arenaScore)},
	ExploreTheme: {"ExploreTheme", onFirstUse(exploreScore)},
	CombatTheme:  {"CombatTheme", onFirstUse(combatScore)},
}

// String returns the name of the theme's constant.
func (t Theme) String() string {
	if t >= themeCount {
		return fmt.Sprintf("Theme(%d)", uint8(t))
	}
	return themes[t].name
}

// onFirstUse puts off reading a score until it is played. Scores are part of
// the program, and tests play them all, so a mistake in one is a panic.
func onFirstUse(score func() synth.Score) func() *synth.Track {
	return sync.OnceValue(func() *synth.Track {
		track, err := score().Track()
		if err != nil {
			panic(fmt.Errorf("sound: bad score: %w", err))
		}
		return track
	})
}
