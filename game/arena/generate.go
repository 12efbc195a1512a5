package arena

import (
	"slices"

	"trifuse/entities"
)

// MaxLevel is the last level. They count from 1.
const MaxLevel = len(levels)

const (
	smallBoardSeats = 4
	classicBonuses  = 11 // Bricks that hide a bonus, once any is unlocked.
	brickPercent    = 70 // Modern: of the eligible cells.
	itemPercent     = 35 // Modern: of the bricks.
)

// levels holds ⌊28.6√L⌋ bricks and ⌊(L−2)√11⌋ enemies for each level L.
var levels = [...]struct {
	bricks, enemies int
	unlocks         entities.Bonus
}{
	{bricks: 28},
	{bricks: 40, unlocks: entities.RadiusBonus},
	{bricks: 49, enemies: 3, unlocks: entities.BombBonus},
	{bricks: 57, enemies: 6, unlocks: entities.SuperBonus},
	{bricks: 63, enemies: 9},
	{bricks: 70, enemies: 13},
	{bricks: 75, enemies: 16},
	{bricks: 80, enemies: 19},
}

// itemWeights holds the odds of each item under the modern rules.
var itemWeights = [...]int{
	entities.BombBonus:   27,
	entities.RadiusBonus: 27,
	entities.SpeedBonus:  16,
	entities.KickBonus:   8,
	entities.SuperBonus:  5,
	entities.RemoteBonus: 4,
	entities.ShieldBonus: 4,
	entities.SkullBonus:  9,
}

// board returns the map that a round starts from, which is the round's to change.
func (c *Config) board(r *entities.Rand) *Map {
	items := c.Rules.Items() &^ c.Without
	if c.Map != nil {
		m := c.Map.clone()
		if c.Stock && !slices.ContainsFunc(m.grid.Tiles, func(t entities.Tile) bool { return itemOf(&t) != entities.NoBonus }) {
			m.hideMirrored(items, r)
		}
		m.keepOnly(items)
		return m
	}
	level := max(c.Level, 1)
	m := pillars(c.Players)
	if c.Rules == Classic {
		m.scatter(level, items, r)
	} else {
		m.fillMirrored(r)
		m.hideMirrored(items, r)
	}
	if c.Enemies {
		for _, cell := range shuffled(m.eligible(), r)[:levels[level-1].enemies] {
			m.enemies = append(m.enemies, enemyStart{cell: cell, builds: r.IntN(2) == 0})
		}
	}
	return m
}

// pillars returns the bare board for so many players, with all of its spawns.
func pillars(players int) *Map {
	rows, cols := 11, 13
	if players > smallBoardSeats {
		rows, cols = 13, 17
	}
	m := &Map{grid: entities.NewGrid(rows, cols)}
	for row := 1; row < rows; row += 2 {
		for col := 1; col < cols; col += 2 {
			entities.Wall{}.Raise(m.grid.At(entities.Cell{Row: row, Col: col}))
		}
	}
	bottom, right := rows-1, cols-1
	m.spawns = []entities.Cell{{}, {Row: bottom, Col: right}, {Col: right}, {Row: bottom}}
	if players > smallBoardSeats {
		m.spawns = append(m.spawns,
			entities.Cell{Col: right / 2}, entities.Cell{Row: bottom, Col: right / 2},
			entities.Cell{Row: bottom / 2}, entities.Cell{Row: bottom / 2, Col: right})
	}
	return m
}

// eligible lists the floor cells that are neither a spawn nor next to one.
func (m *Map) eligible() []entities.Cell {
	return slices.DeleteFunc(m.cellsOf(entities.FloorTerrain), func(cell entities.Cell) bool {
		return slices.ContainsFunc(m.spawns, func(spawn entities.Cell) bool {
			return spawn.Centre().Distance(cell.Centre()) <= cellSize
		})
	})
}

func (m *Map) cellsOf(terrain entities.Terrain) []entities.Cell {
	var cells []entities.Cell
	for i := range m.grid.Tiles {
		if m.grid.Tiles[i].Terrain == terrain {
			cells = append(cells, m.grid.Cell(i))
		}
	}
	return cells
}

// scatter lays a classic level's bricks, and hides the bonuses that it has unlocked.
func (m *Map) scatter(level int, items entities.BonusSet, r *entities.Rand) {
	var unlocked []entities.Bonus
	for _, earlier := range levels[:level] {
		if items.Has(earlier.unlocks) {
			unlocked = append(unlocked, earlier.unlocks)
		}
	}
	for i, cell := range shuffled(m.eligible(), r)[:levels[level-1].bricks] {
		var brick entities.Brick
		if i < classicBonuses && len(unlocked) > 0 {
			brick.Hidden = unlocked[r.IntN(len(unlocked))]
		}
		brick.Raise(m.grid.At(cell))
	}
}

func (m *Map) fillMirrored(r *entities.Rand) {
	for _, group := range m.pickMirrored(m.eligible(), brickPercent, r) {
		for _, cell := range group {
			entities.Brick{}.Raise(m.grid.At(cell))
		}
	}
}

func (m *Map) hideMirrored(items entities.BonusSet, r *entities.Rand) {
	for _, group := range m.pickMirrored(m.cellsOf(entities.BrickTerrain), itemPercent, r) {
		item := drawItem(items, r)
		for _, cell := range group {
			m.grid.At(cell).Brick.Hidden = item
		}
	}
}

// pickMirrored picks a share of cells at random, in groups of mirror images.
// It comes as close to that share as whole groups allow, without passing it.
func (m *Map) pickMirrored(cells []entities.Cell, percent int, r *entities.Rand) [][]entities.Cell {
	free := make([]bool, len(m.grid.Tiles))
	for _, cell := range cells {
		free[m.grid.Index(cell)] = true
	}
	var groups [][]entities.Cell
	for _, cell := range cells {
		var group []entities.Cell
		for _, image := range m.grid.Mirrors(cell) {
			if i := m.grid.Index(image); free[i] {
				free[i], group = false, append(group, image)
			}
		}
		if group != nil {
			groups = append(groups, group)
		}
	}
	var picked [][]entities.Cell
	wanted := (len(cells)*percent + 50) / 100
	for _, group := range shuffled(groups, r) {
		if len(group) <= wanted {
			wanted -= len(group)
			picked = append(picked, group)
		}
	}
	return picked
}

// drawItem draws one of items by weight, or NoBonus if there are none.
func drawItem(items entities.BonusSet, r *entities.Rand) entities.Bonus {
	var bag []entities.Bonus
	for _, item := range entities.Bonuses() {
		if items.Has(item) {
			bag = append(bag, slices.Repeat([]entities.Bonus{item}, itemWeights[item])...)
		}
	}
	if len(bag) == 0 {
		return entities.NoBonus
	}
	return bag[r.IntN(len(bag))]
}

func (m *Map) keepOnly(items entities.BonusSet) {
	for i := range m.grid.Tiles {
		if tile := &m.grid.Tiles[i]; !items.Has(itemOf(tile)) {
			tile.Bonus, tile.Brick.Hidden = entities.NoBonus, entities.NoBonus
		}
	}
}

// shuffled shuffles list in place and returns it.
func shuffled[T any](list []T, r *entities.Rand) []T {
	for i := len(list) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
