//go:build !js

package headless

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/game/internal/cardbot"
	"trifuse/game/internal/text"
)

const simCardsDetails = `
One round: --script FILE, whose lines are
  wait SECONDS   real time passes, to the nearest tick; nothing else takes time
  match          submit a set, with the most urgent marked card if there is one
  miss           submit three cards that are no set, and spend no grace
  pick A B C     submit these positions, counted from 1 down each column
  hint           spend a hint, if one can be spent
  finish         end the round early, if the target is met
Lines after the round's end are ignored, and # starts a comment line.

Whole runs: --runs N. A bot picks after gaps of 50% to 150% of its pace, errs on
5% of picks, plays out the clock, buys the dearest weapons that it can afford,
and takes enemies and free picks at random.`

// cardSim holds the flags of "sim cards".
type cardSim struct {
	seed   *uint64
	asJSON *bool

	script, enemy, record *string
	attributes, target    *int
	weapons               *[]string
	clock                 seconds

	runs       *int
	difficulty *string
	pace       seconds
}

func simCardsCommand() command {
	return command{
		name:    "sim cards",
		summary: "Play a card round from a script, or whole runs with a bot",
		details: simCardsDetails,
		define: func(flags *pflag.FlagSet) action {
			s := &cardSim{clock: 60, pace: 8}
			s.script = flags.String("script", "", "play one round from this `FILE`")
			s.enemy = flags.String("enemy", enemies.Dummy().Name, "the round's enemy, by `NAME` or ID")
			s.attributes = intFlag(flags, "attributes", card.MinAttributes, card.MinAttributes, card.MaxAttributes, "attributes in play, from 3 to 5")
			s.target = intFlag(flags, "target", 300, 1, 1_000_000_000, "the score that wins the round")
			flags.Var(&s.clock, "clock", "the round's clock, before weapon bonuses")
			s.weapons = flags.StringArray("weapon", nil, "hold a weapon, as `NAME`[:common|rare|epic]; may be repeated")
			s.record = flags.String("record", "", "write the round's replay to this `FILE`")
			s.runs = intFlag(flags, "runs", 0, 1, 1_000_000, "have a bot play so many whole runs")
			flags.Var(&s.pace, "pace", "the bot's mean time between picks")
			s.difficulty = flags.String("difficulty", cards.Medium.String(), "the runs' `LEVEL`: easy, medium or hard")
			s.seed, s.asJSON = seedFlag(flags, "the seed of all chance"), jsonFlag(flags)
			return func(c *console, _ []string) error { return s.run(c, flags) }
		},
	}
}

func (s *cardSim) run(c *console, flags *pflag.FlagSet) error {
	if flags.Changed("script") == flags.Changed("runs") {
		return usagef("sim cards needs either --script FILE or --runs N")
	}
	play, needs, foreign := s.playRound, "--runs", []string{"pace", "difficulty"}
	if flags.Changed("runs") {
		play, needs, foreign = s.playRuns, "--script", []string{"enemy", "attributes", "target", "clock", "weapon", "record"}
	}
	if i := slices.IndexFunc(foreign, flags.Changed); i >= 0 {
		return usagef("--%s goes with %s", foreign[i], needs)
	}
	return play(c)
}

// seconds is a flag for a span of time above zero.
type seconds float64

const maxSeconds = 24 * 60 * 60

func (*seconds) Type() string     { return "SECONDS" }
func (s *seconds) String() string { return strconv.FormatFloat(float64(*s), 'f', -1, 64) }

func (s *seconds) Set(value string) error {
	const least = 0.1
	n, err := strconv.ParseFloat(value, 64)
	if err != nil || math.IsNaN(n) || n < least || n > maxSeconds {
		return fmt.Errorf("must be a number of seconds from %v to %d", least, maxSeconds)
	}
	*s = seconds(n)
	return nil
}

// nearestTick returns how many ticks come nearest to a time in seconds.
func nearestTick(seconds float64) int { return int(math.Round(seconds * cards.TicksPerSecond)) }

func (s *cardSim) setup() (cards.Setup, error) {
	enemy, err := enemies.Find(*s.enemy)
	if err != nil {
		return cards.Setup{}, err
	}
	setup := cards.Setup{
		Seed: *s.seed, Enemy: enemy, Attributes: *s.attributes, Target: *s.target,
		Clock: card.Time(math.Round(float64(s.clock) * float64(card.Second))),
	}
	for _, name := range *s.weapons {
		weapon, err := cards.FindWeapon(name)
		if err != nil {
			return setup, err
		}
		if !setup.Player.Take(weapon) {
			return setup, fmt.Errorf("weapon %q: nobody can hold more than %d", weapon.Name, weapon.Limit)
		}
	}
	return setup, nil
}

func (s *cardSim) playRound(c *console) error {
	setup, err := s.setup()
	if err != nil {
		return err
	}
	script, err := text.ReadFile(*s.script, text.FileLimit)
	if err != nil {
		return err
	}
	duel, err := game.NewDuel(nil, setup)
	if err != nil {
		return err
	}
	player := &cardScript{duel: duel, keepEvents: *s.asJSON}
	if err := player.play(*s.script, script); err != nil {
		return err
	}
	if *s.record != "" {
		data, err := duel.Recording()
		if err == nil {
			err = os.WriteFile(*s.record, append(data, '\n'), 0o644) //nolint:gosec // A replay is meant to be shared.
		}
		if err != nil {
			return fmt.Errorf("writing the replay: %w", err)
		}
	}
	report := reportCardRound(duel.Round(), player.events)
	if *s.asJSON {
		return c.printJSON(report)
	}
	printCardRound(c, duel.Round(), report)
	return nil
}

func (s *cardSim) playRuns(c *console) error {
	difficulty, err := cards.ParseDifficulty(*s.difficulty)
	if err != nil {
		return err
	}
	report, err := cardbot.New(*s.seed, nearestTick(float64(s.pace))).PlayRuns(*s.runs, difficulty)
	if err != nil {
		return err
	}
	if *s.asJSON {
		return c.printJSON(report)
	}
	printCardRuns(c, report)
	return nil
}

func printCardRuns(c *console, report cardbot.Report) {
	percent := func(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
	c.printf("Won %d of %d runs (%.1f%%). Stuck rounds: %d.\n", report.Won, report.Runs, percent(report.Won, report.Runs), report.Stuck)
	c.printf("Runs lost in each round: %v\n\n", report.LostIn)
	tiers := map[string]int{}
	for _, row := range enemies.Roster() {
		tiers[row.Name] = row.Tier
	}
	names := slices.SortedFunc(maps.Keys(report.Enemies), func(a, b string) int { return cmp.Or(tiers[a]-tiers[b], cmp.Compare(a, b)) })
	c.printf("%-20s %4s %7s %6s %6s\n", "Enemy", "Tier", "Met", "Won", "Slain")
	for _, name := range names {
		r := report.Enemies[name]
		c.printf("%-20s %4d %7d %5.0f%% %5.0f%%\n", name, tiers[name], r.Met, percent(r.Won, r.Met), percent(r.Slain, r.Met))
	}
}
