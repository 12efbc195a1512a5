package quest

import (
	"strings"

	"trifuse/game/quest/internal/parser"
)

// sessionWords are the commands that are about the game rather than in it. They
// cost no turn, and an author's rule for the same word comes first.
var sessionWords = []string{"undo", "restart", "hint", "help"}

const helpText = `Type what you want to do, in a few words.
  Move: north, south, east, west, up, down (n, s, e, w, u, d), go back
  Look: look (l), examine lamp (x lamp), read sign, inventory (i)
  Handle: take lamp, take all, drop it, use key on door, give coin to guard
  Talk: talk to guard, ask guard about crown
  Fight: attack, defend, use potion, flee
  Chain: take lamp and key, or: n. open door. e
  Also: wait (z), again (g), hint, undo, restart
Other verbs, such as push, climb or listen, may work too.`

// sessionCommand plays a line if it is one of the session's own.
func (g *Game) sessionCommand(line string) bool {
	switch strings.Join(parser.Words(line), " ") {
	case "undo":
		g.undo()
	case "restart":
		g.restart()
	case "hint", "hints":
		g.hint()
	case "help", "?":
		g.say(Notice, helpText)
	default:
		return false
	}
	return true
}

// CanUndo reports whether "undo" would take anything back.
func (g *Game) CanUndo() bool {
	_, waiting := g.nextEncounter()
	return len(g.steps) > 0 && !waiting || g.justRestarted()
}

func (g *Game) justRestarted() bool { return g.abandoned != nil && g.turn == 1 }

// undo takes back one turn. The dice go back too, so the same command meets the
// same roll.
func (g *Game) undo() {
	var undone string
	switch {
	case !g.CanUndo():
		g.say(Refusal, "There is nothing more to undo.")
		return
	case g.justRestarted():
		g.state, g.abandoned, undone = g.abandoned, nil, "restart"
	default:
		undone = g.log[len(g.steps[len(g.steps)-1].core.log)]
		g.rewind()
	}
	g.question, g.choices, g.calmUntil = nil, nil, 0
	g.report(Notice, Rewound{}, "Undone: "+undone+".")
	g.describeRoom()
}

func (g *Game) restart() {
	if !g.justRestarted() {
		g.abandoned = g.state
	}
	g.report(Notice, Rewound{Restarted: true}, `The story starts again. To take that back, type "undo".`)
	g.start(g.dice.seed)
}

// hint shows the first hint that holds, with one text more than last time.
func (g *Game) hint() {
	for _, hint := range g.world.Hints {
		if !g.holds(hint.Requires, intent{}, nil) {
			continue
		}
		key := hint.Texts[0]
		exhausted := g.hintsShown[key] >= len(hint.Texts)
		shown := min(g.hintsShown[key], len(hint.Texts)-1) + 1
		g.hintsShown[key] = shown
		for i, text := range hint.Texts[:shown] {
			g.sayf(Notice, "Hint %d of %d: %s", i+1, len(hint.Texts), g.expand(text, intent{}))
		}
		if exhausted {
			g.hintAtSecrets()
		}
		return
	}
	if !g.hintAtSecrets() {
		g.say(Notice, "There is no hint for now. Look around, examine things, and talk to everyone.")
	}
}
