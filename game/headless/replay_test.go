//go:build !js

package headless

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var storedReplays = []string{"../testdata/replays/cards-first.json", "../testdata/replays/arena-modern.json"}

func TestReplayOpensTheWindowUnlessVerifying(t *testing.T) {
	for _, path := range storedReplays {
		assert.Equal(t, &Options{Replay: path, Mute: true}, trifuse("replay", path, "--mute").opened)

		got := trifuse("replay", "--verify", path)
		assert.Equal(t, statusDone, got.status, got.stderr)
		assert.Contains(t, got.stdout, "verified")
		assert.Nil(t, got.opened)

		var v verdict
		require.NoError(t, json.Unmarshal([]byte(trifuse("replay", path, "--verify", "--json").stdout), &v))
		assert.True(t, v.Verified)
		assert.Contains(t, got.stdout, v.Hash)
	}
}

func TestBadReplaysFailWithTheCauseAndAreKept(t *testing.T) {
	tests := map[string]struct{ pattern, replacement, want string }{
		"altered command": {`("commands":\["\d+)[a-zA-Z]+`, "${1}Z", `diverges at tick \d+`},
		"cut short":       {`"start".*`, "", "is cut short"},
		"newer":           {`^\{"format":1`, `{"format":99`, "is from a newer version"},
		"impossible":      {`"(health|radius)":\d+`, `"$1":-5`, "holds impossible values"},
		"extra player":    {`"commands":\[`, `"commands":["",`, "holds impossible values: .*commands for"},
		"no snapshot":     {`"start".*`, `"start":null}`, "holds impossible values"},
		"another file":    {`^.*$`, `{"format":1}`, "is not a replay"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			for _, source := range storedReplays {
				data, err := os.ReadFile(source)
				require.NoError(t, err)
				path := filepath.Join(t.TempDir(), "round.json")
				require.NoError(t, os.WriteFile(path, regexp.MustCompile(tt.pattern).ReplaceAll(data, []byte(tt.replacement)), 0o600))

				got := trifuse("replay", path, "--verify")
				assert.Equal(t, statusFailed, got.status)
				assert.Regexp(t, `round\.json.* `+tt.want, got.stderr)
				assert.Empty(t, got.stdout)
				assert.FileExists(t, path)
			}
		})
	}
}
