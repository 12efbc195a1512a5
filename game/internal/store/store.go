// Package store keeps the player's documents: as files on the desktop, in
// local storage in a browser, or in memory.
//
// A document is a JSON object with a "format" number. Saving only queues the
// work; a goroutine encodes the document and replaces the old version
// atomically, keeping that as a backup. Nothing is ever thrown away unread: a
// damaged file is set aside, and a file from a newer version is left alone.
// What cannot be written stays in memory, where loading still finds it, and
// is tried again with the next save.
package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Doc identifies one document.
type Doc struct {
	// Name is a slash-separated path without an extension. Parts that come
	// from players or authors must pass through [Escape].
	Name string
	// Format is the newest format of the document that this version reads.
	Format int
}

func (d Doc) file() string   { return d.Name + extension }
func (d Doc) backup() string { return d.file() + ".bak" }

// Store is a set of documents. It is safe for concurrent use, and several
// processes may share one place.
type Store struct {
	// io serialises use of the medium. The game loop never takes it to save.
	io       sync.Mutex
	medium   Medium
	failed   []job           // Tried in vain.
	damaged  map[string]bool // Files found damaged that could not yet be set aside.
	hopeless map[string]int  // Sizes of files for which giving up every replay made too little room.

	mu       sync.Mutex // Guards the fields below; never held during I/O.
	queue    []job      // Not yet seen by the writer.
	writing  bool       // The writer goroutine is running.
	notices  []string
	told     map[string]bool
	warning  string
	volatile string // The warning that stands because the medium is a stand-in.
}

// New returns a store on the given medium.
func New(m Medium) *Store {
	return &Store{medium: m, damaged: map[string]bool{}, hopeless: map[string]int{}, told: map[string]bool{}}
}

// Open returns the store in dir or, if dir is empty, in the platform's usual
// place. It creates nothing until the first save. If there is no such place
// the store works from memory, under a warning.
func Open(dir string) *Store {
	if dir != "" {
		return New(newDisk(dir))
	}
	m, err := defaultMedium()
	if err != nil {
		s := New(NewMemory())
		s.volatile = warningFor(err)
		s.warning = s.volatile
		return s
	}
	return New(m)
}

// Place says where a file is kept, in words for the player. For the empty
// name it says where the whole store is.
func (s *Store) Place(file string) string { return s.medium.Place(file) }

// Notices returns the messages for the player that have arisen since the
// last call. Each is given once.
func (s *Store) Notices() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

// Warning says why progress is not being saved, or is empty while it is.
func (s *Store) Warning() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.warning
}

// Notify adds a message to [Store.Notices], unless it has been given before.
func (s *Store) Notify(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.told[message] {
		s.told[message] = true
		s.notices = append(s.notices, message)
	}
}

// List returns the sorted names of the documents in a folder and below it.
// The empty folder is the whole store.
func (s *Store) List(folder string) ([]string, error) {
	s.io.Lock()
	defer s.io.Unlock()
	s.drain()
	names, err := s.stored(folder)
	for _, j := range s.failed {
		names = slices.DeleteFunc(names, func(name string) bool { return name == j.doc.Name })
		if !j.deletes && within(folder, j.doc.Name) {
			names = append(names, j.doc.Name)
		}
	}
	slices.Sort(names)
	return names, err
}

// stored lists the documents that the medium itself holds, sorted.
func (s *Store) stored(folder string) ([]string, error) {
	files, err := s.medium.List(folder)
	var names []string
	for _, file := range files {
		if name, ok := strings.CutSuffix(file, extension); ok && ValidName(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, err
}

// WriteFile at once writes a file that is no document, such as a crash report.
func (s *Store) WriteFile(file string, data []byte) error {
	s.io.Lock()
	defer s.io.Unlock()
	unlock, err := s.medium.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return s.medium.Write(file, data)
}

func warningFor(err error) string {
	if errors.Is(err, ErrNewer) {
		return fmt.Sprintf("Some progress is not being saved: %v.", err)
	}
	return fmt.Sprintf("Progress is not being saved: %v.", err)
}
