package sandbox

import (
	"fmt"
	"io"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// compile turns a file into a function that takes [joinTables] as its argument.
func (s *Sandbox) compile(source string) (proto *lua.FunctionProto, err error) {
	defer func() {
		// The splitter stops with an *Error. Anything else is the compiler
		// tripping over odd code, which must not end the program.
		if cause := recover(); cause != nil {
			if err, _ = cause.(error); err == nil {
				err = fmt.Errorf("cannot compile the file: %v", cause)
			}
		}
	}()
	chunk, err := s.parse(source)
	if err != nil {
		return nil, err
	}
	// The file sees no arguments, as if it had been run directly.
	body := function(1, chunk)
	body.ParList.HasVargs = true
	s.catchesErrors = s.catchesErrors || strings.Contains(source, "pcall")
	split := splitter{file: s.file, catchesErrors: s.catchesErrors, locals: map[string]bool{}}
	split.function(body)
	return lua.Compile([]ast.Stmt{
		at(1, &ast.LocalAssignStmt{Names: []string{joinName}, Exprs: []ast.Expr{at(1, &ast.Comma3Expr{})}}),
		at(1, &ast.FuncCallStmt{Expr: call(1, body)}),
	}, s.file)
}

func (s *Sandbox) parse(source string) ([]ast.Stmt, error) {
	held, _ := s.meter.weigh()
	s.meter.heapLimit = min(maxMemory, held+maxTree)
	defer func() { s.meter.heapLimit = maxMemory }()
	reader := strings.NewReader(source)
	chunk, err := parse.Parse(meteredReader{reader, s.meter}, s.file)
	if s.Spent() {
		s.meter.failure.Line = 1 + strings.Count(source[:len(source)-reader.Len()], "\n")
		return nil, s.meter.failure
	}
	return chunk, err
}

// meteredReader stops the parser when the syntax tree outgrows the memory limit.
type meteredReader struct {
	source io.Reader
	meter  *meter
}

func (r meteredReader) Read(p []byte) (int, error) {
	if r.meter.poll(); r.meter.failure != nil {
		return 0, io.EOF // The only error that the parser heeds.
	}
	return r.source.Read(p)
}
