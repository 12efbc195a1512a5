package arena

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"trifuse/entities"
)

const maxMapSide = 63

// Map is a board drawn in text, before any round is played on it.
type Map struct {
	grid    entities.Grid
	spawns  []entities.Cell
	enemies []enemyStart
	exits   []entities.Cell
	origins []textPos // Where each row starts in the text.
}

type enemyStart struct {
	cell   entities.Cell
	builds bool
}

type textPos struct{ line, column int }

// MapError is a mistake in the text of a map. Line and Column count from 1.
type MapError struct {
	Line, Column int
	Message      string
}

func (e *MapError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

func (m *Map) errorAt(cell entities.Cell, format string, args ...any) error {
	origin := m.origins[cell.Row]
	return &MapError{Line: origin.line, Column: origin.column + cell.Col, Message: fmt.Sprintf(format, args...)}
}

// ParseMap reads a map. Blank lines, and spaces around a row, are ignored. Its
// error is a [*MapError].
func ParseMap(text string) (*Map, error) {
	m := new(Map)
	rows, err := m.splitRows(text)
	if err != nil {
		return nil, err
	}
	m.grid = entities.NewGrid(len(rows), len(rows[0]))
	spawns := make(map[int]entities.Cell)
	for row, chars := range rows {
		for col, char := range chars {
			if err := m.place(entities.Cell{Row: row, Col: col}, char, spawns); err != nil {
				return nil, err
			}
		}
	}
	for player := range entities.MaxPlayers {
		cell, found := spawns[player]
		if !found {
			continue
		}
		if player > len(m.spawns) {
			return nil, m.errorAt(cell, "there is a player %d but player %d is missing", player+1, len(m.spawns)+1)
		}
		m.spawns = append(m.spawns, cell)
	}
	if len(m.spawns) == 0 {
		return nil, m.errorAt(entities.Cell{}, `player 1 is missing: mark a spawn with "1"`)
	}
	return m, nil
}

// splitRows cuts the text into rows of equal length.
func (m *Map) splitRows(text string) ([][]rune, error) {
	var rows [][]rune
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		number++
		row := strings.TrimSpace(line)
		if row == "" {
			continue
		}
		indent := utf8.RuneCountInString(line) - utf8.RuneCountInString(strings.TrimLeftFunc(line, unicode.IsSpace))
		m.origins = append(m.origins, textPos{line: number, column: indent + 1})
		at := func(col int) entities.Cell { return entities.Cell{Row: len(rows), Col: col} }
		switch width := utf8.RuneCountInString(row); {
		case len(rows) == maxMapSide:
			return nil, m.errorAt(at(0), "the map is too tall: the limit is %d rows", maxMapSide)
		case width > maxMapSide:
			return nil, m.errorAt(at(maxMapSide), "the map is too wide: the limit is %d columns", maxMapSide)
		case len(rows) > 0 && width != len(rows[0]):
			return nil, m.errorAt(at(min(width, len(rows[0]))),
				"the map is ragged: this row has %d cells and the first has %d", width, len(rows[0]))
		}
		rows = append(rows, []rune(row))
	}
	if len(rows) == 0 {
		return nil, &MapError{Line: 1, Column: 1, Message: "the map is empty"}
	}
	return rows, nil
}

// place puts what one character stands for on its cell.
func (m *Map) place(cell entities.Cell, char rune, spawns map[int]entities.Cell) error {
	switch {
	case char >= '1' && char < '1'+entities.MaxPlayers:
		player := int(char - '1')
		if first, repeated := spawns[player]; repeated {
			return m.errorAt(cell, "player %c is repeated: it is also on line %d", char, m.origins[first.Row].line)
		}
		spawns[player] = cell
	case char == '?' || char == '%':
		m.enemies = append(m.enemies, enemyStart{cell: cell, builds: char == '%'})
	case char == 'o' || char == '*':
		return m.errorAt(cell, "unknown character %q: a map cannot start with bombs or fire", char)
	default:
		tile, known := tileOf(char)
		if !known {
			return m.errorAt(cell, "unknown character %q: use # + . 1-8 ? %% > or an item's letter", char)
		}
		*m.grid.At(cell) = tile
		if tile.Exit {
			m.exits = append(m.exits, cell)
		}
	}
	return nil
}

// tileOf returns the terrain and bonus that a character stands for.
func tileOf(char rune) (tile entities.Tile, known bool) {
	known = true
	switch {
	case char == '.':
	case char == '>':
		tile.Exit = true
	case char == '#':
		entities.Wall{}.Raise(&tile)
	case char == '+':
		entities.Brick{}.Raise(&tile)
	case char >= 'A' && char <= 'Z':
		entities.Brick{}.Raise(&tile)
		tile.Brick.Hidden, known = entities.BonusLettered(unicode.ToLower(char))
	default:
		tile.Bonus, known = entities.BonusLettered(char)
	}
	return tile, known
}

// charOf is the reverse of tileOf.
func charOf(tile *entities.Tile) rune {
	switch {
	case tile.Terrain == entities.WallTerrain:
		return '#'
	case tile.Brick.Hidden != entities.NoBonus:
		return unicode.ToUpper(tile.Brick.Hidden.Letter())
	case tile.Terrain == entities.BrickTerrain:
		return '+'
	case tile.Bonus != entities.NoBonus:
		return tile.Bonus.Letter()
	case tile.Exit:
		return '>'
	default:
		return '.'
	}
}

// Players returns how many spawns the map has.
func (m *Map) Players() int { return len(m.spawns) }

// Enemies returns how many enemies the map has.
func (m *Map) Enemies() int { return len(m.enemies) }

// Check returns a [*MapError] if the map holds an item that the rules lack. A
// round started on such a map leaves those items out.
func (m *Map) Check(rules Rules) error {
	items := rules.Items()
	for i := range m.grid.Tiles {
		if bonus := itemOf(&m.grid.Tiles[i]); bonus != entities.NoBonus && !items.Has(bonus) {
			return m.errorAt(m.grid.Cell(i), "%q is the %s item, which needs the modern rules", charOf(&m.grid.Tiles[i]), bonus)
		}
	}
	return nil
}

// itemOf returns the bonus in a tile, open or hidden.
func itemOf(tile *entities.Tile) entities.Bonus { return max(tile.Bonus, tile.Brick.Hidden) }

func (m *Map) clone() *Map {
	clone := *m
	clone.grid.Tiles = slices.Clone(m.grid.Tiles)
	return &clone
}

// Rows draws the round in the characters of a map, hidden bonuses included,
// with "o" for a bomb and "*" for fire.
func (r *Round) Rows() []string {
	chars := make([]rune, len(r.grid.Tiles))
	for i := range r.grid.Tiles {
		switch tile := &r.grid.Tiles[i]; {
		case tile.Fire.Burning():
			chars[i] = '*'
		case tile.Bomb != 0:
			chars[i] = 'o'
		default:
			chars[i] = charOf(tile)
		}
	}
	for _, enemy := range r.enemies {
		if enemy.Alive && enemy.Builds {
			chars[r.grid.Index(enemy.Cell)] = '%'
		} else if enemy.Alive {
			chars[r.grid.Index(enemy.Cell)] = '?'
		}
	}
	for i, bug := range slices.Backward(r.players) {
		if bug.Alive {
			chars[r.grid.Index(bug.Cell())] = '1' + rune(i)
		}
	}
	return joinRows(chars, r.grid.Cols)
}

func joinRows(chars []rune, cols int) []string {
	var rows []string
	for row := range slices.Chunk(chars, cols) {
		rows = append(rows, string(row))
	}
	return rows
}
