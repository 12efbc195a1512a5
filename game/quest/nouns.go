package quest

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// noun is what a typed phrase turned out to mean.
type noun struct {
	typed      string
	id         string   // Empty if the phrase is, or if it failed.
	distant    bool     // The id is of something out of reach.
	candidates []string // The ids that fit, if several do.
}

func (n noun) failed() bool { return n.typed != "" && n.id == "" }

// usable reports whether a built-in may go ahead with the noun, or without one.
func (n noun) usable() bool { return !n.failed() && !n.distant }

// key is the noun as a rule's When names it.
func (n noun) key() string { return cmp.Or(n.id, n.typed) }

// reach yields what is here, then what is carried, copies included.
func (s *state) reach() iter.Seq[*world.Entity] {
	return func(yield func(*world.Entity) bool) {
		for _, entity := range s.within(s.location) {
			if !yield(entity) {
				return
			}
		}
		for _, id := range s.inventory {
			if entity := s.world.Entities[id]; entity != nil && !yield(entity) {
				return
			}
		}
	}
}

// nounsOf returns what an entity answers to now.
func (s *state) nounsOf(entity *world.Entity) []string {
	if name, renamed := s.props[propKey{entity.ID, world.Name}]; renamed {
		return entity.NounsFor(name.Text())
	}
	return entity.Nouns
}

// resolve finds the entity that a phrase names.
func (s *state) resolve(phrase string) noun {
	n := noun{typed: phrase}
	if phrase == "" {
		return n
	}
	exact := s.world.Entities[phrase] != nil
	if exact && s.inReach(phrase) {
		n.id = phrase
		return n
	}
	var matches []string
	asWords := spaced(phrase)
	for entity := range s.reach() {
		if strings.EqualFold(entity.ID, phrase) {
			n.id = entity.ID
			return n
		}
		nouns := s.nounsOf(entity)
		fits := slices.Contains(nouns, phrase) || asWords != phrase && strings.EqualFold(asWords, spaced(entity.ID))
		if fits {
			matches = append(matches, entity.ID)
		}
	}
	switch matches = distinct(matches); {
	case len(matches) == 1:
		n.id = matches[0]
	case len(matches) > 1:
		n.candidates = matches
	case exact:
		n.id, n.distant = phrase, true
	}
	return n
}

// fitsLoosely reports whether each word of a phrase is a word for the entity,
// in any order and without its punctuation.
func (s *state) fitsLoosely(entity *world.Entity, phrase string) bool {
	known := wordsOf(strings.Join(s.nounsOf(entity), " "))
	words := slices.DeleteFunc(wordsOf(phrase), func(w string) bool { return parser.IsArticle(w) || w == "one" })
	return len(words) > 0 && hasAll(known, words)
}

// resolveLoosely returns the ids in reach, or in the fight, that fit loosely.
func (s *state) resolveLoosely(phrase string) []string {
	var ids []string
	consider := func(entity *world.Entity) {
		if s.fitsLoosely(entity, phrase) {
			ids = append(ids, entity.ID)
		}
	}
	for entity := range s.reach() {
		consider(entity)
	}
	if s.inCombat() {
		consider(s.world.Entities[s.fight.enemy])
	}
	return distinct(ids)
}

// distinct sorts ids and drops the copies.
func distinct(ids []string) []string {
	slices.Sort(ids)
	return slices.Compact(ids)
}

// crowd is the most things in reach among which a name is worth checking.
const crowd = 100

// phraseFor returns words that the parser will take for an entity in reach: its
// name if that is unmistakable, and otherwise its id.
func (s *state) phraseFor(id string) string {
	name := parser.Parse("take " + s.name(id))
	if name.Prep == "" && len(s.within(s.location))+len(s.inventory) <= crowd && s.resolve(name.Object).id == id {
		return name.Object
	}
	return strings.ToLower(id)
}
