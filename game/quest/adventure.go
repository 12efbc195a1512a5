package quest

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"trifuse/game/quest/internal/loader"
	"trifuse/game/quest/internal/world"
)

// Pos is a File and a Line in an adventure. Line is 0 where no line applies.
type Pos = world.Pos

// Problem is an error or a warning: a [Pos] and a Message.
type Problem = loader.Problem

// Options tells [Load] what lies outside the adventure.
type Options struct {
	// Icons and Backdrops name the built-in pictures. Names are not checked
	// against a nil list. A PNG file is always looked for in the adventure.
	Icons, Backdrops []string
}

// Report is all that loading found out, even of an adventure with errors.
type Report struct {
	Errors, Warnings []Problem
	Rooms            int
	// The encounters, and the gear that applies to them, are for the caller to
	// check: this package knows neither cards nor bombs. Gear is empty in an
	// adventure without encounters, where "weapon" is a property like any other.
	Duels  []Duel
	Arenas []Arena
	Gear   []Gear
}

// Sort restores the order of the problems after a caller has added some.
func (r *Report) Sort() {
	slices.SortFunc(r.Errors, loader.Compare)
	slices.SortFunc(r.Warnings, loader.Compare)
}

// Err returns the errors, one to a line, or nil if there are none.
func (r Report) Err() error {
	errs := make([]error, len(r.Errors))
	for i, problem := range r.Errors {
		errs[i] = errors.New(problem.String())
	}
	return errors.Join(errs...)
}

// Adventure is a loaded, valid adventure. It never changes.
type Adventure struct {
	world *world.World
	// described returns every word of every room's description.
	described func() map[string]bool
}

// Load reads the Lua files at the top of fsys. The Adventure is nil exactly when
// the Report has errors.
func Load(fsys fs.FS, opts Options) (*Adventure, Report) {
	result := loader.Load(fsys, loader.Pictures(opts))
	w := result.World
	report := Report{
		Errors:   result.Errors,
		Warnings: result.Warnings,
		Rooms:    len(w.Rooms),
		Duels:    sortedByID(w.Duels),
		Arenas:   sortedByID(w.Arenas),
	}
	if len(w.Duels)+len(w.Arenas) > 0 {
		for _, entity := range w.Entities {
			if gear, ok := gearOf(entity, func(prop string) world.Value { return entity.Props[prop] }); ok {
				report.Gear = append(report.Gear, gear)
			}
		}
		slices.SortFunc(report.Gear, func(a, b Gear) int { return cmp.Compare(a.Item, b.Item) })
	}
	if len(report.Errors) > 0 {
		return nil, report
	}
	return &Adventure{world: w, described: sync.OnceValue(func() map[string]bool { return describedWords(w) })}, report
}

func sortedByID[T any](definitions map[string]*T) []T {
	var list []T
	for _, id := range slices.Sorted(maps.Keys(definitions)) {
		list = append(list, *definitions[id])
	}
	return list
}

// Info is an adventure's title page.
type Info struct{ Title, Author, Version string }

// Info returns the title page.
func (a *Adventure) Info() Info {
	game := a.world.Game
	return Info{game.Title, game.Author, game.Version}
}
