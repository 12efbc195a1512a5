package cards

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/enemies"
	"trifuse/entities/card"
)

func TestBoardSizes(t *testing.T) {
	tests := []struct {
		attributes int
		weapons    []string
		want       int
	}{
		{3, nil, 12}, {4, nil, 15}, {5, nil, 18},
		{3, []string{"Field Stone"}, 13},
		{4, []string{"Field Stone:rare"}, 15},
		{4, []string{"Field Stone:epic"}, 17},
		{3, []string{"Field Stone:epic", "Field Stone:epic"}, 21},
	}
	for _, tt := range tests {
		assert.Equal(t, tt.want, deal(t, Setup{Attributes: tt.attributes, Player: armed(t, tt.weapons...)}).board.Count(), tt)
	}
}

func TestAMatchPaysAndIsReplacedInPlace(t *testing.T) {
	r := deal(t, Setup{})
	set := r.solution()
	got := r.play(set)
	view, result := r.View(), r.Result()
	assert.Equal(t, []int{150, 3, 6, 3}, []int{view.Score, result.Coins, result.XP, view.Health})
	assert.Equal(t, set[:], got.of(CardDealt).positions())
	assert.Equal(t, 12, r.board.Count())
}

func TestEachMatchedCardHasOneChanceInAHundredOfAHint(t *testing.T) {
	r, hints := deal(t, Setup{}), 0
	for range 3000 {
		r.state.Hints = 0
		hints += len(r.matchSet().of(HintGained))
	}
	assert.InDelta(t, 90, hints, 30)
}

func TestAWrongPickHurtsAndNamesTheFailingAttributes(t *testing.T) {
	r := deal(t, Setup{})
	got := r.missBy(2)
	invalid := got.of(Invalid)[0]
	assert.Len(t, invalid.Wrong, 2)
	assert.Equal(t, invalid.Trio().Wrong(), invalid.Wrong)
	assert.Len(t, got.of(CardDealt), 3)
	assert.Equal(t, 2, r.View().Health)
	assert.Zero(t, r.View().Score)
}

func TestAGraceForgivesOneWrongAttributeButNotTwo(t *testing.T) {
	r := deal(t, Setup{Player: Player{Graces: 1}})
	assert.Len(t, r.missBy(2).of(Invalid), 1)
	assert.Equal(t, 1, r.View().Graces)

	got := r.missBy(1)
	assert.Len(t, got.of(GraceSpent), 1)
	assert.Len(t, got.of(Matched), 1)
	assert.Equal(t, []int{0, 2, 150}, []int{r.View().Graces, r.View().Health, r.View().Score})
	assert.Len(t, r.missBy(1).of(Invalid), 1)
}

func TestPickingTogglesAndRefusalsChangeNothing(t *testing.T) {
	r := deal(t, Setup{})
	r.do(Command{Pick, 0}, Command{Pick, 1}, Command{Pick, 0})
	assert.Equal(t, []bool{false, true}, []bool{r.Slot(0).Selected, r.Slot(1).Selected})

	r.board[2], r.board[3].Dud, r.board[4].FaceDown = card.Card{}, true, true
	before := r.Hash()
	for command, want := range map[Command]string{
		{Pick, -1}: "no position 0", {Pick, 12}: "no position 13: the board has 1 to 12",
		{Pick, 2}: "is a hole", {Pick, 3}: "is a dud", {Pick, 4}: "is face down",
		{Action: Finish}: "target is not met", {Action: Hint}: "no hints", {}: "unknown action",
	} {
		require.ErrorContains(t, r.Do(command), want)
	}
	assert.Equal(t, before, r.Hash())
}

func TestTheDeckDealsEveryFaceBeforeAnyComesBack(t *testing.T) {
	r := deal(t, Setup{Attributes: 3, Seed: 3})
	seen := map[card.Face]int{}
	for _, c := range r.board {
		seen[c.Face]++
	}
	for range 5 {
		for _, e := range r.matchSet().of(CardDealt) {
			seen[e.Cards[0].Face]++
		}
	}
	assert.Len(t, seen, 27)
	assert.Len(t, r.matchSet().of(CardDealt), 3, "an empty deck is reshuffled")
}

func TestHowARoundEnds(t *testing.T) {
	tests := map[string]struct {
		matches int
		end     func(table)
		ending  Ending
		won     bool
		why     string
	}{
		"time, on target":    {2, func(r table) { r.exactlyAfter(60*second, RoundWon) }, OutOfTime, true, "You scored *300*"},
		"time, under target": {1, func(r table) { r.exactlyAfter(60*second, RoundLost) }, OutOfTime, false, "*150* points short"},
		"by choice":          {2, func(r table) { r.do(Command{Action: Finish}) }, Finished, true, "You scored"},
		"given up":           {2, func(r table) { r.do(Command{Action: Concede}) }, Conceded, false, "gave up"},
		"no health":          {2, func(r table) { r.missBy(2); r.missBy(2); r.missBy(2) }, OutOfHealth, false, "out of health"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			r := deal(t, Setup{})
			for range tt.matches {
				r.matchSet()
			}
			tt.end(r)
			result, hash := r.Result(), r.Hash()
			assert.Equal(t, tt.ending, result.Ending)
			assert.Equal(t, tt.won, result.Won)
			assert.Contains(t, result.Why(), tt.why)
			require.Error(t, r.Do(Command{Pick, 0}))
			assert.Empty(t, r.wait(100))
			assert.Equal(t, hash, r.Hash())
		})
	}
}

