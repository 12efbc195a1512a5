// Package quest plays text adventures that are written in Lua, with dice combat.
//
// [Load] runs an adventure's files once, in a sandbox, and keeps only plain
// data. A [Game] then changes only in [Game.Do], which takes a typed line, and
// in [Game.Finish], which takes the result of a duel or an arena that was played
// elsewhere. Both return what happened as [Output]. The same seed and lines
// give the same game on every platform.
//
// A command meets the author's rules first, then the built-in verbs, then
// fallback text. Whatever answers yields a list of effects, and only effects
// change the world. An enemy's turn takes the same path.
//
// The views, such as [Game.Room] and [Game.Actions], describe the game to a
// screen. They change nothing, and are meant to be read after each command
// rather than on each frame. A Game is not safe for concurrent use, but games
// may share an [Adventure].
//
// The package never draws, reads a device or writes a file.
package quest
