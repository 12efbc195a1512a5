package enemies

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"trifuse/entities/card"
)

// MaxTier is the tier of the bosses. Tiers count from 1.
const MaxTier = 4

// maxEffects is the most effects that a row may have, once its random
// counters are drawn.
const maxEffects = 32

// Row is the data of one enemy. It never changes once read, so copies may be
// shared freely. The zero Row plays as the [Dummy].
type Row struct {
	ID   string // Stable, for saves. Empty in a row that an author composed.
	Name string
	Tier int
	Icon string
	Hue  string

	effects []effect
	goals   []goal
	tickers []ticker // One for each effect; nil where time does nothing.

	// The effects and the goal as they were written.
	effectData []json.RawMessage
	goalData   json.RawMessage

	traits   []Trait
	goalText string
	badges   []Badge
}

// Dummy returns the enemy that does nothing and always counts as slain.
func Dummy() Row { return Row{ID: "dummy", Name: "Dummy", Tier: 1, Icon: "uncertainty", Hue: "stone"} }

// IsDummy reports whether the row has neither effects nor a goal.
func (r Row) IsDummy() bool { return len(r.goals) == 0 }

// Traits describes the enemy's effects, a line each. The slice is shared.
func (r Row) Traits() []Trait { return r.traits }

// Goal says what it takes to slay the enemy.
func (r Row) Goal() string { return cmp.Or(r.goalText, "Nothing to prove") }

// ParseRow reads one enemy in the format of roster.json. Only its name and
// its goal are required. An error names the enemy and the key at fault.
func ParseRow(data []byte) (Row, error) {
	f := readFields(data)
	optional := func(key, otherwise string) string {
		if !f.has(key) {
			return otherwise
		}
		return f.text(key)
	}
	r := Row{Name: f.text("name"), ID: optional("id", ""), Icon: optional("icon", Dummy().Icon), Tier: 1, Hue: "violet"}
	if f.has("tier") {
		r.Tier = f.number("tier", 1, MaxTier)
	}
	if f.has("hue") {
		r.Hue = f.choice("hue", "gold", "ember", "rose", "violet", "sky", "leaf", "stone")
	}
	if f.has("effects") {
		r.readEffects(f)
	}
	r.goalData = f.raw("defeat")
	f.within("defeat", r.goalData, func(defeat *fields) { r.goals = readGoals(defeat) })
	if f.finish(); f.err != nil {
		if r.Name == "" {
			return Dummy(), fmt.Errorf("enemy: %w", f.err)
		}
		return Dummy(), fmt.Errorf("enemy %.60q: %w", r.Name, f.err)
	}
	r.prepare()
	return r, nil
}

func (r *Row) readEffects(f *fields) {
	r.effectData = f.list("effects", 0, maxEffects)
	total := 0
	for i, data := range r.effectData {
		f.within(fmt.Sprintf("effect %d", i+1), data, func(entry *fields) {
			kind := entry.choice("kind", slices.Sorted(maps.Keys(effectKinds))...)
			if entry.err != nil {
				return
			}
			effect := effectKinds[kind](entry)
			entry.finish()
			r.effects = append(r.effects, effect)
			random, _ := effect.(randomCounters)
			total += max(1, random.count)
		})
	}
	if total > maxEffects {
		f.fail("key %q comes to %d effects with its random counters; the most is %d", "effects", total, maxEffects)
	}
}

// prepare works out once what every tick and every frame will ask for.
func (r *Row) prepare() {
	r.tickers = make([]ticker, len(r.effects))
	for i, effect := range r.effects {
		r.tickers[i], _ = effect.(ticker)
	}
	parts := make([]string, len(r.goals))
	for i, goal := range r.goals {
		parts[i] = goal.describe()
	}
	r.goalText = capital(listed(parts))
	r.traits = describeAll(r.effects)
	r.badges = r.Modifiers().badges()
}

// Drawn returns the row with its random counters, if any, drawn: they become
// ordinary counters, so the player sees them before choosing to fight.
func (r Row) Drawn(dice *rand.Rand) Row {
	isRandom := func(e effect) bool { _, ok := e.(randomCounters); return ok }
	if !slices.ContainsFunc(r.effects, isRandom) {
		return r
	}
	drawn := r
	drawn.effects, drawn.effectData = nil, nil
	add := func(e effect, data []byte) {
		drawn.effects, drawn.effectData = append(drawn.effects, e), append(drawn.effectData, data)
	}
	for i, e := range r.effects {
		random, ok := e.(randomCounters)
		if !ok {
			add(e, r.effectData[i])
			continue
		}
		stats := Counterable()
		for _, n := range dice.Perm(len(stats))[:random.count] {
			add(counter{stat: stats[n], reduction: random.reduction},
				fmt.Appendf(nil, `{"kind":"counter","stat":%q,"reduction_pp":%d}`, stats[n], random.reduction))
		}
	}
	drawn.prepare()
	return drawn
}

// CheckAttributes returns an error if the row's goal is about an attribute
// that a round with so many would not use.
func (r Row) CheckAttributes(active int) error {
	for _, g := range r.goals {
		if each, ok := g.(eachValue); ok && each.attribute >= card.Attribute(active) {
			return fmt.Errorf("enemy %q: a goal about %v needs %d attributes, not %d", r.Name, each.attribute, each.attribute+1, active)
		}
	}
	return nil
}

// MarshalJSON writes the row as [ParseRow] reads it, and the dummy as null.
func (r Row) MarshalJSON() ([]byte, error) {
	if r.IsDummy() {
		return []byte("null"), nil
	}
	return json.Marshal(struct {
		ID      string            `json:"id,omitempty"`
		Name    string            `json:"name"`
		Tier    int               `json:"tier"`
		Icon    string            `json:"icon"`
		Hue     string            `json:"hue"`
		Effects []json.RawMessage `json:"effects,omitempty"`
		Defeat  json.RawMessage   `json:"defeat"`
	}{r.ID, r.Name, r.Tier, r.Icon, r.Hue, r.effectData, r.goalData})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (r *Row) UnmarshalJSON(data []byte) (err error) {
	if string(data) == "null" {
		*r = Dummy()
		return nil
	}
	*r, err = ParseRow(data)
	return err
}
