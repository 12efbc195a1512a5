package arena

import (
	"encoding/json"
	"fmt"

	"trifuse/entities"
)

const storedFormat = 1

// storedRound is a round as JSON. Its fields are a promise to every file that
// has been written: add to them, and never change one.
type storedRound struct {
	Format       int          `json:"format"`
	Rules        Rules        `json:"rules"`
	Tuning       storedTuning `json:"tuning"`
	Goal         Goal         `json:"goal"`
	TimeLimit    int          `json:"time_limit,omitzero"`
	FriendlyFire bool         `json:"friendly_fire"`

	Tick       int                `json:"tick"`
	QuietTicks int                `json:"quiet_ticks,omitzero"`
	AloneTicks int                `json:"alone_ticks,omitzero"`
	State      State              `json:"state"`
	Winners    entities.PlayerSet `json:"winners,omitzero"`
	DecidedIn  int                `json:"decided_in,omitzero"`
	Generator  []byte             `json:"generator"`
	LastID     entities.ID        `json:"last_id,omitzero"`

	Board   []string       `json:"board"` // Terrain, items and exits, as in a map.
	Blocks  []storedBlock  `json:"blocks,omitempty"`
	Fires   []storedFire   `json:"fires,omitempty"`
	Players []storedPlayer `json:"players"`
	Bombs   []storedBomb   `json:"bombs,omitempty"`
	Enemies []storedEnemy  `json:"enemies,omitempty"`
}

type storedTuning struct {
	StartBombs      int `json:"start_bombs"`
	MaxBombs        int `json:"max_bombs,omitzero"`
	StartRadius     int `json:"start_radius"`
	MaxRadius       int `json:"max_radius,omitzero"`
	StepTicks       int `json:"step_ticks,omitzero"`
	StartSpeed      int `json:"start_speed,omitzero"`
	SpeedGain       int `json:"speed_gain,omitzero"`
	MaxSpeed        int `json:"max_speed,omitzero"`
	SlowSpeed       int `json:"slow_speed,omitzero"`
	FastSpeed       int `json:"fast_speed,omitzero"`
	KickSpeed       int `json:"kick_speed,omitzero"`
	CornerSlack     int `json:"corner_slack,omitzero"`
	FuseTicks       int `json:"fuse_ticks"`
	RemoteFuseTicks int `json:"remote_fuse_ticks,omitzero"`
	ChainTicks      int `json:"chain_ticks,omitzero"`
	FireTicks       int `json:"fire_ticks"`
	CrumbleTicks    int `json:"crumble_ticks,omitzero"`
	SafeTicks       int `json:"safe_ticks,omitzero"`
	CurseTicks      int `json:"curse_ticks,omitzero"`
	WallOdds        int `json:"wall_odds"`
	StallTicks      int `json:"stall_ticks,omitzero"`
	SurvivalTicks   int `json:"survival_ticks,omitzero"`
	SuddenDeathAt   int `json:"sudden_death_at,omitzero"`
	FallTicks       int `json:"fall_ticks,omitzero"`
	ShadowTicks     int `json:"shadow_ticks,omitzero"`
}

type storedCell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

type storedPoint struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// storedBlock is a wall or a brick that has a builder, or is crumbling.
type storedBlock struct {
	storedCell
	Builder entities.ID `json:"builder,omitzero"`
	GoneAt  int         `json:"gone_at,omitzero"`
}

type storedFire struct {
	storedCell
	LitAt  int                        `json:"lit_at"`
	Left   [entities.MaxPlayers]uint8 `json:"left"`
	Links  entities.DirectionSet      `json:"links"`
	Centre bool                       `json:"centre,omitzero"`
}

type storedPlayer struct {
	Side      entities.PlayerSet `json:"side"`
	Pos       storedPoint        `json:"pos"`
	From      storedCell         `json:"from"`
	Facing    entities.Direction `json:"facing"`
	SteppedAt int                `json:"stepped_at,omitzero"`
	Walking   bool               `json:"walking,omitzero"`
	Alive     bool               `json:"alive"`
	DiedAt    int                `json:"died_at,omitzero"`
	KilledBy  entities.PlayerSet `json:"killed_by,omitzero"`

	Bombs      int    `json:"bombs"`
	Queued     bool   `json:"queued,omitzero"`
	Radius     int    `json:"radius"`
	Speed      int    `json:"speed,omitzero"`
	Super      bool   `json:"super,omitzero"`
	Kick       bool   `json:"kick,omitzero"`
	Remote     bool   `json:"remote,omitzero"`
	Shield     bool   `json:"shield,omitzero"`
	SafeTicks  int    `json:"safe_ticks,omitzero"`
	Curse      string `json:"curse,omitzero"`
	CurseTicks int    `json:"curse_ticks,omitzero"`
	Collected  int    `json:"collected,omitzero"`

	Held     Command               `json:"held,omitzero"`
	Newest   [4]entities.Direction `json:"newest,omitzero"`
	Buffered entities.Direction    `json:"buffered,omitzero"`
	Bumped   bool                  `json:"bumped,omitzero"`
}

