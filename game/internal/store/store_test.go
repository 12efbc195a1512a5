package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var doc = Doc{Name: "saves/game", Format: 1}

// counter is the document that these tests keep. A negative N is impossible.
type counter struct {
	Format  int    `json:"format"`
	N       int    `json:"n"`
	Padding string `json:"padding,omitempty"`
}

func version(n int) []byte { return fmt.Appendf(nil, `{"format":1,"n":%d}`, n) }

func decodeCounter(data []byte) (c counter, err error) {
	if err = Decode(data, 1, &c); err == nil && c.N < 0 {
		err = Impossible(errors.New("n is negative"))
	}
	return c, err
}

func load(s *Store, doc Doc) (n int, err error) {
	err = s.Load(doc, func(data []byte) error {
		c, err := decodeCounter(data)
		n = c.N
		return err
	})
	return n, err
}

func mustLoad(t require.TestingT, s *Store, doc Doc) int {
	n, err := load(s, doc)
	require.NoError(t, err)
	return n
}

func increment(old []byte) ([]byte, error) {
	if old == nil {
		return version(1), nil
	}
	c, err := decodeCounter(old)
	return version(c.N + 1), err
}

func contents(t *testing.T, m Medium, file string) string {
	t.Helper()
	data, err := m.Read(file)
	require.NoError(t, err)
	return string(data)
}

// onEveryMedium runs a test in memory and on disk.
func onEveryMedium(t *testing.T, test func(t *testing.T, m Medium)) {
	t.Run("memory", func(t *testing.T) { test(t, NewMemory()) })
	t.Run("disk", func(t *testing.T) { test(t, newDisk(t.TempDir())) })
}

func TestSavingKeepsThePreviousVersionAsABackup(t *testing.T) {
	onEveryMedium(t, func(t *testing.T, m Medium) {
		s := New(m)
		for _, n := range []int{1, 2, 2} {
			require.NoError(t, s.SaveNow(doc, version(n)))
		}
		assert.Equal(t, 2, mustLoad(t, New(m), doc))
		assert.JSONEq(t, string(version(1)), contents(t, m, doc.backup()))

		s.Delete(doc)
		require.NoError(t, s.Flush())
		files, err := m.List("saves")
		require.NoError(t, err)
		assert.Empty(t, files)
	})
}

func TestNothingIsCreatedUntilASave(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	s := Open(dir)
	_, err := load(s, doc)
	require.ErrorIs(t, err, ErrNotFound)
	names, err := s.List("")
	require.NoError(t, err)
	require.NoError(t, s.Flush())

	assert.Empty(t, names)
	assert.Empty(t, s.Notices())
	assert.NoDirExists(t, dir)
}

var damages = map[string]struct{ data, want string }{
	"empty":        {"", "is cut short"},
	"cut short":    {`{"format":1,"n`, "is cut short"},
	"zeroed tail":  {"{\"format\":1,\x00\x00\x00", "is cut short"},
	"garbled":      {"{\n\"format\":1,,}", "is damaged: line 2"},
	"no object":    {`[1]`, "is damaged: it is not a JSON object"},
	"no format":    {`{"n":1}`, "is damaged: it has no format number"},
	"wrong type":   {`{"format":1,"n":"many"}`, `holds impossible values: "n" cannot be string`},
	"out of range": {string(version(-1)), "holds impossible values: n is negative"},
}

func TestADamagedFileIsSetAsideAndItsBackupLoads(t *testing.T) {
	for name, tt := range damages {
		t.Run(name, func(t *testing.T) {
			onEveryMedium(t, func(t *testing.T, m Medium) {
				require.NoError(t, m.Write(doc.backup(), version(7)))
				require.NoError(t, m.Write(doc.file(), []byte(tt.data)))
				s := New(m)

				assert.Equal(t, 7, mustLoad(t, s, doc))
				notices := s.Notices()
				require.Len(t, notices, 1)
				assert.Contains(t, notices[0], "saves/game.json "+tt.want)
				assert.Contains(t, notices[0], "kept as saves/game.json.damaged")

				require.NoError(t, s.Flush())
				assert.Equal(t, tt.data, contents(t, m, "saves/game.json.damaged"))
				later := New(m)
				assert.Equal(t, 7, mustLoad(t, later, doc))
				assert.Empty(t, later.Notices())
			})
		})
	}
}

