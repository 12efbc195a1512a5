package cards

import "trifuse/entities/card"

// Lesson is one step of the tutorial: a small board with no clock, on which
// the player finds a set. Wrong picks cost nothing and hints are free.
type Lesson struct {
	Title  string
	Prompt string // Shown while the player looks.
	Moral  string // Shown once the set is found.
	Setup  Setup
}

// Lessons returns the tutorial. Each board holds exactly one set.
func Lessons() []Lesson {
	const oval, squiggle, diamond, red, teal, violet, one, two, three = 0, 1, 2, 0, 1, 2, 0, 1, 2
	face := card.NewFace
	board := func(faces ...card.Face) Setup {
		return Setup{Attributes: card.MinAttributes, Target: 150, Untimed: true, Forgiving: true, EndAtTarget: true, Opening: faces}
	}
	return []Lesson{
		{
			Title:  "One, two, three",
			Prompt: "Pick three cards with the *same shape* and the *same color*, but *different numbers*.",
			Moral:  "That is a *set*: shape, color and number are each *all the same* or *all different*.",
			Setup: board(
				face(oval, red, one), face(diamond, teal, two), face(oval, red, three),
				face(squiggle, teal, one), face(oval, red, two), face(diamond, teal, one),
			),
		},
		{
			Title:  "Never two and one",
			Prompt: "Find three *diamonds* in which every color and every number is *different*.",
			Moral:  "*Two alike and one apart*, in anything, spoils a set.",
			Setup: board(
				face(diamond, teal, two), face(oval, teal, one), face(diamond, red, two),
				face(diamond, violet, three), face(diamond, red, one), face(oval, red, three),
			),
		},
		{
			Title:  "Nothing alike",
			Prompt: "Now find three cards that have *nothing* in common: no shape, no color, no number.",
			Moral:  "Any two cards have *exactly one* partner. Pick two, and work out the third.",
			Setup: board(
				face(squiggle, teal, two), face(oval, red, two), face(diamond, violet, three),
				face(squiggle, red, two), face(oval, red, one), face(squiggle, teal, three),
			),
		},
		{
			Title:  "On your own",
			Prompt: "There is *one set* here. Check shape, color and number, one at a time.",
			Moral:  "Each set scores *150*. Reach the target before the clock runs out; a wrong pick costs a heart.",
			Setup: board(
				face(diamond, violet, two), face(oval, violet, two), face(squiggle, violet, one),
				face(diamond, violet, one), face(diamond, teal, three), face(squiggle, violet, two),
				face(squiggle, teal, two), face(oval, teal, three), face(squiggle, teal, one),
			),
		},
	}
}
