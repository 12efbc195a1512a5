package enemies

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
)

//go:embed roster.json
var rosterData []byte

var roster = sync.OnceValue(func() []Row {
	rows, err := parseRoster(rosterData)
	if err != nil {
		panic("roster.json: " + err.Error()) // It is compiled in, and every test reads it.
	}
	return rows
})

func parseRoster(data []byte) ([]Row, error) {
	f := readFields(data)
	entries := f.list("enemies", 1, 1000)
	if f.finish(); f.err != nil {
		return nil, f.err
	}
	var rows []Row
	for _, entry := range entries {
		row, err := ParseRow(entry)
		if err != nil {
			return nil, err
		}
		if row.ID == "" {
			return nil, fmt.Errorf("enemy %q: missing key %q", row.Name, "id")
		}
		if slices.ContainsFunc(rows, func(r Row) bool { return r.answersTo(row.ID) || r.answersTo(row.Name) }) {
			return nil, fmt.Errorf("enemy %q: another row has the same id or name", row.Name)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (r Row) answersTo(name string) bool {
	name = fold(name)
	return name == fold(r.Name) || name == fold(r.ID)
}

// Roster returns every enemy of the game, by tier.
func Roster() []Row { return slices.Clone(roster()) }

// Find returns the enemy, or the dummy, with that name or ID, in any case. For
// an unknown name it returns the dummy and an error that suggests the nearest.
func Find(name string) (Row, error) {
	var names []string
	for _, row := range append(Roster(), Dummy()) {
		if row.answersTo(name) {
			return row, nil
		}
		names = append(names, row.Name)
	}
	return Dummy(), fmt.Errorf("unknown enemy %.60q; did you mean %q?", name, nearest(name, names))
}

// Random returns count different enemies of a tier, or all that it has, in
// random order and with their counters drawn.
func Random(dice *rand.Rand, tier, count int) []Row {
	rows := slices.DeleteFunc(Roster(), func(r Row) bool { return r.Tier != tier })
	dice.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	rows = rows[:min(count, len(rows))]
	for i := range rows {
		rows[i] = rows[i].Drawn(dice)
	}
	return rows
}
