//go:build !js

package headless

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/game/quest"
)

func TestWrap(t *testing.T) {
	tests := map[string][]string{
		"one two three":   {"one two", "three"},
		"seven77 x":       {"seven77", "x"},
		"unbreakable":     {"unbreak", "able"},
		"a\n\n  indented": {"a", "", "  inden", "ted"},
		"один два три":    {"один", "два три"},
		"漢字漢字漢":           {"漢字漢", "字漢"},
	}
	for words, want := range tests {
		assert.Equal(t, want, wrap(words, 7))
	}
}

func TestWrappingFitsAndLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringOf(rapid.RuneFrom([]rune("ab  \nя漢\u0301"))).Draw(t, "words")
		columns := rapid.IntRange(2, 20).Draw(t, "columns")
		lines := wrap(words, columns)
		for _, line := range lines {
			assert.LessOrEqual(t, columnsOf(line), columns)
		}
		unspaced := strings.NewReplacer(" ", "", "\n", "").Replace
		assert.Equal(t, unspaced(words), unspaced(strings.Join(lines, "")))
	})
}

func TestAHealthBarIsEmptyOnlyAtDeathAndFullOnlyWhenUnhurt(t *testing.T) {
	for hp, want := range map[int]int{0: 0, 1: 1, 50: 5, 99: 9, 100: 10, 150: 10} {
		assert.Equal(t, want, filledCells(hp, 100, 10), hp)
	}
}

func TestTheCombatBoxFitsTheTerminal(t *testing.T) {
	for _, columns := range []int{narrowestBox, 40, boxColumns} {
		var out strings.Builder
		s := newScreen(&out)
		s.columns = columns
		s.fightBox(quest.Fight{
			Hero:  quest.Fighter{HP: 3, MaxHP: 20, Guarding: true},
			Enemy: quest.Fighter{Name: "Дракон\nof the very longest name 漢字", HP: 100, MaxHP: 100},
		})
		require.NoError(t, s.out.Flush())
		for line := range strings.Lines(out.String()) {
			assert.Equal(t, columns, columnsOf(strings.TrimSuffix(line, "\n")), line)
		}
	}
}

func TestColourEndsWithEachLine(t *testing.T) {
	var out strings.Builder
	s := newScreen(&out)
	s.colour, s.columns = true, 4
	s.write(quest.Output{Kind: quest.Speech, Text: "Good day"})
	require.NoError(t, s.out.Flush())
	assert.Equal(t, "\x1b[32mGood\x1b[0m\n\x1b[32mday\x1b[0m\n", out.String())
}

func TestTabStepsThroughCompletions(t *testing.T) {
	press := completer(func(string) []string { return []string{"take key", "take keg"} })
	line := "take k"
	for _, want := range []string{"take key", "take keg", "take key"} {
		line, _, _ = press(line, len(line), '\t')
		assert.Equal(t, want, line)
	}
	_, _, handled := press(line, len(line), 'x')
	assert.False(t, handled)
}