func TestTheBackupIsInPlaceOnceItHasLoaded(t *testing.T) {
	onEveryMedium(t, func(t *testing.T, m Medium) {
		require.NoError(t, m.Write(doc.file(), version(-1)))
		require.NoError(t, m.Write(doc.backup(), version(1)))
		assert.Equal(t, 1, mustLoad(t, New(m), doc))
		assert.Equal(t, string(version(1)), contents(t, m, doc.file()))
	})
}

func TestADamagedBackupIsKeptToo(t *testing.T) {
	m := NewMemory()
	require.NoError(t, m.Write(doc.file(), version(-1)))
	require.NoError(t, m.Write(doc.backup(), version(-2)))
	s := New(m)
	_, err := load(s, doc)
	require.ErrorIs(t, err, ErrImpossible)
	assert.Contains(t, strings.Join(s.Notices(), " "), "game.json.bak, cannot be loaded either")

	require.NoError(t, s.SaveNow(doc, version(1)))
	require.NoError(t, s.SaveNow(doc, version(2)))
	assert.Equal(t, string(version(-1)), contents(t, m, doc.file()+".damaged"))
	assert.Equal(t, string(version(-2)), contents(t, m, doc.file()+".damaged-2"))
}

func TestDamagedFilesNeverOverwriteEachOther(t *testing.T) {
	m := NewMemory()
	s := New(m)
	require.NoError(t, m.Write(doc.file(), []byte("{")))
	_, err := load(s, doc)
	require.ErrorIs(t, err, ErrCutShort)
	require.NoError(t, m.Write(doc.file(), []byte("{{")))
	require.NoError(t, s.SaveNow(doc, version(1)))

	assert.Equal(t, "{", contents(t, m, "saves/game.json.damaged"))
	assert.Equal(t, "{{", contents(t, m, "saves/game.json.damaged-2"))
}

func TestAnUpdateBuildsOnTheBackupOfADamagedFile(t *testing.T) {
	for name, tt := range damages {
		t.Run(name, func(t *testing.T) {
			m := NewMemory()
			require.NoError(t, m.Write(doc.backup(), version(7)))
			require.NoError(t, m.Write(doc.file(), []byte(tt.data)))
			s := New(m)
			s.Update(doc, increment)

			assert.Equal(t, 8, mustLoad(t, s, doc))
			assert.Equal(t, tt.data, contents(t, m, "saves/game.json.damaged"))
		})
	}
}

