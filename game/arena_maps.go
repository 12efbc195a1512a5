package game

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"trifuse/assets"
	"trifuse/game/arena"
	"trifuse/game/internal/store"
	"trifuse/game/internal/text"
)

const (
	// mapsFolder holds the player's own map files, and the maps dropped on the window.
	mapsFolder = "maps"
	mapFormat  = 1
)

// A MapSource says where a map comes from.
type MapSource string

// The sources. Their values are stored, as the start of a map's ID.
const (
	BuiltInMap MapSource = "built-in"
	FolderMap  MapSource = "file"    // A text file in the data folder's "maps".
	DroppedMap MapSource = "dropped" // Added by [Arena.AddMap].
)

// An ArenaMap is a map that the lobby offers.
type ArenaMap struct {
	ID      string
	Name    string
	Source  MapSource
	Players int   // How many it seats.
	Err     error // Why a file in the data folder cannot be played, with its line and column.

	text  string
	board *arena.Map
}

func newArenaMap(source MapSource, file, content string) ArenaMap {
	m := ArenaMap{ID: string(source) + ":" + file, Name: mapName(file), Source: source, text: content}
	if m.board, m.Err = arena.ParseMap(content); m.Err != nil {
		m.Err = fmt.Errorf("%s: %w", file, m.Err)
	} else {
		m.Players = m.board.Players()
	}
	return m
}

// mapName turns "old_mill.txt" into "Old mill".
func mapName(file string) string {
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	name := []rune(strings.NewReplacer("_", " ", "-", " ").Replace(text.Printable(stem)))
	if len(name) == 0 {
		return "Map"
	}
	return strings.ToUpper(string(name[:1])) + string(name[1:])
}

type storedMap struct {
	Format int    `json:"format"`
	Text   string `json:"text"`
}

func droppedMapDoc(file string) store.Doc {
	return store.Doc{Name: mapsFolder + "/" + store.Escape(file), Format: mapFormat}
}

// Maps returns the built-in maps, and then the player's own.
func (a *Arena) Maps() []ArenaMap { return a.maps }

// reloadMaps reads the data folder again.
func (a *Arena) reloadMaps() {
	a.maps = slices.Concat(builtInMaps(), a.profile.folderMaps(), a.profile.droppedMaps())
}

// AddMap takes in a map file, such as one dropped on the window, and keeps it.
// It replaces one added earlier under the same file name.
func (a *Arena) AddMap(file string, data []byte) (ArenaMap, error) {
	file = path.Base(file)
	m := newArenaMap(DroppedMap, file, text.Decode(data))
	if m.Err != nil {
		return ArenaMap{}, m.Err
	}
	a.profile.saveJSON(droppedMapDoc(file), storedMap{Format: mapFormat, Text: m.text})
	a.maps = append(a.mapsWithout(m.ID), m)
	return m, nil
}

// RemoveMap forgets a map that [Arena.AddMap] took in. It leaves any other alone.
func (a *Arena) RemoveMap(id string) {
	if file, dropped := strings.CutPrefix(id, string(DroppedMap)+":"); dropped {
		a.profile.store.Delete(droppedMapDoc(file))
		a.maps = a.mapsWithout(id)
	}
}

func (a *Arena) mapsWithout(id string) []ArenaMap {
	return slices.DeleteFunc(slices.Clone(a.maps), func(m ArenaMap) bool { return m.ID == id })
}

// findMap returns the map with an ID, or the zero map for generated boards.
func (a *Arena) findMap(id string) (ArenaMap, error) {
	if id == "" {
		return ArenaMap{}, nil
	}
	i := slices.IndexFunc(a.maps, func(m ArenaMap) bool { return m.ID == id })
	if i < 0 {
		return ArenaMap{}, fmt.Errorf("the map %q is gone", id)
	}
	return a.maps[i], a.maps[i].Err
}

func builtInMaps() []ArenaMap {
	var maps []ArenaMap
	files, _ := fs.ReadDir(assets.Maps(), ".") // Embedded files can always be read.
	for _, file := range files {
		data, _ := fs.ReadFile(assets.Maps(), file.Name())
		maps = append(maps, newArenaMap(BuiltInMap, file.Name(), string(data)))
	}
	return maps
}

func (p *Profile) folderMaps() []ArenaMap {
	files, err := p.store.Files(mapsFolder)
	if err != nil {
		p.store.Notify("Your maps cannot be listed: %v.", err)
	}
	var maps []ArenaMap
	for _, file := range files {
		hidden := strings.HasPrefix(path.Base(file), ".")
		if hidden || !slices.Contains([]string{".txt", ".map", ""}, strings.ToLower(path.Ext(file))) {
			continue
		}
		data, err := p.store.ReadFile(file)
		m := newArenaMap(FolderMap, file, text.Decode(data))
		if err != nil {
			m.Err = fmt.Errorf("%s: %w", file, err)
		}
		maps = append(maps, m)
	}
	return maps
}

func (p *Profile) droppedMaps() []ArenaMap {
	names, _ := p.store.List(mapsFolder) // Listing the folder's own maps has reported any trouble.
	var maps []ArenaMap
	for _, name := range names {
		// A file that does not load is set aside, and the player is told.
		_ = loadJSON(p, store.Doc{Name: name, Format: mapFormat}, func(f *storedMap) error {
			m := newArenaMap(DroppedMap, store.Unescape(path.Base(name)), f.Text)
			if m.Err == nil {
				maps = append(maps, m)
			}
			return m.Err
		})
	}
	return maps
}
