package quest

import (
	"slices"
	"strings"
)

// A secret is a word that a rule wants and nothing in sight shows, such as a
// password. It gets a button only once the player has read it. Someone who
// cannot type a guess is never stuck, because the last hint tells it.

// rememberedTexts is how many paragraphs the player remembers, at least.
const rememberedTexts = 200

// read notes what the player is shown, less what may only repeat a guess.
func (c *conversation) read(story []Output) {
	for _, o := range story {
		if o.Text != "" && (o.Kind == Story || o.Kind == Speech || o.Kind == Notice) {
			c.texts = append(c.texts, o.Text)
		}
	}
	if len(c.texts) > 2*rememberedTexts {
		c.texts = slices.Delete(c.texts, 0, len(c.texts)-rememberedTexts)
	}
}

func (c *conversation) hasRead(secret string) bool {
	phrase := spaced(secret)
	return slices.ContainsFunc(c.texts, func(text string) bool { return indexWord(text, phrase) >= 0 })
}

// Recall gives a restored game what a save leaves out: the story that the
// player has read, and the command that "again" repeats in the game that it
// replaces, if that is not nil.
func (g *Game) Recall(story []Output, replaced *Game) {
	g.read(story)
	if replaced != nil {
		g.last = replaced.last
	}
}

// unreadSecrets returns the secrets that could be of use here and now.
func (g *Game) unreadSecrets() []string {
	visible := wordsOf(g.visibleText())
	var secrets []string
	for _, rule := range g.buttonRules() {
		for _, word := range []string{rule.Object, rule.Target} {
			if g.isSecret(rule, word, visible) && !g.hasRead(word) {
				secrets = append(secrets, spaced(word))
			}
		}
	}
	return distinct(secrets)
}

// hintAtSecrets is the hint after the author's last. It warns once before it
// tells, and reports whether there was anything to tell.
func (g *Game) hintAtSecrets() bool {
	secrets := g.unreadSecrets()
	if len(secrets) == 0 {
		return false
	}
	if words := strings.Join(secrets, ", "); g.warnedOf == words {
		g.say(Notice, "Words that may be of use here: "+words+".")
	} else {
		g.warnedOf = words
		g.say(Notice, "There is a word to be found or guessed here. Another hint will give it away.")
	}
	return true
}
