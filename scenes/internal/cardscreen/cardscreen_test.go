package cardscreen

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/stage/stagetest"
)

// bench is a stage with no window, open at the mode's menu.
type bench struct{ *stagetest.Rig }

func newBench(tb testing.TB) *bench {
	b := &bench{stagetest.New(tb, 1)}
	b.Profile.MarkSeen(tutorialSeen)
	Open(b.Stage)
	return b
}

// fullDuel shows 21 cards of five attributes, with one of every weapon in hand.
func (b *bench) fullDuel(enemy enemies.Row, seed uint64) *duelScene {
	setup := cards.Practice(enemy, card.MaxAttributes, cards.Characters()[0], seed)
	for _, weapon := range cards.Weapons() {
		setup.Player.Take(weapon)
	}
	setup.Target = 99_000
	duel, err := game.NewDuel(nil, setup)
	require.NoError(b.TB, err)
	require.Equal(b.TB, card.MaxCards, duel.Round().View().Slots)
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
		b.AssertFits(enemy.Name)
		scene.showEnemy()
		b.AssertFits(enemy.Name + "'s sheet")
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
		b.AssertFits(enemy.Name)
		b.Pop()
	}
}

// playTo wins rounds, taking the first of everything, and calls each on every screen of the run.
func playTo(b *bench, last cards.Phase, each func(flow runFlow)) runFlow {
	run, err := game.StartCards(b.Profile, cards.RunOptions{Seed: 5, Difficulty: cards.Medium})
	require.NoError(b.TB, err)
	flow := runFlow{b.Stage, run}
	flow.enter(b.Push)
	for each(flow); run.View().Phase != last; each(flow) {
		switch duel := run.Duel(); {
		case b.Info().Name == "new-attribute":
			b.Pop()
		case duel != nil:
			for !duel.Round().View().CanFinish {
				submit(b.TB, duel, 0)
			}
			require.NoError(b.TB, duel.Do(cards.Command{Action: cards.Finish}))
			b.Wait(2 * curtainTicks)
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
		b.AssertFits(b.Info().Name)
	})
	assert.Contains(t, b.Report().Texts, "You unlocked *Corgi*!")
	flow.showWeapons()
	b.AssertFits("weapons")
	b.Pop()
	flow.retire()
	b.AssertFits("summary")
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
		b.AssertFits(wares[0].ID)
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
		b.AssertFits(name)
		assert.Zero(t, testing.AllocsPerRun(10, b.Frame), name)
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
	b.Wait(30)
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
		b.Wait(30)
		for label, words := range elements {
			before := b.Report()
			i := slices.IndexFunc(before.Controls, func(c stage.ControlReport) bool { return strings.HasPrefix(c.Label, label) })
			require.GreaterOrEqual(t, i, 0, label)
			c := before.Controls[i]
			b.Raw.Cursor = gfx.Box(c.X, c.Y, c.Width, c.Height).Centre()
			b.Wait(2)
			texts := b.Report().Texts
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
	b.Wait(30)
	submit(t, scene.duel, 0)
	for range cards.TicksPerSecond { // The score counts up through figures not yet formatted.
		b.Frame()
	}
	assert.Zero(t, testing.AllocsPerRun(20, b.Frame))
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
		b.Frame()
	}
}

func TestTheDailyRunIsNamedAndGoesOnWhereItWasLeft(t *testing.T) {
	b, today := newBench(t), time.Date(2030, time.May, 4, 12, 0, 0, 0, time.UTC)
	playDaily(b.Stage, today)
	b.Wait(1)
	assert.Contains(t, b.Texts(), "Today's foes")
	b.Press(ebiten.KeyEnter)
	b.Await("cards", 150)
	b.Wait(10)
	b.Home()

	playDaily(b.Stage, today)
	assert.Contains(t, b.Texts(), "Daily run of 2030-05-04")
	assert.Equal(t, "pause", b.Info().Name)
	b.Home()
	playDaily(b.Stage, today.AddDate(0, 0, 1))
	assert.Contains(t, b.Texts(), "Start afresh?")
}

func TestGameSpeedSlowsTheDuel(t *testing.T) {
	b := newBench(t)
	b.Settings.Speed = 50
	round := b.fullDuel(enemies.Dummy(), 1).duel.Round()
	b.Await("cards", 60)
	before := round.Ticks()
	b.Wait(100)
	assert.Equal(t, before+50, round.Ticks())
}

func TestLargeTextThatFoesHaveNoRoomForIsShownOneFoeAtATime(t *testing.T) {
	b := newBench(t)
	run, err := game.StartCards(b.Profile, cards.RunOptions{})
	require.NoError(t, err)
	run.View().Foes[0].Enemy = find(t, "Raging Bear")
	scene := newChooseScene(runFlow{b.Stage, run})
	b.Push(scene)
	b.Wait(1)
	assert.True(t, scene.panel.Empty(), "at the usual size they stand side by side")
	b.Settings.TextSize = 150
	b.KeepSettings()
	b.Wait(1)
	b.Click("Raging Bear", "Fight")
	assert.Equal(t, "Raging Bear", run.Duel().Round().Enemy().Name)
}
