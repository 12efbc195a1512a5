package quest

import "fmt"

// Output is one thing that happened: a text to show, an [Event] to animate, or
// both. Text may hold line breaks, and anything else that an author wrote.
type Output struct {
	Kind  Kind
	Text  string // Empty for an event alone.
	Event Event  // Nil for a text alone.
}

// Kind tells what a text is, so that it can be styled.
type Kind uint8

// The kinds of text.
const (
	Story   Kind = iota // Descriptions, and what authors say.
	Title               // A room's name.
	Listing             // What is here or carried, the exits, the topics.
	Speech              // A topic's text.
	Refusal             // Why nothing happened.
	Combat              // Rolls, guards, escapes, deaths and loot.
	Prompt              // The actions open in a fight.
	Notice              // Outside the story: hints, help, undo.
	Echo                // One of several commands that a line stood for.
	Trace               // Why a rule won or lost.
)

// Event is one of the types below. An id in an event is an entity's, or
// [HeroID].
type Event interface{ event() }

// HeroID stands for the player wherever an id is expected.
const HeroID = "player"

// Moved says that the hero changed rooms. Direction is empty unless an exit of
// the first room leads to the second.
type Moved struct{ From, To, Direction string }

// Took says that a thing joined the inventory.
type Took struct{ Thing Thing }

// Dropped says that a thing left the inventory.
type Dropped struct{ Thing Thing }

// FightStarted carries a fight as it stood before the first blow.
type FightStarted struct{ Fight Fight }

// FightEnded says that a fight is over. Only a kill wins.
type FightEnded struct {
	Enemy string
	Won   bool
}

// Attacked spells out a blow: Damage is Roll + Attack − Defense − Guard, but at
// least 1. A [Damaged] follows.
type Attacked struct {
	Attacker, Defender                   string
	Roll, Attack, Defense, Guard, Damage int
}

// Damaged says that someone lost health, and has HP left.
type Damaged struct {
	Target            string
	Amount, HP, MaxHP int
}

// Healed says that someone gained Amount health, and now has HP.
type Healed struct {
	Target            string
	Amount, HP, MaxHP int
}

// Guarded says that a fighter's Defense is raised by Bonus.
type Guarded struct {
	Fighter        string
	Defense, Bonus int
}

// Fled reports an attempt to escape, which needed a Roll of at least Needed.
type Fled struct {
	Fighter      string
	Roll, Needed int
	Escaped      bool
}

// Defeated says that the hero or an entity died.
type Defeated struct{ Fighter string }

// Looted lists what a kill or a first win paid.
type Looted struct {
	Things []Thing
	Gold   int
}

// Rewound says that the game went back a turn, or to its start.
type Rewound struct{ Restarted bool }

func (Moved) event()        {}
func (Took) event()         {}
func (Dropped) event()      {}
func (FightStarted) event() {}
func (FightEnded) event()   {}
func (Attacked) event()     {}
func (Damaged) event()      {}
func (Healed) event()       {}
func (Guarded) event()      {}
func (Fled) event()         {}
func (Defeated) event()     {}
func (Looted) event()       {}
func (Rewound) event()      {}

func (g *Game) say(kind Kind, text string) {
	if text != "" {
		g.out = append(g.out, Output{Kind: kind, Text: text})
	}
}

func (g *Game) sayf(kind Kind, format string, args ...any) { g.say(kind, fmt.Sprintf(format, args...)) }

func (g *Game) report(kind Kind, event Event, text string) {
	g.out = append(g.out, Output{kind, text, event})
}

func (g *Game) announce(event Event) { g.report(Story, event, "") }

// flush hands over the output so far.
func (g *Game) flush() []Output {
	out := g.out
	g.out = nil
	g.read(out)
	return out
}
