package bundle

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"

	"trifuse/game/internal/text"
)

// maxPackedBytes bounds what Pack reads, so that its zip fits in one stored file.
const maxPackedBytes = 32 * text.MB

// Pack zips the Lua files and pictures of an adventure, and nothing else, so
// that one which was dropped on the window can be kept.
func Pack(files fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	total := 0
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && isClutter(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || isClutter(entry.Name()) || !hasExtension(name, ".lua") && !hasExtension(name, ".png"):
			return nil
		}
		data, err := readAtMost(files, name, maxPackedBytes)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if total += len(data); total > maxPackedBytes {
			return fmt.Errorf("the Lua files and pictures are together %w of %d MB", text.ErrTooLarge, maxPackedBytes/text.MB)
		}
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}
