package cards

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
)

func TestDudsSkipTheOpeningAndYieldOnlyToWeapons(t *testing.T) {
	assert.Empty(t, against(t, `{"kind": "dud", "chance_pct": 0}`).matchSet().of(enemies.CardBecameDud))

	r := against(t, `{"kind": "dud", "chance_pct": 100}`)
	assert.Empty(t, r.duds())
	assert.Len(t, r.matchSet().of(enemies.CardBecameDud), 3)
	dud := r.duds()[0]
	require.Error(t, r.Do(Command{Pick, dud}))
	r.destroy(dud, enemies.StatExplosion, dud, volley{})
	assert.True(t, r.board[dud].Hole())
}

func TestTheFirstSpawnRollThatSucceedsWins(t *testing.T) {
	got := against(t, `{"kind": "bomb", "start_cards": 0, "chance_pct": 100, "fuse_s": 9}, {"kind": "dud", "chance_pct": 100}`).matchSet()
	assert.Len(t, got.of(enemies.BombPlaced), 3)
	assert.Empty(t, got.of(enemies.CardBecameDud))
}

func TestFaceDownCardsFlipOnAMatchBeforeTheRefill(t *testing.T) {
	r := against(t, `{"kind": "face_down", "chance_pct": 100, "flip_chance_pct": 100}`, "Field Stone:epic")
	assert.Empty(t, r.matchSet().of(enemies.CardFlipped))
	hidden := r.hidden()
	require.Len(t, hidden, 3)
	assert.Equal(t, hidden, r.matchSet().of(enemies.CardFlipped).positions())
	assert.True(t, r.board[hidden[0]].Revealed)
	assert.Len(t, r.hidden(), 3)
	assert.Empty(t, r.missBy(2).of(enemies.CardFlipped))

	r = against(t, `{"kind": "face_down", "chance_pct": 100, "flip_chance_pct": 0}`, "Field Stone:epic", "Field Stone:epic")
	r.matchSet()
	r.matchSet()
	assert.Len(t, r.hidden(), 6)
}

func TestAToughCardStaysAndPaysUntilItsLastMatch(t *testing.T) {
	r := against(t, `{"kind": "tough", "count_cards": 1, "health_hits": 3}`)
	pos := r.with(card.Tough)[0]
	id := r.board[pos].ID
	assert.Len(t, r.missBy(2).of(CardDealt), 2, "a marked card survives a wrong pick")
	for left := 2; left > 0; left-- {
		assert.Equal(t, left, r.matchSet().of(ToughHit)[0].Amount)
		assert.Equal(t, id, r.board[pos].ID)
	}
	r.matchSet()
	assert.Empty(t, r.with(card.Tough))
	assert.Equal(t, 450, r.View().Score)
}

func TestABombLeavesAHoleAndDoesNoDamage(t *testing.T) {
	const bomb = `{"kind": "bomb", "start_cards": 1, "chance_pct": 0, "fuse_s": 10}`
	r := against(t, bomb)
	pos := r.exactlyAfter(10*second, enemies.BombExploded).Cards[0].Pos
	assert.True(t, r.board[pos].Hole())
	assert.Equal(t, 3, r.View().Health)

	r = against(t, bomb)
	r.wait(10*second - 1)
	r.matchSet()
	assert.Empty(t, r.wait(60*second))
}

func TestACountdownHurtsAndRestsAfterEitherOutcome(t *testing.T) {
	r := against(t, `{"kind": "countdown", "limit_s": 12, "rest_s": 15}`)
	id := r.exactlyAfter(12*second, enemies.CountdownExpired).Cards[0].ID
	assert.Equal(t, 2, r.View().Health)
	assert.True(t, r.board[r.board.Find(id)].Plain())

	r.exactlyAfter(15*second, enemies.CountdownPlaced)
	r.wait(12*second - 1)
	r.matchSet()
	r.exactlyAfter(15*second, enemies.CountdownPlaced)
	assert.Equal(t, 2, r.View().Health)
}

func TestInactivity(t *testing.T) {
	r := against(t, `{"kind": "inactivity", "limit_s": 20, "penalty": "damage"}`)
	r.wait(20*second - 1)
	r.matchSet()
	r.exactlyAfter(20*second, enemies.InactivityPenalty)
	r.wait(5 * second)
	r.missBy(2) // Only a match refills the bar.
	assert.Equal(t, 15*card.Second, r.View().Inactivity.Left)
	assert.Equal(t, 1, r.View().Health)

	r = against(t, `{"kind": "inactivity", "limit_s": 20, "penalty": "death"}`).sturdy()
	r.exactlyAfter(20*second, RoundLost)
	assert.Equal(t, Caught, r.Result().Ending)
}

func TestScoreDecayKeepsFractionsAndStopsAtZero(t *testing.T) {
	r := deal(t, Setup{Enemy: enemy(t, "Circling Vulture")})
	r.wait(10 * second)
	r.matchSet()
	for _, step := range []struct{ ticks, want int }{{0, 150}, {1, 149}, {11, 149}, {1, 148}, {40 * second, 0}} {
		r.wait(step.ticks)
		assert.Equal(t, step.want, r.View().Score)
		assert.Equal(t, step.want, r.View().Goals[0].Have)
	}
}

