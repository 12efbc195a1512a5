package arena

import "trifuse/entities"

// hero is the player to whom a goal other than Battle belongs.
const hero = 0

// State says whether a round is decided, and how.
type State uint8

// The states of a round.
const (
	Playing State = iota
	Won           // A side won the battle, or the hero met the goal.
	Draw
	Lost // The hero failed, or players who had no rival all died.
)

var stateNames = []string{Playing: "playing", Won: "won", Draw: "draw", Lost: "lost"}

// String returns the state's stable name, such as "draw".
func (s State) String() string { return stateNames[s] }

// MarshalText returns the state's stable name.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a state's name.
func (s *State) UnmarshalText(name []byte) error { return parseName(s, "state", name, stateNames) }

// Outcome is how a round stands.
type Outcome struct {
	State   State
	Winners entities.PlayerSet // The whole winning side, its dead included.
	Ticks   int                // How many ticks it took to decide.
}

// solo reports whether all the players are on one side.
func (s *state) solo() bool { return s.players[0].Side.Len() == len(s.players) }

func (s *state) enemiesAlive() int {
	alive := 0
	for i := range s.enemies {
		if s.enemies[i].Alive {
			alive++
		}
	}
	return alive
}

func (s *state) playersAlive() entities.PlayerSet {
	var alive entities.PlayerSet
	for i := range s.players {
		if s.players[i].Alive {
			alive |= entities.OnlyPlayer(i)
		}
	}
	return alive
}

// judge decides the round, if it can be decided.
func (r *Round) judge() {
	alive := r.playersAlive()
	var verdict State
	if r.goal == Battle {
		verdict = r.judgeBattle(alive)
	} else {
		verdict = r.judgeGoal(alive)
	}
	if verdict == Playing {
		return
	}
	r.outcome = Outcome{State: verdict, Ticks: r.tick + 1}
	if verdict == Won {
		r.outcome.Winners = r.players[alive.First()].Side
	}
	for i := range r.players {
		r.players[i].Walking = false
	}
	r.emitAt(RoundDecided, entities.Cell{})
}

func (r *Round) judgeBattle(alive entities.PlayerSet) State {
	if alive == 0 {
		if r.solo() {
			return Lost
		}
		return Draw
	}
	unopposed := alive&^r.players[alive.First()].Side == 0
	if unopposed && r.solo() {
		unopposed = len(r.enemies) > 0 && r.enemiesAlive() == 0
	}
	switch {
	case unopposed:
		if r.aloneTicks++; r.aloneTicks > r.tuning.SurvivalTicks {
			return Won
		}
	case r.tuning.StallTicks > 0 && r.quietTicks >= r.tuning.StallTicks:
		return Draw
	}
	return Playing
}

func (r *Round) judgeGoal(alive entities.PlayerSet) State {
	timeUp := r.timeLimit > 0 && r.tick+1 >= r.timeLimit
	switch {
	case !alive.Has(hero):
		return Lost
	case r.goal == Clear && alive.Len() == 1 && r.enemiesAlive() == 0,
		r.goal == Escape && r.grid.At(r.players[hero].Cell()).Exit,
		r.goal == Survive && timeUp:
		return Won
	case timeUp:
		return Lost
	default:
		return Playing
	}
}
