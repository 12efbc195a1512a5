package sandbox

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

const (
	// Code with up to heavy constants compiles quickly as it is. More are shared
	// out among functions with about pieceWeight each.
	heavy       = 1024
	pieceWeight = 256
	// maxCompileCost bounds the sum of the squares of what could not be shared out.
	maxCompileCost = 2e9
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
	file   string
	depth  int
	weight int // Names and literals so far in the function being visited.
	cost   int

	// A caught error cuts every running function off from its enclosing locals.
	// So where pcall is in use, locals lists them, and assignments to them stay put.
	catchesErrors bool
	locals        map[string]bool
}

// pinned is true of code that would change its meaning in another function.
type pinned = bool

func (s *splitter) stop(line int, message string) { panic(&Error{s.file, line, message}) }

func (s *splitter) enter(node ast.PositionHolder) {
	if s.depth++; s.depth > maxNesting {
		s.stop(node.Line(), fmt.Sprintf("the code nests past the limit of %d levels (tables may nest 64 deep)", maxNesting))
	}
}

func (s *splitter) declare(names ...string) {
	for _, name := range names {
		s.locals[name] = s.catchesErrors
	}
}

// function rewrites a function's body in place.
func (s *splitter) function(f *ast.FunctionExpr) {
	outer := s.weight
	s.weight = 0
	s.declare(f.ParList.Names...)
	s.body(&f.Stmts)
	if s.weight > 2*heavy {
		s.cost += s.weight * s.weight
	}
	if s.cost > maxCompileCost {
		s.stop(f.Line(), "too much code in one function to compile within the time limit: split it up")
	}
	s.weight = outer
}

func (s *splitter) block(stmts []ast.Stmt) ([]ast.Stmt, pinned) {
	const stays = -1
	start, weights, anyPinned := s.weight, make([]int, len(stmts)), false
	for i, stmt := range stmts {
		before := s.weight
		isPinned := s.stmt(stmt)
		weights[i], anyPinned = s.weight-before, anyPinned || isPinned
		if _, declares := stmt.(*ast.LocalAssignStmt); isPinned || declares || weights[i] > 2*heavy {
			weights[i] = stays
		}
	}
	if s.weight-start <= heavy {
		return stmts, anyPinned
	}
	var out []ast.Stmt
	for from := 0; from < len(stmts); {
		to, weight := from, 0
		for ; to < len(stmts) && weights[to] != stays && weight < pieceWeight; to++ {
			weight += weights[to]
		}
		if to == from {
			out = append(out, stmts[from])
			from++
			continue
		}
		line := stmts[from].Line()
		out = append(out, at(line, &ast.FuncCallStmt{Expr: call(line, function(line, stmts[from:to]))}))
		s.weight, from = s.weight-weight, to
	}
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
		return s.list(n.Rhs) || left || slices.ContainsFunc(n.Lhs, s.isLocal)
	case *ast.LocalAssignStmt:
		s.declare(n.Names...)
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
		s.function(n.Func)
		return s.each(&n.Name.Func, &n.Name.Receiver) || s.isLocal(n.Name.Func)
	case *ast.ReturnStmt:
		s.list(n.Exprs)
	}
	s.weight++  // Labels are looked up much as constants are.
	return true // Return, break, goto or a label.
}

func (s *splitter) isLocal(expr ast.Expr) bool {
	ident, ok := expr.(*ast.IdentExpr)
	return ok && s.locals[ident.Value]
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
		s.weight++
		return n.Value == "setfenv" || n.Value == "getfenv" // They act on the calling function.
	case *ast.StringExpr, *ast.NumberExpr:
		s.weight++
	case *ast.AttrGetExpr:
		return s.each(&n.Object, &n.Key)
	case *ast.FuncCallExpr:
		s.weight++ // For a method's name.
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
		s.function(n)
	case *ast.TableExpr:
		return s.table(n, expr)
	}
	return false
}

// table visits a constructor, and replaces it if it is heavy.
func (s *splitter) table(table *ast.TableExpr, replace *ast.Expr) pinned {
	start, pieceStart, isPinned := s.weight, s.weight, false
	var ends []int
	for i, field := range table.Fields {
		isPinned = s.each(&field.Key, &field.Value) || isPinned
		if s.weight-pieceStart >= pieceWeight && i < len(table.Fields)-1 {
			ends, pieceStart = append(ends, i+1), s.weight
		}
	}
	if !isPinned && len(ends) > 0 && s.weight-start > heavy {
		*replace, s.weight = splitTable(table, append(ends, len(table.Fields))), start
	}
	return isPinned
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
