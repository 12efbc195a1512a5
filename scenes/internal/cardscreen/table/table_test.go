package table

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

// watch has a bot play a round at a table, and calls each after every tick that has events.
func watch(t *testing.T, setup cards.Setup, pace int, each func(*Table, []cards.Event)) {
	t.Helper()
	st := stage.New(game.MemoryProfile(), sound.Open(true), nil)
	duel, err := game.NewDuel(nil, setup)
	require.NoError(t, err)
	duel.Autoplay(setup.Seed, pace)
	table := New(st, duel.Round(), Setting{Watched: true})
	table.Layout(st.Screen)
	var canvas gfx.Canvas
	for !duel.Round().Over() {
		st.FX.Update()
		duel.Tick()
		events := duel.Round().TakeEvents()
		if table.Update(events); len(events) > 0 {
			canvas.Begin(nil, st.Screen)
			table.Draw(&canvas)
			canvas.End()
			each(table, events)
		}
	}
}

func TestTheBoardFollowsEveryCardAndSoundsEveryEnemyEvent(t *testing.T) {
	seen := map[cards.EventKind]bool{}
	for i, enemy := range enemies.Roster() {
		setup := cards.Practice(enemy, card.MaxAttributes, cards.Characters()[1], uint64(i))
		for _, pace := range []int{5, 100} {
			watch(t, setup, pace*cards.TicksPerSecond, func(table *Table, events []cards.Event) {
				for pos := range card.MaxCards {
					require.Equal(t, table.round.Slot(pos).ID, table.board.places[pos].id, enemy.Name)
				}
				for _, e := range events {
					seen[e.Kind] = true
				}
			})
		}
	}
	for _, kind := range []cards.EventKind{
		enemies.CardBecameDud, enemies.CardBecameFaceDown, enemies.CardFlipped, enemies.CardBecameTough, enemies.AttributeChanged,
		enemies.CardRemoved, enemies.PositionsShuffled, enemies.InactivityWarning, enemies.InactivityPenalty, enemies.CountdownPlaced,
		enemies.CountdownWarning, enemies.CountdownExpired, enemies.BombPlaced, enemies.BombExploded, enemies.TimeStolen,
	} {
		assert.True(t, seen[kind], "%s was never shown", kind)
		assert.Contains(t, cues, kind)
	}
}

func TestEveryWeaponEffectBouncesItsTile(t *testing.T) {
	setup := cards.Practice(enemies.Roster()[0], card.MaxAttributes, cards.Character{}, 1)
	for _, weapon := range cards.Weapons() {
		setup.Player.Take(weapon)
	}
	fired := map[enemies.Stat]bool{}
	watch(t, setup, 15*cards.TicksPerSecond, func(table *Table, events []cards.Event) {
		for _, e := range events {
			if e.Kind == cards.WeaponFired {
				i := slices.IndexFunc(table.view.Weapons, func(held cards.Held) bool { return held.ID == e.Weapon })
				assert.Equal(t, table.stage.FX.Now(), table.fired[i], e.Weapon)
				fired[e.Stat] = true
			}
		}
	})
	assert.Len(t, fired, int(enemies.NumStats))
}

func TestFaultsNameEveryWrongAttribute(t *testing.T) {
	for want, trio := range map[string]card.Trio{
		"*Color*: two red, one teal.":                                   {card.NewFace(0, 0, 0), card.NewFace(1, 0, 1), card.NewFace(2, 1, 2)},
		"*Shape*, *Color*, *Number*: each has two alike and one apart.": {card.NewFace(0, 0, 0), card.NewFace(0, 1, 1), card.NewFace(1, 0, 1)},
	} {
		e := cards.Event{Wrong: trio.Wrong()}
		for _, face := range trio {
			e.Cards = append(e.Cards, cards.Placed{Card: card.Card{Face: face}})
		}
		assert.Equal(t, want, Faults(&e))
	}
}
