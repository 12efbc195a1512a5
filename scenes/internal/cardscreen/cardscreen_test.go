package cardscreen

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// bench is a stage with no window, open at the mode's menu.
type bench struct {
	*stage.Stage

	tb     testing.TB
	canvas gfx.Canvas
	idle   input.Snapshot
}

func newBench(tb testing.TB) *bench {
	b := &bench{Stage: stage.New(game.MemoryProfile(), sound.Open(true), new(uint64(1))), tb: tb}
	b.Profile.MarkSeen(tutorialSeen)
	Open(b.Stage)
	return b
}

func (b *bench) wait(ticks int) {
	for range ticks {
		b.Update(&b.idle)
	}
}

func (b *bench) frame() {
	b.wait(1)
	b.canvas.Begin(nil, b.Screen)
	b.Draw(&b.canvas)
	b.canvas.End()
}

func (b *bench) report() *stage.Report {
	var report stage.Report
	report.Update(b.Stage)
	return &report
}

// assertFits checks the top scene in the least room of each shape, at the least and the largest text size.
func (b *bench) assertFits(what string) {
	b.tb.Helper()
	b.wait(30)
	for _, b.Settings.TextSize = range []int{150, 100} {
		b.KeepSettings()
		for _, size := range []gfx.Point{{X: 360, Y: 640}, {X: 640, Y: 360}, {X: 1280, Y: 720}} {
			b.Resize(gfx.NewScreen(size.X, size.Y, 1, gfx.Insets{}, b.Screen.Typesetter))
			report := b.report()
			assert.Empty(b.tb, report.Cut, "%s, at %v and %d%%", what, size, b.Settings.TextSize)
			var labels []string
			for _, c := range report.Controls {
				box := gfx.Box(c.X, c.Y, c.Width, c.Height)
				assert.NotContains(b.tb, labels, c.Label, what)
				assert.True(b.tb, c.Hidden || b.Screen.Full.Contains(box.Centre()), "%s: %q is off the screen at %v", what, c.Label, size)
				if labels = append(labels, c.Label); b.Screen.Shape != gfx.Wide {
					assert.GreaterOrEqual(b.tb, min(box.W, box.H), float32(ui.Target-0.5), "%s: %q at %v", what, c.Label, size)
				}
			}
		}
	}
}

// fullDuel shows 21 cards of five attributes, with one of every weapon in hand.
func (b *bench) fullDuel(enemy enemies.Row, seed uint64) *duelScene {
	setup := cards.Practice(enemy, card.MaxAttributes, cards.Characters()[0], seed)
	for _, weapon := range cards.Weapons() {
		setup.Player.Take(weapon)
	}
	setup.Target = 99_000
	duel, err := game.NewDuel(nil, setup)
	require.NoError(b.tb, err)
	require.Equal(b.tb, card.MaxCards, duel.Round().View().Slots)
	scene := newDuelScene(b.Stage, duel, duelTerms{done: b.Pop})
	scene.table.Foe = &cards.Foe{Enemy: enemy, Reward: cards.Weapons()[int(seed)%len(cards.Weapons())], Coins: 100}
	b.Push(scene)
	return scene
}

func find(tb testing.TB, name string) enemies.Row {
	enemy, err := enemies.Find(name)
	require.NoError(tb, err)
	return enemy
}

// submit picks the first three cards in which so many attributes are wrong.
func submit(tb testing.TB, duel *game.Duel, wrong int) {
	board := duel.Round().Board()
	places := board.Where(card.Card.Selectable)
	for i := range places {
		for j := range i {
			for k := range j {
				if at := [3]int{places[i], places[j], places[k]}; len(board.Trio(at).Wrong()) == wrong {
					for _, pos := range at {
						require.NoError(tb, duel.Do(cards.Command{Action: cards.Pick, Pos: pos}))
					}
					return
				}
			}
		}
	}
	require.FailNow(tb, "the board has no such three cards")
}

func TestEveryEnemyFitsBesideAFullBoard(t *testing.T) {
	b := newBench(t)
	for i, enemy := range append(slices.Clone(enemies.Roster()), enemies.Dummy()) {
		scene := b.fullDuel(enemy, uint64(i))
		submit(t, scene.duel, 1+i%3)
		b.assertFits(enemy.Name)
		scene.showEnemy()
		b.assertFits(enemy.Name + "'s sheet")
		b.Leave(scene)
	}
}

func TestEveryEnemyFitsOnOffer(t *testing.T) {
	b := newBench(t)
	run, err := game.StartCards(b.Profile, cards.RunOptions{})
	require.NoError(t, err)
	for i, enemy := range enemies.Roster() {
		for n, foes := 0, run.View().Foes; n < len(foes); n++ {
			foes[n] = cards.Foe{Enemy: enemies.Roster()[(i+n)%len(enemies.Roster())], Reward: cards.Weapons()[i+n*13], Coins: 100}
		}
		b.Push(runFlow{b.Stage, run}.scene())
		b.assertFits(enemy.Name)
		b.Pop()
	}
}

// playTo wins rounds, taking the first of everything, and calls each on every screen of the run.
func playTo(b *bench, last cards.Phase, each func(flow runFlow)) runFlow {
	run, err := game.StartCards(b.Profile, cards.RunOptions{Seed: 5, Difficulty: cards.Medium})
	require.NoError(b.tb, err)
	flow := runFlow{b.Stage, run}
	flow.enter(b.Push)
	for each(flow); run.View().Phase != last; each(flow) {
		switch duel := run.Duel(); {
		case b.Info().Name == "new-attribute":
			b.Pop()
		case duel != nil:
			for !duel.Round().View().CanFinish {
				submit(b.tb, duel, 0)
			}
			require.NoError(b.tb, duel.Do(cards.Command{Action: cards.Finish}))
			b.wait(2 * curtainTicks)
		case run.View().Phase == cards.Choosing || run.View().Phase == cards.LevelUp:
			flow.do(cards.Choose, 0)
		default:
			flow.proceed()
		}
	}
	return flow
}

