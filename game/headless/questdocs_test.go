//go:build !js

package headless

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The manual's Lua blocks add up to one adventure, and its transcripts to one
// game. Each block is tried with only the Lua that a reader has met by then.
func TestTheManualsExamplesRun(t *testing.T) {
	manual, err := os.ReadFile("../../docs/adventures.md")
	require.NoError(t, err)

	var source, played string
	seen := map[string]int{}
	for _, block := range regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```").FindAllStringSubmatch(string(manual), -1) {
		kind, body := block[1], block[2]
		seen[kind]++
		switch kind {
		case "lua":
			source += body
			assert.Contains(t, trifuse("check", adventureWith(t, source)).stdout, "0 errors, 0 warnings", body)
		case "transcript":
			played += scriptOf(body)
			assert.Empty(t, playScript(t, adventureWith(t, source), played).stderr)
		case "script":
			assert.Empty(t, playScript(t, adventureWith(t, source), body).stderr)
		}
	}
	assert.Len(t, seen, 3, "the manual has these three kinds of block: %v", seen)
}

// scriptOf turns a transcript's commands into script lines, and its replies
// into expectations.
func scriptOf(transcript string) string {
	var script strings.Builder
	for line := range strings.Lines(transcript) {
		if command, typed := strings.CutPrefix(line, promptText); typed {
			script.WriteString(command)
		} else {
			script.WriteString("/expect " + line)
		}
	}
	return script.String()
}
