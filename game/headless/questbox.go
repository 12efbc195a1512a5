//go:build !js

package headless

import (
	"fmt"
	"strings"

	"trifuse/game"
	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

const (
	boxColumns   = 52
	narrowestBox = 28
	boxMargins   = 6 // A border and two spaces on each side.
)

// inner returns the columns that a box has for its content.
func (s *screen) inner() int {
	if s.columns == 0 {
		return boxColumns - boxMargins
	}
	return min(max(s.columns, narrowestBox), boxColumns) - boxMargins
}

// box frames rows that are already [screen.inner] columns wide.
func (s *screen) box(st style, title string, rows []string) {
	across := s.inner() + boxMargins - 2
	top := "─ " + title + " "
	s.line(s.paint(st, "╭"+top+strings.Repeat("─", max(across-columnsOf(top), 0))+"╮"))
	side := s.paint(st, "│")
	for _, row := range rows {
		s.line(side + "  " + row + "  " + side)
	}
	s.line(s.paint(st, "╰"+strings.Repeat("─", across)+"╯"))
}

func (s *screen) fightBox(fight quest.Fight) {
	hero, enemy := fight.Hero, fight.Enemy
	hero.Name = "You"
	// Leaving room for full health keeps the bars in place from round to round.
	most := max(hero.HP, hero.MaxHP, enemy.HP, enemy.MaxHP)
	figures := len(healthOf(quest.Fighter{HP: most, MaxHP: most}))
	s.box(red, "COMBAT", []string{s.healthRow(enemy, red, figures), s.healthRow(hero, green, figures)})
}

func healthOf(fighter quest.Fighter) string {
	return fmt.Sprintf("%d/%d HP", fighter.HP, fighter.MaxHP)
}

func (s *screen) healthRow(fighter quest.Fighter, st style, figures int) string {
	cells := s.inner() / 4
	name := strings.Join(strings.Fields(text.Printable(fighter.Name)), " ")
	if fighter.Guarding {
		name += " (guard)"
	}
	full := filledCells(fighter.HP, fighter.MaxHP, cells)
	return fmt.Sprintf("%s %s%s %*s", padded(name, max(s.inner()-cells-figures-2, 1)),
		s.paint(st, strings.Repeat("█", full)), s.paint(faint, strings.Repeat("░", cells-full)),
		figures, healthOf(fighter))
}

// filledCells is in proportion to health, except that a bar is empty only at
// death and full only at full health.
func filledCells(hp, maxHP, cells int) int {
	switch {
	case hp <= 0:
		return 0
	case hp >= maxHP:
		return cells
	}
	share := float64(hp) / float64(maxHP)
	return min(max(int(share*float64(cells)+0.5), 1), cells-1)
}

// endingBox shows how the game has ended, if it has, and what is left to do.
func (s *screen) endingBox(session *game.Quest) {
	ending := session.Game().Ending()
	st, title := yellow, "THE END"
	switch ending.Kind {
	case quest.Playing:
		return
	case quest.Victory:
		st, title = green, "VICTORY"
	case quest.Defeat:
		st, title = red, "GAME OVER"
	}

	var lines []string
	if ending.Kind == quest.Defeat { // Any other ending has just been told.
		lines = append(lines, text.Printable(ending.Text), "")
		if session.HasCheckpoint() {
			lines = append(lines, "/checkpoint to go back to before the fight")
		}
	}
	if session.Game().CanUndo() {
		lines = append(lines, "undo to take back the last turn")
	}
	lines = append(lines, "restart to begin again", "/load to restore a save", "/quit to exit")

	rows := wrap(strings.Join(lines, "\n"), s.inner())
	for i, row := range rows {
		rows[i] = padded(row, s.inner())
	}
	s.box(st, title, rows)
}

// padded returns s cut short or filled with spaces to so many columns.
func padded(s string, columns int) string {
	if columnsOf(s) > columns {
		s = s[:fit(s, columns-1)] + "…"
	}
	return s + strings.Repeat(" ", max(columns-columnsOf(s), 0))
}
