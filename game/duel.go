package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/game/internal/cardbot"
	"trifuse/game/internal/replay"
)

// duelAutosaveTicks is the most play that a crash can cost a duel.
const duelAutosaveTicks = 3 * cards.TicksPerSecond

// A Duel is one card round in play, whoever opened it: a run, practice, the
// tutorial, an adventure or the title screen. It records the round as it goes.
type Duel struct {
	round     *cards.Round
	recording *replay.Recording
	profile   *Profile // Nil for a duel that leaves no trace.
	bot       *cardbot.Bot

	// Set by a run, for the screen.
	stage cards.Stage
	foe   *cards.Foe

	// autosave, if set, is called every few seconds, on Save, and when the round ends.
	autosave func()
}

// NewDuel deals a round. The profile gets its replay and its bestiary entry;
// with a nil profile, as for a lesson, nothing is kept.
func NewDuel(p *Profile, setup cards.Setup) (*Duel, error) {
	round, err := cards.NewRound(setup)
	if err != nil {
		return nil, err
	}
	start, err := json.Marshal(round)
	if err != nil {
		return nil, fmt.Errorf("recording the round: %w", err)
	}
	d := &Duel{round: round, profile: p, recording: replay.New(replay.Cards, 1, start, round.Hash())}
	d.recording.Title = round.Enemy().Name
	d.noteInBestiary(BestiaryEntry{Met: 1})
	return d, nil
}

// DemoDuel returns a lively round that a bot plays, to be watched.
func DemoDuel(seed uint64) (*Duel, error) {
	const tier, pace = 2, 3 * cards.TicksPerSecond
	fox, err := cards.FindCharacter("Sly Fox")
	if err != nil {
		return nil, err
	}
	enemy := enemies.Random(rand.New(rand.NewPCG(seed, 0)), tier, 1)[0]
	d, err := NewDuel(nil, cards.Practice(enemy, card.MinAttributes+1, fox, seed))
	if err != nil {
		return nil, err
	}
	d.Autoplay(seed, pace)
	return d, nil
}

// Round returns the round, to be looked at and to take events from. Commands
// and ticks must go through the duel, or they are not recorded.
func (d *Duel) Round() *cards.Round { return d.round }

// Stage returns the duel's place in a run. Outside a run its Round is 0.
func (d *Duel) Stage() cards.Stage { return d.stage }

// Foe returns the enemy with its Slayer Reward, or nil outside a run.
func (d *Duel) Foe() *cards.Foe { return d.foe }

// Do gives the round a command. A refused one changes nothing, and its error
// can be shown to the player.
func (d *Duel) Do(c cards.Command) error {
	if err := d.round.Do(c); err != nil {
		return err
	}
	d.recording.Add(0, cardCode(c))
	if d.round.Over() {
		d.finish()
	}
	return nil
}

// Tick runs one tick, in which the bot, if there is one, may move. It does
// nothing once the round is over.
func (d *Duel) Tick() {
	if d.bot != nil && !d.round.Over() && d.bot.Step(d.round, d.Do) != nil {
		d.bot = nil // It only picks what can be picked, so somebody else has taken over.
	}
	if d.round.Over() {
		return
	}
	d.round.Tick(1)
	d.recording.Tick(d.round.Hash)
	switch {
	case d.round.Over():
		d.finish()
	case d.recording.Ticks()%duelAutosaveTicks == 0:
		d.Save()
	}
}

// Autoplay hands the duel to a bot that picks about every pace ticks, card by
// card, and errs now and then.
func (d *Duel) Autoplay(seed uint64, pace int) { d.bot = cardbot.New(seed, pace) }

// playOut has a bot play the rest of the round at once, at a modest human
// pace. Like a person, it stops when the target and the goal are both settled.
func (d *Duel) playOut(seed uint64) {
	const pace = 5 * cards.TicksPerSecond
	d.Autoplay(seed, pace)
	for !d.round.Over() && d.bot != nil {
		d.Tick()
		d.round.DropEvents()
		if v := d.round.View(); v.CanFinish && (v.GoalMet || v.GoalFailed || v.Untimed || v.Clock < 5*card.Second) {
			_ = d.Do(cards.Command{Action: cards.Finish}) // CanFinish says that it is accepted.
		}
	}
}

// Save has whoever opened the duel save it now. Call it on pausing and leaving.
func (d *Duel) Save() {
	if d.autosave != nil {
		d.autosave()
	}
}

// Recording returns the round so far as a replay file.
func (d *Duel) Recording() ([]byte, error) { return json.Marshal(d.recording.Snapshot(d.round.Hash())) }

func (d *Duel) finish() {
	result := d.round.Result()
	var entry BestiaryEntry
	outcome := "Lost"
	if result.Won {
		outcome, entry.Won = "Won", 1
	}
	if result.Slain() && !d.round.Enemy().IsDummy() {
		outcome, entry.Slain = "Slain", 1
	}
	d.recording.Result = fmt.Sprintf("%s, %d of %d", outcome, result.Score, result.Target)
	if d.profile != nil {
		d.profile.keepReplay(d.recording.Snapshot(d.round.Hash()))
	}
	d.noteInBestiary(entry)
	d.Save()
}

func (d *Duel) noteInBestiary(entry BestiaryEntry) {
	if enemy := d.round.Enemy(); d.profile != nil && enemy.ID != "" && !enemy.IsDummy() && entry != (BestiaryEntry{}) {
		d.profile.addToBestiary(enemy.ID, entry)
	}
}

// storedDuel is a duel in mid-round, as a field of a save.
type storedDuel struct {
	Round     *cards.Round      `json:"round"`
	Recording *replay.Recording `json:"recording"`
}

// store returns a copy that another goroutine may marshal while play goes on.
func (d *Duel) store() *storedDuel {
	return &storedDuel{Round: d.round.Clone(), Recording: d.recording.Snapshot(d.round.Hash())}
}

// resume returns the duel that was stored, to go on with its recording.
func (s *storedDuel) resume(p *Profile) (*Duel, error) {
	if s.Round == nil || s.Recording == nil {
		return nil, errors.New("the duel lacks its round or its recording")
	}
	if s.Recording.Kind != replay.Cards || s.Recording.Players() != 1 || !s.Recording.EndsAt(s.Round.Hash()) {
		return nil, errors.New("the duel's round does not match its recording")
	}
	return &Duel{round: s.Round, recording: s.Recording, profile: p}, nil
}
