package arena

import "trifuse/entities"

// Command is the set of buttons that a player holds on one tick. A tap inside
// a tick counts as held. Recordings store these values.
type Command uint8

// The buttons.
const (
	Up Command = 1 << iota
	Down
	Left
	Right
	Bomb
	Action

	// AllButtons holds them all. A round ignores any other bit.
	AllButtons = directions | Bomb | Action

	directions = Up | Down | Left | Right
)

// Toward returns the button that walks in direction d.
func Toward(d entities.Direction) Command { return Command(d.Set()) }

// pad turns the buttons that a player holds, tick after tick, into presses and
// an order of directions.
type pad struct {
	held     Command
	pressed  Command               // Held now but not on the tick before.
	newest   [4]entities.Direction // The held directions, newest first, then Nowhere.
	buffered entities.Direction    // Classic: the latest press that has not been tried.
	bumped   bool                  // This press has already sounded its bump.
}

func (p *pad) read(command Command) {
	command &= AllButtons
	turned := (command^p.held)&directions != 0
	p.held, p.pressed = command, command&^p.held
	if !turned {
		return
	}
	var order [4]entities.Direction
	n := 0
	for d := entities.Up; d <= entities.Right; d++ {
		if p.pressed&Toward(d) != 0 {
			order[n] = d
			n++
		}
	}
	if n > 0 {
		p.buffered, p.bumped = order[0], false
	}
	for _, d := range p.newest {
		if command&^p.pressed&Toward(d) != 0 {
			order[n] = d
			n++
		}
	}
	p.newest = order
}
