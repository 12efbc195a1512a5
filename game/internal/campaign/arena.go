package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/game/internal/arenabot"
	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

const arenaIcon = "powder-bag"

// bonusTexts says what each bonus does as gear. A skull is no gear.
var bonusTexts = map[entities.Bonus]string{
	entities.RadiusBonus: "Your blasts reach *1* cell further",
	entities.BombBonus:   "You carry *1* more bomb",
	entities.SuperBonus:  "You start with a super bomb",
	entities.SpeedBonus:  "You walk faster",
	entities.KickBonus:   "You can kick bombs",
	entities.RemoteBonus: "Your bombs go off when you say so",
	entities.ShieldBonus: "A shield absorbs *1* hit",
}

// ArenaSetup returns the round of a waiting arena, with the hero's gear, and
// the bots that take the seats after the hero's.
func ArenaSetup(e quest.Encounter) (arena.Config, []arenabot.Level) {
	config, bots, _ := arenaSetup(*e.Arena) // Load has refused an arena with problems.
	config.Seed = e.Seed
	equip(&config, e.Gear)
	return config, bots
}

func arenaSetup(def quest.Arena) (config arena.Config, bots []arenabot.Level, problems []error) {
	config = arena.Config{Players: 1 + len(def.Bots), Seconds: def.Seconds}
	var rulesErr, goalErr, mapErr error
	config.Rules, rulesErr = choose("rules", cmp.Or(def.Rules, arena.Classic.String()), arena.Classic, arena.Modern)
	config.Goal, goalErr = choose("goal", cmp.Or(def.Goal, arena.Clear.String()), arena.Clear, arena.Escape, arena.Survive)
	config.Map, mapErr = parseMap(def.Map)
	problems = []error{rulesErr, goalErr, mapErr}

	for _, name := range def.Bots {
		level, err := choose("bot", name, arenabot.Easy, arenabot.Normal, arenabot.Hard)
		bots, problems = append(bots, level), append(problems, err)
	}
	if mapErr == nil && rulesErr == nil {
		problems = append(problems, inMap(config.Map.Check(config.Rules)))
	}
	if mapErr == nil && goalErr == nil {
		problems = append(problems, config.Validate())
	}
	return config, bots, problems
}

func checkArena(f findings, def quest.Arena) {
	_, _, problems := arenaSetup(def)
	f.fail(problems...)
}

func parseMap(drawing string) (*arena.Map, error) {
	if strings.TrimSpace(drawing) == "" {
		return nil, errors.New("it needs a map")
	}
	m, err := arena.ParseMap(drawing)
	return m, inMap(err)
}

// inMap keeps a line of the map from being taken for a line of the Lua file.
func inMap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("in its map, %w", err)
}

// choose returns the choice that prints as name, in any case.
func choose[T any](kind, name string, choices ...T) (T, error) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		if names[i] = fmt.Sprint(choice); strings.EqualFold(names[i], strings.TrimSpace(name)) {
			return choice, nil
		}
	}
	return choices[0], text.Unknown(kind, name, names)
}

func findBonus(name string) (entities.Bonus, error) {
	var helpful []entities.Bonus
	for _, bonus := range entities.Bonuses() {
		if bonusTexts[bonus] != "" {
			helpful = append(helpful, bonus)
		}
	}
	return choose("bonus", name, helpful...)
}

// equip gives the hero each bonus among the gear that the rules have, and says
// what it does.
func equip(config *arena.Config, gear []quest.Gear) []Help {
	var helps []Help
	for _, item := range gear {
		if bonus, err := findBonus(item.Bonus); err == nil && config.Rules.Items().Has(bonus) {
			config.Gear = append(config.Gear, bonus)
			helps = append(helps, Help{Item: item.Item, Name: item.Name, Text: bonusTexts[bonus]})
		}
	}
	return helps
}

func briefArena(e quest.Encounter) Briefing {
	config, bots, _ := arenaSetup(*e.Arena)
	b := Briefing{
		Kind: quest.ArenaKind, Title: cmp.Or(e.Arena.Name, strings.ReplaceAll(e.ID, "_", " ")), Icon: arenaIcon, Hue: "ember",
		Goal: goalText(config), Stake: e.Stake, Gear: equip(&config, e.Gear), Attempt: e.Attempt,
	}
	if bugs := config.Map.Enemies(); bugs > 0 {
		b.Notes = append(b.Notes, fmt.Sprintf("Wandering bugs: *%d*", bugs))
	}
	if len(bots) > 0 {
		levels := make([]string, len(bots))
		for i, level := range bots {
			levels[i] = string(level)
		}
		b.Notes = append(b.Notes, fmt.Sprintf("Rival bombers: *%d* (%s)", len(bots), strings.Join(levels, ", ")))
	}
	if config.Rules == arena.Classic {
		b.Notes = append(b.Notes, "Classic rules: you move a whole cell at a time")
	}
	return b
}

func goalText(config arena.Config) string {
	goal := "Blow up every enemy"
	switch config.Goal {
	case arena.Survive:
		return fmt.Sprintf("Stay alive for *%d s*.", config.Seconds)
	case arena.Escape:
		goal = "Reach the way out"
	case arena.Clear, arena.Battle:
	}
	if config.Seconds > 0 {
		goal += fmt.Sprintf(" within *%d s*", config.Seconds)
	}
	return goal + "."
}
