package arena

import "trifuse/entities"

// View shows a round as a player sees it: without the bonuses that bricks hide
// or the enemies' private clocks. It follows the round as it goes on, cannot
// change it, and allocates nothing.
type View struct{ s *state }

// View returns the round's view.
func (r *Round) View() View { return View{&r.state} }

// Rules returns the ruleset.
func (v View) Rules() Rules { return v.s.rules }

// Tuning returns the numbers that the round is played by.
func (v View) Tuning() entities.Tuning { return v.s.tuning }

// Goal returns how the round is won.
func (v View) Goal() Goal { return v.s.goal }

// Solo reports whether all the players are on one side.
func (v View) Solo() bool { return v.s.solo() }

// FriendlyFire reports whether teammates' bombs hurt.
func (v View) FriendlyFire() bool { return v.s.friendlyFire }

// Tick returns how many ticks have run.
func (v View) Tick() int { return v.s.tick }

// Outcome returns how the round stands.
func (v View) Outcome() Outcome { return v.s.outcome }

// Size returns the size of the board.
func (v View) Size() (rows, cols int) { return v.s.grid.Rows, v.s.grid.Cols }

// Tile returns what is in a cell of the board.
func (v View) Tile(cell entities.Cell) entities.Tile {
	tile := *v.s.grid.At(cell)
	tile.Brick.Hidden = entities.NoBonus
	return tile
}

// Players returns the number of players, dead or alive.
func (v View) Players() int { return len(v.s.players) }

// Player returns a player's bug.
func (v View) Player(player int) entities.BomberBug { return v.s.players[player] }

// Alive returns the living players.
func (v View) Alive() entities.PlayerSet { return v.s.playersAlive() }

// Bombs returns the number of bombs on the board. A classic bomb stays, spent, while it burns.
func (v View) Bombs() int { return len(v.s.bombs) }

// Bomb returns a bomb; the oldest is the first.
func (v View) Bomb(i int) entities.Bomb { return v.s.bombs[i] }

// Ticking reports whether any fuse is burning.
func (v View) Ticking() bool {
	for i := range v.s.bombs {
		if !v.s.bombs[i].Spent {
			return v.s.outcome.State == Playing
		}
	}
	return false
}

// Enemies returns the number of enemies, dead or alive.
func (v View) Enemies() int { return len(v.s.enemies) }

// EnemiesAlive returns the number of living enemies.
func (v View) EnemiesAlive() int { return v.s.enemiesAlive() }

// Enemy returns an enemy.
func (v View) Enemy(i int) Enemy {
	enemy := v.s.enemies[i]
	enemy.Interval, enemy.NextAt = 0, 0
	return enemy
}

// PlayerPos returns where to draw a player. A classic step, instant in the
// rules, glides over the ticks until the next one.
func (v View) PlayerPos(player int) entities.Point {
	bug := &v.s.players[player]
	if v.s.rules == Modern {
		return bug.Pos
	}
	return glide(bug.From, bug.Cell(), v.s.tick-bug.SteppedAt, v.s.tuning.StepTicks)
}

// EnemyPos returns where to draw an enemy, gliding through its latest step.
func (v View) EnemyPos(i int) entities.Point {
	const glideTicks = 10
	enemy := &v.s.enemies[i]
	return glide(enemy.From, enemy.Cell, v.s.tick-enemy.SteppedAt, glideTicks)
}

func glide(from, to entities.Cell, elapsed, ticks int) entities.Point {
	a, b := from.Centre(), to.Centre()
	elapsed = min(elapsed, ticks)
	return entities.Point{X: a.X + (b.X-a.X)*elapsed/ticks, Y: a.Y + (b.Y-a.Y)*elapsed/ticks}
}

// TicksLeft returns the time on the clock, which runs down to the end of the
// hero's time or to sudden death. It reports false if the round has no clock.
func (v View) TicksLeft() (int, bool) {
	end := max(v.s.timeLimit, v.s.tuning.SuddenDeathAt)
	now := v.s.tick
	if v.s.outcome.State != Playing {
		now = v.s.outcome.Ticks
	}
	return max(0, end-now), end > 0
}

// Fall is a set of walls that sudden death will drop together.
type Fall struct {
	Cells  [4]entities.Cell // A cell and its mirror images. On an axis they repeat.
	At     int              // The tick on which they fall.
	Shadow bool             // Whether their warning shows.
}

// Falls returns how many falls it would take to wall the whole board.
func (v View) Falls() int { return len(v.s.falls) }

// Fall returns the next fall when n is 0, the one after it when n is 1, and so
// on. It reports false if there is no such fall.
func (v View) Fall(n int) (Fall, bool) {
	s := v.s
	if s.tuning.SuddenDeathAt == 0 || n < 0 || n >= len(s.falls) || s.outcome.State != Playing {
		return Fall{}, false
	}
	at := s.nextFallAt() + n*s.tuning.FallTicks
	return Fall{Cells: s.grid.Mirrors(s.falls[n]), At: at, Shadow: at-s.tick < s.tuning.ShadowTicks}, true
}
