//go:build !js

package headless

import (
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
)

// cardReport is the JSON of a scripted round.
type cardReport struct {
	State     string         `json:"state"`
	Ending    cards.Ending   `json:"ending,omitempty"`
	Enemy     string         `json:"enemy"`
	Tick      int            `json:"tick"`
	Score     int            `json:"score"`
	Target    int            `json:"target"`
	Health    int            `json:"health"`
	MaxHealth int            `json:"max_health"`
	Clock     float64        `json:"clock_s"`
	Coins     int            `json:"coins"`
	XP        int            `json:"xp"`
	Graces    int            `json:"graces"`
	Hints     int            `json:"hints"`
	Cards     int            `json:"cards"`
	Sets      int            `json:"sets"`
	Matches   int            `json:"matches"`
	Invalid   int            `json:"invalid"`
	GoalMet   bool           `json:"goal_met"`
	Chances   map[string]int `json:"chances"`
	Board     []cardPosition `json:"board"`
	Events    []cardEvent    `json:"events"`
	Hash      string         `json:"hash"`
}

// cardPosition is one position of the board. Only attributes in play are given.
type cardPosition struct {
	Position   int     `json:"position"`
	State      string  `json:"state"`
	ID         card.ID `json:"id,omitempty"`
	Shape      string  `json:"shape,omitempty"`
	Color      string  `json:"color,omitempty"`
	Number     int     `json:"number,omitempty"`
	Shading    string  `json:"shading,omitempty"`
	Background string  `json:"background,omitempty"`
	Health     int     `json:"health,omitempty"`
	Timer      float64 `json:"timer_s,omitempty"`
	Revealed   bool    `json:"revealed,omitempty"`
	Hinted     bool    `json:"hinted,omitempty"`
}

type cardEvent struct {
	Type      cards.EventKind `json:"type"`
	Tick      int             `json:"tick"`
	Positions []int           `json:"positions,omitempty"`
	Cards     []card.ID       `json:"cards,omitempty"`
	Points    int             `json:"points,omitempty"`
	Coins     int             `json:"coins,omitempty"`
	XP        int             `json:"xp,omitempty"`
	Amount    int             `json:"amount,omitempty"`
	Seconds   float64         `json:"seconds,omitempty"`
	Wrong     []string        `json:"wrong,omitempty"`
	Attribute string          `json:"attribute,omitempty"`
	Reason    string          `json:"reason,omitempty"`
	Penalty   string          `json:"penalty,omitempty"`
	Cause     enemies.Harm    `json:"cause,omitempty"`
	Weapon    string          `json:"weapon,omitempty"`
	Stat      string          `json:"stat,omitempty"`
}

func reportCardRound(round *cards.Round, events []cardEvent) cardReport {
	view, result, board := round.View(), round.Result(), round.Board()
	report := cardReport{
		State: "playing", Ending: result.Ending, Enemy: result.Name, Tick: view.Ticks,
		Score: view.Score, Target: view.Target, Health: view.Health, MaxHealth: view.MaxHealth, Clock: view.Clock.Seconds(),
		Coins: result.Coins, XP: result.XP, Graces: view.Graces, Hints: view.Hints,
		Cards: board.Count(), Sets: len(slices.Collect(board.Sets())), Matches: result.Matches, Invalid: result.Invalid,
		GoalMet: result.GoalMet, Chances: map[string]int{}, Events: events, Hash: fmt.Sprintf("%016x", round.Hash()),
	}
	if result.Won {
		report.State = "won"
	} else if view.Over {
		report.State = "lost"
	}
	for _, stat := range enemies.Counterable() {
		report.Chances[stat.String()] = view.Chances[stat]
	}
	for pos := range board {
		report.Board = append(report.Board, reportCardPosition(pos, round.Slot(pos), view.Attributes))
	}
	return report
}

func reportCardPosition(pos int, slot cards.Slot, active int) cardPosition {
	p := cardPosition{
		Position: pos + 1, State: cardState(slot.Card), ID: slot.ID, Health: slot.Health,
		Timer: max(slot.Timer, slot.BurnLeft).Seconds(), Revealed: slot.Revealed, Hinted: slot.Hinted,
	}
	if slot.Hole() || slot.Dud {
		return p
	}
	value := func(a card.Attribute) string {
		if int(a) >= active {
			return ""
		}
		return a.ValueName(slot.Face.Value(a))
	}
	p.Shape, p.Color, p.Number = value(card.Shape), value(card.Color), slot.Face.Value(card.Number)+1
	p.Shading, p.Background = value(card.Shading), value(card.Background)
	return p
}

func cardState(c card.Card) string {
	switch {
	case c.Hole():
		return "hole"
	case c.Dud:
		return "dud"
	case c.FaceDown:
		return "face_down"
	case c.Marked():
		return c.Mark.String()
	case c.Burning:
		return "burning"
	default:
		return "normal"
	}
}

func reportCardEvent(e cards.Event) cardEvent {
	report := cardEvent{
		Type: e.Kind, Tick: e.Tick, Points: e.Points, Coins: e.Coins, XP: e.XP, Amount: e.Amount,
		Seconds: e.Time.Seconds(), Cause: e.Harm, Weapon: e.Weapon,
	}
	for _, placed := range e.Cards {
		report.Positions, report.Cards = append(report.Positions, placed.Pos+1), append(report.Cards, placed.ID)
	}
	for _, attribute := range e.Wrong {
		report.Wrong = append(report.Wrong, attribute.String())
	}
	switch {
	case e.Kind == enemies.AttributeChanged:
		report.Attribute = e.Attribute.String()
	case e.Kind == cards.WeaponFired || e.Kind == cards.CardDestroyed:
		report.Stat = e.Stat.String()
	case e.Kind == enemies.CardRemoved && e.Cards[0].Mark == card.Bomb:
		report.Reason = "bomb"
	case e.Kind == enemies.CardRemoved:
		report.Reason = "enemy_effect"
	case e.Kind == enemies.InactivityPenalty && e.Fatal:
		report.Penalty = "death"
	case e.Kind == enemies.InactivityPenalty:
		report.Penalty = "damage"
	}
	return report
}

func printCardRound(c *console, round *cards.Round, r cardReport) {
	c.printf("%s: %s. %s\n", r.Enemy, r.State, enemies.Plain(round.Result().Why()))
	c.printf("Score %d of %d, health %d of %d, %v left.\n", r.Score, r.Target, r.Health, r.MaxHealth, round.View().Clock)
	c.printf("Matches %d, invalid %d, coins %d, XP %d, graces %d, hints %d.\n", r.Matches, r.Invalid, r.Coins, r.XP, r.Graces, r.Hints)
	if enemy := round.Enemy(); !enemy.IsDummy() {
		verdict := "not met"
		if r.GoalMet {
			verdict = "met"
		}
		c.printf("Goal %s: %s.\n", verdict, enemies.Plain(enemy.Goal()))
	}
	c.printf("\nCards %d, sets %d:\n", r.Cards, r.Sets)
	for pos, one := range round.Board() {
		words := cardState(one)
		if face := one.Face.Describe(round.View().Attributes); words == "normal" {
			words = face
		} else if one.Selectable() {
			words = face + " (" + words + ")"
		}
		c.printf("%3d  %s\n", pos+1, words)
	}
	c.printf("\nHash %s\n", r.Hash)
}
