package quest_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/game/quest"
)

type playthrough struct {
	Seed   int64
	Expect quest.State
	lines  []string
}

var caseNames = []string{"crab_fight", "crab_flee", "defeat", "errands", "win"}

func readCase(t testing.TB, name string) playthrough {
	t.Helper()
	data, err := os.ReadFile("testdata/cases/" + name + ".json")
	require.NoError(t, err)
	var p playthrough
	require.NoError(t, json.Unmarshal(data, &p))
	script, err := os.ReadFile("testdata/cases/" + name + ".txt")
	require.NoError(t, err)
	p.lines = strings.Split(strings.TrimSpace(string(script)), "\n")
	return p
}

func TestPlaythroughsReachTheirExactState(t *testing.T) {
	adventure := tideMill(t)
	for _, name := range caseNames {
		t.Run(name, func(t *testing.T) {
			p := readCase(t, name)
			g, _ := adventure.NewGame(p.Seed)
			transcript := play(g, p.lines...)

			got := g.State()
			got.Turn, got.Encounters = 0, nil // The cases do not record them.
			assert.Equal(t, p.Expect, got, transcript)
		})
	}
}
