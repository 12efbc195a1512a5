package quest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// maxCommand is the longest line, in bytes, that is read.
const maxCommand = 4096

// Game is an adventure in progress.
type Game struct {
	*state
	conversation

	adventure *Adventure
	abandoned *state // What the last restart left behind, for undo.
	tracing   bool

	// These last no longer than one call of Do or Finish.
	out      []Output
	signals  []signal
	kills    []string
	cornered bool // The player has just failed to flee.

	// calmUntil is the turn of the last Do in which a fight or an encounter
	// began, or 0.
	calmUntil int
}

// conversation is what the game remembers of the player. It is not saved.
type conversation struct {
	last     string // For "again".
	it       string // The noun last used.
	question *question
	choices  []Action
	texts    []string // The latest that the player has read.
	warnedOf string   // The secrets that the next hint tells.
}

// NewGame starts the adventure: the intro, then a look around.
func (a *Adventure) NewGame(seed int64) (*Game, []Output) {
	g := &Game{adventure: a}
	g.start(seed)
	return g, g.finishOutput()
}

func (g *Game) start(seed int64) {
	g.state = newState(g.adventure.world, seed)
	g.enter(g.world.Game.Start)
	g.say(Story, g.world.Game.Intro)
	g.run(g.plan(parser.Command{Verb: "look"}), "look")
	g.steps, g.conversation, g.calmUntil = nil, conversation{}, 0
}

// NewFight starts the adventure in mid-story: in a room, facing an enemy, with
// the hero to act.
func (a *Adventure) NewFight(seed int64, room, enemy string) (*Game, []Output, error) {
	if a.world.Rooms[room] == nil {
		return nil, nil, fmt.Errorf("the adventure has no room %q", room)
	}
	g := &Game{adventure: a, state: newState(a.world, seed)}
	g.enter(a.world.Game.Start)
	g.enter(room)
	g.describeRoom()
	g.pass([]world.Clause{{Op: world.StartCombat, ID: enemy}}, intent{})
	if !g.inCombat() {
		return nil, nil, fmt.Errorf("the adventure has no enemy %q that the hero can fight", enemy)
	}
	return g, g.finishOutput(), nil
}

// Replay starts the adventure and plays a [Game.Log], which may come from an
// earlier edition of it. An [Echo] precedes each command's output.
func (a *Adventure) Replay(seed int64, log []string) (*Game, []Output) {
	g, out := a.NewGame(seed)
	if len(log) > 0 && log[0] == "look" {
		log = log[1:]
	}
	for _, line := range log {
		if result, ok := parseResult(line); ok {
			// If this edition has no encounter here, there is nothing to finish.
			finished, _ := g.Finish(result)
			out = append(out, finished...)
		} else {
			// What "it" or an answer meant is spelled out in the log. One that is
			// not had no meaning then, as after an undo, and must not gain one.
			g.it, g.question, g.choices = "", nil, nil
			out = append(append(out, Output{Kind: Echo, Text: line}), g.Do(line)...)
		}
	}
	return g, out
}

// Do plays a typed line, which may hold several commands. Blank lines, and
// comments that start with #, give no output.
func (g *Game) Do(line string) []Output {
	g.calmUntil = 0
	switch line = strings.TrimSpace(line); {
	case line == "" || line[0] == '#':
		return nil
	case len(line) > maxCommand:
		g.say(Refusal, "That command is longer than the limit of 4,096 bytes.")
	default:
		g.out = make([]Output, 0, typicalOutput)
		g.interpret(strings.ToValidUTF8(line, "?"), wholeLine)
	}
	return g.finishOutput()
}

// typicalOutput is enough for a move and a room's description.
const typicalOutput = 5

// finishOutput adds the prompt of a fight that goes on, and hands all over.
func (g *Game) finishOutput() []Output {
	if g.inCombat() && !g.over() {
		g.say(Prompt, "What do you do? "+combatActions)
	}
	return g.flush()
}

// Describe tells where the player is, as after loading. It costs no turn and
// runs no rule.
func (g *Game) Describe() []Output {
	g.describeRoom()
	return g.finishOutput()
}

// Seed returns the seed of the dice.
func (g *Game) Seed() int64 { return g.dice.seed }

// Turn returns how many turns have been played, the opening look included.
func (g *Game) Turn() int { return g.turn }

// Log returns the commands that led here, less those undone.
func (g *Game) Log() []string { return slices.Clone(g.log) }

// State is a summary of a game, for scripts to check.
type State struct {
	Location   string         `json:"location"`
	Inventory  []string       `json:"inventory"` // Sorted, with copies.
	Stats      map[string]int `json:"stats"`
	Flags      []string       `json:"flags"` // The true ones, sorted.
	Counters   map[string]int `json:"counters"`
	InCombat   bool           `json:"in_combat"`
	GameOver   bool           `json:"game_over"`
	Won        bool           `json:"won"`
	Turn       int            `json:"turn"`
	Encounters []Finished     `json:"encounters"`
}

// State returns the summary. None of its lists or maps is nil.
func (g *Game) State() State {
	summary := State{
		Location:   g.location,
		Inventory:  append([]string{}, g.inventory...),
		Stats:      maps.Clone(g.stats),
		Flags:      []string{},
		Counters:   maps.Clone(g.counters),
		InCombat:   g.inCombat(),
		GameOver:   g.over(),
		Won:        g.Ending().Kind == Victory,
		Turn:       g.turn,
		Encounters: append([]Finished{}, g.finished...),
	}
	for flag, set := range g.flags {
		if set {
			summary.Flags = append(summary.Flags, flag)
		}
	}
	slices.Sort(summary.Inventory)
	slices.Sort(summary.Flags)
	return summary
}

// EndingKind tells whether and how play has ended.
type EndingKind uint8

// The kinds of ending.
const (
	Playing EndingKind = iota
	Victory            // By Win.
	Defeat             // By death.
	Ended              // By the flag game_over alone.
)

// Ending is how play ended, with a sentence for the last screen.
type Ending struct {
	Kind EndingKind
	Text string
}

// Ending returns the zero Ending while play goes on.
func (g *Game) Ending() Ending {
	if g.over() && g.ending.Kind == Playing {
		return Ending{Ended, "The story is over."}
	}
	return g.ending
}
