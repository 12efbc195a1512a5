package arenascreen

import (
	"slices"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/scenes/internal/input"
)

// seating is the lobby's seats. At most one human's is open: it has no
// controller of its own, and is steered by whatever nobody else holds.
type seating []game.Seat

func isHuman(seat game.Seat) bool { return seat.Pilot == game.Human }

func isOpen(seat game.Seat) bool {
	_, joined := controllerOf(seat)
	return isHuman(seat) && !joined
}

func (s seating) humans() int {
	count := 0
	for _, seat := range s {
		if isHuman(seat) {
			count++
		}
	}
	return count
}

// seatOf returns where a controller has joined, or nobody.
func (s seating) seatOf(c input.Controller) int {
	id := deviceID(c)
	return slices.IndexFunc(s, func(seat game.Seat) bool { return isHuman(seat) && seat.Device == id })
}

// vacancy returns the seat for somebody who joins: the open one, one whose pad
// is missing, a bot's, or a new one. With all eight taken it returns nobody.
func (s seating) vacancy(in *input.State) int {
	unplugged := func(seat game.Seat) bool {
		c, joined := controllerOf(seat)
		return joined && !in.Connected(c)
	}
	for _, free := range []func(game.Seat) bool{isOpen, unplugged, func(seat game.Seat) bool { return !isHuman(seat) }} {
		if i := slices.IndexFunc(s, free); i >= 0 {
			return i
		}
	}
	if len(s) == entities.MaxPlayers {
		return nobody
	}
	return len(s)
}

// with returns the seats with a pilot in one of them, which keeps its team.
// The seat after the last is a new one.
func (s seating) with(i int, pilot game.Pilot, device string) seating {
	if i == len(s) {
		s = append(s, game.Seat{})
	}
	s[i].Pilot, s[i].Device = pilot, device
	return s
}

// playing returns the seats without the last bots that a board has no room for.
func (s seating) playing(room int) seating {
	for len(s) > room && !isHuman(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return s
}
