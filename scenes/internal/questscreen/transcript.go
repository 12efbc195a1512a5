package questscreen

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"trifuse/game/quest"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
)

const noticeInk gfx.Color = 0x1B4F9CFF

// liveLength is how many of the latest passages may have nouns to press.
const liveLength = 12

// transcribe turns the story so far into passages, and returns which of them
// is the first from start on. Nouns are marked only since the player last arrived.
func transcribe(story []quest.Output, start int, mentions func(text string) []quest.Mention) (passages []passage, news int) {
	arrival, pictured := 0, false // Whether a listing would only repeat what else is on the screen.
	for i, output := range story {
		if i == start {
			news = len(passages)
		}
		next := passage{text: printable(output.Text), color: look.PaperInk}
		switch output.Kind {
		case quest.Prompt:
			continue
		case quest.Echo:
			next.text, next.font, next.color, next.opens = "> "+next.text, gfx.Bold, look.PaperOld, true
			pictured = false
		case quest.Title:
			arrival, pictured = len(passages), true
			continue // The picture bears the name.
		case quest.Speech, quest.Refusal:
			pictured = true
		case quest.Listing:
			if pictured {
				continue // The picture and the buttons list the things, the exits and the topics.
			}
		case quest.Notice:
			next.color = noticeInk
		case quest.Trace:
			next.color = look.PaperOld
		case quest.Combat:
			next.stress = damageSpans(next.text)
		}
		passages = append(passages, next)
	}
	for i := max(arrival, len(passages)-liveLength); i < len(passages); i++ {
		if p := &passages[i]; !p.opens && p.stress == nil {
			for _, mention := range mentions(p.text) {
				p.stress = append(p.stress, span{mention.Start, mention.End, mention.Thing.ID})
			}
		}
	}
	return passages, news
}

// printable drops control characters, but keeps line breaks and turns tabs into spaces.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		default:
			return r
		}
	}, text)
}

var damagePattern = regexp.MustCompile(`\d+ damage`)

func damageSpans(text string) []span {
	var spans []span
	for _, found := range damagePattern.FindAllStringIndex(text, -1) {
		spans = append(spans, span{from: found[0], to: found[1]})
	}
	return spans
}

// tell joins the texts of some kinds of output, one to a line.
func tell(outputs []quest.Output, kinds ...quest.Kind) string {
	var lines []string
	for _, output := range outputs {
		if output.Text != "" && slices.Contains(kinds, output.Kind) {
			lines = append(lines, printable(output.Text))
		}
	}
	return strings.Join(lines, "\n")
}

// startOfNews finds where the latest outputs start in the story, with the
// command that caused them. With none, the news is the latest command's.
func startOfNews(story, outputs []quest.Output) int {
	start := len(story)
	for _, output := range outputs {
		if output.Text != "" && start > 0 {
			start--
		}
	}
	for i, output := range slices.Backward(story[:start]) {
		if output.Kind == quest.Echo {
			return i
		}
		if start < len(story) {
			return start
		}
	}
	return 0
}