func TestEveryScreenOfAWonRunFits(t *testing.T) {
	b, seen := newBench(t), map[string]bool{}
	flow := playTo(b, cards.Victory, func(runFlow) {
		seen[b.Info().Name] = true
		b.assertFits(b.Info().Name)
	})
	assert.Contains(t, b.report().Texts, "You unlocked *Corgi*!")
	flow.showWeapons()
	b.assertFits("weapons")
	b.Pop()
	flow.retire()
	b.assertFits("summary")
	for _, name := range []string{"choose", "new-attribute", "cards", "result", "level-up", "shop", "run-won"} {
		assert.True(t, seen[name], name)
	}
}

func TestEveryWeaponFitsInTheShop(t *testing.T) {
	b := newBench(t)
	shop := newShopScene(playTo(b, cards.Shopping, func(runFlow) {}))
	b.Replace(shop)
	for wares := range slices.Chunk(cards.Weapons(), len(shop.offers)) {
		for i, weapon := range wares {
			shop.offers[i].show(cards.Ware{Weapon: weapon})
		}
		b.assertFits(wares[0].ID)
	}
}

func TestMenusFit(t *testing.T) {
	for name, open := range map[string]func(*stage.Stage){
		"menu": Open, "practice": showPractice, "bestiary": ShowBestiary, "tutorial": showTutorial,
		"new run": func(st *stage.Stage) { st.Push(newSetupScene(st)) },
		"guide":   func(st *stage.Stage) { menus.ShowGuide(st, guide()) },
	} {
		b := newBench(t)
		open(b.Stage)
		b.assertFits(name)
		assert.Zero(t, testing.AllocsPerRun(10, b.frame), name)
	}
}

func TestAnOfferTellsWhenItsChanceIsCapped(t *testing.T) {
	powder, err := cards.FindWeapon("Blast Powder:rare")
	require.NoError(t, err)
	var player cards.Player
	for _, want := range []string{"Explosion: 0% to *30%*", "Explosion: 30% to *40%*", "Explosion is capped at *40%*"} {
		assert.Equal(t, want, effectOf(player, powder))
		player.Take(powder)
	}
	assert.Equal(t, 3, player.Count(powder.ID), "looking at an offer takes nothing")
}

func TestQuickPlayKeepsARunThatHasWonARound(t *testing.T) {
	b := newBench(t)
	playTo(b, cards.Shopping, func(runFlow) {})
	require.NoError(t, Quick(b.Stage))
	b.wait(30)
	b.Save()
	saved, ok := game.ResumeCards(b.Profile)
	require.True(t, ok)
	assert.Equal(t, cards.Shopping, saved.View().Phase)
}

func TestEachElementOfAnEnemyExplainsItself(t *testing.T) {
	for enemy, elements := range map[string]map[string]string{
		"The Hydra":      {"Inactivity bar": "match", "Defeat goal": "slay", "Enemy: The Hydra": "all that it does"},
		"Ancient Dragon": {"Badge: −": "drains", "Badge: ×": "speed"},
		"The Reaper":     {"Hint": "off", "Badge: Grace": "percentage points"},
		"Masked Bandit":  {"Badge: No auto-hints": "off"},
	} {
		b := newBench(t)
		b.fullDuel(find(t, enemy), 1)
		b.wait(30)
		for label, words := range elements {
			before := b.report()
			i := slices.IndexFunc(before.Controls, func(c stage.ControlReport) bool { return strings.HasPrefix(c.Label, label) })
			require.GreaterOrEqual(t, i, 0, label)
			c := before.Controls[i]
			b.idle.Cursor = gfx.Box(c.X, c.Y, c.Width, c.Height).Centre()
			b.wait(2)
			texts := b.report().Texts
			assert.Contains(t, texts[len(texts)-1], words, label)
		}
	}
}

func TestAReplayAndTheDemoAreShownToTheirEnds(t *testing.T) {
	b := newBench(t)
	replay, err := game.ReadReplay("../../../game/testdata/replays/cards-last.json")
	require.NoError(t, err)
	for _, show := range []stage.Spectacle{Watch(b.Stage, replay), Demo(b.Stage, 1)} {
		show.Layout(b.Screen)
		for show.Step() {
			b.FX.Update()
		}
		canvas := gfx.Canvas{Notes: &gfx.Notes{}}
		canvas.Begin(nil, b.Screen)
		show.Draw(&canvas)
		assert.Regexp(t, "^(Enemy slain|Round won|Out of|Caught)", canvas.Notes.Texts[len(canvas.Notes.Texts)-1])
		assert.Empty(t, canvas.Notes.Controls)
	}
}

func TestASteadyFrameOfTheFullestDuelAllocatesNothing(t *testing.T) {
	b := newBench(t)
	scene := b.fullDuel(find(t, "The Hydra"), 1)
	b.wait(30)
	submit(t, scene.duel, 0)
	for range cards.TicksPerSecond { // The score counts up through figures not yet formatted.
		b.frame()
	}
	assert.Zero(t, testing.AllocsPerRun(20, b.frame))
}

// BenchmarkFullestDuel is Update and Draw, short of the display, with a bot
// setting off every weapon about once a second.
func BenchmarkFullestDuel(tb *testing.B) {
	b := newBench(tb)
	tb.ReportAllocs()
	for tb.Loop() {
		if b.Info().Name != "cards" {
			b.fullDuel(find(tb, "The Hydra"), 1).duel.Autoplay(1, cards.TicksPerSecond)
		}
		b.frame()
	}
}