func TestAFileOverTheLimitIsSetAside(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "big.json")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.NoError(t, os.Truncate(path, MaxSize+1))

	_, err := load(Open(dir), Doc{Name: "big", Format: 1})
	require.EqualError(t, err, "big.json is over the limit of 64 MB")
	assert.FileExists(t, path+".damaged")
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"format":2,"n":{"now":"an object"}}`
	onEveryMedium(t, func(t *testing.T, m Medium) {
		require.NoError(t, m.Write(doc.file(), []byte(newer)))
		s := New(m)
		_, err := load(s, doc)
		require.ErrorIs(t, err, ErrNewer)
		assert.Equal(t, []string{"saves/game.json is from a newer version of Trifuse " +
			"(format 2; this version reads up to 1). It is left as it is."}, s.Notices())

		require.ErrorIs(t, s.SaveNow(doc, version(1)), ErrNewer)
		assert.Contains(t, s.Warning(), "newer version")
		assert.Equal(t, 1, mustLoad(t, s, doc), "play goes on from memory")

		s.Delete(doc)
		require.NoError(t, s.Flush())
		assert.JSONEq(t, newer, contents(t, m, doc.file()))
	})
}

func TestARefusedFileStaysInPlace(t *testing.T) {
	s := New(NewMemory())
	require.NoError(t, s.SaveNow(doc, version(1)))
	err := s.Load(doc, func([]byte) error { return Refuse(errors.New("another adventure's")) })

	require.EqualError(t, err, "another adventure's")
	assert.Empty(t, s.Notices())
	assert.Equal(t, 1, mustLoad(t, s, doc))
}

func TestFilesSavedByEditorsLoad(t *testing.T) {
	const document = "{\r\n\"format\": 1,\r\n\"n\": 3\r\n}\r\n"
	tests := map[string]string{
		"CRLF":            document,
		"byte-order mark": "\uFEFF" + document,
		"UTF-16":          "\xff\xfe" + strings.Join(strings.Split(document, ""), "\x00") + "\x00",
	}
	for name, data := range tests {
		m := NewMemory()
		require.NoError(t, m.Write(doc.file(), []byte(data)))
		assert.Equal(t, 3, mustLoad(t, New(m), doc), name)
	}
}

func TestAPanickingEncoderCostsOnlyItsSave(t *testing.T) {
	m := NewMemory()
	s := New(m)
	require.NoError(t, s.SaveNow(doc, version(1)))
	s.Save(doc, func() ([]byte, error) { panic("bug") })

	require.ErrorContains(t, s.Flush(), "bug")
	assert.Equal(t, 1, mustLoad(t, New(m), doc))
}

func TestSavingDoesNotWaitForTheMedium(t *testing.T) {
	m := NewMemory()
	unlock, err := m.Lock()
	require.NoError(t, err)
	s := New(m)
	for n := range 100 {
		s.Save(doc, func() ([]byte, error) { return version(n), nil })
		assert.Empty(t, s.Warning())
	}
	unlock()
	assert.Equal(t, 99, mustLoad(t, s, doc))
}

func TestStoresOnOneMediumLoseNoUpdate(t *testing.T) {
	m := NewMemory()
	var windows sync.WaitGroup
	for range 4 {
		windows.Go(func() {
			s := New(m)
			for range 250 {
				s.Update(doc, increment)
			}
			assert.NoError(t, s.Flush())
		})
	}
	windows.Wait()
	assert.Equal(t, 1000, mustLoad(t, New(m), doc))
}

func TestEscapedTextIsOneSafeName(t *testing.T) {
	for text, want := range map[string]string{
		"quicksave": "quicksave", "Før the boss": "Før the boss", "../x": "%2E.%2Fx",
		`a\b:c`: "a%5Cb%3Ac", "NUL": "%4EUL", "com1.txt": "%63om1.txt", "end.": "end%2E",
	} {
		assert.Equal(t, want, Escape(text))
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringMatching(`[./\\ %a]{0,300}`)).Draw(t, "text")
		part := Escape(text)
		assert.True(t, ValidName(part))
		assert.NotContains(t, part, "/")
		if len(text) < 50 {
			assert.Equal(t, text, Unescape(part))
		}
	})
}

func TestNamesCannotLeaveTheStore(t *testing.T) {
	parent := t.TempDir()
	s := Open(filepath.Join(parent, "data"))
	for _, name := range []string{"../out", "/out", "a/../../out", `..\out`, "", "a//b", "c:out"} {
		require.Error(t, s.SaveNow(Doc{Name: name, Format: 1}, version(1)), name)
	}
	assert.NoFileExists(t, filepath.Join(parent, "out.json"))
}

func FuzzCheck(f *testing.F) {
	for _, tt := range damages {
		f.Add([]byte(tt.data))
	}
	f.Add(version(1))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := Check(data, 1)
		if err == nil {
			assert.True(t, json.Valid(data))
		} else {
			assert.True(t, isDamage(err) || errors.Is(err, ErrNewer), err)
		}
	})
}
