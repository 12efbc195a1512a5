package cards

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
)

// These are the corners where a simpler reading of the rules goes wrong.

func TestListsConcatenateDeltasAddAndScalesMultiply(t *testing.T) {
	const once = `{"kind": "time_steal", "amount_s": 2}, {"kind": "remove_on_match", "count_cards": 1}, {"kind": "score_decay", "points_per_s": 1},
		{"kind": "points_scale", "scale_pct": 200}, {"kind": "timer_speed", "scale_pct": 200}, {"kind": "counter", "stat": "hint", "reduction_pp": 5}`
	r := against(t, once+","+once, "Seeker Lens:rare")
	got := r.matchSet()
	r.wait(second)
	assert.Len(t, got.of(enemies.TimeStolen), 2)
	assert.Equal(t, 10, r.board.Count())
	assert.Equal(t, (3000-4-4)*card.Second, r.View().Clock)
	assert.Equal(t, 600-8, r.View().Score)
	assert.Equal(t, 5, r.View().Chances[enemies.StatHint])
}

func TestAllSevenCountersWork(t *testing.T) {
	kit := []string{
		"Blast Powder:epic", "Flint Spark:epic", "Prismatic Ray:epic", "Time Drop:epic",
		"Mending Charm:epic", "Fortune Token:epic", "Seeker Lens:epic",
	}
	require.Len(t, enemies.Counterable(), 7)
	for _, stat := range enemies.Counterable() {
		want := against(t, "", kit...).View().Chances
		want[stat] = 10
		assert.Equal(t, want, against(t, `{"kind": "counter", "stat": "`+stat.String()+`", "reduction_pp": 15}`, kit...).View().Chances)
	}
}

func TestEveryEffectReceivesEveryHookAndOwnsItsTimer(t *testing.T) {
	r := against(t, `{"kind": "countdown", "limit_s": 20, "rest_s": 3}, {"kind": "countdown", "limit_s": 30, "rest_s": 7},
		{"kind": "bomb", "start_cards": 1, "chance_pct": 0, "fuse_s": 40}, {"kind": "bomb", "start_cards": 1, "chance_pct": 0, "fuse_s": 40},
		{"kind": "remove_on_invalid", "count_cards": 1}, {"kind": "remove_on_invalid", "count_cards": 1},
		{"kind": "shuffle", "interval_s": 4}, {"kind": "shuffle", "interval_s": 5}`, "Field Stone:epic", "Field Stone:epic").sturdy()
	assert.Len(t, r.with(card.Countdown), 2)
	assert.Len(t, r.with(card.Bomb), 2)
	assert.Len(t, r.missBy(2).of(enemies.CardRemoved), 2)
	assert.Len(t, r.wait(10*second).of(enemies.PositionsShuffled), 4)

	r.vacate(r.board.Urgent())
	r.settle()
	r.exactlyAfter(3*second, enemies.CountdownPlaced)
	assert.Len(t, r.wait(27*second).of(enemies.BombExploded), 2)
}

func TestOnlyTheDummyIsAlwaysDefeated(t *testing.T) {
	assert.True(t, deal(t, Setup{}).View().GoalMet)
	for _, row := range enemies.Roster() {
		assert.False(t, deal(t, Setup{Enemy: row}).View().GoalMet, row.Name)
	}
}

func TestAnUnknownEnemyIsReportedAndPlaysAsTheDummy(t *testing.T) {
	row, err := enemies.Find("Junk Bat")
	require.ErrorContains(t, err, `did you mean "Junk Rat"?`)
	assert.Empty(t, deal(t, Setup{Enemy: row}).wait(59*second))
}

func TestAWarningComesOncePerCrossing(t *testing.T) {
	for effect, kind := range map[string]EventKind{
		`{"kind": "inactivity", "limit_s": 20, "penalty": "damage"}`: enemies.InactivityWarning,
		`{"kind": "countdown", "limit_s": 20, "rest_s": 1}`:          enemies.CountdownWarning,
	} {
		r := against(t, effect).sturdy()
		assert.Equal(t, 5*card.Second, r.exactlyAfter(15*second, kind).Time)
		for range 5 * second {
			require.Empty(t, r.wait(1).of(kind))
		}
		assert.Len(t, r.wait(63*second).of(kind), 3)
	}
}

func TestALongTickKeepsOrderAndRemaindersAndTheEndWinsTies(t *testing.T) {
	r := deal(t, Setup{Enemy: composed(t, `{"kind": "inactivity", "limit_s": 30, "penalty": "damage"}, {"kind": "shuffle", "interval_s": 22}`, farGoal)})
	type moment struct {
		kind   EventKind
		second int
	}
	var got []moment
	for _, e := range append(r.wait(23*second), r.wait(1000*second)...) {
		got = append(got, moment{e.Kind, e.Tick / second})
	}
	assert.Equal(t, []moment{
		{enemies.PositionsShuffled, 22}, {enemies.InactivityWarning, 25}, {enemies.InactivityPenalty, 30}, {Damaged, 30},
		{enemies.PositionsShuffled, 44}, {enemies.InactivityWarning, 55}, {RoundLost, 60},
	}, got)
}

func TestSixCardsOfFourAttributesAlwaysHoldASet(t *testing.T) {
	r := deal(t, Setup{Attributes: 4, Enemy: enemy(t, "Greedy Squirrel")})
	for range 200 {
		r.matchSet()
	}
	assert.Equal(t, 6, r.board.Count())
}

