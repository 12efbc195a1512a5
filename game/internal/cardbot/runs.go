package cardbot

import (
	"fmt"

	"trifuse/game/cards"
)

// Report sums up many runs.
type Report struct {
	Runs    int               `json:"runs"`
	Won     int               `json:"won"`
	Stuck   int               `json:"stuck"`   // Rounds in which the board ever offered no set.
	LostIn  []int             `json:"lost_in"` // How many runs ended in each round.
	Enemies map[string]Record `json:"enemies"` // By name.
}

// Record is how the bot fared against one enemy.
type Record struct {
	Met   int `json:"met"`
	Won   int `json:"won"`
	Slain int `json:"slain"`
}

// PlayRuns plays whole runs, each as a character drawn from those available at
// the start. The bot plays out every clock, takes enemies and free picks at
// random, and buys the dearest weapon it can until it can afford none.
func (b *Bot) PlayRuns(count int, difficulty cards.Difficulty) (Report, error) {
	report := Report{Enemies: map[string]Record{}}
	var starters []string
	for _, character := range cards.Characters() {
		if character.Wins == 0 {
			starters = append(starters, character.ID)
		}
	}
	for range count {
		options := cards.RunOptions{Seed: b.dice.Uint64(), Difficulty: difficulty, Character: starters[b.dice.IntN(len(starters))]}
		if err := b.playRun(options, &report); err != nil {
			return report, fmt.Errorf("run with seed %d: %w", options.Seed, err)
		}
	}
	return report, nil
}

func (b *Bot) playRun(options cards.RunOptions, report *Report) error {
	run, err := cards.NewRun(options)
	for err == nil {
		switch view := run.View(); view.Phase {
		case cards.Victory, cards.Defeat:
			report.add(&view)
			return nil
		case cards.Fighting:
			err = b.fight(run, report)
		default:
			err = run.Do(b.decide(&view))
		}
	}
	return err
}

// decide returns the bot's next move between rounds.
func (b *Bot) decide(view *cards.RunView) cards.RunCommand {
	switch view.Phase {
	case cards.Choosing:
		return cards.RunCommand{Move: cards.Choose, Index: b.dice.IntN(len(view.Foes))}
	case cards.LevelUp:
		return cards.RunCommand{Move: cards.Choose, Index: b.dice.IntN(len(view.Picks))}
	case cards.Shopping:
		move, dearest := cards.RunCommand{Move: cards.Continue}, 0
		for i, ware := range view.Wares {
			if !ware.Sold && ware.Price <= view.Player.Coins && ware.Price > dearest {
				move, dearest = cards.RunCommand{Move: cards.Buy, Index: i}, ware.Price
			}
		}
		return move
	default:
		return cards.RunCommand{Move: cards.Continue}
	}
}

func (b *Bot) fight(run *cards.Run, report *Report) error {
	round, err := cards.NewRound(run.Setup())
	if err != nil {
		return err
	}
	stuck, err := b.playOut(round)
	if err != nil {
		return err
	}
	if stuck {
		report.Stuck++
	}
	return run.Settle(round.Result())
}

// playOut plays a round to its end, unwatched. It skips the ticks on which
// nothing can happen, and looks for a set after each of the others.
func (b *Bot) playOut(round *cards.Round) (stuck bool, err error) {
	for wait := b.gap(); !round.Over(); {
		round.DropEvents()
		board := round.Board()
		if _, ok := board.Solution(); !ok {
			stuck = true
		}
		if wait > 0 {
			ticks := min(wait, round.TicksUntilDue())
			round.Tick(ticks)
			wait -= ticks
			continue
		}
		wait = b.gap()
		if pick, ok := b.choose(board); ok {
			for _, pos := range pick {
				if err := round.Do(cards.Command{Action: cards.Pick, Pos: pos}); err != nil {
					return stuck, err
				}
			}
		}
	}
	return stuck, nil
}

func (r *Report) add(view *cards.RunView) {
	if r.LostIn == nil {
		r.LostIn = make([]int, view.Rounds)
	}
	r.Runs++
	if view.Won {
		r.Won++
	} else {
		r.LostIn[view.Round-1]++
	}
	for i := range view.Fights {
		fight := &view.Fights[i]
		record := r.Enemies[fight.Name]
		record.Met++
		if fight.Won {
			record.Won++
		}
		if fight.Slain() {
			record.Slain++
		}
		r.Enemies[fight.Name] = record
	}
}
