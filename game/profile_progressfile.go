package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"trifuse/game/internal/store"
)

var progressDoc = store.Doc{Name: "progress", Format: 1}

// maxCount is more than anyone can play, and far from overflowing.
const maxCount = 1_000_000_000

// addCounts stops at the most that a file may hold.
func addCounts(a, b int) int { return min(a+b, maxCount) }

// progress is the stored form of all that outlasts a single game.
type progress struct {
	Format   int                       `json:"format"`
	Last     storedLast                `json:"last_played,omitzero"`
	Seen     []string                  `json:"seen,omitempty"`
	Tallies  map[Tally]int             `json:"tallies,omitempty"`
	Bestiary map[string]storedEntry    `json:"bestiary,omitempty"`
	Records  map[string][]storedRecord `json:"records,omitempty"`
}

type storedLast struct {
	Mode      Mode   `json:"mode"`
	Adventure string `json:"adventure,omitempty"`
	Practice  bool   `json:"practice,omitempty"`
	Detail    string `json:"detail,omitempty"`
}

func (l storedLast) validate() error {
	if !slices.Contains([]Mode{"", ModeCampaign, ModeCards, ModeArena, ModeAdventure}, l.Mode) {
		return fmt.Errorf("the mode last played is %q", l.Mode)
	}
	return nil
}

type storedEntry struct {
	Met   int `json:"met"`
	Won   int `json:"won"`
	Slain int `json:"slain"`
}

type storedRecord struct {
	Mode  Mode      `json:"mode"`
	Title string    `json:"title"`
	Value int       `json:"value"`
	Timed bool      `json:"timed,omitempty"`
	Speed int       `json:"speed_pct"`
	When  time.Time `json:"when"`
}

func newProgress() progress {
	return progress{
		Format:   progressDoc.Format,
		Tallies:  map[Tally]int{},
		Bestiary: map[string]storedEntry{},
		Records:  map[string][]storedRecord{},
	}
}

// decodeProgress reads a progress file. No data at all is a fresh start.
func decodeProgress(data []byte) (progress, error) {
	g := newProgress()
	if data == nil {
		return g, nil
	}
	var file progress
	if err := store.Decode(data, progressDoc.Format, &file); err != nil {
		return g, err
	}
	if err := file.validate(); err != nil {
		return g, store.Impossible(err)
	}
	g.merge(file)
	return g, nil
}

func (g *progress) validate() error {
	impossible := func(n int) bool { return n < 0 || n > maxCount }
	if err := g.Last.validate(); err != nil {
		return err
	}
	for tally, n := range g.Tallies {
		if impossible(n) {
			return fmt.Errorf("the tally %q is %d", tally, n)
		}
	}
	for id, e := range g.Bestiary {
		if impossible(e.Met) || impossible(e.Won) || impossible(e.Slain) {
			return fmt.Errorf("the enemy %q was met %d times, beaten %d and slain %d", id, e.Met, e.Won, e.Slain)
		}
	}
	for id, records := range g.Records {
		for _, r := range records {
			if r.Value < 0 || r.Speed < 1 || r.Speed > fullSpeed {
				return fmt.Errorf("the record %q is %d at %d%% speed", id, r.Value, r.Speed)
			}
		}
	}
	return nil
}

// merge takes from other whatever is further on. Merging twice adds nothing.
func (g *progress) merge(other progress) {
	if other.Last.Mode != "" {
		g.Last = other.Last
	}
	g.markSeen(other.Seen...)
	for tally, n := range other.Tallies {
		g.Tallies[tally] = max(g.Tallies[tally], n)
	}
	for id, theirs := range other.Bestiary {
		ours := g.Bestiary[id]
		g.Bestiary[id] = storedEntry{
			Met: max(ours.Met, theirs.Met), Won: max(ours.Won, theirs.Won), Slain: max(ours.Slain, theirs.Slain),
		}
	}
	for id, records := range other.Records {
		for _, r := range records {
			g.addRecord(id, r)
		}
	}
}

func (g *progress) markSeen(marks ...string) {
	g.Seen = append(g.Seen, marks...)
	slices.Sort(g.Seen)
	g.Seen = slices.Compact(g.Seen)
}

// addRecord keeps, for each ID, the best at full speed and then the best at
// reduced speed if that is better still.
func (g *progress) addRecord(id string, r storedRecord) {
	if !r.improves(g.Records[id]) {
		return
	}
	kept := append(slices.DeleteFunc(g.Records[id], r.outshines), r)
	slices.SortFunc(kept, func(a, b storedRecord) int { return b.Speed - a.Speed })
	g.Records[id] = kept
}

func (r storedRecord) improves(kept []storedRecord) bool {
	return !slices.ContainsFunc(kept, func(old storedRecord) bool { return old.outshines(r) })
}

// outshines reports whether r makes other not worth keeping. Nothing done at
// reduced speed outshines something done at full speed.
func (r storedRecord) outshines(other storedRecord) bool {
	switch {
	case r.Speed < fullSpeed && other.Speed == fullSpeed:
		return false
	case r.Value == other.Value:
		return r.Speed >= other.Speed
	case r.Timed:
		return r.Value < other.Value
	}
	return r.Value > other.Value
}

func (p *Profile) loadProgress() {
	p.progress = newProgress()
	// Without a usable file the player starts afresh, and the store says why.
	_ = p.store.Load(progressDoc, func(data []byte) (err error) {
		p.progress, err = decodeProgress(data)
		return err
	})
}

// change edits the progress in memory now, and the file soon. The file is
// read again first, so what another window has added to it stays.
func (p *Profile) change(edit func(*progress)) {
	edit(&p.progress)
	p.store.Update(progressDoc, func(old []byte) ([]byte, error) {
		g, err := decodeProgress(old)
		if err != nil {
			return nil, err
		}
		edit(&g)
		return json.Marshal(g)
	})
}
