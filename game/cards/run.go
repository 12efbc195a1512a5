package cards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Phase is the screen that a run is on.
type Phase string

// The phases, in the order in which a round passes through them.
const (
	Choosing Phase = "choosing" // Choose one of the Foes.
	Fighting Phase = "fighting" // Play [Run.Setup], then [Run.Settle] its result.
	Spoils   Phase = "spoils"   // The round is won and any Slayer Reward granted. Continue.
	Victory  Phase = "victory"  // The last round is won. Continue leads on to endless play.
	LevelUp  Phase = "level_up" // Choose one of the Picks, or Reroll.
	Shopping Phase = "shopping" // Buy or Lock Wares, Reroll, and Continue.
	Defeat   Phase = "defeat"   // The run is over.
)

// Move is a kind of [RunCommand].
type Move uint8

// What a player can do between rounds.
const (
	Choose Move = iota + 1 // The foe or the free pick at Index.
	Buy                    // The ware at Index.
	Lock                   // Lock or unlock the ware at Index.
	Reroll
	Continue
)

// RunCommand is one move by the player between rounds.
type RunCommand struct {
	Move  Move
	Index int
}

// Fight is one round of a run that has been played.
type Fight struct {
	Result
	Round int
	Foe   Foe // Its reward was granted if the result is Slain.
}

// Run is one attempt at the ten rounds, and at any that follow.
type Run struct {
	options RunOptions
	phase   Phase
	round   int
	player  Player
	dice    dice

	foes        []Foe // Only the chosen one, once it is chosen.
	picks       []Weapon
	wares       []Ware
	levelsTaken int
	rerolls     int // In this round.
	fights      []Fight
}

// NewRun starts a run, at the choice of its first enemy.
func NewRun(options RunOptions) (*Run, error) {
	character, err := FindCharacter(cmp.Or(options.Character, Characters()[0].ID))
	if err != nil {
		return nil, err
	}
	if options.Difficulty > Hard {
		return nil, fmt.Errorf("unknown difficulty %d", options.Difficulty)
	}
	options.Character = character.ID
	r := &Run{options: options, player: NewPlayer(character)}
	if options.Difficulty == Easy {
		r.player.Take(commonWeapon("Life Vessel"))
	}
	r.nextRound()
	return r, nil
}

// nextRound gives every round a generator of its own, so that a seed offers
// the same enemies however often the shop was rerolled.
func (r *Run) nextRound() {
	r.round++
	r.phase, r.rerolls = Choosing, 0
	r.dice = newDice(r.options.Seed, runStream+uint64(r.round))
	r.wares = slices.DeleteFunc(r.wares, func(w Ware) bool { return !w.Locked })
	r.foes = r.offerFoes()
}

func (r *Run) stage() Stage { return r.options.Difficulty.Stage(r.round) }

// Do carries out a command. A command that is refused changes nothing, and its
// error can be shown to the player.
func (r *Run) Do(c RunCommand) error {
	switch {
	case c.Move == Choose && r.phase == Choosing:
		if err := checkIndex(c.Index, len(r.foes)); err != nil {
			return err
		}
		r.phase, r.foes = Fighting, []Foe{r.foes[c.Index]}
	case c.Move == Choose && r.phase == LevelUp:
		if err := checkIndex(c.Index, len(r.picks)); err != nil {
			return err
		}
		r.player.Take(r.picks[c.Index])
		r.levelsTaken++
		r.levelUpOrShop()
	case c.Move == Buy && r.phase == Shopping:
		return r.buy(c.Index)
	case c.Move == Lock && r.phase == Shopping:
		return r.lock(c.Index)
	case c.Move == Reroll && (r.phase == Shopping || r.phase == LevelUp):
		return r.reroll()
	case c.Move == Continue && r.phase == Spoils && r.round == lastRound:
		r.phase = Victory
	case c.Move == Continue && (r.phase == Spoils || r.phase == Victory):
		r.levelUpOrShop()
	case c.Move == Continue && r.phase == Shopping:
		r.nextRound()
	default:
		return errors.New("that cannot be done now")
	}
	return nil
}

