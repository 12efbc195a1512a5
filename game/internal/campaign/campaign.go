// Package campaign joins adventures to the other two modes.
//
// The adventure rules keep a duel or an arena as plain data, since they know
// neither cards nor bombs. This package checks that data when an adventure
// loads, and turns it into a round when one is to be played. It serves every
// author's adventure, not only the built-in campaign.
package campaign

import (
	"fmt"
	"io/fs"

	"trifuse/assets"
	"trifuse/game/cards"
	"trifuse/game/quest"
)

// Load is [quest.Load] with the checks that need the whole game: pictures,
// encounters and gear. The adventure is nil exactly when there are errors.
func Load(files fs.FS) (*quest.Adventure, quest.Report) {
	adventure, report := quest.Load(files, quest.Options{Icons: assets.IconNames(), Backdrops: assets.RoomBackdrops()})
	for _, duel := range report.Duels {
		checkDuel(findings{&report, duel.Pos, fmt.Sprintf("duel %q", duel.ID)}, duel)
	}
	for _, arena := range report.Arenas {
		checkArena(findings{&report, arena.Pos, fmt.Sprintf("arena %q", arena.ID)}, arena)
	}
	for _, gear := range report.Gear {
		checkGear(findings{&report, gear.Pos, fmt.Sprintf("item %q", gear.Item)}, gear)
	}
	report.Sort()
	if len(report.Errors) > 0 {
		return nil, report
	}
	return adventure, report
}

// findings adds to a report what is wrong with one definition.
type findings struct {
	report  *quest.Report
	pos     quest.Pos
	subject string
}

func (f findings) problem(err error) quest.Problem {
	return quest.Problem{Pos: f.pos, Message: f.subject + ": " + err.Error()}
}

// fail reports each error that is not nil.
func (f findings) fail(errs ...error) {
	for _, err := range errs {
		if err != nil {
			f.report.Errors = append(f.report.Errors, f.problem(err))
		}
	}
}

func (f findings) warn(err error) { f.report.Warnings = append(f.report.Warnings, f.problem(err)) }

func checkGear(f findings, gear quest.Gear) {
	if gear.Weapon != "" {
		_, err := cards.FindWeapon(gear.Weapon)
		f.fail(err)
	}
	if gear.Bonus != "" {
		_, err := findBonus(gear.Bonus)
		f.fail(err)
	}
}

// A Briefing is what the player is told before an encounter. Its texts mark
// key numbers with asterisks, as those of package enemies do.
type Briefing struct {
	Kind      quest.EncounterKind // [quest.DuelKind] or [quest.ArenaKind].
	Title     string
	Icon, Hue string
	Goal      string   // What wins, in a sentence.
	Notes     []string // What the enemy does, or who else is in the arena.
	Stake     int      // The health that losing costs.
	Gear      []Help   // Only what applies here.
	Attempt   int      // From 1.
}

// Help is what one carried item does in an encounter.
type Help struct {
	Item, Name string // The entity's id and name.
	Text       string
}

// Brief describes an encounter of an adventure that [Load] has accepted.
func Brief(e quest.Encounter) Briefing {
	if e.Duel != nil {
		return briefDuel(e)
	}
	return briefArena(e)
}
