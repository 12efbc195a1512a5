// Package arena holds the rules of the bomb arena, classic and modern.
//
// A [Round] changes only in [Round.Step], which takes one [Command] per player
// and returns what happened as events. The same [Config] and commands give the
// same round on every platform, so people, bots, replays and tests all play
// through Step. Screens and bots look on through a [View]. A [Match] keeps the
// score over several rounds.
//
// Every tick runs the same phases: expire fire, move and drop, collect,
// explode, kill, sudden death, result. Within a phase all players act on the
// same state, so a player's number never breaks a tie.
//
// Time is counted in ticks, 60 to the second, and distance in 256ths of a
// cell. Players are numbered from 0. The package never draws, plays sound or
// reads a device.
package arena
