package questscreen

import (
	"hash/fnv"
	"slices"
	"strings"
	"sync"
	"unicode"

	"trifuse/assets"
)

// Adventures that name no pictures still get fitting ones, from the words of their ids.

func wordsOf(id string) []string {
	return strings.FieldsFunc(strings.ToLower(id), func(r rune) bool { return !unicode.IsLetter(r) })
}

// usualIcons are for common words that no icon is named after, or several are.
var usualIcons = map[string]string{
	"key": "skeleton-key", "sword": "broadsword", "blade": "broadsword", "knife": "broadsword", "dagger": "broadsword",
	"book": "book-cover", "library": "bookshelf", "note": "folded-paper", "letter": "folded-paper", "scroll": "scroll-unfurled",
	"potion": "health-potion", "lamp": "old-lantern", "door": "wooden-door", "chest": "locked-chest", "guard": "pikeman",
	"coin": "two-coins", "gold": "two-coins", "gem": "cut-diamond", "hall": "stone-throne", "sack": "flour", "bell": "ringing-bell",
	"king": "crown", "queen": "tiara", "kitchen": "cooking-pot", "jetty": "wooden-pier", "dock": "wooden-pier", "wolf": "wolf-head",
}

// guessIcon looks for an icon named after a word of an id, the last word first.
func guessIcon(id, fallback string) string {
	for _, word := range slices.Backward(wordsOf(id)) {
		if icon, ok := usualIcons[word]; ok {
			return icon
		}
		if assets.HasIcon(word) {
			return word
		}
		for _, icon := range iconNames() {
			if strings.HasSuffix(icon, "-"+word) || icon == word+"-head" {
				return icon
			}
		}
	}
	return fallback
}

var iconNames = sync.OnceValue(assets.IconNames)

// backdropWords lists each backdrop with the words that suggest it.
var backdropWords = [][]string{
	{"cave", "cavern", "grotto", "pit", "lair", "underground", "pool"},
	{"cellar", "dungeon", "crypt", "vault", "cell", "passage", "basement", "tomb", "armory", "armoury", "store", "loft"},
	{"forest", "wood", "woods", "path", "road", "trail", "crossroads"},
	{"gates", "gate", "entrance", "castle", "courtyard", "bridge"},
	{"glade", "garden", "clearing", "meadow", "field", "grove"},
	{"hall", "throne", "chamber", "temple", "chapel", "corridor", "gallery"},
	{"keep", "fort", "camp", "ruin", "ruins"},
	{"kitchen", "inn", "tavern", "cottage", "hut", "house", "mill", "pantry"},
	{"library", "study", "office", "archive", "bedroom"},
	{"market", "square", "town", "village", "street", "shop", "yard"},
	{"mine", "tunnel", "shaft", "quarry"},
	{"roof", "top", "wall", "ramparts", "balcony", "summit"},
	{"shore", "beach", "jetty", "dock", "pier", "harbour", "harbor", "lake", "river", "sea"},
	{"tower", "belfry", "attic", "stairs", "stair"},
}

// indoors are the backdrops that suit a room of which nothing is known.
var indoors = []string{"cellar", "library", "kitchen"}

// guessBackdrop picks a painted setting for a room, always the same for the same name.
func guessBackdrop(name string) string {
	for _, word := range slices.Backward(wordsOf(name)) {
		for _, words := range backdropWords {
			if slices.Contains(words, word) {
				return words[0]
			}
		}
	}
	hash := fnv.New32a()
	hash.Write([]byte(name))
	return indoors[hash.Sum32()%uint32(len(indoors))]
}
