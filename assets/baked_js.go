package assets

import "embed"

// The page has the icon already.
//
//go:embed baked/sprites.webp baked/back-*.webp baked/room-*.webp
var baked embed.FS
