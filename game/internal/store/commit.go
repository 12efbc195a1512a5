package store

import (
	"bytes"
	"errors"
	"fmt"
)

// commit carries out one job. The caller holds io and the medium's lock.
func (s *Store) commit(j *job) error {
	if !ValidName(j.doc.Name) {
		return fmt.Errorf("%q cannot be the name of a file", j.doc.Name)
	}
	old, err := s.current(j.doc)
	if errors.Is(err, ErrNewer) && j.deletes {
		return nil
	}
	if err != nil {
		return err
	}
	data, err := j.apply(old)
	if isDamage(err) && old != nil && !j.replaces {
		// Only the change could tell that the old version makes no sense.
		if old, err = s.fallBack(j.doc, err); err == nil {
			data, err = j.apply(old)
		}
	}
	switch {
	case err != nil:
		return err
	case data == nil:
		return errors.Join(s.medium.Remove(j.doc.backup()), s.medium.Remove(j.doc.file()))
	}
	if err := s.replace(j.doc, data); err != nil {
		return err
	}
	if within(Replays, j.doc.Name) {
		s.trimReplays(j.doc)
	}
	return nil
}

// current returns the version that a write builds on, or nil for none.
func (s *Store) current(doc Doc) ([]byte, error) {
	old, err := s.readWhole(doc.file(), doc.Format)
	switch {
	case errors.Is(err, ErrNotFound):
		return nil, nil
	case errors.Is(err, ErrNewer):
		return nil, fmt.Errorf("%s %w", doc.file(), err)
	case isDamage(err):
		return s.fallBack(doc, err)
	case err == nil && s.damaged[doc.Name]:
		return s.fallBack(doc, ErrImpossible)
	}
	return old, err
}

// fallBack sets a damaged file aside and returns its backup, or nil for none.
func (s *Store) fallBack(doc Doc, damage error) ([]byte, error) {
	aside, err := s.setAside(doc, doc.file())
	if err != nil {
		return nil, err
	}
	s.Notify("%s %v. It is kept as %s.", doc.file(), damage, aside)
	if backup, err := s.readWhole(doc.backup(), doc.Format); err == nil {
		return backup, nil
	}
	return nil, nil
}

// replace makes data the document, and the document its backup. At every
// moment the file holds one whole version.
func (s *Store) replace(doc Doc, data []byte) error {
	old, err := s.medium.Read(doc.file())
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if bytes.Equal(old, data) {
		return nil
	}
	// The new version matters more than a backup for which there is no room.
	if old != nil {
		if err := s.writeMakingRoom(doc.backup(), old); err != nil && !errors.Is(err, ErrFull) {
			return err
		}
	}
	err = s.writeMakingRoom(doc.file(), data)
	if errors.Is(err, ErrFull) && old != nil && s.medium.Remove(doc.backup()) == nil {
		if err = s.medium.Write(doc.file(), data); err != nil {
			_ = s.medium.Write(doc.backup(), old) // Its room was not enough, so it may as well stay.
		}
	}
	return err
}
