// Package entities holds the arena's grid and what sits on it.
//
// Every entity is a plain value that knows its own behaviour: a [Bomb] knows
// how far its rays reach, a [BlockBug] where it may build. Entities refer to
// one another by [ID] or by player number, never by pointer, so copying them
// copies a game. Package trifuse/game/arena decides the order in which they act.
//
// Time is counted in ticks, 60 to the second, and distance in 256ths of a cell.
package entities

// ID names one bomb or one enemy for the length of a round. Zero is none.
type ID int32
