package parser

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestParse(t *testing.T) {
	for line, want := range map[string]Command{
		"":                              {},
		"  NE ":                         {Verb: "go", Object: "northeast"},
		"go n":                          {Verb: "go", Object: "n"},
		"n quickly":                     {Verb: "n", Object: "quickly"},
		"look under the\tbed":           {Verb: "examine", Object: "bed"},
		"l at bed":                      {Verb: "look", Prep: "at", Target: "bed"},
		"switch off a lamp":             {Verb: "deactivate", Object: "lamp"},
		"chat with Bo about an old map": {"talk", "bo", "about", "old map"},
		"put key in box on shelf":       {"put", "key", "in", "box on shelf"},
		"purchase ale from":             {"buy", "ale", "from", ""},
		"xyzzy":                         {Verb: "xyzzy"},
	} {
		assert.Equal(t, want, Parse(line), line)
	}
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		"n. take lamp.":                 {"n", "take lamp"},
		"take a, b, and c and then eat": {"take a, b, and c", "eat"},
		"take a, and drop b;;look":      {"take a", "drop b", "look"},
		"...":                           nil,
	} {
		assert.Equal(t, want, Split(line, IsVerb), line)
	}
}

func TestParseList(t *testing.T) {
	for phrase, want := range map[string]List{
		"red key, rope and map": {Nouns: []string{"red key", "rope", "map"}},
		"everything":            {All: true},
		"all but rope and map":  {All: true, Nouns: []string{"rope", "map"}},
	} {
		got, ok := ParseList(phrase)
		assert.True(t, ok, phrase)
		assert.Equal(t, want, got)
	}
	for _, phrase := range []string{"", "rope", "all spice", "rope and"} {
		_, ok := ParseList(phrase)
		assert.False(t, ok, phrase)
	}
}
