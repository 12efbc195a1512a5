package arena

import "trifuse/entities"

// drawsToEnd is how many draws in a row end a match.
const drawsToEnd = 3

// Match is the score of a best-of series of rounds.
type Match struct {
	BestOf int // 1, 3, 5 or 7.
	Played int // Rounds, draws included.
	Draws  int // The draws in a row that the latest rounds have been.

	Wins    [entities.MaxPlayers]int                      // Teammates share theirs.
	Kills   [entities.MaxPlayers][entities.MaxPlayers]int // By killer, then victim. Blasts that meet share a kill.
	Crushed [entities.MaxPlayers]int                      // Deaths under sudden death's walls.

	Over    bool
	Winners entities.PlayerSet // Empty in a match that ended tied.
}

// Target returns how many wins take the match.
func (m *Match) Target() int { return m.BestOf/2 + 1 }

// Score adds a decided round to the match.
func (m *Match) Score(round View) {
	outcome := round.Outcome()
	m.Played++
	if m.Draws++; outcome.State == Won {
		m.Draws = 0
	}
	for player := range round.Players() {
		if outcome.Winners.Has(player) {
			m.Wins[player]++
		}
		if bug := round.Player(player); !bug.Alive {
			m.scoreDeath(player, bug.KilledBy)
		}
	}
	leaders, wins := m.leaders(round.Players())
	if wins < m.Target() && m.Draws < drawsToEnd {
		return
	}
	m.Over = true
	if wins > 0 && leaders == round.Player(leaders.First()).Side {
		m.Winners = leaders
	}
}

func (m *Match) scoreDeath(victim int, killers entities.PlayerSet) {
	if killers == 0 {
		m.Crushed[victim]++
	}
	for killer := range m.Kills {
		if killers.Has(killer) {
			m.Kills[killer][victim]++
		}
	}
}

// leaders returns the players with the most wins, and that number.
func (m *Match) leaders(players int) (leaders entities.PlayerSet, most int) {
	for player, wins := range m.Wins[:players] {
		if wins > most {
			leaders, most = 0, wins
		}
		if wins == most {
			leaders |= entities.OnlyPlayer(player)
		}
	}
	return leaders, most
}
