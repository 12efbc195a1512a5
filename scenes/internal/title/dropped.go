package title

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"trifuse/game"
	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/questscreen"
	"trifuse/scenes/internal/stage"
)

// largestFile is the limit on saves and replays.
const largestFile = 64 << 20

// OpenDropped opens what was dropped on the window: an adventure's folder, zip
// or Lua files, an arena map, a replay, or exported progress.
func OpenDropped(st *stage.Stage, files fs.FS) {
	if err := openDropped(st, files); err != nil {
		menus.Problem(st, "That did not open", err)
	}
}

func openDropped(st *stage.Stage, files fs.FS) error {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return fmt.Errorf("the dropped files cannot be read: %w", err)
	}
	if len(entries) == 0 {
		return errors.New("no file was dropped")
	}
	name := entries[0].Name()
	kind := strings.ToLower(path.Ext(name))
	if len(entries) > 1 || entries[0].IsDir() || kind == ".zip" || kind == ".lua" {
		st.Home()
		return questscreen.OpenDropped(st, files)
	}
	data, err := readLimited(files, name)
	if err != nil {
		return err
	}
	head := data[:min(len(data), 256)]
	switch {
	case kind == path.Ext(exportName) || bytes.Contains(head, []byte(`"progress_export"`)):
		offerImport(st, name, data)
		return nil
	case kind == replayExtension || kind == ".json" || bytes.ContainsRune(head, '{'): // No map has one.
		replay, err := game.DecodeReplay(data)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		st.Home()
		watch(st, replay)
		return nil
	default:
		st.Home()
		return arenascreen.OpenMap(st, name, data)
	}
}

func readLimited(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	if len(data) > largestFile {
		return nil, fmt.Errorf("%s is over the limit of %d MB", name, largestFile>>20)
	}
	return data, nil
}
