package game

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// A Mode is one of the games on the title screen.
type Mode string

// The modes. Their values are stored.
const (
	ModeCampaign  Mode = "campaign"
	ModeCards     Mode = "cards"
	ModeArena     Mode = "arena"
	ModeAdventure Mode = "adventure"
)

// LastPlayed names the game that the title screen offers to continue.
type LastPlayed struct {
	Mode Mode
	// Adventure says which one to open, in [ModeAdventure].
	Adventure string
	// Practice tells a practice round from the run, in [ModeCards].
	Practice bool
	// Detail is a few words on where the game stands, such as "Round 4".
	Detail string
}

// LastPlayed returns the game to continue, if there is one.
func (p *Profile) LastPlayed() (LastPlayed, bool) {
	return LastPlayed(p.progress.Last), p.progress.Last.Mode != ""
}

// setLastPlayed costs nothing while last stays the same, so every autosave
// may call it.
func (p *Profile) setLastPlayed(last LastPlayed) {
	if p.progress.Last != storedLast(last) {
		p.change(func(g *progress) { g.Last = storedLast(last) })
	}
}

// forgetLastPlayed withdraws the offer to continue a mode whose game is over.
// A practice round is a game apart.
func (p *Profile) forgetLastPlayed(mode Mode) {
	if last := p.progress.Last; last.Mode == mode && !last.Practice {
		p.setLastPlayed(LastPlayed{})
	}
}

// Seen reports whether the player has been shown something that is shown only
// once, such as a tutorial. Marks are stored, so they must stay the same.
func (p *Profile) Seen(mark string) bool { return slices.Contains(p.progress.Seen, mark) }

// MarkSeen makes [Profile.Seen] true of mark.
func (p *Profile) MarkSeen(mark string) {
	if !p.Seen(mark) {
		p.change(func(g *progress) { g.markSeen(mark) })
	}
}

// A Tally is something counted over all play. Unlocks follow from tallies.
type Tally string

// The tallies. Their values are stored.
const (
	CardRunsPlayed     Tally = "card_runs_played"
	CardRunsWon        Tally = "card_runs_won"
	ArenaMatchesPlayed Tally = "arena_matches_played"
	ArenaMatchesWon    Tally = "arena_matches_won"
	CampaignsWon       Tally = "campaigns_won"
)

// Count returns a tally.
func (p *Profile) Count(t Tally) int { return p.progress.Tallies[t] }

func (p *Profile) addTally(t Tally) {
	p.change(func(g *progress) { g.Tallies[t] = addCounts(g.Tallies[t], 1) })
}

// A BestiaryEntry counts the rounds played against one card enemy.
type BestiaryEntry struct {
	Met   int // Rounds begun.
	Won   int // Rounds won.
	Slain int // Rounds won with the defeat goal met.
}

// Bestiary returns the entry of the enemy with that ID. It is zero for an
// enemy not yet met.
func (p *Profile) Bestiary(enemyID string) BestiaryEntry {
	return BestiaryEntry(p.progress.Bestiary[enemyID])
}

func (p *Profile) addToBestiary(enemyID string, more BestiaryEntry) {
	p.change(func(g *progress) {
		e := g.Bestiary[enemyID]
		g.Bestiary[enemyID] = storedEntry{
			Met: addCounts(e.Met, more.Met), Won: addCounts(e.Won, more.Won), Slain: addCounts(e.Slain, more.Slain),
		}
	})
}

// A Record is the player's best at something.
type Record struct {
	ID    string // Stable, such as "cards.score.hard".
	Mode  Mode
	Title string // For the player, such as "Best score, hard".
	Value int
	// Timed means that Value counts ticks, and that less is better.
	Timed bool
	// Speed is the game speed, in percent, at which the record was set.
	Speed int
	When  time.Time
}

// Records returns the records by ID. One set at reduced speed follows the one
// set at full speed, and is listed only while it is the better of the two.
func (p *Profile) Records() []Record {
	var records []Record
	for _, id := range slices.Sorted(maps.Keys(p.progress.Records)) {
		for _, r := range p.progress.Records[id] {
			records = append(records, Record{
				ID: id, Mode: r.Mode, Title: r.Title, Value: r.Value, Timed: r.Timed, Speed: r.Speed, When: r.When,
			})
		}
	}
	return records
}

// SetSpeed tells the profile the game speed, in percent, with which to mark
// the records set from now on.
func (p *Profile) SetSpeed(percent int) { p.speed = min(max(percent, 1), fullSpeed) }

// submitRecord keeps r if it is a new best, and reports whether it is. A zero
// Speed stands for the current one; When is filled in.
func (p *Profile) submitRecord(r Record) bool {
	entry := storedRecord{
		Mode: r.Mode, Title: r.Title, Value: max(r.Value, 0), Timed: r.Timed,
		Speed: cmp.Or(r.Speed, p.speed), When: p.now().UTC().Truncate(time.Second),
	}
	if !entry.improves(p.progress.Records[r.ID]) {
		return false
	}
	p.change(func(g *progress) { g.addRecord(r.ID, entry) })
	return true
}
