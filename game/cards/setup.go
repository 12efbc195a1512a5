package cards

import (
	"errors"
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
)

const (
	defaultClock = 60 * card.Second
	maxClock     = 24 * 60 * 60 * card.Second

	// maxAmount bounds every count, score and target, far above any real play.
	maxAmount = 1_000_000_000
)

// Setup is everything that a round starts from.
type Setup struct {
	Seed       uint64
	Enemy      enemies.Row // The zero Row is the dummy.
	Attributes int
	Target     int
	Clock      card.Time // Before the player's bonuses; 0 for the usual 60 s.
	Player     Player

	// For practice and lessons.
	Untimed     bool        // The clock stands still.
	Forgiving   bool        // A wrong pick costs nothing and keeps its cards; hints are free.
	EndAtTarget bool        // Reaching the target wins at once.
	Opening     []card.Face // The first board, in place of a deal.
}

// Validate returns an error that names what makes the setup unplayable.
func (s Setup) Validate() error {
	switch {
	case s.Attributes < card.MinAttributes || s.Attributes > card.MaxAttributes:
		return fmt.Errorf("attributes must be from %d to %d, not %d", card.MinAttributes, card.MaxAttributes, s.Attributes)
	case s.Target < 1 || s.Target > maxAmount:
		return fmt.Errorf("target must be from 1 to %d, not %d", maxAmount, s.Target)
	case s.Clock < 0 || s.Clock > maxClock:
		return fmt.Errorf("clock must be from 0 to %v, not %v", maxClock, s.Clock)
	case s.Opening != nil && (len(s.Opening) < card.MinCards || len(s.Opening) > card.MaxCards):
		return fmt.Errorf("an opening board must have from %d to %d cards", card.MinCards, card.MaxCards)
	}
	for i, face := range s.Opening {
		if int(face) >= card.DeckSize(s.Attributes) || slices.Contains(s.Opening[:i], face) {
			return errors.New("an opening board must hold different cards of the round's deck")
		}
	}
	return s.Enemy.CheckAttributes(s.Attributes)
}

// terms is every number that shapes a round, fixed at its start. A snapshot
// holds it whole, so a replay outlives any rebalancing.
type terms struct {
	Attributes  int       `json:"attributes"`
	Target      int       `json:"target"`
	Clock       card.Time `json:"clock"`
	Untimed     bool      `json:"untimed,omitempty"`
	Forgiving   bool      `json:"forgiving,omitempty"`
	EndAtTarget bool      `json:"end_at_target,omitempty"`

	MaxHealth int `json:"max_health"`
	MaxGraces int `json:"max_graces"`
	MaxHints  int `json:"max_hints"`

	CardPoints     int `json:"card_points"`
	CardCoins      int `json:"card_coins"`
	CardXP         int `json:"card_xp"`
	CardHintChance int `json:"card_hint_pct"`
	LaserPoints    int `json:"laser_points"`

	Chances enemies.PerStat          `json:"chances_pct"` // After counters and caps.
	Sources [enemies.NumStats]string `json:"sources"`     // The weapon that gives most of each chance.
	Combos  []combo                  `json:"combos,omitempty"`

	ChainChance  int       `json:"chain_pct"`
	ChainCards   int       `json:"chain_cards"`
	SpreadChance int       `json:"spread_pct"`
	BurnTime     card.Time `json:"burn_time"`
	TimeGain     card.Time `json:"time_gain"`

	AutoHintWait  card.Time `json:"auto_hint_wait"`
	AutoHintEvery card.Time `json:"auto_hint_every"`
	FlashTime     card.Time `json:"flash_time"`
}

func (s Setup) terms(kit Kit, counters enemies.PerStat) terms {
	t := terms{
		Attributes: s.Attributes, Target: s.Target, Clock: s.fullClock(kit),
		Untimed: s.Untimed, Forgiving: s.Forgiving, EndAtTarget: s.EndAtTarget,
		MaxHealth: kit.MaxHealth, MaxGraces: kit.MaxGraces, MaxHints: kit.MaxHints,
		CardPoints: 50, CardCoins: 1, CardXP: 2, CardHintChance: 1, LaserPoints: 100,
		Chances:     kit.Chances(counters),
		ChainChance: min(kit.bonus.chain, maxChain), ChainCards: 10,
		SpreadChance: 10, BurnTime: 15 * card.Second / 2, TimeGain: 10 * card.Second,
		AutoHintWait: autoHintWait, AutoHintEvery: 2 * card.Second, FlashTime: 3 * card.Second / 2,
	}
	if kit.bonus.earlyAutoHint > 0 {
		t.AutoHintWait = earlyAutoHintWait
	}
	var most enemies.PerStat
	for _, held := range s.Player.Weapons {
		for stat, chance := range held.bonus.chance {
			if chance*held.Count > most[stat] {
				most[stat], t.Sources[stat] = chance*held.Count, held.ID
			}
		}
		if held.combo.When != "" {
			t.Combos = append(t.Combos, slices.Repeat([]combo{held.combo}, held.Count)...)
		}
	}
	return t
}

func (s Setup) fullClock(kit Kit) card.Time {
	if s.Clock == 0 {
		s.Clock = defaultClock
	}
	return min(s.Clock+kit.ExtraClock, maxClock)
}

// boardSize returns how many cards open the round.
func (s Setup) boardSize(kit Kit) int {
	const smallest = 12
	usual := smallest + card.Rows*(s.Attributes-card.MinAttributes)
	return min(max(usual, smallest+kit.bonus.cards), card.MaxCards)
}
