package quest

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"trifuse/game/quest/internal/world"
)

func (s *state) withDetails(description string, details []world.Detail, in intent) string {
	for _, detail := range details {
		if s.holds(detail.Requires, in, nil) {
			description = strings.TrimSpace(description + " " + detail.Text)
		}
	}
	return description
}

func (s *state) roomDescription() string {
	room := s.room()
	return s.withDetails(room.Description, room.Details, intent{})
}

func (s *state) description(id string) string {
	description := s.prop(id, world.Description).Text()
	if entity := s.world.Entities[id]; entity != nil {
		return s.withDetails(description, entity.Details, intent{object: id})
	}
	return description
}

// visibleText returns every description in sight, in lower case.
func (s *state) visibleText() string {
	texts := []string{s.roomDescription()}
	for entity := range s.reach() {
		texts = append(texts, s.description(entity.ID))
	}
	return strings.ToLower(strings.Join(texts, "\n"))
}

// minSceneryWord keeps words like "of" from making any phrase scenery.
const minSceneryWord = 4

// sceneryIn returns the phrase if a description in sight has it, or else the
// last long word of it that one has, or else "".
func (s *state) sceneryIn(phrase string) string {
	text := s.visibleText()
	if strings.Contains(text, phrase) {
		return phrase
	}
	for _, word := range slices.Backward(strings.Fields(phrase)) {
		if utf8.RuneCountInString(word) >= minSceneryWord && strings.Contains(text, word) {
			return word
		}
	}
	return ""
}

func (g *Game) describeRoom() {
	g.say(Title, roomTitle(g.room()))
	g.say(Story, g.roomDescription())

	var names []string
	for _, entity := range g.within(g.location) {
		name := g.name(entity.ID)
		if entity.Kind == world.Enemy && g.dead(entity.ID) {
			name += " (defeated)"
		}
		names = append(names, name)
	}
	g.sayList("You see: ", names)

	var directions []string
	for _, exit := range g.exitsOf(g.location) {
		directions = append(directions, exit.Direction)
	}
	g.sayList("Exits: ", directions)
}

func (g *Game) describeInventory() {
	if len(g.inventory) == 0 {
		g.say(Listing, "You are carrying nothing.")
	}
	g.sayList("You are carrying: ", g.names(g.inventory))
	if gold := g.counters[world.Gold]; gold > 0 {
		g.sayf(Listing, "Gold: %d.", gold)
	}
}

func (g *Game) describeHero() {
	hero := g.Hero()
	if !hero.HasStats {
		g.say(Story, "You look much as you always do.")
		return
	}
	g.sayf(Listing, "You have %d of %d hp, attack %d and defense %d.", hero.HP, hero.MaxHP, hero.Attack, hero.Defense)
}

func (g *Game) sayList(heading string, items []string) {
	if len(items) > 0 {
		g.say(Listing, heading+strings.Join(items, ", ")+".")
	}
}

func (s *state) names(ids []string) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = s.name(id)
	}
	return names
}

// the returns an entity's name for use in a sentence. People with capitalised
// names, and names that bring their own article, get none.
func (s *state) the(id string) string {
	name := s.name(id)
	first, _, _ := strings.Cut(name, " ")
	switch strings.ToLower(first) {
	case "the", "a", "an", "some", "your":
		return name
	}
	if s.kind(id) == world.NPC && name == capitalize(name) {
		return name
	}
	return "the " + name
}

func roomTitle(room *world.Room) string {
	if room.Name != "" {
		return room.Name
	}
	words := strings.Fields(spaced(room.ID))
	for i, word := range words {
		words[i] = capitalize(word)
	}
	return strings.Join(words, " ")
}

// spaced makes an id fit to read.
func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// wordsOf returns a text's words in lower case, without punctuation.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isWordRune(r) })
}

// orList joins names as "a, b or c".
func orList(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