type storedBomb struct {
	ID      entities.ID        `json:"id"`
	Owner   int                `json:"owner"`
	Pos     storedPoint        `json:"pos"`
	Sliding entities.Direction `json:"sliding,omitzero"`
	Radius  int                `json:"radius"`
	Super   bool               `json:"super,omitzero"`
	Remote  bool               `json:"remote,omitzero"`
	LaidAt  int                `json:"laid_at"`
	DueAt   int                `json:"due_at"`
	Spent   bool               `json:"spent,omitzero"`
}

type storedEnemy struct {
	storedCell
	ID        entities.ID        `json:"id"`
	Builds    bool               `json:"builds,omitzero"`
	From      storedCell         `json:"from"`
	Facing    entities.Direction `json:"facing"`
	SteppedAt int                `json:"stepped_at,omitzero"`
	Interval  int                `json:"interval"`
	NextAt    int                `json:"next_at"`
	Alive     bool               `json:"alive"`
	DiedAt    int                `json:"died_at,omitzero"`
}

// MarshalJSON stores everything that shapes the round, its tuning included.
func (r *Round) MarshalJSON() ([]byte, error) {
	generator, err := r.rand.MarshalBinary()
	if err != nil {
		return nil, fmt.Errorf("store the generator: %w", err)
	}
	stored := storedRound{
		Format: storedFormat, Rules: r.rules, Tuning: storedTuning(r.tuning), Goal: r.goal,
		TimeLimit: r.timeLimit, FriendlyFire: r.friendlyFire,
		Tick: r.tick, QuietTicks: r.quietTicks, AloneTicks: r.aloneTicks,
		State: r.outcome.State, Winners: r.outcome.Winners, DecidedIn: r.outcome.Ticks,
		Generator: generator, LastID: r.lastID,
	}
	stored.addBoard(&r.grid)
	for i := range r.players {
		stored.Players = append(stored.Players, storePlayer(&r.players[i], &r.pads[i]))
	}
	for _, b := range r.bombs {
		stored.Bombs = append(stored.Bombs, storedBomb{
			ID: b.ID, Owner: b.Owner, Pos: storedPoint(b.Pos), Sliding: b.Sliding, Radius: b.Radius,
			Super: b.Super, Remote: b.Remote, LaidAt: b.LaidAt, DueAt: b.DueAt, Spent: b.Spent,
		})
	}
	for _, e := range r.enemies {
		stored.Enemies = append(stored.Enemies, storedEnemy{
			storedCell: storedCell(e.Cell), ID: e.ID, Builds: e.Builds, From: storedCell(e.From), Facing: e.Facing,
			SteppedAt: e.SteppedAt, Interval: e.Interval, NextAt: e.NextAt, Alive: e.Alive, DiedAt: e.DiedAt,
		})
	}
	return json.Marshal(stored)
}

func (s *storedRound) addBoard(g *entities.Grid) {
	chars := make([]rune, len(g.Tiles))
	for i := range g.Tiles {
		tile, cell := &g.Tiles[i], storedCell(g.Cell(i))
		chars[i] = charOf(tile)
		if builder := max(tile.Wall.Builder, tile.Brick.Builder); builder != 0 || tile.Brick.Broken() {
			s.Blocks = append(s.Blocks, storedBlock{storedCell: cell, Builder: builder, GoneAt: tile.Brick.GoneAt})
		}
		if f := tile.Fire; f.Burning() {
			s.Fires = append(s.Fires, storedFire{storedCell: cell, LitAt: f.LitAt, Left: f.Left, Links: f.Links, Centre: f.Centre})
		}
	}
	s.Board = joinRows(chars, g.Cols)
}

func storePlayer(b *entities.BomberBug, p *pad) storedPlayer {
	return storedPlayer{
		Side: b.Side, Pos: storedPoint(b.Pos), From: storedCell(b.From), Facing: b.Facing,
		SteppedAt: b.SteppedAt, Walking: b.Walking, Alive: b.Alive, DiedAt: b.DiedAt, KilledBy: b.KilledBy,
		Bombs: b.Bombs, Queued: b.Queued, Radius: b.Radius, Speed: b.Speed,
		Super: b.Super, Kick: b.Kick, Remote: b.Remote, Shield: b.Shield, SafeTicks: b.SafeTicks,
		Curse: b.Curse.String(), CurseTicks: b.CurseTicks, Collected: b.Collected,
		Held: p.held, Newest: p.newest, Buffered: p.buffered, Bumped: p.bumped,
	}
}
