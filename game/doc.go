// Package game is a game in progress, for the window and the terminal alike.
//
// The rules of each mode live in the sub-packages, which know nothing of
// files, clocks or each other. This package starts or resumes a game in one
// of them, seats bots, autosaves and records. It never draws, plays sound or
// reads a device.
//
// A [Profile] is everything kept for one player: settings, saves, unlocks,
// the bestiary, records and replays. Trouble with storage never stops play;
// it shows in [Profile.Notices] and [Profile.Warning].
package game