func TestALossSaysWhatItCost(t *testing.T) {
	r := deal(t, Setup{Target: 200, Enemy: composed(t,
		`{"kind": "score_decay", "points_per_s": 5}, {"kind": "time_steal", "amount_s": 4}, {"kind": "inactivity", "limit_s": 45, "penalty": "damage"}`, farGoal)})
	r.matchSet()
	r.missBy(2)
	r.wait(60 * second)
	assert.Equal(t, []string{
		"Wrong picks cost *1* health.", "Waiting too long cost *1* health.", "The drain took *150* points.", "Matches cost *4 s* of the clock.",
	}, r.Result().Costs())
	assert.Contains(t, r.Result().Advice(), "Chrono Shard")
}

func TestAHintShowsOneSetUntilTheNextMatch(t *testing.T) {
	r := deal(t, Setup{Enemy: composed(t, `{"kind": "shift", "interval_s": 1}`, farGoal), Player: Player{Hints: 2}})
	hinted := func() []int {
		return r.board.Where(func(c card.Card) bool { return r.Slot(r.board.Find(c.ID)).Hinted })
	}
	r.do(Command{Action: Hint})
	require.ErrorContains(t, r.Do(Command{Action: Hint}), "already showing")
	for range 30 {
		require.Empty(t, r.board.Trio([3]int(hinted())).Wrong(), "a broken hint moves to another set")
		r.wait(second)
	}
	assert.Equal(t, 1, r.View().Hints)
	r.matchSet()
	assert.Empty(t, hinted())
}

func TestABadSetupIsRefused(t *testing.T) {
	shading := composed(t, "", `{"kind": "each_value", "attribute": "shading", "count_cards": 1}`)
	for want, setup := range map[string]Setup{
		"attributes must be from 3 to 5, not 6": {Attributes: 6, Target: 1},
		"target must be from 1":                 {Attributes: 3},
		"clock must be":                         {Attributes: 3, Target: 1, Clock: -1},
		"from 6 to 21 cards":                    {Attributes: 3, Target: 1, Opening: []card.Face{1}},
		"different cards":                       {Attributes: 3, Target: 1, Opening: []card.Face{1, 2, 3, 4, 5, 1}},
		"needs 4 attributes, not 3":             {Attributes: 3, Target: 1, Enemy: shading},
	} {
		_, err := NewRound(setup)
		assert.ErrorContains(t, err, want)
	}
}

func TestEachLessonHoldsOneSetAndForgivesMistakes(t *testing.T) {
	for _, lesson := range Lessons() {
		t.Run(lesson.Title, func(t *testing.T) {
			r := deal(t, lesson.Setup)
			board := r.Board()
			for pos, face := range lesson.Setup.Opening {
				require.Equal(t, face, board[pos].Face, "no repair was needed")
			}
			require.Len(t, slices.Collect(board.Sets()), 1)
			r.missBy(2)
			r.wait(1000 * second)
			r.do(Command{Action: Hint})
			assert.Equal(t, board, r.Board())
			assert.Equal(t, 3, r.View().Health)
			assert.Len(t, r.matchSet().of(RoundWon), 1)
		})
	}
}

func TestPractice(t *testing.T) {
	free := deal(t, Practice(enemies.Dummy(), 4, Character{}, 1))
	assert.Empty(t, free.wait(1000*second))
	assert.True(t, free.View().Untimed)

	boss := deal(t, Practice(enemy(t, "Kraken's Grasp"), 3, Characters()[0], 1))
	assert.Equal(t, []int{900, 4}, []int{boss.View().Target, boss.View().Health})
	boss.exactlyAfter(63*second, RoundLost)
}

// noSets is six cards of three attributes that hold no set.
var noSets = []card.Face{0, 1, 3, 4, 9, 10}

func TestRepairDisturbsAsLittleAsItCan(t *testing.T) {
	tests := map[string]struct {
		arrange func(r table)
		want    EventKind // Nothing at all is seen of a swap among cards just dealt.
	}{
		"just dealt first": {func(r table) { r.pending.dealtAfter, r.board[0].Dud = 5, true }, ""},
		"then a flip":      {func(r table) { r.board[0].Dud, r.board[5].Face, r.board[5].FaceDown = true, 5, true }, enemies.CardFlipped},
		"then a dud":       {func(r table) { r.board[5].Dud = true }, CardSwapped},
		"then unmarked": {func(r table) {
			for pos := range 5 {
				r.board[pos] = r.board[pos].WithTimer(card.Bomb, card.Second)
			}
		}, CardSwapped},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			r := deal(t, Setup{Opening: noSets})
			for pos, face := range noSets {
				r.board[pos].Face = face
			}
			r.do(Command{Pick, 1})
			tt.arrange(r)
			before := r.Board()
			r.settle()
			r.solution()
			assert.Equal(t, before[:5], r.board[:5])
			assert.True(t, r.board[5].Plain())
			assert.True(t, r.Slot(1).Selected)
			if got := r.TakeEvents(); tt.want == "" {
				assert.Empty(t, got)
			} else {
				assert.Equal(t, tt.want, got[0].Kind)
			}
		})
	}
}

func TestRepairReplacesUpToThreeWhenNoSingleSwapWorks(t *testing.T) {
	r := against(t, `{"kind": "dud", "chance_pct": 100}`)
	for pos := range r.board {
		r.board[pos].Dud = true
	}
	r.settle()
	r.solution()
	assert.Len(t, r.duds(), 9, "repair cards skip spawn rolls")
}
