package cards

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"trifuse/enemies"
	"trifuse/entities/card"
)

type storedRun struct {
	Format      int           `json:"format"`
	Seed        uint64        `json:"seed,string"`
	Difficulty  string        `json:"difficulty"`
	Daily       string        `json:"daily,omitempty"`
	Phase       Phase         `json:"phase"`
	Round       int           `json:"round"`
	Player      storedPlayer  `json:"player"`
	Dice        string        `json:"dice"`
	Foes        []storedFoe   `json:"foes,omitempty"`
	Picks       []string      `json:"picks,omitempty"`
	Wares       []storedWare  `json:"wares,omitempty"`
	LevelsTaken int           `json:"levels_taken"`
	Rerolls     int           `json:"rerolls"`
	Fights      []storedFight `json:"fights,omitempty"`
}

type storedFoe struct {
	Enemy    enemies.Row `json:"enemy"`
	Reward   string      `json:"reward"`
	Coins    int         `json:"coins"`
	Obstacle string      `json:"obstacle,omitempty"`
}

type storedWare struct {
	ID     string `json:"id"`
	Locked bool   `json:"locked,omitempty"`
	Sold   bool   `json:"sold,omitempty"`
}

type storedFight struct {
	Foe    storedFoe    `json:"foe"`
	Result storedResult `json:"result"`
}

type storedResult struct {
	Enemy            string                  `json:"enemy"`
	Name             string                  `json:"name"`
	Ending           Ending                  `json:"ending"`
	Won              bool                    `json:"won"`
	GoalMet          bool                    `json:"goal_met"`
	Score            int                     `json:"score"`
	Target           int                     `json:"target"`
	Coins            int                     `json:"coins"`
	XP               int                     `json:"xp"`
	Graces           int                     `json:"graces"`
	Hints            int                     `json:"hints"`
	Ticks            int                     `json:"ticks"`
	Matches          int                     `json:"matches"`
	Invalid          int                     `json:"invalid"`
	BestStreak       int                     `json:"best_streak"`
	WrongByAttribute [card.MaxAttributes]int `json:"wrong_by_attribute"`
	Damage           int                     `json:"damage"`
	PickDamage       int                     `json:"pick_damage"`
	TimedDamage      int                     `json:"countdown_damage"`
	Drained          int                     `json:"drained"`
	Stolen           card.Time               `json:"stolen"`
}

// MarshalJSON writes a snapshot of the run. A round in play is not part of it.
func (r *Run) MarshalJSON() ([]byte, error) {
	stored := storedRun{
		Format: runFormat, Seed: r.options.Seed, Difficulty: r.options.Difficulty.String(), Daily: r.options.Daily,
		Phase: r.phase, Round: r.round, Player: storePlayer(r.player), Dice: r.dice.String(),
		LevelsTaken: r.levelsTaken, Rerolls: r.rerolls,
	}
	for _, foe := range r.foes {
		stored.Foes = append(stored.Foes, storeFoe(foe))
	}
	for _, pick := range r.picks {
		stored.Picks = append(stored.Picks, pick.ID)
	}
	for _, ware := range r.wares {
		stored.Wares = append(stored.Wares, storedWare{ID: ware.ID, Locked: ware.Locked, Sold: ware.Sold})
	}
	for _, fight := range r.fights {
		stored.Fights = append(stored.Fights, storedFight{Foe: storeFoe(fight.Foe), Result: storedResult(fight.Result)})
	}
	return json.Marshal(stored)
}

func storeFoe(foe Foe) storedFoe {
	return storedFoe{Enemy: foe.Enemy, Reward: foe.Reward.ID, Coins: foe.Coins, Obstacle: foe.Obstacle}
}

// UnmarshalJSON restores a snapshot. It refuses one with impossible values,
// and then leaves the run as it was.
func (r *Run) UnmarshalJSON(data []byte) error {
	var stored storedRun
	if err := decode(data, runFormat, &stored); err != nil {
		return fmt.Errorf("card run: %w", err)
	}
	var c checker
	restored := stored.restore(&c)
	if c.err == nil {
		restored.check(&c)
	}
	if c.err != nil {
		return fmt.Errorf("card run: %w", c.err)
	}
	*r = *restored
	return nil
}

