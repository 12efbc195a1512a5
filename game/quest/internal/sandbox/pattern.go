package sandbox

import "strings"

// The library's own pattern matcher cannot be interrupted, and a short pattern
// can keep it busy for years. This one follows the Lua 5.1 manual and polls
// the meter as it backtracks.

const (
	noMatch = -1

	maxCaptures     = 32
	maxPatternDepth = 200
	stepsPerPoll    = 4096

	unclosed     = -1 // The end of a capture that is still open.
	positionOnly = -2 // The end of a "()" capture.
)

type capture struct{ start, end int }

type matcher struct {
	sandbox          *Sandbox
	subject, pattern string
	captures         []capture
	depth, steps     int
}

// search finds the first match that starts at from or, unless anchored, later.
func (m *matcher) search(from int, anchored bool) (start, end int) {
	for start = from; start <= len(m.subject); start++ {
		m.captures = m.captures[:0]
		if end = m.match(start, 0); end != noMatch || anchored {
			return start, end
		}
	}
	return start, noMatch
}

// work accounts for n bytes looked at.
func (m *matcher) work(n int) {
	if m.steps += n; m.steps >= stepsPerPoll {
		m.sandbox.meter.allowSteps(m.steps)
		m.steps = 0
	}
}

func (m *matcher) fail(message string) { m.sandbox.L.RaiseError("%s", message) }

// match returns where the pattern from p on ends in the subject from s on.
func (m *matcher) match(s, p int) int {
	if m.depth++; m.depth > maxPatternDepth {
		m.fail("pattern too complex")
	}
	defer func() { m.depth-- }()

	for s != noMatch && p < len(m.pattern) {
		m.work(1)
		rest := m.pattern[p:]
		switch {
		case rest[0] == '(':
			return m.open(s, p)
		case rest[0] == ')':
			return m.close(s, p)
		case rest == "$" && s == len(m.subject):
			return s
		case rest == "$":
			return noMatch
		case strings.HasPrefix(rest, "%b"):
			s, p = m.balanced(s, rest), p+len("%bxy")
		case strings.HasPrefix(rest, "%f["):
			s, p = m.frontier(s, p+len("%f"))
		case len(rest) > 1 && rest[0] == '%' && isDigit(rest[1]):
			s, p = m.repeated(s, int(rest[1])-'1'), p+len("%1")
		default:
			class := m.class(p)
			p += len(class)
			if p < len(m.pattern) && strings.IndexByte("*+-?", m.pattern[p]) >= 0 {
				return m.repetition(s, class, m.pattern[p], p+1)
			}
			if !m.accepts(class, s) {
				return noMatch
			}
			s++
		}
	}
	return s
}

func (m *matcher) repetition(s int, class string, operator byte, p int) int {
	if operator == '-' {
		for ; ; s++ {
			if end := m.match(s, p); end != noMatch || !m.accepts(class, s) {
				return end
			}
		}
	}
	shortest, longest := s, s
	if operator == '+' {
		shortest++
	}
	for m.accepts(class, longest) && (operator != '?' || longest == s) {
		longest++
	}
	for ; longest >= shortest; longest-- {
		if end := m.match(longest, p); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) open(s, p int) int {
	if len(m.captures) == maxCaptures {
		m.fail("too many captures")
	}
	opened := capture{s, unclosed}
	if strings.HasPrefix(m.pattern[p:], "()") {
		opened.end = positionOnly
		p++
	}
	m.captures = append(m.captures, opened)
	end := m.match(s, p+1)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) close(s, p int) int {
	i := len(m.captures) - 1
	for i >= 0 && m.captures[i].end != unclosed {
		i--
	}
	if i < 0 {
		m.fail("invalid pattern capture")
	}
	m.captures[i].end = s
	end := m.match(s, p+1)
	if end == noMatch {
		m.captures[i].end = unclosed
	}
	return end
}

// balanced matches %bxy.
func (m *matcher) balanced(s int, item string) int {
	if len(item) < len("%bxy") {
		m.fail("unbalanced pattern")
	}
	opener, closer := item[2], item[3]
	if s >= len(m.subject) || m.subject[s] != opener {
		return noMatch
	}
	for depth := 1; s+1 < len(m.subject); {
		m.work(1)
		s++
		switch m.subject[s] {
		case closer:
			if depth--; depth == 0 {
				return s + 1
			}
		case opener:
			depth++
		}
	}
	return noMatch
}

// frontier matches %f[set], whose set is at p.
func (m *matcher) frontier(s, p int) (end, next int) {
	set := m.class(p)
	var before, after byte
	if s > 0 {
		before = m.subject[s-1]
	}
	if s < len(m.subject) {
		after = m.subject[s]
	}
	if inSet(set, before) || !inSet(set, after) {
		s = noMatch
	}
	return s, p + len(set)
}

// repeated matches the text of capture i again.
func (m *matcher) repeated(s, i int) int {
	if i < 0 || i >= len(m.captures) || m.captures[i].end < 0 {
		m.fail("invalid capture index")
	}
	text := m.subject[m.captures[i].start:m.captures[i].end]
	if m.work(len(text)); !strings.HasPrefix(m.subject[s:], text) {
		return noMatch
	}
	return s + len(text)
}

// class returns the character class at p: a character, an escape or a set.
func (m *matcher) class(p int) string {
	rest := m.pattern[p:]
	switch {
	case rest == "%":
		m.fail("malformed pattern (ends with '%')")
	case rest[0] == '%':
		return rest[:2]
	case rest[0] == '[':
		first := len("[")
		if strings.HasPrefix(rest, "[^") {
			first++
		}
		for i := first; i < len(rest); i++ {
			if rest[i] == '%' {
				i++
			} else if rest[i] == ']' && i > first {
				m.work(i)
				return rest[:i+1]
			}
		}
		m.fail("malformed pattern (missing ']')")
	}
	return rest[:1]
}

// accepts reports whether the subject has a character of the class at s.
func (m *matcher) accepts(class string, s int) bool {
	if m.work(len(class)); s >= len(m.subject) {
		return false
	}
	switch c := m.subject[s]; class[0] {
	case '.':
		return true
	case '%':
		return inClass(class[1], c)
	case '[':
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

func inSet(set string, c byte) bool {
	items, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for items != "" {
		found, size := items[0] == c, 1
		if items[0] == '%' && len(items) > 1 {
			found, size = inClass(items[1], c), 2
		} else if len(items) > 2 && items[1] == '-' {
			found, size = items[0] <= c && c <= items[2], 3
		}
		if found {
			return !negated
		}
		items = items[size:]
	}
	return negated
}

// inClass reports whether c matches the escape %letter.
func inClass(letter, c byte) bool {
	const toLower = 'a' - 'A'
	var found bool
	switch letter | toLower {
	case 'a':
		found = isLower(c) || isUpper(c)
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = isLower(c)
	case 'p':
		found = ' ' < c && c < 0x7f && !inClass('w', c)
	case 's':
		found = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		found = isUpper(c)
	case 'w':
		found = isLower(c) || isUpper(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || 'a' <= c|toLower && c|toLower <= 'f'
	case 'z':
		found = c == 0
	default:
		return letter == c
	}
	return found != isUpper(letter)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
