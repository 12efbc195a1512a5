package arena

import "trifuse/entities"

// step is a bug's wish to enter a neighbouring cell: a classic player's, or an
// enemy's under either ruleset.
type step struct {
	bug   int // Its place among the players, or among the enemies.
	enemy bool
	way   entities.Direction
	to    entities.Cell
}

// moveClassic queues bombs and takes whole-cell steps. Every step is judged on
// the positions at the start of the tick.
func (r *Round) moveClassic() {
	for i := range r.players {
		bug, pad := &r.players[i], &r.pads[i]
		if !bug.Alive {
			continue
		}
		if pad.pressed&Bomb != 0 && !bug.Queued && bug.CanLay() {
			bug.Queued = true
			r.emit(BombDropped, i, bug.Cell())
		}
		if r.tick-bug.SteppedAt >= r.tuning.StepTicks {
			r.planStep(bug, pad)
		}
	}
	r.planEnemySteps()
	r.takeSteps()
}

func (r *Round) planStep(bug *entities.BomberBug, pad *pad) {
	way := pad.buffered
	if way == entities.Nowhere {
		way = pad.newest[0]
	}
	if way == entities.Nowhere {
		return
	}
	pad.buffered, bug.Facing = entities.Nowhere, way
	to := bug.Cell().Next(way)
	if !r.grid.Contains(to) || r.grid.At(to).Solid() {
		r.bump(bug.Player, to)
	} else if entities.PlayersAt(r.players, to) == 0 {
		r.steps = append(r.steps, step{bug: bug.Player, way: way, to: to})
	}
}

func (r *Round) planEnemySteps() {
	for i := range r.enemies {
		enemy := &r.enemies[i]
		if !enemy.Due(r.tick) {
			continue
		}
		if way := enemy.Choose(&r.grid, r.players, r.tick, &r.rand); way != entities.Nowhere {
			r.steps = append(r.steps, step{bug: i, enemy: true, way: way, to: enemy.Cell.Next(way)})
		}
	}
}

// takeSteps moves every bug that is alone in wanting its cell. Players come
// first in the list, so BlockBugs build around where they have gone.
func (r *Round) takeSteps() {
	for i := range r.steps {
		switch s := &r.steps[i]; {
		case r.contested(i):
		case s.enemy:
			r.stepEnemy(&r.enemies[s.bug], s.way)
		default:
			r.stepPlayer(&r.players[s.bug], s.to)
		}
	}
	r.steps = r.steps[:0]
}

func (r *Round) contested(index int) bool {
	for i := range r.steps {
		if i != index && r.steps[i].to == r.steps[index].to {
			return true
		}
	}
	return false
}

func (r *Round) stepPlayer(bug *entities.BomberBug, to entities.Cell) {
	if bug.Queued {
		r.lay(bug)
	}
	r.movePlayer(bug, to.Centre())
}

func (r *Round) stepEnemy(enemy *Enemy, way entities.Direction) {
	enemy.Step(&r.grid, way, r.tick)
	if enemy.Builds && enemy.blockBug().Build(&r.grid, r.players, &r.tuning, &r.rand, &r.region) {
		r.emitAt(BlockBuilt, enemy.From)
	}
	r.changed(enemy.From)
	r.changed(enemy.Cell)
}

// movePlayer puts a bug at a new position, and reports any change of cell.
func (r *Round) movePlayer(bug *entities.BomberBug, to entities.Point) {
	if !bug.MoveTo(to, r.tick) {
		return
	}
	r.emit(Stepped, bug.Player, bug.Cell())
	if r.grid.At(bug.From).Bomb != 0 {
		r.emit(BombArmed, bug.Player, bug.From)
	}
}
