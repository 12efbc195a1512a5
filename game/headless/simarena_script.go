//go:build !js

package headless

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/game/internal/text"
)

// buttonNames is in the order of the bits of an [arena.Command].
var buttonNames = [...]string{"up", "down", "left", "right", "bomb", "action"}

// hold is one line of an arena script.
type hold struct {
	tick, ticks    int32
	player, button uint8
}

// word is a word of a script line, with the column at which it starts.
type word struct {
	text   string
	column int
}

// splitWords returns the first few words of a line: one more than it may have.
func splitWords(line string, words []word) []word {
	column := 1
	for len(words) < cap(words) {
		rest := strings.TrimLeftFunc(line, unicode.IsSpace)
		if rest == "" {
			break
		}
		column += utf8.RuneCountInString(line[:len(line)-len(rest)])
		end := strings.IndexFunc(rest, unicode.IsSpace)
		if end < 0 {
			end = len(rest)
		}
		words = append(words, word{text: rest[:end], column: column})
		column += utf8.RuneCountInString(rest[:end])
		line = rest[end:]
	}
	return words
}

// readArenaScript returns the holds of a script, earliest first.
func readArenaScript(file string, players int) ([]hold, error) {
	script, err := text.ReadFile(file, text.FileLimit)
	if err != nil {
		return nil, err
	}
	var holds []hold
	var buffer [5]word
	number := 0
	for line := range strings.Lines(script) {
		number++
		words := splitWords(line, buffer[:0])
		if len(words) == 0 || strings.HasPrefix(words[0].text, "#") {
			continue
		}
		h, column, err := parseHold(words, players)
		if err != nil {
			return nil, errorAtColumn(file, number, column, err)
		}
		holds = append(holds, h)
	}
	slices.SortFunc(holds, func(a, b hold) int { return cmp.Compare(a.tick, b.tick) })
	return holds, nil
}

// parseHold reads one line. With an error it returns the column at fault.
func parseHold(words []word, players int) (h hold, column int, err error) {
	const shape = "a line is TICK PLAYER up|down|left|right|bomb|action [HOLD]"
	tick, err := words[0].number("the tick", 0, math.MaxInt32)
	if err != nil {
		return h, words[0].column, err
	}
	if len(words) < 3 {
		last := words[len(words)-1]
		return h, last.column + utf8.RuneCountInString(last.text), errors.New("the line stops short: " + shape)
	}
	player, err := words[1].number("the player", 1, players)
	if err != nil {
		return h, words[1].column, err
	}
	button := slices.Index(buttonNames[:], strings.ToLower(words[2].text))
	if button < 0 {
		return h, words[2].column, text.Unknown("button", words[2].text, buttonNames[:])
	}
	ticks := 1
	if len(words) > 3 {
		if ticks, err = words[3].number("the hold", 1, math.MaxInt32); err != nil {
			return h, words[3].column, err
		}
	}
	if len(words) > 4 {
		return h, words[4].column, fmt.Errorf("unexpected %.64q: %s", words[4].text, shape)
	}
	return hold{tick: int32(tick), ticks: int32(ticks), player: uint8(player - 1), button: uint8(button)}, 0, nil
}

func (w word) number(what string, least, most int) (int, error) {
	n, err := strconv.Atoi(w.text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %.64q", what, least, most, w.text)
	}
	return n, nil
}

// scriptedPads turns holds into the commands of one tick after another.
type scriptedPads struct {
	holds    []hold // Those yet to start.
	until    [entities.MaxPlayers][len(buttonNames)]int64
	commands []arena.Command
}

func (p *scriptedPads) at(tick int) []arena.Command {
	for ; len(p.holds) > 0 && int(p.holds[0].tick) <= tick; p.holds = p.holds[1:] {
		h := p.holds[0]
		until := &p.until[h.player][h.button]
		*until = max(*until, int64(h.tick)+int64(h.ticks))
	}
	for player := range p.commands {
		p.commands[player] = 0
		for button, until := range p.until[player] {
			if int64(tick) < until {
				p.commands[player] |= 1 << button
			}
		}
	}
	return p.commands
}

func (s *simArena) runScript(c *console, config arena.Config) (err error) {
	if err := s.seat(&config, config.Players); err != nil {
		return err
	}
	pads := scriptedPads{commands: make([]arena.Command, config.Players)}
	if s.flags.Changed("script") {
		if pads.holds, err = readArenaScript(*s.script, config.Players); err != nil {
			return err
		}
	}
	round, err := arena.NewRound(config)
	if err != nil {
		return err
	}
	recorder, err := s.recorder(round)
	if err != nil {
		return err
	}
	for view := round.View(); view.Tick() < *s.ticks && view.Outcome().State == arena.Playing; {
		commands := pads.at(view.Tick())
		round.Step(commands)
		recorder.tick(commands)
	}
	if err := recorder.write(); err != nil {
		return err
	}
	return printArenaRound(c, round, *s.asJSON)
}

type arenaRoundReport struct {
	Tick    int                 `json:"tick"`
	State   arena.State         `json:"state"`
	Winner  int                 `json:"winner"`
	Players []arenaPlayerReport `json:"players"`
	Map     []string            `json:"map"`
	Hash    string              `json:"hash"`
}

type arenaPlayerReport struct {
	Row    int  `json:"row"`
	Col    int  `json:"col"`
	Alive  bool `json:"alive"`
	Bombs  int  `json:"bombs"`
	Radius int  `json:"radius"`
	X      int  `json:"x"`
	Y      int  `json:"y"`
}

func printArenaRound(c *console, round *arena.Round, asJSON bool) error {
	view := round.View()
	outcome := view.Outcome()
	report := arenaRoundReport{
		Tick: view.Tick(), State: outcome.State, Winner: outcome.Winners.First() + 1,
		Map: round.Rows(), Hash: fmt.Sprintf("%016x", round.Hash()),
	}
	for player := range view.Players() {
		bug := view.Player(player)
		report.Players = append(report.Players, arenaPlayerReport{
			Row: bug.Cell().Row, Col: bug.Cell().Col, Alive: bug.Alive,
			Bombs: bug.Bombs, Radius: bug.Radius, X: bug.Pos.X, Y: bug.Pos.Y,
		})
	}
	if asJSON {
		return c.printJSON(report)
	}
	c.printf("%s\n\n%s after %d ticks. Hash %s.\n", strings.Join(report.Map, "\n"), describeOutcome(outcome), report.Tick, report.Hash)
	for i, p := range report.Players {
		life := "alive"
		if !p.Alive {
			life = "dead"
		}
		c.printf("Player %d: %s at row %d, column %d; bombs %d, radius %d\n", i+1, life, p.Row, p.Col, p.Bombs, p.Radius)
	}
	return nil
}
