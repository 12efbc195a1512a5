//go:build !js

package scenes

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/questscreen"
	"trifuse/scenes/internal/title"
)

var editEvery = flag.Int("edits", 23, "try one in so many edits of the stored files")

const storedFiles = "../game/testdata/"

// A keptFile is a sound document, and the way that a player comes to open it.
type keptFile struct {
	name string // In the data folder, less ".json".
	data []byte
	open func(*monkey)
}

func keptFiles(t *testing.T) map[string]keptFile {
	read := func(path string) []byte {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return data
	}
	// reached is the save that a head start leaves.
	reached := func(scene, name string) []byte {
		m := newMonkey(t, game.MemoryProfile())
		m.startAt(scene)
		m.stage.Save()
		return exportedDocuments(t, m.stage.Profile)[name]
	}
	campaign := func(m *monkey) { questscreen.OpenCampaign(m.stage) }
	fairground := func(m *monkey) { m.stage.Drop(os.DirFS(storedFiles + "fairground")) }
	run := func(m *monkey) { cardscreen.Continue(m.stage) }
	arena := func(m *monkey) { arenascreen.Continue(m.stage) }
	records := func(m *monkey) { m.choose("Collection") }
	practice := func(m *monkey) { cardscreen.Open(m.stage); m.choose("Practice") }
	replay := func(m *monkey) { m.choose("Collection", "Replays", "Round", "Watch") }
	titled := func(path string) []byte {
		return bytes.Replace(read(path), []byte(`"title":"`), []byte(`"title":"Round `), 1)
	}

	m := newMonkey(t, game.MemoryProfile())
	campaign(m)
	for _, line := range []string{"take all\n", "n\n", "hint\n", "e\n"} {
		m.settle()
		m.raw.Chars = []rune(line)
		m.wait(120)
	}
	fighter := newMonkey(t, game.MemoryProfile())
	fighter.dropAdventure(`StartCombat("gnat")`)
	fight := func(m *monkey) {
		m.stage.Drop(fstest.MapFS{"tiny/game.lua": {Data: tinyAdventure(`StartCombat("gnat")`)}})
	}
	const tiny, story, fair = "saves/Tiny/autosave", "saves/lost_crown/autosave", "saves/Fairground/autosave"
	return map[string]keptFile{
		"settings":     {"settings", read("internal/settings/testdata/format1/settings.json"), func(m *monkey) { m.choose("Settings") }},
		"progress":     {"progress", read(storedFiles + "profile-1/progress.json"), records},
		"card round":   {"cards", read(storedFiles + "cards-1.json"), run},
		"shop":         {"cards", reached("shop", "cards"), run},
		"level-up":     {"cards", reached("level-up", "cards"), run},
		"practice":     {"practice", read(storedFiles + "practice-1.json"), practice},
		"arena":        {"arena", read(storedFiles + "arena-1/arena.json"), arena},
		"lobby":        {"arena-setup", read(storedFiles + "arena-1/arena-setup.json"), arena},
		"map":          {"maps/pit.txt", read(storedFiles + "arena-1/maps/pit.txt.json"), arena},
		"adventure":    {"dropped/Fairground", read(storedFiles + "saves-1/dropped/Fairground.json"), func(m *monkey) { m.choose("Adventure", "Fairground") }},
		"campaign":     {story, exportedDocuments(t, m.stage.Profile)[story], campaign},
		"fight":        {tiny, exportedDocuments(t, fighter.stage.Profile)[tiny], fight},
		"story arena":  {fair, read(storedFiles + "saves-1/" + fair + ".json"), fairground},
		"story duel":   {fair, read(storedFiles + "saves-1/saves/Fairground/slots/duel.json"), fairground},
		"card replay":  {"replays/round", titled(storedReplays + "cards-last.json"), replay},
		"arena replay": {"replays/round", titled(storedReplays + "arena-classic.json"), replay},
	}
}

type export struct {
	Format    int                        `json:"format"`
	Kind      string                     `json:"kind"`
	Documents map[string]json.RawMessage `json:"documents"`
}

func exportedDocuments(t *testing.T, profile *game.Profile) map[string]json.RawMessage {
	data, err := profile.Export()
	require.NoError(t, err)
	var file export
	require.NoError(t, json.Unmarshal(data, &file))
	return file.Documents
}

// choose clicks those of some controls that come into view.
func (m *monkey) choose(labels ...string) {
	for _, label := range labels {
		m.settle()
		for _, c := range m.seen.Controls {
			if strings.HasPrefix(c.Label, label) {
				m.point(input.Mouse, m.control(c.Label))
				break
			}
		}
	}
}