func TestTheCountdownCardIsAlwaysInASet(t *testing.T) {
	for seed := range uint64(50) {
		r := deal(t, Setup{Seed: seed, Attributes: 5, Enemy: enemy(t, "Ticking Viper")})
		for range 2 {
			set := r.solution()
			require.Contains(t, set[:], r.with(card.Countdown)[0])
			r.wait(30 * second)
		}
	}
}

func TestAMatchOutlastsADrain(t *testing.T) {
	r := deal(t, Setup{Enemy: enemy(t, "Charging Boar")})
	r.matchSet()
	r.wait(10 * second)
	assert.Equal(t, 120, r.View().Score)
}

func TestAvoidWaitsForTheEndOfTheRound(t *testing.T) {
	r := deal(t, Setup{Enemy: enemy(t, "Stinging Scorpion")})
	r.matchSet()
	assert.False(t, r.View().GoalMet)

	careless := table{r.Clone(), t}
	assert.Len(t, careless.missBy(2).of(GoalFailed), 1)
	careless.do(Command{Action: Finish})
	assert.False(t, careless.Result().GoalMet)

	assert.Len(t, r.do(Command{Action: Finish}).of(GoalMet), 1)
	assert.True(t, r.Result().Slain())
}

func TestThePointsScaleAppliesOnceToEverything(t *testing.T) {
	r := deal(t, Setup{Enemy: enemy(t, "Swift Bee")}).sure(enemies.StatRicochet)
	r.matchSet()
	assert.Equal(t, 180+60, r.View().Score)
}

func TestTimedDamageKills(t *testing.T) {
	for _, effect := range []string{`{"kind": "inactivity", "limit_s": 5, "penalty": "damage"}`, `{"kind": "countdown", "limit_s": 3, "rest_s": 3}`} {
		r := against(t, effect)
		r.exactlyAfter(15*second, RoundLost)
		assert.Equal(t, OutOfHealth, r.Result().Ending)
	}
}

func TestRemovalsStopAtSixAndAreNotSavedUp(t *testing.T) {
	r := against(t, `{"kind": "remove_on_invalid", "count_cards": 5}, {"kind": "remove_on_invalid", "count_cards": 5},
		{"kind": "bomb", "start_cards": 1, "chance_pct": 0, "fuse_s": 10}`)
	assert.Len(t, r.missBy(2).of(enemies.CardRemoved), 6)

	pos := r.exactlyAfter(10*second, enemies.BombExploded).Cards[0].Pos
	assert.True(t, r.board[pos].Plain(), "at six, a bomb is replaced")
	r.sure(enemies.StatGrowth).matchSet()
	r.wait(second)
	assert.Equal(t, 7, r.board.Count())
}

func TestShrinkingTheBoardMeetsNoGoal(t *testing.T) {
	for _, name := range []string{"Hoarding Beaver", "Ravenous Tapir", "Kraken's Grasp"} {
		r := deal(t, Setup{Enemy: enemy(t, name), Clock: 200 * card.Second, Target: 360})
		r.wait(120 * second)
		require.Equal(t, 6, r.board.Count())
		r.matchSet()
		r.matchSet()
		assert.False(t, r.View().GoalMet)
		assert.Len(t, r.matchSet().of(GoalMet), 1)
	}
}

func TestFaceDownGoalsCountRevealedCards(t *testing.T) {
	r := deal(t, Setup{Enemy: enemy(t, "Night Owl")})
	set := r.solution()
	r.board[set[0]].FaceDown = true
	r.board[set[0]] = r.board[set[0]].TurnedUp()
	assert.Len(t, r.play(set).of(GoalMet), 1)
}

func TestTheOrderWithinAMatch(t *testing.T) {
	r := deal(t, Setup{Attributes: 5, Target: 150, Clock: 20 * card.Second, Opening: slices.Concat(noSets, []card.Face{2, 100}), Enemy: composed(t,
		`{"kind": "remove_on_match", "count_cards": 2}, {"kind": "time_steal", "amount_s": 20}, {"kind": "face_down", "chance_pct": 0, "flip_chance_pct": 100}`,
		`{"kind": "matches", "count_matches": 1}`)}).sure(enemies.StatTime)
	r.board[7].FaceDown = true
	r.wait(15 * second)
	var kinds []EventKind
	for _, e := range r.matchSet() {
		kinds = append(kinds, e.Kind)
	}
	assert.Equal(t, []EventKind{
		CardSelected, Matched, TargetReached, WeaponFired, TimeGained, enemies.TimeStolen, enemies.CardFlipped,
		CardDealt, enemies.CardRemoved, GoalMet, RoundWon,
	}, slices.Compact(kinds))
	r.solution()
}

func TestEnemiesOutOfReachAreWithheldOrLabelled(t *testing.T) {
	run := startRun(t, RunOptions{Character: "Sly Fox"})
	for range 200 {
		for _, foe := range run.offerFoes() {
			require.NotEqual(t, "Foggy Frog", foe.Enemy.Name)
			require.Empty(t, foe.Obstacle)
		}
	}
	run.round = lastRound
	for _, id := range []string{"world_eater", "the_reaper"} {
		run.fights = append(run.fights, Fight{Result: Result{Enemy: id}})
	}
	foes := run.offerFoes()
	require.Len(t, foes, 3)
	assert.Equal(t, "The Hydra", foes[2].Enemy.Name)
	assert.Equal(t, "Your clock is short for 10 matches", foes[2].Obstacle)
}
