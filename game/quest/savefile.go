package quest

import "trifuse/game/quest/internal/world"

// saveFormat is the newest format that is read, and the one written. QuestCore's
// files have no number, which reads as 0.
const saveFormat = 1

// saveFile is the stored form of a state. Up to Combat it is QuestCore's, odd
// capitals included.
type saveFile struct {
	Format      int                    `json:"format"`
	Version     string                 `json:"version"`
	Game        string                 `json:"game"`
	Turn        int                    `json:"turn"`
	Player      savedPlayer            `json:"player"`
	Flags       map[string]bool        `json:"flags"`
	Counters    map[string]int         `json:"counters"`
	EntityState map[string]savedEntity `json:"entity_state"`
	RNGSeed     int64                  `json:"rng_seed"`
	RNGPosition int64                  `json:"rng_position"`
	CommandLog  []string               `json:"command_log"`
	Combat      savedCombat            `json:"combat"`

	PreviousLocation string           `json:"previous_location"`
	Visited          []string         `json:"visited,omitempty"`
	Ending           savedEnding      `json:"ending,omitzero"`
	Timers           []savedTimer     `json:"timers,omitempty"`
	Waiting          []savedEncounter `json:"waiting,omitempty"`
	Encounters       []savedEncounter `json:"encounters,omitempty"`
	Hints            map[string]int   `json:"hints,omitempty"`
}

type savedPlayer struct {
	Location  string         `json:"Location"`
	Inventory []string       `json:"Inventory"`
	Stats     map[string]int `json:"Stats"`
}

// savedEntity holds what differs from an entity's definition, or a room's exits.
type savedEntity struct {
	Location string                 `json:"Location"` // Empty if it never moved.
	Props    map[string]world.Value `json:"Props"`
}

const (
	savedNowhere = " "
	roomPrefix   = "room:"
	exitPrefix   = "exit:"
)

type savedCombat struct {
	Active     bool   `json:"active"`
	EnemyID    string `json:"enemy_id"`
	RoundCount int    `json:"round_count"`
	Defending  bool   `json:"defending"`

	// QuestCore's spellings, which are only read. Its "Active" and "Defending"
	// reach the fields above, since JSON keys match in any case.
	OldEnemyID    string `json:"EnemyID,omitempty"`
	OldRoundCount int    `json:"RoundCount,omitempty"`
	OldPrevious   string `json:"PreviousLocation,omitempty"`
}

type savedEnding struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

var savedEndings = map[EndingKind]string{Playing: "", Victory: "victory", Defeat: "defeat"}

type savedEncounter struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
	Won  bool   `json:"won,omitempty"`
}

// savedTimer holds its effects in full, so that it outlives edits to the rule
// that started it.
type savedTimer struct {
	Due     int           `json:"due"`
	Verb    string        `json:"verb,omitempty"`
	Object  string        `json:"object,omitempty"`
	Target  string        `json:"target,omitempty"`
	Effects []savedEffect `json:"effects"`
}

type savedEffect struct {
	Type    string        `json:"type"`
	ID      string        `json:"id,omitempty"`
	Room    string        `json:"room,omitempty"`
	Text    string        `json:"text,omitempty"`
	Amount  int           `json:"amount,omitempty"`
	Value   world.Value   `json:"value,omitzero"`
	Effects []savedEffect `json:"effects,omitempty"`
}
