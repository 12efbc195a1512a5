package questscreen

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/page"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const longestCommand = 500

// newCommandLine returns a field with history and completion.
func newCommandLine(p *play, say func(line string)) *ui.Field {
	field := ui.NewField(p.stage, "Command", longestCommand, func(line string) {
		if line != "" {
			say(line)
		}
	})
	field.Placeholder, field.Recalls = "Type a command", true
	field.Complete = func(line string) string {
		if lines := p.quest.Complete(line); len(lines) > 0 {
			return lines[0]
		}
		return ""
	}
	return field
}

// askCommand lets a pad or a mouse type into a command line.
func askCommand(st *stage.Stage, field *ui.Field) {
	menus.Ask(st, menus.Question{Title: "Type a command", Text: field.Text(), Limit: longestCommand, Answer: func(line string) {
		field.SetText(line)
		field.Submit()
	}})
}

// updateField lets the command line edit, unless the arrow keys are only passing over it.
func (s *exploreScene) updateField() {
	in := s.stage.Input
	arrows := slices.ContainsFunc([]input.Action{input.Up, input.Down, input.Left, input.Right}, in.Held)
	switch {
	case len(in.Chars) > 0 || in.Edits(ebiten.KeyTab):
		s.steering = false
	case arrows && s.menu.Focused() != &s.field.Control:
		s.steering = true
	}
	if s.field.Text() != "" && in.Edits(ebiten.KeyEnter) && !s.steering {
		s.menu.Focus(&s.field.Control) // The mouse may have strayed since the line was typed.
	}
	if !arrows || !s.steering {
		s.field.Update(s.menu)
	}
}

// pressField offers keys on the screen to a player who has no others.
func (s *exploreScene) pressField() {
	if device := s.stage.Input.Device; device == input.Gamepad || device == input.Finger && !page.InBrowser() {
		askCommand(s.stage, s.field)
	}
}

func (s *exploreScene) pressEnter() {
	if s.field.Text() == "" {
		askCommand(s.stage, s.field)
	} else {
		s.field.Submit()
	}
}

// typeAhead takes letters that were typed at a scene above this one.
func (s *exploreScene) typeAhead(typed []rune) {
	for _, r := range typed {
		s.menu.Focus(&s.field.Control)
		s.field.Type(r)
	}
}

// typedCommand returns this tick's typing if it starts a command. Digits and
// anything else that is bound to an action do not.
func typedCommand(in *input.State) []rune {
	bound := slices.ContainsFunc([]input.Action{
		input.Up, input.Down, input.Left, input.Right, input.Attack, input.Defend, input.Flee, input.Use,
	}, in.Held)
	if len(in.Chars) == 0 || bound || !unicode.IsLetter(in.Chars[0]) && in.Chars[0] != '/' {
		return nil
	}
	return slices.Clone(in.Chars)
}
