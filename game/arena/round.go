package arena

import (
	"slices"

	"trifuse/entities"
)

// Enemy is a RandomBug or, if it builds, a BlockBug.
type Enemy struct {
	entities.RandomBug
	Builds bool
}

func (e *Enemy) blockBug() *entities.BlockBug { return &entities.BlockBug{RandomBug: e.RandomBug} }

// state is everything that shapes the rest of a round.
type state struct {
	rules        Rules
	tuning       entities.Tuning
	goal         Goal
	timeLimit    int // In ticks; zero is none.
	friendlyFire bool

	tick       int // How many ticks have run, which is also the number of the next.
	quietTicks int // Since the last blast.
	aloneTicks int // Since one side was left standing.
	outcome    Outcome
	rand       entities.Rand
	lastID     entities.ID

	grid    entities.Grid
	players []entities.BomberBug
	pads    [entities.MaxPlayers]pad
	bombs   []entities.Bomb // Oldest first.
	enemies []Enemy         // The dead stay, so that they can be drawn dying.

	// These follow from the grid, and spare a tick the search of it.
	burning   []entities.Cell
	crumbling []entities.Cell
	falls     []entities.Cell // What sudden death has yet to wall. Never written to, so copies share it.
}

// Round is one round of the arena. Separate rounds may run at the same time.
type Round struct {
	state

	solids *solids // Nil under classic rules.
	events []Event
	steps  []step
	slides []slide
	region entities.Region
}

// NewRound starts a round.
func NewRound(c Config) (*Round, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	r := &Round{state: state{
		rules: c.Rules, tuning: c.Rules.tuning(), goal: c.Goal,
		friendlyFire: !c.NoFriendlyFire, rand: entities.NewRand(c.Seed, 0),
	}}
	board := c.board(&r.rand)
	r.grid = board.grid
	for player := range c.players() {
		spawn := board.spawns[(player+c.Rotation)%c.players()]
		bug := entities.NewBomberBug(player, spawn, &r.tuning)
		bug.Side = c.side(player)
		r.players = append(r.players, bug)
	}
	for _, bonus := range c.Gear {
		if c.Rules.Items().Has(bonus) {
			r.give(&r.players[hero], bonus, r.curseOf(bonus, entities.NoCurse))
		}
	}
	for _, start := range board.enemies {
		enemy := Enemy{RandomBug: entities.NewRandomBug(r.newID(), start.cell, &r.rand), Builds: start.builds}
		r.grid.At(start.cell).Enemy = enemy.ID
		r.enemies = append(r.enemies, enemy)
	}
	if c.Goal != Battle {
		r.timeLimit, r.tuning.SuddenDeathAt = c.Seconds*ticksPerSecond, 0
	}
	if c.Goal != Battle || r.solo() && len(r.enemies) == 0 {
		r.tuning.StallTicks = 0
	}
	r.prepare()
	return r, nil
}

// prepare builds what follows from the state, and reserves the memory that
// ticks will need.
func (r *Round) prepare() {
	const usualBombs, usualEvents = 64, 256
	cells := len(r.grid.Tiles)
	r.burning, r.crumbling = make([]entities.Cell, 0, cells), make([]entities.Cell, 0, cells)
	for i := range r.grid.Tiles {
		if tile := &r.grid.Tiles[i]; tile.Fire.Burning() {
			r.burning = append(r.burning, r.grid.Cell(i))
		} else if tile.Brick.Broken() {
			r.crumbling = append(r.crumbling, r.grid.Cell(i))
		}
	}
	r.falls = fallOrder(&r.grid)
	r.bombs = slices.Grow(r.bombs, usualBombs)
	r.events = make([]Event, 0, usualEvents)
	r.steps = make([]step, 0, len(r.players)+len(r.enemies))
	r.region.Fill(&r.grid, r.players[0].Cell())
	r.solids = nil
	if r.rules == Modern {
		r.slides = make([]slide, 0, usualBombs)
		r.solids = newSolids(&r.grid)
	}
}

func (s *state) newID() entities.ID {
	s.lastID++
	return s.lastID
}

// Step runs one tick. commands[i] is what player i holds; missing commands are
// empty. The events are valid until the next Step.
//
// Once the round is decided, steps only let its fires burn out.
func (r *Round) Step(commands []Command) []Event {
	r.events = r.events[:0]
	r.expireFire()
	if r.outcome.State == Playing {
		r.play(commands)
	} else {
		r.dropBricks()
	}
	r.tick++
	return r.events
}

func (r *Round) play(commands []Command) {
	for i := range r.players {
		var command Command
		if i < len(commands) {
			command = commands[i]
		}
		r.pads[i].read(command)
		r.players[i].Walking = false
	}
	if r.rules == Classic {
		r.moveClassic()
	} else {
		r.moveModern()
	}
	r.collect()
	r.explode()
	r.kill()
	r.closeIn()
	r.judge()
}

// changed must follow anything that may have made a cell solid, or open.
func (r *Round) changed(cell entities.Cell) {
	if r.solids != nil {
		r.solids.set(r.grid.Index(cell), r.grid.At(cell).Solid())
	}
}

// bump sounds a walk into a wall or a brick, once for each press.
func (r *Round) bump(player int, cell entities.Cell) {
	pad := &r.pads[player]
	terrain := r.grid.Terrain(cell)
	if pad.bumped || terrain == entities.FloorTerrain {
		return
	}
	pad.bumped = true
	kind := HitWall
	if terrain == entities.BrickTerrain {
		kind = HitBrick
	}
	r.emit(kind, player, r.players[player].Cell())
}

// Snapshot is a copy of a round's state in memory, for rolling back. To store
// a round, marshal it as JSON.
type Snapshot struct{ state state }

// Save copies the round into s, reusing the memory of an earlier copy.
func (r *Round) Save(s *Snapshot) { s.state.copyFrom(&r.state) }

// Restore returns the round to a state that [Round.Save] has copied.
func (r *Round) Restore(s *Snapshot) {
	sameBoard := r.rules == s.state.rules && r.grid.Rows == s.state.grid.Rows && r.grid.Cols == s.state.grid.Cols
	r.copyFrom(&s.state)
	if !sameBoard {
		r.prepare()
	} else if r.solids != nil {
		r.solids.match(&r.grid)
	}
}

func (s *state) copyFrom(from *state) {
	own := *s
	*s = *from
	s.grid.Tiles = refill(own.grid.Tiles, from.grid.Tiles)
	s.players = refill(own.players, from.players)
	s.bombs = refill(own.bombs, from.bombs)
	s.enemies = refill(own.enemies, from.enemies)
	s.burning = refill(own.burning, from.burning)
	s.crumbling = refill(own.crumbling, from.crumbling)
}

// refill returns a copy of from, in the memory of list.
func refill[T any](list, from []T) []T { return append(list[:0], from...) }
