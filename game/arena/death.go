package arena

import "trifuse/entities"

// kill lets fire take the bugs that stand in it.
func (r *Round) kill() {
	for i := range r.players {
		switch bug := &r.players[i]; {
		case !bug.Alive:
		case bug.SafeTicks > 0:
			bug.SafeTicks--
		case len(r.burning) > 0:
			r.burn(bug)
		}
	}
	if len(r.burning) == 0 {
		return
	}
	for i := range r.enemies {
		enemy := &r.enemies[i]
		if fire := &r.grid.At(enemy.Cell).Fire; enemy.Alive && fire.Burning() {
			r.killEnemy(enemy, fire.Owners(r.tick))
		}
	}
}

func (r *Round) burn(bug *entities.BomberBug) {
	fire := &r.grid.At(bug.Cell()).Fire
	if !fire.Burning() {
		return
	}
	killers := fire.Owners(r.tick)
	if !r.friendlyFire {
		killers &^= bug.Teammates()
	}
	switch {
	case killers == 0:
	case bug.Absorb(&r.tuning):
		r.emit(ShieldBroken, bug.Player, bug.Cell())
	default:
		r.killPlayer(bug, killers)
	}
}

func (r *Round) killPlayer(bug *entities.BomberBug, killers entities.PlayerSet) {
	bug.Die(r.tick, killers)
	r.emit(PlayerDied, bug.Player, bug.Cell()).By = killers
	for i := range r.bombs {
		if r.bombs[i].Owner == bug.Player {
			r.bombs[i].Hasten(r.tick + r.tuning.FuseTicks)
		}
	}
}

func (r *Round) killEnemy(enemy *Enemy, killers entities.PlayerSet) {
	enemy.Die(&r.grid, r.tick)
	r.changed(enemy.Cell)
	r.emitAt(EnemyDied, enemy.Cell).By = killers
	if !enemy.Builds {
		return
	}
	builder := enemy.blockBug()
	for i := range r.grid.Tiles {
		if tile := &r.grid.Tiles[i]; builder.Built(tile) {
			tile.Level()
			r.changed(r.grid.Cell(i))
			r.emitAt(BlockVanished, r.grid.Cell(i))
		}
	}
}
