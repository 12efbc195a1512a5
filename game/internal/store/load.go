package store

import (
	"errors"
	"fmt"
)

// Load hands a document to decode, which should keep what it reads only if
// it returns nil, and must not use the store. Saves still queued are seen.
//
// If the file is not whole JSON, or decode rejects it, it is set aside and
// decode gets its backup instead. Load fails with [ErrNotFound] if there is no
// such document. The player gets a notice of any other trouble, but for a
// complaint that decode marks with [Refuse].
func (s *Store) Load(doc Doc, decode func(data []byte) error) error {
	if !ValidName(doc.Name) {
		return fmt.Errorf("%q: %w", doc.Name, ErrNotFound)
	}
	s.io.Lock()
	defer s.io.Unlock()
	s.drain()

	if i := indexOf(s.failed, doc.Name); i >= 0 {
		return s.loadUnwritten(s.failed[i], decode)
	}
	err := s.decodeFile(doc.file(), doc.Format, decode)
	if isDamage(err) {
		return s.repair(doc, decode)
	}
	return s.report(doc, err)
}

// Read returns a document as it is, if it is whole. Unlike [Store.Load] it
// moves nothing and tells nobody.
func (s *Store) Read(doc Doc) (data []byte, err error) {
	if !ValidName(doc.Name) {
		return nil, fmt.Errorf("%q: %w", doc.Name, ErrNotFound)
	}
	s.io.Lock()
	defer s.io.Unlock()
	s.drain()

	keep := func(read []byte) error {
		data = read
		return nil
	}
	if i := indexOf(s.failed, doc.Name); i >= 0 {
		err = s.loadUnwritten(s.failed[i], keep)
	} else {
		err = s.decodeFile(doc.file(), doc.Format, keep)
	}
	return data, err
}

// Exists reports whether there is such a document, sound or not.
func (s *Store) Exists(doc Doc) bool {
	_, err := s.Read(doc)
	return err == nil || isDamage(err) || errors.Is(err, ErrNewer)
}

// loadUnwritten decodes what a job would have written.
func (s *Store) loadUnwritten(j job, decode func([]byte) error) error {
	old, err := s.readWhole(j.doc.file(), j.doc.Format)
	if err != nil {
		old = nil
	}
	data, err := j.apply(old)
	if err != nil {
		return err
	}
	if data == nil {
		return ErrNotFound
	}
	return Impossible(decode(data))
}

func (s *Store) readWhole(file string, format int) ([]byte, error) {
	data, err := s.medium.Read(file)
	if err != nil {
		return nil, err
	}
	data = Normalize(data)
	_, err = Check(data, format)
	return data, err
}

func (s *Store) decodeFile(file string, format int, decode func([]byte) error) error {
	data, err := s.readWhole(file, format)
	if err != nil {
		return err
	}
	return Impossible(decode(data))
}

// report tells the player why a file that stays in place did not load.
func (s *Store) report(doc Doc, err error) error {
	switch {
	case err == nil, errors.Is(err, ErrNotFound), errors.As(err, &refusal{}):
		return err
	case errors.Is(err, ErrNewer):
		err = fmt.Errorf("%s %w", doc.file(), err)
	default:
		err = fmt.Errorf("%s cannot be read: %w", doc.file(), err)
	}
	s.Notify("%v. It is left as it is.", err)
	return err
}

// repair sets a damaged file aside and puts its backup in its place.
func (s *Store) repair(doc Doc, decode func([]byte) error) error {
	unlock, lockErr := s.medium.Lock()
	if lockErr == nil {
		defer unlock()
	}
	// Another window may have mended or replaced the file in the meantime.
	damage := s.decodeFile(doc.file(), doc.Format, decode)
	if !isDamage(damage) {
		return s.report(doc, damage)
	}
	damage = fmt.Errorf("%s %w", doc.file(), damage)

	s.damaged[doc.Name] = true
	keep := func(file string) string {
		if lockErr == nil {
			if aside, err := s.setAside(doc, file); err == nil {
				return "It is kept as " + aside
			}
		}
		return "It is left as it is"
	}
	kept := keep(doc.file())
	backup, err := s.readWhole(doc.backup(), doc.Format)
	if err == nil {
		err = Impossible(decode(backup))
	}
	if err != nil {
		s.Notify("%v. %s.", damage, kept)
		if !errors.Is(err, ErrNotFound) { // Or else a later save would overwrite it.
			s.Notify("Its backup, %s, cannot be loaded either. %s.", doc.backup(), keep(doc.backup()))
		}
		return damage
	}
	s.Notify("%v. %s, and the version before it was loaded.", damage, kept)
	// Until the backup is in its place, another window or the next run finds no document.
	if s.damaged[doc.Name] || s.medium.Write(doc.file(), backup) != nil {
		s.enqueue(replacing(doc, func() ([]byte, error) { return backup, nil }))
	}
	return nil
}

// setAside gives a document's damaged file or backup a name that nothing
// writes to, and returns it.
func (s *Store) setAside(doc Doc, file string) (string, error) {
	taken := func(file string) bool {
		_, err := s.medium.Read(file)
		return err == nil || errors.Is(err, ErrTooLarge)
	}
	aside := doc.file() + ".damaged"
	for n := 2; taken(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", doc.file(), n)
	}
	if err := s.medium.Rename(file, aside); err != nil {
		return "", err
	}
	if file == doc.file() {
		delete(s.damaged, doc.Name)
	}
	return aside, nil
}
