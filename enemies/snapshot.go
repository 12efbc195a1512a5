package enemies

import (
	"encoding/json"
	"fmt"

	"trifuse/entities/card"
)

// storedEnemy is an enemy in mid-round, as saves and replays hold it.
type storedEnemy struct {
	Row      Row      `json:"row"`
	Memories []memory `json:"effects"`
	Latched  []bool   `json:"goals_met"`
	Ended    bool     `json:"ended,omitempty"`
}

// MarshalJSON writes the enemy's whole row and its state.
func (e *Enemy) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedEnemy{Row: e.row, Memories: e.memories, Latched: e.latched, Ended: e.ended})
}

// UnmarshalJSON reads what MarshalJSON wrote, and refuses impossible values.
func (e *Enemy) UnmarshalJSON(data []byte) error {
	stored := storedEnemy{Row: Dummy()}
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if len(stored.Memories) != len(stored.Row.effects) || len(stored.Latched) != len(stored.Row.goals) {
		return fmt.Errorf("enemy %q: its state does not fit its effects and goal", stored.Row.Name)
	}
	for i, own := range stored.Memories {
		if own.Timer < 0 || own.Timer > maxSeconds*card.Second || own.Card < 0 {
			return fmt.Errorf("enemy %q: effect %d has an impossible timer or card", stored.Row.Name, i+1)
		}
	}
	*e = Enemy{row: stored.Row, memories: stored.Memories, latched: stored.Latched, ended: stored.Ended}
	return nil
}
