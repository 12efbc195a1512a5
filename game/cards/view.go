package cards

import (
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// View is a round as the player sees it. Its slices are shared with the round:
// read them, and ask again after the next command or tick.
type View struct {
	Over       bool
	Ticks      int
	Attributes int
	Slots      int // Positions on the board, holes included; see [Round.Slot].
	Selected   int // How many cards are.

	Score, Target    int
	Clock, FullClock card.Time
	Untimed          bool

	Health, MaxHealth int
	Graces, MaxGraces int
	Hints, MaxHints   int
	Coins             int // With those brought into the round, as is Level.
	Level             Level
	Streak            int

	CanHint   bool
	FreeHints bool
	HintsOff  bool
	CanFinish bool

	Weapons []Held
	Chances enemies.PerStat // In percent, after counters and caps.

	// The inactivity bar and the badges. The portrait is in [Round.Enemy].
	enemies.Interface

	Goals      []enemies.Progress // One for each part; none against the dummy.
	GoalMet    bool
	GoalFailed bool
}

// View returns the round as it stands. It allocates nothing.
func (r *Round) View() View {
	s, t := &r.state, &r.terms
	return View{
		Over: r.Over(), Ticks: r.Ticks(), Attributes: t.Attributes, Slots: len(r.board), Selected: len(s.Selected),
		Score: s.Score.Points(), Target: t.Target, Clock: s.Clock, FullClock: t.Clock, Untimed: t.Untimed,
		Health: s.Health, MaxHealth: t.MaxHealth, Graces: s.Graces, MaxGraces: t.MaxGraces, Hints: s.Hints, MaxHints: t.MaxHints,
		Coins: r.player.Coins + s.Coins, Level: levelOf(r.player.XP + s.XP), Streak: r.stats.Streak,
		CanHint: !r.Over() && r.checkHint() == nil, FreeHints: t.Forgiving, HintsOff: r.mods.HintsOff,
		CanFinish: !r.Over() && r.targetMet(),
		Weapons:   r.player.Weapons, Chances: t.Chances,
		Interface: r.enemy.Interface(),
		Goals:     r.goals, GoalMet: s.GoalMet, GoalFailed: r.goalFailed(),
	}
}

// Slot is one position of the board: a card or a hole.
type Slot struct {
	card.Card
	Selected bool
	Hinted   bool // One of a hint's three cards.
	Flashed  bool // Lit by an auto-hint.
}

// Slot returns what lies at a position, counted from 0 down each column. Past
// the board's end there are holes. It allocates nothing.
func (r *Round) Slot(pos int) Slot {
	if pos < 0 || pos >= len(r.board) {
		return Slot{}
	}
	c := r.board[pos]
	return Slot{
		Card:     c,
		Selected: slices.Contains(r.state.Selected, c.ID),
		Hinted:   slices.Contains(r.state.Hinted, c.ID),
		Flashed:  slices.Contains(r.state.Flashed, c.ID),
	}
}

// Board returns a copy of the board, in which to look for sets.
func (r *Round) Board() card.Board { return slices.Clone(r.board) }

// Enemy returns the opponent's name, portrait, traits and goal.
func (r *Round) Enemy() enemies.Row { return r.enemy.Row() }

// Character returns who is playing. Its ID is empty for nobody in particular.
func (r *Round) Character() Character { return r.player.Character }
