//go:build !js

package headless

import (
	"strings"

	"trifuse/game/arena"
	"trifuse/game/internal/arenabot"
)

type arenaSeriesReport struct {
	Rounds    int              `json:"rounds"`
	Bots      []arenabot.Level `json:"bots"`
	Wins      []int            `json:"wins"`
	SelfKills []int            `json:"self_kills"`
	TeamKills int              `json:"team_kills"`
	Deaths    int              `json:"deaths"`
	Draws     int              `json:"draws"`
	Ticks     int              `json:"ticks"`
}

func (s *simArena) runBots(c *console, config arena.Config) error {
	var levels []arenabot.Level
	for name := range strings.SplitSeq(*s.bots, ",") {
		level, err := arenabot.ParseLevel(strings.TrimSpace(name))
		if err != nil {
			return usagef("--bots: %w", err)
		}
		levels = append(levels, level)
	}
	if s.flags.Changed("players") && *s.players != len(levels) {
		return usagef("--bots lists %d bots for %d players", len(levels), *s.players)
	}
	if err := s.seat(&config, len(levels)); err != nil {
		return err
	}
	play := arenabot.Play
	if s.flags.Changed("record") {
		play = s.playRecorded
	}
	tally, err := play(config, levels, *s.rounds)
	if err != nil {
		return err
	}
	report := arenaSeriesReport{
		Rounds: tally.Rounds, Bots: levels, Wins: tally.Wins[:len(levels)], SelfKills: tally.SelfKills[:len(levels)],
		TeamKills: tally.TeamKills, Deaths: tally.Deaths, Draws: tally.Draws, Ticks: tally.Ticks,
	}
	if *s.asJSON {
		return c.printJSON(report)
	}
	c.printf("Rounds: %d. Draws: %d. Ticks: %d.\n\nPlayer  Bot       Wins  Self-kills\n", report.Rounds, report.Draws, report.Ticks)
	for i, level := range levels {
		c.printf("%-6d  %-6s  %6d  %10d\n", i+1, level, report.Wins[i], report.SelfKills[i])
	}
	return nil
}

// playRecorded plays the first round of a series, and writes its replay.
func (s *simArena) playRecorded(config arena.Config, levels []arenabot.Level, _ int) (arenabot.Tally, error) {
	var tally arenabot.Tally
	table, err := arenabot.NewTable(config, levels, 0)
	if err != nil {
		return tally, err
	}
	recorder, err := s.recorder(table.Round)
	if err != nil {
		return tally, err
	}
	for table.Playing() {
		recorder.tick(table.Step())
	}
	tally.Add(table.Round.View())
	return tally, recorder.write()
}
