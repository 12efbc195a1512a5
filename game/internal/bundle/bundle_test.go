package bundle_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/internal/bundle"
)

// zipOf makes a zip in which each file holds "content".
func zipOf(t *testing.T, names ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range names {
		file, err := archive.Create(name)
		require.NoError(t, err)
		_, err = file.Write([]byte("content"))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return data.Bytes()
}

func pngOf(t *testing.T, width, height int) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return &fstest.MapFile{Data: data.Bytes()}
}

func assertHoldsGame(t *testing.T, files fs.FS) {
	t.Helper()
	data, err := fs.ReadFile(files, "game.lua")
	require.NoError(t, err)
	assert.Equal(t, "content", string(data))
	listed, err := fs.Glob(files, "*.lua")
	require.NoError(t, err)
	assert.Equal(t, []string{"game.lua"}, listed)
}

func TestUnzipFindsTheLuaFiles(t *testing.T) {
	tests := map[string][]string{
		"at the root":        {"game.lua", "art/hero.png"},
		"in a folder":        {"mill/game.lua", "README.txt"},
		"two folders down":   {"mill-main/mill/game.lua"},
		"zipped on macOS":    {"mill/game.lua", "__MACOSX/mill/._game.lua", ".DS_Store"},
		"zipped on Windows":  {`mill\game.lua`},
		"with dots in names": {"mill..v2/game.lua"},
	}
	for name, names := range tests {
		t.Run(name, func(t *testing.T) {
			files, err := bundle.Unzip(zipOf(t, names...))
			require.NoError(t, err)
			assertHoldsGame(t, files)
		})
	}
}

func TestUnzipRefusesNamesOutsideTheZip(t *testing.T) {
	for _, name := range []string{"../x.lua", "a/../../x.lua", `..\x.lua`, "/x.lua", `C:\x.lua`} {
		_, err := bundle.Unzip(zipOf(t, "game.lua", name))
		assert.ErrorContains(t, err, "outside", name)
	}
}

func TestUnzipRefusesAZipThatWasCutShort(t *testing.T) {
	data := zipOf(t, "game.lua")
	_, err := bundle.Unzip(data[:len(data)/2])
	assert.ErrorContains(t, err, "cut short")
}

func TestOpenTakesAFolderAZipOrALuaFile(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "game.lua"), []byte("content"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "mill.zip"), zipOf(t, "mill/game.lua"), 0o600))
	for _, name := range []string{"", "game.lua", "mill.zip"} {
		files, err := bundle.Open(filepath.Join(dir, name))
		require.NoError(t, err)
		assertHoldsGame(t, files)
	}
	_, err := bundle.Open(filepath.Join(dir, "missing"))
	assert.ErrorContains(t, err, "missing: no such folder")
}

func TestDroppedTakesAZipAFolderOrLooseFiles(t *testing.T) {
	game := &fstest.MapFile{Data: []byte("content")}
	for _, dropped := range []fstest.MapFS{
		{"Mill.ZIP": {Data: zipOf(t, "game.lua")}},
		{"mill/game.lua": game},
		{"game.lua": game, "old.zip": {}},
	} {
		files, err := bundle.Dropped(dropped)
		require.NoError(t, err)
		assertHoldsGame(t, files)
	}
}

func TestPackKeepsOnlyLuaAndPictures(t *testing.T) {
	packed, err := bundle.Pack(fstest.MapFS{
		"game.lua": {Data: []byte("content")}, "art/hero.png": pngOf(t, 2, 3), "notes.txt": {}, ".git/hook.lua": {},
	})
	require.NoError(t, err)
	files, err := bundle.Unzip(packed)
	require.NoError(t, err)

	assertHoldsGame(t, files)
	top, err := fs.Glob(files, "*")
	require.NoError(t, err)
	assert.Equal(t, []string{"art", "game.lua"}, top)
	picture, err := bundle.Picture(files, "art/hero.png")
	require.NoError(t, err)
	assert.Equal(t, image.Rect(0, 0, 2, 3), picture.Bounds())
}

func TestPackRefusesTooMuch(t *testing.T) {
	large := &fstest.MapFile{Data: make([]byte, 32<<20)}
	_, err := bundle.Pack(fstest.MapFS{"a.lua": {Data: []byte("x")}, "b.png": large})
	assert.ErrorContains(t, err, "limit of 32 MB")
}

func TestPictureRefusesWhatCannotBeShown(t *testing.T) {
	files := fstest.MapFS{"wide.png": pngOf(t, 4097, 1), "text.png": {Data: []byte("this is no picture")}}
	for name, want := range map[string]string{"wide.png": "limit is 4096", "text.png": "not a PNG", "../up.png": "up.png"} {
		_, err := bundle.Picture(files, name)
		assert.ErrorContains(t, err, want)
	}
}

func TestStampFollowsOnlyLuaFiles(t *testing.T) {
	files := fstest.MapFS{"game.lua": {}}
	before := bundle.Stamp(files)
	files["notes.txt"], files[".#game.lua"] = &fstest.MapFile{}, &fstest.MapFile{}
	assert.Equal(t, before, bundle.Stamp(files))
	files["game.lua"].Data = []byte("edited")
	assert.NotEqual(t, before, bundle.Stamp(files))
}
