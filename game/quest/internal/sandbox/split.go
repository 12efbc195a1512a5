package sandbox

import (
	"fmt"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

const (
	// pieceSize is how many statements or table fields share a function.
	pieceSize = 32
	// Blocks and tables up to longRun long compile quickly as they are.
	longRun = 4 * pieceSize
	// maxNesting protects the compiler, which recurses without limit.
	maxNesting = 250
	// joinName is the local that holds joinTables. No Lua source can spell it.
	joinName = "(join)"
)

// splitter rewrites a syntax tree so that it compiles in linear time. The
// compiler looks each constant up in a list of its function's constants, so
// long blocks and table constructors are cut into small functions that are
// called on the spot.
type splitter struct {
	file  string
	depth int
}

// pinned is true of code that would change its meaning in another function.
type pinned = bool

func (s *splitter) enter(node ast.PositionHolder) {
	if s.depth++; s.depth > maxNesting {
		panic(&Error{s.file, node.Line(), fmt.Sprintf("the code nests past the limit of %d levels (tables may nest 64 deep)", maxNesting)})
	}
}

func (s *splitter) block(stmts []ast.Stmt) ([]ast.Stmt, pinned) {
	var out, run []ast.Stmt
	flush := func() {
		if len(run) > 0 {
			line := run[0].Line()
			out = append(out, at(line, &ast.FuncCallStmt{Expr: call(line, function(line, run))}))
			run = nil
		}
	}
	anyPinned := false
	for _, stmt := range stmts {
		isPinned := s.stmt(stmt)
		anyPinned = anyPinned || isPinned
		if _, declares := stmt.(*ast.LocalAssignStmt); isPinned || declares || len(stmts) <= longRun {
			flush()
			out = append(out, stmt)
		} else if run = append(run, stmt); len(run) == pieceSize {
			flush()
		}
	}
	flush()
	return out, anyPinned
}

// body rewrites a block in place, along with the expressions that govern it.
func (s *splitter) body(stmts *[]ast.Stmt, exprs ...*ast.Expr) pinned {
	var isPinned pinned
	*stmts, isPinned = s.block(*stmts)
	return s.each(exprs...) || isPinned
}

func (s *splitter) stmt(stmt ast.Stmt) pinned {
	s.enter(stmt)
	defer func() { s.depth-- }()
	switch n := stmt.(type) {
	case *ast.AssignStmt:
		left := s.list(n.Lhs)
		return s.list(n.Rhs) || left
	case *ast.LocalAssignStmt:
		return s.list(n.Exprs)
	case *ast.FuncCallStmt:
		return s.each(&n.Expr)
	case *ast.DoBlockStmt:
		return s.body(&n.Stmts)
	case *ast.WhileStmt:
		return s.body(&n.Stmts, &n.Condition)
	case *ast.RepeatStmt:
		return s.body(&n.Stmts, &n.Condition)
	case *ast.IfStmt:
		then := s.body(&n.Then, &n.Condition)
		return s.body(&n.Else) || then
	case *ast.NumberForStmt:
		return s.body(&n.Stmts, &n.Init, &n.Limit, &n.Step)
	case *ast.GenericForStmt:
		head := s.list(n.Exprs)
		return s.body(&n.Stmts) || head
	case *ast.FuncDefStmt:
		s.body(&n.Func.Stmts)
		return s.each(&n.Name.Func, &n.Name.Receiver)
	case *ast.ReturnStmt:
		s.list(n.Exprs)
	}
	return true // Return, break, goto or a label.
}

func (s *splitter) list(exprs []ast.Expr) pinned {
	isPinned := false
	for i := range exprs {
		isPinned = s.expr(&exprs[i]) || isPinned
	}
	return isPinned
}

func (s *splitter) each(exprs ...*ast.Expr) pinned {
	isPinned := false
	for _, expr := range exprs {
		isPinned = *expr != nil && s.expr(expr) || isPinned
	}
	return isPinned
}

func (s *splitter) expr(expr *ast.Expr) pinned {
	s.enter(*expr)
	defer func() { s.depth-- }()
	switch n := (*expr).(type) {
	case *ast.Comma3Expr:
		return true
	case *ast.IdentExpr:
		// The first two act on the calling function. An error caught by the
		// others cuts functions off from their enclosing locals.
		return slices.Contains([]string{"setfenv", "getfenv", "pcall", "xpcall"}, n.Value)
	case *ast.AttrGetExpr:
		return s.each(&n.Object, &n.Key)
	case *ast.FuncCallExpr:
		callee := s.each(&n.Func, &n.Receiver)
		return s.list(n.Args) || callee
	case *ast.LogicalOpExpr:
		return s.each(&n.Lhs, &n.Rhs)
	case *ast.RelationalOpExpr:
		return s.each(&n.Lhs, &n.Rhs)
	case *ast.StringConcatOpExpr:
		return s.each(&n.Lhs, &n.Rhs)
	case *ast.ArithmeticOpExpr:
		return s.each(&n.Lhs, &n.Rhs)
	case *ast.UnaryMinusOpExpr:
		return s.each(&n.Expr)
	case *ast.UnaryNotOpExpr:
		return s.each(&n.Expr)
	case *ast.UnaryLenOpExpr:
		return s.each(&n.Expr)
	case *ast.FunctionExpr:
		s.body(&n.Stmts)
	case *ast.TableExpr:
		isPinned := false
		for _, field := range n.Fields {
			isPinned = s.each(&field.Key, &field.Value) || isPinned
		}
		if !isPinned && len(n.Fields) > longRun {
			*expr = splitTable(n)
		}
		return isPinned
	}
	return false
}

// splitTable turns a constructor into a call of joinTables.
func splitTable(table *ast.TableExpr) ast.Expr {
	line, offset := table.Line(), 0
	pieces := at(line, &ast.TableExpr{})
	for start := 0; start < len(table.Fields); start += pieceSize {
		end := min(start+pieceSize, len(table.Fields))
		fields := table.Fields[start:end]
		piece := at(line, &ast.TableExpr{Fields: []*ast.Field{
			{Value: number(line, offset)},
			{Value: at(line, &ast.TableExpr{Fields: fields})},
		}})
		for _, field := range fields {
			if field.Key == nil {
				offset++
			}
		}
		// Only in the very last place does a call add all of its results.
		if last, ok := fields[len(fields)-1].Value.(*ast.FuncCallExpr); ok && end < len(table.Fields) {
			last.AdjustRet = true
		}
		build := function(line, []ast.Stmt{at(line, &ast.ReturnStmt{Exprs: []ast.Expr{piece}})})
		pieces.Fields = append(pieces.Fields, &ast.Field{Value: call(line, build)})
	}
	// A key written as [1] is not to be shifted along with the positional ones.
	for _, field := range table.Fields {
		if _, named := field.Key.(*ast.StringExpr); field.Key != nil && !named {
			field.Key = at(line, &ast.TableExpr{Fields: []*ast.Field{{Value: field.Key}}})
		}
	}
	join := call(line, at(line, &ast.IdentExpr{Value: joinName}))
	join.Args = []ast.Expr{pieces}
	return join
}

// joinTables merges a list of {offset, table} pairs into one table. It adds the
// offset to each number key, and unwraps each key of the form {key}.
func joinTables(state *lua.LState) int {
	pieces, joined := state.CheckTable(1), state.NewTable()
	for i := range pieces.Len() {
		pair, _ := pieces.RawGetInt(i + 1).(*lua.LTable)
		offset, _ := pair.RawGetInt(1).(lua.LNumber)
		piece, _ := pair.RawGetInt(2).(*lua.LTable)
		for key, value := piece.Next(lua.LNil); key != lua.LNil; key, value = piece.Next(key) {
			switch k := key.(type) {
			case lua.LNumber:
				joined.RawSet(offset+k, value)
			case *lua.LTable:
				state.RawSet(joined, k.RawGetInt(1), value)
			default:
				joined.RawSet(key, value)
			}
		}
	}
	return push(state, joined)
}

func at[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	node.SetLastLine(line)
	return node
}

func function(line int, body []ast.Stmt) *ast.FunctionExpr {
	return at(line, &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: body})
}

func call(line int, callee ast.Expr) *ast.FuncCallExpr {
	return at(line, &ast.FuncCallExpr{Func: callee, AdjustRet: true})
}

func number(line, n int) ast.Expr { return at(line, &ast.NumberExpr{Value: strconv.Itoa(n)}) }
