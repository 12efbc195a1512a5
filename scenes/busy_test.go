//go:build !js

package scenes

import (
	"errors"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities"
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/game/cards"
	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/stage"
)

// busyTicks is how long a busy scene stays busy.
const busyTicks = 900

// busyScenes opens each of the scenes with most to draw.
var busyScenes = map[string]func(*stage.Stage) error{
	"arena":  openBusyArena,
	"cards":  openBusyDuel,
	"combat": func(st *stage.Stage) error { return start(st, Options{Scene: "combat"}) },
	"quest":  func(st *stage.Stage) error { return start(st, Options{Scene: "campaign"}) },
}

// powderKeg gives eight players long blasts and many bombs, so that they chain.
const powderKeg = `
1rbrb+5+brbr2
b#r#b+r+b#r#b
rb+B+R+R+B+br
b#R#+#B#+#R#b
+++R+B+B+R+++
7rb+B#+#B+br8
+++R+B+B+R+++
b#R#+#B#+#R#b
rb+B+R+R+B+br
b#r#b+r+b#r#b
3rbrb+6+brbr4`

func eightBots(seed uint64) (*game.Bout, error) {
	mode, setup := game.OpenArena(game.MemoryProfile()), game.DefaultArenaSetup()
	board, err := mode.AddMap("Powder keg", []byte(powderKeg))
	if err != nil {
		return nil, err
	}
	setup.Map, setup.Seats = board.ID, slices.Repeat([]game.Seat{{Pilot: game.HardBot}}, entities.MaxPlayers)
	err = mode.Start(setup, seed)
	return mode.Bout(), err
}

func burning(view arena.View) (cells int) {
	rows, cols := view.Size()
	for i := range rows * cols {
		if view.Tile(entities.Cell{Row: i / cols, Col: i % cols}).Fire.Burning() {
			cells++
		}
	}
	return cells
}

// chainSeed finds a round that outlasts a measurement, and in which a chain
// explosion sets 30 cells on fire.
func chainSeed() (uint64, error) {
	for seed := range uint64(100) {
		bout, err := eightBots(seed)
		if err != nil {
			return 0, err
		}
		most := 0
		for bout.View().Tick() < busyTicks && !bout.Decided() {
			bout.Tick(nil)
			most = max(most, burning(bout.View()))
		}
		if most >= 30 && !bout.Decided() {
			return seed, nil
		}
	}
	return 0, errors.New("the bots set off no chain explosion")
}

func openBusyArena(st *stage.Stage) error {
	seed, err := chainSeed()
	if err != nil {
		return err
	}
	bout, err := eightBots(seed)
	if err != nil {
		return err
	}
	for bout.View().Tick() == 0 {
		bout.Tick(nil)
	}
	arenascreen.Encounter(st, bout, func() {})
	st.Pop() // It opens paused.
	return nil
}

// everyBadge is an enemy with each of the interface's badges and card states.
const everyBadge = `{"name": "Everything", "tier": 4, "icon": "rat", "effects": [
	{"kind": "inactivity", "limit_s": 45, "penalty": "damage"}, {"kind": "score_decay", "points_per_s": 5},
	{"kind": "timer_speed", "scale_pct": 120}, {"kind": "hints_off", "scope": "auto"},
	{"kind": "counter", "stat": "fire", "reduction_pp": 15}, {"kind": "countdown", "limit_s": 15, "rest_s": 15},
	{"kind": "bomb", "start_cards": 1, "chance_pct": 10, "fuse_s": 10}, {"kind": "tough", "count_cards": 2, "health_hits": 3}
], "defeat": {"kind": "streak", "count_matches": 4}}`

// openBusyDuel has a bot with every weapon match about once a second, on 21 cards.
func openBusyDuel(st *stage.Stage) error {
	enemy, err := enemies.ParseRow([]byte(everyBadge))
	if err != nil {
		return err
	}
	setup := cards.Setup{Seed: 1, Enemy: enemy, Attributes: card.MaxAttributes, Target: 99_000}
	for _, weapon := range cards.Weapons() {
		setup.Player.Take(weapon)
	}
	duel, err := game.NewDuel(nil, setup)
	if err != nil {
		return err
	}
	duel.Autoplay(1, cards.TicksPerSecond)
	duel.Tick()
	cardscreen.Encounter(st, duel, "", func() {})
	st.Pop() // It opens paused.
	return nil
}

func offscreen() *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, 1280, 720), &ebiten.NewImageOptions{Unmanaged: true})
}

// ourAllocations counts the allocations so far that drawing made, leaving out
// those inside Ebitengine.
func ourAllocations() (count int64) {
	runtime.GC() // The profile is as of the last collection.
	records := make([]runtime.MemProfileRecord, 1<<16)
	n, _ := runtime.MemProfile(records, true)
	for _, record := range records[:n] {
		for frames, more := runtime.CallersFrames(record.Stack()), true; more; {
			var frame runtime.Frame
			if frame, more = frames.Next(); strings.Contains(frame.Function, "ebiten") {
				break
			}
			if frame.Function == "trifuse/scenes.(*host).draw" {
				count += record.AllocObjects
			}
		}
	}
	return count
}

func TestDrawingABusyFrameAgainAllocatesNothingOfOurs(t *testing.T) {
	harness.NeedDisplay(t)
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	frame := offscreen()
	for name, open := range busyScenes {
		h := windowless(game.MemoryProfile(), 1)
		require.NoError(t, open(h.stage))
		for range busyTicks / 2 {
			h.stage.Update(&input.Snapshot{})
		}
		require.Equal(t, name, h.stage.Info().Name)

		runtime.MemProfileRate = 1
		before := ourAllocations()
		h.draw(frame)
		first := ourAllocations()
		h.draw(frame)
		assert.Greater(t, first, before, "%s fills the atlas once", name)
		assert.Equal(t, first, ourAllocations(), name)
		runtime.MemProfileRate = 0
	}
}
