package store

import "errors"

const (
	// Replays is the folder whose documents are expendable. Their names sort
	// by age, and the oldest go when there are too many or space runs out.
	Replays = "replays"
	// MaxReplays is how many documents that folder keeps.
	MaxReplays = 50
)

// trimReplays deletes the oldest replays past [MaxReplays], but never the one
// just written, which a wrong clock can make look old. What it fails to
// delete goes with a later one.
func (s *Store) trimReplays(written Doc) {
	names, _ := s.stored(Replays)
	for _, name := range names[:max(len(names)-MaxReplays, 0)] {
		if name != written.Name {
			_ = s.commit(new(deleting(Doc{Name: name, Format: written.Format})))
		}
	}
}

// writeMakingRoom gives up replays, oldest first, until the file fits. If it
// does not fit even then, they are put back.
func (s *Store) writeMakingRoom(file string, data []byte) error {
	err := s.medium.Write(file, data)
	if err == nil {
		delete(s.hopeless, file)
	}
	if size, known := s.hopeless[file]; !errors.Is(err, ErrFull) || known && len(data) >= size {
		return err
	}
	names, _ := s.stored(Replays) // If they cannot be listed, there is just no room to make.
	removed := map[string][]byte{}
	for _, name := range names {
		replay, readErr := s.medium.Read(name + extension)
		if readErr != nil || name+extension == file || s.medium.Remove(name+extension) != nil {
			continue
		}
		removed[name+extension] = replay
		if err = s.medium.Write(file, data); !errors.Is(err, ErrFull) {
			break
		}
	}
	if err == nil {
		s.Notify("Storage is full, so the oldest replays were removed.")
		return nil
	}
	s.hopeless[file] = len(data)
	for name, replay := range removed {
		_ = s.medium.Write(name, replay) // The caller already has an error to report.
	}
	return err
}
