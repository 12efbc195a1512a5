//go:build !js

package assets

import "embed"

//go:embed baked/sprites.webp baked/back-*.webp baked/room-*.webp baked/icon.png
var baked embed.FS
