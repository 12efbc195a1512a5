package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"trifuse/assets"
	"trifuse/game/internal/bundle"
	"trifuse/game/internal/campaign"
	"trifuse/game/internal/store"
	"trifuse/game/quest"
)

// The IDs of the built-in adventures. Their values are stored.
const (
	Campaign        = builtIn + "lost_crown"
	SampleAdventure = builtIn + "tide_mill"
)

const (
	// An ID with neither of these prefixes is a path.
	builtIn = "builtin:"
	kept    = "dropped:"

	keptFolder  = "dropped"    // Holds copies of the adventures dropped on the window.
	shelfFolder = "adventures" // Holds the folders and zips that the player has put there.

	inBrowser = runtime.GOOS == "js"
)

// An AdventureEntry is an adventure that the player may open.
type AdventureEntry struct {
	ID   string // For [OpenQuest].
	Name string
	// Dropped means that this is a copy, which [Profile.ForgetAdventure] removes.
	Dropped bool
}

// Adventures lists the sample, the adventures that have been dropped on the
// window, and those in [Profile.AdventureFolder]. It runs none of them.
func (p *Profile) Adventures() []AdventureEntry {
	entries := []AdventureEntry{{ID: SampleAdventure, Name: "The Tide Mill"}}
	// What cannot be listed is simply not offered.
	copies, _ := p.store.List(keptFolder)
	for _, name := range copies {
		key := path.Base(name)
		entries = append(entries, AdventureEntry{ID: kept + key, Name: store.Unescape(key), Dropped: true})
	}
	folder := p.AdventureFolder()
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		id := filepath.Join(folder, file.Name())
		if extension := filepath.Ext(id); strings.EqualFold(extension, ".zip") {
			entries = append(entries, AdventureEntry{ID: id, Name: strings.TrimSuffix(file.Name(), extension)})
		} else if bundle.HasLua(os.DirFS(id)) {
			entries = append(entries, AdventureEntry{ID: id, Name: file.Name()})
		}
	}
	return entries
}

// AdventureFolder returns where the player may put adventures, or "" if the
// profile is not kept on a disk.
func (p *Profile) AdventureFolder() string {
	if !filepath.IsAbs(p.Folder()) {
		return ""
	}
	return p.store.Place(shelfFolder)
}

// ForgetAdventure removes the copy of a dropped adventure. Its saves stay, for
// when it is dropped again.
func (p *Profile) ForgetAdventure(id string) {
	key, ok := strings.CutPrefix(id, kept)
	if !ok {
		return
	}
	p.store.Delete(keptDoc(key))
	if last, _ := p.LastPlayed(); last.Adventure == id {
		p.forgetLastPlayed(ModeAdventure)
	}
}

// OpenDroppedQuest is [OpenQuest] for files dropped on the window: a zip, a
// folder, or loose Lua files. It keeps a copy, so that the game can be
// continued another day.
func OpenDroppedQuest(p *Profile, dropped fs.FS, options QuestOptions) (*Quest, error) {
	files, err := bundle.Dropped(dropped)
	if err != nil {
		return nil, err
	}
	return openCopy(p, files, options)
}

// OpenZippedQuest is [OpenDroppedQuest] for the contents of a zip file.
func OpenZippedQuest(p *Profile, zip []byte, options QuestOptions) (*Quest, error) {
	files, err := bundle.Unzip(zip)
	if err != nil {
		return nil, err
	}
	return openCopy(p, files, options)
}

func openCopy(p *Profile, files fs.FS, options QuestOptions) (*Quest, error) {
	source := questSource{files: files, watched: !inBrowser, dropped: true}
	adventure, err := source.load()
	if err != nil {
		return nil, err
	}
	q := &Quest{profile: p, options: options, source: source, adventure: adventure}
	q.keepFiles()
	q.begin()
	return q, nil
}

// keptFile is the stored copy of a dropped adventure.
type keptFile struct {
	Format int    `json:"format"`
	Zip    []byte `json:"zip"`
}

func keptDoc(key string) store.Doc { return store.Doc{Name: keptFolder + "/" + key, Format: 1} }

// keepFiles stores a copy of the adventure. If it cannot, play goes on and
// the game is still saved.
func (q *Quest) keepFiles() {
	key := q.key()
	if err := q.profile.keepAdventure(keptDoc(key), q.source.files); err != nil {
		q.profile.store.Notify("%s cannot be kept (%v). To continue it another day, drop it here again.", q.Info().Title, err)
		return
	}
	q.source.id = kept + key
}

func (p *Profile) keepAdventure(doc store.Doc, files fs.FS) error {
	packed, err := bundle.Pack(files)
	if err != nil {
		return err
	}
	data, err := json.Marshal(keptFile{Format: doc.Format, Zip: packed})
	if err != nil {
		return err
	}
	if err = p.store.SaveNow(doc, data); errors.Is(err, store.ErrFull) {
		p.store.Delete(doc) // Otherwise it would be tried again with every save.
	}
	return err
}

// questSource is where an adventure's files are.
type questSource struct {
	id      string // Opens it again. Empty if nothing does.
	files   fs.FS
	watched bool   // An author may edit the files during play.
	dropped bool   // The files will be out of reach when the program ends.
	stamp   string // How the files stood when they were last loaded.
}

func (p *Profile) findAdventure(id string) (questSource, error) {
	source := questSource{id: id}
	if name, ok := strings.CutPrefix(id, builtIn); ok {
		if source.files = assets.Adventure(name); source.files == nil {
			return source, fmt.Errorf("%s: no such adventure", id)
		}
		return source, nil
	}
	if key, ok := strings.CutPrefix(id, kept); ok {
		err := loadJSON(p, keptDoc(key), func(file *keptFile) (err error) {
			source.files, err = bundle.Unzip(file.Zip)
			return err
		})
		if err != nil {
			return source, fmt.Errorf("the copy of %s cannot be opened, so drop it here again: %w", store.Unescape(key), err)
		}
		return source, nil
	}

	files, err := bundle.Open(id)
	if err != nil {
		return source, err
	}
	absolute, _ := filepath.Abs(id) // Failing that, the path works from this folder.
	return questSource{id: cmp.Or(absolute, id), files: files, watched: true}, nil
}

func (s *questSource) load() (*quest.Adventure, error) {
	if s.watched {
		s.stamp = bundle.Stamp(s.files)
	}
	adventure, report := campaign.Load(s.files)
	return adventure, report.Err()
}

func (s *questSource) changed() bool { return s.watched && bundle.Stamp(s.files) != s.stamp }

// key names the adventure in the store. It comes from the title and not from
// the path, so that saves follow an adventure that is moved, zipped or updated.
func (q *Quest) key() string {
	if name, ok := strings.CutPrefix(q.source.id, builtIn); ok {
		return name
	}
	info := q.Info()
	if info.Author != "" {
		info.Title += " by " + info.Author
	}
	return store.Escape(info.Title)
}
