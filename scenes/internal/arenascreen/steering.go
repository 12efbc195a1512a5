package arenascreen

import (
	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/input"
)

const nobody = -1

// grip is how the spare seat was last steered.
type grip uint8

const (
	unknownGrip grip = iota
	buttonGrip       // By keys or a pad.
	thumbGrip
)

// steering turns the devices into each person's command.
//
// A controller that joined in the lobby steers its own seat. All the others,
// and the touch screen, steer the spare seat: a lone player's, or else the
// first whose player has no controller plugged in.
type steering struct {
	in     *input.State
	humans entities.PlayerSet
	owners [input.Controllers]int // The player that each joined as, or nobody.
	touch  touchPad

	spare   int
	grip    grip
	inUse   input.Controller // The keys or the pad that last steered the spare seat.
	missing [input.Controllers]bool

	held, tapped [entities.MaxPlayers]arena.Command
}

var buttons = [...]arena.Command{
	input.MoveUp: arena.Up, input.MoveLeft: arena.Left, input.MoveDown: arena.Down, input.MoveRight: arena.Right,
	input.MoveBomb: arena.Bomb, input.MoveAction: arena.Action,
}

func commandOf(moves input.Moves) arena.Command {
	var command arena.Command
	for move, button := range buttons {
		if moves.Has(input.Move(move)) {
			command |= button
		}
	}
	return command
}

func newSteering(in *input.State, humans entities.PlayerSet, seats []game.Seat) *steering {
	s := &steering{in: in, humans: humans}
	for c := range s.owners {
		s.owners[c] = nobody
	}
	for player, seat := range seats {
		if c, joined := controllerOf(seat); joined {
			s.owners[c] = player
			if humans.Len() == 1 {
				s.owners[c], s.inUse = nobody, c
			}
		}
	}
	switch {
	case in.Device == input.Gamepad && s.owners[in.LastPad] == nobody:
		s.inUse, s.grip = in.LastPad, buttonGrip
	case in.Device == input.Mouse:
		s.grip = buttonGrip
	case in.Device == input.Finger:
		s.grip = thumbGrip
	}
	if !in.Connected(s.inUse) {
		s.inUse = 0
	}
	s.findSpare()
	return s
}

func (s *steering) findSpare() {
	unequipped := s.humans
	for c, player := range s.owners {
		if player != nobody && s.in.Connected(input.Controller(c)) {
			unequipped &^= entities.OnlyPlayer(player)
		}
	}
	s.spare = unequipped.First()
}

// playerOf returns whom a controller is steering, or nobody.
func (s *steering) playerOf(c input.Controller) int {
	if s.owners[c] == nobody && c == s.inUse && s.grip != thumbGrip {
		return s.spare
	}
	return s.owners[c]
}

// read looks at the devices. It reports who has just pressed which buttons.
func (s *steering) read() (pressed [entities.MaxPlayers]arena.Command) {
	s.findSpare()
	s.held = [entities.MaxPlayers]arena.Command{}
	for c := range input.Controllers {
		held, fresh := s.in.Moves(c)
		player := s.owners[c]
		if player == nobody {
			player = s.spare
			s.notice(c, commandOf(fresh))
		}
		if player != nobody {
			s.held[player] |= commandOf(held)
			pressed[player] |= commandOf(fresh)
		}
	}
	if s.spare != nobody {
		before := s.touch.held
		s.held[s.spare] |= s.touch.read(s.in)
		pressed[s.spare] |= s.touch.held &^ before
		if len(s.in.Touches) > 0 {
			s.grip = thumbGrip
		}
	}
	for player := range s.tapped {
		s.tapped[player] |= pressed[player]
	}
	return pressed
}

// notice notes what steers the spare seat. Among key sets only walking counts,
// or the prompts would flicker for somebody who walks with one and bombs with another.
func (s *steering) notice(c input.Controller, pressed arena.Command) {
	if pressed == 0 {
		return
	}
	if s.grip = buttonGrip; c.IsPad() || s.inUse.IsPad() || pressed&^(arena.Bomb|arena.Action) != 0 {
		s.inUse = c
	}
}

// commands returns what to give the rules. It includes taps made on ticks
// that a slowed game skipped.
func (s *steering) commands() []arena.Command {
	for player, tapped := range s.tapped {
		s.held[player] |= tapped
	}
	s.tapped = [entities.MaxPlayers]arena.Command{}
	return s.held[:]
}

// unplugged returns a pad that somebody was playing with, once, when it goes missing.
func (s *steering) unplugged() (pad input.Controller, player int, ok bool) {
	for c := input.FirstPad; c < input.Controllers; c++ {
		was := s.missing[c]
		s.missing[c] = !s.in.Connected(c)
		if player := s.playerOf(c); s.missing[c] && !was && player != nobody {
			return c, player, true
		}
	}
	return 0, nobody, false
}

// rumble shakes a player's gamepad, if that is what they hold.
func (s *steering) rumble(player int, strength float64) {
	for c := input.FirstPad; c < input.Controllers; c++ {
		if s.playerOf(c) == player {
			s.in.Rumble(c, strength)
		}
	}
}
