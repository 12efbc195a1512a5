package store

import (
	"errors"
	"maps"
	"slices"
	"sync"
)

// ErrFull reports that a medium has no room for a file.
var ErrFull = errors.New("the storage is full")

// A Medium holds files, which have slash-separated names.
type Medium interface {
	// Read fails with [ErrNotFound] or [ErrTooLarge] where they apply.
	Read(file string) ([]byte, error)
	// Write replaces a file whole or not at all. It fails with [ErrFull]
	// where that applies.
	Write(file string, data []byte) error
	// Rename gives a file a name that is not in use.
	Rename(from, to string) error
	// Remove succeeds if there is no such file.
	Remove(file string) error
	// List returns the files in a folder and below it, in any order.
	List(folder string) ([]string, error)
	// Lock keeps other processes from writing until unlock is called.
	Lock() (unlock func(), err error)
	// Place says where a file is, in words for the player.
	Place(file string) string
}

// memory is a medium that lasts as long as the process.
type memory struct {
	writer sync.Mutex
	mu     sync.Mutex
	files  map[string][]byte
}

// NewMemory returns an empty medium that lasts as long as the process.
func NewMemory() Medium { return &memory{files: map[string][]byte{}} }

func (m *memory) Read(file string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[file]
	if !ok {
		return nil, ErrNotFound
	}
	return slices.Clone(data), nil
}

func (m *memory) Write(file string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.files[file] = slices.Clone(data)
	return nil
}

func (m *memory) Rename(from, to string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[from]
	if !ok {
		return ErrNotFound
	}
	delete(m.files, from)
	m.files[to] = data
	return nil
}

func (m *memory) Remove(file string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, file)
	return nil
}

func (m *memory) List(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	files := slices.Collect(maps.Keys(m.files))
	return slices.DeleteFunc(files, func(file string) bool { return !within(folder, file) }), nil
}

func (m *memory) Lock() (func(), error) {
	m.writer.Lock()
	return m.writer.Unlock, nil
}

func (m *memory) Place(file string) string { return placeIn("memory", file) }

// placeIn words the place of a file on a medium that has no paths.
func placeIn(medium, file string) string {
	if file == "" {
		return medium
	}
	return file + " in " + medium
}
