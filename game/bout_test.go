package game

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities"
	"trifuse/game/arena"
)

func boutOn(t *testing.T, p *Profile, config arena.Config, picture string, pilots ...Pilot) *Bout {
	t.Helper()
	var err error
	config.Map, err = arena.ParseMap(strings.ReplaceAll(picture, " ", "\n"))
	require.NoError(t, err)
	b, err := newBout(p, "Cellar", config, pilots)
	require.NoError(t, err)
	return b
}

func tickBout(b *Bout, ticks int, held ...arena.Command) {
	for range ticks {
		b.Tick(held)
	}
}

// requireOneSoundReplay checks the profile's only replay, and returns its description.
func requireOneSoundReplay(t *testing.T, p *Profile) ReplayInfo {
	t.Helper()
	replays := p.Replays()
	require.Len(t, replays, 1)
	r, err := p.OpenReplay(replays[0].ID)
	require.NoError(t, err)
	require.NoError(t, r.Verify())
	return replays[0]
}

func TestABoutCountsDownPlaysAndLingers(t *testing.T) {
	p := MemoryProfile()
	b := boutOn(t, p, arena.Config{Rules: arena.Classic}, "1.#2", Human, Human)
	decisions := 0
	b.onDecided = func() { decisions++ }

	tickBout(b, 180, arena.Right|arena.Bomb)
	assert.Zero(t, b.Countdown()+b.View().Tick())
	tickBout(b, 181, arena.Right|arena.Bomb)
	assert.Equal(t, arena.Outcome{State: arena.Won, Winners: entities.OnlyPlayer(1), Ticks: 181}, b.Outcome())
	tickBout(b, 35)
	assert.False(t, b.Finished())
	tickBout(b, 1)
	assert.True(t, b.Finished())

	b.GiveUp()
	assert.Equal(t, 1, decisions)
	info := requireOneSoundReplay(t, p)
	assert.Equal(t, ReplayInfo{ID: info.ID, Mode: ModeArena, Title: "Cellar", Result: "Blue won", Ticks: 181, When: info.When}, info)
}

func TestAResumedBoutGoesOnIdenticallyAndKeepsItsRecording(t *testing.T) {
	p := MemoryProfile()
	original, err := newBout(nil, "Duel", arena.Config{Rules: arena.Modern, Seed: 3}, []Pilot{Human, HardBot, EasyBot})
	require.NoError(t, err)
	tickBout(original, 700, arena.Down)

	stored, err := original.stored()
	require.NoError(t, err)
	data, err := json.Marshal(stored)
	require.NoError(t, err)
	var read storedBout
	require.NoError(t, json.Unmarshal(data, &read))
	resumed, err := read.resume(p)
	require.NoError(t, err)

	for !original.Decided() {
		tickBout(original, 1, arena.Up)
		tickBout(resumed, 1, arena.Up)
	}
	assert.Equal(t, original.round.Hash(), resumed.round.Hash())
	assert.Equal(t, original.Outcome().Ticks, requireOneSoundReplay(t, p).Ticks)
}

func TestSkippingNeedsOnlyBotsLeftAndChangesNoResult(t *testing.T) {
	start := func() *Bout {
		b, err := newBout(nil, "", arena.Config{Rules: arena.Modern}, []Pilot{Human, EasyBot, NormalBot})
		require.NoError(t, err)
		b.Skip()
		tickBout(b, 181, arena.Bomb)
		assert.Equal(t, 1, b.View().Tick(), "the human is still alive")
		tickBout(b, 150)
		require.True(t, b.CanSkip())
		return b
	}
	watched, skipped := start(), start()
	for !watched.Decided() {
		watched.Tick(nil)
	}
	skipped.Skip()
	tickBout(skipped, 75)
	assert.Equal(t, watched.Outcome(), skipped.Outcome())
}

func TestBotsThatCannotFinishAreCalledOff(t *testing.T) {
	b := boutOn(t, nil, arena.Config{Goal: arena.Clear}, "1+2", Human, EasyBot)
	b.autoplay()
	assert.Equal(t, arena.Outcome{State: arena.Lost, Ticks: 18000}, b.Outcome())
}

func TestAutoplayReallyPlaysTheHero(t *testing.T) {
	p := MemoryProfile()
	b := boutOn(t, p, arena.Config{Rules: arena.Modern, Goal: arena.Escape, Seconds: 30}, "1r+.> .####", Human)
	b.autoplay()
	assert.Equal(t, 1, b.View().Player(0).Collected)
	assert.Equal(t, "Won", requireOneSoundReplay(t, p).Result)
}

func TestGivingUpLoses(t *testing.T) {
	p := MemoryProfile()
	b := boutOn(t, p, arena.Config{Goal: arena.Escape}, "1.>", Human)
	saves := 0
	b.onAutosave = func() { saves++ }
	tickBout(b, 180+600)
	b.GiveUp()
	assert.True(t, b.Finished())
	assert.Equal(t, 3, saves, "every five seconds, and at the end")
	assert.Equal(t, "Lost", requireOneSoundReplay(t, p).Result)
}

func TestTheDemonstrationStartsAtOnceAndEnds(t *testing.T) {
	b := DemoBout(1)
	b.Tick(nil)
	assert.Equal(t, 1, b.View().Tick())
	for !b.Finished() {
		b.Tick(nil)
	}
	assert.Less(t, b.View().Alive().Len(), 2)
}
