package store

import (
	"bytes"
	"fmt"
	"slices"
)

// A Change makes a document's next version from the one before, which is nil
// if there is none. It runs on another goroutine, perhaps more than once.
type Change func(old []byte) ([]byte, error)

// job is the work outstanding on one document.
type job struct {
	doc      Doc
	changes  []Change
	replaces bool  // The first change ignores the old version.
	deletes  bool  // The last change leaves no document.
	err      error // Why the last attempt failed.

	// Changes pile up while saves fail. So that a retry need not run them all
	// again, the first done of them are known to turn base into result.
	done         int
	base, result []byte
}

func replacing(doc Doc, encode func() ([]byte, error)) job {
	return job{doc: doc, replaces: true, changes: []Change{func([]byte) ([]byte, error) { return encode() }}}
}

func deleting(doc Doc) job {
	j := replacing(doc, func() ([]byte, error) { return nil, nil })
	j.deletes = true
	return j
}

// apply returns the version that follows old, or nil for none.
func (j *job) apply(old []byte) (data []byte, err error) {
	// A faulty encoder must cost one save, not the game: nobody else can
	// recover a panic on the writer's goroutine.
	defer func() {
		if cause := recover(); cause != nil {
			data, err = nil, fmt.Errorf("encoding failed: %v", cause)
		}
	}()
	if j.done == 0 || !bytes.Equal(old, j.base) {
		j.done, j.base, j.result = 0, old, old
	}
	for _, change := range j.changes[j.done:] {
		if data, err = change(j.result); err != nil {
			return nil, err
		}
		j.done, j.result = j.done+1, data
	}
	data = j.result
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s %w", j.doc.file(), ErrTooLarge)
	}
	return data, nil
}

func indexOf(jobs []job, name string) int {
	return slices.IndexFunc(jobs, func(j job) bool { return j.doc.Name == name })
}

// merge adds next to jobs, which hold one job for each document.
func merge(jobs []job, next job) []job {
	i := indexOf(jobs, next.doc.Name)
	if i < 0 {
		return append(jobs, next)
	}
	if next.replaces {
		jobs[i] = next
	} else {
		jobs[i].changes, jobs[i].deletes = append(jobs[i].changes, next.changes...), false
	}
	return jobs
}

// Save queues a new version of a document and returns at once. Encode runs
// later, on another goroutine, so it must read nothing that still changes.
// It may never run if a later version overtakes it.
func (s *Store) Save(doc Doc, encode func() ([]byte, error)) {
	s.enqueue(replacing(doc, encode))
}

// SaveNow writes a document and waits for the outcome.
func (s *Store) SaveNow(doc Doc, data []byte) error {
	s.Save(doc, func() ([]byte, error) { return data, nil })
	s.io.Lock()
	defer s.io.Unlock()
	s.drain()
	if i := indexOf(s.failed, doc.Name); i >= 0 {
		return s.failed[i].err
	}
	return nil
}

// Update queues a change to a document. It is made to whatever is stored by
// then, so that two windows do not undo each other's changes.
func (s *Store) Update(doc Doc, change Change) {
	s.enqueue(job{doc: doc, changes: []Change{change}})
}

// Delete queues the removal of a document and its backup.
func (s *Store) Delete(doc Doc) { s.enqueue(deleting(doc)) }

// Flush waits until everything queued is written. It tries again what has
// failed before, and returns the first reason why something still fails.
func (s *Store) Flush() error {
	s.io.Lock()
	defer s.io.Unlock()
	s.work(s.take())
	if len(s.failed) > 0 {
		return s.failed[0].err
	}
	return nil
}

func (s *Store) enqueue(j job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = merge(s.queue, j)
	if !s.writing {
		s.writing = true
		go s.writeQueue()
	}
}

// writeQueue is the writer goroutine. It ends when it runs out of work, so a
// store needs no closing.
func (s *Store) writeQueue() {
	for more := true; more; {
		s.io.Lock()
		s.drain()
		s.io.Unlock()

		s.mu.Lock()
		more = len(s.queue) > 0
		s.writing = more
		s.mu.Unlock()
	}
}

func (s *Store) take() []job {
	s.mu.Lock()
	defer s.mu.Unlock()
	queue := s.queue
	s.queue = nil
	return queue
}

// drain does the queued jobs, if there are any. The caller holds io.
func (s *Store) drain() {
	if queue := s.take(); len(queue) > 0 {
		s.work(queue)
	}
}

// work does the failed jobs and then the given ones. The caller holds io.
func (s *Store) work(queue []job) {
	jobs := s.failed
	for _, j := range queue {
		jobs = merge(jobs, j)
	}
	if len(jobs) == 0 {
		return
	}
	unlock, lockErr := s.medium.Lock()
	if lockErr == nil {
		defer unlock()
	}
	s.failed = nil
	for _, j := range jobs {
		if lockErr != nil {
			j.err = lockErr
		} else {
			j.err = s.commit(&j)
		}
		if j.err != nil {
			s.failed = append(s.failed, j)
		}
	}

	warning := s.volatile
	if len(s.failed) > 0 {
		warning = warningFor(s.failed[0].err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.warning = warning
}
