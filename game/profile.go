package game

import (
	"encoding/json"
	"fmt"
	"time"

	"trifuse/game/internal/store"
)

// fullSpeed is the normal game speed, in percent.
const fullSpeed = 100

// A Profile is everything kept for one player. Its methods are for one
// goroutine, the game loop, which they never make wait for a write unless
// they say so. Several windows may use the same folder at once.
type Profile struct {
	store    *store.Store
	progress progress
	speed    int
	now      func() time.Time

	lastReplay time.Time // The stamp of the latest replay kept.
}

// OpenProfile opens the profile in dir. The empty dir means the usual place:
// the user's configuration folder, or the browser's local storage. Nothing is
// created until something is saved.
//
// It never fails. Where storage cannot be used, the profile works from memory
// and [Profile.Warning] says why.
func OpenProfile(dir string) *Profile { return newProfile(store.Open(dir)) }

// MemoryProfile returns an empty profile that is gone when the program ends.
func MemoryProfile() *Profile { return newProfile(store.New(store.NewMemory())) }

func newProfile(s *store.Store) *Profile {
	p := &Profile{store: s, speed: fullSpeed, now: time.Now}
	p.loadProgress()
	return p
}

// Flush waits until everything saved so far is written, and returns the
// reason if something could not be. Call it before the program ends, and when
// the page is hidden.
func (p *Profile) Flush() error { return p.store.Flush() }

// Notices returns the messages for the player that have arisen since the last
// call, such as that a damaged save was set aside. It is cheap enough for
// every frame.
func (p *Profile) Notices() []string { return p.store.Notices() }

// Warning says why progress is not being saved, or is empty while it is. It
// is cheap enough for every frame.
func (p *Profile) Warning() string { return p.store.Warning() }

// Folder says where the profile is kept: a path on the desktop, and words for
// the player elsewhere.
func (p *Profile) Folder() string { return p.store.Place("") }

// WriteCrashReport keeps a report beside the saves, which it does not touch,
// and says where it is. It waits for the write.
func (p *Profile) WriteCrashReport(report string) (place string, err error) {
	file := "crashes/" + p.now().UTC().Format("2006-01-02T15-04-05") + ".txt"
	if err := p.store.WriteFile(file, []byte(report)); err != nil {
		return "", fmt.Errorf("writing the crash report: %w", err)
	}
	return p.store.Place(file), nil
}

// saveJSON queues file, a struct with a "format" field, as the next version
// of doc. It is marshalled later, on another goroutine, so it must share
// nothing that the game still changes.
func (p *Profile) saveJSON(doc store.Doc, file any) {
	p.store.Save(doc, func() ([]byte, error) { return json.Marshal(file) })
}

// loadJSON unmarshals doc into a new F and hands it to use, which rejects
// impossible values with an error and then gets the backup instead. It fails
// with [store.ErrNotFound] if there is no such document; of any other failure
// the player has been given a notice.
func loadJSON[F any](p *Profile, doc store.Doc, use func(file *F) error) error {
	return p.store.Load(doc, func(data []byte) error {
		var file F
		if err := store.Decode(data, doc.Format, &file); err != nil {
			return err
		}
		return use(&file)
	})
}