// messagesOnOpening opens a file that has a sound backup, and returns all that the player is told.
func messagesOnOpening(t *testing.T, file keptFile, data []byte) (told, path string) {
	folder := t.TempDir()
	path = filepath.Join(folder, file.name+".json")
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(t, os.WriteFile(path, data, 0o600))
	require.NoError(t, os.WriteFile(path+".bak", file.data, 0o600))
	m := newMonkey(t, game.OpenProfile(folder))
	file.open(m)
	for range 4 {
		told += strings.Join(m.seen.Texts, " ")
		m.wait(100)
	}
	m.stage.Save()
	_ = m.stage.Profile.Flush() // It fails beside a newer file.
	return told, path
}

func TestADamagedFileIsNamedAndKept(t *testing.T) {
	for name, file := range keptFiles(t) {
		withFormat := func(format string) []byte {
			var compact bytes.Buffer
			require.NoError(t, json.Compact(&compact, file.data))
			return bytes.Replace(compact.Bytes(), []byte(`"format":1`), []byte(`"format":`+format), 1)
		}
		for _, tt := range []struct {
			data         []byte
			says, keptAs string
		}{
			{nil, "is cut short", ".damaged"},
			{file.data[:len(file.data)/2], "is cut short", ".damaged"},
			{withFormat("-1"), "holds impossible values", ".damaged"},
			{withFormat("99"), "is from a newer version", ""},
		} {
			told, path := messagesOnOpening(t, file, tt.data)
			assert.Contains(t, told, file.name+".json "+tt.says, name)
			assert.Equal(t, tt.keptAs != "", strings.Contains(told, "the version before it was loaded"), name)
			kept, err := os.ReadFile(path + tt.keptAs)
			require.NoError(t, err, name)
			assert.Equal(t, string(tt.data), string(kept), name)
		}

		var windows bytes.Buffer
		require.NoError(t, json.Indent(&windows, file.data, "", " "))
		told, _ := messagesOnOpening(t, file, []byte("\ufeff"+strings.ReplaceAll(windows.String()+"\n", "\n", "\r\n")))
		assert.NotContains(t, told, ".json", name)
	}
}

func TestSettingsOutOfRangeAreMendedAloud(t *testing.T) {
	file := keptFile{name: "settings", open: func(*monkey) {}}
	told, _ := messagesOnOpening(t, file, []byte(`{"format": 1, "settings": {"game_speed_percent": 0}}`))
	assert.Contains(t, told, "settings.json holds impossible values")
}

func TestAnEmptyReplayThatIsDroppedIsCutShort(t *testing.T) {
	st := windowless(game.MemoryProfile(), 1).stage
	st.Drop(fstest.MapFS{"round.replay": {}})
	assert.Contains(t, shown(st).Message, "is cut short")
}

// edit puts wrong values in the place of each part of a JSON value in turn, and
// calls try while each stands. Of a list, it edits the first element.
func edit(path string, value any, set func(any), try func(what string)) {
	wrong := []any{nil}
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			edit(path+"."+key, v[key], func(to any) { v[key] = to }, try)
		}
	case []any:
		if len(v) > 0 {
			edit(path+"[0]", v[0], func(to any) { v[0] = to }, try)
			wrong = append(wrong, v[1:], slices.Repeat(v, 9))
		}
	case json.Number:
		wrong = []any{-1, 0, 9, 255, 999_999, int64(1<<63 - 1)}
	case string:
		wrong = []any{"", "*%d\x00" + strings.Repeat("ж", 300)}
	case bool:
		wrong = []any{!v}
	}
	for _, to := range wrong {
		set(to)
		try(fmt.Sprintf("%s = %.40s", path, fmt.Sprint(to)))
	}
	set(value)
}

func TestNoEditedValueCrashesTheGame(t *testing.T) {
	files := keptFiles(t)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		t.Run(name, func(t *testing.T) {
			file, m, edits := files[name], newMonkey(t, game.MemoryProfile()), 0
			decoder := json.NewDecoder(bytes.NewReader(file.data))
			decoder.UseNumber()
			var document any
			require.NoError(t, decoder.Decode(&document))
			edit(file.name, document, func(any) {}, func(what string) {
				if edits++; edits%*editEvery != 0 {
					return
				}
				data, err := json.Marshal(document)
				require.NoError(t, err)
				assert.NotPanics(t, func() { m.playOnFrom(file, data) }, what)
			})
		})
	}
}

// playOnFrom imports a document and, unless it is refused, plays it for a while.
func (m *monkey) playOnFrom(file keptFile, data []byte) {
	packed, err := json.Marshal(export{1, "progress_export", map[string]json.RawMessage{file.name: data}})
	require.NoError(m.t, err)
	profile := game.MemoryProfile()
	if profile.Import(packed) != nil {
		return
	}
	m.open(profile)
	file.open(m)
	if m.settle(); strings.Contains(m.seen.Message, "It is kept as") || strings.Contains(m.seen.Message, "leaves out") {
		return
	}
	for range 3 {
		m.press(ebiten.KeyEnter)
		m.wait(120)
	}
	for range 12 {
		m.fidget()
	}
	m.stage.Home()
	title.Continue(m.stage)
	m.wait(1)
}