func TestTimerSpeedScalesEveryDuration(t *testing.T) {
	r := deal(t, Setup{Enemy: composed(t, `{"kind": "timer_speed", "scale_pct": 150}, {"kind": "shuffle", "interval_s": 45}`, farGoal)})
	r.exactlyAfter(30*second, enemies.PositionsShuffled)
	r.exactlyAfter(10*second, RoundLost)
}

func TestTimeStealCanEndTheRound(t *testing.T) {
	r := deal(t, Setup{Enemy: enemy(t, "Thieving Raven"), Clock: 9 * card.Second})
	assert.Equal(t, 5*card.Second, r.matchSet().of(enemies.TimeStolen)[0].Time)
	assert.Equal(t, 4*card.Second, r.View().Clock)
	assert.Len(t, r.matchSet().of(RoundWon), 1, "the match pays first")
	assert.Zero(t, r.View().Clock)
}

func TestRemovalsAnswerOnlyTheirOwnCause(t *testing.T) {
	for effect, want := range map[string][]int{
		`{"kind": "remove_on_match", "count_cards": 2}`:   {2, 0, 0, 0},
		`{"kind": "remove_on_invalid", "count_cards": 3}`: {0, 3, 0, 0},
		`{"kind": "remove_timed", "interval_s": 20}`:      {0, 0, 0, 1},
	} {
		r := against(t, effect)
		var got []int
		for _, step := range []events{r.matchSet(), r.missBy(2), r.wait(20*second - 1), r.wait(1)} {
			got = append(got, len(step.of(enemies.CardRemoved)))
		}
		assert.Equal(t, want, got, effect)
		assert.Equal(t, 12-slices.Max(want), r.board.Count())
	}
}

func TestRemovalSparesDudsAndMarkedCards(t *testing.T) {
	r := against(t, `{"kind": "tough", "count_cards": 3, "health_hits": 3}, {"kind": "remove_timed", "interval_s": 1}`)
	r.board[r.with(card.Unmarked)[0]].Dud = true
	removed := r.wait(60 * second).of(enemies.CardRemoved)
	require.Len(t, removed, 6)
	for _, e := range removed {
		assert.True(t, e.Cards[0].Plain())
	}
}

func TestShiftChangesOneAttributeOfOneUnselectedCard(t *testing.T) {
	r := against(t, `{"kind": "shift", "interval_s": 8}`, "Field Stone:epic", "Field Stone:epic")
	r.do(Command{Pick, 0}, Command{Pick, 1})
	for range 100 {
		before := r.Board()
		e := r.exactlyAfter(8*second, enemies.AttributeChanged)
		changed := e.Cards[0]
		require.Greater(t, changed.Pos, 1)
		require.Less(t, int(e.Attribute), 3)
		require.Equal(t, changed.Face, before[changed.Pos].Face.With(e.Attribute, changed.Face.Value(e.Attribute)))
		require.Equal(t, -1, before.FindFace(changed.Face))
	}
}

func TestShuffleMovesCardsWithTheirSelectionButNotHoles(t *testing.T) {
	r := against(t, `{"kind": "shuffle", "interval_s": 30}`)
	r.board[11] = card.Card{}
	r.settle()
	r.do(Command{Pick, 0})
	before := r.Board()
	r.exactlyAfter(30*second, enemies.PositionsShuffled)
	assert.NotEqual(t, before, r.board)
	assert.ElementsMatch(t, before, r.board)
	assert.True(t, r.board[11].Hole())
	assert.True(t, r.Slot(r.board.Find(before[0].ID)).Selected)
}

func TestHintsOffBlocksByScopeAndSpendsNothing(t *testing.T) {
	for scope, wantLeft := range map[string]int{"auto": 0, "all": 1} {
		r := against(t, `{"kind": "hints_off", "scope": "`+scope+`"}`, "Crystal Orb").sure(enemies.StatAutoHint)
		assert.Empty(t, r.wait(60*second))
		assert.Equal(t, scope == "all", r.Do(Command{Action: Hint}) != nil)
		assert.Equal(t, wantLeft, r.View().Hints)
	}
}

func TestACounterComesOffBeforeTheCap(t *testing.T) {
	const counter = `{"kind": "counter", "stat": "explosion", "reduction_pp": 30}`
	for copies, want := range []int{0, 0, 30, 40} {
		r := against(t, counter, slices.Repeat([]string{"Blast Powder:rare"}, copies)...)
		assert.Equal(t, want, r.View().Chances[enemies.StatExplosion])
	}
}

func TestDamageScaleRoundsAndNeverReachesZero(t *testing.T) {
	for scale, want := range map[string]int{"10": 1, "149": 1, "150": 2, "200": 2} {
		r := against(t, `{"kind": "damage_scale", "scale_pct": `+scale+`}, {"kind": "countdown", "limit_s": 1, "rest_s": 9}`).sturdy()
		assert.Equal(t, want, r.missBy(2).of(Damaged)[0].Amount)
		assert.Equal(t, want, r.exactlyAfter(second, Damaged).Amount)
	}
}
