package quest

import "slices"

const maxUndo = 100

// journal records what each turn changed, since copying a large world is slow.
type journal struct {
	steps []*step // Oldest first.
}

// step is one turn.
type step struct {
	core    core     // As it was before.
	changes []func() // Each swaps one map entry with its former self.
}

// put sets a map entry in a way that can be undone.
func put[K comparable, V any](j *journal, m map[K]V, key K, value V) {
	other, otherExists := m[key]
	m[key] = value
	if len(j.steps) == 0 {
		return
	}
	last := j.steps[len(j.steps)-1]
	last.changes = append(last.changes, func() {
		current, exists := m[key]
		if otherExists {
			m[key] = other
		} else {
			delete(m, key)
		}
		other, otherExists = current, exists
	})
}

// beginStep opens the record of a turn.
func (s *state) beginStep() {
	if len(s.steps) < maxUndo {
		s.steps = append(s.steps, &step{core: s.core})
		return
	}
	oldest := s.steps[0]
	oldest.core, oldest.changes = s.core, oldest.changes[:0]
	s.steps = append(slices.Delete(s.steps, 0, 1), oldest)
}

// rewind takes back the last turn, and returns a way to play it forward again.
func (s *state) rewind() (redo func()) {
	last, after := s.steps[len(s.steps)-1], s.core
	s.steps = s.steps[:len(s.steps)-1]
	for _, swap := range slices.Backward(last.changes) {
		swap()
	}
	s.core = last.core
	// A snapshot may still read what was appended to these during the turn.
	s.log, s.visited = slices.Clip(s.log), slices.Clip(s.visited)
	return func() {
		for _, swap := range last.changes {
			swap()
		}
		s.core, s.steps = after, append(s.steps, last)
	}
}
