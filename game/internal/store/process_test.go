//go:build unix

package store

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The test binary plays a part in place of the tests when roleVariable is set.
const (
	roleVariable = "TRIFUSE_STORE_TEST_ROLE"
	dirVariable  = "TRIFUSE_STORE_TEST_DIR"

	updatesEach = 100
	saveSize    = 32 << 10
)

var roles = map[string]func(s *Store) error{
	"save for ever": func(s *Store) error {
		n, err := load(s, doc)
		for err == nil {
			fmt.Println(n)
			n++
			err = s.SaveNow(doc, padded(n, saveSize))
		}
		return err
	},
	"count": func(s *Store) (err error) {
		for i := 0; i < updatesEach && err == nil; i++ {
			s.Update(doc, increment)
			err = s.Flush()
		}
		return err
	},
	"save past a size limit": func(s *Store) error {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100}); err != nil {
			return err
		}
		fmt.Print(s.SaveNow(doc, padded(6, saveSize)))
		return nil
	},
	"save as nobody": func(s *Store) error {
		// Permissions do not bind root.
		if os.Getuid() == 0 {
			if err := syscall.Setuid(65534); err != nil {
				return err
			}
		}
		s.Update(doc, increment)
		n, err := load(s, doc)
		fmt.Print(n, " ", s.Warning())
		return err
	},
}

func TestMain(m *testing.M) {
	role := roles[os.Getenv(roleVariable)]
	if role == nil {
		os.Exit(m.Run())
	}
	if err := role(Open(os.Getenv(dirVariable))); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func child(t *testing.T, role, dir string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), self)
	cmd.Env = append(os.Environ(), roleVariable+"="+role, dirVariable+"="+dir)
	cmd.Stderr = os.Stderr
	return cmd
}

// killWhileSaving kills a saving process after a delay, and returns the last
// version that it had reported as saved.
func killWhileSaving(t *testing.T, dir string, delay time.Duration) (saved int) {
	t.Helper()
	cmd := child(t, "save for ever", dir)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	reports := bufio.NewReader(stdout)
	_, err = fmt.Fscanln(reports, &saved)
	require.NoError(t, err)

	time.Sleep(delay)
	require.NoError(t, cmd.Process.Kill())
	for err == nil {
		_, err = fmt.Fscanln(reports, &saved)
	}
	require.EqualError(t, cmd.Wait(), "signal: killed")
	return saved
}

func TestAKillWhileSavingLeavesTheOldOrTheNewSave(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, Open(dir).SaveNow(doc, padded(0, saveSize)))
	drafts := func() []string {
		found, err := filepath.Glob(filepath.Join(dir, draftPrefix+"*"))
		require.NoError(t, err)
		return found
	}
	random := rand.New(rand.NewPCG(1, 2))
	midWrite := 0
	for range 200 {
		old := killWhileSaving(t, dir, time.Duration(random.IntN(8000))*time.Microsecond)
		// Read falls back on no backup, so the file itself must be whole.
		data, err := Open(dir).Read(doc)
		require.NoError(t, err)
		c, err := decodeCounter(data)
		require.NoError(t, err)
		require.Contains(t, []int{old, old + 1}, c.N)
		require.Equal(t, padded(c.N, saveSize), data)
		midWrite += min(len(drafts()), 1)
	}
	t.Logf("%d of 200 kills left a draft behind", midWrite)
	assert.Positive(t, midWrite)

	require.NoError(t, Open(dir).SaveNow(doc, version(0)))
	assert.Empty(t, drafts())
}

func TestTwoProcessesLoseNoUpdate(t *testing.T) {
	dir := t.TempDir()
	first, second := child(t, "count", dir), child(t, "count", dir)
	require.NoError(t, errors.Join(first.Start(), second.Start()))
	require.NoError(t, errors.Join(first.Wait(), second.Wait()))

	s := Open(dir)
	assert.Equal(t, 2*updatesEach, mustLoad(t, s, doc))
	assert.Empty(t, s.Notices())
}

func TestPlayGoesOnInAReadOnlyFolder(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, Open(dir).SaveNow(doc, version(5)))
	chmod := func(mode fs.FileMode) {
		for _, path := range []string{doc.file(), "saves", ".", ".."} {
			require.NoError(t, os.Chmod(filepath.Join(dir, path), mode))
		}
	}
	chmod(0o555)
	defer chmod(0o755)

	out, err := child(t, "save as nobody", dir).Output()
	require.NoError(t, err)
	assert.Equal(t, "6 Progress is not being saved: cannot write to "+dir+": permission denied.", string(out))
	assert.Equal(t, 5, mustLoad(t, Open(dir), doc))
}

func TestAWriteThatFailsHalfwayLeavesTheOldSave(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, Open(dir).SaveNow(doc, version(5)))

	out, err := child(t, "save past a size limit", dir).Output()
	require.NoError(t, err)
	assert.Equal(t, "cannot write to "+dir+": file too large", string(out))
	files, err := newDisk(dir).List("")
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{lockFile, doc.file(), doc.backup()}, files)
	assert.JSONEq(t, string(version(5)), contents(t, newDisk(dir), doc.file()))
}

func TestAFullDiskIsRecognised(t *testing.T) {
	for _, errno := range []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT} {
		failure := errors.Join(&fs.PathError{Op: "write", Path: "draft", Err: errno})
		assert.ErrorIs(t, newDisk("data").explain(failure), ErrFull)
	}
}
