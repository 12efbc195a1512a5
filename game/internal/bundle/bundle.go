// Package bundle opens the files of an adventure, wherever they are: in a
// folder, in a zip, or dropped on the window.
//
// Nothing is ever unpacked to disk, and a file is inflated only when it is
// read, under the limit for its kind.
package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"trifuse/game/internal/text"
)

const (
	maxZipBytes   = 64 * text.MB
	maxZipEntries = 10_000
	maxWrapping   = 4 // Folders that may stand between a zip's root and the Lua files.
)

// Open returns the adventure at name: a folder, a zip, or any Lua file of a
// folder. The files of a folder stay live, so later edits show.
func Open(name string) (fs.FS, error) {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: no such folder or zip file", name)
	case err != nil:
		return nil, err
	case info.IsDir():
		return os.DirFS(name), nil
	case hasExtension(name, ".lua"):
		return os.DirFS(filepath.Dir(name)), nil
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: not a folder or a zip file", name)
	}
	files, err := unzipFile(os.DirFS(filepath.Dir(name)), filepath.Base(name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return files, nil
}

// Dropped returns the adventure among dropped files: one zip, one folder, or
// the Lua files themselves.
func Dropped(dropped fs.FS) (fs.FS, error) {
	if zips := withExtension(dropped, ".zip"); len(zips) == 1 && !HasLua(dropped) {
		files, err := unzipFile(dropped, zips[0].Name())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", zips[0].Name(), err)
		}
		return files, nil
	}
	return unwrap(dropped), nil
}

// Unzip returns the adventure in a zip, whose files may be inside one folder.
func Unzip(data []byte) (fs.FS, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // The loop below names the path.
		return nil, errors.New("not a zip file, or one that was cut short")
	}
	if len(archive.File) > maxZipEntries {
		return nil, fmt.Errorf("the zip holds %d files; the limit is %d", len(archive.File), maxZipEntries)
	}
	for _, file := range archive.File {
		// Windows PowerShell writes backslashes.
		if file.Name = strings.ReplaceAll(file.Name, `\`, "/"); escapes(file.Name) {
			return nil, fmt.Errorf("the zip names %q, which is outside it", file.Name)
		}
	}
	return unwrap(archive), nil
}

// HasLua reports whether there is a Lua file at the top of files.
func HasLua(files fs.FS) bool {
	return len(withExtension(files, ".lua")) > 0
}

// Stamp returns a text that changes whenever a Lua file is saved, added or
// removed. It reads no file, so it is cheap enough to poll.
func Stamp(files fs.FS) string {
	var stamp strings.Builder
	for _, entry := range withExtension(files, ".lua") {
		// Stat follows a link to the file that the author really edits.
		if info, err := fs.Stat(files, entry.Name()); err == nil {
			fmt.Fprintln(&stamp, entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp.String()
}

func unzipFile(files fs.FS, name string) (fs.FS, error) {
	data, err := readAtMost(files, name, maxZipBytes)
	if err != nil {
		return nil, err
	}
	return Unzip(data)
}

// escapes reports whether a name in a zip would, on any system, be unpacked
// outside the zip's own folder.
func escapes(name string) bool {
	hasDrive := len(name) > 1 && name[1] == ':'
	return path.IsAbs(name) || hasDrive || slices.Contains(strings.Split(name, "/"), "..")
}

// unwrap steps into the lone folder that zipping or dropping a folder leaves
// around its files.
func unwrap(files fs.FS) fs.FS {
	for range maxWrapping {
		folders := entries(files, fs.DirEntry.IsDir)
		if len(folders) != 1 || HasLua(files) {
			break
		}
		inner, err := fs.Sub(files, folders[0].Name())
		if err != nil {
			break
		}
		files = inner
	}
	return files
}

// entries lists what is wanted at the top of files. A folder that cannot be
// read is empty here; the loader reports it.
func entries(files fs.FS, wanted func(fs.DirEntry) bool) []fs.DirEntry {
	all, _ := fs.ReadDir(files, ".")
	return slices.DeleteFunc(all, func(entry fs.DirEntry) bool {
		return isClutter(entry.Name()) || !wanted(entry)
	})
}

func withExtension(files fs.FS, extension string) []fs.DirEntry {
	return entries(files, func(entry fs.DirEntry) bool {
		return !entry.IsDir() && hasExtension(entry.Name(), extension)
	})
}

func hasExtension(name, extension string) bool {
	return strings.EqualFold(path.Ext(name), extension)
}

// isClutter recognises what editors, version control and macOS leave in folders.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX"
}

func readAtMost(files fs.FS, name string, limit int) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return text.ReadAll(file, limit)
}
