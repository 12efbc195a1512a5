package replay

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/game/internal/store"
)

const forbidden = 13

// toy is a round in which each player's latest command is added to a sum on
// every tick. Commands 0 and 1 both do nothing.
type toy struct {
	held [2]uint32
	sum  uint64
}

func (r *toy) Command(player int, command uint32) error {
	if command == forbidden {
		return errors.New("no such button")
	}
	r.held[player] = command &^ 1
	return nil
}

func (r *toy) Tick()        { r.sum = r.sum*31 + uint64(r.held[0]) + 7*uint64(r.held[1]) }
func (r *toy) Hash() uint64 { return r.sum + uint64(r.held[0]) }
func (r *toy) Clone() Round {
	clone := *r
	return &clone
}

type press struct {
	Player  int
	Command uint32
	Wait    int // Ticks that follow.
}

var presses = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) press {
	return press{
		Player:  rapid.IntRange(0, 1).Draw(t, "player"),
		Command: rapid.Uint32().Filter(func(c uint32) bool { return c != forbidden }).Draw(t, "command"),
		Wait:    rapid.IntRange(0, 400).Draw(t, "wait"),
	}
}), 0, 20)

func play(t require.TestingT, r *Recording, round *toy, presses []press) {
	for _, p := range presses {
		require.NoError(t, round.Command(p.Player, p.Command))
		r.Add(p.Player, p.Command)
		for range p.Wait {
			round.Tick()
			r.Tick(round.Hash)
		}
	}
}

func encode(t require.TestingT, r *Recording, round *toy) string {
	data, err := json.Marshal(r.Snapshot(round.Hash()))
	require.NoError(t, err)
	return string(data)
}

func record(t require.TestingT, presses ...press) (string, *toy) {
	round := &toy{}
	r := New(Arena, 2, json.RawMessage(`{}`), round.Hash())
	play(t, r, round, presses)
	return encode(t, r, round), round
}

func open(t require.TestingT, data string) *Player {
	r, err := Decode([]byte(data))
	require.NoError(t, err)
	return NewPlayer(r, &toy{})
}

func TestPlaybackEndsInTheRecordedRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data, want := record(t, presses.Draw(t, "presses")...)
		p := open(t, data)
		p.Seek(math.MaxInt)

		require.NoError(t, p.Err())
		assert.True(t, p.Done())
		assert.Equal(t, want, p.Round())
	})
}

func TestSeekingGivesWhatSteppingGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data, _ := record(t, presses.Draw(t, "presses")...)
		seeker := open(t, data)
		for _, tick := range rapid.SliceOfN(rapid.IntRange(1, 3000), 1, 6).Draw(t, "ticks") {
			seeker.Seek(tick)
			stepper := open(t, data)
			for range tick {
				stepper.Step()
			}
			require.Equal(t, stepper.position, seeker.position)
		}
	})
}

func TestARecordingCarriedInASaveGoesOnIdentically(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, after := presses.Draw(t, "before"), presses.Draw(t, "after")
		data, round := record(t, before...)
		var resumed Recording
		require.NoError(t, json.Unmarshal([]byte(data), &resumed))
		require.True(t, resumed.EndsAt(round.Hash()))
		require.False(t, resumed.EndsAt(round.Hash()+1))
		play(t, &resumed, round, after)

		unbroken, _ := record(t, append(before, after...)...)
		assert.Equal(t, unbroken, encode(t, &resumed, round))
	})
}

func TestASnapshotIsUntouchedByLaterPlay(t *testing.T) {
	round := &toy{}
	r := New(Arena, 2, json.RawMessage(`{}`), round.Hash())
	play(t, r, round, []press{{Command: 2, Wait: 70}})
	want, snapshot := encode(t, r, round), r.Snapshot(round.Hash())
	play(t, r, round, []press{{Command: 4, Wait: 70}})

	got, err := json.Marshal(snapshot)
	require.NoError(t, err)
	assert.Equal(t, want, string(got))
}

