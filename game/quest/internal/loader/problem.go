package loader

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"trifuse/game/internal/text"
	"trifuse/game/quest/internal/world"
)

// Problem is an error or a warning about an adventure.
type Problem struct {
	world.Pos
	Message string `json:"message"`
}

// String returns "file:line: message".
func (p Problem) String() string { return p.Pos.String() + ": " + p.Message }

// Compare orders problems by file, line and message.
func Compare(a, b Problem) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
}

// finding is a Problem that is still to be polished.
type finding struct {
	Problem
	warning bool
	word    string           // The offending word, which may stand on a later line.
	isField bool             // The word is a field's name, not a string.
	choices iter.Seq[string] // What the word might have meant.
}

const (
	// maxFindings stops a loop around a mistake from filling the memory.
	maxFindings = 100_000
	// maxPolished bounds the work of suggestions, each of which reads every name.
	maxPolished = 200
	// maxQuoted is the longest piece of an author's text that a message repeats.
	maxQuoted = 500
	// maxDefinitionLines is how far below a constructor a word is looked for.
	maxDefinitionLines = 200
)

func (l *loader) errorf(pos world.Pos, format string, args ...any) *finding {
	return l.record(false, pos, format, args...)
}

func (l *loader) record(warning bool, pos world.Pos, format string, args ...any) *finding {
	for i, arg := range args {
		if s, ok := arg.(string); ok && len(s) > maxQuoted {
			args[i] = strings.ToValidUTF8(s[:maxQuoted], "") + "…"
		}
	}
	f := finding{Problem: Problem{pos, fmt.Sprintf(format, args...)}, warning: warning}
	if last := len(l.findings) - 1; last >= 0 && l.findings[last].Problem == f.Problem {
		return &l.findings[last]
	}
	if len(l.findings) >= maxFindings && (warning || l.errorCount > 0) {
		return &f // Dropped. There is always room for a first error.
	}
	if !warning {
		l.errorCount++
	}
	l.findings = append(l.findings, f)
	return &l.findings[len(l.findings)-1]
}

func (l *loader) warnf(pos world.Pos, format string, args ...any) *finding {
	return l.record(true, pos, format, args...)
}

// near moves the finding to the line of the definition that has the string.
func (f *finding) near(word string) *finding {
	f.word = word
	return f
}

// nearField is like near, for the name of a field.
func (f *finding) nearField(name string) { f.near(name).isField = true }

// suggest is like near, and also offers the likeliest of the choices.
func (f *finding) suggest(word string, choices iter.Seq[string]) {
	f.near(word).choices = choices
}

// problems returns the findings, sorted and without repeats.
func (l *loader) problems() (errs, warnings []Problem) {
	if len(l.findings) >= maxFindings {
		warnings = append(warnings, Problem{l.firstLine(), fmt.Sprintf("only the first %d problems are listed", maxFindings)})
	}
	slices.SortFunc(l.findings, func(a, b finding) int { return Compare(a.Problem, b.Problem) })
	l.findings = slices.CompactFunc(l.findings, func(a, b finding) bool { return a.Problem == b.Problem })
	lines := map[string][]string{}
	for i, f := range l.findings {
		if i < maxPolished && f.word != "" && len(f.word) <= maxQuoted {
			if lines[f.File] == nil {
				lines[f.File] = strings.Split(l.sources[f.File], "\n")
			}
			f.Line = f.lineIn(lines[f.File])
			if f.choices != nil {
				choices := slices.DeleteFunc(slices.Sorted(f.choices), func(choice string) bool { return len(choice) > maxQuoted })
				f.Message += text.Suggest(f.word, choices)
			}
		}
		if f.warning {
			warnings = append(warnings, f.Problem)
		} else {
			errs = append(errs, f.Problem)
		}
	}
	slices.SortFunc(errs, Compare)
	slices.SortFunc(warnings, Compare)
	return errs, warnings
}

var definitionStart = regexp.MustCompile(`^\s*(Game|Room|Item|NPC|Entity|Enemy|On|Hint|Duel|Arena)\b|^Rule\b`)

// lineIn looks for the finding's word in the definition that starts at its
// line. Lua's tables keep no lines, so the source is searched; a computed
// word is not found, and the definition's own line stands.
func (f *finding) lineIn(lines []string) int {
	start, word := f.Line, regexp.QuoteMeta(f.word)
	pattern := `["']` + word + `["']`
	if f.isField {
		pattern = `\b` + word + `(["']\])?\s*=`
	}
	spelled, err := regexp.Compile(pattern)
	if err != nil || start < 1 {
		return start
	}
	for n := start; n <= min(len(lines), start+maxDefinitionLines); n++ {
		line := lines[n-1]
		if n > start && definitionStart.MatchString(line) {
			break
		}
		if spelled.MatchString(line) {
			return n
		}
	}
	return start
}
