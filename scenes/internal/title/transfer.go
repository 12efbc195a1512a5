package title

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// No exported file ends in .json, or the next export would include it.
const exportName, replayExtension = "progress.trifuse", ".replay"

func progressRows(st *stage.Stage) []*ui.Control {
	return []*ui.Control{
		row("cloud-download", look.LeafHue, "Export", "All progress, as one file", "", func() { export(st) }),
		row("cloud-upload", look.SkyHue, "Import", "From another browser or desktop", "", func() { chooseImport(st) }),
		row("save", look.StoneHue, "Where it is kept", "Saved as you play", "", func() {
			menus.Show(st, menus.Dialog{Title: "Your progress", Icon: "save", Text: "It is kept in " + st.Profile.Folder(), Cancel: "Back"})
		}),
	}
}

func export(st *stage.Stage) {
	data, err := st.Profile.Export()
	if err != nil {
		menus.Problem(st, "Not exported", err)
		return
	}
	handOver(st, exportName, data, "Import it wherever you play next.")
}

func exportReplay(st *stage.Stage, id string) {
	name, data, err := st.Profile.ExportReplay(id)
	if err != nil {
		menus.Problem(st, "Not exported", err)
		return
	}
	handOver(st, strings.TrimSuffix(name, ".json")+replayExtension, data, "Drop it on the game to watch it.")
}

// handOver gives the player a file, and says where it is and what it is for.
func handOver(st *stage.Stage, name string, data []byte, advice string) {
	place := "your downloads, as " + name
	if page.InBrowser() {
		page.Download(name, data)
	} else {
		var err error
		if place, err = writeExport(st.Profile.Folder(), name, data); err != nil {
			menus.Problem(st, "Not exported", err)
			return
		}
	}
	menus.Show(st, menus.Dialog{
		Title: "Exported", Icon: "cloud-download", Hue: look.LeafHue, Cancel: "Back",
		Text: "The file is in " + place + "\n" + advice,
	})
}

// writeExport writes beside the saves or, where that fails and so an export
// matters most, among the temporary files.
func writeExport(folder, name string, data []byte) (path string, err error) {
	path = filepath.Join(folder, name)
	if filepath.IsAbs(folder) { // A profile in memory has no folder to make.
		_ = os.MkdirAll(folder, 0o750) // The write reports any failure.
	}
	if err = os.WriteFile(path, data, 0o600); err == nil {
		return path, nil
	}
	if spare, spareErr := os.MkdirTemp("", "trifuse"); spareErr == nil {
		if path = filepath.Join(spare, name); os.WriteFile(path, data, 0o600) == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("the file cannot be written: %w", err)
}

func chooseImport(st *stage.Stage) {
	if page.InBrowser() {
		page.PickFile(func(name string, data []byte) { offerImport(st, name, data) })
		return
	}
	read := func(path string) {
		path = strings.Trim(path, `"'`) // As file managers copy it.
		data, err := readLimited(os.DirFS(filepath.Dir(path)), filepath.Base(path))
		if err != nil {
			menus.Problem(st, "Not imported", err)
			return
		}
		offerImport(st, filepath.Base(path), data)
	}
	usual := filepath.Join(st.Profile.Folder(), exportName)
	menus.Show(st, menus.Dialog{
		Title: "Import", Icon: "cloud-upload", Hue: look.SkyHue, Cancel: "Back",
		Text: "Drop an exported file on this window, type where it is, or put it here:\n" + usual,
		Choices: []menus.Choice{
			{Label: "It is there", Tone: look.Primary, Do: func() { read(usual) }},
			{Label: "Type a path", Do: func() { menus.Ask(st, menus.Question{Title: "Path of the file", Limit: 1024, Answer: read}) }},
		},
	})
}

func offerImport(st *stage.Stage, name string, data []byte) {
	text := "The saved games and settings in " + name + " replace their namesakes here. Unlocks, records and replays are merged."
	menus.Confirm(st, "Import progress", text, "Import", func() {
		st.Home() // A game still open would save over the imported one.
		if err := st.Profile.Import(data); err != nil {
			menus.Problem(st, "Not imported", err)
			return
		}
		st.LoadSettings()
		st.Toast("Progress imported.")
	})
}
