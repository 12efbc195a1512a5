// Package loader runs an adventure's Lua files once, compiles what they declare
// into a [world.World], and checks it. No Lua survives loading.
package loader

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"trifuse/game/internal/text"
	"trifuse/game/quest/internal/sandbox"
	"trifuse/game/quest/internal/world"
)

const (
	mainFile  = "game.lua"
	maxSource = 12 * text.MB
	// collectAbove is the compiled size from which an adventure counts as huge.
	collectAbove = 8 * text.MB
)

// Pictures names the built-in art. A nil list is not checked against.
type Pictures struct{ Icons, Backdrops []string }

// Result is what loading found. World is indexed and playable only if there are
// no errors, but it is never nil.
type Result struct {
	World            *world.World
	Errors, Warnings []Problem
}

type loader struct {
	fsys     fs.FS
	pictures Pictures
	box      *sandbox.Sandbox
	world    *world.World

	sources    map[string]string
	unrun      map[string]bool // The words of the files that did not run to their end; nil if all did.
	findings   []finding
	errorCount int

	declarations []declaration
	rules        []*ruleDeclaration
	markers      map[*lua.LTable]*ruleDeclaration // What Rule returned.
	origins      map[*lua.LTable]world.Pos        // Where a helper made each table.
	open         []*lua.LTable                    // The tables being compiled, outermost first.
	size         int                              // Rough bytes compiled so far.
}

// Load reads the adventure at the top of fsys.
func Load(fsys fs.FS, pictures Pictures) Result {
	l := &loader{
		fsys:     fsys,
		pictures: pictures,
		world:    world.New(),
		sources:  map[string]string{},
		markers:  map[*lua.LTable]*ruleDeclaration{},
		origins:  map[*lua.LTable]world.Pos{},
	}
	if files := l.readFiles(); len(files) > 0 && l.run(files) && l.compile() {
		l.validate()
	}
	result := Result{World: l.world}
	result.Errors, result.Warnings = l.problems()
	if len(result.Errors) == 0 {
		l.world.Index()
	}
	if l.size > collectAbove {
		// The collector would otherwise pace itself by Lua's tables, long gone,
		// and let play fill twice their space with garbage.
		runtime.GC()
	}
	return result
}

// readFiles returns the names of the Lua files in the order in which they run,
// or nothing if any cannot be read.
func (l *loader) readFiles() []string {
	entries, err := fs.ReadDir(l.fsys, ".")
	if err != nil {
		l.errorf(world.Pos{File: mainFile}, "cannot read the adventure's folder: %v", cause(err))
		return nil
	}
	var files []string
	for _, entry := range entries {
		// Editors and macOS leave hidden files such as "._game.lua" behind.
		if name := entry.Name(); strings.HasSuffix(name, ".lua") && name[0] != '.' && !entry.IsDir() {
			files = append(files, name)
		}
	}
	if len(files) == 0 {
		l.errorf(world.Pos{File: mainFile}, "no Lua files: an adventure is a folder with a %s", mainFile)
	}
	slices.Sort(files)
	if i := slices.Index(files, mainFile); i > 0 {
		files = slices.Insert(slices.Delete(files, i, i+1), 0, mainFile)
	}

	left := maxSource
	for _, name := range files {
		data, err := readFile(l.fsys, name, left)
		if errors.Is(err, text.ErrTooLarge) {
			l.errorf(world.Pos{File: name}, "the Lua files are larger than the limit of %d MB in all", maxSource/text.MB)
			return nil
		} else if err != nil {
			l.errorf(world.Pos{File: name}, "cannot read the file: %v", cause(err))
			return nil
		}
		left -= len(data)
		l.sources[name] = text.Decode(data)
	}
	return files
}

func readFile(fsys fs.FS, name string, limit int) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(fsys, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // Only read.
	return text.ReadAll(file, limit)
}

// cause drops the operation and path that a Problem gives already.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// run executes every file, even after one has failed, so that all their errors
// show together. It reports false if a limit was passed.
func (l *loader) run(files []string) bool {
	l.box = sandbox.New()
	defer l.box.Close()
	l.registerConstructors()
	l.registerHelpers()
	for _, name := range files {
		if err := l.box.Run(name, l.sources[name]); err != nil {
			l.errorf(world.Pos{File: err.File, Line: err.Line}, "%s", err.Message)
			l.markUnrun(l.sources[name])
		}
		if l.box.Spent() {
			return false
		}
	}
	return true
}

// here returns the place in the Lua code that is running.
func (l *loader) here() world.Pos {
	file, line := l.box.Where()
	return world.Pos{File: file, Line: line}
}

func (l *loader) markUnrun(source string) {
	if l.unrun == nil {
		l.unrun = map[string]bool{}
	}
	for word := range strings.FieldsFuncSeq(source, partsWords) {
		l.unrun[word] = true
	}
}

func partsWords(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// mayDefine reports whether code that never ran mentions the name, in which
// case its absence is no news.
func (l *loader) mayDefine(name string) bool {
	return l.unrun != nil && !slices.ContainsFunc(strings.FieldsFunc(name, partsWords), func(word string) bool { return !l.unrun[word] })
}

func label(constructor, id string) string { return fmt.Sprintf("%s %q", constructor, id) }
