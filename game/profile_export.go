package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"trifuse/game/internal/store"
)

const (
	// exportFormat is at least the format of every document that an export
	// can hold. Raise it along with any of them.
	exportFormat = 1
	exportKind   = "progress_export"

	// exportOverhead is the most bytes that an export spends on its own
	// fields, or on the punctuation around one document.
	exportOverhead = 64
)

type exportFile struct {
	Format    int                        `json:"format"`
	Kind      string                     `json:"kind"`
	Documents map[string]json.RawMessage `json:"documents"`
}

// Export returns all progress as one file for [Profile.Import]. It includes
// what could not be written, so it also rescues progress from storage that is
// full or forbidden. Files that are damaged or do not fit are left out, each
// with a notice.
func (p *Profile) Export() ([]byte, error) {
	names, err := p.store.List("")
	if err != nil {
		return nil, fmt.Errorf("cannot export progress: %w", err)
	}
	file := exportFile{Format: exportFormat, Kind: exportKind, Documents: map[string]json.RawMessage{}}
	for _, name := range slices.DeleteFunc(names, isAuthorsFile) {
		data, err := p.store.Read(store.Doc{Name: name, Format: exportFormat})
		if err != nil {
			p.store.Notify("The export leaves out a file: %s %v.", name, err)
			continue
		}
		file.Documents[name] = data
	}
	for _, name := range file.trim() {
		p.store.Notify("The export leaves out %s, to stay within the limit of 64 MB.", name)
	}

	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // Escapes would grow documents past the sizes that trim saw.
	if err := encoder.Encode(file); err != nil {
		return nil, fmt.Errorf("cannot export progress: %w", err)
	}
	return out.Bytes(), nil
}

// isAuthorsFile reports whether a name lies among the adventures that players
// put in the data folder themselves. Those are not progress.
func isAuthorsFile(name string) bool { return strings.HasPrefix(strings.ToLower(name), "adventures/") }

// trim drops the largest documents until the export is small enough to be
// imported, and returns their names.
func (f *exportFile) trim() (dropped []string) {
	names := slices.SortedFunc(maps.Keys(f.Documents), func(a, b string) int {
		return len(f.Documents[a]) - len(f.Documents[b])
	})
	size := exportOverhead
	for _, name := range names {
		if size += len(name) + len(f.Documents[name]) + exportOverhead; size > store.MaxSize {
			delete(f.Documents, name)
			dropped = append(dropped, name)
		}
	}
	return dropped
}

// Import takes in a file from [Profile.Export]. Unlocks, the bestiary,
// records and replays are merged with those here. Saves and settings replace
// their namesakes, which become their backups; load the settings again
// afterwards. A file that is refused changes nothing. A game or replay in it
// that could not be played is left out, with a notice.
//
// It waits for the writes. If they fail, the progress is there for this run
// of the game, under the usual [Profile.Warning].
func (p *Profile) Import(data []byte) error {
	documents, imported, err := decodeExport(data)
	if err != nil {
		return fmt.Errorf("the file %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(documents)) {
		if err := checkPart(name, documents[name]); err != nil {
			p.store.Notify("The import leaves out a part: %s %v.", name, err)
		} else if name != progressDoc.Name {
			p.store.Save(store.Doc{Name: name, Format: exportFormat}, func() ([]byte, error) { return documents[name], nil })
		}
	}
	p.change(func(g *progress) { g.merge(imported) })
	_ = p.Flush() // The warning reports a failure.
	return nil
}

// checkPart tries a document of an export, lest it replace a sound one. An
// adventure's save needs its adventure, so it is checked when it is loaded.
func checkPart(name string, data []byte) error {
	switch {
	case name == cardsDoc.Name:
		return tryResuming(cardsDoc, data, (*cardsFile).resume)
	case name == practiceDoc.Name:
		return tryResuming(practiceDoc, data, (*practiceFile).resume)
	case name == arenaDoc.Name:
		return tryResuming(arenaDoc, data, (*storedArena).resume)
	case strings.HasPrefix(name, store.Replays+"/"):
		_, err := decodeReplay("", data)
		return err
	}
	return nil
}

func tryResuming[File, Game any](doc store.Doc, data []byte, resume func(*File, *Profile) (Game, error)) error {
	var file File
	if err := store.Decode(data, doc.Format, &file); err != nil {
		return err
	}
	_, err := resume(&file, MemoryProfile())
	return store.Impossible(err)
}

func decodeExport(data []byte) (map[string]json.RawMessage, progress, error) {
	var file exportFile
	if err := store.Decode(data, exportFormat, &file); err != nil {
		return nil, progress{}, err
	}
	if file.Kind != exportKind {
		return nil, progress{}, errors.New("is not an export of Trifuse progress")
	}
	for name, document := range file.Documents {
		if !store.ValidName(name) || isAuthorsFile(name) {
			return nil, progress{}, store.Impossible(fmt.Errorf("a document is named %q", name))
		}
		if _, err := store.Check(document, exportFormat); err != nil {
			return nil, progress{}, fmt.Errorf("has a part, %s, that %w", name, err)
		}
	}
	imported, err := decodeProgress(file.Documents[progressDoc.Name])
	return file.Documents, imported, err
}
