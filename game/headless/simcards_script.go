//go:build !js

package headless

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/game/internal/cardbot"
	"trifuse/game/internal/text"
)

// maxCardEvents keeps the JSON of a round within reason.
const maxCardEvents = 500_000

// cardScript plays the lines of a script in a duel.
type cardScript struct {
	duel       *game.Duel
	keepEvents bool
	events     []cardEvent
}

// cardWords holds each word of a script, with the way its line is written.
var cardWords = map[string]struct {
	form string
	play func(s *cardScript, args []string) error
}{
	"wait":   {"wait SECONDS", (*cardScript).wait},
	"match":  {"match", (*cardScript).match},
	"miss":   {"miss", (*cardScript).miss},
	"pick":   {"pick A B C", (*cardScript).pick},
	"hint":   {"hint", (*cardScript).hint},
	"finish": {"finish", (*cardScript).finish},
}

func (s *cardScript) play(file, script string) error {
	s.collectEvents()
	for number, line := range text.Lines(script) {
		if s.duel.Round().Over() {
			break
		}
		if err := s.playLine(strings.Fields(line)); err != nil {
			return fmt.Errorf("%s:%d: %w", file, number, err)
		}
	}
	return nil
}

func (s *cardScript) playLine(words []string) error {
	word, ok := cardWords[strings.ToLower(words[0])]
	if !ok {
		return text.Unknown("word", words[0], slices.Sorted(maps.Keys(cardWords)))
	}
	if len(words) != len(strings.Fields(word.form)) {
		return fmt.Errorf("write this line as %q", word.form)
	}
	if err := word.play(s, words[1:]); err != nil {
		return err
	}
	if s.collectEvents(); len(s.events) > maxCardEvents {
		return fmt.Errorf("the round has passed the limit of %d events for --json", maxCardEvents)
	}
	return nil
}

func (s *cardScript) collectEvents() {
	for _, e := range s.duel.Round().TakeEvents() {
		if s.keepEvents && e.Kind != cards.CardSelected { // A script picks three cards at once.
			s.events = append(s.events, reportCardEvent(e))
		}
	}
}

func (s *cardScript) wait(args []string) error {
	span, err := strconv.ParseFloat(args[0], 64)
	if err != nil || math.IsNaN(span) || math.IsInf(span, 0) || span < 0 {
		return fmt.Errorf("wait takes a number of seconds, 0 or more, not %.40q", args[0])
	}
	const outlastsAnyRound = 100 * maxSeconds
	for left := nearestTick(min(span, outlastsAnyRound)); left > 0 && !s.duel.Round().Over(); left-- {
		s.duel.Tick()
	}
	return nil
}

func (s *cardScript) match([]string) error {
	set, ok := s.duel.Round().Board().Solution()
	if !ok {
		return errors.New("the board holds no set")
	}
	return s.submit(set)
}

func (s *cardScript) miss([]string) error {
	wrong := 1
	if s.duel.Round().View().Graces > 0 {
		wrong = 2 // A grace would forgive one.
	}
	board := s.duel.Round().Board()
	trio, ok := cardbot.Miss(board, board.Where(card.Card.Selectable), wrong)
	if !ok {
		return errors.New("no three of the selectable cards make a miss")
	}
	return s.submit(trio)
}

func (s *cardScript) pick(args []string) error {
	var trio [3]int
	for i, arg := range args {
		position, err := strconv.Atoi(arg)
		if err != nil {
			return fmt.Errorf("pick takes positions from 1 to %d, not %.40q", s.duel.Round().View().Slots, arg)
		}
		trio[i] = position - 1
		if err := s.duel.Round().CheckPick(trio[i]); err != nil {
			return err
		}
		if slices.Contains(trio[:i], trio[i]) {
			return fmt.Errorf("position %d is picked twice", position)
		}
	}
	return s.submit(trio)
}

func (s *cardScript) submit(trio [3]int) error {
	for _, pos := range trio {
		if err := s.duel.Do(cards.Command{Action: cards.Pick, Pos: pos}); err != nil {
			return err
		}
	}
	return nil
}

func (s *cardScript) hint([]string) error {
	if !s.duel.Round().View().CanHint {
		return nil
	}
	return s.duel.Do(cards.Command{Action: cards.Hint})
}

func (s *cardScript) finish([]string) error {
	if !s.duel.Round().View().CanFinish {
		return nil
	}
	return s.duel.Do(cards.Command{Action: cards.Finish})
}
