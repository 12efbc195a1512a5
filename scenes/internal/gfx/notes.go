package gfx

// Notes describes a frame in words, for testers.
type Notes struct {
	Texts    []string
	Cut      []string // Texts that did not fit their boxes, and icons that do not exist.
	Controls []Control
}

// Control is something that the player can press.
type Control struct {
	Label             string
	Box               Rect
	Focused, Disabled bool
	Hidden            bool // Scrolled out of view.
	Adjusts           bool // Left and Right change its value.
}

func (n *Notes) reset() {
	if n != nil {
		n.Texts, n.Cut, n.Controls = n.Texts[:0], n.Cut[:0], n.Controls[:0]
	}
}

// NoteControl adds a control to the frame's notes.
func (c *Canvas) NoteControl(control Control) {
	if c.Notes != nil && !c.Covered {
		c.Notes.Controls = append(c.Notes.Controls, control)
	}
}

func (c *Canvas) noteText(text string, cut bool) {
	if c.Notes == nil || c.Covered {
		return
	}
	c.Notes.Texts = append(c.Notes.Texts, text)
	if cut {
		c.Notes.Cut = append(c.Notes.Cut, text)
	}
}
