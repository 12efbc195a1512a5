package arena

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"trifuse/entities"
)

// Bounds on stored numbers. They are far beyond play, and keep sums inside 32 bits.
const (
	maxTick  = 1 << 29
	maxPower = 1 << 16
	maxPace  = cellSize / 2 // Nothing may cross a whole cell in one tick.
	maxFire  = 255
)

// UnmarshalJSON restores a round that [Round.MarshalJSON] has stored. It names
// any value that no round can hold, and then leaves r as it was.
func (r *Round) UnmarshalJSON(data []byte) error {
	var stored storedRound
	if err := json.Unmarshal(data, &stored); err != nil {
		return fmt.Errorf("arena round: %w", err)
	}
	if stored.Format > storedFormat {
		return fmt.Errorf("arena round: format %d is from a newer version of the game", stored.Format)
	}
	var l loader
	if l.load(&stored); l.err != nil {
		return fmt.Errorf("arena round: impossible value: %w", l.err)
	}
	r.state = l.state
	r.prepare()
	return nil
}

// loader rebuilds a state, and keeps the first fault that it finds.
type loader struct {
	state
	everyone entities.PlayerSet
	ids      map[entities.ID]bool
	err      error
}

// require notes a fault unless ok, and reports whether all is well so far.
func (l *loader) require(ok bool, format string, args ...any) bool {
	if !ok && l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
	return l.err == nil
}

func (l *loader) within(name string, value, low, high int) int {
	l.require(value >= low && value <= high, "%s is %d, outside %d to %d", name, value, low, high)
	return value
}

func (l *loader) direction(name string, d entities.Direction) entities.Direction {
	l.within(name, int(d), 0, int(entities.Right))
	return d
}

func (l *loader) playerSet(name string, set entities.PlayerSet) entities.PlayerSet {
	l.require(set&^l.everyone == 0, "%s names a player who is not in the round", name)
	return set
}

// cell returns a cell that is safe to look up even if the stored one is not.
func (l *loader) cell(name string, stored storedCell) entities.Cell {
	cell := entities.Cell(stored)
	if !l.require(l.grid.Contains(cell), "%s is off the board, at row %d, column %d", name, cell.Row, cell.Col) {
		return entities.Cell{}
	}
	return cell
}

// point returns a position in a lane, or a safe one if the stored one is not.
func (l *loader) point(name string, stored storedPoint) entities.Point {
	p := entities.Point(stored)
	l.require(p.X >= 0 && p.Y >= 0 && l.grid.Contains(p.Cell()), "%s is off the board, at x %d, y %d", name, p.X, p.Y)
	centre := p.Cell().Centre()
	inLane := p == centre || l.rules == Modern && (p.X == centre.X || p.Y == centre.Y)
	if !l.require(inLane, "%s is between lanes, at x %d, y %d", name, p.X, p.Y) {
		return entities.Point{}
	}
	return p
}

func (l *loader) id(name string, id entities.ID) entities.ID {
	l.within(name, int(id), 1, int(l.lastID))
	l.require(!l.ids[id], "%s %d is used twice", name, id)
	l.ids[id] = true
	return id
}

func (l *loader) load(s *storedRound) {
	l.within("format", s.Format, 1, storedFormat)
	l.within("the number of players", len(s.Players), 1, entities.MaxPlayers)
	l.rules, l.goal, l.friendlyFire = s.Rules, s.Goal, s.FriendlyFire
	l.loadTuning(entities.Tuning(s.Tuning))
	if l.loadBoard(s.Board); l.err != nil {
		return
	}
	l.everyone, l.ids = entities.PlayerSet(1<<len(s.Players)-1), make(map[entities.ID]bool)
	l.tick = l.within("tick", s.Tick, 0, maxTick)
	l.timeLimit = l.within("time_limit", s.TimeLimit, 0, maxTick)
	l.quietTicks = l.within("quiet_ticks", s.QuietTicks, 0, l.tick)
	l.aloneTicks = l.within("alone_ticks", s.AloneTicks, 0, l.tick)
	l.lastID = entities.ID(l.within("last_id", int(s.LastID), 0, maxTick))
	l.outcome = Outcome{State: s.State, Winners: l.playerSet("winners", s.Winners), Ticks: l.within("decided_in", s.DecidedIn, 0, l.tick)}
	l.require((s.State == Won) == (s.Winners != 0), "the winners do not fit the state %q", s.State)
	l.require(l.rand.UnmarshalBinary(s.Generator) == nil, "the generator is damaged")

	for i := range s.Players {
		l.loadPlayer(i, &s.Players[i])
		l.loadPad(&l.pads[i], &s.Players[i])
	}
	l.checkSides()
	for i := range s.Enemies {
		l.loadEnemy(&s.Enemies[i])
	}
	for i := range s.Bombs {
		l.loadBomb(&s.Bombs[i])
	}
	for _, block := range s.Blocks {
		l.loadBlock(block)
	}
	for _, fire := range s.Fires {
		l.loadFire(fire)
	}
}

