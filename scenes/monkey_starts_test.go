//go:build !js

package scenes

import (
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/title"
)

// headStarts take the monkey to the scenes that only skill,
// patience or a file leads to.
var headStarts = map[string]func(*monkey){
	"demo":          func(m *monkey) { m.wait(25 * 60) },
	"replay":        func(m *monkey) { m.dropFile(storedReplays + "arena-classic.json") },
	"level-up":      func(m *monkey) { m.continueRunAt(func(v cards.RunView) bool { return v.Phase == cards.LevelUp }) },
	"shop":          func(m *monkey) { m.continueRunAt(func(v cards.RunView) bool { return v.Phase == cards.Shopping }) },
	"new-attribute": func(m *monkey) { m.continueRunAt(func(v cards.RunView) bool { return v.Attributes > 3 }) },
	"run-won":       func(m *monkey) { m.continueRunAt(func(v cards.RunView) bool { return v.Phase == cards.Victory }) },
	"victory":       func(m *monkey) { m.dropAdventure(`Win("Well done.")`) },
	"ending":        func(m *monkey) { m.dropAdventure(`SetFlag("game_over", true)`) },
	"game-over":     func(m *monkey) { m.dropAdventure(`Damage("player", 99)`) },
	"loot": func(m *monkey) {
		m.dropAdventure(`StartCombat("gnat")`)
		m.press(ebiten.KeyDigit1)
		m.wait(300)
	},
	"encounter":      func(m *monkey) { m.dropAdventure(`StartDuel("snap")`) },
	"arena-lesson":   func(m *monkey) { m.beginEncounter(`StartArena("pit")`) },
	"tutorial-offer": func(m *monkey) { m.beginEncounter(`StartDuel("snap")`) },
	"combat":         func(m *monkey) { require.NoError(m.t, start(m.stage, Options{Scene: "combat"})) },
	"arena-results": func(m *monkey) {
		require.NoError(m.t, start(m.stage, Options{Scene: "arena"}))
		for range 3 * 60 { // It sits on its bombs, and then skips to the result.
			if m.wait(60); m.seen.Scene == "arena" {
				m.press(ebiten.KeyQ)
			}
		}
	},
	"mistakes": (*monkey).spoilAdventure,
}

// startAt makes the monkey a new player, and gives it a head start.
func (m *monkey) startAt(scene string) {
	m.open(game.MemoryProfile())
	headStarts[scene](m)
	m.settle()
	require.Equal(m.t, scene, m.seen.Scene, m.seen.Message)
}

func (m *monkey) beginEncounter(effect string) {
	m.dropAdventure(effect)
	m.press(ebiten.KeyEnter)
}

func (m *monkey) dropFile(path string) {
	data, err := os.ReadFile(path)
	require.NoError(m.t, err)
	m.stage.Drop(fstest.MapFS{filepath.Base(path): {Data: data}})
}

// continueRunAt has a quick bot play a card run up to some point, and continues it.
func (m *monkey) continueRunAt(there func(cards.RunView) bool) {
	run, err := game.StartCards(m.stage.Profile, cards.RunOptions{Seed: m.stage.Seed(), Difficulty: cards.Medium})
	require.NoError(m.t, err)
	for !there(run.View()) {
		switch run.View().Phase {
		case cards.Defeat, cards.Victory:
			m.continueRunAt(there) // With the next seed.
			return
		case cards.Fighting:
			duel := run.Duel()
			for duel.Autoplay(1, 20); run.Duel() == duel; {
				duel.Tick()
				duel.Round().TakeEvents()
			}
		case cards.Choosing, cards.LevelUp:
			require.NoError(m.t, run.Do(cards.RunCommand{Move: cards.Choose}))
		default:
			require.NoError(m.t, run.Do(cards.RunCommand{Move: cards.Continue}))
		}
	}
	title.Continue(m.stage)
}

// tinyAdventure has an effect for waiting.
func tinyAdventure(effect string) []byte {
	return []byte(`
		Game { title = "Tiny", start = "hall",
			player_stats = { hp = 9, max_hp = 9, attack = 9, defense = 9 } }
		Room "hall" { description = "A hall." }
		Enemy "gnat" { name = "gnat", location = "hall", stats = { hp = 1, max_hp = 1, attack = 1, defense = 1 }, loot = { gold = 1 } }
		Duel "snap" { enemy = "Junk Rat", target = 100 }
		Arena "pit" { goal = "escape", map = "1.>" }
		Rule("waiting", When { verb = "wait" }, {}, Then { ` + effect + ` })`)
}

func (m *monkey) dropAdventure(effect string) {
	m.stage.Drop(fstest.MapFS{"tiny/game.lua": {Data: tinyAdventure(effect)}})
	m.settle()
	require.Equal(m.t, "quest", m.seen.Scene, m.seen.Message)
	m.raw.Chars = []rune("wait\n")
	m.wait(200)
}

func (m *monkey) spoilAdventure() {
	file := filepath.Join(m.t.TempDir(), "game.lua")
	require.NoError(m.t, os.WriteFile(file, tinyAdventure(`Say("Time passes.")`), 0o600))
	require.NoError(m.t, start(m.stage, Options{Adventure: filepath.Dir(file)}))
	require.NoError(m.t, os.WriteFile(file, []byte("Game {{"), 0o600))
	for range 500 {
		if m.wait(30); m.seen.Scene == "mistakes" {
			return
		}
		time.Sleep(10 * time.Millisecond) // Files are watched off the game loop.
	}
}
