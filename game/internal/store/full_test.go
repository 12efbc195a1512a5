package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// cramped is a medium with room for only so many bytes.
type cramped struct {
	Medium
	room atomic.Int64
}

func newCramped(room int64) *cramped {
	c := &cramped{Medium: NewMemory()}
	c.room.Store(room)
	return c
}

func (c *cramped) Write(file string, data []byte) error {
	used := len(data)
	files, _ := c.List("")
	for _, other := range files {
		if held, _ := c.Read(other); other != file {
			used += len(held)
		}
	}
	if int64(used) > c.room.Load() {
		return ErrFull
	}
	return c.Medium.Write(file, data)
}

// padded returns a version of the counter that is size bytes long.
func padded(n, size int) []byte {
	data, _ := json.Marshal(counter{Format: 1, N: n, Padding: "x"})
	data, _ = json.Marshal(counter{Format: 1, N: n, Padding: strings.Repeat("x", size-len(data)+1)})
	return data
}

func saveReplays(t *testing.T, s *Store, count int) {
	t.Helper()
	for i := range count {
		require.NoError(t, s.SaveNow(Doc{Name: fmt.Sprintf("replays/%02d", i), Format: 1}, padded(i, 100)))
	}
}

func listReplays(t *testing.T, s *Store) []string {
	t.Helper()
	names, err := s.List(Replays)
	require.NoError(t, err)
	return names
}

func TestTheOldestReplaysMakeRoom(t *testing.T) {
	s := New(newCramped(400))
	saveReplays(t, s, 4)
	require.NoError(t, s.SaveNow(doc, padded(1, 150)))

	assert.Equal(t, []string{"replays/02", "replays/03"}, listReplays(t, s))
	assert.Equal(t, []string{"Storage is full, so the oldest replays were removed."}, s.Notices())
	assert.Empty(t, s.Warning())
}

func TestReplaysAreNotGivenUpInVain(t *testing.T) {
	s := New(newCramped(400))
	saveReplays(t, s, 4)
	require.ErrorIs(t, s.SaveNow(doc, padded(1, 401)), ErrFull)
	assert.Len(t, listReplays(t, s), 4)

	require.NoError(t, s.SaveNow(doc, padded(1, 100)), "a smaller version can still have their room")
	assert.Len(t, listReplays(t, s), 3)
}

func TestOnlyTheLatestReplaysAreKept(t *testing.T) {
	s := New(NewMemory())
	saveReplays(t, s, MaxReplays+2)
	names := listReplays(t, s)
	require.Len(t, names, MaxReplays)
	assert.Equal(t, "replays/02", names[0])
}

func TestASaveMattersMoreThanItsBackup(t *testing.T) {
	m := newCramped(200)
	s := New(m)
	for n, size := range []int{100, 100, 150, 200} {
		require.NoError(t, s.SaveNow(doc, padded(n, size)))
		assert.Equal(t, n, mustLoad(t, New(m), doc))
	}
}

func TestPlayGoesOnWhileStorageIsFull(t *testing.T) {
	m := newCramped(100)
	s := New(m)
	require.NoError(t, s.SaveNow(doc, version(1)))
	require.ErrorIs(t, s.SaveNow(doc, padded(2, 500)), ErrFull)

	assert.Equal(t, "Progress is not being saved: the storage is full.", s.Warning())
	assert.Equal(t, 2, mustLoad(t, s, doc), "the unwritten version is in memory")
	assert.Equal(t, 1, mustLoad(t, New(m), doc), "the written version is whole")

	m.room.Store(1000)
	require.NoError(t, s.SaveNow(Doc{Name: "other", Format: 1}, version(0)))
	assert.Empty(t, s.Warning())
	assert.Equal(t, 2, mustLoad(t, New(m), doc), "the next save of anything catches up")
}

func TestARetryRepeatsAChangeOnlyIfTheFileHasChanged(t *testing.T) {
	m := newCramped(0)
	s := New(m)
	runs := 0
	for range 10 {
		s.Update(doc, func(old []byte) ([]byte, error) {
			runs++
			return increment(old)
		})
		require.ErrorIs(t, s.Flush(), ErrFull)
	}
	assert.Equal(t, 10, runs)

	m.room.Store(1000)
	require.NoError(t, New(m).SaveNow(doc, version(100)))
	require.NoError(t, s.Flush())
	assert.Equal(t, 110, mustLoad(t, s, doc))
}

func TestPlayGoesOnWhenTheFolderIsAFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	require.NoError(t, os.WriteFile(dir, nil, 0o600))
	s := Open(dir)
	s.Update(doc, increment)
	s.Update(doc, increment)

	assert.Equal(t, 2, mustLoad(t, s, doc))
	assert.Contains(t, s.Warning(), "cannot write to "+dir)
}

// Whenever storage comes and goes, the store behaves as a map would, and the
// medium catches up in the end.
func TestOutagesLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newCramped(0)
		s := New(m)
		model := map[string]int{}
		pick := func(t *rapid.T) Doc {
			return Doc{Name: rapid.SampledFrom([]string{"a", "b/c"}).Draw(t, "name"), Format: 1}
		}
		agree := func(t *rapid.T, s *Store) {
			names, err := s.List("")
			require.NoError(t, err)
			require.Len(t, names, len(model))
			for _, name := range names {
				require.Equal(t, model[name], mustLoad(t, s, Doc{Name: name, Format: 1}))
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"save": func(t *rapid.T) {
				doc, n := pick(t), rapid.IntRange(0, 99).Draw(t, "n")
				s.Save(doc, func() ([]byte, error) { return version(n), nil })
				model[doc.Name] = n
			},
			"update": func(t *rapid.T) {
				doc := pick(t)
				s.Update(doc, increment)
				model[doc.Name]++
			},
			"delete": func(t *rapid.T) {
				doc := pick(t)
				s.Delete(doc)
				delete(model, doc.Name)
			},
			"resize":  func(t *rapid.T) { m.room.Store(rapid.Int64Range(0, 100).Draw(t, "room")) },
			"compare": func(t *rapid.T) { agree(t, s) },
		})
		m.room.Store(1000)
		require.NoError(t, s.Flush())
		agree(t, New(m))
	})
}
