package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"trifuse/game/internal/store"
	"trifuse/game/quest"
)

// questFormat is the format number that [quest.Game.Save] writes.
const questFormat = 1

// An adventure's save is the rules' own JSON object with one more key,
// "session". A file without it, such as QuestCore's, loads too.
type questFile struct {
	Turn    int           `json:"turn"`
	Session storedSession `json:"session"`
}

type storedSession struct {
	SavedAt    time.Time       `json:"saved_at"`
	Place      string          `json:"place"`
	Transcript []storedLine    `json:"transcript,omitempty"`
	Checkpoint json.RawMessage `json:"checkpoint,omitempty"`
	Duel       *storedDuel     `json:"duel,omitempty"`
	Bout       *storedBout     `json:"arena,omitempty"`
}

type storedLine struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// storedKinds names each kind of text. A name that is not here reads as story.
var storedKinds = [...]string{
	quest.Story: "story", quest.Title: "title", quest.Listing: "listing", quest.Speech: "speech",
	quest.Refusal: "refusal", quest.Combat: "combat", quest.Prompt: "prompt", quest.Notice: "notice",
	quest.Echo: "command", quest.Trace: "trace",
}

// questSnapshot is a save that has still to be encoded. It shares nothing that
// play changes.
type questSnapshot struct {
	rules      func() ([]byte, error)
	transcript []quest.Output
	session    storedSession
}

func (q *Quest) snapshot() (_ questSnapshot, err error) {
	session := storedSession{
		SavedAt: q.profile.now().UTC().Truncate(time.Second), Place: q.game.Room().Title, Checkpoint: q.checkpoint,
	}
	if q.round.duel != nil {
		session.Duel = q.round.duel.store()
	}
	if q.round.bout != nil {
		session.Bout, err = q.round.bout.stored()
	}
	latest := q.transcript[max(len(q.transcript)-transcriptLength, 0):]
	return questSnapshot{rules: q.game.Snapshot(), transcript: latest, session: session}, err
}

func (s questSnapshot) encode() ([]byte, error) {
	rules, err := s.rules()
	if err != nil {
		return nil, err
	}
	for _, line := range s.transcript {
		s.session.Transcript = append(s.session.Transcript, storedLine{Kind: storedKinds[line.Kind], Text: line.Text})
	}
	session, err := json.Marshal(s.session)
	if err != nil {
		return nil, err
	}
	return slices.Concat(bytes.TrimSuffix(rules, []byte("}")), []byte(`,"session":`), session, []byte("}")), nil
}

// questState is what a save holds, ready to be played.
type questState struct {
	game       *quest.Game
	transcript []quest.Output
	checkpoint []byte
	round      questRound
}

// decode reads a save without touching the game in progress.
func (q *Quest) decode(data []byte) (questState, error) {
	game, err := q.adventure.Restore(data)
	if errors.Is(err, quest.ErrForeignSave) {
		return questState{}, store.Refuse(err)
	} else if err != nil {
		return questState{}, err
	}

	var file questFile
	saved := questState{game: game}
	if err = json.Unmarshal(data, &file); err == nil {
		saved.round, err = file.Session.resumeRound(q.keeper(), game)
	}
	if err != nil {
		return questState{}, fmt.Errorf("the save %w", store.Impossible(err))
	}
	if checkpoint := file.Session.Checkpoint; bytes.HasPrefix(checkpoint, []byte("{")) {
		saved.checkpoint = checkpoint
	}
	for _, line := range file.Session.Transcript {
		kind := quest.Kind(max(slices.Index(storedKinds[:], line.Kind), 0))
		saved.transcript = append(saved.transcript, quest.Output{Kind: kind, Text: line.Text})
	}
	return saved, nil
}

// resumeRound returns the round in play, which must be the one that game waits for.
func (s *storedSession) resumeRound(p *Profile, game *quest.Game) (round questRound, err error) {
	waiting, _ := game.Waiting()
	switch {
	case s.Duel != nil && waiting.Duel != nil:
		round.duel, err = s.Duel.resume(p)
	case s.Bout != nil && waiting.Arena != nil:
		round.bout, err = s.Bout.resume(p)
	case s.Duel != nil, s.Bout != nil:
		err = errors.New("it has a round in play that the story does not wait for")
	}
	return round, err
}

// summaryOf says where and when a save was made, as far as it can be read.
func summaryOf(data []byte) (detail string, when time.Time) {
	var file questFile
	_ = json.Unmarshal(data, &file) // Loading it reports what is wrong.
	return fmt.Sprintf("%s, turn %d", cmp.Or(file.Session.Place, "Somewhere"), file.Turn), file.Session.SavedAt
}