func (l *loader) loadTuning(t entities.Tuning) {
	l.tuning = t
	// A ruleset needs its own numbers, and leaves the other's at zero.
	classic, modern := 1, 0
	if l.rules == Modern {
		classic, modern = 0, 1
	}
	l.within("start_bombs", t.StartBombs, 1, maxPower)
	l.within("max_bombs", t.MaxBombs, 0, maxPower)
	l.within("start_radius", t.StartRadius, 1, maxPower)
	l.within("max_radius", t.MaxRadius, 0, maxPower)
	l.within("step_ticks", t.StepTicks, classic, maxPower)
	l.within("start_speed", t.StartSpeed, modern, maxPace)
	l.within("speed_gain", t.SpeedGain, 0, maxPace)
	l.within("max_speed", t.MaxSpeed, t.StartSpeed, maxPace)
	l.within("slow_speed", t.SlowSpeed, modern, maxPace)
	l.within("fast_speed", t.FastSpeed, modern, maxPace)
	l.within("kick_speed", t.KickSpeed, modern, maxPace)
	l.within("corner_slack", t.CornerSlack, 0, maxPace)
	l.within("fuse_ticks", t.FuseTicks, 1, maxPower)
	l.within("remote_fuse_ticks", t.RemoteFuseTicks, modern, maxPower)
	l.within("chain_ticks", t.ChainTicks, 0, modern*maxPower)
	l.within("fire_ticks", t.FireTicks, 1, maxFire)
	l.within("crumble_ticks", t.CrumbleTicks, 0, modern*maxPower)
	l.within("safe_ticks", t.SafeTicks, 0, maxPower)
	l.within("curse_ticks", t.CurseTicks, 0, maxPower)
	l.within("wall_odds", t.WallOdds, 1, maxPower)
	l.within("stall_ticks", t.StallTicks, 0, maxTick)
	l.within("survival_ticks", t.SurvivalTicks, 0, maxPower)
	l.within("sudden_death_at", t.SuddenDeathAt, 0, modern*maxTick)
	l.within("fall_ticks", t.FallTicks, modern, maxPower)
	l.within("shadow_ticks", t.ShadowTicks, 0, maxPower)
}

func (l *loader) loadBoard(rows []string) {
	if l.within("the number of rows", len(rows), 1, maxMapSide); l.err != nil {
		return
	}
	if l.within("the number of columns", len(rows[0]), 1, maxMapSide); l.err != nil {
		return
	}
	l.grid = entities.NewGrid(len(rows), len(rows[0]))
	items := l.rules.Items()
	for row, chars := range rows {
		if !l.require(len(chars) == l.grid.Cols, "row %d of the board has %d cells, not %d", row, len(chars), l.grid.Cols) {
			return
		}
		for col, char := range chars {
			tile, known := tileOf(char)
			item := itemOf(&tile)
			l.require(known && (item == entities.NoBonus || items.Has(item)), "the board holds %q", char)
			*l.grid.At(entities.Cell{Row: row, Col: col}) = tile
		}
	}
}

func (l *loader) loadPlayer(player int, s *storedPlayer) {
	t := &l.tuning
	curse, known := entities.CurseNamed(s.Curse)
	l.require(known, "there is no curse %q", s.Curse)
	l.require((curse == entities.NoCurse) == (s.CurseTicks == 0), "a curse and its time must come together")
	l.require(l.rules == Modern || !s.Kick && !s.Remote && !s.Shield && s.Curse == "", "a classic player has a modern item")
	bug := entities.BomberBug{
		Player: player, Side: l.playerSet("a side", s.Side),
		Pos: l.point("a player", s.Pos), From: l.cell("a player's last cell", s.From),
		Facing:    l.direction("facing", s.Facing),
		SteppedAt: l.within("stepped_at", s.SteppedAt, -t.StepTicks, l.tick), Walking: s.Walking,
		Alive: s.Alive, DiedAt: l.within("died_at", s.DiedAt, 0, l.tick), KilledBy: l.playerSet("killed_by", s.KilledBy),
		Bombs:  l.within("bombs", s.Bombs, 1, cmp.Or(t.MaxBombs, maxPower)),
		Radius: l.within("radius", s.Radius, 1, cmp.Or(t.MaxRadius, maxPower)),
		Speed:  l.within("speed", s.Speed, t.StartSpeed, t.MaxSpeed),
		Queued: s.Queued, Super: s.Super, Kick: s.Kick, Remote: s.Remote, Shield: s.Shield,
		SafeTicks: l.within("safe_ticks", s.SafeTicks, 0, t.SafeTicks),
		Curse:     curse, CurseTicks: l.within("curse_ticks", s.CurseTicks, 0, t.CurseTicks),
		Collected: l.within("collected", s.Collected, 0, len(l.grid.Tiles)),
	}
	if bug.Alive {
		l.require(!l.grid.At(bug.Cell()).Solid(), "player %d is inside a wall or a brick", player+1)
		l.require(l.rules == Modern || entities.PlayersAt(l.players, bug.Cell()) == 0, "two classic players share a cell")
	}
	l.players = append(l.players, bug)
}

