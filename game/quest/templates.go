package quest

import (
	"cmp"
	"strconv"
	"strings"
)

// expandID fills in a template that stands for an id. Descriptions are not
// among them: their details have conditions, which have ids.
func (s *state) expandID(id string, in intent) string {
	return fill(id, func(name string) (string, bool) { return s.idTemplate(name, in) })
}

// expand fills in the templates of a text.
func (s *state) expand(text string, in intent) string {
	return fill(text, func(name string) (string, bool) { return s.template(name, in) })
}

// maxExpanded stops a text from multiplying a long description without end.
const maxExpanded = 1 << 20

// fill replaces each {name} that lookUp knows. What it puts in is not read again.
func fill(text string, lookUp func(name string) (string, bool)) string {
	if strings.IndexByte(text, '{') < 0 {
		return text
	}
	var out strings.Builder
	for out.Len() < maxExpanded {
		end := strings.IndexByte(text, '}') + 1
		if end == 0 {
			break
		}
		piece := text[:end]
		if start := strings.LastIndexByte(piece, '{'); start >= 0 {
			if value, known := lookUp(piece[start+1 : end-1]); known {
				piece = piece[:start] + value
			}
		}
		out.WriteString(piece)
		text = text[end:]
	}
	return out.String() + text
}

func (s *state) idTemplate(name string, in intent) (string, bool) {
	switch name {
	case "verb":
		return in.verb, true
	case "object":
		return in.object, true
	case "target":
		return in.target, true
	case "player.location":
		return s.location, true
	}
	return "", false
}

func (s *state) template(name string, in intent) (string, bool) {
	if id, ok := s.idTemplate(name, in); ok {
		return id, true
	}
	switch name {
	case "object.name":
		return s.name(in.object), true
	case "target.name":
		return s.name(in.target), true
	case "object.description":
		return s.description(in.object), true
	case "room.description":
		return s.roomDescription(), true
	case "player.inventory":
		return cmp.Or(strings.Join(s.names(s.inventory), ", "), "nothing"), true
	}
	return strconv.Itoa(s.counters[name]), s.world.Counters[name]
}
