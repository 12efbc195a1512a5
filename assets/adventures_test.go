package assets_test

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/assets"
)

func TestAdventureIsRootedAtItsFolder(t *testing.T) {
	source, err := fs.ReadFile(assets.Adventure("tide_mill"), "game.lua")
	require.NoError(t, err)
	assert.Contains(t, string(source), "The Tide Mill")
}

func TestAdventureIsNilForAnyOtherName(t *testing.T) {
	for _, name := range []string{"", ".", "..", "nowhere", "tide_mill/game.lua"} {
		assert.Nil(t, assets.Adventure(name), name)
	}
}