func (l *loader) loadPad(p *pad, s *storedPlayer) {
	*p = pad{held: s.Held, newest: s.Newest, buffered: l.direction("buffered", s.Buffered), bumped: s.Bumped}
	var listed Command
	for _, d := range s.Newest {
		l.require(listed&Toward(l.direction("newest", d)) == 0, "a direction is held twice")
		listed |= Toward(d)
	}
	l.require(s.Held&^AllButtons == 0 && listed == s.Held&directions, "the held buttons do not fit the held directions")
}

func (l *loader) checkSides() {
	for _, bug := range l.players {
		for _, other := range l.players {
			l.require(bug.Side.Has(other.Player) == (bug.Side == other.Side), "the sides of the players overlap")
		}
	}
}

func (l *loader) loadEnemy(s *storedEnemy) {
	enemy := Enemy{Builds: s.Builds, RandomBug: entities.RandomBug{
		ID: l.id("an enemy's id", s.ID), Cell: l.cell("an enemy", s.storedCell), From: l.cell("an enemy's last cell", s.From),
		Facing: l.direction("facing", s.Facing), SteppedAt: l.within("stepped_at", s.SteppedAt, 0, l.tick),
		Interval: l.within("interval", s.Interval, 1, maxPower), NextAt: l.within("next_at", s.NextAt, 0, l.tick+s.Interval),
		Alive: s.Alive, DiedAt: l.within("died_at", s.DiedAt, 0, l.tick),
	}}
	if tile := l.grid.At(enemy.Cell); enemy.Alive {
		l.require(tile.Vacant() && entities.PlayersAt(l.players, enemy.Cell) == 0, "enemy %d is on a cell that is taken", s.ID)
		tile.Enemy = enemy.ID
	}
	l.enemies = append(l.enemies, enemy)
}

func (l *loader) loadBomb(s *storedBomb) {
	bomb := entities.Bomb{
		ID: l.id("a bomb's id", s.ID), Owner: l.within("a bomb's owner", s.Owner, 0, len(l.players)-1),
		Pos: l.point("a bomb", s.Pos), Sliding: l.direction("sliding", s.Sliding),
		Radius: l.within("a bomb's radius", s.Radius, 1, maxPower), Super: s.Super, Remote: s.Remote,
		LaidAt: l.within("laid_at", s.LaidAt, 0, l.tick), Spent: s.Spent,
		DueAt: l.within("due_at", s.DueAt, max(1, s.LaidAt), s.LaidAt+max(l.tuning.FuseTicks, l.tuning.RemoteFuseTicks)),
	}
	tile := l.grid.At(bomb.Cell())
	_, drift := bomb.Pos.Drift(bomb.Sliding)
	onCourse := bomb.Sliding != entities.Nowhere && l.rules == Modern && drift == 0
	l.require(onCourse || bomb.Sliding == entities.Nowhere && bomb.Pos == bomb.Cell().Centre(), "bomb %d is off its course", s.ID)
	l.require(!bomb.Spent || l.rules == Classic && bomb.DueAt < l.tick, "bomb %d cannot have gone off", s.ID)
	l.require(l.rules == Modern || entities.PlayersAt(l.players, bomb.Cell()) == 0, "a classic player is inside bomb %d", s.ID)
	if !l.require(!tile.Solid(), "bomb %d is on a cell that is taken", s.ID) {
		return
	}
	owner := &l.players[bomb.Owner]
	owner.Laid++
	l.require(owner.Laid <= owner.Bombs, "player %d has laid too many bombs", bomb.Owner+1)
	tile.Bomb = bomb.ID
	l.bombs = append(l.bombs, bomb)
}

func (l *loader) loadBlock(s storedBlock) {
	tile := l.grid.At(l.cell("a block", s.storedCell))
	built := slices.ContainsFunc(l.enemies, func(e Enemy) bool { return e.ID == s.Builder && e.Builds && e.Alive })
	l.require(s.Builder == 0 || built, "a block's builder, %d, is no living BlockBug", s.Builder)
	l.require(tile.Terrain != entities.FloorTerrain, "a block is on bare floor")
	if tile.Terrain == entities.WallTerrain {
		tile.Wall.Builder = s.Builder
		return
	}
	tile.Brick.Builder, tile.Brick.GoneAt = s.Builder, l.within("gone_at", s.GoneAt, 0, l.tick+l.tuning.CrumbleTicks)
}

func (l *loader) loadFire(s storedFire) {
	tile := l.grid.At(l.cell("a fire", s.storedCell))
	l.require(tile.Terrain == entities.FloorTerrain, "a fire is inside a wall or a brick")
	ticks := l.within("the time of a fire", int(slices.Max(s.Left[:])), 1, l.tuning.FireTicks)
	tile.Fire = entities.Fire{
		LitAt: l.within("lit_at", s.LitAt, 0, l.tick), OutAt: s.LitAt + ticks, Left: s.Left,
		Links: entities.DirectionSet(l.within("links", int(s.Links), 0, int(directions))), Centre: s.Centre,
	}
	l.playerSet("a fire", tile.Fire.Owners(s.LitAt))
}
