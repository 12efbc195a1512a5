// Package input turns keyboard, gamepads, mouse and touch into named actions.
//
// [Snapshot.Poll] reads the devices once a tick and [State.Update] interprets
// them, so a test can play by filling in a Snapshot. Keys are physical: W is
// the key above S, whatever is printed on it.
package input

import (
	"fmt"
	"strings"
)

// Action is something that the player can ask for, whichever key does it.
type Action uint8

// The actions. Cards and arena moves are reached through [Card] and [Controller.Action].
const (
	None Action = iota
	Up
	Down
	Left
	Right
	Confirm
	Back
	ScrollUp
	ScrollDown
	Pause
	Fullscreen
	Hint
	Finish
	Attack
	Defend
	Flee
	Use
	firstCard
	firstKeyMove = firstCard + Cards
	firstPadMove = firstKeyMove + KeySets*moveCount
	actionCount  = firstPadMove + moveCount
)

// Cards is how many board positions have a key.
const Cards = 21

// Card is the action that picks a board position, counted from 0 down each column.
func Card(position int) Action { return firstCard + Action(position) }

// context is a set of screens. Actions conflict when they share a screen and a key.
type context uint8

const (
	inMenus context = 1 << iota
	inCards
	inCombat
	inArena

	inPlay    = inCards | inCombat | inArena
	focusable = inMenus | inCards | inCombat
)

// actionInfo is an action's stable name in the settings file, and its name for players.
type actionInfo struct {
	id, label string
	context   context
}

var actions = describeActions()

func describeActions() [actionCount]actionInfo {
	all := [actionCount]actionInfo{
		Up:         {"up", "Up", focusable},
		Down:       {"down", "Down", focusable},
		Left:       {"left", "Left", focusable},
		Right:      {"right", "Right", focusable},
		Confirm:    {"confirm", "Select", focusable},
		Back:       {"back", "Back", inMenus},
		ScrollUp:   {"scroll_up", "Scroll up", inMenus},
		ScrollDown: {"scroll_down", "Scroll down", inMenus},
		Pause:      {"pause", "Pause", inPlay},
		Fullscreen: {"fullscreen", "Fullscreen", inMenus | inPlay},
		Hint:       {"hint", "Hint", inCards},
		Finish:     {"finish", "Finish round", inCards},
		Attack:     {"attack", "Attack", inCombat},
		Defend:     {"defend", "Defend", inCombat},
		Flee:       {"flee", "Flee", inCombat},
		Use:        {"use", "Use", inCombat},
	}
	for i := range Cards {
		all[Card(i)] = actionInfo{fmt.Sprintf("card_%d", i+1), fmt.Sprintf("Column %d, card %d", i/3+1, i%3+1), inCards}
	}
	for move, name := range moveNames {
		word := strings.ToLower(name)
		for set := range Controller(KeySets) {
			all[set.Action(Move(move))] = actionInfo{fmt.Sprintf("keys_%d_%s", set+1, word), fmt.Sprintf("%s: %s", set, word), inArena}
		}
		all[FirstPad.Action(Move(move))] = actionInfo{"pad_" + word, "Gamepad: " + word, inArena}
	}
	return all
}

// String names the action for players.
func (a Action) String() string { return actions[a].label }

// TakesKeys reports whether the action can be bound to keys.
func (a Action) TakesKeys() bool { return a < firstPadMove }

// TakesButton reports whether the action can be bound to a gamepad's button.
func (a Action) TakesButton() bool { return a < firstCard || a >= firstPadMove }

// Group is a page of the controls screen.
type Group struct {
	Name    string
	Actions []Action
}

// Groups lists every action, by mode.
func Groups() []Group {
	span := func(from, to Action) []Action {
		var list []Action
		for a := from; a < to; a++ {
			list = append(list, a)
		}
		return list
	}
	return []Group{
		{"Menus", span(Up, Hint)},
		{"Cards", append(span(Hint, Attack), span(firstCard, firstKeyMove)...)},
		{"Arena", span(firstKeyMove, actionCount)},
		{"Combat", span(Attack, firstCard)},
	}
}
