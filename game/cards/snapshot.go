package cards

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// The formats of stored rounds and runs. Raise one when an older release would
// misread what is written.
const (
	roundFormat = 1
	runFormat   = 1
)

type storedRound struct {
	Format int            `json:"format"`
	Terms  terms          `json:"terms"`
	Player storedPlayer   `json:"player"`
	Enemy  *enemies.Enemy `json:"enemy"`
	State  state          `json:"state"`
	Board  []storedCard   `json:"board"`
	Deck   []int          `json:"deck"`
	Tally  storedTally    `json:"tally"`
	Dice   string         `json:"dice"`
}

type storedCard struct {
	ID        card.ID   `json:"id,omitempty"`
	Face      card.Face `json:"face,omitempty"`
	Dud       bool      `json:"dud,omitempty"`
	FaceDown  bool      `json:"face_down,omitempty"`
	Revealed  bool      `json:"revealed,omitempty"`
	Mark      card.Mark `json:"mark,omitempty"`
	Health    int       `json:"health,omitempty"`
	MaxHealth int       `json:"max_health,omitempty"`
	Timer     card.Time `json:"timer,omitempty"`
	TimeLimit card.Time `json:"time_limit,omitempty"`
	Burning   bool      `json:"burning,omitempty"`
	BurnLeft  card.Time `json:"burn_left,omitempty"`
}

type storedTally struct {
	MatchTimes   []card.Time                `json:"match_times,omitempty"`
	Streak       int                        `json:"streak,omitempty"`
	BestStreak   int                        `json:"best_streak,omitempty"`
	Invalid      int                        `json:"invalid,omitempty"`
	GracesSpent  int                        `json:"graces_spent,omitempty"`
	Damage       int                        `json:"damage,omitempty"`
	AllDifferent int                        `json:"all_different,omitempty"`
	WithSquiggle int                        `json:"with_squiggle,omitempty"`
	SetsOf       [card.MaxAttributes][3]int `json:"sets_of,omitzero"`
	CardsOf      [card.MaxAttributes][3]int `json:"cards_of,omitzero"`
	Bombs        int                        `json:"bombs,omitempty"`
	Countdowns   int                        `json:"countdowns,omitempty"`
	Revealed     int                        `json:"revealed,omitempty"`
	ToughCleared []enemies.ToughClear       `json:"tough_cleared,omitempty"`
	Removed      int                        `json:"removed,omitempty"`
	Triggers     enemies.PerStat            `json:"triggers,omitzero"`
}

type storedPlayer struct {
	Character string       `json:"character,omitempty"`
	Weapons   []storedHeld `json:"weapons,omitempty"`
	Graces    int          `json:"graces"`
	Hints     int          `json:"hints"`
	Coins     int          `json:"coins"`
	XP        int          `json:"xp"`
}

type storedHeld struct {
	ID    string `json:"id"`
	Count int    `json:"count"`
}

// MarshalJSON writes a snapshot that holds everything that shapes the round:
// its generator, its numbers and the enemy's row.
func (r *Round) MarshalJSON() ([]byte, error) {
	stored := storedRound{
		Format: roundFormat, Terms: r.terms, Player: storePlayer(r.player), Enemy: r.enemy,
		State: r.state, Tally: storedTally(r.stats.Tally), Dice: r.dice.String(),
	}
	for _, c := range r.board {
		stored.Board = append(stored.Board, storedCard(c))
	}
	for _, face := range r.deck {
		stored.Deck = append(stored.Deck, int(face))
	}
	return json.Marshal(stored)
}

// UnmarshalJSON restores a snapshot. It refuses one with impossible values,
// and then leaves the round as it was.
func (r *Round) UnmarshalJSON(data []byte) error {
	restored, err := restoreRound(data)
	if err != nil {
		return fmt.Errorf("card round: %w", err)
	}
	*r = *restored
	return nil
}

func restoreRound(data []byte) (*Round, error) {
	var stored storedRound
	if err := decode(data, roundFormat, &stored); err != nil {
		return nil, err
	}
	if err := stored.check(); err != nil {
		return nil, err
	}
	player, err := stored.Player.restore()
	if err != nil {
		return nil, err
	}
	dice, err := parseDice(stored.Dice)
	if err != nil {
		return nil, err
	}
	r := &Round{
		terms: stored.Terms, player: player, enemy: stored.Enemy, mods: stored.Enemy.Row().Modifiers(),
		state: stored.State, board: stored.board(), stats: enemies.Stats{Tally: enemies.Tally(stored.Tally)}, dice: dice,
		pending: pending{dealtAfter: stored.State.LastID},
	}
	for _, face := range stored.Deck {
		r.deck = append(r.deck, card.Face(face))
	}
	r.showProgress()
	return r, nil
}

func (s *storedRound) board() card.Board {
	board := make(card.Board, len(s.Board))
	for pos, c := range s.Board {
		board[pos] = card.Card(c)
	}
	return board
}

// decode reads a stored value, if its format is one that this release knows.
func decode[T any](data []byte, format int, into *T) error {
	var head struct {
		Format int `json:"format"`
	}
	switch err := json.Unmarshal(data, &head); {
	case err != nil:
		return err
	case head.Format > format:
		return fmt.Errorf("format %d is from a newer version of the game", head.Format)
	case head.Format < 1:
		return fmt.Errorf("format %d is impossible", head.Format)
	default:
		return json.Unmarshal(data, into)
	}
}

func storePlayer(p Player) storedPlayer {
	stored := storedPlayer{Character: p.Character.ID, Graces: p.Graces, Hints: p.Hints, Coins: p.Coins, XP: p.XP}
	for _, held := range p.Weapons {
		stored.Weapons = append(stored.Weapons, storedHeld{ID: held.ID, Count: held.Count})
	}
	return stored
}

func (s storedPlayer) restore() (Player, error) {
	p := Player{Graces: s.Graces, Hints: s.Hints, Coins: s.Coins, XP: s.XP}
	var c checker
	if s.Character != "" {
		p.Character, c.err = FindCharacter(s.Character)
	}
	for _, held := range s.Weapons {
		weapon, err := weaponByID(held.ID)
		if err != nil {
			return Player{}, err
		}
		c.require(p.find(held.ID) < 0, "weapon %q is listed twice", held.ID)
		within(&c, "copies of "+held.ID, held.Count, 1, maxCopies)
		p.Weapons = append(p.Weapons, Held{Weapon: weapon, Count: held.Count})
	}
	within(&c, "graces", s.Graces, 0, maxAmount)
	within(&c, "hints", s.Hints, 0, maxAmount)
	within(&c, "coins", s.Coins, 0, maxAmount)
	within(&c, "XP", s.XP, 0, maxAmount)
	return p, c.err
}

// Hash returns a fingerprint of the round's visible facts and its generator.
// The list is fixed: stored replays depend on it.
func (r *Round) Hash() uint64 {
	s, h := &r.state, fnv.New64a()
	_, _ = fmt.Fprintln(h, string(s.Ending), int(s.Elapsed), int(s.Clock), int(s.Score), s.Health, s.Graces, s.Hints,
		s.Coins, s.XP, s.GoalMet, len(r.stats.MatchTimes), r.stats.Invalid, r.dice.String())
	for _, c := range r.board {
		_, _ = fmt.Fprintln(h, int(c.ID), int(c.Face), c.Dud, c.FaceDown, int(c.Mark), c.Health, int(c.Timer), int(c.BurnLeft),
			slices.Contains(s.Selected, c.ID), slices.Contains(s.Hinted, c.ID))
	}
	return h.Sum64()
}
