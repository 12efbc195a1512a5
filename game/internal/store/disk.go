package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"trifuse/game/internal/text"
)

const (
	lockFile    = ".lock"
	draftPrefix = ".trifuse-draft-"

	lockPatience = 3 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// disk is a medium in a folder.
type disk struct {
	root  string
	sweep sync.Once
}

func newDisk(root string) *disk {
	if absolute, err := filepath.Abs(root); err == nil {
		root = absolute
	}
	return &disk{root: root}
}

func (d *disk) Place(file string) string { return filepath.Join(d.root, filepath.FromSlash(file)) }

func (d *disk) Read(file string) ([]byte, error) {
	data, err := text.ReadBytes(d.Place(file), MaxSize)
	switch {
	case errors.Is(err, text.ErrTooLarge):
		return nil, ErrTooLarge
	case errors.Is(err, syscall.ENOTDIR):
		return nil, ErrNotFound
	}
	return data, err
}

func (d *disk) Write(file string, data []byte) error {
	path := d.Place(file)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return d.explain(err)
	}
	draft, err := os.CreateTemp(d.root, draftPrefix)
	if err != nil {
		return d.explain(err)
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // Failing that, the next run sweeps it up.
		return d.explain(err)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder makes a rename outlast a power cut, on systems that can.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func (d *disk) Rename(from, to string) error {
	return d.explain(os.Rename(d.Place(from), d.Place(to)))
}

func (d *disk) Remove(file string) error {
	if err := os.Remove(d.Place(file)); !errors.Is(err, fs.ErrNotExist) {
		return d.explain(err)
	}
	return nil
}

func (d *disk) List(folder string) ([]string, error) {
	if folder == "" {
		folder = "."
	}
	var files []string
	err := fs.WalkDir(os.DirFS(d.root), folder, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
			return nil
		case err == nil && !entry.IsDir():
			files = append(files, file)
		}
		return err
	})
	return files, err
}

func (d *disk) Lock() (func(), error) {
	if err := os.MkdirAll(d.root, 0o755); err != nil {
		return nil, d.explain(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(d.Place(lockFile))
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another window keeps %s busy", d.root)
	} else if err != nil {
		// Some file systems have no locks. Writes are atomic without one,
		// and report for themselves whatever else is wrong with the folder.
		return func() {}, nil
	}
	d.sweep.Do(d.removeDrafts)
	return func() { _ = lock.Unlock() }, nil // Closing the file, at the latest, releases it.
}

// removeDrafts clears away what a killed process left half written.
func (d *disk) removeDrafts() {
	entries, _ := os.ReadDir(d.root)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.Remove(d.Place(entry.Name()))
		}
	}
}

// explain words a failure to write for the player, who cares about the
// folder and not about a draft's name.
func (d *disk) explain(err error) error {
	var errno syscall.Errno
	switch {
	case !errors.As(err, &errno):
		return err
	case meansFull(errno):
		return fmt.Errorf("cannot write to %s: %w", d.root, ErrFull)
	}
	return fmt.Errorf("cannot write to %s: %w", d.root, errno)
}

func meansFull(errno syscall.Errno) bool {
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull = 39, 112
		return errno == handleDiskFull || errno == diskFull
	}
	return errno == syscall.ENOSPC || errno == syscall.EDQUOT
}