// keep returns a value, and notes the error that came with it.
func keep[T any](c *checker, parse func(string) (T, error), text string) T {
	value, err := parse(text)
	if c.err == nil {
		c.err = err
	}
	return value
}

func (s *storedRun) restore(c *checker) *Run {
	r := &Run{phase: s.Phase, round: s.Round, levelsTaken: s.LevelsTaken, rerolls: s.Rerolls}
	r.player, c.err = s.Player.restore()
	r.options = RunOptions{Seed: s.Seed, Difficulty: keep(c, ParseDifficulty, s.Difficulty), Character: r.player.Character.ID, Daily: s.Daily}
	r.dice = keep(c, parseDice, s.Dice)
	for _, foe := range s.Foes {
		r.foes = append(r.foes, foe.restore(c))
	}
	for _, id := range s.Picks {
		r.picks = append(r.picks, keep(c, weaponByID, id))
	}
	for _, ware := range s.Wares {
		r.wares = append(r.wares, Ware{Weapon: keep(c, weaponByID, ware.ID), Locked: ware.Locked, Sold: ware.Sold})
	}
	for i, fight := range s.Fights {
		r.fights = append(r.fights, Fight{Result: Result(fight.Result), Round: i + 1, Foe: fight.Foe.restore(c)})
	}
	return r
}

func (s storedFoe) restore(c *checker) Foe {
	c.require(!s.Enemy.IsDummy() && s.Enemy.CheckAttributes(card.MinAttributes) == nil, "a foe is not of the roster")
	c.counts("a reward", s.Coins)
	return Foe{Enemy: s.Enemy, Reward: keep(c, weaponByID, s.Reward), Coins: s.Coins, Obstacle: s.Obstacle}
}

func (r *Run) check(c *checker) {
	c.require(r.options.Character != "", "there is no character")
	_, err := time.Parse(time.DateOnly, r.options.Daily)
	c.require(r.options.Daily == "" || err == nil, "%.40q is no date", r.options.Daily)
	kit := r.player.Kit()
	within(c, "graces", r.player.Graces, 0, kit.MaxGraces)
	within(c, "hints", r.player.Hints, 0, kit.MaxHints)
	for _, held := range r.player.Weapons {
		c.require(held.Limit == 0 || held.Count <= held.Limit, "%d copies of %s", held.Count, held.Name)
	}
	within(c, "levels taken", r.levelsTaken, 0, levelOf(r.player.XP).Number)
	within(c, "rerolls", r.rerolls, 0, 1000)
	within(c, "the number of wares", len(r.wares), 0, weaponsOffered)
	for _, ware := range r.wares {
		c.require(!ware.Locked || !ware.Sold, "%s is both locked and sold", ware.Name)
	}
	r.checkPhase(c)
	r.checkFights(c)
}

func (r *Run) checkPhase(c *checker) {
	played := r.round
	switch r.phase {
	case Choosing:
		played--
		within(c, "the number of foes", len(r.foes), 1, foesOffered)
	case Fighting:
		played--
		within(c, "the number of foes", len(r.foes), 1, 1)
	case Victory:
		within(c, "the round of victory", r.round, lastRound, lastRound)
	case LevelUp:
		within(c, "the number of picks", len(r.picks), 1, weaponsOffered)
		c.require(r.levelUpsOwed() > 0, "no level-up is owed")
	case Shopping:
		within(c, "the number of wares", len(r.wares), weaponsOffered, weaponsOffered)
		c.require(r.levelUpsOwed() == 0, "the shop is open before every level-up is taken")
	case Spoils, Defeat:
	default:
		c.require(false, "phase %.40q", r.phase)
	}
	c.require(r.round >= 1 && len(r.fights) == played, "round %d follows %d fights", r.round, len(r.fights))
}

func (r *Run) checkFights(c *checker) {
	for i, f := range r.fights {
		lost := r.phase == Defeat && i == len(r.fights)-1
		c.require(f.Won != lost && slices.Contains(endings, f.Ending), "round %d ended the wrong way", f.Round)
		c.counts("a round's figure", f.Score, f.Target, f.Coins, f.XP, f.Ticks, f.Matches, f.Invalid, f.BestStreak, f.Damage, f.Drained)
	}
}
