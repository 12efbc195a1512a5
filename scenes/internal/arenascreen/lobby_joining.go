package arenascreen

import (
	"slices"

	"trifuse/game"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

// heed lets a controller join, or a pad leave, by what it has just pressed.
func (l *lobby) heed(c input.Controller, pressed input.Moves) {
	in, seat := l.stage.Input, l.joined[c]
	switch {
	case seat == nobody && c.IsPad() && pressed.Has(input.MoveBomb):
		in.Consume(input.Confirm)
		l.join(c)
	case seat == nobody && !c.IsPad() && !worksMenu(in):
		l.join(c)
	case seat != nobody && c.IsPad() && pressed.Has(input.MoveAction) && l.seating().humans() > 1:
		in.Consume(input.Back)
		l.stage.Sound.Play(sound.Back)
		l.seat(seat, game.NormalBot, "")
	case seat != nobody && pressed.Has(input.MoveBomb):
		if l.seats[seat].hopped = l.stage.FX.Now(); !worksMenu(in) {
			l.beginTrial(c)
		}
	}
}

// worksMenu reports whether a key of the menu's own went down, which a key set may share.
func worksMenu(in *input.State) bool {
	return in.Pressed(input.Confirm) || slices.ContainsFunc(steerings[:], in.Pressed)
}

func (l *lobby) join(c input.Controller) {
	st, seat := l.stage, l.seating().vacancy(l.stage.Input)
	if seat == nobody {
		st.Sound.Play(sound.Refuse)
		st.Toast("All eight seats are taken.")
		return
	}
	st.Sound.Play(sound.BonusGotten)
	st.Announce(deviceName(st.Input, c) + " joins as " + game.PlayerName(seat) + ".")
	l.seat(seat, game.Human, deviceID(c))
	st.FX.Burst(l.seats[seat].card.Box.Move(0, -l.scroll.Offset()).Centre(), fx.Sparks)
	l.beginTrial(c)
}

// steerings are the menu's directions.
var steerings = [...]input.Action{input.Up, input.Down, input.Left, input.Right}

// sharedSteering returns the menu's direction that a key set's move would also press, or None.
func sharedSteering(in *input.State, set input.Controller, move input.Move) input.Action {
	for _, key := range in.Bindings[set.Action(move)].Keys {
		for _, action := range steerings {
			if key != input.NoKey && slices.Contains(in.Bindings[action].Keys[:], key) {
				return action
			}
		}
	}
	return input.None
}

// beginTrial lends the menu's keys to a player who has joined with them, to try out.
func (l *lobby) beginTrial(c input.Controller) {
	in := l.stage.Input
	if l.trial || c.IsPad() || sharedSteering(in, c, input.MoveLeft) == input.None {
		return
	}
	l.trial, l.trying = true, c
	l.stage.Announce(game.PlayerName(l.joined[c]) + " has joined, and can try out the keys. " + in.Prompt(input.Back) + " gives them back to the menu.")
}

// runTrial keeps the keys on trial from the menu, until Back ends the trial.
func (l *lobby) runTrial() {
	in := l.stage.Input
	switch {
	case !l.trial:
	case l.joined[l.trying] == nobody:
		l.trial = false
	case in.Pressed(input.Back) && in.Device == input.Keyboard:
		in.Consume(input.Back)
		l.stage.Sound.Play(sound.Back)
		l.trial = false
	default:
		held, _ := in.Moves(l.trying)
		for move := input.MoveUp; move <= input.MoveRight; move++ {
			if held.Has(move) {
				in.Consume(sharedSteering(in, l.trying, move))
			}
		}
	}
}