func TestHoldingStoresOnlyChanges(t *testing.T) {
	round := &toy{}
	r := New(Arena, 1, json.RawMessage(`{}`), round.Hash())
	for _, buttons := range []uint32{0, 0, 2, 2, 2, 52, 0} {
		r.Hold(0, buttons)
		r.Tick(round.Hash)
	}
	assert.Contains(t, encode(t, r, round), `"commands":["2c3ba1a"]`)
}

// sample has the commands ["0c130a","70e"] and lasts 150 ticks.
func sample(t *testing.T) string {
	data, _ := record(t, press{0, 2, 70}, press{1, 4, 60}, press{0, 0, 20})
	return data
}

func TestAlteredCommandsDivergeAtANamedTick(t *testing.T) {
	tests := map[string]struct{ from, to, want string }{
		"changed":        {`"70e"`, `"70g"`, "diverges at tick 120: the hash differs, and last matched at tick 60"},
		"moved":          {`"70e"`, `"71e"`, "diverges at tick 120: the hash differs, and last matched at tick 60"},
		"removed":        {`"0c130a"`, `"0c"`, "diverges at tick 150: the hash differs, and last matched at tick 120"},
		"without effect": {`"0c130a"`, `"0d130a"`, "diverges at tick 60: the hash differs, and last matched at tick 0"},
		"added last":     {`"70e"`, `"70e80e"`, "diverges at tick 150: the hash differs, and last matched at tick 120"},
		"refused":        {`"70e"`, `"70n"`, "diverges at tick 70: no such button"},
		"shortened":      {`"ticks":150`, `"ticks":149`, "diverges at tick 149: the hash differs, and last matched at tick 120"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			p := open(t, strings.Replace(sample(t), tt.from, tt.to, 1))
			p.Seek(math.MaxInt)
			require.EqualError(t, p.Err(), tt.want)
		})
	}
}

func TestADivergingRecordingPlaysUpToThatPoint(t *testing.T) {
	p := open(t, strings.Replace(sample(t), `"70e"`, `"70g"`, 1))
	p.Seek(150)
	assert.Equal(t, 120, p.Tick())
	assert.True(t, p.Done())

	p.Seek(30)
	assert.Equal(t, 30, p.Tick())
	assert.NoError(t, p.Err())
}

func TestAnotherStartDivergesAtOnce(t *testing.T) {
	r, err := Decode([]byte(sample(t)))
	require.NoError(t, err)
	assert.EqualError(t, NewPlayer(r, &toy{sum: 1}).Err(), "diverges at tick 0: the hash differs")
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	tests := map[string]struct{ from, to, want string }{
		"newer":            {`"format":1`, `"format":2`, "is from a newer version"},
		"unknown kind":     {`"arena"`, `"chess"`, `holds impossible values: the kind is "chess"`},
		"negative length":  {`"ticks":150`, `"ticks":-1`, "3 hashes for -1 ticks"},
		"absurd length":    {`"ticks":150`, `"ticks":2000000000`, "3 hashes for 2000000000 ticks"},
		"no players":       {`"0c130a","70e"`, ``, "commands for 0 players"},
		"late command":     {`"70e"`, `"151e"`, "player 2 has a command at tick 151"},
		"no command":       {`"70e"`, `"70e5"`, "the commands of player 2 cannot be read after tick 70"},
		"overflowing gap":  {`"70e"`, `"99999999999999999999e"`, "cannot be read after tick 0"},
		"overflowing code": {`"70e"`, `"70ZZZZZZZZZZZZZZZZ"`, "cannot be read after tick 0"},
		"bad hash":         {`"final_hash":"`, `"final_hash":"z`, "the hash at tick 150"},
		"no start":         {`"start"`, `"begin"`, "the starting snapshot is missing"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			_, err := Decode([]byte(strings.Replace(sample(t), tt.from, tt.to, 1)))
			require.ErrorContains(t, err, tt.want)
		})
	}
	_, err := Decode([]byte(`{"format":1,"settings":{}}`))
	assert.ErrorIs(t, err, ErrNotReplay)
}

func TestEveryCutIsReportedAsOne(t *testing.T) {
	data := []byte(sample(t))
	for size := range data {
		_, err := Decode(data[:size])
		require.ErrorIs(t, err, store.ErrCutShort, "%d bytes", size)
	}
}
