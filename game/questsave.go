package game

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"trifuse/game/internal/store"
	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

const (
	defaultSlot     = "quicksave"
	longestSlotName = 60
)

// A Slot is a game that the player has saved under a name.
type Slot struct {
	Name   string
	Detail string    // Where the game stands, or why it cannot be loaded.
	When   time.Time // Zero if the file does not say.
}

func (q *Quest) autosaveDoc() store.Doc {
	return store.Doc{Name: "saves/" + q.key() + "/autosave", Format: questFormat}
}

func (q *Quest) slotFolder() string { return "saves/" + q.key() + "/slots" }

func (q *Quest) slotDoc(name string) store.Doc {
	return store.Doc{Name: q.slotFolder() + "/" + store.Escape(name), Format: questFormat}
}

// Autosave queues a save, if [QuestOptions] asked for autosaves. The Quest does
// so itself after every change; call it as well on leaving a round half played.
func (q *Quest) Autosave() {
	if !q.options.Autosave {
		return
	}
	save, err := q.snapshot()
	if err != nil {
		q.profile.store.Notify("%s cannot be saved: %v.", q.Info().Title, err)
		return
	}
	q.profile.store.Save(q.autosaveDoc(), save.encode)

	last := LastPlayed{Mode: ModeAdventure, Adventure: q.source.id, Detail: q.Info().Title}
	if q.IsCampaign() {
		last = LastPlayed{Mode: ModeCampaign, Detail: q.game.Room().Title}
	}
	if told(q.game) || q.source.id == "" {
		q.profile.forgetLastPlayed(last.Mode)
	} else {
		q.profile.setLastPlayed(last)
	}
	if q.IsCampaign() && q.game.Ending().Kind == quest.Victory && !q.tallied {
		q.tallied = true
		q.profile.addTally(CampaignsWon)
	}
}

// told reports whether the story has reached an end. Death is none, since the
// player may go back from it.
func told(game *quest.Game) bool {
	kind := game.Ending().Kind
	return kind == quest.Victory || kind == quest.Ended
}

// unfinished returns the autosave, if there is one with a story still to tell.
// The store tells the player of any trouble.
func (q *Quest) unfinished() (saved questState, ok bool) {
	err := q.profile.store.Load(q.autosaveDoc(), func(data []byte) (err error) {
		saved, err = q.decode(data)
		return err
	})
	return saved, err == nil && !told(saved.game)
}

// Save saves the game under a name, "quicksave" if it is empty, and waits for
// the write. It returns the name of the slot, since names ignore case.
func (q *Quest) Save(name string) (slot string, err error) {
	if slot, err = q.slotFor(name); err != nil {
		return "", err
	}
	save, err := q.snapshot()
	if err != nil {
		return "", err
	}
	data, err := save.encode()
	if err == nil {
		err = q.profile.store.SaveNow(q.slotDoc(slot), data)
	}
	if err != nil {
		return "", fmt.Errorf("cannot save %s: %w", slot, err)
	}
	return slot, nil
}

// Load goes back to a named save. On an error neither the game in progress nor
// the file has changed.
func (q *Quest) Load(name string) ([]quest.Output, error) {
	slot, err := q.slotFor(name)
	if err != nil {
		return nil, err
	}
	data, err := q.profile.store.Read(q.slotDoc(slot))
	if errors.Is(err, store.ErrNotFound) {
		return nil, fmt.Errorf("there is no save named %q%s", slot, text.Suggest(slot, q.slotNames()))
	} else if err != nil {
		return nil, fmt.Errorf("cannot load %s: the save %w", slot, err)
	}
	saved, err := q.decode(data)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", slot, err)
	}
	q.adopt(saved)
	q.tallied = q.tallied || told(q.game)
	return q.arrive(fmt.Sprintf("Loaded %s.", slot)), nil
}

// HasCheckpoint reports whether /checkpoint has somewhere to go.
func (q *Quest) HasCheckpoint() bool { return q.checkpoint != nil }

// loadCheckpoint goes back to just before the command that began the latest
// fight, duel or arena. Saves carry the checkpoint along and never move it.
func (q *Quest) loadCheckpoint() ([]quest.Output, error) {
	if !q.HasCheckpoint() {
		return nil, errors.New("there is no checkpoint yet; one is made before each fight, duel or arena")
	}
	game, err := q.adventure.Restore(q.checkpoint)
	if err != nil {
		return nil, fmt.Errorf("cannot go back to the checkpoint: %w", err)
	}
	q.adopt(questState{game: game, transcript: q.transcript, checkpoint: q.checkpoint})
	return q.arrive("Back at the checkpoint."), nil
}

func (q *Quest) adopt(saved questState) {
	saved.game.Recall(saved.transcript, q.game)
	q.game, q.transcript, q.checkpoint = saved.game, saved.transcript, saved.checkpoint
	q.game.SetTrace(q.options.Trace)
	q.setRound(saved.round)
}

// arrive announces a jump to another point of the game.
func (q *Quest) arrive(announcement string) []quest.Output {
	outputs := append([]quest.Output{{Kind: quest.Notice, Text: announcement, Event: quest.Rewound{}}}, q.describe()...)
	q.advance(outputs)
	return outputs
}

// Slots lists this adventure's named saves, the latest first. It reads them all.
func (q *Quest) Slots() []Slot {
	var slots []Slot
	for _, name := range q.slotNames() {
		slot := Slot{Name: name}
		if data, err := q.profile.store.Read(q.slotDoc(name)); err != nil {
			slot.Detail = "The save " + err.Error()
		} else {
			slot.Detail, slot.When = summaryOf(data)
		}
		slots = append(slots, slot)
	}
	slices.SortStableFunc(slots, func(a, b Slot) int { return b.When.Compare(a.When) })
	return slots
}

// DeleteSlot removes a save that [Quest.Slots] has listed.
func (q *Quest) DeleteSlot(name string) { q.profile.store.Delete(q.slotDoc(name)) }

func (q *Quest) slotNames() []string {
	names, _ := q.profile.store.List(q.slotFolder()) // What cannot be listed can still be asked for by name.
	for i, name := range names {
		names[i] = store.Unescape(path.Base(name))
	}
	return names
}

// slotFor returns the slot that a typed name means. Names ignore case on every
// system, as file names do on some.
func (q *Quest) slotFor(name string) (string, error) {
	name = cmp.Or(strings.TrimSuffix(strings.TrimSpace(text.Printable(name)), ".json"), defaultSlot)
	if strings.ContainsAny(name, `/\`) || strings.Trim(name, ".") == "" {
		return "", fmt.Errorf("a save cannot be named %.80q: a name is not a path", name)
	}
	if utf8.RuneCountInString(name) > longestSlotName || store.Unescape(store.Escape(name)) != name {
		return "", fmt.Errorf("that name is too long for a save; the limit is %d characters", longestSlotName)
	}
	existing := q.slotNames()
	if i := slices.IndexFunc(existing, func(s string) bool { return strings.EqualFold(s, name) }); i >= 0 && !slices.Contains(existing, name) {
		return existing[i], nil
	}
	return name, nil
}
