// Package sandbox runs strangers' Lua 5.1 within fixed limits, natively and as
// WebAssembly. The code reaches no file, process or network.
package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

const (
	maxCallDepth = 256
	maxRegisters = 1 << 17
)

func init() {
	// The array behind a table is filled up to the largest index ever used, so
	// at the library's default t[6e7]=1 takes a gigabyte in one instruction.
	lua.MaxArrayIndex = 1 << 20
}

// Error is a failure at a place in the code. Line is 0 if it is not known.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

// Sandbox is one Lua state. Its limits are shared by all the files that it runs.
type Sandbox struct {
	L *lua.LState

	meter         *meter
	file          string // The file being run.
	catchesErrors bool   // Some file so far mentions pcall.
}

// New returns a Sandbox with the base, table, string and math libraries.
func New() *Sandbox {
	s := &Sandbox{L: lua.NewState(lua.Options{
		SkipOpenLibs:     true,
		CallStackSize:    maxCallDepth,
		RegistryMaxSize:  maxRegisters,
		RegistryGrowStep: maxRegisters / 16,
	})}
	s.meter = newMeter(s)
	s.openLibraries()
	s.L.SetContext(s.meter)
	return s
}

// Close frees the state.
func (s *Sandbox) Close() { s.L.Close() }

// Spent reports whether a limit has been passed, after which nothing runs.
func (s *Sandbox) Spent() bool { return s.meter.failure != nil }

// Run compiles and runs one file.
func (s *Sandbox) Run(file, source string) *Error {
	s.file = file
	proto, err := s.compile(source)
	if err == nil {
		s.meter.stopwatch.start()
		err = s.call(proto)
		s.meter.stopwatch.stop()
	}
	switch {
	case s.Spent():
		return s.meter.failure
	case err != nil:
		return s.explain(err, source)
	}
	return nil
}

func (s *Sandbox) call(proto *lua.FunctionProto) error {
	var place Error
	run := s.L.NewFunction(func(state *lua.LState) int {
		// While an error unwinds, the Lua stack still shows where it was raised.
		// That places those that name no line, like error({}).
		defer func() { place.File, place.Line = s.Where() }()
		push(state, state.NewFunctionFromProto(proto), state.NewFunction(joinTables))
		state.Call(1, 0)
		return 0
	})
	var failure *lua.ApiError
	if err := s.L.CallByParam(lua.P{Fn: run, Protect: true}); !errors.As(err, &failure) {
		return err
	}
	place.Message = "error raised with a " + failure.Object.Type().String() + " value"
	if lua.LVCanConvToString(failure.Object) {
		place.Message = failure.Object.String()
	}
	return &place
}

// Where returns the place in the Lua code that is running.
func (s *Sandbox) Where() (file string, line int) {
	for level := range maxCallDepth {
		frame, ok := s.L.GetStack(level)
		if !ok {
			break
		}
		if _, err := s.L.GetInfo("Sl", frame, lua.LNil); err == nil && frame.CurrentLine > 0 {
			return frame.Source, frame.CurrentLine
		}
	}
	return s.file, 0
}

var placePrefix = regexp.MustCompile(`^(.{1,255}?\.lua):(\d{1,9}): ?`)

// explain turns the library's several kinds of error into an Error.
func (s *Sandbox) explain(err error, source string) *Error {
	var (
		syntax  *parse.Error
		compile *lua.CompileError
		placed  *Error
	)
	switch {
	case errors.As(err, &syntax) && syntax.Pos.Line == parse.EOF:
		lastLine := strings.Count(strings.TrimRight(source, "\n"), "\n") + 1
		placed = &Error{s.file, lastLine, syntax.Message + " at the end of the file: something is not closed"}
	case errors.As(err, &syntax):
		placed = &Error{s.file, syntax.Pos.Line, fmt.Sprintf("%s near %q", syntax.Message, syntax.Token)}
	case errors.As(err, &compile):
		placed = &Error{s.file, compile.Line, compile.Message}
	case !errors.As(err, &placed):
		placed = &Error{s.file, 0, err.Error()}
	}
	if match := placePrefix.FindStringSubmatch(placed.Message); match != nil {
		placed.File, placed.Message = match[1], placed.Message[len(match[0]):]
		placed.Line, _ = strconv.Atoi(match[2]) // It is all digits.
	}
	switch {
	case strings.HasSuffix(placed.Message, "stack overflow"):
		placed.Message = fmt.Sprintf("stack overflow: calls nest past the limit of %d deep", maxCallDepth)
	case strings.HasSuffix(placed.Message, "registry overflow"):
		placed.Message = fmt.Sprintf("stack overflow: past the limit of %d values at once", maxRegisters)
	}
	return placed
}