func checkIndex(index, count int) error {
	if index < 0 || index >= count {
		return fmt.Errorf("there is no choice %d: there are %d", index+1, count)
	}
	return nil
}

// Setup returns the round to play while the run is [Fighting].
func (r *Run) Setup() Setup {
	stage := r.stage()
	setup := Setup{Attributes: stage.Attributes, Target: stage.Target, Player: r.player, Seed: r.dice.clone().Uint64()}
	if r.phase == Fighting {
		setup.Enemy = r.foes[0].Enemy
	}
	return setup
}

// Settle takes the result of the round that [Run.Setup] described.
func (r *Run) Settle(result Result) error {
	if r.phase != Fighting || result.Ending == "" {
		return errors.New("no round has just ended")
	}
	foe := r.foes[0]
	r.foes, r.fights = nil, append(r.fights, Fight{Result: result, Round: r.round, Foe: foe})
	r.player.Coins += result.Coins
	r.player.XP += result.XP
	r.player.Graces, r.player.Hints = result.Graces, result.Hints
	if result.Slain() {
		r.player.Coins += foe.Coins
		r.player.Take(foe.Reward)
	}
	r.phase = Spoils
	if !result.Won {
		r.phase = Defeat
	}
	return nil
}

func (r *Run) levelUpsOwed() int { return levelOf(r.player.XP).Number - r.levelsTaken }

func (r *Run) levelUpOrShop() {
	if r.levelUpsOwed() > 0 {
		r.phase = LevelUp
		r.offerPicks()
	} else {
		r.phase, r.picks = Shopping, nil
		r.stockShop()
	}
}

// RunView is a run as the player sees it. Its slices are shared with the run:
// read them, and ask again after the next command.
type RunView struct {
	RunOptions
	Stage
	Phase  Phase
	Rounds int  // How many win the run.
	Won    bool // They have been won, whatever endless play has brought since.

	Player Player
	Kit    Kit
	Level  Level

	Foes        []Foe    // While Choosing; the chosen one while Fighting.
	Picks       []Weapon // At a LevelUp.
	LevelUps    int      // Free picks still to take, this one included.
	Wares       []Ware   // While Shopping.
	RerollPrice int

	Fights []Fight // Oldest first. After a Defeat, the last tells why.
	Totals Totals
}

// Totals sums up the rounds of a run.
type Totals struct {
	RoundsWon, Slain             int
	Score, Coins, Ticks          int
	Matches, Invalid, BestStreak int
}

// View returns the run as it stands. It allocates nothing.
func (r *Run) View() RunView {
	totals := r.totals()
	return RunView{
		RunOptions: r.options, Stage: r.stage(), Phase: r.phase, Rounds: lastRound, Won: totals.RoundsWon >= lastRound,
		Player: r.player, Kit: r.player.Kit(), Level: levelOf(r.player.XP),
		Foes: r.foes, Picks: r.picks, LevelUps: r.levelUpsOwed(), Wares: r.wares, RerollPrice: r.rerollPrice(),
		Fights: r.fights, Totals: totals,
	}
}

func (r *Run) totals() Totals {
	var t Totals
	for i := range r.fights {
		fight := &r.fights[i]
		if fight.Won {
			t.RoundsWon++
		}
		if fight.Slain() {
			t.Slain++
			t.Coins += fight.Foe.Coins
		}
		t.Score += fight.Score
		t.Coins += fight.Coins
		t.Ticks += fight.Ticks
		t.Matches += fight.Matches
		t.Invalid += fight.Invalid
		t.BestStreak = max(t.BestStreak, fight.BestStreak)
	}
	return t
}

// Clone returns a copy that plays on independently.
func (r *Run) Clone() *Run {
	c := *r
	c.dice, c.wares, c.fights = r.dice.clone(), slices.Clone(r.wares), slices.Clone(r.fights)
	return &c
}
