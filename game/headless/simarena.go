//go:build !js

package headless

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/game/internal/replay"
	"trifuse/game/internal/text"
)

const maxArenaTicks, maxArenaRounds = 100_000_000, 10_000_000

// simArena holds the flags of "sim arena".
type simArena struct {
	flags                         *pflag.FlagSet
	rules, mapFile, script, bots  *string
	teams, record                 *string
	level, players, ticks, rounds *int
	enemies, asJSON               *bool
	seed                          *uint64
}

func simArenaCommand() command {
	return command{
		name:    "sim arena",
		summary: "Play the bomb arena without a window, from a script or with bots",
		details: `
Give either --script and --ticks, or --bots and --rounds.

A script line is TICK PLAYER up|down|left|right|bomb|action [HOLD]: from that
tick (the first is 0), that player (from 1) holds the button for HOLD ticks
(default 1). Lines may come in any order, and # starts a comment line.

Bots are easy, normal, hard, random and idle. Their spawns rotate from round
to round, and a round is a draw after 18,000 ticks.`,
		define: func(flags *pflag.FlagSet) action {
			s := &simArena{flags: flags}
			s.rules = flags.String("rules", "classic", "play by these `RULES`: classic or modern")
			s.mapFile = flags.String("map", "", "play on the map in `FILE`")
			s.level = intFlag(flags, "level", 1, 1, arena.MaxLevel, "generate a board of this level")
			s.players = intFlag(flags, "players", 2, 1, entities.MaxPlayers, "seat this many players")
			s.enemies = flags.Bool("enemies", false, "give a generated board its level's enemies (default true under classic rules)")
			s.teams = flags.String("teams", "", "put the players in the teams of this `LIST`, such as 1,2,1,2")
			s.script = flags.String("script", "", "take the players' buttons from `FILE`")
			s.ticks = intFlag(flags, "ticks", 0, 0, maxArenaTicks, "run this many ticks, unless the round is decided sooner")
			s.bots = flags.String("bots", "", "let the bots in `LIST` play, such as hard,normal,easy,random")
			s.rounds = intFlag(flags, "rounds", 1, 1, maxArenaRounds, "play this many rounds with bots")
			s.seed = seedFlag(flags, "seed the boards, the enemies and the bots")
			s.record = flags.String("record", "", "write a replay of the round to `FILE`")
			s.asJSON = jsonFlag(flags)
			return s.run
		},
	}
}

func (s *simArena) run(c *console, _ []string) error {
	if err := s.checkUsage(); err != nil {
		return err
	}
	config, err := s.config()
	if err != nil {
		return err
	}
	if s.flags.Changed("bots") {
		return s.runBots(c, config)
	}
	return s.runScript(c, config)
}

func (s *simArena) checkUsage() error {
	given := s.flags.Changed
	for _, pair := range [][2]string{{"script", "bots"}, {"ticks", "bots"}, {"map", "level"}, {"map", "enemies"}} {
		if given(pair[0]) && given(pair[1]) {
			return usagef("--%s and --%s cannot be used together", pair[0], pair[1])
		}
	}
	switch {
	case given("rounds") && !given("bots"):
		return usagef("--rounds needs --bots")
	case given("script") && !given("ticks"):
		return usagef("--script needs --ticks")
	case !given("bots") && !given("ticks"):
		return usagef("sim arena needs --script FILE --ticks N, or --bots LIST --rounds N")
	case given("record") && *s.rounds > 1:
		return usagef("--record keeps one round, not %d", *s.rounds)
	}
	return nil
}

// config returns the round that the flags describe, but for who plays it.
func (s *simArena) config() (arena.Config, error) {
	config := arena.Config{Seed: *s.seed, Level: *s.level, Players: *s.players}
	if err := config.Rules.UnmarshalText([]byte(*s.rules)); err != nil {
		return config, usageError{err}
	}
	config.Enemies = *s.enemies || config.Rules == arena.Classic && !s.flags.Changed("enemies")
	if s.flags.Changed("map") {
		board, err := readArenaMap(*s.mapFile, config.Rules)
		if err != nil {
			return config, err
		}
		if config.Map = board; !s.flags.Changed("players") {
			config.Players = board.Players()
		}
	}
	return config, nil
}

// seat completes config for so many players.
func (s *simArena) seat(config *arena.Config, players int) error {
	config.Players = players
	if err := config.Validate(); err != nil {
		if config.Map == nil {
			return usageError{err}
		}
		return fmt.Errorf("%s: %w", *s.mapFile, err)
	}
	if !s.flags.Changed("teams") {
		return nil
	}
	teams := strings.Split(*s.teams, ",")
	if len(teams) != players {
		return usagef("--teams lists %d teams for %d players", len(teams), players)
	}
	for player, team := range teams {
		if err := (boundedInt{&config.Teams[player], 0, entities.MaxPlayers}).Set(strings.TrimSpace(team)); err != nil {
			return usagef("--teams: each team %w", err)
		}
	}
	return nil
}

func readArenaMap(file string, rules arena.Rules) (*arena.Map, error) {
	content, err := text.ReadFile(file, text.FileLimit)
	if err != nil {
		return nil, err
	}
	board, err := arena.ParseMap(content)
	if err == nil {
		err = board.Check(rules)
	}
	if mistake, ok := errors.AsType[*arena.MapError](err); ok {
		return nil, errorAtColumn(file, mistake.Line, mistake.Column, errors.New(mistake.Message))
	}
	return board, err
}

// errorAtColumn places a mistake in a file, in the form that editors jump to.
func errorAtColumn(file string, line, column int, err error) error {
	return fmt.Errorf("%s:%d:%d: %w", file, line, column, err)
}

// arenaRecorder writes a round's replay for --record. A nil one does nothing.
type arenaRecorder struct {
	file      string
	round     *arena.Round
	recording *replay.Recording
}

func (s *simArena) recorder(round *arena.Round) (*arenaRecorder, error) {
	if !s.flags.Changed("record") {
		return nil, nil
	}
	start, err := json.Marshal(round)
	if err != nil {
		return nil, fmt.Errorf("recording the round: %w", err)
	}
	recording := replay.New(replay.Arena, round.View().Players(), start, round.Hash())
	return &arenaRecorder{file: *s.record, round: round, recording: recording}, nil
}

// tick records a tick that has just run with these commands.
func (r *arenaRecorder) tick(commands []arena.Command) {
	if r == nil {
		return
	}
	for player, command := range commands {
		r.recording.Hold(player, uint32(command))
	}
	r.recording.Tick(r.round.Hash)
}

func (r *arenaRecorder) write() error {
	if r == nil {
		return nil
	}
	view := r.round.View()
	r.recording.Title, r.recording.Result = fmt.Sprintf("Simulated %s round", view.Rules()), describeOutcome(view.Outcome())
	data, err := json.Marshal(r.recording.Snapshot(r.round.Hash()))
	if err == nil {
		err = os.WriteFile(r.file, append(data, '\n'), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write the replay: %w", err)
	}
	return nil
}

func describeOutcome(outcome arena.Outcome) string {
	switch outcome.State {
	case arena.Won:
		return fmt.Sprintf("Player %d won", outcome.Winners.First()+1)
	case arena.Draw:
		return "Draw"
	case arena.Lost:
		return "Lost"
	default:
		return "Still playing"
	}
}
