package text

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	// comparedRunes bounds the quadratic cost of comparing two names.
	comparedRunes = 64
	// shortestPart is the least that counts as part of a name, as "owl" does
	// of "Night Owl".
	shortestPart = 3
)

// Nearest returns the candidate most like name, ignoring case; among equals,
// the first. It is likely when the two are close enough for a slip of the
// hand, or when name is part of it.
func Nearest(name string, candidates []string) (nearest string, likely bool) {
	name = fold(name)
	length := utf8.RuneCountInString(name)
	tolerance := min(max(2, length/3), length-1)

	best := math.MaxInt
	for _, candidate := range candidates {
		folded := fold(candidate)
		distance := levenshtein.ComputeDistance(name, folded)
		if length >= shortestPart && strings.Contains(folded, name) {
			distance = min(distance, 1)
		}
		if distance < best {
			nearest, best = candidate, distance
		}
	}
	return nearest, best <= tolerance
}

// Suggest returns the end of a message about an unknown name, such as
// `; did you mean "Junk Rat"?`, or nothing when no candidate is likely.
func Suggest(name string, candidates []string) string {
	if nearest, likely := Nearest(name, candidates); likely {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

// Unknown returns the error for a name that is none of the candidates. It
// always offers the nearest, however far. The kind is a noun such as "enemy".
func Unknown(kind, name string, candidates []string) error {
	nearest, likely := Nearest(name, candidates)
	switch {
	case likely:
		return fmt.Errorf("unknown %s %.64q; did you mean %q?", kind, name, nearest)
	case nearest != "":
		return fmt.Errorf("unknown %s %.64q; the nearest is %q", kind, name, nearest)
	default:
		return fmt.Errorf("unknown %s %.64q", kind, name)
	}
}

func fold(name string) string {
	count := 0
	for i := range name {
		if count == comparedRunes {
			name = name[:i]
			break
		}
		count++
	}
	return strings.ToLower(name)
}
