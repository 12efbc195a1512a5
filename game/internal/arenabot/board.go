package arenabot

import (
	"math"
	"slices"

	"trifuse/entities"
	"trifuse/game/arena"
)

// never is later than any tick, and further than any distance.
const never = math.MaxInt32 / 2

// square numbers the cells of a board with a rim of walls round it, so that
// every real cell has four neighbours.
type square int32

func squareOf(cell entities.Cell, cols int) square {
	return square((cell.Row+1)*(cols+2) + cell.Col + 1)
}

// traits says what is on a square.
type traits uint16

const (
	wall traits = 1 << iota
	brick
	built // A BlockBug's, so it may vanish at any moment.
	bomb
	enemy
	item
	skull
	exit
	rival
	teammate
	crowded // So near a teammate that two bombs could shut one of them in.
	refuge  // The last to fall in sudden death.
	prey    // What the bot must kill to win.

	solid = wall | brick | bomb | enemy
)

// board is the round as a bot pictures it.
type board struct {
	cols   int
	ways   [entities.Right + 1]square // What a step in each direction adds to a square.
	traits []traits
	blocks traits // What cannot be walked through.

	// What is known of fire and bricks before any fuse is reckoned with.
	burnsUntil []int32
	brickGone  []int32

	enemyAt []int32 // The first tick on which an enemy may step here.
	toGoal  []int32 // The cost of digging and walking to the bot's goal.
	toRival []int32 // The steps that the nearest rival needs to get here.

	walked, dug []square // The queues of measure.

	refugeAt   int  // The tick from which to hold the refuge; never, until the endgame.
	rivalMoves bool // Some rival has changed squares lately.
}

func (m *board) square(cell entities.Cell) square { return squareOf(cell, m.cols) }

func (m *board) is(s square, t traits) bool { return m.traits[s]&t != 0 }

// sized returns list with length n, in its own memory if that is large enough.
func sized[T any](list []T, n int) []T { return slices.Grow(list[:0], n)[:n] }

func fill[T any](list []T, value T) {
	for i := range list {
		list[i] = value
	}
}

// look pictures the terrain, and the bugs on it.
func (b *Bot) look() {
	m := &b.board
	rows, cols := b.view.Size()
	size, stride := (rows+2)*(cols+2), square(cols+2)
	m.cols = cols
	m.ways = [...]square{entities.Up: -stride, entities.Down: stride, entities.Left: -1, entities.Right: 1}
	m.traits, m.burnsUntil, m.brickGone = sized(m.traits, size), sized(m.burnsUntil, size), sized(m.brickGone, size)
	m.toGoal, m.toRival, m.enemyAt = sized(m.toGoal, size), sized(m.toRival, size), sized(m.enemyAt, size)
	m.walked, m.dug = sized(m.walked, size), sized(m.dug, size)
	fill(m.enemyAt, never)
	m.blocks = solid
	if b.view.Rules() == arena.Classic {
		m.blocks |= rival | teammate
	}
	fill(m.traits, wall)
	for row := range rows {
		for col := range cols {
			cell := entities.Cell{Row: row, Col: col}
			tile := b.view.Tile(cell)
			m.note(m.square(cell), &tile)
		}
	}
	b.lookAtBugs()
}

func (m *board) note(s square, tile *entities.Tile) {
	var t traits
	m.burnsUntil[s], m.brickGone[s] = int32(tile.Fire.OutAt), never
	switch {
	case tile.Terrain == entities.WallTerrain:
		t = wall
	case tile.Terrain == entities.BrickTerrain:
		t = brick
		if tile.Brick.Broken() {
			m.brickGone[s] = int32(tile.Brick.GoneAt)
		}
	case tile.Bonus == entities.SkullBonus:
		t = skull
	case tile.Bonus != entities.NoBonus:
		t = item
	case tile.Exit:
		t = exit
	}
	if tile.Wall.Builder != 0 || tile.Brick.Builder != 0 {
		t |= built
	}
	m.traits[s] = t
}

func (b *Bot) lookAtBugs() {
	m := &b.board
	isHero := b.view.Goal() != arena.Battle && b.player == 0
	enemies, rivals := enemy, rival
	if b.view.Solo() || isHero && b.view.Goal() == arena.Clear {
		enemies |= prey
	}
	if !b.escaping() {
		rivals |= prey
	}
	for i := range b.view.Enemies() {
		if bug := b.view.Enemy(i); bug.Alive {
			s := m.square(bug.Cell)
			m.traits[s] |= enemies
			for _, way := range m.ways[entities.Up:] {
				m.enemyAt[s+way] = min(m.enemyAt[s+way], int32(bug.RestsUntil()))
			}
		}
	}
	m.rivalMoves = false
	for player := range b.view.Players() {
		switch s, seen := b.whereIs(player); {
		case !seen:
		case b.me.Side.Has(player):
			m.traits[s] |= teammate
			b.giveRoom(s)
		default:
			m.traits[s] |= rivals
			m.rivalMoves = m.rivalMoves || s != b.oldestSighting()[player]
		}
	}
}

// giveRoom marks the squares around a teammate, unless keeping clear of them
// has held the bot back for long.
func (b *Bot) giveRoom(mate square) {
	const room, forbearance = 4, 600
	if !b.view.FriendlyFire() || b.now > b.restUntil+forbearance {
		return
	}
	m := &b.board
	rows, cols := b.view.Size()
	centre := entities.Cell{Row: int(mate)/(cols+2) - 1, Col: int(mate)%(cols+2) - 1}
	for row := max(0, centre.Row-room); row <= min(rows-1, centre.Row+room); row++ {
		width := room - max(row-centre.Row, centre.Row-row)
		for col := max(0, centre.Col-width); col <= min(cols-1, centre.Col+width); col++ {
			m.traits[m.square(entities.Cell{Row: row, Col: col})] |= crowded
		}
	}
}

func (b *Bot) escaping() bool { return b.view.Goal() == arena.Escape && b.player == 0 }

// whereIs returns the square on which the bot last saw another player alive.
func (b *Bot) whereIs(player int) (square, bool) {
	s := b.sighted()[player]
	return s, player != b.player && s > 0 && int(s) < len(b.board.traits) && !b.board.is(s, wall)
}

// measure fills field with the cost of getting to each square from the nearest
// source. Digging, if it is allowed, costs as much as several steps.
func (m *board) measure(field []int32, source traits, dig bool) {
	const brickCost = 5
	closed := solid
	if dig {
		closed = wall
	}
	// Both queues are in order of cost, so the cheapest square is at the head of one.
	walked, dug := m.walked[:0], m.dug[:0]
	cells, ways := m.traits, [4]square(m.ways[entities.Up:])
	field = field[:len(cells)]
	for s, t := range cells {
		field[s] = never
		if t&(source|wall) == source {
			field[s] = 0
			walked = append(walked, square(s))
		}
	}
	for w, d := 0, 0; w < len(walked) || d < len(dug); {
		var s square
		if d == len(dug) || w < len(walked) && field[walked[w]] <= field[dug[d]] {
			s, w = walked[w], w+1
		} else {
			s, d = dug[d], d+1
		}
		for _, way := range ways {
			switch next := s + way; {
			case cells[next]&closed != 0 || field[next] != never:
			case cells[next]&brick != 0:
				field[next], dug = field[s]+brickCost, append(dug, next)
			default:
				field[next], walked = field[s]+1, append(walked, next)
			}
		}
	}
}
