package game

import (
	"errors"
	"fmt"
	"slices"

	"trifuse/game/cards"
	"trifuse/game/internal/store"
)

var cardsDoc = store.Doc{Name: "cards", Format: 1}

type cardsFile struct {
	Format int         `json:"format"`
	Run    *cards.Run  `json:"run"`
	Duel   *storedDuel `json:"duel,omitempty"`
	Speed  int         `json:"slowest_speed_pct"`
}

// Cards is a run of the card game in progress. It saves itself after every
// move, and keeps the profile's tallies, bestiary and records.
type Cards struct {
	profile *Profile
	run     *cards.Run
	duel    *Duel
	slowest int // The lowest game speed that any round was played at.
	closed  bool

	records  []Record
	unlocked []cards.Character
}

// Unlocked reports whether enough runs have been won to play as a character.
func (p *Profile) Unlocked(c cards.Character) bool { return p.Count(CardRunsWon) >= c.Wins }

// StartCards starts a run. It takes the place of the saved one, if any.
func StartCards(p *Profile, options cards.RunOptions) (*Cards, error) {
	run, err := cards.NewRun(options)
	if err != nil {
		return nil, err
	}
	if character := run.View().Player.Character; !p.Unlocked(character) {
		return nil, fmt.Errorf("%s is locked until win number %d", character.Name, character.Wins)
	}
	c := &Cards{profile: p, run: run, slowest: fullSpeed}
	p.addTally(CardRunsPlayed)
	c.save()
	return c, nil
}

// ResumeCards returns the saved run, in mid-round if it was left so. It
// reports false if there is none that can be loaded; of a damaged one, the
// profile has a notice. It reads storage, so do not call it every frame.
func ResumeCards(p *Profile) (*Cards, bool) {
	var c *Cards
	err := loadJSON(p, cardsDoc, func(file *cardsFile) (err error) {
		c, err = file.resume(p)
		return err
	})
	if err != nil {
		p.forgetLastPlayed(ModeCards)
		return nil, false
	}
	return c, true
}

func (f *cardsFile) resume(p *Profile) (*Cards, error) {
	if f.Run == nil {
		return nil, errors.New("it holds no run")
	}
	c := &Cards{profile: p, run: f.Run, slowest: min(max(f.Speed, 1), fullSpeed)}
	fighting := f.Run.View().Phase == cards.Fighting
	if fighting != (f.Duel != nil) {
		return nil, errors.New("its run and its round do not belong together")
	}
	if fighting {
		duel, err := f.Duel.resume(p)
		if err != nil {
			return nil, err
		}
		if duel.round.Over() || duel.round.Enemy().ID != f.Run.Setup().Enemy.ID {
			return nil, errors.New("its round is not the one that its run is waiting for")
		}
		c.adopt(duel)
	}
	return c, nil
}

// View returns the run as it stands. It allocates nothing.
func (c *Cards) View() cards.RunView { return c.run.View() }

// Duel returns the round to play while the run is [cards.Fighting]. When that
// round ends the run moves on by itself, and Duel returns nil.
func (c *Cards) Duel() *Duel { return c.duel }

// Do makes a move between rounds. A refused one changes nothing, and its error
// can be shown to the player.
func (c *Cards) Do(command cards.RunCommand) error {
	if err := c.run.Do(command); err != nil {
		return err
	}
	if view := c.run.View(); view.Phase == cards.Fighting {
		duel, err := NewDuel(c.profile, c.run.Setup())
		if err != nil {
			return err
		}
		duel.recording.Title = fmt.Sprintf("Round %d: %s", view.Round, duel.recording.Title)
		c.adopt(duel)
	}
	c.save()
	return nil
}

func (c *Cards) adopt(duel *Duel) {
	view := c.run.View()
	duel.stage, duel.foe = view.Stage, &view.Foes[0]
	duel.autosave = func() {
		if c.duel != duel {
			return
		}
		c.slowest = min(c.slowest, c.profile.speed)
		if duel.round.Over() {
			c.settle()
		}
		c.save()
	}
	c.duel = duel
}

func (c *Cards) settle() {
	_ = c.run.Settle(c.duel.round.Result()) // The run is Fighting for as long as it has a duel.
	c.duel = nil
	switch view := c.run.View(); {
	case view.Phase == cards.Defeat:
		c.End()
	case view.Round == view.Rounds:
		c.profile.addTally(CardRunsWon)
		for _, character := range cards.Characters() {
			if character.Wins == c.profile.Count(CardRunsWon) {
				c.unlocked = append(c.unlocked, character)
			}
		}
		c.submitRecords()
	}
}

// save queues an autosave.
func (c *Cards) save() {
	if c.closed {
		return
	}
	file := &cardsFile{Format: cardsDoc.Format, Run: c.run.Clone(), Speed: c.slowest}
	if c.duel != nil {
		file.Duel = c.duel.store()
	}
	c.profile.saveJSON(cardsDoc, file)
	c.profile.setLastPlayed(LastPlayed{Mode: ModeCards, Detail: fmt.Sprintf("Round %d", c.run.View().Round)})
}

// End closes the run for good: its records are entered and its save is gone.
// A defeat calls it; call it to abandon a run, or to retire after a victory.
func (c *Cards) End() {
	if c.closed {
		return
	}
	c.closed, c.duel = true, nil
	c.submitRecords()
	c.profile.store.Delete(cardsDoc)
	c.profile.forgetLastPlayed(ModeCards)
}

// NewRecords returns the records that this run has set since it was started
// or resumed.
func (c *Cards) NewRecords() []Record { return c.records }

// NewCharacters returns those that this run's victory has just unlocked.
func (c *Cards) NewCharacters() []cards.Character { return c.unlocked }

func (c *Cards) submitRecords() {
	view := c.run.View()
	level := view.Difficulty.String()
	if view.Daily != "" {
		level = "daily"
	}
	submit := func(id, title string, value int, timed bool) {
		record := Record{
			ID: "cards." + id + "." + level, Mode: ModeCards, Title: title + ", " + level,
			Value: value, Timed: timed, Speed: c.slowest,
		}
		if value > 0 && c.profile.submitRecord(record) {
			c.records = append(slices.DeleteFunc(c.records, func(r Record) bool { return r.ID == record.ID }), record)
		}
	}
	submit("rounds", "Most rounds won", view.Totals.RoundsWon, false)
	submit("score", "Best run score", view.Totals.Score, false)
	submit("slain", "Most enemies slain", view.Totals.Slain, false)
	if view.Won && len(view.Fights) == view.Rounds {
		submit("time", "Fastest win", view.Totals.Ticks, true)
	}
}
