package sandbox

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// splitTable turns a constructor into a call of joinTables, with a piece of its
// fields up to each of the ends.
func splitTable(table *ast.TableExpr, ends []int) ast.Expr {
	line, start, offset := table.Line(), 0, 0
	pieces := at(line, &ast.TableExpr{})
	for _, end := range ends {
		fields := table.Fields[start:end]
		start = end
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
